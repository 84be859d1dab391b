#include "core/base/java.h"
#include "core/vasl/terrain/board_ground.h"

#include <algorithm>

namespace hexlens::los {
namespace {

/// One board's terrain transformations. Those that look at hexes see the facts of the plain board.
class Transformer {
public:
    explicit Transformer(BoardGround& ground) : m_ground(&ground), m_plain(ground.readHexes()) {}

    /// False if the rule cannot be followed.
    bool apply(const QString& name, const LosRuleEntry& rule)
    {
        if (rule.type == "customCode"_L1)
            return applyNamed(name);
        if (rule.type == "terrainMap"_L1)
            return swap(rule.from, rule.to);
        const std::optional<std::int8_t> from = levelOf(rule.from);
        const std::optional<std::int8_t> to = levelOf(rule.to);
        if (rule.type == "elevationMap"_L1 && from && to)
            changeAll([&](Pixel& pixel) { pixel.level = pixel.level == *from ? *to : pixel.level; });
        else if (rule.type == "terrainToElevationMap"_L1 && to)
            clear(rule.from, *to, false);
        else if (rule.type == "terrainToSelectElevationMap"_L1 && to)
            clear(rule.from, *to, true);
        else if (const std::optional<TerrainCode> terrain = find(rule.to);
                 rule.type == "elevationToTerrainMap"_L1 && from && terrain)
            flatten(*from, *terrain);
        else
            return rule.type == "ignore"_L1;
        return true;
    }

    bool applyNamed(const QString& name)
    {
        if (name == "RowhouseBarsToBuildings"_L1 || name == "RowhouseBarsToOpenGround"_L1)
            removeRowhouseBars(name.endsWith("Buildings"_L1));
        else if (name == "PalmTrees"_L1)
            return swap(u"Orchard"_s, u"Palm Trees"_s) && swap(u"Orchard, Out of Season"_s, u"Palm Trees"_s);
        else if (name == "Bamboo"_L1)
            return overgrow(u"Brush"_s, u"Bamboo"_s);
        else if (name == "DenseJungle"_L1)
            return overgrow(u"Woods"_s, u"Dense Jungle"_s);
        else if (name == "SwampToSwampPattern"_L1)
            return makeSwamps();
        else if (name == "NoStairwells"_L1)
            std::ranges::for_each(m_ground->notes, [](HexNotes& notes) { notes.hasStairway = false; });
        else if (name == "NoBridge"_L1 || name == "BridgeToFord"_L1)
            return removeBridges();
        else if (name == "RoadsToPaths"_L1 || name == "NoWoodsRoads"_L1)
            closeWoodsRoads();
        else if (name == "AllBuildingsLevel1"_L1)
            lowerBuildings();
        else
            return false;
        return true;
    }

    bool swap(const QString& from, const QString& to)
    {
        const std::optional<TerrainCode> old = find(from);
        const std::optional<TerrainCode> now = find(to);
        if (old && now)
            changeAll([&](Pixel& pixel) { pixel.terrain = pixel.terrain == *old ? *now : pixel.terrain; });
        return !old || now;
    }

private:
    /// The table writes one level as `_1`.
    static std::optional<std::int8_t> levelOf(QString text)
    {
        const std::optional<int> level = java::parseInt(text.replace(u'_', u'-'));
        return level && std::in_range<std::int8_t>(*level) ? std::optional(static_cast<std::int8_t>(*level))
                                                           : std::nullopt;
    }

    std::optional<TerrainCode> find(const QString& name) const { return m_ground->table->find(name); }
    const Terrain& centreOf(HexId hex) const { return (*m_ground->table)[m_plain[hex].base.terrain]; }

    template <typename Change>
    void changeAll(Change change)
    {
        std::ranges::for_each(m_ground->pixels.all(), change);
    }

    /// Within a third of the hex's height from its centre.
    template <typename Change>
    void changeDisc(const HexShape& shape, Change change)
    {
        const double radius = m_ground->lattice.plan().hexHeight / 3;
        m_ground->changeWithin(shape.border, [&](Pixel& pixel, QPoint point) {
            if (static_cast<double>(squaredDistance(point, shape.centre)) < radius * radius)
                change(pixel);
        });
    }

    /// `nameFor` gives each terrain's replacement, or nothing.
    template <typename NameFor>
    void replaceTerrain(NameFor nameFor)
    {
        std::array<TerrainCode, TerrainTable::codeCount> codes{};
        for (int code = 0; code < TerrainTable::codeCount; ++code) {
            const Terrain& terrain = (*m_ground->table)[static_cast<TerrainCode>(code)];
            codes[code] = find(nameFor(terrain)).value_or(terrain.code);
        }
        changeAll([&](Pixel& pixel) { pixel.terrain = codes[pixel.terrain]; });
    }

    void clear(const QString& terrain, std::int8_t level, bool onlyAtLevel)
    {
        const std::optional<TerrainCode> code = find(terrain);
        changeAll([&](Pixel& pixel) {
            if (pixel.terrain == code && (!onlyAtLevel || pixel.level == level))
                pixel = {level, m_ground->table->stock().openGround};
        });
    }

    void flatten(std::int8_t level, TerrainCode terrain)
    {
        changeAll([&](Pixel& pixel) {
            if (pixel.level == level)
                pixel = {0, m_ground->terrainOf(pixel).isObstacle ? pixel.terrain : terrain};
        });
    }

