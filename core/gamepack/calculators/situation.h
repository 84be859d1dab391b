#pragma once

#include "core/gamepack/calculators/unit.h"
#include "core/queries/play_marks.h"

namespace hexlens::pack {

using Units = QList<const Unit*>;

/// One map at one moment, as a viewer knows it. The calculators work from this alone, so they have no
/// secret to give away. It belongs to one thread.
class Situation {
public:
    Situation(GameView view, Ground::Pointer ground, std::optional<PhaseMark> mark = {});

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
    /// Null if neither the turn track nor the log names one of the pack's phases.
    const Phase* phase() const;
    /// What the log last said of the sequence of play.
    const std::optional<PhaseMark>& phaseMark() const { return m_mark; }

    /// Becomes that of another view of the game. Where pieces have only moved or changed, it looks at no
    /// others.
    void moveOnTo(GameView view, std::optional<PhaseMark> mark);
    /// As it would be with that unit somewhere else.
    Situation supposing(const Unit& unit, SpaceIndex hex) const;

private:
    void index();
    std::optional<std::size_t> indexOf(const PieceId& id) const;
    bool isUnit(const Entities& entities, const Entity& entity) const;
    const Unit& rated(std::size_t i) const;
    void forgetRating(std::size_t i);

    std::shared_ptr<const GameView> m_view;
    Ground::Pointer m_ground;
    std::optional<PhaseMark> m_mark;
    std::shared_ptr<Evaluation> m_evaluation = std::make_shared<Evaluation>();
    /// By their ids. Each has only its entity and its hex until it is asked for, since one move concerns few.
    mutable std::vector<Unit> m_units;
    mutable std::vector<std::size_t> m_glancers; ///< those whose ratings follow other pieces
    QHash<QString, int> m_tagCounts;
    QHash<SpaceIndex, QList<std::size_t>> m_byHex;
};

const Phase* phaseOf(const GameView& view, const Pack& pack, const std::optional<PhaseMark>& mark);

} // namespace hexlens::pack
