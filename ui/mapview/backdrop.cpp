#include "ui/mapview/backdrop.h"

#include <QScopeGuard>

namespace hexlens {
namespace {

QList<Sprite> drawBackdrop(QImage& picture, const Backdrop::Key& key, const Scene& scene, ImageStore& images)
{
    if (picture.size() != key.size * key.pixelRatio)
        picture = QImage(key.size * key.pixelRatio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(key.pixelRatio);
    picture.fill(scene.background);
    QPainter painter(&picture);
    painter.setWorldTransform(key.toWidget);
    ScenePainter boards(painter, images, ScenePainter::Patience::DrawsReady);
    boards.paintBackdrop(scene, key.toWidget.inverted().mapRect(QRectF(QPointF(), key.size)), key.overlays);
    return boards.missing();
}

} // namespace

QList<Sprite> Backdrop::paint(QPainter& painter, Key key, const Scene& scene, ImageStore& images)
{
    constexpr qsizetype mostKept = 8;
    constexpr double mostViewsInOnePicture = 4;
    const QRect widget({0, 0}, key.size);
    const QRectF whole =
        key.toWidget.mapRect(QRectF(QPointF(), key.layout ? key.layout->size() : QSize(0, 0)));
    const QRegion table(key.toWidget.mapRect(QRectF(scene.extent)).toRect());
    // A map that is not much larger than the view is kept whole, and then serves wherever the view goes.
    const bool isWhole =
        whole.width() * whole.height() <= mostViewsInOnePicture * widget.width() * widget.height();
    const QRect area = isWhole ? whole.toAlignedRect() : widget;
    key.toWidget *= QTransform::fromTranslate(-area.x(), -area.y());
    key.size = area.size();
    const QRegion margins = QRegion(widget) - QRegion(whole.toRect());
    const auto fillMargins = qScopeGuard([&] {
        for (const QRect& margin : margins& table)
            painter.fillRect(margin, scene.background);
        for (const QRect& margin : margins - table)
            painter.fillRect(margin, key.surroundings);
    });
    if (area.isEmpty())
        return {};

    const auto kept =
        std::ranges::find_if(m_kept, [&](const auto& entry) { return entry.first.layout == key.layout; });
    auto [keptKey, picture] =
        kept == m_kept.end() ? std::pair<Key, QImage>() : m_kept.takeAt(kept - m_kept.begin());
    QList<Sprite> missing;
    if (picture.isNull() || keptKey != key)
        missing = drawBackdrop(picture, key, scene, images);
    painter.drawImage(area.topLeft(), picture);
    // An unfinished picture is drawn again, but its memory is kept: fresh pages cost more than the drawing.
    if (!missing.isEmpty())
        key.size = {};
    m_kept.append({key, picture});
    if (m_kept.size() > mostKept)
        m_kept.removeFirst();
    return missing;
}

} // namespace hexlens
