#pragma once

#include "core/pack/calculators/ground.h"
#include "ui/mapview/map_layer.h"

namespace hexlens {

struct ReachedHex {
    pack::HexIndex hex;
    double cost;
    bool mustStop;
    bool isFull;
};

/// What the pack panel lays over the map.
struct PackLayer final : MapLayer {
    pack::Ground::Pointer ground;
    QList<ReachedHex> reached;
    bool showsTerrain = false;
    bool showsReach = false;
    bool isPainting = false;

    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;
    bool fadesPieces() const override { return isPainting; }
};

} // namespace hexlens
