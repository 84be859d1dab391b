#pragma once

#include "ui/los/sights.h"

namespace hexlens {

/// Draws the current and the pinned lines that lie on a pane's map.
class SightLayer final : public MapLayer {
public:
    SightLayer(const Sights& sights, const MapPane& pane) : m_sights(&sights), m_pane(&pane) {}

    void paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const override
    {
        for (const Sights::Line& line : m_sights->linesIn(*m_pane))
            paintSightMark(painter, m_sights->markOf(line));
    }

    void addToExport(Scene& /*scene*/, ActionMarks& marks, const GameView& view) const override
    {
        marks.sights = m_sights->marksFor(*m_pane, view);
    }

private:
    const Sights* m_sights;
    const MapPane* m_pane;
};

} // namespace hexlens
