#include "core/render/paint.h"

#include "core/base/workers.h"
#include "core/render/fonts.h"
#include "core/render/grid_painter.h"

#include <QtConcurrentMap>

#include <cmath>

namespace hexlens {
namespace {

double scaleOf(const QTransform& transform)
{
    return std::sqrt(std::abs(transform.determinant()));
}

/// A corner and a size that are rounded apart can fall a pixel short of where the next board begins.
void stretchEdges(QPainter& painter, const QImage& image, const QRect& drawn, QPoint nextCorner)
{
    const QRect whole(drawn.topLeft(), nextCorner - QPoint(1, 1));
    if (whole.right() > drawn.right())
        painter.drawImage(QRect(whole.right(), whole.top(), 1, whole.height()), image,
                          QRect(image.width() - 1, 0, 1, image.height()));
    if (whole.bottom() > drawn.bottom())
        painter.drawImage(QRect(whole.left(), whole.bottom(), whole.width(), 1), image,
                          QRect(0, image.height() - 1, image.width(), 1));
}

/// As `first * second`, which spends more on finding out their kinds than on the product.
QTransform chained(const QTransform& first, const QTransform& second)
{
    return {first.m11() * second.m11() + first.m12() * second.m21(),
            first.m11() * second.m12() + first.m12() * second.m22(),
            first.m21() * second.m11() + first.m22() * second.m21(),
            first.m21() * second.m12() + first.m22() * second.m22(),
            first.dx() * second.m11() + first.dy() * second.m21() + second.dx(),
            first.dx() * second.m12() + first.dy() * second.m22() + second.dy()};
}

/// From the pixels of its picture to the map's.
QTransform placementOf(const SceneBoard& board)
{
    const QRect& bounds = board.placed.bounds;
    const bool turns = board.placed.isReversed && !board.placed.board->vasl();
    const QPoint corner = turns ? board.placed.toMap({0, 0}) : bounds.topLeft();
    const double magnification = static_cast<double>(bounds.width()) / board.picture->size().width();
    return QTransform::fromTranslate(corner.x(), corner.y())
        .rotate(turns ? 180 : 0)
        .scale(magnification, magnification);
}

QRect placedAt(const QRectF& place, const QTransform& toDevice)
{
    return {(place.topLeft() + QPointF(toDevice.dx(), toDevice.dy())).toPoint(), place.size().toSize()};
}

void paintMissingBoard(QPainter& painter, const SceneBoard& board)
{
    const QRect& bounds = board.placed.bounds;
    painter.fillRect(bounds, QColor(250, 240, 236));
    painter.setPen(QPen(QColor(200, 40, 30), 3, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bounds);
    painter.setFont(plainFont(std::max(bounds.width() / 30, 12)));
    painter.drawText(bounds, Qt::AlignCenter | Qt::TextWordWrap, board.picture->problem());
}

} // namespace

QTransform ScenePainter::deviceTransform() const
{
    return m_painter->worldTransform() * QTransform::fromScale(m_pixelRatio, m_pixelRatio);
}

void ScenePainter::setDeviceTransform(const QTransform& toDevice)
{
    const QTransform world = toDevice * QTransform::fromScale(1 / m_pixelRatio, 1 / m_pixelRatio);
    if (world != m_painter->worldTransform())
        m_painter->setWorldTransform(world);
}

QImage ScenePainter::fetch(const Sprite& sprite)
{
    QImage image = m_images->readyPixels(sprite);
    if (image.size() == sprite.pixels)
        return image;
    if (m_patience == Patience::Waits)
        return m_images->pixels(sprite);
    if (!m_noted.contains(sprite)) {
        m_noted.insert(sprite);
        m_missing.append(sprite);
    }
    return image;
}

ScenePainter::Stamp ScenePainter::makeStamp(const Picture::Pointer& picture, const QTransform& pose)
{
    const QRectF whole(QPointF(), picture->size());
    const QRectF target = pose.mapRect(whole);
    constexpr double speck = 3;
    if (m_patience == Patience::Hurries && std::max(target.width(), target.height()) < speck)
        return {picture, {}, true};
    const Sprite sprite = Sprite::at(picture, scaleOf(pose));
    const QImage image = fetch(sprite);
    Stamp stamp{picture, image, image.size() != sprite.pixels};
    const bool isRough = stamp.isStandIn || m_patience == Patience::Hurries;
    const bool isUpright = pose.type() <= QTransform::TxScale && pose.m11() > 0;
    // So many tiny counters can be in view that transforming each would take several frames.
    constexpr double tiny = 48;
    const bool isTiny = scaleOf(pose) < 1 && std::max(target.width(), target.height()) <= tiny;
    if (isUpright && std::abs(target.width() - image.width()) <= 0.5
        && std::abs(target.height() - image.height()) <= 0.5) {
        stamp.place = QRectF(target.topLeft(), image.size());
    } else if (isUpright && isTiny && stamp.isStandIn) {
        stamp.place = QRectF(target.topLeft(), sprite.pixels);
    } else if (isUpright && m_canvas && isRough) {
        stamp.place = target;
    } else if (isTiny && !image.isNull() && !target.isEmpty()) {
        stamp.place = target.toAlignedRect();
        stamp.image = QImage(stamp.place->size().toSize(), QImage::Format_ARGB32_Premultiplied);
        stamp.image.fill(Qt::transparent);
        QPainter painter(&stamp.image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, !stamp.isStandIn);
        painter.setWorldTransform(pose * QTransform::fromTranslate(-stamp.place->x(), -stamp.place->y()));
        painter.drawImage(whole, image);
    }
    stamp.isBlendable = stamp.place && Canvas::takes(stamp.image)
                        && (isRough || stamp.place->size().toSize() == stamp.image.size());
    return stamp;
}

const ScenePainter::Stamp& ScenePainter::stampOf(const Picture::Pointer& picture, const QTransform& toDevice)
{
    const Pose pose{picture.get(), {toDevice.m11(), toDevice.m12(), toDevice.m21(), toDevice.m22()}};
    if (const auto known = m_stamps.constFind(pose); known != m_stamps.cend())
        return *known;
    const auto [m11, m12, m21, m22] = pose.matrix;
    return *m_stamps.insert(pose, makeStamp(picture, {m11, m12, m21, m22, 0, 0}));
}

bool ScenePainter::blendPicture(const Picture::Pointer& picture, const QTransform& toDevice)
{
    const Stamp& stamp = stampOf(picture, toDevice);
    if (!m_canvas || !stamp.isBlendable || !stamp.place)
        return stamp.image.isNull();
    m_canvas->blend(placedAt(*stamp.place, toDevice), stamp.image);
    return true;
}

void ScenePainter::paintPicture(const Picture::Pointer& picture, const QTransform& toDevice, Edges edges)
{
    const Stamp* stamp = &stampOf(picture, toDevice);
    if (stamp->image.isNull())
        return;
    const std::optional<QRectF>& place = stamp->place;
    setDeviceTransform(place ? QTransform() : toDevice);
    const QRect target = place ? placedAt(*place, toDevice) : QRect(QPoint(), picture->size());
    if (m_canvas && stamp->isBlendable && m_painter->opacity() >= 1) {
        m_canvas->blend(target, stamp->image);
    } else if (place && target.size() == stamp->image.size()) {
        m_painter->drawImage(target.topLeft(), stamp->image); // a plain copy, which is many times quicker
    } else {
        // Smoothing a stand-in would cost several frames.
        const QPainter::RenderHints smoothing = m_painter->renderHints();
        m_painter->setRenderHints(smoothing, !stamp->isStandIn && m_patience != Patience::Hurries);
        m_painter->drawImage(target, stamp->image);
        m_painter->setRenderHints(smoothing);
    }
    if (place && edges == Edges::MeetNeighbours)
        stretchEdges(*m_painter, stamp->image, target,
                     toDevice.map(QPointF(picture->size().width(), picture->size().height())).toPoint());
}

void ScenePainter::paintPath(const PathMark& mark, const QTransform& toDevice)
{
    setDeviceTransform(toDevice);
    // Painting fills the caches of a pen and a path, so a thread among others needs copies of its own.
    QPen pen = mark.pen;
    QPainterPath path = m_canvas ? QPainterPath() : mark.path;
    if (m_canvas) {
        pen.setBrush(mark.pen.brush());
        path.setFillRule(mark.path.fillRule());
        path.addPath(mark.path);
    }
    m_painter->setPen(pen);
    m_painter->setBrush(mark.tile ? QBrush(fetch({mark.tile, mark.tile->size()})) : mark.brush);
    m_painter->drawPath(path);
}

void ScenePainter::paintGroup(const GroupMark& group, const QTransform& toDevice)
{
    const QPaintDevice& device = *m_painter->device();
    const QRectF whole(QPointF(), QSizeF(device.width(), device.height()) * m_pixelRatio);
    const QRect area = (toDevice.mapRect(QRectF(group.bounds)) & whole).toAlignedRect();
    if (area.isEmpty())
        return;
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter layerPainter(&layer);
    layerPainter.setRenderHints(m_painter->renderHints());
    QPainter* const outer = std::exchange(m_painter, &layerPainter);
    const double outerRatio = std::exchange(m_pixelRatio, 1);
    const std::optional<Canvas> outerCanvas = m_canvas;
    if (m_canvas)
        m_canvas = Canvas{layer.bits(), layer.bytesPerLine(), layer.rect()};
    paintMarks(group.marks, toDevice * QTransform::fromTranslate(-area.x(), -area.y()), 1);
    m_canvas = outerCanvas;
    m_painter = outer;
    m_pixelRatio = outerRatio;
    setDeviceTransform({});
    m_painter->drawImage(area.topLeft(), layer);
}

void ScenePainter::paintMarks(const std::vector<Mark>& marks, const QTransform& placement, double opacity)
{
    for (const Mark& mark : marks) {
        const QTransform toDevice = chained(mark.transform, placement);
        const auto* picture = std::get_if<Picture::Pointer>(&mark.content);
        if (picture != nullptr && opacity * mark.opacity >= 1 && blendPicture(*picture, toDevice))
            continue;
        m_painter->setOpacity(opacity * mark.opacity);
        if (picture != nullptr)
            paintPicture(*picture, toDevice);
        else if (const auto* path = std::get_if<PathMark>(&mark.content))
            paintPath(*path, toDevice);
        else
            paintGroup(std::get<GroupMark>(mark.content), toDevice);
    }
}

void ScenePainter::paintBoards(const Scene& scene, const QRectF& area)
{
    const QTransform toDevice = deviceTransform();
    m_painter->save();
    // Smoothed edges would leave seams between boards.
    m_painter->setRenderHint(QPainter::Antialiasing, false);
    m_painter->setRenderHint(QPainter::SmoothPixmapTransform);
    for (const SceneBoard& board : scene.boards) {
        const QRect& bounds = board.placed.bounds;
        if (!area.intersects(bounds))
            continue;
        setDeviceTransform(toDevice);
        if (!board.picture) {
            m_painter->fillRect(bounds, toColour(board.placed.board->colour()));
        } else if (!board.picture->problem().isEmpty()) {
            paintMissingBoard(*m_painter, board);
        } else {
            paintPicture(board.picture, placementOf(board) * toDevice, Edges::MeetNeighbours);
        }
    }
    m_painter->restore();
}

void ScenePainter::paintPartsOfBoards(const Scene& scene, const QRectF& area)
{
    const QTransform toDevice = deviceTransform();
    const qsizetype missingBefore = m_missing.size();
    m_painter->save();
    m_painter->setRenderHint(QPainter::SmoothPixmapTransform);
    for (const SceneBoard& board : scene.boards) {
        if (!board.picture || board.picture->detail() == Picture::Detail::Fixed)
            continue;
        const QTransform toMap = placementOf(board);
        const Sprite whole = Sprite::at(board.picture, scaleOf(toMap * toDevice));
        const QRect all({}, board.picture->size());
        const QRect seen = toMap.inverted().mapRect(area).toAlignedRect() & all;
        constexpr qint64 leastGain = 3;
        if (seen.isEmpty() || leastGain * seen.width() * seen.height() > qint64{all.width()} * all.height()
            || m_images->readyPixels(whole).size() == whole.pixels)
            continue;
        if (const ImageStore::Part part = m_images->partOf(board.picture, seen); part.picture)
            paintPicture(part.picture,
                         QTransform::fromTranslate(part.area.x(), part.area.y()) * toMap * toDevice);
    }
    m_painter->restore();
    std::ranges::rotate(m_missing, m_missing.begin() + missingBefore); // they are wanted first
}

void ScenePainter::paintRoughly(const QImage& image, const QRectF& area)
{
    const QRectF target = deviceTransform().mapRect(area);
    if (m_canvas)
        m_canvas->blend(target.size().toSize() == image.size()
                            ? QRect(target.topLeft().toPoint(), image.size())
                            : target.toRect(),
                        image);
}

void ScenePainter::paintGrids(const Scene& scene, const QRectF& area, const Overlays& overlays)
{
    for (const SceneBoard& board : scene.boards)
        hexlens::paintGrids(*m_painter, board.placed, area, overlays);
}

void ScenePainter::paintPieces(const Scene& scene, const QRectF& area)
{
    const QTransform toDevice = deviceTransform();

    m_painter->save();
    m_painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double opacity = m_painter->opacity();
    paintMarks(scene.beneathPieces, toDevice, opacity);
    const QRect touched = area.toAlignedRect();
    for (const SceneItem& item : scene.items) {
        if (const QRect& box = item.bounds; box.top() > touched.bottom() || box.bottom() < touched.top()
                                            || box.left() > touched.right() || box.right() < touched.left()
                                            || box.isEmpty())
            continue;
        paintMarks(item.figure.beneath, toDevice, opacity);
        const QPointF at = item.position;
        paintMarks(item.figure.marks, chained({1, 0, 0, 1, at.x(), at.y()}, toDevice), opacity);
        paintMarks(item.figure.above, toDevice, opacity);
    }
    paintMarks(scene.abovePieces, toDevice, opacity);
    m_painter->restore();
}

void ScenePainter::paint(const Figure& figure, const QRectF& box, double largestScale)
{
    const QRectF drawn = figure.markBounds();
    if (drawn.isEmpty())
        return;
    const double scale = std::min({box.width() / drawn.width(), box.height() / drawn.height(), largestScale});
    const QTransform fitted = QTransform::fromTranslate(box.center().x(), box.center().y())
                                  .scale(scale, scale)
                                  .translate(-drawn.center().x(), -drawn.center().y());
    const QTransform toDevice = fitted * deviceTransform();
    m_painter->save();
    m_painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintMarks(figure.marks, toDevice, m_painter->opacity());
    m_painter->restore();
}

void prepareSprites(const QList<Sprite>& sprites, ImageStore& images)
{
    QtConcurrent::blockingMap(workers(), sprites, [&images](const Sprite& sprite) { images.pixels(sprite); });
}

} // namespace hexlens
