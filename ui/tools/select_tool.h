#pragma once

#include "ui/document/document.h"
#include "ui/tools/map_tool.h"

namespace hexlens {

class MapView;

/// Selects by click and by rubber band, and drags the selection to another place.
class SelectTool final : public MapTool {
public:
    SelectTool(MapView& view, Document& document) : m_view(&view), m_document(&document) {}

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void cancel() override { m_gesture = Gesture::None; }
    void paint(QPainter& painter) const override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Banding, Carrying };

    QList<PieceId> pileOf(const SceneItem& item) const;
    QList<PieceId> piecesInBand() const;
    void paintCarried(QPainter& painter) const;

    MapView* m_view;
    Document* m_document;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressedInWidget;
    QPointF m_start; ///< on the map
    QPointF m_end;
    std::optional<PieceId> m_grabbed;
    QList<PieceId> m_selectedBefore;
    Scene m_ghosts;     ///< of the pieces that are carried
    QPoint m_grabbedAt; ///< the grabbed piece's own position
};

} // namespace hexlens
