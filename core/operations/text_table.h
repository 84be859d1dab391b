#pragma once

#include <QStringList>

namespace hexlens {

/// Text from a file, made safe for a terminal: one line, with no control characters.
QString printable(QString text);

/// Rows as lines, with their columns aligned.
QString alignedTable(QList<QStringList> rows);

} // namespace hexlens
