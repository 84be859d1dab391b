#include "core/play/hand/piece_edits.h"

#include "core/base/near_matches.h"
#include "core/game/state_writer.h"
#include "core/play/hand/edit_reports.h"
#include "core/play/landing.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"
#include "core/play/planners.h"

// Adding, cloning and deleting pieces, and their stored properties.
namespace hexlens {

Result<PieceSlot> slotNamed(const Module& module, const QString& wanted)
{
    if (const std::optional<PieceSlot> slot = wanted.isEmpty() ? std::nullopt : module.pieceSlot(wanted))
        return *slot;
    QStringList names;
    for (const QList<PieceSlot>& candidates : {module.paletteSlots(), module.allSlots()}) {
        QStringList gpids;
        const PieceSlot* match = nullptr;
        for (const PieceSlot& slot : candidates) {
            names.append(slot.name);
            if (slot.name.compare(wanted.trimmed(), Qt::CaseInsensitive) == 0) {
                gpids.append(slot.gpid);
                match = &slot;
            }
        }
        if (gpids.size() > 1)
            return fail(Tr::tr("Several slots are called \"%1\". Give one's gpid: %2")
                            .arg(wanted, gpids.join(", "_L1)));
        if (match)
            return *match;
    }
    return fail(Tr::tr("The module has no piece \"%1\".").arg(wanted) + didYouMean(wanted, names));
}

Result<QString> plan(Draft& draft, const order::Add& order)
{
    const Result<PieceSlot> slot = slotNamed(draft.module(), order.slot);
    TRY(slot);
    TRY(checkPlace(draft, order.to));
    TraitPool pool(draft.module().traits());
    Diagnostics diagnostics;
    const Result<ExpandedPiece> expanded = draft.module().prototypes().expand(*slot, pool, diagnostics);
    TRY(expanded);
    if (!expanded->piece.hasBasicPiece())
        return fail(Tr::tr("The slot \"%1\" holds no piece.").arg(order.slot));
    const Handle piece = draft.add({.piece = expanded->piece});
    putDown(draft, piece,
            order.isExact
                ? order.to
                : landingPlace(draft, {piece, {piece}, order.to, !draft.isTrue(piece, u"IgnoreGrid"_s)}));
    reportPieces(draft, GameState(draft.state()), {piece}, u"%1 is placed in %2"_s);
    return Tr::tr("Add %1").arg(slot->name);
}

Result<QString> plan(Draft& draft, const order::Clone& order)
{
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    TRY(pieces);
    for (const Handle piece : *pieces) {
        const Entity original = draft.entity(piece);
        const Place place = draft.state().entities.placeOf(original);
        if (!place.map)
            return fail(Tr::tr("%1 is on no map. Move it onto one first.").arg(draft.nameOf({piece})));
        putDown(draft, draft.add({.piece = copyOf(original.piece)}), place);
    }
    reportPieces(draft, draft.before(), *pieces, u"%1 is cloned in %2"_s);
    return Tr::tr("Clone %1").arg(draft.nameOf(*pieces));
}

Result<QString> plan(Draft& draft, const order::Delete& order)
{
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    TRY(pieces);
    for (const Handle piece : *pieces) {
        cutLinksTo(draft, piece);
        draft.remove(piece);
    }
    reportPieces(draft, draft.before(), *pieces, u"%1 is deleted from %2"_s);
    return Tr::tr("Delete %1").arg(draft.nameOf(*pieces));
}

Result<QString> plan(Draft& draft, const order::SetStored& order)
{
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    TRY(pieces);
    if (order.name.isEmpty())
        return fail(Tr::tr("The property needs a name."));
    for (const Handle piece : *pieces) {
        const QList<QByteArray> states = presentStates(draft.state(), draft.entity(piece));
        draft.change(piece, states.size() - 1, withStoredProperty(states.last(), order.name, order.value));
    }
    reportChanges(draft, *pieces);
    return (order.value ? Tr::tr("Set %1 of %2") : Tr::tr("Remove %1 from %2"))
        .arg(order.name, draft.nameOf(*pieces));
}

} // namespace hexlens
