#include "core/play/linking.h"

#include "core/codec/sequence.h"
#include "core/piece/traits/links.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"

namespace hexlens {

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
    for (const Entity* holder : entities.linkHolders()) {
        if (!holder->isRegistered)
            continue;
        for (const qsizetype i : holder->piece.type->secretHolders()) {
            if (holder->piece.trait(i).as<PieceLinks>())
                setLinked(draft, holder->handle, i, entities[piece].id, false);
        }
    }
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
    return fromBottomUp(entities, cargo);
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

Result<std::optional<Handle>> matToLandOn(const Draft& draft, const order::Move& order)
{
    if (!order.mat)
        return std::nullopt;
    const Result<QList<Handle>> found = draft.find({*order.mat});
    TRY(found);
    const Entities& shown = draft.view().entities();
    if (const Entity& mat = shown[found->first()];
        !traitOf<Mat>(mat.piece) || shown.placeOf(mat).map != order.to.map)
        return fail(Tr::tr("%1 is not a mat on that map.").arg(draft.nameOf(*found)));
    return found->first();
}

} // namespace hexlens
