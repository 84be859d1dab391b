#include "core/gamepack/calculators/fighter_scope.h"

#include "core/gamepack/calculators/supply.h"

#include <QLineF>

namespace hexlens::pack {
namespace {

QString joinedKinds(const TerrainList& terrain)
{
    QStringList names = terrainNames(terrain);
    names.removeDuplicates();
    names.sort();
    return names.join(u'+');
}

QString compassPoint(const QLineF& way)
{
    constexpr std::array points{"E"_L1, "NE"_L1, "N"_L1, "NW"_L1, "W"_L1, "SW"_L1, "S"_L1, "SE"_L1};
    return way.isNull() ? QString()
                        : points.at(static_cast<std::size_t>(qRound(way.angle() / 45)) % points.size());
}

} // namespace

FighterScope::FighterScope(const Situation& situation, const Unit& unit, Role role,
                           QList<SpaceIndex> opponents)
    : m_situation(&situation),
      m_unit(&unit),
      m_own(situation.scopeOf(unit)),
      m_role(role),
      m_opponents(std::move(opponents))
{
}

QStringList FighterScope::names()
{
    return {u"terrain"_s, u"enemy_terrain"_s, u"across"_s, u"direction"_s, u"distance"_s, u"supplied"_s};
}

PropertyValue FighterScope::property(const QString& name) const
{
    PropertyValue own = m_own.property(name);
    const std::optional<SpaceIndex> hex = m_unit->hex;
    if (!own || *own || !hex || !names().contains(name))
        return own;
    return fact(name, *hex);
}

/// An attacker crosses what lies before any defender. A defender is behind only what all attackers cross.
TerrainList FighterScope::across(SpaceIndex hex) const
{
    const Ground& ground = m_situation->ground();
    TerrainList crossed;
    for (const SpaceIndex other : m_opponents) {
        const Hexside* side =
            m_role == Role::Attacker ? ground[hex].sideTo(other) : ground[other].sideTo(hex);
        if (side != nullptr)
            crossed += inEffect(side->terrain);
    }
    const TerrainList all = crossed;
    if (m_role == Role::Defender)
        crossed.removeIf([&](const TerrainKind* kind) { return all.count(kind) < m_opponents.size(); });
    return crossed;
}

QString FighterScope::fact(const QString& name, SpaceIndex hex) const
{
    const Ground& ground = m_situation->ground();
    if (name == "terrain"_L1)
        return joinedKinds(m_situation->terrainAt(hex));
    if (name == "across"_L1)
        return joinedKinds(across(hex));
    if (name == "supplied"_L1)
        return QVariant(SupplyLines(*m_situation, m_unit->side).reach(hex)).toString();
    if (name == "enemy_terrain"_L1) {
        TerrainList theirs;
        for (const SpaceIndex other : m_opponents)
            theirs += m_situation->terrainAt(other);
        return joinedKinds(theirs);
    }
    const SpaceIndex nearest =
        m_opponents.isEmpty() ? hex : std::ranges::min(m_opponents, {}, [&](SpaceIndex other) {
            return ground.distance(hex, other);
        });
    return name == "distance"_L1 ? QString::number(ground.distance(hex, nearest))
                                 : compassPoint({ground[hex].centre, ground[nearest].centre});
}

} // namespace hexlens::pack
