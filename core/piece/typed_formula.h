#pragma once

#include "core/base/text.h"

/// A label's formula shows what it finds among hidden pieces, as in VASSAL. One that a player typed must
/// not, so it carries a mark. The mark is part of the text, and so survives VASSAL, which draws none of it.
namespace hexlens {

/// Text that is no formula stays as it is.
QString markedAsTyped(const QString& text);
bool isTypedFormula(const QString& text);
QString withoutTypedMark(const QString& text);

} // namespace hexlens
