#include "core/gamepack/calculators/victory.h"

namespace hexlens::pack {
namespace {

bool isHeld(const Holding& holding, const Situation& situation)
{
    const auto isOfSide = [&](const Unit* unit) {
        return !unit->side.isEmpty() && !situation.pack().areEnemies(holding.side, unit->side);
    };
    int held = 0;
    for (const QString& place : holding.places) {
        const Result<SpaceIndex> hex = situation.ground().find(place, Ground::Hints::None);
        if (!hex)
            return false; // the condition is of another map or scenario
        held += std::ranges::any_of(situation.unitsAt(*hex), isOfSide) ? 1 : 0;
    }
    return holding.least <= held && held <= holding.most;
}

} // namespace

const VictoryCondition* victoryIn(const Situation& situation)
{
    const GlobalScope globals(situation.asSeen(), Place::anywhereOn(situation.ground().map().index));
    const int turn = situation.phaseMark().value_or(PhaseMark{0, {}}).turn;
    for (const VictoryCondition& condition : situation.pack().victory) {
        const bool canBeMet = condition.when.isSet() || !condition.holdings.isEmpty() || condition.afterTurn;
        if (canBeMet && turn > condition.afterTurn.value_or(-1) && condition.when.accepts(globals)
            && std::ranges::all_of(condition.holdings,
                                   [&](const Holding& holding) { return isHeld(holding, situation); }))
            return &condition;
    }
    return nullptr;
}

} // namespace hexlens::pack
