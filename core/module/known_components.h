#pragma once

#include "core/archive/assets.h"
#include "core/base/xml.h"

#include <QStringList>

/// What of a build file we do not follow, so that nothing is ignored in silence.
namespace hexlens {

/// The module's own Java classes, each once. Those of VASL are among them.
QStringList customClassesIn(const Element& root, const Assets& assets);
/// A sentence for each kind of VASSAL's components that the module has and that does nothing here.
QStringList passedOverIn(const Element& root, const Assets& assets);

} // namespace hexlens
