#pragma once

#include "core/los/pixel_grid.h"

namespace hexlens::los {

/// Says which pixels no rule would act on, so that the trace can pass over them, 8 × 8 at a time.
/// A pixel is inert for a line whose lower end is at least at its `inertLevel`.
class SkipTable {
public:
    static constexpr int blockShift = 3;
    static constexpr int blockSize = 1 << blockShift;

    /// For which lines a block's pixels matter whatever they hold, because of the hex that they are in.
    enum class Watch : std::uint8_t { None, SpineLines, AllLines };

    struct Block {
        std::int8_t inertLevel;
        Watch watch;
    };

    SkipTable(const TerrainTable& table, const PixelGrid& pixels);

    void watch(const QRect& area, Watch lines);

    int inertLevel(Pixel pixel) const { return pixel.level + m_rises[pixel.terrain]; }
    /// The blocks from the top of the map down, of the column that holds the pixels at `x`.
    const Block* blocksAt(int x) const
    {
        return &m_blocks[static_cast<std::size_t>(x >> blockShift) * m_rows];
    }

private:
    int m_rows;
    std::array<std::int16_t, TerrainTable::codeCount> m_rises{};
    std::vector<Block> m_blocks;
};

} // namespace hexlens::los
