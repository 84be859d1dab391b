#pragma once

#include "core/vasl/los/los_map.h"

namespace hexlens::los {

struct Smoke {
    int hindrance;
    int height;           ///< in levels above the hex's base
    bool isBlaze = false; ///< with a vehicle in its hex, it is a burning wreck
};

/// Terrain that a counter puts in a hex, such as rubble.
struct CounterTerrain {
    TerrainCode terrain;
    std::optional<int> level{}; ///< replaces the ground's
    int side = noSide;          ///< it lies on this side only
};

/// An artillery concentration that reaches a hex.
struct Barrage {
    int id;
    int level; ///< the base level of its counter's hex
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
    std::optional<CounterTerrain> terrain{};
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
    explicit Battlefield(LosMap::Pointer map);

    const LosMap& map() const { return *m_map; }
    const LosMap::Pointer& sharedMap() const { return m_map; }
    const SkipTable& skipTable() const { return m_skipTable; }

    void addSmoke(HexId hex, Smoke smoke) { obstruct(hex).smoke.append(smoke); }
    /// `side` is the one that it bypasses, or `noSide`.
    void addVehicle(HexId hex, int side = noSide) { ++obstruct(hex).vehicles[side + 1]; }
    void addBarrage(HexId counter, const QList<HexId>& reached);
    void setTerrain(HexId hex, CounterTerrain terrain) { obstruct(hex).terrain = terrain; }
    void addEntrenchment(HexId hex) { edit(hex).hasEntrenchment = true; }
    void addCrest(HexId hex) { edit(hex).hasCrest = true; }
    void addBridge(HexId hex, TerrainCode terrain) { edit(hex).bridge = terrain; }
    void addLight(HexId hex, int radius, Light light);
    /// A draggable overlay, whose terrain is not known.
    void addOverlay(const QRect& area) { m_overlays.append(area); }
    /// The night visibility range, or none by day.
    void setNightRange(std::optional<int> range) { m_nightRange = range; }

    /// Null if no counter acts there.
    const HexCounters* countersIn(HexId hex) const
    {
        return m_indices.empty() || m_indices[hex] < 0 ? nullptr : &m_counters[m_indices[hex]];
    }
    const QList<QRect>& overlays() const { return m_overlays; }
    std::optional<int> nightRange() const { return m_nightRange; }
    /// The hex's locations with those that counters add, lowest first.
    QList<Location> stackOf(HexId hex) const;
    QList<HexId> hexesAround(HexId hex, int radius) const;

private:
    HexCounters& edit(HexId hex);
    HexCounters& obstruct(HexId hex);

    LosMap::Pointer m_map;
    SkipTable m_skipTable;
    std::vector<int> m_indices;
    std::vector<HexCounters> m_counters;
    int m_barrageCount = 0;
    QList<QRect> m_overlays;
    std::optional<int> m_nightRange;
};

} // namespace hexlens::los
