#include "ui/mapview/map_view.h"

#include "ui/document/sprite_loader.h"
#include "ui/mapview/carried_pieces.h"
#include "ui/mapview/map_panes.h"
#include "ui/mapview/selection_outline.h"
#include "ui/mapview/stack_popup.h"
#include "ui/tools/pan_tool.h"
#include "ui/tools/select_tool.h"

// What the map view shows. Its mouse and keys are in map_view_input.cpp.
namespace hexlens {
namespace {

/// Where most of the pieces are. A few markers in far corners do not count.
QRectF crowdedArea(const Scene& scene)
{
    std::vector<int> xs;
    std::vector<int> ys;
    for (const SceneItem& item : scene.items) {
        xs.push_back(item.position.x());
        ys.push_back(item.position.y());
    }
    // A few markers on a track say nothing of where the game will be.
    constexpr std::size_t fewestForACrowd = 16;
    if (xs.size() < fewestForACrowd)
        return scene.extent;
    std::ranges::sort(xs);
    std::ranges::sort(ys);
    const std::size_t first = xs.size() / 10;
    const std::size_t last = xs.size() - 1 - first;
    constexpr int margin = 120;
    return QRectF(QPointF(xs[first], ys[first]), QPointF(xs[last], ys[last]))
               .adjusted(-margin, -margin, margin, margin)
           & scene.extent;
}

/// Small pieces, with which a module may run its automation from a corner of the hand, do not count.
QRectF areaOfCards(const Scene& scene)
{
    int tallest = 0;
    for (const SceneItem& item : scene.items)
        tallest = std::max(tallest, item.figure.shapeBounds().height());
    QRect area;
    for (const SceneItem& item : scene.items) {
        if (const QRect shape = item.figure.shapeBounds(); shape.height() >= std::max(tallest / 2, 16))
            area |= shape.translated(item.position);
    }
    return area.isEmpty() ? scene.extent : area;
}

/// The zoom at which the usual piece of a scene can be read.
double zoomForCounters(const Scene& scene)
{
    constexpr double legibleWidth = 36;
    std::vector<int> widths;
    for (const SceneItem& item : scene.items) {
        if (const int width = item.figure.uprightBounds.width(); width > 1)
            widths.push_back(width);
    }
    if (widths.empty())
        return 0;
    const auto middle = widths.begin() + std::ssize(widths) / 2;
    std::ranges::nth_element(widths, middle);
    return std::min(legibleWidth / *middle, 1.0);
}

/// Moves a view's centre on one axis so that as little as possible beyond the map shows.
double keptOnMap(double centre, double viewLength, double mapStart, double mapLength)
{
    if (viewLength >= mapLength)
        return mapStart + mapLength / 2;
    return std::clamp(centre, mapStart + viewLength / 2, mapStart + mapLength - viewLength / 2);
}

void centreWithinMap(Camera& camera, QPointF wanted, const QRectF& extent)
{
    const QSizeF view = camera.visibleArea().size();
    camera.centreOn({keptOnMap(wanted.x(), view.width(), extent.x(), extent.width()),
                     keptOnMap(wanted.y(), view.height(), extent.y(), extent.height())});
}

} // namespace

MapView::MapView(MapPane& pane)
    : QWidget(&pane),
      m_pane(&pane),
      m_document(&pane.document()),
      m_loader(new SpriteLoader(this)),
      m_popup(new StackPopup(pane, this)),
      m_panTool(std::make_unique<PanTool>(*this)),
      m_selectTool(std::make_unique<SelectTool>(pane))
{
    setObjectName("mapView"_L1);
    setAccessibleName(pane.role() == PaneRole::Hand ? tr("My hand") : tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu); // the right button also pans
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(160, pane.role() == PaneRole::Hand ? 60 : 100);
    m_zooming.setSingleShot(true);
    m_zooming.setInterval(std::chrono::milliseconds(120));
    connect(&m_zooming, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&pane, &MapPane::changed, this, &MapView::onChanged);
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

MapView::~MapView()
{
    delete m_popup.data();
}

void MapView::onChanged(ChangeSet what)
{
    m_picture.noteNewScene();
    if (what.testAnyFlags(Change::State | Change::Map))
        m_popup->dismiss();
    if (m_tool != nullptr && (what.testAnyFlags(Change::Game | Change::Viewpoint) || !m_tool->outlasts(what)))
        cancelDrag();
    if (what.testFlag(Change::Game)) {
        m_picture.clear();
        m_otherCameras.clear();
        m_shownMap.reset();
        m_isZoomChosen = false;
    }
    const MapDefinition* map = m_pane->map();
    if (map && m_shownMap != map->index) {
        // Once seen, a map keeps its zoom: fitting it anew would mean scaling its board anew.
        if (m_shownMap && isVisible())
            m_otherCameras.insert(*m_shownMap, m_camera);
        m_shownMap = map->index;
        m_isFirstView = !m_otherCameras.contains(map->index);
        m_camera = m_otherCameras.value(map->index);
        m_camera.setViewport(size());
        m_camera.setLimits(m_pane->scene().extent);
        if (m_isFirstView)
            showPieces();
        emit cameraChanged();
    }
    m_camera.setLimits(m_pane->scene().extent);
    if (map != nullptr && map->stacking.isHand && m_isFirstView && what.testFlag(Change::State))
        showPieces();
    m_isComplete = m_isComplete && !what.testAnyFlags(Change::Game | Change::Map);
    update();
}

void MapView::showPieces()
{
    constexpr double legibleZoom = 0.5;
    const Scene& scene = m_pane->scene();
    if (m_pane->map() != nullptr && m_pane->map()->stacking.isHand) {
        m_camera.fit(areaOfCards(scene), 1);
        centreWithinMap(m_camera, m_camera.centre(), scene.extent);
        return;
    }
    m_camera.fit(m_camera.zoomToFit(scene.extent) >= legibleZoom ? QRectF(scene.extent) : crowdedArea(scene),
                 1);
    centreWithinMap(m_camera, m_camera.centre(), scene.extent);
}

void MapView::cameraMoved()
{
    m_isFirstView = false;
    m_popup->dismiss();
    update();
    emit cameraChanged();
}

void MapView::centreOn(QPointF onMap)
{
    m_camera.centreOn(onMap);
    cameraMoved();
}

void MapView::panBy(QPointF inWidget)
{
    m_camera.panBy(inWidget);
    cameraMoved();
}

void MapView::zoomBy(int notches)
{
    setZoom(m_camera.zoomAfter(notches));
}

void MapView::setZoom(double zoom)
{
    zoomAbout(zoom, QRectF(rect()).center());
}

void MapView::zoomAbout(double zoom, QPointF inWidget)
{
    m_camera.zoomAbout(zoom, inWidget);
    m_isZoomChosen = true;
    m_isZoomPassing = m_zooming.isActive();
    m_zooming.start();
    cameraMoved();
}

void MapView::fitMap()
{
    m_isZoomChosen = true;
    m_camera.fit(m_pane->scene().extent, Camera::largestZoom);
    cameraMoved();
}

void MapView::makeLegible()
{
    const double zoom = zoomForCounters(m_pane->scene());
    if (m_camera.zoom() >= 0.8 * zoom || m_pane->role() == PaneRole::Hand)
        return;
    m_camera.zoomAbout(zoom, QRectF(rect()).center());
    cameraMoved();
}

void MapView::setCamera(const Camera& camera)
{
    m_camera = camera;
    m_camera.setViewport(size());
    cameraMoved();
}

void MapView::bringIntoSight(QRect area, QPoint point)
{
    if (m_pane->role() == PaneRole::Hand && m_isFirstView)
        return; // all of it shows
    if (m_camera.zoomToFit(area) < m_camera.zoom() * 1.1)
        area = {point, QSize(1, 1)};
    const QRectF extent = m_pane->scene().extent;
    const double margin = 50 / m_camera.zoom();
    if (m_camera.visibleArea().contains(QRectF(area).adjusted(-margin, -margin, margin, margin) & extent))
        return;
    centreWithinMap(m_camera, QRectF(area).center(), extent);
    cameraMoved();
}

void MapView::pointOut(QPoint onMap)
{
    using namespace std::chrono_literals;
    m_pointedOut = onMap;
    QTimer::singleShot(2500ms, this, [this, onMap] {
        if (m_pointedOut == onMap)
            m_pointedOut.reset();
        update();
    });
    centreOn(onMap);
}

void MapView::setOverlays(const Overlays& overlays)
{
    m_overlays = overlays;
    update();
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    m_camera.setViewport(size());
    if (m_isFirstView)
        showPieces();
    emit cameraChanged();
}

QList<Sprite> MapView::paintScene(QPainter& painter, const QRectF& visible)
{
    constexpr std::size_t fewestWorthKeeping = 100;
    const Scene& scene = m_pane->scene();
    ImageStore& images = *m_document->images();
    const bool fades = m_toolInHand != nullptr && m_toolInHand->fadesPieces();
    const bool keepsPieces = scene.items.size() >= fewestWorthKeeping && !fades
                             && std::ranges::none_of(m_layers, &MapLayer::liesUnderPieces);
    const MapPicture::View view{{m_camera.transform(), size(), devicePixelRatio()},
                                m_shownMap ? m_document->view()->state().layouts.value(*m_shownMap) : nullptr,
                                m_overlays,
                                palette().color(QPalette::Window).darker(130),
                                keepsPieces,
                                m_zooming.isActive()};
    QList<Sprite> missing = m_picture.paint(painter, view, scene, images, m_patience);
    if (keepsPieces)
        return missing;
    for (const std::unique_ptr<MapLayer>& layer : m_layers) {
        painter.save();
        layer->paintUnderPieces(painter, visible);
        painter.restore();
    }
    painter.setOpacity(fades ? 0.3 : 1);
    ScenePainter pieces(painter, images, m_patience);
    pieces.paintPieces(scene, visible);
    painter.setOpacity(1);
    return missing + pieces.missing();
}

/// The sizes of a zoom that is passing would be ready too late, and would take the cores from painting it.
void MapView::loadSprites(QList<Sprite> missing)
{
    if (m_zooming.isActive() && m_isZoomPassing)
        missing.removeIf(
            [this](const Sprite& sprite) { return !m_document->images()->readyPixels(sprite).isNull(); });
    m_loader->request(missing, m_document->images());
}

void MapView::paintGestures(QPainter& painter) const
{
    if (m_toolInHand)
        m_toolInHand->paint(painter);
    if (m_tool != nullptr && m_tool != m_toolInHand)
        m_tool->paint(painter);
    if (m_carried)
        m_carried->paint(painter, *m_pane);
    if (const MapPanes& panes = m_pane->panes(); panes.isSplit() && &panes.active() == m_pane) {
        painter.setPen(QPen(palette().highlight(), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void MapView::paintHint(QPainter& painter, bool lacksBoard) const
{
    const bool isEmptyHand = m_pane->role() == PaneRole::Hand
                             && std::ranges::all_of(m_pane->scene().items, [](const SceneItem& item) {
                                    return item.figure.marks.empty();
                                });
    if (!isEmptyHand && !lacksBoard)
        return;
    const QString hint = isEmptyHand ? tr("Your hand is empty. Cards that you draw or drop here are yours.")
                                     : tr("Drawing the board…");
    const QRect box = fontMetrics().boundingRect(rect().adjusted(12, 12, -12, -12),
                                                 Qt::AlignBottom | Qt::AlignHCenter, hint);
    painter.fillRect(box.adjusted(-8, -4, 8, 4), palette().base());
    painter.setPen(palette().text().color());
    painter.drawText(box, Qt::AlignCenter, hint);
}

void MapView::paintEvent(QPaintEvent* event)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer halfAFrame(8ms, Qt::PreciseTimer);
    if (!m_zooming.isActive())
        m_patience = ScenePainter::Patience::DrawsReady;
    const Scene& scene = m_pane->scene();
    m_camera.setPixelRatio(devicePixelRatio());
    const QTransform toWidget = m_camera.transform();
    QPainter painter(this);
    const QRectF visible = toWidget.inverted().mapRect(QRectF(event->rect()));
    const QList<Sprite> missing = paintScene(painter, visible);
    const bool lacksBoard = std::ranges::any_of(missing, [&](const Sprite& sprite) {
        return std::ranges::count(scene.boards, sprite.picture, &SceneBoard::picture) > 0
               && m_document->images()->readyPixels(sprite).isNull();
    });
    for (const std::unique_ptr<MapLayer>& layer : m_layers) {
        painter.save();
        layer->paintOverPieces(painter, visible);
        painter.restore();
    }
    loadSprites(missing);

    ActionMarks marks = m_pane->marks();
    if (m_pointedOut)
        marks.flares.append(*m_pointedOut);
    paintActionMarks(painter, marks);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintSelection(painter, scene, m_document->selection(), m_camera);
    paintGestures(painter);
    paintHint(painter, lacksBoard);

    if (halfAFrame.hasExpired())
        m_patience = ScenePainter::Patience::Hurries;
    const bool wasComplete = std::exchange(m_isComplete, missing.isEmpty() && !m_zooming.isActive());
    if (m_isComplete && !wasComplete)
        QMetaObject::invokeMethod(this, &MapView::paintedCompletely, Qt::QueuedConnection);
}

} // namespace hexlens
