#pragma once

#include <QJsonObject>

#include <optional>

/// Standard input and output. A module's or a player's text cannot command the terminal.
namespace hexlens {

QByteArray textForTerminal(QString text);
QByteArray jsonForTerminal(const QJsonObject& row);

/// None at the end of the input. Connections are served while it waits.
std::optional<QByteArray> nextInputLine();

} // namespace hexlens
