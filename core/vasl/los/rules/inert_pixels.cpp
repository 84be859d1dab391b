#include "core/vasl/los/rules/inert_pixels.h"

namespace hexlens::los::rules {
namespace {

int clearanceOf(const Terrain& terrain)
{
    if (terrain.isSideTerrain() || terrain.is(Category::Bridge) || terrain.is(Feature::NoData)
        || terrain.is(Feature::HillockSummit))
        return SkipTable::neverInert;
    return std::max(terrain.height + static_cast<int>(terrain.isHalfLevel),
                    static_cast<int>(terrain.isSplit));
}

void watchHex(SkipTable& skips, const LosMap& map, const Hex& hex)
{
    const Terrain& centre = map.centreTerrain(hex);
    if (actsOnOpenGround(hex, centre)) {
        skips.watch(map.lattice().extentOf(hex.id), SkipTable::Watch::AllLines);
    } else if (centre.isInherent) {
        const QRect all = map.pixels().rect();
        const QRect reach = hex.reach.bounds() & all;
        skips.watch(reach, SkipTable::Watch::SpineLines);
        for (const int row : {all.top(), all.bottom()})
            skips.watch(reach & QRect(0, row, all.width(), 1), SkipTable::Watch::AllLines);
    }
}

} // namespace

bool actsOnOpenGround(const Hex& hex, const Terrain& centre)
{
    return hex.bridgeLevel || !hex.embankments.isEmpty() || !hex.partialOrchards.isEmpty()
           || centre.is(Feature::Hillock) || centre.is(Feature::Rubble);
}

SkipTable skipTableOf(const LosMap& map)
{
    SkipTable::Clearances clearances{};
    for (int code = 0; code < TerrainTable::codeCount; ++code)
        clearances[code] =
            static_cast<std::int16_t>(clearanceOf(map.terrain(static_cast<TerrainCode>(code))));
    SkipTable skips(map.pixels(), clearances);
    for (const Hex& hex : map.hexes())
        watchHex(skips, map, hex);
    return skips;
}

} // namespace hexlens::los::rules
