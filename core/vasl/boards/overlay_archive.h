#pragma once

#include "core/vasl/boards/board_archive.h"
#include "core/vasl/boards/board_choice.h"

namespace hexlens {

/// An image that lies on a board: an overlay, or what a terrain transformation draws.
struct Decal {
    Archive::Pointer zip;
    QString entry;
    QPoint corner;           ///< in the whole, upright board
    bool isTurned = false;   ///< by 180°
    QString overlay{};       ///< its name in lower case, such as `wd3`, if the image is the overlay itself
    QString rule{};          ///< the transformation that draws it, if it is not
    QSize size{};            ///< of an overlay's images, if they could be measured
    bool isBorrowed = false; ///< it belongs to the next board, and hangs over the seam
};

/// A family of VASL's overlays, such as `ovrX` for x1 to x41.
struct OverlayArchive {
    using Pointer = std::shared_ptr<const OverlayArchive>;

    static constexpr QLatin1StringView filePrefix = "ovr"_L1;

    Archive::Pointer zip;
    /// For each overlay and each of its six turns, the hex of the image that lies on the first hex.
    QHash<QString, QStringList> originHexes{};
    QStringList fixedHexes{}; ///< where it lies, whatever a save says
    PictureRules rules{};

    static QString familyOf(const QString& overlay);
    static Pointer read(const Archive::Pointer& zip);

    QStringList overlayNames() const;
    bool coversOneHex(const QString& overlay) const;
    /// The overlay, and then its own images for the rules.
    Result<QList<Decal>> place(const OverlayChoice& choice, const DisplayGrid& grid,
                               const QStringList& activeRules, const ImageSizer& sizer) const;
};

/// The images of the active rules, lowest first.
QList<Decal> ruleDecals(const Archive::Pointer& zip, const PictureRules& rules,
                        const QStringList& activeRules);

} // namespace hexlens
