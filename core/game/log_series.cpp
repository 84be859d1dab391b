#include "core/game/log_series.h"

#include <QSet>

namespace hexlens {
namespace {

/// Leaves out what a player's own game and its replay do not agree on: trails, and the
/// properties that the basic piece stores.
bool isSamePiece(const Entities& ours, const Entities& theirs, const PieceId& id)
{
    const auto pieceIn = [&](const Entities& entities) {
        const Entity* entity = entities.find(id);
        return entity && entity->isPiece() && entities.placeOf(*entity).map ? entity : nullptr;
    };
    const Entity* a = pieceIn(ours);
    const Entity* b = pieceIn(theirs);
    if (!a || !b)
        return a == b;
    if (ours.placeOf(*a) != theirs.placeOf(*b) || !a->piece.hasSameTraits(b->piece))
        return false;
    for (qsizetype i = 0; i + 1 < a->piece.traitCount(); ++i) {
        if (a->piece.trait(i).prefix() != "footprint"_L1 && !a->piece.hasSameState(i, b->piece))
            return false;
    }
    return true;
}

/// For each step from `first` on, how many pieces differ from the target.
QList<qsizetype> distancesTo(const GameState& target, const Timeline& timeline, qsizetype first)
{
    QList<qsizetype> distances;
    QSet<PieceId> differing;
    for (qsizetype step = first; step <= timeline.stepCount(); ++step) {
        const Entities& now = timeline[step].state.entities;
        for (const PieceId& id :
             now.idsThatMayDiffer(step == first ? target.entities : timeline[step - 1].state.entities)) {
            if (isSamePiece(now, target.entities, id))
                differing.remove(id);
            else
                differing.insert(id);
        }
        distances.append(differing.size());
    }
    return distances;
}

/// Talk and dice change no piece, so the same state can last for many steps. The chat tells how
/// many of them the reply repeats.
qsizetype afterRepeatedChat(const Timeline& earlier, const Timeline& log, const QList<qsizetype>& distances,
                            qsizetype reached)
{
    const auto repeatsEnd = [&](qsizetype step) {
        for (qsizetype back = 0; back < step - reached; ++back) {
            if (back >= earlier.stepCount()
                || log[step - back].outcome.chat != earlier[earlier.stepCount() - back].outcome.chat)
                return false;
        }
        return true;
    };
    qsizetype last = reached;
    for (qsizetype step = reached + 1; step <= log.stepCount() && distances[step] == distances[reached];
         ++step)
        last = repeatsEnd(step) ? step : last;
    return last;
}

} // namespace

Chapter continueWith(Timeline& timeline, qsizetype lastLogStart, const Timeline& log, const QString& path)
{
    const qsizetype matching = distancesTo(log[0].state, timeline, lastLogStart).lastIndexOf(0);
    const QList<qsizetype> distances = distancesTo(timeline[timeline.stepCount()].state, log, 0);
    const qsizetype nearest = std::ranges::min_element(distances) - distances.begin();
    const qsizetype repeated = afterRepeatedChat(timeline, log, distances, nearest);

    Chapter chapter{path, timeline.stepCount() + 1, std::nullopt, repeated, distances[nearest] > 0};
    if (matching >= 0)
        chapter.startsFrom = lastLogStart + matching;
    timeline.append({log[repeated].state, {}, {}});
    for (qsizetype step = repeated + 1; step <= log.stepCount(); ++step)
        timeline.append(log[step]);
    return chapter;
}

} // namespace hexlens
