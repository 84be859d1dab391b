#include "core/vasl/los/skip_table.h"

#include <algorithm>
#include <cstring>

namespace hexlens::los {
namespace {

constexpr std::uint32_t contentMask = (1U << 21U) - 1;

int blocksFor(int pixels)
{
    return (pixels + SkipTable::blockSize - 1) / SkipTable::blockSize;
}

} // namespace

SkipTable::SkipTable(const PixelGrid& pixels, const Clearances& clearances)
    : m_rows(blocksFor(pixels.size().height())), m_clearances(clearances)
{
    m_blocks.reserve(static_cast<std::size_t>(blocksFor(pixels.size().width())) * m_rows);
    std::vector<Tile> tiles;
    tiles.reserve(m_blocks.capacity() / 2);
    for (int x = 0; x < pixels.size().width(); x += blockSize) {
        for (int y = 0; y < pixels.size().height(); y += blockSize) {
            const Tile tile = tileAt(pixels, {x, y});
            const auto all = std::bit_cast<std::array<Pixel, sizeof(Tile) / sizeof(Pixel)>>(tile);
            Block block{};
            block.isMixed = std::memcmp(all.data(), &all[1], sizeof(Tile) - sizeof(Pixel)) != 0;
            block.content =
                (block.isMixed ? tiles.size() : std::bit_cast<std::uint16_t>(all[0])) & contentMask;
            int level = INT8_MIN;
            for (const Pixel pixel : std::span(all).first(block.isMixed ? all.size() : 1))
                level = std::max(level, inertLevel(pixel));
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): a level, not a character
            block.inertLevel = static_cast<std::int8_t>(std::min(level, INT8_MAX));
            m_blocks.push_back(block);
            if (block.isMixed)
                tiles.push_back(tile);
        }
    }
    m_tiles = std::make_shared<const std::vector<Tile>>(std::move(tiles));
    m_firstTile = m_tiles->data();
}

/// Past the map's edge, the last pixels are repeated.
SkipTable::Tile SkipTable::tileAt(const PixelGrid& pixels, QPoint corner)
{
    Tile tile;
    const bool isWhole = pixels.contains(corner + QPoint(lastInBlock, lastInBlock));
    for (int dx = 0; dx < blockSize; ++dx) {
        if (isWhole)
            std::memcpy(tile.columns[dx].data(), &pixels.column(corner.x() + dx)[corner.y()],
                        sizeof(tile.columns[dx]));
        for (int dy = 0; dy < blockSize && !isWhole; ++dy)
            tile.columns[dx][dy] = pixels.nearest(corner + QPoint(dx, dy));
    }
    return tile;
}

void SkipTable::watch(const QRect& area, Watch lines)
{
    if (area.isEmpty())
        return;
    for (int column = area.left() >> blockShift; column <= area.right() >> blockShift; ++column) {
        for (int row = area.top() >> blockShift; row <= area.bottom() >> blockShift; ++row) {
            Block& block = m_blocks[static_cast<std::size_t>(column) * m_rows + row];
            block.watch = std::max(Watch{block.watch}, lines);
        }
    }
}

} // namespace hexlens::los
