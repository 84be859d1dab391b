#include "core/los/skip_table.h"

#include <algorithm>
#include <cstring>

namespace hexlens::los {
namespace {

constexpr int neverInert = 1000;

/// How far above the ground a line must stay for the terrain to be nothing to it.
int riseOf(const Terrain& terrain)
{
    if (terrain.isSideTerrain() || terrain.is(Category::Bridge) || terrain.is(Feature::NoData)
        || terrain.is(Feature::HillockSummit))
        return neverInert;
    return std::max(terrain.height + static_cast<int>(terrain.isHalfLevel),
                    static_cast<int>(terrain.isSplit));
}

int blocksFor(int pixels)
{
    return (pixels + SkipTable::blockSize - 1) / SkipTable::blockSize;
}

} // namespace

SkipTable::SkipTable(const TerrainTable& table, const PixelGrid& pixels)
    : m_rows(blocksFor(pixels.size().height())),
      m_blocks(static_cast<std::size_t>(blocksFor(pixels.size().width())) * m_rows, {INT8_MIN, Watch::None})
{
    for (int code = 0; code < TerrainTable::codeCount; ++code)
        m_rises[code] = static_cast<std::int16_t>(riseOf(table[static_cast<TerrainCode>(code)]));
    for (int x = 0; x < pixels.size().width(); ++x) {
        const std::span<const Pixel> column = pixels.column(x);
        Block* block = &m_blocks[static_cast<std::size_t>(x >> blockShift) * m_rows];
        for (std::size_t y = 0; y < column.size(); y += blockSize, ++block) {
            const std::size_t count = std::min<std::size_t>(blockSize, column.size() - y);
            // Most of a board is as it is one pixel to the left.
            if (x % blockSize != 0 && count == blockSize
                && std::memcmp(&column[y], &pixels.column(x - 1)[y], blockSize * sizeof(Pixel)) == 0)
                continue;
            int level = INT8_MIN;
            for (const Pixel pixel : column.subspan(y, count))
                level = std::max(level, inertLevel(pixel));
            block->inertLevel =
                std::max(block->inertLevel, static_cast<std::int8_t>(std::min(level, INT8_MAX)));
        }
    }
}

void SkipTable::watch(const QRect& area, Watch lines)
{
    if (area.isEmpty())
        return;
    for (int column = area.left() >> blockShift; column <= area.right() >> blockShift; ++column) {
        for (int row = area.top() >> blockShift; row <= area.bottom() >> blockShift; ++row) {
            Block& block = m_blocks[static_cast<std::size_t>(column) * m_rows + row];
            block.watch = std::max(block.watch, lines);
        }
    }
}

} // namespace hexlens::los
