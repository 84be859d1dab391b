#pragma once

#include "core/vasl/boards/overlay_archive.h"
#include "core/vasl/boards/shared_tables.h"

namespace hexlens {

/// A board as one game uses it: found, cropped, and with its overlays placed. Nothing is decoded yet.
struct VaslBoard {
    using Pointer = std::shared_ptr<const VaslBoard>;

    BoardChoice choice;
    std::shared_ptr<const SharedTables> tables;
    BoardArchive::Pointer archive; ///< a blank one if there is a `problem`
    QString problem{};
    QRect crop{};          ///< within the whole, upright picture
    QList<Decal> decals{}; ///< lowest first: the rules' images, then the overlays

    /// Cropped and magnified.
    QSize sizeOnMap() const;
};

/// The columns and rows to keep, as players give a crop. A limit that is absent cuts nothing.
struct CropLimits {
    std::optional<int> firstColumn{};
    std::optional<int> lastColumn{};
    std::optional<int> firstRow{};
    std::optional<int> lastRow{};
    bool hasFullHexes = false;

    /// A save holds only the rectangle, so the limits are worked back from it.
    static CropLimits of(const BoardChoice& choice, const BoardArchive& board);
    /// For `BoardChoice::crop`.
    QRect rectangle(const BoardArchive& board) const;

    bool operator==(const CropLimits&) const = default;
};

} // namespace hexlens
