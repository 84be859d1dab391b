#pragma once

#include "core/render/scene.h"

namespace hexlens {

class MapPane;

/// Pieces in mid-drag. The pane that they are over paints them, whichever they came from.
struct CarriedPieces {
    Scene ghosts{};     ///< where they lay
    QPoint grabbedAt{}; ///< where the piece under the pointer lay
    QPoint shift{};     ///< from there to the pointer, on the map that it is over

    /// The painter is in the view's pixels.
    void paint(QPainter& painter, const MapPane& pane) const;
};

} // namespace hexlens
