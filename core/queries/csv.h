#pragma once

#include <QStringList>

namespace hexlens {

/// UTF-8 with a byte order mark, as spreadsheets want it. Text that would be taken for a formula
/// gets an apostrophe in front.
QByteArray toCsv(const QList<QStringList>& rows);

} // namespace hexlens
