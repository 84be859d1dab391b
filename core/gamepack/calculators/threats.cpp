#include "core/gamepack/calculators/threats.h"

#include "core/gamepack/calculators/sight.h"
#include "core/gamepack/calculators/stacking.h"

namespace hexlens::pack {

bool canAttack(const Situation& situation, const Unit& unit, SpaceIndex from, SpaceIndex target)
{
    const int range = unit.range();
    const Hexside* side = situation.ground()[from].sideTo(target);
    if (range <= 1)
        return range == 1
               && (from == target
                   || (side != nullptr
                       && std::ranges::none_of(inEffect(side->terrain), &TerrainKind::blocksAttack)));
    const int distance = situation.ground().distance(from, target);
    if (distance < 0 || distance > range)
        return false;
    const Result<Sight> sight = Sight::between(situation, from, target);
    return !sight || !sight->obstacle;
}

Threats::Threats(const Situation& situation, const QString& side) : m_situation(&situation)
{
    const std::optional<Movement>& movement = situation.pack().movement;
    for (const Unit& unit : situation.units()) {
        if (movement && !unit.side.isEmpty())
            m_longestMove =
                std::max(m_longestMove, movement->allowance.number(situation.scopeOf(unit)).value_or(0));
        if (!unit.hex || !situation.pack().areEnemies(side, unit.side))
            continue;
        const Result<Reach> reach = Reach::of(situation, unit, {});
        m_enemies.append({&unit, *unit.hex, reach ? std::optional(*reach) : std::nullopt});
    }
    for (qsizetype i = 0; i < m_enemies.size(); ++i) {
        const Enemy& enemy = m_enemies.at(i);
        const double range = enemy.unit->range();
        addToPost(enemy.hex, i, enemy.reach ? range : std::max(range, m_longestMove + 1));
        for (const SpaceIndex hex : enemy.reach ? enemy.reach->arrivals.keys() : QList<SpaceIndex>())
            addToPost(hex, i, range);
    }
}

void Threats::addToPost(SpaceIndex hex, qsizetype enemy, double range)
{
    Post& post = m_posts[hex];
    post.enemies.append(enemy);
    if (range > 1 && post.farthest <= 1)
        m_farPosts.append(hex);
    post.farthest = std::max(post.farthest, range);
}

QList<qsizetype> Threats::enemiesAround(SpaceIndex target) const
{
    const Ground& ground = m_situation->ground();
    QList<qsizetype> found = m_posts.value(target).enemies;
    for (const Hexside& side : ground[target].sides)
        found += m_posts.value(side.to).enemies;
    for (const SpaceIndex hex : m_farPosts) {
        const Post post = m_posts.value(hex);
        if (const int distance = ground.distance(hex, target); distance >= 0 && distance <= post.farthest)
            found += post.enemies;
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::optional<SpaceIndex> Threats::firingPlace(const Enemy& enemy, SpaceIndex target) const
{
    if (!enemy.reach)
        return std::nullopt;
    std::optional<std::pair<double, SpaceIndex>> best;
    for (const auto& [hex, arrival] : enemy.reach->arrivals.asKeyValueRange()) {
        const std::pair candidate(arrival.cost, hex);
        if (hex != target && (!best || candidate < *best) && canAttack(*m_situation, *enemy.unit, hex, target)
            && brokenLimit(*m_situation, hex, *enemy.unit).value_or(nullptr) == nullptr)
            best = candidate;
    }
    return best ? std::optional(best->second) : std::nullopt;
}

QList<Threat> Threats::to(SpaceIndex hex) const
{
    const Ground& ground = m_situation->ground();
    QList<Threat> threats;
    for (const qsizetype i : enemiesAround(hex)) {
        const Enemy& enemy = m_enemies[i];
        const bool attacks = canAttack(*m_situation, *enemy.unit, enemy.hex, hex);
        const std::optional<SpaceIndex> from = attacks ? std::nullopt : firingPlace(enemy, hex);
        if (enemy.hex == hex || ground[hex].sideTo(enemy.hex) != nullptr)
            threats.append({enemy.unit, Threat::Kind::Adjacent, attacks, from});
        else if (attacks || from)
            threats.append(
                {enemy.unit, attacks ? Threat::Kind::InRange : Threat::Kind::AfterMoving, attacks, from});
        else if (const int distance = enemy.reach ? -1 : ground.distance(enemy.hex, hex);
                 distance >= 0 && distance <= m_longestMove + 1)
            threats.append({enemy.unit, Threat::Kind::Unknown, false});
    }
    std::ranges::stable_sort(threats, {}, &Threat::kind);
    return threats;
}

} // namespace hexlens::pack
