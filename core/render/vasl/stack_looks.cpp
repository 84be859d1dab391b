#include "core/render/vasl/stack_looks.h"

#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"
#include "core/render/image_store.h"

namespace hexlens {

Picture::Pointer gifOrSvg(ImageStore& images, const QString& gif)
{
    Picture::Pointer picture = images.image(gif);
    if (picture == nullptr || picture->problem().isEmpty())
        return picture;
    const Picture::Pointer drawing = images.image(gif.section(u'.', 0, -2) + ".svg"_L1);
    return drawing->problem().isEmpty() ? drawing : picture;
}

std::optional<Figure> seeThroughCounter(const GameView& view, const Entity& top, const Figure& usual,
                                        ImageStore& images)
{
    const std::vector<TraitType::Pointer>& traits = top.piece.type->traits();
    const auto counter = std::ranges::find_if(
        traits, [](const TraitType::Pointer& trait) { return trait->as<Concealment>() != nullptr; });
    const QString preference = u"hideconcealmentcounter"_s;
    if (counter == traits.end() || !view.viewer().id
        || (*counter)->as<Concealment>()->owner != view.viewer().id
        || view.viewer().preferences.value(preference, view.state().moduleProperty(preference)) != "true"_L1)
        return std::nullopt;
    constexpr int halfInch = 48;
    const Picture::Pointer blank = gifOrSvg(
        images, u"%1/%1blank%2.gif"_s.arg((*counter)->fields().text(field::concealment.nation),
                                          usual.uprightBounds.width() > halfInch ? "58"_L1 : "12"_L1));
    if (!blank->problem().isEmpty())
        return std::nullopt;
    Figure pale = usual;
    pale.marks = Figure::of(blank).marks;
    for (Mark& mark : pale.marks)
        mark.opacity = 0.6;
    return pale;
}

QPoint shiftOfHiddenStack(const GameView& view, const Entity& stack)
{
    const Entities& entities = view.entities();
    const auto isHidden = [&](Handle member) {
        return hidingTrait<Invisibility>(entities[member].piece, Viewer{}).has_value();
    };
    const auto isOtherStack = [&](Handle other) {
        return other != stack.handle && !entities[other].members.isEmpty();
    };
    return std::ranges::all_of(stack.members, isHidden)
                   && std::ranges::any_of(entities.lyingAt(stack.place), isOtherStack)
               ? QPoint(-15, -15)
               : QPoint();
}

} // namespace hexlens
