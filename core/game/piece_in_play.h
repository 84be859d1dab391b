#pragma once

#include "core/game/global_scope.h"
#include "core/piece/piece_reader.h"

namespace hexlens {

/// A piece with its game around it. The entity must outlive it.
class PieceInPlay final : public PieceReader {
public:
    PieceInPlay(const GameAsSeen& asSeen, const Entity& entity)
        : PieceReader(entity.piece, *asSeen.viewer, *asSeen.evaluation),
          m_asSeen(asSeen),
          m_entity(&entity),
          m_place(asSeen.state->entities.placeOf(entity))
    {
    }

    const GameAsSeen& asSeen() const { return m_asSeen; }
    const Entity& entity() const { return *m_entity; }
    const Place& place() const { return m_place; }
    const Glossary& glossary() const { return m_asSeen.state->module->glossary(); }
    /// Its name in the module's translation.
    QString shownName() const { return nameInside(-1, &glossary()); }
    /// Its place in its stack or deck, from the bottom; none if it is in neither, or the order is hidden.
    std::optional<qsizetype> indexInContainer() const;

    PieceId id() const override { return m_entity->id; }
    bool moduleHasSides() const override { return !m_asSeen.state->module->sides().isEmpty(); }
    std::optional<QString> placeProperty(const QString& name) const override;
    PropertyValue sharedProperty(const QString& name) const override;
    std::unique_ptr<PieceReader> other(const PieceId& id) const override;
    Result<QString> call(const QString& function, const QStringList& arguments) const override;
    bool keepsLeadingZeros() const override { return m_asSeen.state->module->keepsLeadingZeros(); }
    bool liesAmongSecrets() const override { return !m_asSeen.state->isFiltered; }
    /// Asks among all pieces, of this one as it is drawn. None if nothing is hidden, or it lies in a deck.
    std::optional<QString> askDrawnAs(const Piece& drawn, const Question& question) const;

protected:
    std::optional<QString> askAmongAllPieces(const Question& question) const override
    {
        return askDrawnAs(piece(), question);
    }

private:
    std::optional<QString> mapProperty(const QString& name) const;
    std::optional<QString> containerProperty(const QString& name) const;

    GameAsSeen m_asSeen;
    const Entity* m_entity;
    Place m_place;
    mutable std::optional<QString> m_location;
    mutable std::optional<QString> m_zone;
};

/// The place among a map's piece layers, from the bottom. A stack takes its top piece's.
int layerOf(const GameAsSeen& asSeen, const Entity& entity, const MapDefinition& map);

} // namespace hexlens
