#include "core/piece/traits/vasl.h"

#include "core/piece/traits/secrets.h"
#include "core/render/painters/painters.h"
#include "core/render/vasl/stack_looks.h"

// The traits that VASL adds.
namespace hexlens {
namespace {

void paintConcealable(Figure& figure, const TraitToPaint& self)
{
    const Mask& mask = *self.trait.type().as<Mask>();
    const QString state = self.trait.state();
    if (!mask.ownerIn(state))
        return;
    const Picture::Pointer back = self.images->image(mask.image);
    if (mask.hidesFrom(self.piece->viewer(), state)) {
        figure = Figure::of(back);
    } else if (const Picture::Pointer mark = gifOrSvg(*self.images, mask.ownerImage)) {
        const int side = (back ? back : mark)->size().width();
        figure.draw(mark, centredRect({side, side}));
    }
}

void paintVaslMovedMark(Figure& figure, const TraitToPaint& self)
{
    const Picture::Pointer picture = self.trait.state() == "true"_L1
                                         ? self.images->image(self.type().text(field::vaslMovedMark.image))
                                         : nullptr;
    const QRect shape = figure.shapeBounds();
    if (picture)
        figure.draw(picture, {QPoint(shape.x() + shape.width(), shape.y()), picture->size()});
}

void paintTurret(Figure& figure, const TraitToPaint& self)
{
    const int facing = Turret::facing(self.trait);
    const bool isExposed = Turret::isCrewExposed(self.trait);
    if (!isExposed && facing == self.trait.type().as<Turret>()->hullFacing(self.trait))
        return;
    constexpr std::array<QPoint, 6> offsets{{{20, -10}, {20, 5}, {20, 20}, {-10, 20}, {-10, 5}, {-10, -10}}};
    const Picture::Pointer picture = self.images->image(
        self.type().text(isExposed ? field::turret.crewExposedImages : field::turret.buttonedUpImages)
        + QString::number(facing));
    const Figure hull = figure;
    figure.draw(picture, centredRect(picture->size()).translated(offsets[facing - 1]));
    if (self.piece->isPeeking())
        figure.overlay(hull);
}

void paintColouredBox(Figure& figure, const TraitToPaint& self)
{
    static const QHash<QString, QColor> colours{{u"ge"_s, {145, 205, 245}}, {u"ru"_s, {214, 141, 26}},
                                                {u"am"_s, {205, 240, 0}},   {u"br"_s, {229, 206, 160}},
                                                {u"ja"_s, {255, 219, 0}},   {u"fr"_s, {65, 165, 255}},
                                                {u"it"_s, {166, 173, 178}}, {u"fi"_s, {206, 211, 211}},
                                                {u"ax"_s, {29, 226, 86}},   {u"al"_s, {130, 237, 189}}};
    const auto length = [&](const NumberField& field) {
        return std::clamp(self.type().number(field), 0, limits::coordinate);
    };
    const QRect box = centredRect({length(field::colouredBox.width), length(field::colouredBox.height)});
    QPainterPath path;
    path.addRect(box);
    figure.marks.push_back({PathMark{
        .path = path, .brush = colours.value(self.type().text(field::colouredBox.nation), Qt::white)}});
    figure.shape.clear();
    figure.uprightBounds = {0, 0, 0, 0};
    figure.widenShape(box);
    figure.widenBounds(box);
}

} // namespace

PainterRows vaslPainters()
{
    return {{u"conceal"_s, paintConcealable},
            {u"moved"_s, paintVaslMovedMark},
            {u"turr"_s, paintTurret},
            {u"color"_s, paintColouredBox}};
}

} // namespace hexlens
