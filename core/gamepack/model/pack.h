#pragma once

#include "core/gamepack/model/formula.h"
#include "core/gamepack/model/table.h"
#include "core/gamepack/model/unit_index.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>

/// What Hexlens knows of a game's rules. docs/packs.md describes each field.
namespace hexlens::pack {

constexpr auto formatName = "hexlens-pack"_L1;
constexpr int formatVersion = 1;

struct Side {
    QString name;
    Selector where;
    QStringList allies;
};

/// A kind of hex or of hexside.
struct TerrainKind {
    QString name;
    Cost cost{}; ///< of a hex, to enter it; of a hexside, in place of the hex's
    Cost extraCost{};
    bool stops = false;
    bool blocksSight = false;
    bool blocksZones = false;
    bool blocksAttack = false;
    double elevation = 0;
    std::optional<double> height{}; ///< of what blocks sight; without one, nobody sees over it
    QStringList cancels{};
    Selector where{}; ///< the pieces that bring it to their hex
    QColor colour{};
    QString cite{};
};

struct MapEntry {
    QString name;
    QString defaultTerrain;
    QMap<QString, QStringList> hexes;    ///< by terrain
    QMap<QString, QStringList> hexsides; ///< by kind: `0803|0903`, or a longer chain
};

struct Movement {
    Formula allowance;
    bool allowsOneHex = false;
    bool entersEnemyHexes = false;
    QString cite{};
};

struct StackingLimit {
    double limit;
    Formula size;
    Selector where;
    QStringList terrain;
    QString cite;
};

struct ZonesOfControl {
    Selector where;
    bool stops;
    bool allowsZoneToZone;
    bool isNegatedByFriends;
    Cost enterCost;
    Cost leaveCost;
    QString cite;
};

struct SightRules {
    bool isBlockedByEitherSide = false; ///< of a line that runs along a hexside
    bool isBlockedByUnits = false;
    QString cite{};
};

struct Phase {
    QString name;
    QString side;
    std::optional<bool> allowsMovement;
    QString text;
    QString cite;
};

struct VictoryCondition {
    QString text;
    Selector when;
    QString winner; ///< empty for a draw
    QString cite;
};

/// A question to a calculator, with the answer that the rulebook gives.
struct Example {
    QString name;
    QString setup;
    QJsonArray orders;
    QString ask;
    QJsonObject with;
    QJsonObject expect;
};

/// A name that points out of the pack, and the entry that uses it.
struct Link {
    QString entry;
    QString name;
};

struct Pack {
    using Pointer = std::shared_ptr<const Pack>;

    QString game;
    QList<Side> sides;
    QList<Phase> phases;
    QList<UnitEntry> units;
    UnitIndex unitIndex;
    QList<TerrainKind> terrain;
    QList<TerrainKind> hexsides;
    QList<MapEntry> maps;
    std::optional<Movement> movement;
    QList<StackingLimit> stacking;
    std::optional<ZonesOfControl> zones;
    SightRules sight;
    QList<Table> tables;
    QList<VictoryCondition> victory;
    QList<Example> examples;

    QStringList sectionsToFill;
    QList<Link> properties;
    QList<Link> citations;

    /// An error has a line for each fault.
    static Result<Pointer> read(const QJsonObject& json);
    static Pointer empty() { return std::make_shared<const Pack>(); }
    /// The sections of `pack.json`, in the order in which they are best filled.
    static QStringList sectionNames();

    bool areEnemies(const QString& side, const QString& other) const;
};

/// The index of the entry with that name, or -1.
template <typename Named>
qsizetype indexOfName(const QList<Named>& entries, const QString& name)
{
    const QString wanted = folded(name);
    const auto found =
        std::ranges::find_if(entries, [&](const Named& entry) { return folded(entry.name) == wanted; });
    return found == entries.end() ? -1 : found - entries.begin();
}

template <typename Named>
QStringList namesOf(const QList<Named>& entries)
{
    QStringList names;
    for (const Named& entry : entries)
        names.append(entry.name);
    return names;
}

/// ` [7.2]`, or nothing.
inline QString cited(const QString& cite)
{
    return cite.isEmpty() ? QString() : u" [%1]"_s.arg(cite);
}

} // namespace hexlens::pack
