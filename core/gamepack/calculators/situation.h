#pragma once

#include "core/gamepack/calculators/unit.h"

namespace hexlens::pack {

using Units = QList<const Unit*>;

/// One map at one moment, as a viewer knows it. The calculators work from this alone, so they have no
/// secret to give away. It belongs to one thread.
class Situation {
public:
    Situation(GameView view, Ground::Pointer ground);

    const GameView& view() const { return *m_view; }
    const Ground& ground() const { return *m_ground; }
    const Pack& pack() const { return m_ground->pack(); }
    GameAsSeen asSeen() const { return m_view->asSeen(*m_evaluation); }
    UnitScope scopeOf(const Unit& unit) const { return {asSeen(), unit}; }

    /// All pieces that are on the map and in no deck.
    const std::vector<Unit>& units() const;
    const Unit* unit(const PieceId& id) const;
    Units unitsAt(SpaceIndex hex) const;
    Units enemiesAt(SpaceIndex hex, const QString& side) const;
    /// As `findPiece` takes it.
    Result<const Unit*> findUnit(const QString& text) const;
    /// As `findPlace` takes it.
    Result<SpaceIndex> findHex(const QString& text) const;

    /// With what pieces bring, and without what is cancelled.
    TerrainList terrainAt(SpaceIndex hex) const;
    bool isInEnemyZone(SpaceIndex hex, const QString& side) const;
    /// Null if the turn track is in none of the pack's phases.
    const Phase* phase() const;

    /// As it would be with that unit somewhere else.
    Situation supposing(const Unit& unit, SpaceIndex hex) const;

private:
    void index();
    const Unit& rated(std::size_t i) const;

    std::shared_ptr<const GameView> m_view;
    Ground::Pointer m_ground;
    std::shared_ptr<Evaluation> m_evaluation = std::make_shared<Evaluation>();
    /// By their ids. Each has only its entity and its hex until it is asked for, since one move concerns few.
    mutable std::vector<Unit> m_units;
    QHash<QString, int> m_tagCounts;
    QHash<SpaceIndex, QList<std::size_t>> m_byHex;
};

const Phase* phaseOf(const GameView& view, const Pack& pack);

} // namespace hexlens::pack
