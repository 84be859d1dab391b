#pragma once

#include "core/game/game_view.h"
#include "core/module/stack_viewer.h"

namespace hexlens {

/// What the pointer rests on. Only the drawing knows the pieces' shapes, so its caller fills this in.
struct Pointing {
    struct Pile {
        Handle pile;
        std::optional<Handle> hit; ///< its topmost piece under the pointer, or the deck itself
    };

    Place place;
    /// Those under the pointer, and those that lie at the same point as one of them. The topmost first.
    QList<Pile> piles;
    double zoom = 1;
};

/// What one of a map's mouse-over viewers shows.
struct StackView {
    struct Shown {
        Handle piece;
        QString caption;
    };

    StackViewer::Look look;
    QString summary{};
    QList<Shown> pieces{}; ///< from the bottom up
    std::optional<QPoint> terrainAround{};
    QString terrainCaption{};
};

/// Of the viewers that have something to show.
QList<StackView> stackViews(const GameView& view, const QList<StackViewer>& viewers,
                            const Pointing& pointing);

} // namespace hexlens
