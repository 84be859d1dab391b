#pragma once

#include <QCommandLineOption>

namespace hexlens::manual {

/// The window, or one verb of the command line, as a man page and a shell see it.
struct Usage {
    QString name;
    QList<QCommandLineOption> options;
    QString summary{};
    QStringList actions{}; ///< one of these comes first
};

/// As it is typed: `-o` and `--output`.
QStringList spellingsOf(const QCommandLineOption& option);

/// What a shell should offer as an option's value.
enum class Value : std::uint8_t { None, File, Folder, Choice, Other };

Value valueOf(const QCommandLineOption& option);
/// Of a `Value::Choice`, with spaces between them.
QString choicesOf(const QCommandLineOption& option);

} // namespace hexlens::manual
