#include "ui/los/ground_overlay.h"

#include "ui/document/sprite_loader.h"

namespace hexlens {

GroundChoice::GroundChoice(MapPanes& panes, const TerrainModel& terrain)
    : QObject(&panes), m_panes(&panes), m_terrain(&terrain)
{
    connect(&terrain, &TerrainModel::mapChanged, this, [this] { show(m_kind); });
}

void GroundChoice::show(std::optional<GroundLayer::Kind> kind)
{
    m_kind = kind;
    m_layer.reset();
    if (m_kind && m_terrain->map())
        m_layer = GroundLayer::of(m_terrain->map(), *m_kind);
    m_panes->repaintViews();
}

const GroundLayer* GroundChoice::layerIn(const MapPane& pane) const
{
    return m_layer && m_terrain->isShownIn(pane) ? &*m_layer : nullptr;
}

GroundOverlay::GroundOverlay(const GroundChoice& choice, const MapPane& pane)
    : m_choice(&choice), m_pane(&pane), m_loader(new SpriteLoader(&pane.view()))
{
    QObject::connect(m_loader, &SpriteLoader::progressed, &pane.view(), qOverload<>(&QWidget::update));
}

bool GroundOverlay::liesUnderPieces() const
{
    return static_cast<bool>(layer());
}

void GroundOverlay::paintUnderPieces(QPainter& painter, const QRectF& visible) const
{
    if (!layer())
        return;
    ScenePainter ground(painter, *m_pane->document().images(), ScenePainter::Patience::DrawsReady);
    ground.paintPieces({.extent = {}, .background = {}, .beneathPieces = {layer()->mark}}, visible);
    m_loader->request(ground.missing(), m_pane->document().images());
}

void GroundOverlay::paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const
{
    const QRect room = m_pane->view().rect();
    if (layer())
        layer()->paintLegend(painter, room.adjusted(8, room.height() / 2, -8, -8));
}

void GroundOverlay::addToExport(Scene& scene, ActionMarks& /*marks*/, const GameView& /*view*/) const
{
    if (layer())
        scene.beneathPieces.insert(scene.beneathPieces.begin(), layer()->mark);
}

QString GroundOverlay::describe(QPoint onMap) const
{
    if (!m_choice->terrain().isShownIn(*m_pane))
        return {};
    const los::LosMap::Pointer& map = m_choice->terrain().map();
    const QPoint point = map->frame().toLos(onMap);
    if (!map->pixels().contains(point))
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
