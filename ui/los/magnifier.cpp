#include "ui/los/magnifier.h"

#include "ui/document/sprite_loader.h"

namespace hexlens {
namespace {

constexpr int magnifiedPixels = 23;
constexpr int magnification = 5;

} // namespace

Magnifier::Magnifier(const MapPanes& panes, Sights& sights)
    : m_panes(&panes), m_sights(&sights), m_loader(new SpriteLoader(this))
{
    setObjectName("magnifier"_L1);
    setAccessibleName(tr("The deciding pixel, magnified"));
    setToolTip(accessibleName());
    setFixedSize(magnifiedPixels * magnification, magnifiedPixels * magnification);
    connect(&sights, &Sights::changed, this, qOverload<>(&QWidget::update));
    connect(m_loader, &SpriteLoader::progressed, this, qOverload<>(&QWidget::update));
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    const los::Explanation* line = m_sights->explanation();
    if (!line)
        return;
    const SightMark mark = m_sights->markOf(*line);
    const std::optional<QPoint> deciding = los::decidingPoint(*line);
    const QPoint centre = deciding ? m_sights->terrain().map()->frame().toMap(*deciding) : mark.line.p2();
    const QRect area = centredRect({magnifiedPixels, magnifiedPixels}).translated(centre);
    QImage pixels(area.size(), QImage::Format_RGB32);
    pixels.fill(m_panes->active().scene().background);
    {
        QPainter painter(&pixels);
        painter.translate(-area.topLeft());
        ScenePainter boards(painter, *m_panes->document().images(), ScenePainter::Patience::DrawsReady);
        boards.paintBoards(m_panes->active().scene(), area);
        m_loader->request(boards.missing(), m_panes->document().images());
    }

    QPainter painter(this);
    painter.drawImage(rect(), pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toWidget =
        QTransform::fromScale(magnification, magnification).translate(-area.x(), -area.y());
    const QLineF thread = toWidget.map(QLineF(mark.line).translated(0.5, 0.5));
    const QRectF pixel = toWidget.mapRect(QRectF(centre, QSizeF(1, 1))).adjusted(-1.5, -1.5, 1.5, 1.5);
    const QColor ink = mark.block ? sightInk::blocked : sightInk::hindered;
    painter.setPen(QPen(QColor(0, 0, 0, 140), 2.5));
    painter.drawLine(thread);
    painter.setPen(QPen(Qt::white, 1));
    painter.drawLine(thread);
    if (deciding) {
        painter.setPen(QPen(Qt::black, 3.5));
        painter.drawRect(pixel);
        painter.setPen(QPen(ink, 2));
        painter.drawRect(pixel);
    }
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect());
}

} // namespace hexlens
