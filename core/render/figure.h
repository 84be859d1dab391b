#pragma once

#include "core/render/picture.h"

#include <QPainterPath>
#include <QPen>
#include <QTransform>

#include <variant>
#include <vector>

namespace hexlens {

struct Mark;

struct PathMark {
    QPainterPath path;
    QPen pen = Qt::NoPen;
    QBrush brush{};
    Picture::Pointer tile{}; ///< fills the path in place of the brush
};

/// Marks that fade as one, so that the lower ones do not shine through the upper.
struct GroupMark {
    std::vector<Mark> marks;
    QRect bounds;
};

/// One thing to draw. A picture has its top left at the transform's origin.
struct Mark {
    std::variant<Picture::Pointer, PathMark, GroupMark> content;
    QTransform transform{};
    double opacity = 1;
};

/// An area of effect that one of the map's shaders draws.
struct Shade {
    QString shader;
    QPainterPath area;
};

/// How one piece looks, around its position. The traits build it from the inside out.
struct Figure {
    std::vector<Mark> marks{};
    /// What can be clicked: the union of these.
    QList<QPolygonF> shape{};
    /// The shape's bounds as if nothing were turned, by which stacks are spaced.
    QRect uprightBounds{0, 0, 0, 0};
    /// All that is drawn.
    QRect bounds{0, 0, 0, 0};

    // In map coordinates, whatever turns the piece or shifts it in its stack.
    std::vector<Mark> beneath{};
    std::vector<Mark> above{};
    QList<Shade> shades{};
    /// The stand-ins of images that are missing. One is drawn only if the piece would show nothing at all.
    QList<Picture::Pointer> lacking{};

    /// A picture, centred as VASSAL centres it; nothing for null.
    static Figure of(const Picture::Pointer& picture);

    QRect shapeBounds() const;
    /// The bounds without trails and areas of effect.
    QRectF markBounds() const;
    QPainterPath outline() const;
    bool contains(QPointF point) const;

    /// Draws a picture on top, fitted to `area` and then transformed, and widens the bounds.
    void draw(const Picture::Pointer& picture, const QRect& area, const QTransform& transform = {});
    void widenShape(const QRect& area, const QTransform& transform = {});
    void widenBounds(const QRect& area);
    /// Draws another figure's marks on top, and changes nothing else.
    void overlay(const Figure& other, const QTransform& transform = {});
    void turn(double clockwiseDegrees);
};

/// The rectangle of that size whose top left is half its size up and left, rounded towards the centre.
QRect centredRect(QSize size);

} // namespace hexlens
