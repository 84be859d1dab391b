#pragma once

#include "core/game/command.h"
#include "core/game/game_view.h"

namespace hexlens {

/// A line as the module's own thread measures it. It knows no terrain.
struct Measurement {
    struct CrossedCell {
        QString name;
        QList<QPointF> outline; ///< on the map
    };

    MapIndex map;
    QLine line;
    QString from;
    QString to;
    int range;
    /// Between the ends' own. Along a hexside, both hexes count.
    QList<CrossedCell> crossed;

    /// A map without a thread of its own snaps both ends.
    static Measurement of(const GameView& view, const MapDefinition& map, QLine line);

    QString text() const;
};

/// What VASSAL or VASL logs when a player draws a thread.
struct ThreadRecord {
    command::DrawThread draw;
    QString report; ///< may be empty
    command::DrawThread clear;

    /// `levels` are those of the ends, on VASL's boards. Fails if the map has no thread.
    static Result<ThreadRecord> of(const GameView& view, const Measurement& measured,
                                   std::pair<double, double> levels);
};

} // namespace hexlens
