#include "ui/mapview/kept_picture.h"

#include <QtMath>

#include <cstring>

namespace hexlens {
namespace {

/// The fewest of the widget's pixels that are whole pixels of the screen too. Grids are rounded to the first
/// and pictures to the second, so only a shift by this many leaves both as they are.
std::optional<int> wholeStepAt(double pixelRatio)
{
    constexpr int finestScale = 120; // Wayland counts in these
    for (int step = 1; step <= finestScale; ++step) {
        if (std::abs(step * pixelRatio - std::round(step * pixelRatio)) < 1e-6)
            return step;
    }
    return std::nullopt;
}

} // namespace

QRectF KeptPicture::mapArea() const
{
    return {QPointF(m_area.topLeft()) / m_zoom, QSizeF(m_pixels.size()) / m_pixelRatio / m_zoom};
}

QRegion KeptPicture::scrollBy(QPoint pixels)
{
    const QRect kept = m_pixels.rect() & m_pixels.rect().translated(pixels);
    for (int i = 0; !pixels.isNull() && i < kept.height(); ++i) {
        const int y = pixels.y() > 0 ? kept.bottom() - i : kept.top() + i;
        std::memmove(m_pixels.scanLine(y) + kept.left() * sizeof(QRgb),
                     m_pixels.constScanLine(y - pixels.y()) + (kept.left() - pixels.x()) * sizeof(QRgb),
                     kept.width() * sizeof(QRgb));
    }
    return QRegion(m_pixels.rect()) - kept;
}

void KeptPicture::update(const View& view, const QRect& inWidget, const Painting& painting)
{
    const std::optional<int> wholeStep = wholeStepAt(view.pixelRatio);
    const int step = wholeStep.value_or(1);
    const QPointF corner = (inWidget.topLeft() - view.toWidget.map(QPointF())) / step;
    const int spare = view.pixelRatio == 1 ? 0 : step;
    const QRect area(QPoint(qFloor(corner.x()), qFloor(corner.y())) * step,
                     inWidget.size() + QSize(spare, spare));
    const QSize pixels(qCeil(area.width() * view.pixelRatio), qCeil(area.height() * view.pixelRatio));
    const bool canBeBetter = std::ranges::any_of(m_missing, [&](const Sprite& sprite) {
        return painting.images->readyPixels(sprite).size() == sprite.pixels;
    });
    const bool stillServes = !m_isSpoilt && pixels == m_pixels.size() && m_zoom == view.toWidget.m11()
                             && m_pixelRatio == view.pixelRatio && m_patience == painting.patience
                             && (wholeStep || area == m_area);
    // The memory is kept if it can be: fresh pages cost more than the painting.
    if (pixels != m_pixels.size())
        m_pixels = QImage(pixels, QImage::Format_RGB32);
    const QPoint shift = (m_area.topLeft() - area.topLeft()) * view.pixelRatio;
    QRegion stale = stillServes ? scrollBy(shift) : m_pixels.rect();
    m_wanting = m_wanting.translated(shift) & m_pixels.rect();
    if (!stillServes || canBeBetter) {
        stale += std::exchange(m_wanting, {});
        m_missing.clear();
    }
    m_area = area;
    m_zoom = view.toWidget.m11();
    m_pixelRatio = view.pixelRatio;
    m_patience = painting.patience;
    m_isSpoilt = false;
    if (stale.isEmpty())
        return;

    const QTransform toImage = QTransform::fromTranslate(-area.x(), -area.y()).scale(m_zoom, m_zoom);
    const BandPainting bands{toImage,    m_pixelRatio,        painting.images,
                             m_patience, painting.background, painting.draw};
    QSet<Sprite> known(m_missing.begin(), m_missing.end());
    const QList<Sprite> lacking = bands.paint(m_pixels, stale);
    if (!lacking.isEmpty())
        m_wanting += stale;
    for (const Sprite& sprite : lacking) {
        if (!known.contains(sprite))
            m_missing.append(*known.insert(sprite));
    }
}

void KeptPicture::show(QPainter& painter) const
{
    const double ratio = painter.device()->devicePixelRatio();
    const QRectF target = (painter.worldTransform() * QTransform::fromScale(ratio, ratio)).mapRect(mapArea());
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawImage(target.topLeft().toPoint(), m_pixels);
    painter.restore();
}

} // namespace hexlens
