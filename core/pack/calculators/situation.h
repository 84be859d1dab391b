#pragma once

#include "core/pack/calculators/unit.h"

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
    Reading reading() const { return m_view->reading(*m_inquiry); }
    UnitScope scopeOf(const Unit& unit) const { return {reading(), unit}; }

    /// All pieces that are on the map and in no deck.
    const std::vector<Unit>& units() const;
    const Unit* unit(const PieceId& id) const;
    Units unitsAt(HexIndex hex) const;
    Units enemiesAt(HexIndex hex, const QString& side) const;
    /// As `findPiece` takes it.
    Result<const Unit*> findUnit(const QString& text) const;
    /// As `findPlace` takes it.
    Result<HexIndex> findHex(const QString& text) const;

    /// With what pieces bring, and without what is cancelled.
    TerrainList terrainAt(HexIndex hex) const;
    bool isInEnemyZone(HexIndex hex, const QString& side) const;
    /// Null if the turn track is in none of the pack's phases.
    const Phase* phase() const;

    /// As it would be with that unit somewhere else.
    Situation supposing(const Unit& unit, HexIndex hex) const;

private:
    void index();
    const Unit& rated(std::size_t i) const;

    std::shared_ptr<const GameView> m_view;
    Ground::Pointer m_ground;
    std::shared_ptr<Inquiry> m_inquiry = std::make_shared<Inquiry>();
    /// By their ids. Each has only its entity and its hex until it is asked for, since one move concerns few.
    mutable std::vector<Unit> m_units;
    QHash<QString, int> m_tagCounts;
    QHash<HexIndex, QList<std::size_t>> m_byHex;
};

const Phase* phaseOf(const GameView& view, const Pack& pack);

} // namespace hexlens::pack
