#pragma once

#include "ui/los/sights.h"
#include "ui/los/visibility_map.h"

namespace hexlens {

/// Shades a pane's hexes as the visibility map has them.
class VisibilityLayer final : public MapLayer {
public:
    VisibilityLayer(const VisibilityMap& visibility, const Sights& sights, const MapPane& pane)
        : m_visibility(&visibility), m_sights(&sights), m_pane(&pane)
    {
    }

    bool liesUnderPieces() const override;
    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;

private:
    /// Null if there is nothing to shade in this pane.
    const los::LosMap* shadedMap() const;
    void paintHex(QPainter& painter, const los::LosMap& map, std::span<const los::VisibleEnd> stack) const;

    const VisibilityMap* m_visibility;
    const Sights* m_sights;
    const MapPane* m_pane;
};

} // namespace hexlens
