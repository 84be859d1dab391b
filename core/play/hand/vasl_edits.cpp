// VASL's tools for markers, artillery and links.
#include "core/play/hand/vasl_edits.h"

#include "core/base/typed_text.h"
#include "core/module/vasl_tools.h"
#include "core/play/linking.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

using Deed = order::Artillery::Deed;

constexpr int mostChits = 99;

Result<void> setUpPile(ArtilleryPile& pile, const order::Artillery& order)
{
    const ArtilleryPile::Chits old = pile.chits.value_or(ArtilleryPile::Chits{0, 0});
    const ArtilleryPile::Chits wanted{order.red.value_or(old.red), order.black.value_or(old.black)};
    if (std::min(wanted.red, wanted.black) < 0 || std::max(wanted.red, wanted.black) > mostChits)
        return fail(Tr::tr("A pile holds from 0 to %1 chits of each colour.").arg(mostChits));
    if (wanted != old) // a pile that is counted anew has its drawn chits back in it
        pile.drawn.clear();
    pile.chits = wanted;
    pile.label = order.label.value_or(pile.label).simplified();
    pile.observer = {order.observerHex.value_or(pile.observer.value(0)).trimmed().toUpper(),
                     QString::number(order.observerLevel.value_or(pile.observer.value(1).toInt()))};
    return {};
}

Result<void> drawChit(Draft& draft, ArtilleryPile& pile)
{
    ArtilleryPile::Chits left = pile.chits.value_or(ArtilleryPile::Chits{0, 0});
    if (std::min(left.red, left.black) < 0 || std::max(left.red, left.black) > mostChits
        || left.red + left.black == 0)
        return fail(Tr::tr("The pile has no chit to draw."));
    const bool isBlack = draft.roll(left.red + left.black) < left.black;
    --(isBlack ? left.black : left.red);
    pile.chits = left;
    pile.drawn += isBlack ? u'b' : u'r';
    return {};
}

Result<void> putChitBack(ArtilleryPile& pile, std::optional<int> chit)
{
    const qsizetype number = chit.value_or(pile.drawn.size());
    if (number < 1 || number > pile.drawn.size())
        return fail(Tr::tr("That chit has not been drawn."));
    ArtilleryPile::Chits left = pile.chits.value_or(ArtilleryPile::Chits{0, 0});
    int& count = pile.drawn[number - 1] == u'b' ? left.black : left.red;
    count = std::min(count, mostChits) + 1;
    pile.chits = left;
    pile.drawn.remove(number - 1, 1);
    return {};
}

Result<QString> addPile(Draft& draft, const order::Artillery& order)
{
    const std::optional<PlayerId>& password = draft.viewpoint().password;
    if (!password)
        return fail(Tr::tr("An artillery pile belongs to a player, and you gave no password."));
    ArtilleryPile pile{*password, {}, ArtilleryPile::Chits{.red = 3, .black = 8}, {}};
    TRY(setUpPile(pile, order));
    draft.runOfVasl(VaslNews::Artillery{VaslNews::Artillery::Change::Add,
                                        toInt(draft.state().vasl.artillery.size()), pile}
                        .write());
    return Tr::tr("Add an artillery pile");
}

} // namespace

Result<void> checkVaslHas(const Element& root, const char* component)
{
    if (root.descendants(component).isEmpty())
        return fail(Tr::tr("This needs VASL's tool %1, which the module does not have.")
                        .arg(QLatin1StringView(component)));
    return {};
}

void setLink(Draft& draft, const PieceLink& link, bool isMade)
{
    draft.runOfVasl(VaslNews::Link{{link.to, link.from}, isMade}.write());
    draft.runOfVasl(VaslNews::Link{link, isMade}.write());
}

Result<QString> plan(Draft& draft, const order::RemoveMarkers& order)
{
    const MapDefinition* map = draft.module().vaslMap();
    const QList<MarkerGroup> groups = map != nullptr ? MarkerGroup::allOf(*map) : QList<MarkerGroup>();
    const auto group = std::ranges::find(groups, folded(order.group),
                                         [](const MarkerGroup& each) { return folded(each.name); });
    if (map == nullptr || group == groups.end()) {
        QStringList names;
        std::ranges::transform(groups, std::back_inserter(names), &MarkerGroup::name);
        return fail(
            Tr::tr("The module has no group of markers \"%1\".").arg(order.group)
            + (names.isEmpty() ? QString() : u' ' + Tr::tr("Name one of: %1.").arg(names.join(", "_L1))));
    }
    const Entities& entities = draft.before().entities;
    for (const Entity* piece : entities.all()) {
        if (piece->isPiece() && piece->isRegistered && entities.placeOf(*piece).map == map->index
            && group->markers.contains(piece->piece.basicName())) {
            cutLinksTo(draft, piece->handle);
            draft.remove(piece->handle);
        }
    }
    // Hidden markers go too. So the report is the same however many there were, and even if there was none.
    draft.report(u"%1 removes all %2 markers"_s.arg(draft.editorName(), group->name));
    return Tr::tr("Remove all %1 markers").arg(group->name);
}

Result<QString> plan(Draft& draft, const order::Artillery& order)
{
    using Change = VaslNews::Artillery::Change;
    TRY(checkVaslHas(draft.module().root(), "OBA"));
    if (order.deed == Deed::Add)
        return addPile(draft, order);
    const QList<ArtilleryPile> piles = draft.state().vasl.artillery;
    if (order.pile < 1 || order.pile > piles.size())
        return fail(Tr::tr("There is no artillery pile %1. The game has %2, counted from 1.")
                        .arg(order.pile)
                        .arg(piles.size()));
    const int position = order.pile - 1;
    ArtilleryPile pile = piles[position];
    if (!draft.viewpoint().isReferee && draft.viewpoint().password != pile.owner)
        return fail(Tr::tr("That artillery pile is another player's."));
    if (order.deed == Deed::Remove) {
        draft.runOfVasl(VaslNews::Artillery{Change::Remove, position}.write());
        return Tr::tr("Remove an artillery pile");
    }
    if (order.deed == Deed::Draw)
        TRY(drawChit(draft, pile));
    else
        TRY(order.deed == Deed::PutBack ? putChitBack(pile, order.chit) : setUpPile(pile, order));
    if (pile != piles[position])
        draft.runOfVasl(VaslNews::Artillery{Change::Draw, position, pile}.write());
    if (order.deed != Deed::Draw)
        return Tr::tr("Change an artillery pile");
    draft.run(command::Chat{
        u" *** Battery Access Draw = %1 ***"_s.arg(pile.drawn.endsWith(u'b') ? "Black"_L1 : "Red"_L1)});
    return Tr::tr("Draw for battery access");
}

Result<QString> plan(Draft& draft, const order::Link& order)
{
    TRY(checkVaslHas(draft.module().root(), "PieceLinker"));
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    TRY(pieces);
    if (pieces->size() != 2)
        return fail(Tr::tr("A link joins exactly two pieces, such as a gun and its acquisition."));
    const PieceLink link{draft.entity(pieces->first()).id, draft.entity(pieces->last()).id};
    const QList<PieceLink>& links = draft.state().vasl.links;
    if (order.isMade != (links.contains(link) || links.contains(PieceLink{link.to, link.from})))
        setLink(draft, link, order.isMade);
    return (order.isMade ? Tr::tr("Link %1 and %2") : Tr::tr("Unlink %1 and %2"))
        .arg(draft.nameOf({pieces->first()}), draft.nameOf({pieces->last()}));
}

} // namespace hexlens
