#include "ui/mapview/map_picture.h"

#include "core/render/grid_painter.h"

namespace hexlens {
namespace {

QRectF wholeMapOf(const MapPicture::View& view)
{
    return {QPointF(), view.layout ? view.layout->size() : QSize(0, 0)};
}

void paintBoardsAndGrids(ScenePainter& painter, const MapPicture::View& view, const Scene& scene,
                         const QRectF& area)
{
    painter.paintBoards(scene, area);
    painter.paintPartsOfBoards(scene, view.mapArea({{0, 0}, view.size}));
    painter.paintGrids(scene, area, view.overlays);
}

void paintSurroundings(QPainter& painter, const MapPicture::View& view, const Scene& scene,
                       const QRectF& area)
{
    const QTransform fromMap = painter.worldTransform();
    const QRegion margins =
        QRegion(fromMap.mapRect(area).toAlignedRect()) - fromMap.mapRect(wholeMapOf(view)).toRect();
    const QRegion table(fromMap.mapRect(QRectF(scene.extent)).toRect());
    painter.setWorldTransform({});
    for (const QRect& margin : margins.intersected(table))
        painter.fillRect(margin, scene.background);
    for (const QRect& margin : margins.subtracted(table))
        painter.fillRect(margin, view.surroundings);
    painter.setWorldTransform(fromMap);
}

} // namespace

const KeptPicture& MapPicture::updateBackdrop(const View& view, const Scene& scene, ImageStore& images)
{
    constexpr qsizetype mostKept = 8;
    constexpr double mostViewsInOnePicture = 4;
    const QRectF whole = view.toWidget.mapRect(wholeMapOf(view));
    // A map that is not much larger than the view is kept whole, and then serves wherever the view jumps.
    const bool isWhole =
        whole.width() * whole.height() <= mostViewsInOnePicture * view.size.width() * view.size.height();
    const QRect area = isWhole ? QRect(whole.topLeft().toPoint(), whole.size().toSize() + QSize(1, 1))
                               : QRect({0, 0}, view.size);

    const auto found = std::ranges::find(m_backdrops, view.layout, &Backdrop::layout);
    m_backdrops.append(found == m_backdrops.end() ? Backdrop{view.layout, view.overlays}
                                                  : m_backdrops.takeAt(found - m_backdrops.begin()));
    if (m_backdrops.size() > mostKept)
        m_backdrops.removeFirst();
    KeptPicture& picture = m_backdrops.last().picture;
    if (std::exchange(m_backdrops.last().overlays, view.overlays) != view.overlays)
        picture.spoil();
    const auto draw = [&](ScenePainter& boards, QPainter& /*painter*/, const QRectF& part) {
        paintBoardsAndGrids(boards, view, scene, part);
    };
    picture.update(view, area, {&images, ScenePainter::Patience::DrawsReady, scene.background, draw});
    return picture;
}

const KeptPicture* MapPicture::backdropForFrame(const View& view, const Scene& scene, ImageStore& images)
{
    if (view.isZooming) {
        const QRectF seen = wholeMapOf(view) & view.mapArea({{0, 0}, view.size});
        const bool isKept = !m_backdrops.isEmpty() && m_backdrops.last().layout == view.layout;
        return isKept && areGridsCostly(scene, seen, view.toWidget.m11(), view.overlays)
                   ? &m_backdrops.last().picture
                   : nullptr;
    }
    if (!m_frame.isSpoilt())
        return nullptr;
    const KeptPicture& backdrop = updateBackdrop(view, scene, images);
    return backdrop.missing().isEmpty() ? &backdrop : nullptr;
}

QList<Sprite> MapPicture::paint(QPainter& painter, const View& view, const Scene& scene, ImageStore& images,
                                ScenePainter::Patience patience)
{
    const QRect all({0, 0}, view.size);
    painter.setWorldTransform(view.toWidget);
    if (!view.hasPieces && !view.isZooming) {
        m_frame = {};
        const KeptPicture& backdrop = updateBackdrop(view, scene, images);
        backdrop.show(painter);
        paintSurroundings(painter, view, scene, view.mapArea(all));
        return backdrop.missing();
    }

    const auto looks = [](const View& of) { return std::tuple(of.overlays, of.surroundings, of.isZooming); };
    if (view.isZooming || !m_framed || looks(*m_framed) != looks(view))
        m_frame.spoil();
    m_framed = view;
    const KeptPicture* backdrop = backdropForFrame(view, scene, images);
    const auto draw = [&](ScenePainter& scenery, QPainter& band, const QRectF& part) {
        if (backdrop == nullptr)
            paintBoardsAndGrids(scenery, view, scene, part);
        else if (view.isZooming && !backdrop->mapArea().contains(part))
            scenery.paintBoards(scene, part);
        if (backdrop != nullptr)
            backdrop->show(scenery);
        paintSurroundings(band, view, scene, part);
        if (view.hasPieces)
            scenery.paintPieces(scene, part);
    };
    m_frame.update(view, all, {&images, patience, scene.background, draw});
    m_frame.show(painter);
    return m_frame.missing();
}

} // namespace hexlens
