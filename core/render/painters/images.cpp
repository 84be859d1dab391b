#include "core/base/java.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/decorations.h"
#include "core/piece/traits/label.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/secrets.h"
#include "core/render/fonts.h"
#include "core/render/painters/painters.h"

// The traits that show images and text, or hide them.
namespace hexlens {
namespace {

QPoint withinReach(QPoint offset)
{
    return {std::clamp(offset.x(), -limits::coordinate, limits::coordinate),
            std::clamp(offset.y(), -limits::coordinate, limits::coordinate)};
}

void paintBasicPiece(Figure& figure, const TraitToPaint& self)
{
    if (const Picture::Pointer picture = self.imageFor(figure, self.trait.type().as<BasicPiece>()->image))
        figure = Figure::of(picture);
}

QRect areaOfLevel(const Layer& layer, QSize size)
{
    constexpr double largestScale = 100;
    const auto scaled = [&](int length) {
        return java::truncate(std::clamp(layer.scale, 0.0, largestScale) * length);
    };
    const QRect whole = centredRect(size);
    return QRect(scaled(whole.x()), scaled(whole.y()), scaled(whole.width()), scaled(whole.height()))
        .translated(withinReach(layer.offset));
}

/// A layer that is on, but whose property keeps it from being drawn, still counts in the piece's bounds.
void makeRoomForUnshownLevel(Figure& figure, const TraitToPaint& self)
{
    const Layer& layer = *self.trait.type().as<Layer>();
    const int level = self.trait.state().startsWith(u'-') ? 0 : layer.level(self.trait);
    const Picture::Pointer picture = level > 0 ? self.images->image(layer.levels[level - 1].image) : nullptr;
    if (picture && picture->problem().isEmpty())
        figure.widenBounds(areaOfLevel(layer, picture->size()));
}

void paintLayer(Figure& figure, const TraitToPaint& self)
{
    const Layer& layer = *self.trait.type().as<Layer>();
    const Layer::Level* level = layer.shownLevel(self.trait);
    const Picture::Pointer picture = level ? self.imageFor(figure, level->image) : nullptr;
    if (level != nullptr && !picture)
        figure.widenBounds({withinReach(layer.offset), QSize(0, 0)});
    if (level == nullptr)
        makeRoomForUnshownLevel(figure, self);
    if (!picture)
        return;
    const QRect area = areaOfLevel(layer, picture->size());
    figure.draw(picture, area);
    if (layer.isInShape)
        figure.widenShape(area);
}

void paintMovedMark(Figure& figure, const TraitToPaint& self)
{
    const Picture::Pointer picture = self.trait.state() == "true"_L1
                                         ? self.imageFor(figure, self.type().text(field::movedMark.image))
                                         : nullptr;
    if (picture)
        figure.draw(picture, {withinReach(self.type().point(field::movedMark.x, field::movedMark.y)),
                              picture->size()});
}

QTransform shrunk(double scale, QPointF centre)
{
    return QTransform::fromTranslate(java::truncate(centre.x()), java::truncate(centre.y()))
        .scale(scale, scale);
}

/// The masked piece as its owner sees it.
Figure ownersView(Figure inner, Figure back, const Mask& mask, const TraitToPaint& self)
{
    const QSize innerSize = inner.shapeBounds().size();
    const QSize backSize = back.bounds.size();
    switch (mask.style) {
    case Mask::Style::Inset:
        inner.overlay(back, shrunk(0.5, QPointF(backSize.width(), backSize.height()) / 4
                                            - QPointF(innerSize.width(), innerSize.height()) / 2));
        return inner;
    case Mask::Style::Image:
        if (const Picture::Pointer mark = self.imageFor(inner, mask.ownerImage)) {
            inner.draw(mark, centredRect(mark->size()));
            inner.widenShape(centredRect(mark->size()));
        }
        return inner;
    case Mask::Style::Background: back.overlay(inner, shrunk(0.5, {})); break;
    case Mask::Style::LargeBackground:
        back.overlay(inner, shrunk(0.8, -0.4
                                            * QPointF(backSize.width() - innerSize.width(),
                                                      backSize.height() - innerSize.height())));
        break;
    case Mask::Style::Peek:
        if (self.piece->isPeeking())
            return inner;
        break;
    }
    back.beneath = std::move(inner.beneath);
    back.above = std::move(inner.above);
    back.shades = inner.shades;
    return back;
}

void paintMask(Figure& figure, const TraitToPaint& self)
{
    const Mask& mask = *self.trait.type().as<Mask>();
    const QString state = self.trait.state();
    if (!mask.ownerIn(state))
        return;
    Figure back = Figure::of(self.images->image(mask.image));
    figure = mask.hidesFrom(self.piece->viewer(), state)
                 ? std::move(back)
                 : ownersView(std::move(figure), std::move(back), mask, self);
}

/// Only those who may see the piece get this far.
void paintInvisibility(Figure& figure, const TraitToPaint& self)
{
    const Invisibility& invisibility = *self.trait.type().as<Invisibility>();
    if (!invisibility.ownerIn(self.trait.state()))
        return;
    Mark faded{GroupMark{std::move(figure.marks), figure.bounds}, {}, invisibility.opacity};
    figure.marks.clear();
    if (invisibility.background)
        figure.marks.push_back(
            {PathMark{.path = figure.outline(), .brush = toColour(invisibility.background)}});
    figure.marks.push_back(std::move(faded));
}

/// Where a label's edge lies on one axis. The letters are `t` or `l`, `c`, and `b` or `r`.
int labelStart(const QString& anchor, const QString& align, int shapeStart, int shapeLength, int labelLength)
{
    const auto isFar = [](const QString& letter) {
        return letter.startsWith(u'b') || letter.startsWith(u'r');
    };
    int start = 0;
    if (!anchor.startsWith(u'c'))
        start = shapeStart + (isFar(anchor) ? shapeLength : 0);
    if (align.startsWith(u'c'))
        return start - labelLength / 2;
    return start - (isFar(align) ? labelLength : 0);
}

void paintLabel(Figure& figure, const TraitToPaint& self)
{
    const QString text =
        self.trait.type().as<Label>()->text(self.trait, UnknownName::Nothing).value_or(QString());
    if (text.isEmpty())
        return;
    const Fields& type = self.type();
    const Picture::Pointer picture = self.images->label(
        {text, type.text(field::label.font), type.number(field::label.size), type.number(field::label.style),
         type.colour(field::label.colour), type.colour(field::label.background)});
    const QRect shape = figure.shapeBounds();
    const QSize size = picture->size();
    const QPoint corner(
        labelStart(type.text(field::label.horizontalAnchor), type.text(field::label.horizontalAlign),
                   shape.x(), shape.width(), size.width()),
        labelStart(type.text(field::label.verticalAnchor), type.text(field::label.verticalAlign), shape.y(),
                   shape.height(), size.height()));
    const QRect area(
        corner + withinReach(type.point(field::label.horizontalOffset, field::label.verticalOffset)), size);
    const QTransform turning = QTransform().rotate(type.number(field::label.degrees));
    figure.draw(picture, area, turning);
    if (type.text(field::label.key).isEmpty())
        figure.widenShape(area, turning);
}

} // namespace

PainterRows imagePainters()
{
    return {{u"piece"_s, paintBasicPiece},    {u"emb2"_s, paintLayer}, {u"emb"_s, paintLayer},
            {u"markmoved"_s, paintMovedMark}, {u"obs"_s, paintMask},   {u"hide"_s, paintInvisibility},
            {u"label"_s, paintLabel}};
}

} // namespace hexlens
