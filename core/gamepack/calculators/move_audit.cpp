#include "core/gamepack/calculators/move_audit.h"

#include "core/gamepack/calculators/stacking.h"
#include "core/queries/rolls.h"

#include <ranges>

namespace hexlens::pack {
namespace {

class Auditor {
public:
    /// With `only`, it follows that piece alone.
    Auditor(const Timeline& timeline, Viewpoint viewpoint, Pack::Pointer pack,
            std::optional<PieceId> only = {})
        : m_timeline(&timeline),
          m_viewpoint(std::move(viewpoint)),
          m_pack(std::move(pack)),
          m_only(std::move(only)),
          m_dice(timeline[0].state.module)
    {
    }

    void expectMovesOf(const QString& side) { m_mover = side; }

    Result<MoveAudit> run(qsizetype from, qsizetype to, const Progress& progress)
    {
        if (m_pack->maps.isEmpty())
            return m_audit;
        const QString task = Tr::tr("Checking the moves");
        const qsizetype first = startOfPhase(from, to) + 1;
        m_mark = markAt(first - 1);
        for (qsizetype step = first; step <= to; ++step) {
            const double share = static_cast<double>(step - first) / static_cast<double>(to - first + 1);
            TRY(progress.report(task, share));
            const Moment& moment = (*m_timeline)[step];
            const bool isUndone = moment.undoPartner && *moment.undoPartner <= to;
            if (const std::optional<PhaseMark> mark = PhaseMark::in(moment.outcome); mark && !isUndone)
                m_mark = mark;
            if (endsPhase(step, to)) {
                checkStacks(step - 1);
                m_audit.spent.clear();
            } else if (!isUndone && !moment.step.commands.isEmpty() && movesAnything(step)) {
                checkStep(step);
            }
        }
        checkStacks(to);
        m_audit.warnings.removeIf([&](const MoveWarning& warning) { return warning.step <= from; });
        return m_audit;
    }

private:
    /// The view after one step is the view before the next.
    GameView viewAt(qsizetype step)
    {
        if (!m_lastView || m_lastStep != step)
            m_lastView.emplace((*m_timeline)[step].state, m_viewpoint);
        m_lastStep = step;
        return *m_lastView;
    }

    QList<PieceId> piecesToCheck(const Entities& before, const Entities& after) const
    {
        return m_only ? QList{*m_only} : after.idsThatMayDiffer(before);
    }

    /// Saves the work of two views. Where nothing moves in truth, nothing moves in a view either.
    bool movesAnything(qsizetype step) const
    {
        if ((*m_timeline)[step - 1].state.layouts != (*m_timeline)[step].state.layouts)
            return false; // the pieces go with their boards
        const Entities& before = (*m_timeline)[step - 1].state.entities;
        const Entities& after = (*m_timeline)[step].state.entities;
        return std::ranges::any_of(piecesToCheck(before, after), [&](const PieceId& id) {
            const Entity* was = before.find(id);
            const Entity* is = after.find(id);
            return was != nullptr && is != nullptr && before.placeOf(*was) != after.placeOf(*is);
        });
    }

    /// Where no phase is known, a roll or the end of a log is taken to end the movement.
    bool endsPhase(qsizetype step, qsizetype last)
    {
        const Moment& moment = (*m_timeline)[step];
        if (moment.state.turnStates != (*m_timeline)[step - 1].state.turnStates)
            return true;
        if (moment.undoPartner.value_or(last + 1) <= last)
            return false;
        if (const std::optional<PhaseMark> mark = PhaseMark::in(moment.outcome))
            return !mark->goesOn;
        const bool mayEnd = moment.step.commands.isEmpty() || !m_dice.rollsIn(moment.outcome).isEmpty();
        return mayEnd && phaseOf(viewAt(step), *m_pack, markAt(step)) == nullptr;
    }

    /// Most logs have no mark, and would be searched back to their start for each roll.
    std::optional<PhaseMark> markAt(qsizetype step)
    {
        while (m_unmarkedSteps < step && !PhaseMark::in((*m_timeline)[m_unmarkedSteps + 1].outcome))
            ++m_unmarkedSteps;
        return step <= m_unmarkedSteps ? std::nullopt : PhaseMark::at(*m_timeline, step);
    }

