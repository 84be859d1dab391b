#pragma once

#include "core/archive/assets.h"
#include "core/base/diagnostics.h"
#include "core/vasl/boards/display_grid.h"
#include "core/vasl/boards/picture_rules.h"

#include <functional>

namespace hexlens {

/// Measures one of an archive's images. It is passed in, since this layer decodes none.
using ImageSizer = std::function<std::optional<QSize>(const Assets& assets, const QString& image)>;

std::optional<QSize> measureEntry(const ImageSizer& sizer, const Archive::Pointer& zip, const QString& entry);

/// The lines of an archive's `data` entry, as their first word in lower case and the rest.
QList<std::pair<QString, QString>> dataLinesOf(const Archive& zip);

/// Features of hexsides that no pixel shows.
struct HexsideMark {
    enum class Kind : std::uint8_t { Slope, Embankment, PartialOrchard };

    Kind kind;
    HexLabel hex;
    int side; ///< 0 is north, and the rest follow clockwise
};

/// One of VASL's board files.
struct BoardArchive {
    using Pointer = std::shared_ptr<const BoardArchive>;

    static constexpr QLatin1StringView filePrefix = "bd"_L1;
    static constexpr QLatin1StringView metadataEntry = "BoardMetadata.xml"_L1;
    static constexpr QLatin1StringView losEntry = "LOSData"_L1;

    QString name;           ///< as saves know it
    Archive::Pointer zip{}; ///< null for a blank
    QString pictureEntry{};
    QSize size{1800, 645};
    DisplayGrid grid{};
    QString version{};
    QString hexPrefix{}; ///< goes before hex names on a map of several boards

    /// A legacy board has no metadata, and so none of the rest.
    bool hasMetadata = false;
    int columns = 0;
    int rows = 0; ///< in the first column
    QList<HexsideMark> hexsideMarks{};
    PictureRules rules{};
    Diagnostics diagnostics{};

    static Result<Pointer> read(const Archive::Pointer& zip, const QString& name, const ImageSizer& sizer);
    /// Stands for a board that cannot be had, at the size that its name suggests.
    static Pointer blank(const QString& name);

    /// `NUL` and `NULV` only fill a place in the layout.
    bool isSpacer() const { return name == "NUL"_L1 || name == "NULV"_L1; }
    /// The top left and the bottom right one of its columns and rows.
    std::pair<HexLabel, HexLabel> cornerHexes() const;
    bool hasLosData() const { return hasMetadata && zip->contains(losEntry); }
};

} // namespace hexlens
