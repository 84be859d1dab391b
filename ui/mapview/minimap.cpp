#include "ui/mapview/minimap.h"

#include "ui/document/sprite_loader.h"

namespace hexlens {

Minimap::Minimap(MapPanes& panes)
    : m_document(&panes.document()), m_panes(&panes), m_loader(new SpriteLoader(this))
{
    using namespace std::chrono_literals;
    setObjectName("minimap"_L1);
    setAccessibleName(tr("Overview of the map"));
    setMinimumSize(120, 80);
    setCursor(Qt::PointingHandCursor);
    m_settling.setSingleShot(true);
    m_settling.setInterval(80ms);
    connect(&m_settling, &QTimer::timeout, this, &Minimap::invalidate);
    connect(&panes, &MapPanes::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Viewpoint) || what == Change::Map)
            invalidate();
        else if (what.testFlag(Change::State))
            m_settling.start();
    });
    connect(m_loader, &SpriteLoader::progressed, this, &Minimap::invalidate);
    connect(&panes, &MapPanes::activeChanged, this, qOverload<>(&QWidget::update));
    panes.forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::paintedCompletely, this, [this] {
            if (m_awaitsView)
                invalidate();
        });
        connect(&pane.view(), &MapView::cameraChanged, this, qOverload<>(&QWidget::update));
    });
}

QTransform Minimap::transform() const
{
    Camera camera;
    camera.setViewport(size());
    const QRectF extent = m_panes->active().scene().extent;
    const double scale = camera.zoomToFit(extent);
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-extent.center().x(), -extent.center().y());
}

void Minimap::invalidate()
{
    m_picture = {};
    update();
}

void Minimap::drawPicture()
{
    const Scene& scene = m_panes->active().scene();
    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    const QTransform toWidget = transform();
    painter.setWorldTransform(toWidget);
    painter.fillRect(scene.extent, scene.background);
    ScenePainter boards(painter, *m_document->images(), ScenePainter::Patience::DrawsReady);
    boards.paintBoards(scene, scene.extent);
    // The board in view comes first. Asking now would only keep a thread waiting for the same image.
    m_awaitsView = !boards.missing().isEmpty() && !m_panes->active().view().isComplete();
    if (!m_awaitsView)
        m_loader->request(boards.missing(), m_document->images());

    QSet<QPoint> dots;
    for (const SceneItem& item : scene.items) {
        if (!item.figure.marks.empty())
            dots.insert(toWidget.map(item.position));
    }
    painter.resetTransform();
    // On a crowded map, full dots would hide the boards.
    constexpr int roomForADot = 200;
    const QSizeF shown = toWidget.mapRect(QRectF(scene.extent)).size();
    const bool isCrowded = static_cast<double>(dots.size()) * roomForADot > shown.width() * shown.height();
    const QMargins radius = QMargins() + (isCrowded ? 0 : 1);
    for (const QPoint dot : isCrowded ? QSet<QPoint>() : dots)
        painter.fillRect(QRect(dot, dot) + (radius + 1), Qt::white);
    for (const QPoint dot : std::as_const(dots))
        painter.fillRect(QRect(dot, dot) + radius, QColor(30, 30, 40));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull())
        drawPicture();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const QRectF frame = transform().mapRect(m_panes->active().view().camera().visibleArea()
                                             & QRectF(m_panes->active().scene().extent));
    painter.setPen(QPen(Qt::white, 4));
    painter.drawRect(frame);
    painter.setPen(QPen(QColor(0, 110, 230), 2));
    painter.drawRect(frame);
}

void Minimap::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    m_panes->active().view().centreOn(transform().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace hexlens
