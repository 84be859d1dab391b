#pragma once

#include "core/base/rgba.h"
#include "core/base/text.h"

#include <QHash>
#include <QList>

#include <array>
#include <cstdint>
#include <optional>

namespace hexlens::los {

/// A terrain's byte in a board's LOS data.
using TerrainCode = std::uint8_t;

enum class Category : std::uint8_t {
    Other,
    Open,
    Road,
    Water,
    Depression,
    Bridge,
    Building,
    Marketplace,
    Factory,
    Hexside,
    Entrenchment,
    Tunnel,
};

/// The terrain that some rule singles out. The module's table has only its name to tell it by.
enum class Feature : std::uint8_t {
    None,
    NoData,
    Wall,
    Hedge,
    Bocage,
    Cliff,
    Embankment,
    PartialOrchard,
    RaisedRailroad,
    LowDune,
    LowDuneCrest,
    Pier,
    DeirLip,
    Deir,
    Orchard, ///< also palm trees
    BareOrchard,
    LightWoods,
    Thicket, ///< dense jungle and bamboo
    Crop,    ///< brush and grain
    LightCrop,
    Hillock,
    HillockSummit,
    Rubble,
    PlainBuilding, ///< has neither floors, cellar nor roof
    OneLevelBuilding,
    Huts,
    MultipleWooden,
    TowerHindrance,
    Cellar,
    Rooftop,
    RowhouseWall,
    Breach,
    InnerFactoryWall,
    OuterFactoryWall,
};

struct Terrain {
    TerrainCode code = 0;
    QString name{};
    Category category = Category::Open;
    int height = 0; ///< whole levels above the ground
    bool isHalfLevel = false;
    bool isObstacle = false;
    bool isHindrance = false;
    bool isSplit = false; ///< at ground level it acts as the next two say
    bool isLowerObstacle = false;
    bool isLowerHindrance = false;
    bool isInherent = false; ///< fills its hex, sides included (B.6)
    Rgba falseColour{};

    // The table works these out from the name.
    Feature feature = Feature::None;
    bool isRoofless = false;
    bool isNamedRoad = false;
    bool isNamedWater = false;

    bool is(Feature wanted) const { return feature == wanted; }
    bool is(Category wanted) const { return category == wanted; }
    /// A building that is no factory.
    bool isHouse() const { return is(Category::Building) || is(Category::Marketplace); }
    bool isBuilding() const { return isHouse() || is(Category::Factory); }
    bool isOpen() const { return is(Category::Open) || is(Category::Road) || is(Category::Water); }
    bool isPartyWall() const
    {
        return is(Feature::RowhouseWall) || is(Feature::Breach) || is(Feature::InnerFactoryWall);
    }
    bool isSideTerrain() const { return is(Category::Hexside) || isPartyWall(); }
    bool isWallOrHedge() const { return is(Feature::Wall) || is(Feature::Hedge); }
    double fullHeight() const { return height + (isHalfLevel ? 0.5 : 0); }
};

/// Reads a category as VASL's table spells it, such as `BUILDING`.
Category categoryNamed(const QString& name);

/// The terrain that the engine itself puts on the map.
struct StockTerrain {
    TerrainCode openGround;
    TerrainCode noData;
    TerrainCode cellar;
    TerrainCode rooftop;
    TerrainCode foxholes;
    TerrainCode crest;
    TerrainCode embankment;
    TerrainCode partialOrchard;
    TerrainCode deirLip;
};

class TerrainTable {
public:
    static constexpr int codeCount = 256;

    /// Stock terrain that an old module's list lacks is given free codes.
    explicit TerrainTable(const QList<Terrain>& types);

    /// A code that the list does not have gives the terrain "No LOS data".
    const Terrain& operator[](TerrainCode code) const { return m_types[code]; }
    bool knows(TerrainCode code) const { return !m_types[code].is(Feature::NoData); }
    std::optional<TerrainCode> find(const QString& name) const;
    const StockTerrain& stock() const { return m_stock; }

private:
    void enter(Terrain type);
    TerrainCode provide(Terrain type);

    std::array<Terrain, codeCount> m_types;
    QHash<QString, TerrainCode> m_codes;
    StockTerrain m_stock{};
};

} // namespace hexlens::los
