#include "core/game/log_series.h"

#include "core/game/stand_ins.h"

#include <ranges>

namespace hexlens {
namespace {

bool isSameDeck(const Entities& ours, const Entity& a, const Entities& theirs, const Entity& b)
{
    return a.isFaceDown == b.isFaceDown
           && std::ranges::equal(
               a.members, b.members, {}, [&](Handle card) { return ours[card].id; },
               [&](Handle card) { return theirs[card].id; });
}

/// Leaves out what a player's own game and its replay do not agree on: trails, and the
/// properties that the basic piece stores.
bool isSamePiece(const Entities& ours, const Entities& theirs, const PieceId& id)
{
    const Entity* one = ours.find(id);
    const Entity* other = theirs.find(id);
    if (one && other && one->isDeck() && other->isDeck())
        return isSameDeck(ours, *one, theirs, *other);
    const auto onMap = [](const Entities& entities, const Entity* entity) {
        return entity && entity->isPiece() && entities.placeOf(*entity).map ? entity : nullptr;
    };
    const Entity* a = onMap(ours, one);
    const Entity* b = onMap(theirs, other);
    if (!a || !b)
        return a == b;
    if (ours.placeOf(*a) != theirs.placeOf(*b) || !a->piece.hasSameTraits(b->piece))
        return false;
    for (qsizetype i = 0; i + 1 < a->piece.traitCount(); ++i) {
        if (!a->piece.trait(i).kind().differsBetweenPlayers && !a->piece.hasSameState(i, b->piece))
            return false;
    }
    return true;
}

bool holdsPieceOrDeck(const Entities& entities, const PieceId& id)
{
    const Entity* entity = entities.find(id);
    return entity != nullptr && entity->kind != Entity::Kind::Stack;
}

/// The pieces in which a position differs from a target. It follows the position from step to step, at the
/// cost of what each changes.
class Differences {
public:
    Differences(const Entities& target, const Entities& position, QSet<PieceId> differing)
        : m_target(&target), m_position(&position), m_differing(std::move(differing))
    {
    }

    static Differences between(const Entities& target, const Entities& position)
    {
        Differences all(target, position, {});
        for (const Entity* entity : position.all()) {
            if (entity->kind != Entity::Kind::Stack)
                all.compare(entity->id);
        }
        for (const Entity* entity : target.all()) {
            if (entity->kind != Entity::Kind::Stack && !holdsPieceOrDeck(position, entity->id))
                all.compare(entity->id);
        }
        return all;
    }

    const QSet<PieceId>& pieces() const { return m_differing; }

    /// Returns how many differ there.
    qsizetype goTo(const Entities& position)
    {
        for (const PieceId& id : position.idsThatMayDiffer(*std::exchange(m_position, &position)))
            compare(id);
        return m_differing.size();
    }

private:
    void compare(const PieceId& id)
    {
        if (isSamePiece(*m_position, *m_target, id))
            m_differing.remove(id);
        else
            m_differing.insert(id);
    }

    const Entities* m_target;
    const Entities* m_position;
    QSet<PieceId> m_differing;
};

bool isSameStep(const Moment& a, const Moment& b)
{
    return std::ranges::equal(a.step.commands, b.step.commands, {}, &Slice::view, &Slice::view);
}

bool occursFrom(qsizetype first, const Timeline& timeline, const Moment& moment)
{
    return std::ranges::any_of(std::views::iota(first, timeline.stepCount() + 1),
                               [&](qsizetype step) { return isSameStep(timeline[step], moment); });
}

/// Talk and dice change no piece, so only their text shows that they are repeated. Returns the
/// last of the steps after `reached` that are a copy of the earlier log's end.
qsizetype endOfCopiedSteps(const Timeline& earlier, const Timeline& log, qsizetype reached)
{
    for (qsizetype count = std::min(earlier.stepCount(), log.stepCount() - reached); count > 0; --count) {
        const auto isCopy = [&](qsizetype back) {
            return isSameStep(log[reached + count - back], earlier[earlier.stepCount() - back]);
        };
        if (std::ranges::all_of(std::views::iota(qsizetype{0}, count), isCopy))
            return reached + count;
    }
    return reached;
}

} // namespace

Distances followOnFrom(const Timeline& timeline, qsizetype lastLogStart, GameState& start)
{
    const qsizetype end = timeline.stepCount();
    Differences differences = Differences::between(start.entities, timeline[end].state.entities);
    Distances distances{{}, differences.pieces()};
    for (qsizetype step = end; step >= lastLogStart; --step)
        distances.bySteps.prepend(differences.goTo(timeline[step].state.entities));
    if (const qsizetype step = distances.bySteps.lastIndexOf(0); step >= 0)
        carryPresencesOver(timeline[lastLogStart + step].state, start);
    return distances;
}

Chapter continueWith(Timeline& timeline, qsizetype lastLogStart, const Timeline& log, const QString& path,
                     const Distances& earlier)
{
    const QList<qsizetype>& toStart = earlier.bySteps;
    QList<qsizetype> toEnd;
    Differences differences(timeline[timeline.stepCount()].state.entities, log[0].state.entities,
                            earlier.atEnd);
    for (qsizetype step = 0; step <= log.stepCount(); ++step)
        toEnd.append(differences.goTo(log[step].state.entities));
    // A log that merely comes to the same position by moves of its own repeats nothing.
    const qsizetype arrival = toEnd.indexOf(0);
    const bool catchesUp =
        arrival > 0 && (toStart.contains(0) || occursFrom(lastLogStart, timeline, log[arrival]));
    const qsizetype overlap = endOfCopiedSteps(timeline, log, catchesUp ? arrival : 0);

    // What the player said while stepping through the earlier log is new.
    QList<Moment> remarks;
    for (qsizetype step = 1; step <= overlap; ++step) {
        const Moment& moment = log[step];
        if (moment.outcome.chat.size() == moment.step.commands.size()
            && !occursFrom(lastLogStart, timeline, moment))
            remarks.append({log[overlap].state, moment.outcome, moment.step});
    }

    Chapter chapter{path, timeline.stepCount() + 1, std::nullopt, overlap - remarks.size(),
                    toEnd[overlap] > 0};
    if (const qsizetype beforeCopies = toStart.size() - 1 - chapter.repeatedSteps;
        toStart.value(beforeCopies, 1) == 0)
        chapter.startsFrom = lastLogStart + beforeCopies;
    else if (toStart.contains(0))
        chapter.startsFrom = lastLogStart + toStart.lastIndexOf(0);

    timeline.append({log[overlap].state, {}, {}});
    for (const Moment& remark : std::as_const(remarks))
        timeline.append(remark);
    for (qsizetype step = overlap + 1; step <= log.stepCount(); ++step)
        timeline.append(log[step]);
    return chapter;
}

} // namespace hexlens
