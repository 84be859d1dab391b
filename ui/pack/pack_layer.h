#pragma once

#include "core/gamepack/calculators/ground.h"
#include "ui/mapview/map_layer.h"

namespace hexlens {

class MapPane;

struct ReachedHex {
    pack::SpaceIndex hex;
    double cost;
    bool mustStop;
    bool isFull;
};

/// What the pack panel lays over one map.
struct PackMarks {
    pack::Ground::Pointer ground;
    QList<ReachedHex> reached;
    bool showsTerrain = false;
    bool showsReach = false;

    /// Null unless the pane shows the map that these are of.
    const pack::Ground* groundIn(const MapPane& pane) const;
};

class PackLayer final : public MapLayer {
public:
    PackLayer(const PackMarks& marks, const MapPane& pane) : m_marks(&marks), m_pane(&pane) {}

    bool liesUnderPieces() const override;
    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;

private:
    const PackMarks* m_marks;
    const MapPane* m_pane;
};

} // namespace hexlens
