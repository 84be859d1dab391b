#pragma once

#include <QString>

// The files of a game by mail share a name, and differ in the number at its end.
namespace hexlens {

/// The folder and the name without its last number, in lower case.
QString seriesOf(const QString& path);
/// The same name with the next number that no file has: `turn3.vlog` gives `turn4.vlog`.
QString nextLogName(const QString& path);
/// The last log of the same series, if it comes after this file. Otherwise empty.
QString laterLogThan(const QString& path);

} // namespace hexlens
