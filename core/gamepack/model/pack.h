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
constexpr int formatVersion = 2;
/// In a map's `hexsides`: those that are known to have no terrain.
constexpr auto plainHexside = "none"_L1;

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

/// Names of places, by their terrain.
struct TerrainLists {
    QMap<QString, QStringList> hexes;
    /// `0803|0903`, or a longer chain. `0803>0903` holds only in that direction.
    QMap<QString, QStringList> hexsides;
};

struct MapEntry {
    QString name;
    QString defaultTerrain;
    TerrainLists marked;
    TerrainLists guessed; ///< from the map's art; it holds only where nothing is marked
    QStringList doubtful; ///< of the guesses, the least sure first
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
    bool blocksRetreat;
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

/// A side has units in so many of the places.
struct Holding {
    QString side;
    QStringList places;
    int least;
    int most;
};

struct VictoryCondition {
    QString text;
    Selector when;
    QList<Holding> holdings;
    std::optional<int> afterTurn;
    QString winner; ///< empty for a draw
    QString cite;
};

/// A unit is in supply if a path leads from it to a source, past no enemy.
struct SupplyRule {
    QString side;
    QStringList sources;
    Selector sourcePieces;
    std::optional<int> length; ///< in hexes
    QStringList blockedBy;     ///< kinds of hex and of hexside
    bool isBlockedByZones;     ///< except where a friendly unit stands
    QString cite;
};

/// A rule of the game that the pack leaves to the players.
struct UnmodelledRule {
    QString text;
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
    QList<SupplyRule> supply;
    QList<UnmodelledRule> notModelled;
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
