#pragma once

#include "core/render/vasl/ground_layer.h"
#include "ui/los/terrain_model.h"

#include <QCoreApplication>

namespace hexlens {

/// The terrain or elevation layer that is switched on. All panes share its picture.
class GroundChoice : public QObject {
    Q_OBJECT

public:
    GroundChoice(MapPanes& panes, const TerrainModel& terrain);

    const TerrainModel& terrain() const { return *m_terrain; }
    void show(std::optional<GroundLayer::Kind> kind);
    /// Null if none is on, or the pane does not show VASL's boards.
    const GroundLayer* layerIn(const MapPane& pane) const;

private:
    const MapPanes* m_panes;
    const TerrainModel* m_terrain;
    std::optional<GroundLayer::Kind> m_kind;
    std::optional<GroundLayer> m_layer;
};

/// Draws the chosen layer and its legend in one pane, and names the terrain under the pointer.
class GroundOverlay final : public MapLayer {
    Q_DECLARE_TR_FUNCTIONS(hexlens::GroundOverlay)

public:
    GroundOverlay(const GroundChoice& choice, const MapPane& pane);

    bool liesUnderPieces() const override;
    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;
    void addToExport(Scene& scene, ActionMarks& marks, const GameView& view) const override;
    QString describe(QPoint onMap) const override;

private:
    const GroundLayer* layer() const { return m_choice->layerIn(*m_pane); }

    const GroundChoice* m_choice;
    const MapPane* m_pane;
    SpriteLoader* m_loader;
};

} // namespace hexlens
