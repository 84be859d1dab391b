#include "core/base/near_matches.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/links.h"
#include "core/play/edit_reports.h"
#include "core/play/planners.h"

// Adding, cloning and deleting pieces, and the links between them.
namespace hexlens {
namespace {

constexpr QByteArrayView withoutMat = "noMat";
constexpr qsizetype storedCountField = 4;

QList<const Element*> slotsBelow(const Element& parent)
{
    QList<const Element*> found = parent.descendants();
    found.removeIf([](const Element* element) { return !isPieceSlot(*element); });
    return found;
}

} // namespace

void setLinked(Draft& draft, Handle holder, qsizetype trait, const PieceId& id, bool isLinked)
{
    QStringList ids =
        splitSequence(QString::fromUtf8(draft.entity(holder).piece.states.at(trait)), ';').mid(1);
    if (ids.contains(id.text()) == isLinked)
        return;
    if (isLinked)
        ids.append(id.text());
    else
        ids.removeAll(id.text());
    draft.change(holder, trait, joinSequence(QStringList{QString::number(ids.size())} + ids, ';').toUtf8());
}

void cutLinksTo(Draft& draft, Handle piece)
{
    for (const Handle cargo : cargoOf(draft, piece))
        setMat(draft, cargo, std::nullopt);
    const Entities entities = draft.state().entities;
    for (const Entity* holder : entities.all()) {
        if (!holder->isPiece() || !holder->isRegistered)
            continue;
        for (const qsizetype i : holder->piece.type->secretHolders()) {
            if (holder->piece.trait(i).as<PieceLinks>())
                setLinked(draft, holder->handle, i, entities[piece].id, false);
        }
    }
}

QByteArray withStoredProperty(const QByteArray& basicState, const QString& name,
                              const std::optional<QString>& value)
{
    QStringList fields = splitSequence(QString::fromUtf8(basicState), ';');
    qsizetype at = storedCountField + 1;
    while (at + 1 < fields.size() && fields[at] != name)
        at += 2;
    const bool isStored = at + 1 < fields.size();
    if (!isStored && !value)
        return basicState;
    fields.resize(std::max(fields.size(), at + 2));
    fields[at] = name;
    if (value)
        fields[at + 1] = *value;
    else
        fields.remove(at, 2);
    fields[storedCountField] = QString::number((fields.size() - storedCountField - 1) / 2);
    return joinSequence(fields, ';').toUtf8();
}

Piece copyOf(Piece piece)
{
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        if (piece.trait(i).as<PieceLinks>())
            piece.states[i] = "0"_ba;
        else if (piece.trait(i).as<Cargo>())
            piece.states[i] = withoutMat.toByteArray();
    }
    piece.states.last() = withStoredProperty(piece.states.last(), u"UniqueID"_s, std::nullopt);
    return piece;
}

Result<const Element*> findSlot(const Module& module, const QString& wanted)
{
    if (const Element* slot = wanted.isEmpty() ? nullptr : module.slotOf(wanted))
        return slot;
    QList<const Element*> inPalettes;
    for (const Element* palette : module.root().descendants("PieceWindow"))
        inPalettes += slotsBelow(*palette);
    QStringList names;
    for (const QList<const Element*>& candidates : {inPalettes, slotsBelow(module.root())}) {
        QStringList gpids;
        const Element* match = nullptr;
        for (const Element* slot : candidates) {
            names.append(slot->componentName());
            if (names.last().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0) {
                gpids.append(slot->value("gpid"));
                match = slot;
            }
        }
        if (gpids.size() > 1)
            return fail(Tr::tr("Several slots are called \"%1\". Give one's gpid: %2")
                            .arg(wanted, gpids.join(", "_L1)));
        if (match)
            return match;
    }
    return fail(Tr::tr("The module has no piece \"%1\".").arg(wanted) + didYouMean(wanted, names));
}

QList<Handle> cargoOf(const Draft& draft, Handle mat)
{
    const Entities& entities = draft.state().entities;
    const std::optional<qsizetype> trait = traitOf<Mat>(entities[mat].piece);
    if (!trait)
        return {};
    QList<Handle> cargo;
    for (const PieceId& id : PieceLinks::linked(QString::fromUtf8(entities[mat].piece.states[*trait]))) {
        const Entity* carried = entities.find(id);
        if (carried != nullptr && carried->isPiece() && carried->handle != mat
            && entities.placeOf(*carried).map == entities.placeOf(entities[mat]).map)
            cargo.append(carried->handle);
    }
    // From the bottom up, so that stacks keep their order when they are put down again.
    std::ranges::sort(cargo, {}, [&](Handle piece) {
        const Entity& lying = entities[entities[piece].container.value_or(piece)];
        return std::pair(lying.height, lying.members.indexOf(piece));
    });
    return cargo;
}

void setMat(Draft& draft, Handle cargo, std::optional<Handle> mat)
{
    const Entity carried = draft.entity(cargo);
    const std::optional<qsizetype> trait = traitOf<Cargo>(carried.piece);
    if (!trait || mat == cargo)
        return;
    const auto link = [&](Handle holder, bool isLinked) {
        if (const std::optional<qsizetype> list = traitOf<Mat>(draft.entity(holder).piece))
            setLinked(draft, holder, *list, carried.id, isLinked);
    };
    const Entity* old = draft.state().entities.find(PieceId(QString::fromUtf8(carried.piece.states[*trait])));
    if (old && old->isPiece() && old->handle != mat)
        link(old->handle, false);
    if (mat)
        link(*mat, true);
    draft.change(cargo, *trait, mat ? draft.entity(*mat).id.text().toUtf8() : withoutMat.toByteArray());
}

Result<QString> plan(Draft& draft, const order::Add& order)
{
    const Result<const Element*> slot = findSlot(draft.module(), order.slot);
    if (!slot)
        return fail(slot.error());
    if (const Result<void> open = checkPlace(draft, order.to); !open)
        return fail(open.error());
    TraitPool pool(draft.module().traits());
    Diagnostics diagnostics;
    const Result<ExpandedPiece> expanded = draft.module().prototypes().expand(**slot, pool, diagnostics);
    if (!expanded)
        return fail(expanded.error());
    if (expanded->piece.basic().prefix() != "piece"_L1)
        return fail(Tr::tr("The slot \"%1\" holds no piece.").arg(order.slot));
    const Handle piece = draft.add({.piece = expanded->piece});
    putDown(draft, piece, order.isExact ? order.to : landingPlace(draft, piece, order.to));
    reportPieces(draft, GameState(draft.state()), {piece}, u"%1 is placed in %2"_s);
    return Tr::tr("Add %1").arg((*slot)->componentName());
}

Result<QString> plan(Draft& draft, const order::Clone& order)
{
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    if (!pieces)
        return fail(pieces.error());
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
    if (!pieces)
        return fail(pieces.error());
    for (const Handle piece : *pieces) {
        cutLinksTo(draft, piece);
        draft.run("-/" + draft.entity(piece).id.text().toUtf8());
    }
    reportPieces(draft, draft.before(), *pieces, u"%1 is deleted from %2"_s);
    return Tr::tr("Delete %1").arg(draft.nameOf(*pieces));
}

Result<QString> plan(Draft& draft, const order::SetStored& order)
{
    const Result<QList<Handle>> pieces = draft.findUnmasked(order.pieces);
    if (!pieces)
        return fail(pieces.error());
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
