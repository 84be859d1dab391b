#include "core/play/automation/making.h"

#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/links.h"
#include "core/play/keys/vasl_keys.h"
#include "core/play/linking.h"
#include "core/play/placing.h"

namespace hexlens {
namespace {

bool isAutomaticAttachment(const TraitType& trait)
{
    return trait.as<Attachment>() != nullptr && trait.fields().flag(field::attachment.automatic);
}

} // namespace

std::optional<Piece> pieceFrom(Automation& play, const QString& definitionOrPath, const QString& gpid)
{
    const std::optional<PieceSlot> slot = definitionOrPath.startsWith("+/"_L1)
                                              ? PieceSlot{{}, gpid, definitionOrPath}
                                              : play.module().pieceSlotAt(definitionOrPath);
    if (!slot)
        return std::nullopt;
    Diagnostics diagnostics;
    const Result<ExpandedPiece> expanded = play.module().prototypes().expand(*slot, play.pool(), diagnostics);
    return expanded && expanded->piece.hasBasicPiece() ? std::optional(expanded->piece) : std::nullopt;
}

Handle createPiece(Automation& play, const Piece& piece)
{
    const Handle made = play.draft().add({.piece = ownedByPlayer(play, piece)});
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        // A first value that is a formula is worked out once.
        if (piece.trait(i).as<DynamicProperty>())
            play.setState(made, i, play.text({made}, QString::fromUtf8(piece.states[i])));
    }
    attachAutomatically(play, made);
    return made;
}

void removePiece(Automation& play, Handle piece)
{
    if (!play.entity(piece).isRegistered)
        return;
    setMat(play.draft(), piece, std::nullopt);
    cutLinksTo(play.draft(), piece);
    play.draft().remove(piece);
}

Handle withPrototypesExpanded(Automation& play, Handle piece)
{
    const Entity saved = play.entity(piece);
    const std::optional<Piece> whole = play.module().prototypes().expandLeftIn(saved.piece, play.pool());
    if (!whole)
        return piece;
    const Place place = play.placeOf(piece);
    QList<Handle> pile = pileOf(play, piece);
    const qsizetype index = pile.indexOf(piece);
    pile.removeAt(index);
    play.draft().remove(piece);
    play.draft().run(addOf(play.state(), {.id = saved.id, .piece = *whole}, play.draft().style().form));
    const Handle renewed = play.state().entities.find(saved.id)->handle;
    if (pile.isEmpty())
        putDown(play.draft(), renewed, place);
    else
        stackWith(play, renewed, pile.first(), index);
    return renewed;
}

QList<Handle> pileOf(Automation& play, Handle piece)
{
    const Entity* container = play.state().entities.containerOf(play.entity(piece));
    return container != nullptr && container->members.contains(piece) ? container->members : QList{piece};
}

void stackWith(Automation& play, Handle piece, Handle other, qsizetype index)
{
    QList<Handle> pile = pileOf(play, other);
    pile.removeAll(piece);
    if (pile.isEmpty())
        return;
    const Place place = play.placeOf(other);
    play.draft().move(piece, place, pile[std::clamp<qsizetype>(index - 1, 0, pile.size() - 1)]);
    // A move to the very bottom could fall into another stack there, so the bottom piece steps over instead.
    if (index <= 0)
        play.draft().move(pile.first(), place, piece);
}

void attachAutomatically(Automation& play, Handle piece)
{
    const Entities entities = play.state().entities;
    const Entity& own = entities[piece];
    for (const qsizetype i : own.piece.type->secretHolders()) {
        if (!isAutomaticAttachment(own.piece.trait(i)))
            continue;
        const Fields& type = own.piece.trait(i).fields();
        for (const Entity* other : entities.linkHolders()) {
            if (!other->isRegistered || (other->handle == piece && !type.flag(field::attachment.allowSelf)))
                continue;
            for (const qsizetype j : other->piece.type->secretHolders()) {
                const TraitType& theirs = other->piece.trait(j);
                if (!isAutomaticAttachment(theirs)
                    || theirs.fields().text(field::attachment.name) != type.text(field::attachment.name))
                    continue;
                setLinked(play.draft(), piece, i, other->id, true);
                setLinked(play.draft(), other->handle, j, own.id, true);
            }
        }
    }
}

void setParameters(Automation& play, Handle piece, const Asker& sender, const QStringList& parameters)
{
    const std::shared_ptr<const PieceType> type = play.entity(piece).piece.type;
    for (const QString& parameter : parameters) {
        const QStringList pair = splitSequence(parameter, ':');
        const QString value = play.text({piece}, play.substituted(sender, pair.value(1)));
        for (qsizetype i = 0; i < std::ssize(type->traits()); ++i) {
            const TraitType& trait = *type->traits()[i];
            if (trait.as<DynamicProperty>() != nullptr && trait.propertyNames().contains(pair[0]))
                play.setState(piece, i, play.text({piece}, value));
        }
    }
}

} // namespace hexlens
