#include "core/codec/sequence.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/secrets.h"
#include "core/play/planners.h"

// Taking pieces up, from the board or from a deck.
namespace hexlens {
namespace {

Result<void> checkDeckAccess(const Draft& draft, const Entity* deck)
{
    if (!deck || !deck->isDeck() || draft.viewpoint().isReferee)
        return {};
    const Fields& type = deck->piece.basic().fields();
    if (type.flag("ownersOnly") && !type.list("owners").contains(draft.view().viewer().side))
        return fail(Tr::tr("The deck \"%1\" is for its owners only.").arg(type.text("name")));
    return {};
}

} // namespace

const Entity* deckAround(const GameState& state, const Place& place, bool isExact)
{
    for (const Entity* entity : state.entities.all()) {
        const auto* deck = entity->isDeck() ? entity->piece.basic().as<Deck>() : nullptr;
        if (!deck || !entity->liesOnMap() || entity->place.map != place.map)
            continue;
        const QPoint offset = place.position - entity->place.position;
        if (offset.isNull()
            || (!isExact && std::abs(offset.x()) <= deck->size.width() / 2
                && std::abs(offset.y()) <= deck->size.height() / 2))
            return entity;
    }
    return nullptr;
}

bool alwaysShuffles(const Entity& deck)
{
    return deck.piece.basic().fields().text("shuffle") == "Always"_L1;
}

QString maskOptions(const GameState& state)
{
    const QString rule = state.module->option("nonOwnerUnmaskable");
    QStringList allowing;
    for (const Slice& kept : state.keptCommands) {
        if (kept.view().startsWith("UNMASK\t"))
            allowing = splitSequence(kept.toString(), '\t').mid(1);
    }
    allowing.removeAll(QString());
    const QString forAll = rule.startsWith("Use"_L1) ? QString() : flagText(rule == "Always"_L1);
    return joinSequence(QStringList{forAll, QString::number(allowing.size())} + allowing, '|');
}

QString maskState(const GameState& state, const std::optional<QString>& owner)
{
    return owner ? joinSequence(QStringList{*owner, maskOptions(state)}, ';') : u"null;"_s;
}

Result<QList<Handle>> piecesToMove(Draft& draft, const QList<PieceId>& ids)
{
    if (ids.isEmpty())
        return draft.find(ids);
    QList<Handle> pieces;
    for (const PieceId& id : ids) {
        const Entity* deck = draft.view().entities().find(id);
        if (!deck || !deck->isDeck()) {
            const Result<QList<Handle>> found = draft.find({id});
            if (!found)
                return found;
            std::ranges::copy_if(*found, std::back_inserter(pieces),
                                 [&](Handle piece) { return !pieces.contains(piece); });
            continue;
        }
        QList<Handle> cards = draft.entity(deck->handle).members;
        cards.removeIf([&](Handle card) { return pieces.contains(card) || !deck->members.contains(card); });
        if (cards.isEmpty())
            return fail(Tr::tr("The deck \"%1\" has no card left.").arg(draft.nameOf({deck->handle})));
        pieces.append(alwaysShuffles(*deck) ? cards[draft.roll(toInt(cards.size()))] : cards.last());
    }
    return pieces;
}

void turnDrawnCard(Draft& draft, Handle card, const Entity& deck)
{
    if (deck.isFaceDown)
        draft.noteDrawn();
    const Piece piece = draft.entity(card).piece;
    const std::optional<qsizetype> trait = traitOf<Mask>(piece);
    if (!trait)
        return;
    std::optional<QString> owner;
    if (deck.isFaceDown && !deck.piece.basic().fields().flag("drawFaceUp")) {
        const Viewer drawer = draft.state().viewerFor(draft.viewpoint().password);
        const QString own = piece.trait(*trait).as<Mask>()->isOwnedByPlayer()
                                ? drawer.id.value_or(PlayerId()).text()
                                : drawer.side;
        owner = own.isEmpty() ? Secrecy::nobody : own;
    }
    draft.change(card, *trait, maskState(draft.state(), owner).toUtf8());
}

Result<void> checkMovable(const Draft& draft, const QList<Handle>& pieces, const Entity* toDeck)
{
    for (const Handle piece : pieces) {
        const Entity* container = draft.before().entities.containerOf(draft.entity(piece));
        if (const Result<void> allowed = checkDeckAccess(draft, container); !allowed)
            return allowed;
        // A deck shows its top card, and unmasks the cards that are drawn from it.
        if (toDeck && draft.view().entities()[piece].piece.isSettled && !(container && container->isDeck()))
            return fail(Tr::tr("%1 is masked from you, so you cannot put it into a deck.")
                            .arg(draft.nameOf({piece})));
    }
    return checkDeckAccess(draft, toDeck);
}

Result<std::optional<Handle>> matToLandOn(const Draft& draft, const order::Move& order)
{
    if (!order.mat)
        return std::nullopt;
    const Result<QList<Handle>> found = draft.find({*order.mat});
    if (!found)
        return fail(found.error());
    const Entities& shown = draft.view().entities();
    if (const Entity& mat = shown[found->first()];
        !traitOf<Mat>(mat.piece) || shown.placeOf(mat).map != order.to.map)
        return fail(Tr::tr("%1 is not a mat on that map.").arg(draft.nameOf(*found)));
    return found->first();
}

} // namespace hexlens
