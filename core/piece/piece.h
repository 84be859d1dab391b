#pragma once

#include "core/codec/chain.h"
#include "core/piece/registry.h"

/// A `Piece` is a chain of traits, each with a type and a state. The `TraitRegistry` has one row for each
/// kind of trait, a `TraitKind`. The rows are in `traits/`, beside the layouts that name their fields
/// (`fields.h`). A row and a type's text make a `TraitType`, which all pieces with that text share, and whose
/// `Behaviour` gives properties, names and secrets. A `PieceReader` puts a question to the traits from the
/// outermost inwards.
namespace hexlens {

/// A piece's traits, outermost first; the last is the basic piece, or the deck.
class PieceType {
public:
    explicit PieceType(std::vector<TraitType::Pointer> traits);

    const std::vector<TraitType::Pointer>& traits() const { return m_traits; }
    const std::vector<quint64>& propertyBits() const { return m_propertyBits; }
    /// The traits that the viewpoint filter must look at.
    const std::vector<qsizetype>& secretHolders() const { return m_secretHolders; }

private:
    std::vector<TraitType::Pointer> m_traits;
    std::vector<quint64> m_propertyBits;
    std::vector<qsizetype> m_secretHolders;
};

/// A shared type and one state per trait. Cheap to copy.
struct Piece {
    std::shared_ptr<const PieceType> type;
    QList<QByteArray> states;
    /// Set by the viewpoint filter on a masked piece: its layers show their stored levels, since
    /// what they follow may have been taken away.
    bool isMasked = false;

    /// Reads the type and state of an Add command. An unknown innermost trait gets a blank basic piece.
    static Result<Piece> parse(const Slice& type, const Slice& state, TraitPool& pool);
    static Result<Piece> fromParts(const QList<Slice>& types, const QList<Slice>& states, TraitPool& pool);
    /// Whether a split state chain has exactly one part for each trait.
    static bool isWholeState(const QList<Slice>& states, qsizetype traitCount);

    qsizetype traitCount() const { return states.size(); }
    const TraitType& trait(qsizetype index) const { return *type->traits()[index]; }
    const TraitType& basic() const { return *type->traits().back(); }
    Fields stateFields(qsizetype index) const { return trait(index).stateFields(states[index]); }

    /// False for a stack or a deck.
    bool hasBasicPiece() const;
    /// As the type of the basic piece or the deck has it, whatever other traits make of it.
    QString basicName() const;
    /// Empty for a stack or a deck.
    QString basicImage() const;

    /// Compares a trait's state by its fields, since VASSAL pads old states when it saves them again.
    bool hasSameState(qsizetype index, const Piece& other) const;
    bool hasSameTraits(const Piece& other) const;

    QByteArray typeText(ChainForm form = ChainForm::Nested) const;
    QByteArray stateText(ChainForm form = ChainForm::Nested) const { return joinChain(states, form); }
};

} // namespace hexlens
