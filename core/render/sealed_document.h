#pragma once

#include "core/archive/assets.h"

#include <QTextDocument>

#include <memory>

namespace hexlens {

/// A document for HTML from a module or a player. Its images and style sheets come from the
/// module: from `folder`, or by image name. It loads nothing from the network or from other files.
std::unique_ptr<QTextDocument> sealedDocument(const Assets& assets, const QString& folder = {});

/// The HTML, or only its words if its tables lie deeper than `limits::tableDepth`.
QString withBoundedTables(const QString& html);
/// For a label or a chat line, which also has no more than `limits::htmlTags`.
QString withBoundedNesting(const QString& html);

} // namespace hexlens
