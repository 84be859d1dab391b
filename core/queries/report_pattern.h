#pragma once

#include <QHash>
#include <QRegularExpression>

/// Reads a component's chat reports backwards, by its own format.
namespace hexlens {

/// A chat line as patterns expect it: with single spaces, and `<` however it was written.
QString comparableReport(QString line);

/// Matches the reports that a format gives. `$name$` must be `name`. Each of `fields` is captured under
/// its own name by its pattern, the player's name as `player`, and any other property matches anything.
/// An expression is understood if it only joins texts and properties; any other matches nothing.
QRegularExpression reportPattern(const QString& format, const QString& name,
                                 const QHash<QString, QString>& fields = {});

} // namespace hexlens