    void removeRowhouseBars(bool leavesBuilding)
    {
        replaceTerrain([&](const Terrain& terrain) {
            if (!terrain.is(Feature::RowhouseWall))
                return QString();
            return leavesBuilding ? QString(terrain.name).replace("Rowhouse Wall"_L1, "Stone Building"_L1)
                                  : u"Open Ground"_s;
        });
    }

    void lowerBuildings()
    {
        replaceTerrain([](const Terrain& terrain) {
            if (terrain.is(Feature::OuterFactoryWall))
                return u"Wooden Factory Wall, 1 Level"_s;
            if (terrain.is(Feature::InnerFactoryWall))
                return u"Interior Factory Wall, 1 Level"_s;
            if (terrain.is(Category::Factory))
                return terrain.isRoofless || terrain.isObstacle ? QString() : u"Wooden Factory, 1 Level"_s;
            if (terrain.name.startsWith("Tower,"_L1))
                return terrain.isObstacle ? u"Tower Obstacle"_s : u"Tower Hindrance"_s;
            if (terrain.name.startsWith("BFP Tower"_L1))
                return u"BFP Tower, 1 Level"_s;
            return terrain.isHouse() ? terrain.name.section(u',', 0, 0) : QString();
        });
        // What had a roof keeps one, at level 1, and nothing else.
        for (std::size_t hex = 0; hex < m_plain.size(); ++hex) {
            m_ground->notes[hex].isLowered = true;
            m_ground->notes[hex].keepsRoof =
                std::ranges::count(m_plain[hex].stack, LocationKind::Roof, &Location::kind) > 0;
        }
    }

    /// Inherent growth fills each hex that had the old terrain at its centre.
    bool overgrow(const QString& from, const QString& to)
    {
        const std::optional<TerrainCode> growth = find(to);
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            if (!growth || centreOf(shape.id).name != from)
                continue;
            m_ground->changeWithin(shape.border, [&](Pixel& pixel, QPoint) {
                if (!m_ground->terrainOf(pixel).is(Category::Water))
                    pixel.terrain = *growth;
            });
        }
        return swap(from, to);
    }

    bool makeSwamps()
    {
        static const QStringList jungle{u"Woods"_s, u"Light Jungle"_s, u"Dense Jungle"_s};
        const std::optional<TerrainCode> marsh = find(u"Marsh"_s);
        const std::optional<TerrainCode> swamp = find(u"Swamp"_s);
        const auto isJungle = [&](HexId hex) { return hex != noHex && jungle.contains(centreOf(hex).name); };
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            if (swamp && centreOf(shape.id).code == marsh && std::ranges::any_of(shape.neighbours, isJungle))
                m_ground->changeWithin(shape.border, [&](Pixel& pixel, QPoint) {
                    pixel.terrain = pixel.terrain == marsh ? *swamp : pixel.terrain;
                });
        }
        return !marsh || swamp;
    }

    bool removeBridges()
    {
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            const HexFacts& facts = m_plain[shape.id];
            const bool isFloor = facts.base.isDepression || centreOf(shape.id).is(Category::Water);
            const auto floor = static_cast<std::int8_t>(isFloor ? facts.baseLevel : facts.baseLevel - 1);
            if (facts.bridgeLevel)
                changeDisc(shape, [&](Pixel& pixel) { pixel.level = floor; });
        }
        replaceTerrain(
            [](const Terrain& terrain) { return terrain.is(Category::Bridge) ? u"Gully"_s : QString(); });
        return find(u"Gully"_s).has_value();
    }

    void closeWoodsRoads()
    {
        const std::optional<TerrainCode> woods = find(u"Woods"_s);
        for (const HexShape& shape : m_ground->lattice.shapes()) {
            if (woods && centreOf(shape.id).is(Category::Road)
                && std::ranges::count(m_plain[shape.id].sideGround, *woods) > 0)
                changeDisc(shape, [&](Pixel& pixel) { pixel.terrain = *woods; });
        }
    }

    BoardGround* m_ground;
    std::vector<HexFacts> m_plain;
};

bool isPacificRule(const QString& rule)
{
    return rule == "PalmTrees"_L1 || rule == "Bamboo"_L1 || rule == "DenseJungle"_L1
           || rule == "SwampToSwampPattern"_L1;
}

} // namespace

bool isPacific(const QStringList& rules)
{
    return std::ranges::any_of(rules, isPacificRule);
}

BoardGround withTerrainRules(BoardGround ground, const VaslBoard& board, Diagnostics& diagnostics)
{
    if (board.choice.rules.isEmpty())
        return ground;
    Transformer transformer(ground);
    for (const QString& name : board.choice.rules) {
        const auto rule = board.tables->losRules.constFind(name);
        if (rule == board.tables->losRules.cend())
            followColours(ground, board, name, diagnostics);
        else if (!transformer.apply(name, *rule))
            diagnostics.warn(
                Problem::BadData,
                Tr::tr("Board %1: the transformation %2 does not change line of sight, since the "
                       "module's entry for it (%3) cannot be followed.")
                    .arg(board.choice.name, name,
                         u"%1 %2 %3"_s.arg(rule->type, rule->from, rule->to).trimmed()));
    }
    return ground;
}

BoardGround withJungle(BoardGround ground, const VaslBoard& board)
{
    if (!isPacific(board.choice.rules))
        return ground;
    Transformer transformer(ground);
    for (const QString& name : board.choice.rules) {
        if (isPacificRule(name))
            transformer.applyNamed(name);
    }
    transformer.swap(u"Woods"_s, u"Light Jungle"_s);
    return ground;
}

} // namespace hexlens::los
