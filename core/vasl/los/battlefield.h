#pragma once

#include "core/vasl/los/los_map.h"
#include "core/vasl/los/rule_set.h"
#include "core/vasl/los/terrain_patch.h"

namespace hexlens::los {

struct Smoke {
    int hindrance;
    int height;           ///< in levels above the hex's base
    bool isBlaze = false; ///< with a vehicle in its hex, it is a burning wreck
};

/// Terrain that a counter or a draggable overlay puts in a hex, such as rubble, a hill or a hedge.
struct CounterTerrain {
    TerrainCode terrain;
    std::optional<int> level{};      ///< replaces the ground's
    int side = noSide;               ///< it lies on this side only
    TerrainPatch::Pointer picture{}; ///< says where it lies, if it does not fill the hex or the side
    bool isStrange =
        false; ///< the picture is in colours that the module's table lacks, so VASL sees nothing there
};

/// An artillery concentration that reaches a hex.
struct Barrage {
    int id;
    int level;    ///< the base level of its counter's hex
    bool isOuter; ///< a hex of a barrage's line, or beyond a naval blast. In VASL it hinders at any level
};

enum class Light : std::uint8_t {
    Dark,
    Seen, ///< it can be seen from afar, as by a gunflash, but those in it are not dazzled
    Lit,
};

/// What counters do to one hex.
struct HexCounters {
    QList<Smoke> smoke{};
    std::array<int, sideCount + 1> vehicles{}; ///< at the centre, and then in bypass of each side
    QList<Barrage> barrages{};
    QList<CounterTerrain> terrain{};     ///< lowest first
    QList<CounterTerrain> sideTerrain{}; ///< walls, hedges and the like
    QList<TerrainPatch::Pointer>
        unknown{}; ///< the overlays that reach into it, and whose terrain is not known
    bool hasEntrenchment = false;
    bool hasCrest = false;
    std::optional<TerrainCode> bridge{};
    Light light = Light::Dark;

    bool hasVehicle() const { return vehicles != decltype(vehicles){}; }
    bool hasBlaze() const;
};

/// A map with the counters that matter to line of sight. It is cheap to make, and safe to read from many
/// threads.
class Battlefield {
public:
    explicit Battlefield(LosMap::Pointer map, RuleSet rules = RuleSet::Vasl2025);

    const LosMap& map() const { return *m_map; }
    const LosMap::Pointer& sharedMap() const { return m_map; }
    const SkipTable& skipTable() const { return m_skipTable; }
    /// Those by which lines are decided, unless a trace names others.
    RuleSet rules() const { return m_rules; }
    void setRules(RuleSet rules) { m_rules = rules; }

    void addSmoke(HexId hex, Smoke smoke) { obstruct(hex).smoke.append(smoke); }
    /// `side` is the one that it bypasses, or `noSide`.
    void addVehicle(HexId hex, int side = noSide) { ++obstruct(hex).vehicles[side + 1]; }
    void addBarrage(HexId counter, const QList<HexId>& reached, const QList<HexId>& outer = {});
    void addTerrain(HexId hex, const CounterTerrain& terrain) { obstruct(hex).terrain.append(terrain); }
    void addSideTerrain(HexId hex, const CounterTerrain& terrain);
    void addEntrenchment(HexId hex) { edit(hex).hasEntrenchment = true; }
    void addCrest(HexId hex) { edit(hex).hasCrest = true; }
    void addBridge(HexId hex, TerrainCode terrain) { obstruct(hex).bridge = terrain; }
    void addLight(HexId hex, int radius, Light light);
    /// A line has no LOS data where the patch is not transparent. Null adds nothing.
    void addUnknown(const TerrainPatch::Pointer& patch);
    /// A draggable overlay whose terrain is not counted.
    void addOverlay(const QRect& area) { m_overlays.append(area); }
    /// The night visibility range, or none by day.
    void setNightRange(std::optional<int> range) { m_nightRange = range; }
    /// The game says that it is night, but not how far one sees.
    void setRangelessNight(bool isSo) { m_isRangelessNight = isSo; }

    /// Null if no counter acts there.
    const HexCounters* countersIn(HexId hex) const
    {
        return hex >= std::ssize(m_indices) || m_indices[hex] < 0 ? nullptr : &m_counters[m_indices[hex]];
    }
    /// Those whose terrain its rules do not count.
    QList<QRect> overlays() const;
    std::optional<int> nightRange() const { return m_nightRange; }
    /// Whether lines are traced as by day although it is night.
    bool lacksNightRange() const { return m_isRangelessNight && !m_nightRange; }
    /// What the topmost counter that fills the hex puts there.
    std::optional<TerrainCode> laidTerrain(HexId hex) const;
    /// The level to which overlays bring the hex's ground.
    std::optional<int> laidLevel(HexId hex) const;
    /// Whether an overlay of unknown terrain lies on that pixel of the hex.
    bool isUnknownAt(HexId hex, QPoint point) const;
    /// The hex's locations with those that counters add, lowest first.
    QList<Location> stackOf(HexId hex) const;
    QList<HexId> hexesAround(HexId hex, int radius) const;

private:
    HexCounters& edit(HexId hex);
    HexCounters& obstruct(HexId hex);

    LosMap::Pointer m_map;
    RuleSet m_rules;
    SkipTable m_skipTable;
    std::vector<int> m_indices;
    std::vector<HexCounters> m_counters;
    int m_barrageCount = 0;
    QList<QRect> m_overlays;
    QList<QRect> m_strangeOverlays;
    std::optional<int> m_nightRange;
    bool m_isRangelessNight = false;
};

} // namespace hexlens::los
