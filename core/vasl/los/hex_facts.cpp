#include "core/vasl/los/hex_facts.h"

#include <algorithm>

namespace hexlens::los {
namespace {

constexpr std::uint8_t inherentBit = 1;
constexpr std::uint8_t bridgeBit = 2;

void recordSideTerrain(HexFacts& facts, int side, const Terrain& terrain)
{
    facts.sideTerrain[side] = terrain.code;
    if (terrain.is(Feature::Cliff))
        facts.cliffs.add(side);
}

/// VASL gives a wooden building in these hexes a roof, on every board.
bool isRoofedByName(const QString& label, const Terrain& building)
{
    static const QStringList labels =
        u"I21 I22 I23 I24 I25 I26 I29 I30 J21 J22 J23 J24 J25 J26"_s.split(u' ');
    return building.name == "Wooden Building"_L1 && labels.contains(label);
}

/// The first pixel of a hex's box, column by column, that passes the test.
template <typename Test>
std::optional<TerrainCode> firstInBox(const PixelGrid& pixels, const HexShape& shape, Test test)
{
    const QRect box = shape.border.bounds() & pixels.rect();
    for (int x = box.left(); x <= box.right(); ++x) {
        const std::span<const Pixel> column = pixels.column(x);
        for (int y = box.top(); y <= box.bottom(); ++y) {
            if (test(QPoint(x, y), column[y].terrain))
                return column[y].terrain;
        }
    }
    return std::nullopt;
}

} // namespace

HexFacts HexFacts::turned() const
{
    HexFacts other = *this;
    std::ranges::rotate(other.sideGround, other.sideGround.begin() + 3);
    std::ranges::rotate(other.sideTerrain, other.sideTerrain.begin() + 3);
    for (SideSet* sides : {&other.slopes, &other.embankments, &other.partialOrchards, &other.deirLips,
                           &other.depressionSides, &other.cliffs})
        *sides = sides->opposite();
    return other;
}

void adoptSideTerrain(HexFacts& hex, int side, const HexFacts& neighbour, const TerrainTable& table)
{
    if (const std::optional<TerrainCode> code = neighbour.sideTerrain[oppositeSide(side)])
        recordSideTerrain(hex, side, table[*code]);
}

HexReader::HexReader(const TerrainTable& table, const Lattice& lattice, const PixelGrid& pixels)
    : m_table(&table), m_lattice(&lattice), m_pixels(&pixels)
{
    for (int code = 0; code < TerrainTable::codeCount; ++code) {
        const Terrain& terrain = table[static_cast<TerrainCode>(code)];
        m_sought[code] =
            (terrain.isInherent ? inherentBit : 0) | (terrain.is(Category::Bridge) ? bridgeBit : 0);
    }
}

std::vector<HexFacts> HexReader::readAll(const std::vector<HexNotes>& notes) const
{
    std::vector<HexFacts> all;
    all.reserve(notes.size());
    for (const HexShape& shape : m_lattice->shapes()) {
        HexFacts facts = read(shape, notes[shape.id]);
        // Only from the hexes read so far: a second pass would find walls that VASL does not have.
        for (int side = 0; side < sideCount; ++side) {
            const HexId neighbour = shape.neighbours[side];
            if (neighbour != noHex && neighbour < shape.id && !shape.offMapSides.has(side))
                adoptSideTerrain(facts, side, all[neighbour], *m_table);
        }
        all.push_back(std::move(facts));
    }
    return all;
}

HexFacts HexReader::read(const HexShape& shape, const HexNotes& notes) const
{
    HexFacts facts{notes};
    const Terrain& centre = notes.givenTerrain ? (*m_table)[*notes.givenTerrain] : centreTerrain(shape);
    facts.baseLevel = m_pixels->nearest(shape.centre).level; // NOLINT(bugprone-signed-char-misuse): a number
    facts.base = {LocationKind::Base, 0,
                  centre.is(Category::Marketplace) ? m_table->stock().openGround : centre.code,
                  centre.is(Category::Depression)};
    if (centre.isBuilding())
        readFloors(shape, centre, facts);
    if (centre.is(Category::Tunnel))
        facts.stack.append({LocationKind::Upper, 1, m_table->stock().openGround});
    for (int side = 0; side < sideCount; ++side)
        readSide(shape, side, facts);
    facts.roadLevel = roadLevel(shape, facts);
    readSpreadTerrain(shape, facts);
    facts.stack.append(facts.base);
    std::ranges::stable_sort(facts.stack, {}, [](const Location& location) {
        return std::pair(location.level, location.kind != LocationKind::Under);
    });
    return facts;
}

const Terrain& HexReader::centreTerrain(const HexShape& shape) const
{
    const Terrain& centre = terrainAt(shape.centre);
    if (centre.isBuilding())
        return centre;
    const auto isBuilding = [&](QPoint point) {
        return m_pixels->contains(point) && terrainAt(point).isBuilding();
    };
    for (const QPoint sample : shape.samples) {
        if (isBuilding(sample))
            return terrainAt(sample);
    }
    for (const QPoint step : {QPoint(0, -5), QPoint(0, 5), QPoint(-5, 0), QPoint(5, 0)}) {
        if (isBuilding(shape.centre + step))
            return terrainAt(shape.centre + step);
    }
    return centre;
}

void HexReader::readFloors(const HexShape& shape, const Terrain& building, HexFacts& facts) const
{
    const StockTerrain& stock = m_table->stock();
    if (building.is(Feature::PlainBuilding) || facts.isLowered) {
        if (facts.keepsRoof || isRoofedByName(facts.label, building))
            facts.stack.append({LocationKind::Roof, 1, stock.rooftop});
        return;
    }
    facts.hasStairway = facts.hasStairway || building.is(Feature::OneLevelBuilding);
    const bool isLow = building.is(Feature::Huts) || building.is(Feature::MultipleWooden);
    const bool isFactory = building.is(Category::Factory);
    if (!isLow && (!isFactory || facts.hasStairway)) {
        const Terrain& floors = isFactory ? (*m_table)[facts.floorTerrain.value_or(building.code)] : building;
        for (int level = 1; level <= floors.height; ++level)
            facts.stack.append({LocationKind::Upper, level, floors.code});
    }
    const bool isMultiHex = std::ranges::any_of(shape.samples, [&](QPoint sample) {
        return m_pixels->contains(sample) && terrainAt(sample).isBuilding();
    });
    if (isMultiHex && !isFactory)
        facts.stack.append({LocationKind::Cellar, -1, stock.cellar});
    if (isMultiHex && !building.isRoofless)
        facts.stack.append({LocationKind::Roof, isLow ? 1 : building.height + 1, stock.rooftop});
}

void HexReader::readSide(const HexShape& shape, int side, HexFacts& facts) const
{
    const StockTerrain& stock = m_table->stock();
    facts.sideGround[side] = stock.openGround;
    const QPoint sample = shape.samples.at(side);
    if (shape.offMapSides.has(side))
        return;
    const Terrain& own = terrainAt(sample);
    const Terrain* ground = &own;
    if (facts.partialOrchards.has(side))
        ground = &(*m_table)[stock.partialOrchard];
    else if (facts.embankments.has(side))
        ground = &(*m_table)[stock.embankment];
    else if (facts.deirLips.has(side))
        ground = &(*m_table)[stock.deirLip];
    if (const HexId neighbour = shape.neighbours[side]; neighbour != noHex && !ground->isSideTerrain()) {
        const Terrain& facing = terrainAt((*m_lattice)[neighbour].samples[oppositeSide(side)]);
        ground = facing.isSideTerrain() ? &facing : ground;
    }
    facts.sideGround[side] = ground->code;

    for (const Terrain* terrain : {ground, &own}) {
        if (terrain->isSideTerrain())
            recordSideTerrain(facts, side, *terrain);
    }
    if (const Terrain& gap = terrainAt(gapPoint(shape, side)); own.isOpen() && gap.isWallOrHedge())
        recordSideTerrain(facts, side, gap);
    if (own.is(Category::Depression))
        facts.depressionSides.add(side);
}

/// Beside the sample point, to find the wall in which a road leaves a gap.
QPoint HexReader::gapPoint(const HexShape& shape, int side) const
{
    const auto towards = [&](int corner) {
        const QPoint sum = shape.samples[side] + shape.border.corners[corner];
        return QPoint(sum.x() / 2, sum.y() / 2);
    };
    const int first = side < 2 ? side : turnedSide(side, 1);
    const int other = side < 2 ? side + 1 : side;
    return m_pixels->contains(towards(first)) ? towards(first) : towards(other);
}

int HexReader::roadLevel(const HexShape& shape, const HexFacts& facts) const
{
    for (int side = 0; side < sideCount; ++side) {
        if ((*m_table)[facts.sideGround[side]].is(Category::Road))
            return m_pixels->nearest(shape.samples[side]).level;
    }
    return facts.baseLevel + 1;
}

std::uint8_t HexReader::soughtInBox(const HexShape& shape) const
{
    const QRect box = shape.border.bounds() & m_pixels->rect();
    std::uint8_t present = 0;
    for (int x = box.left(); x <= box.right(); ++x) {
        forEachKind(m_pixels->column(x).subspan(box.top(), box.height()),
                    [&](Pixel pixel) { present |= m_sought[pixel.terrain]; });
    }
    return present;
}

/// Inherent terrain and bridges count wherever in the hex they are drawn.
void HexReader::readSpreadTerrain(const HexShape& shape, HexFacts& facts) const
{
    const std::uint8_t present = soughtInBox(shape);
    if ((present & inherentBit) != 0) {
        const std::optional<TerrainCode> inherent =
            firstInBox(*m_pixels, shape, [&](QPoint point, TerrainCode code) {
                return (m_sought[code] & inherentBit) != 0 && shape.nearestLocation(point) == noSide;
            });
        facts.base.terrain = inherent.value_or(facts.base.terrain);
    }
    if ((present & bridgeBit) == 0)
        return;
    const std::optional<TerrainCode> bridge =
        firstInBox(*m_pixels, shape, [&](QPoint point, TerrainCode code) {
            return (m_sought[code] & bridgeBit) != 0 && shape.border.contains(point);
        });
    if (bridge)
        addBridge(shape, *bridge, facts);
}

void HexReader::addBridge(const HexShape& shape, TerrainCode bridge, HexFacts& facts) const
{
    facts.bridgeLevel = facts.roadLevel;
    const Terrain& centre = (*m_table)[facts.base.terrain];
    if (facts.base.isDepression || centre.is(Category::Water)) {
        facts.stack.append({LocationKind::Bridge, facts.roadLevel - facts.baseLevel, bridge});
        return;
    }
    const std::optional<TerrainCode> below =
        firstInBox(*m_pixels, shape, [&](QPoint point, TerrainCode code) {
            return (*m_table)[code].is(Category::Depression) && shape.border.contains(point);
        });
    if (centre.is(Category::Bridge) && below)
        facts.stack.append({LocationKind::Under, -1 - std::clamp(facts.baseLevel, -1, 1), *below, true});
}

} // namespace hexlens::los
