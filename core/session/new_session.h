#pragma once

#include "core/session/session.h"

namespace hexlens {

struct NewGame {
    Viewpoint viewpoint{};
    QString name{}; ///< of the player; empty to take no seat
    QString side{};
    /// A board for each map whose player would be asked, by the map's name. Not for a predefined set-up.
    QMap<QString, QString> boards{};
    /// Deals the ids of the module's starting position. Without it they follow the module's order.
    std::optional<quint32> idOrder{};
};

/// One that nobody can foresee.
quint32 randomIdOrder();
/// Sets an opened module up anew with these boards and this order of ids, as in `NewGame`.
Result<void> setUpAnew(Game& game, const QMap<QString, QString>& wantedBoards,
                       std::optional<quint32> idOrder);
/// From an opened module or one of its set-ups: the player joins, and the start-up commands run.
Result<Session> startNewGame(Game game, const NewGame& wish, const Chance& chance = systemChance());

/// The maps that have several boards and no layout of their own.
QList<const MapDefinition*> mapsWithChoiceOfBoard(const Module& module);
/// Says which of the module's own Java classes will not run. Empty if it has none.
QString customCodeWarning(const Module& module);

} // namespace hexlens
