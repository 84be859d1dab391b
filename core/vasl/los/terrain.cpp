#include "core/vasl/los/terrain.h"

namespace hexlens::los {
namespace {

constexpr int tallest = 20;

Feature featureNamed(const QString& name)
{
    static const QHash<QString, Feature> features{
        {u"Wall"_s, Feature::Wall},
        {u"Hedge"_s, Feature::Hedge},
        {u"Bocage"_s, Feature::Bocage},
        {u"Rrembankment"_s, Feature::Embankment},
        {u"PartialOrchard"_s, Feature::PartialOrchard},
        {u"Dune, Crest Low"_s, Feature::LowDuneCrest},
        {u"Dier"_s, Feature::Deir},
        {u"Deir"_s, Feature::Deir},
        {u"Dier Lip"_s, Feature::DeirLip},
        {u"Deir Lip"_s, Feature::DeirLip},
        {u"Orchard"_s, Feature::Orchard},
        {u"Palm Trees"_s, Feature::Orchard},
        {u"Orchard, Out of Season"_s, Feature::BareOrchard},
        {u"Light Woods"_s, Feature::LightWoods},
        {u"Dense Jungle"_s, Feature::Thicket},
        {u"Bamboo"_s, Feature::Thicket},
        {u"Brush"_s, Feature::Crop},
        {u"Grain"_s, Feature::Crop},
        {u"Light Grain"_s, Feature::LightCrop},
        {u"Rice Paddy, In Season"_s, Feature::LightCrop},
        {u"Rice Paddy Bank"_s, Feature::LightCrop},
        {u"Hillock"_s, Feature::Hillock},
        {u"Hillock Summit"_s, Feature::HillockSummit},
        {u"Stone Rubble"_s, Feature::Rubble},
        {u"Wooden Rubble"_s, Feature::Rubble},
        {u"Stone Building"_s, Feature::PlainBuilding},
        {u"Wooden Building"_s, Feature::PlainBuilding},
        {u"Stone Building, 1 Level"_s, Feature::OneLevelBuilding},
        {u"Wooden Building, 1 Level"_s, Feature::OneLevelBuilding},
        {u"Huts"_s, Feature::Huts},
        {u"MultipleWooden"_s, Feature::MultipleWooden},
        {u"Tower Hindrance"_s, Feature::TowerHindrance},
        {u"Breach"_s, Feature::Breach},
        {u"Sand Dune, Low"_s, Feature::LowDune},
        {u"Stone Factory Wall, 1.5 Level"_s, Feature::OuterFactoryWall},
        {u"Stone Factory Wall, 2.5 Level"_s, Feature::OuterFactoryWall},
        {u"Wooden Factory Wall, 1.5 Level"_s, Feature::OuterFactoryWall},
        {u"Wooden Factory Wall, 2.5 Level"_s, Feature::OuterFactoryWall},
    };
    static constexpr std::array<std::pair<QLatin1StringView, Feature>, 7> parts{{
        {"Railroad, Embankment"_L1, Feature::RaisedRailroad},
        {"Volga Pier"_L1, Feature::Pier},
        {"Rowhouse Wall"_L1, Feature::RowhouseWall},
        {"Interior Factory Wall"_L1, Feature::InnerFactoryWall},
        {"Cliff"_L1, Feature::Cliff},
        {"Cellar"_L1, Feature::Cellar},
        {"Rooftop"_L1, Feature::Rooftop},
    }};
    for (const auto& [part, feature] : parts) {
        if (name.contains(part))
            return feature;
    }
    return features.value(name, Feature::None);
}

} // namespace

Category categoryNamed(const QString& name)
{
    static const QHash<QString, Category> categories{
        {u"OPEN"_s, Category::Open},
        {u"ROAD"_s, Category::Road},
        {u"WATER"_s, Category::Water},
        {u"DEPRESSION"_s, Category::Depression},
        {u"BRIDGE"_s, Category::Bridge},
        {u"BUILDING"_s, Category::Building},
        {u"MARKETPLACE"_s, Category::Marketplace},
        {u"FACTORY"_s, Category::Factory},
        {u"HEXSIDE"_s, Category::Hexside},
        {u"ENTRENCHMENT"_s, Category::Entrenchment},
        {u"TUNNEL"_s, Category::Tunnel},
    };
    return categories.value(name.trimmed().toUpper(), Category::Other);
}

TerrainTable::TerrainTable(const QList<Terrain>& types)
{
    Terrain noData{.name = u"No LOS data"_s, .category = Category::Other, .falseColour = {128, 128, 128}};
    noData.feature = Feature::NoData;
    m_types.fill(noData);
    // The last code is kept free, so that there always is one for what is not known.
    m_stock.noData = codeCount - 1;
    for (int code = 0; code < codeCount; ++code)
        m_types[code].code = static_cast<TerrainCode>(code);
    for (const Terrain& type : types) {
        if (type.code != m_stock.noData)
            enter(type);
    }

    m_stock.openGround = provide({.name = u"Open Ground"_s});
    m_stock.rooftop = provide({.name = u"Rooftop"_s});
    m_stock.crest = provide({.name = u"Crest"_s});
    m_stock.foxholes = provide({.name = u"Foxholes"_s, .category = Category::Entrenchment});
    m_stock.cellar = provide({.name = u"Cellar"_s, .category = Category::Building, .height = 1});
    m_stock.deirLip =
        find(u"Deir Lip"_s).value_or(provide({.name = u"Dier Lip"_s, .category = Category::Hexside}));
    m_stock.embankment = provide(
        {.name = u"Rrembankment"_s, .category = Category::Hexside, .isHalfLevel = true, .isObstacle = true});
    m_stock.partialOrchard = provide({.name = u"PartialOrchard"_s,
                                      .category = Category::Hexside,
                                      .height = 1,
                                      .isObstacle = true,
                                      .isSplit = true,
                                      .isLowerHindrance = true});
}

std::optional<TerrainCode> TerrainTable::find(const QString& name) const
{
    const auto found = m_codes.constFind(name);
    return found == m_codes.cend() ? std::nullopt : std::optional(*found);
}

void TerrainTable::enter(Terrain type)
{
    type.feature = featureNamed(type.name);
    type.height = std::clamp(type.height, 0, tallest);
    type.isRoofless = type.name.contains("Roofless"_L1) || type.name.contains("Gutted"_L1);
    type.isNamedRoad = type.name.contains("Road"_L1);
    type.isNamedWater = type.name.contains("Water"_L1);
    const TerrainCode code = type.code;
    m_codes.insert(type.name, code);
    m_types[code] = std::move(type);
}

TerrainCode TerrainTable::provide(Terrain type)
{
    if (const std::optional<TerrainCode> code = find(type.name))
        return *code;
    for (TerrainCode code = m_stock.noData - 1; code > 0; --code) {
        if (!knows(code)) {
            type.code = code;
            enter(std::move(type));
            return code;
        }
    }
    return m_stock.noData;
}

} // namespace hexlens::los
