#include "ui/mapview/backdrop.h"

#include "core/render/grid_painter.h"

namespace hexlens {
namespace {

enum class Grids : std::uint8_t { Drawn, LeftOut };

QList<Sprite> drawBackdrop(QPainter& painter, const QRegion& region, const Backdrop::View& view,
                           const Scene& scene, ImageStore& images, Grids grids,
                           ScenePainter::Patience patience)
{
    ScenePainter boards(painter, images, patience);
    for (const QRect& part : region) {
        painter.save();
        painter.setClipRect(part);
        painter.fillRect(part, scene.background);
        painter.setWorldTransform(view.toWidget);
        if (grids == Grids::Drawn)
            boards.paintBackdrop(scene, view.mapArea(part), view.overlays);
        else
            boards.paintBoards(scene, view.mapArea(part));
        painter.restore();
    }
    return boards.missing();
}

QRectF wholeMapIn(const Backdrop::View& view)
{
    return view.toWidget.mapRect(QRectF(QPointF(), view.layout ? view.layout->size() : QSize(0, 0)));
}

} // namespace

QRegion Backdrop::Kept::adaptTo(const View& wanted, ImageStore& images)
{
    const View old = std::exchange(view, wanted);
    const QPointF shift = (view.toWidget.map(QPointF()) - old.toWidget.map(QPointF())) * view.pixelRatio;
    const QRect all({0, 0}, view.size);
    const bool hasSameSize = !picture.isNull() && old.size == view.size && old.pixelRatio == view.pixelRatio;
    const bool canBeBetter = std::ranges::any_of(
        missing, [&](const Sprite& sprite) { return images.readyPixels(sprite).size() == sprite.pixels; });
    const bool landsOnPixels = shift.isNull() || view.pixelRatio == std::round(view.pixelRatio);
    if (hasSameSize && !canBeBetter && landsOnPixels && old.toWidget.m11() == view.toWidget.m11()
        && old.overlays == view.overlays) {
        picture.scroll(shift.toPoint().x(), shift.toPoint().y(), picture.rect());
        return QRegion(all) - all.translated((shift / view.pixelRatio).toPoint());
    }
    // The memory is kept if it can be: fresh pages cost more than the drawing.
    if (!hasSameSize) {
        picture = QPixmap(view.size * view.pixelRatio);
        picture.setDevicePixelRatio(view.pixelRatio);
    }
    missing.clear();
    return all;
}

QList<Sprite> Backdrop::paint(QPainter& painter, const View& view, const Scene& scene, ImageStore& images)
{
    constexpr qsizetype mostKept = 8;
    constexpr double mostViewsInOnePicture = 4;
    const QRectF whole = wholeMapIn(view);
    // A map that is not much larger than the view is kept whole, and then serves wherever the view jumps.
    const bool isWhole =
        whole.width() * whole.height() <= mostViewsInOnePicture * view.size.width() * view.size.height();
    const QRect area = isWhole ? whole.toAlignedRect() : QRect({0, 0}, view.size);
    if (area.isEmpty())
        return {};
    View wanted = view;
    wanted.toWidget *= QTransform::fromTranslate(-area.x(), -area.y());
    wanted.size = area.size();

    const auto found =
        std::ranges::find_if(m_kept, [&](const Kept& kept) { return kept.view.layout == view.layout; });
    m_kept.append(found == m_kept.end() ? Kept{wanted} : m_kept.takeAt(found - m_kept.begin()));
    if (m_kept.size() > mostKept)
        m_kept.removeFirst();
    Kept& kept = m_kept.last();
    if (const QRegion stale = kept.adaptTo(wanted, images); !stale.isEmpty()) {
        QPainter keeper(&kept.picture);
        for (const Sprite& sprite : drawBackdrop(keeper, stale, wanted, scene, images, Grids::Drawn,
                                                 ScenePainter::Patience::DrawsReady)) {
            if (!kept.missing.contains(sprite))
                kept.missing.append(sprite);
        }
    }
    painter.drawPixmap(area.topLeft(), kept.picture);
    return kept.missing;
}

QList<Sprite> Backdrop::sketch(QPainter& painter, const View& view, const Scene& scene, ImageStore& images,
                               ScenePainter::Patience patience) const
{
    const QRect area = wholeMapIn(view).toAlignedRect() & QRect({0, 0}, view.size);
    if (m_kept.isEmpty() || m_kept.last().view.layout != view.layout
        || !areGridsCostly(scene, view.mapArea(area), view.toWidget.m11(), view.overlays))
        return drawBackdrop(painter, area, view, scene, images, Grids::Drawn, patience);
    const Kept& kept = m_kept.last();
    const QRect covered = view.toWidget.mapRect(kept.view.mapArea({{0, 0}, kept.view.size})).toRect();
    painter.drawPixmap(covered, kept.picture);
    return drawBackdrop(painter, QRegion(area) - covered, view, scene, images, Grids::LeftOut, patience);
}

} // namespace hexlens
