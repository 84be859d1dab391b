#include "ui/los/ground_overlay.h"

#include "ui/document/sprite_loader.h"

namespace hexlens {

GroundOverlay::GroundOverlay(Document& document, TerrainModel& terrain, MapView& view)
    : QObject(&view),
      m_document(&document),
      m_terrain(&terrain),
      m_view(&view),
      m_loader(new SpriteLoader(this))
{
    view.addLayer(*this);
    connect(m_loader, &SpriteLoader::progressed, &view, qOverload<>(&QWidget::update));
    connect(&terrain, &TerrainModel::mapChanged, this, [this] { show(m_kind); });
    connect(&terrain, &TerrainModel::countersChanged, this, &GroundOverlay::refresh);
}

void GroundOverlay::show(std::optional<GroundLayer::Kind> kind)
{
    m_kind = kind;
    m_layer.reset();
    refresh();
    m_view->update();
}

void GroundOverlay::refresh()
{
    if (m_kind && !m_layer && m_terrain->map())
        m_layer = GroundLayer::of(m_terrain->map(), *m_kind);
}

void GroundOverlay::paintUnderPieces(QPainter& painter, const QRectF& visible) const
{
    if (!layer())
        return;
    ScenePainter ground(painter, *m_document->images(), ScenePainter::Patience::DrawsReady);
    ground.paintPieces({.extent = {}, .background = {}, .beneathPieces = {layer()->mark}}, visible);
    m_loader->request(ground.missing(), m_document->images());
}

void GroundOverlay::paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const
{
    if (layer())
        layer()->paintLegend(painter, m_view->rect().adjusted(8, m_view->height() / 2, -8, -8));
}

void GroundOverlay::addToExport(Scene& scene, ActionMarks& /*marks*/, const GameView& /*view*/) const
{
    if (layer())
        scene.beneathPieces.insert(scene.beneathPieces.begin(), layer()->mark);
}

QString GroundOverlay::describe(QPoint onMap) const
{
    const los::LosMap::Pointer map = m_terrain->map();
    const QPoint point = map ? map->frame().toLos(onMap) : QPoint();
    if (!map || !map->pixels().contains(point))
        return {};
    const los::Hex& hex = map->hexAt(point);
    if (!map->knows(hex))
        return map->centreTerrain(hex).name;
    QStringList parts{tr("%1, level %2").arg(map->centreTerrain(hex).name).arg(hex.baseLevel)};
    QStringList levels;
    for (const los::Location& location : hex.stack)
        levels.append(QString::number(hex.baseLevel + location.shownLevel()));
    if (levels.size() > 1)
        parts.append((hex.hasStairway ? tr("locations at %1, with a stairway") : tr("locations at %1"))
                         .arg(levels.join(", "_L1)));
    if (const los::Pixel pixel = map->pixels()[point];
        pixel.terrain != hex.base.terrain || pixel.level != hex.baseLevel)
        parts.append(tr("here %1, level %2").arg(map->terrain(pixel.terrain).name).arg(int{pixel.level}));
    return parts.join(u" · "_s);
}

} // namespace hexlens
