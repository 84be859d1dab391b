#pragma once

#include "core/base/result.h"
#include "core/vasl/los/pixel_grid.h"

namespace hexlens::los {

/// The entry `LOSData` of a board archive.
struct LosData {
    /// Of a board, and of a whole map.
    static constexpr qint64 mostPixels = 100'000'000;

    int columns = 0;
    int rows = 0; ///< in the first column
    PixelGrid pixels{};
    /// For each hex, column by column. Odd columns have one hex more, unless the board's columns are all
    /// equal.
    std::vector<bool> stairways{};

    static Result<LosData> read(const QByteArray& bytes);
    /// Stairway flags that are missing are written as none.
    QByteArray toBytes() const;

    bool hasEqualColumns() const { return std::ssize(stairways) == qint64{columns} * rows; }

    bool operator==(const LosData&) const = default;
};

} // namespace hexlens::los
