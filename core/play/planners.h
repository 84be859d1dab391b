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
Result<QString> plan(Draft& draft, const order::Play& order);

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

/// The pieces that ids name. Naming a deck twice draws two cards.
Result<QList<Handle>> piecesToMove(Draft& draft, const QList<PieceId>& ids);
/// Fails if a deck that the pieces leave or enter is closed to the editor.
Result<void> checkMovable(const Draft& draft, const QList<Handle>& pieces, const Entity* toDeck);
Result<std::optional<Handle>> matToLandOn(const Draft& draft, const order::Move& order);
/// The deck into which something dropped there would fall, or null.
const Entity* deckAround(const GameState& state, const Place& place, bool isExact);
bool alwaysShuffles(const Entity& deck);
/// A card from a face-down deck comes masked by whoever draws it; any other comes face up.
void turnDrawnCard(Draft& draft, Handle card, const Entity& deck);
/// Who may unmask others' pieces, as a mask stores it.
QString maskOptions(const GameState& state);
QString maskState(const GameState& state, const std::optional<QString>& owner);

Result<const Element*> findSlot(const Module& module, const QString& wanted);
/// A copy has neither the links nor the identity of its original.
Piece copyOf(Piece piece);
void setLinked(Draft& draft, Handle holder, qsizetype trait, const PieceId& id, bool isLinked);
/// VASSAL complains of a mat or an attachment that names a piece which is gone.
void cutLinksTo(Draft& draft, Handle piece);
QByteArray withStoredProperty(const QByteArray& basicState, const QString& name,
                              const std::optional<QString>& value);
/// Unless it has that value already.
void setGlobal(Draft& draft, PropertyIndex index, const QString& value);

/// The outermost trait of a family.
template <typename Family>
std::optional<qsizetype> traitOf(const Piece& piece, qsizetype from = 0)
{
    for (qsizetype i = from; i < piece.traitCount(); ++i) {
        if (piece.trait(i).as<Family>())
            return i;
    }
    return std::nullopt;
}

} // namespace hexlens