    qsizetype startOfPhase(qsizetype step, qsizetype last)
    {
        while (step > 0 && !endsPhase(step, last))
            --step;
        return step;
    }

    MoveKind kindOfMoveIn(qsizetype step) const
    {
        const MoveKind own = moveAnnouncedIn((*m_timeline)[step].outcome);
        return own != MoveKind::Move || (*m_timeline)[step - 1].step.commands.size() > 1
                   ? own
                   : moveAnnouncedIn((*m_timeline)[step - 1].outcome);
    }

    /// It lasts until the next one of that map is asked for.
    const Situation& situationOf(const GameView& view, MapIndex map)
    {
        if (const auto known = m_situations.find(map); known != m_situations.end()) {
            known->second.moveOnTo(view, m_mark);
            return known->second;
        }
        const auto ground = std::make_shared<const Ground>(view, view.module().map(map), m_pack);
        return m_situations.try_emplace(map, view, ground, m_mark).first->second;
    }

    void checkStep(qsizetype step)
    {
        const GameView before = viewAt(step - 1);
        const GameView after = viewAt(step);
        const Situation* situation = nullptr;
        for (const PieceId& id : piecesToCheck(before.entities(), after.entities())) {
            const Entity* was = before.entities().find(id);
            const Entity* is = after.entities().find(id);
            if (was == nullptr || is == nullptr || !is->isPiece())
                continue;
            const Place start = before.entities().placeOf(*was);
            const Place end = after.entities().placeOf(*is);
            if (!end.map || start == end || indexOfName(m_pack->maps, after.module().map(*end.map).name) < 0)
                continue;
            m_arrived.insert(id, step);
            if (!situation || situation->ground().map().index != *end.map)
                situation = &situationOf(before, *end.map);
            const Unit* unit = start.map == end.map ? situation->unit(id) : nullptr;
            const std::optional<SpaceIndex> hex = situation->ground().at(end.position);
            if (unit != nullptr && !unit->side.isEmpty() && hex && unit->hex && *unit->hex != *hex)
                checkMove(step, *situation, *unit, {*unit->hex, *hex});
        }
    }

    std::optional<Objection> objectionOfPhase(const Situation& situation, const Unit& unit) const
    {
        const Phase* phase = situation.phase();
        if (phase == nullptr && m_pack->areEnemies(m_mover, unit.side)
            && indexOfName(m_pack->sides, m_mover) >= 0)
            return Objection{
                u"side"_s,
                Tr::tr("It is an enemy's unit. If it retreats, give the move \"as\": \"retreat\"."),
                {}};
        if (phase != nullptr && phase->allowsMovement
            && (!*phase->allowsMovement || m_pack->areEnemies(phase->side, unit.side)))
            //: %1 is a side.
            return Objection{u"phase"_s,
                             Tr::tr("%1 does not move in the phase %2.").arg(unit.side, phase->name),
                             phase->cite};
        return std::nullopt;
    }

    void checkMove(qsizetype step, const Situation& situation, const Unit& unit,
                   std::pair<SpaceIndex, SpaceIndex> move)
    {
        const Space& from = situation.ground()[move.first];
        const Space& to = situation.ground()[move.second];
        if (from.sides.isEmpty() || to.sides.isEmpty())
            return; // a box for reinforcements or losses
        const auto object = [&](Objection objection) {
            objection.text = Tr::tr("%1 moves from %2 to %3.").arg(unit.title(), from.name, to.name) + u' '
                             + objection.text;
            m_audit.warnings.append({step, unit.entity->id, objection});
        };
        if (const MoveKind kind = kindOfMoveIn(step); kind != MoveKind::Move) {
            if (const std::optional<Objection> objection =
                    objectionAfterCombat(situation, unit, move.second, kind))
                object(*objection);
            return;
        }
        if (const std::optional<Objection> objection = objectionOfPhase(situation, unit))
            object(*objection);
        if (!m_pack->movement || unit.isConcealed)
            return;
        Spent& spent = m_audit.spent[unit.entity->id];
        const Result<Reach> reach = Reach::of(situation, unit, {.spent = spent, .goal = move.second});
        if (!reach) {
            object(
                {u"unknown"_s, Tr::tr("The move could not be checked: %1").arg(reach.error().message), {}});
        } else if (const auto arrival = reach->arrivals.constFind(move.second);
                   arrival != reach->arrivals.cend()) {
            spent = {spent.points + arrival->cost, arrival->stoppedBy};
        } else {
            object(whyNotReached(situation, unit, move.second, {.spent = spent}));
            spent.points += reach->allowance;
        }
    }

