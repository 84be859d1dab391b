#pragma once

#include "core/vasl/los/pixel_grid.h"

#include <memory>

namespace hexlens::los {

/// The map's pixels as the quick walk reads them, in blocks of 8 × 8. It keeps what a rule set says of the
/// pixels that it would not act on: a pixel is inert for a line whose lower end is at least at its
/// `inertLevel`.
class SkipTable {
public:
    static constexpr int blockShift = 3;
    static constexpr int blockSize = 1 << blockShift;
    static constexpr int lastInBlock = blockSize - 1;

    /// For which lines a block's pixels matter whatever they hold, because of the hex that they are in.
    enum class Watch : std::uint8_t { None, SpineLines, AllLines };

    struct Block {
        std::int32_t inertLevel : 8;
        Watch watch : 2;
        bool isMixed : 1;
        std::uint32_t content : 21; ///< the index of its tile, or else its one kind of pixel

        Pixel filling() const { return std::bit_cast<Pixel>(static_cast<std::uint16_t>(content)); }
    };

    /// For each terrain, how far above the ground a line must stay for it to be inert.
    using Clearances = std::array<std::int16_t, TerrainTable::codeCount>;
    static constexpr std::int16_t neverInert = 1000;

    SkipTable() = default;
    SkipTable(const PixelGrid& pixels, const Clearances& clearances);

    void watch(const QRect& area, Watch lines);

    const Clearances& clearances() const { return m_clearances; }
    int inertLevel(Pixel pixel) const { return pixel.level + m_clearances[pixel.terrain]; }
    /// The blocks from the top of the map down, of the column that holds the pixels at `x`.
    const Block* blocksAt(int x) const
    {
        return &m_blocks[static_cast<std::size_t>(x >> blockShift) * m_rows];
    }
    /// The eight pixels at `x` of a mixed block.
    const Pixel* pixelsAt(Block block, int x) const
    {
        return m_firstTile[block.content].columns[x & lastInBlock].data();
    }

private:
    /// A mixed block's pixels lie together. In the map's own columns, each step in x would miss the cache.
    struct alignas(128) Tile {
        std::array<std::array<Pixel, blockSize>, blockSize> columns;
    };

    static Tile tileAt(const PixelGrid& pixels, QPoint corner);

    int m_rows = 0;
    Clearances m_clearances{};
    std::vector<Block> m_blocks;
    std::shared_ptr<const std::vector<Tile>> m_tiles;
    const Tile* m_firstTile = nullptr;
};

} // namespace hexlens::los
