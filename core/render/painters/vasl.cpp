#include "core/piece/traits/vasl.h"

#include "core/piece/traits/secrets.h"
#include "core/render/painters/painters.h"

// The traits that VASL adds.
namespace hexlens {
namespace {

void paintConcealable(Figure& figure, const Easel& easel)
{
    const Mask& mask = *easel.trait.type().as<Mask>();
    const QString state = easel.trait.state();
    if (!mask.ownerIn(state))
        return;
    const Picture::Pointer back = easel.images->image(mask.image);
    if (mask.hidesFrom(easel.piece->viewer(), state)) {
        figure = Figure::of(back);
    } else if (const Picture::Pointer mark = easel.images->image(mask.ownerImage)) {
        const int side = (back ? back : mark)->size().width();
        figure.draw(mark, centredRect({side, side}));
    }
}

void paintVaslMovedMark(Figure& figure, const Easel& easel)
{
    const Picture::Pointer picture =
        easel.trait.state() == "true"_L1 ? easel.images->image(easel.type().text("image")) : nullptr;
    const QRect shape = figure.shapeBounds();
    if (picture)
        figure.draw(picture, {QPoint(shape.x() + shape.width(), shape.y()), picture->size()});
}

void paintTurret(Figure& figure, const Easel& easel)
{
    const int facing = Turret::facing(easel.trait);
    const bool isExposed = Turret::isCrewExposed(easel.trait);
    if (!isExposed && facing == easel.trait.type().as<Turret>()->hullFacing(easel.trait))
        return;
    constexpr std::array<QPoint, 6> offsets{{{20, -10}, {20, 5}, {20, 20}, {-10, 20}, {-10, 5}, {-10, -10}}};
    const Picture::Pointer picture = easel.images->image(
        easel.type().text(isExposed ? "crewExposedImages" : "buttonedUpImages") + QString::number(facing));
    const Figure hull = figure;
    figure.draw(picture, centredRect(picture->size()).translated(offsets[facing - 1]));
    if (easel.piece->isPeeking())
        figure.overlay(hull);
}

void paintColouredBox(Figure& figure, const Easel& easel)
{
    static const QHash<QString, QColor> colours{{u"ge"_s, {145, 205, 245}}, {u"ru"_s, {214, 141, 26}},
                                                {u"am"_s, {205, 240, 0}},   {u"br"_s, {229, 206, 160}},
                                                {u"ja"_s, {255, 219, 0}},   {u"fr"_s, {65, 165, 255}},
                                                {u"it"_s, {166, 173, 178}}, {u"fi"_s, {206, 211, 211}},
                                                {u"ax"_s, {29, 226, 86}},   {u"al"_s, {130, 237, 189}}};
    const auto length = [&](const char* field) {
        return std::clamp(easel.type().number(field), 0, limits::coordinate);
    };
    const QRect box = centredRect({length("width"), length("height")});
    QPainterPath path;
    path.addRect(box);
    figure.marks.push_back(
        {PathMark{.path = path, .brush = colours.value(easel.type().text("nation"), Qt::white)}});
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
