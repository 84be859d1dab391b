#pragma once

#include "ui/los/sights.h"
#include "ui/los/visibility_layer.h"

namespace hexlens {

/// Draws lines of sight, or on other modules measures ranges. VASL's keys work here.
// NOLINTNEXTLINE(misc-multiple-inheritance): the others are interfaces
class SightTool : public QObject, public MapTool, public MapLayer {
    Q_OBJECT

public:
    SightTool(Sights& sights, VisibilityLayer& visibility, MapView& view);

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void hover(const QMouseEvent& event) override;
    bool pressKey(const QKeyEvent& event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;
    bool fadesPieces() const override
    {
        return m_view->toolInHand() == this && m_sights->current().has_value();
    }
    void addToExport(Scene& scene, ActionMarks& marks, const GameView& view) const override;

private:
    QPoint pointOf(const QMouseEvent& event) const
    {
        return m_view->camera().toMap(event.position()).toPoint();
    }
    los::End endAt(const QMouseEvent& event) const;
    bool hasLevels() const;
    void climb(bool isUp, bool isSource);

    Sights* m_sights;
    VisibilityLayer* m_visibility;
    MapView* m_view;
    QPoint m_pressedAt;
    /// The target as the mouse gave it. A level that the keys chose lasts until the mouse leaves that.
    std::optional<los::End> m_pointedAt;
    std::optional<QPoint> m_snapPoint;
    double m_eyeLevel = 0;
};

} // namespace hexlens
