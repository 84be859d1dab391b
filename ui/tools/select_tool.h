#pragma once

#include "ui/mapview/carried_pieces.h"
#include "ui/tools/map_tool.h"

#include <QPointer>

namespace hexlens {

/// Selects by click and by rubber band, and drags the selection to another place, in any pane.
class SelectTool final : public MapTool {
public:
    explicit SelectTool(MapPane& pane);

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    bool outlasts(ChangeSet what) const override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Banding, Carrying };

    QList<PieceId> pileOf(const SceneItem& item) const;
    QString ruleFor(const SceneItem& item) const;
    const SceneItem* selectableAt(QPointF point, Qt::KeyboardModifiers held) const;
    QList<PieceId> piecesInBand(Qt::KeyboardModifiers held) const;
    void startDrag();
    void carryTo(QPoint onScreen);
    void drop(const QMouseEvent& event);

    MapPane* m_pane;
    Document* m_document;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressedInWidget;
    QPointF m_start; ///< on the map
    QPointF m_end;
    std::optional<PieceId> m_grabbed;
    QList<PieceId> m_selectedBefore;
    std::shared_ptr<const GameView> m_viewAtPress;
    std::shared_ptr<CarriedPieces> m_carried;
    QPointer<MapPane> m_over; ///< the pane that shows the carried pieces
};

} // namespace hexlens
