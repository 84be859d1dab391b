#pragma once

#include "core/play/draft.h"

/// One function for each order. Each adds its commands to the draft and returns the edit's title.
namespace hexlens {

Result<QString> plan(Draft& draft, const order::Move& order);
Result<QString> plan(Draft& draft, const order::Restack& order);
Result<QString> plan(Draft& draft, const order::SetField& order);
Result<QString> plan(Draft& draft, const order::SetStored& order);
Result<QString> plan(Draft& draft, const order::Add& order);
Result<QString> plan(Draft& draft, const order::Clone& order);
Result<QString> plan(Draft& draft, const order::Delete& order);
Result<QString> plan(Draft& draft, const order::SetGlobal& order);
Result<QString> plan(Draft& draft, const order::SetTurn& order);
Result<QString> plan(Draft& draft, const order::SetNote& order);
Result<QString> plan(Draft& draft, const order::Say& order);
Result<QString> plan(Draft& draft, const order::Report& order);
Result<QString> plan(Draft& draft, const order::FreeSide& order);
Result<QString> plan(Draft& draft, const order::HandOver& order);
Result<QString> plan(Draft& draft, const order::Record& order);
Result<QString> plan(Draft& draft, const order::SetBoards& order);

/// Fails unless the place is on a map that the editor may look at.
Result<void> checkPlace(const Draft& draft, const Place& place);
/// Where a piece that is dropped at a checked place comes to lie.
Place landingPlace(const Draft& draft, Handle piece, const Place& dropped);
/// Moves a piece onto whatever it joins at that very place, or else into a stack of its own.
void putDown(Draft& draft, Handle piece, const Place& place);
/// Takes cargo off its mat, and puts it on another if one is given.
void setMat(Draft& draft, Handle cargo, std::optional<Handle> mat);
/// The cargo that a mat carries.
QList<Handle> cargoOf(const Draft& draft, Handle mat);

/// Reports each of the pieces in which an observer could see a change.
void reportChanges(Draft& draft, const QList<Handle>& pieces);

/// The outermost trait of a family.
template <typename Family>
std::optional<qsizetype> traitOf(const Piece& piece)
{
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        if (piece.trait(i).as<Family>())
            return i;
    }
    return std::nullopt;
}

} // namespace hexlens
