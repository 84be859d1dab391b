#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens {

struct PropertyRow {
    PropertyIndex index;
    QString key; ///< `name`, `map/name` or `map/zone/name`
    QString value;
};

/// The global properties that the module declares, on the maps that the viewer may look at.
QList<PropertyRow> globalProperties(const GameView& view);

/// Such as "Turn 3, Movement"; empty if the module has no turn track.
QString turnText(const GameView& view);
QString noteTitle(const Note& note);

/// What `info` prints.
QJsonObject summaryJson(const Game& game, const GameView& view);

} // namespace hexlens