    /// Units may pass through a full hex, so only the end of a phase or of the steps counts.
    void checkStacks(qsizetype step)
    {
        const QMap<PieceId, qsizetype> arrived = std::exchange(m_arrived, {});
        if (arrived.isEmpty() || m_only || m_pack->stacking.isEmpty())
            return;
        const GameView view = viewAt(step);
        for (const MapIndex map : std::views::keys(m_situations)) {
            const Situation& situation = situationOf(view, map);
            QMap<SpaceIndex, std::pair<qsizetype, const Unit*>> lastComers;
            for (const auto& [id, when] : arrived.asKeyValueRange()) {
                const Unit* unit = situation.unit(id);
                const std::optional<SpaceIndex> hex =
                    unit == nullptr || unit->side.isEmpty() ? std::nullopt : unit->hex;
                if (hex && when > lastComers.value(*hex).first)
                    lastComers.insert(*hex, {when, unit});
            }
            for (const auto& [hex, comer] : lastComers.asKeyValueRange()) {
                const StackingLimit* limit = brokenLimit(situation, hex, *comer.second).value_or(nullptr);
                if (limit != nullptr && !situation.ground()[hex].sides.isEmpty())
                    m_audit.warnings.append({comer.first,
                                             comer.second->entity->id,
                                             {u"stacking"_s,
                                              //: %1 is a unit and %2 a hex.
                                              Tr::tr("With %1, %2 is over the stacking limit of %3.")
                                                  .arg(comer.second->title(), situation.ground()[hex].name,
                                                       numberText(limit->limit)),
                                              limit->cite}});
            }
        }
    }

    const Timeline* m_timeline;
    Viewpoint m_viewpoint;
    Pack::Pointer m_pack;
    std::optional<PieceId> m_only;
    RollReader m_dice;
    QString m_mover; ///< the side that gave the orders, if that is known
    std::optional<PhaseMark> m_mark;
    qsizetype m_unmarkedSteps = 0; ///< from the start, as far as is known
    std::map<MapIndex, Situation> m_situations;
    QMap<PieceId, qsizetype> m_arrived; ///< the step of each piece's last move in this phase
    std::optional<GameView> m_lastView;
    qsizetype m_lastStep = 0;
    MoveAudit m_audit;
};

} // namespace

QJsonObject MoveWarning::toJson() const
{
    return {{"piece"_L1, piece.text()},
            {"rule"_L1, objection.rule},
            {"cite"_L1, textOrNull(objection.cite)},
            {"text"_L1, toText()}};
}

MoveAudit MoveAudit::of(const Timeline& timeline, qsizetype from, qsizetype to, const Viewpoint& viewpoint,
                        const Pack::Pointer& pack)
{
    Auditor auditor(timeline, viewpoint, pack);
    auditor.expectMovesOf(timeline[to].state.viewerFor(viewpoint.password).side);
    return *auditor.run(from, to, {});
}

Result<MoveAudit> MoveAudit::of(const Timeline& timeline, qsizetype from, qsizetype to,
                                const Viewpoint& viewpoint, const Pack::Pointer& pack,
                                const Progress& progress)
{
    return Auditor(timeline, viewpoint, pack).run(from, to, progress);
}

Spent MoveAudit::spentBy(const PieceId& piece, const Timeline& timeline, qsizetype step,
                         const Viewpoint& viewpoint, const Pack::Pointer& pack)
{
    return Auditor(timeline, viewpoint, pack, piece).run(step, step, {})->spent.value(piece);
}

} // namespace hexlens::pack
