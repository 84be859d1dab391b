#pragma once

#include "ui/los/sights.h"
#include "ui/los/visibility_map.h"

namespace hexlens {

/// Draws lines of sight, or on other modules measures ranges. VASL's keys work here.
class SightTool final : public MapTool {
public:
    SightTool(Sights& sights, VisibilityMap& visibility, const MapPane& pane)
        : m_sights(&sights), m_visibility(&visibility), m_pane(&pane)
    {
    }

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void hover(const QMouseEvent& event) override;
    void leave() override;
    bool pressKey(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    bool fadesPieces() const override;
    void paint(QPainter& painter) const override;

private:
    QPoint pointOf(const QMouseEvent& event) const
    {
        return m_pane->view().camera().toMap(event.position()).toPoint();
    }
    los::End endAt(const QMouseEvent& event) const;
    bool hasTerrain() const { return m_sights->terrain().isShownIn(*m_pane); }
    bool hasLevels() const;
    void climb(bool isUp, bool isSource);

    Sights* m_sights;
    VisibilityMap* m_visibility;
    const MapPane* m_pane;
    QPoint m_pressedAt;
    /// The target as the mouse gave it. A level that the keys chose lasts until the mouse leaves that.
    std::optional<los::End> m_pointedAt;
    std::optional<QPoint> m_snapPoint;
    double m_eyeLevel = 0;
};

} // namespace hexlens
