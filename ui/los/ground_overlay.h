#pragma once

#include "core/render/ground_layer.h"
#include "ui/los/terrain_model.h"

namespace hexlens {

/// The terrain or elevation layer with its legend, and the terrain under the pointer.
// NOLINTNEXTLINE(misc-multiple-inheritance): the others are interfaces
class GroundOverlay : public QObject, public MapLayer {
    Q_OBJECT

public:
    GroundOverlay(Document& document, TerrainModel& terrain, MapView& view);

    void show(std::optional<GroundLayer::Kind> kind);

    void paintUnderPieces(QPainter& painter, const QRectF& visible) const override;
    void paintOverPieces(QPainter& painter, const QRectF& visible) const override;
    void addToExport(Scene& scene, ActionMarks& marks, const GameView& view) const override;
    QString describe(QPoint onMap) const override;

private:
    void refresh();
    const GroundLayer* layer() const { return m_layer && m_terrain->map() ? &*m_layer : nullptr; }

    Document* m_document;
    TerrainModel* m_terrain;
    MapView* m_view;
    SpriteLoader* m_loader;
    std::optional<GroundLayer::Kind> m_kind;
    std::optional<GroundLayer> m_layer;
};

} // namespace hexlens
