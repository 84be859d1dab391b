#pragma once

#include "core/gamepack/setup/terrain_edit.h"
#include "ui/pack/pack_store.h"
#include "ui/tools/map_tool.h"

namespace hexlens {

/// Gives hexes or hexsides a terrain, by a click or a drag. A stroke that begins where the terrain
/// already is takes it away.
class TerrainBrush final : public MapTool {
public:
    struct Kind {
        QString name;
        bool isHexside = false;
    };

    TerrainBrush(const MapPane& pane, PackStore& store) : m_pane(&pane), m_store(&store) {}

    /// It paints only while the pane shows that ground's map.
    void setGround(pack::Ground::Pointer ground);
    void setKind(const Kind& kind) { m_kind = kind; }

    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void cancel() override;
    void hover(const QMouseEvent& event) override;
    void leave() override;
    /// Enter paints in the middle of the view, and Escape puts the brush down.
    bool pressKey(const QKeyEvent& event) override;
    bool fadesPieces() const override { return hasGround(); }
    void paint(QPainter& painter) const override;

private:
    using Spot = pack::TerrainEdit::Spot;

    bool hasGround() const { return m_ground && &m_ground->map() == m_pane->map(); }
    std::optional<Spot> spotAt(QPointF onMap) const;
    void extendStroke(QPointF onMap);
    void finishStroke(Qt::KeyboardModifiers modifiers);
    QStringList painted(QStringList kinds, bool keepsOthers) const;

    const MapPane* m_pane;
    PackStore* m_store;
    pack::Ground::Pointer m_ground;
    Kind m_kind;
    QList<Spot> m_stroke;
    std::optional<Spot> m_hovered;
};

} // namespace hexlens
