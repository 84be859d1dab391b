#pragma once

#include <QJsonObject>

namespace hexlens::pack {

/// A section of `pack.json` with more put into it. Objects are merged field by field. In lists, an entry
/// is merged with the one that has its `name` or its `where`, and any other that is new is added at the end.
/// A table's rows and columns are replaced whole. A field that is null is removed.
QJsonValue merged(const QJsonValue& old, const QJsonValue& more);

/// The pack that `pack init` starts from, with every section marked as still to fill.
QJsonObject blankPack(const QString& game);
/// What a section is for, in the user's language.
QString hintFor(const QString& section);

} // namespace hexlens::pack
