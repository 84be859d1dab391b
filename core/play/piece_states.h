#pragma once

#include "core/game/game_state.h"

/// What several kinds of edit read in pieces, and the texts of the states that they write.
namespace hexlens {

constexpr QByteArrayView withoutMat = "noMat";

/// Who may unmask others' pieces, as a mask stores it.
QString maskOptions(const GameState& state);
QString maskState(const GameState& state, const std::optional<QString>& owner);
/// Without a value, the property is removed.
QByteArray withStoredProperty(const QByteArray& basicState, const QString& name,
                              const std::optional<QString>& value);
/// A copy has neither the links nor the identity of its original.
Piece copyOf(Piece piece);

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

/// The outermost trait with this layout.
std::optional<qsizetype> traitWith(const Piece& piece, const Layout& layout);
/// The letters by which the outermost Does Not Stack trait says how the piece is selected and snapped.
QString selectionWays(const Piece& piece);
/// Of a stack or a deck, from the bottom.
QList<PieceId> memberIds(const Entities& entities, const Entity& pile);

} // namespace hexlens
