#pragma once

#include "core/vasl/boards/vasl_board.h"

#include <QMutex>

/// How this folder fits together: VASL's layout command is a list of `BoardChoice`s. For each, the
/// `BoardShelf` opens a `BoardArchive` and its `OverlayArchive`s, and with the module's `SharedTables`
/// makes a `VaslBoard`: its crop, its decals, and the `PictureRules` that recolour it. `DisplayGrid` and
/// `VaslGrid` name its hexes. No image is decoded here.
namespace hexlens {

/// VASL's boards folder, read as boards are asked for. A module may also carry boards, in its own
/// `boards/`, as our sample does. Any number of threads may use it.
class BoardShelf {
public:
    BoardShelf(QString folder, Assets moduleAssets, ImageSizer sizer);

    /// Empty if none is known.
    const QString& folder() const { return m_folder; }
    QStringList boardNames() const;
    QStringList overlayNames() const;

    std::shared_ptr<const SharedTables> tables() const;
    Result<BoardArchive::Pointer> board(const QString& name) const;
    Result<OverlayArchive::Pointer> familyOf(const QString& overlay) const;

    /// Always gives a board. What cannot be had or done is left out, and noted.
    VaslBoard::Pointer prepare(const BoardChoice& choice, Diagnostics& diagnostics) const;

private:
    Result<Archive::Pointer> openFile(const QString& subfolder, const QString& file) const;
    void placeDecals(VaslBoard& board, Diagnostics& diagnostics) const;

    QString m_folder;
    Assets m_assets;
    ImageSizer m_sizer;
    mutable QMutex m_mutex;
    mutable std::shared_ptr<const SharedTables> m_tables;
    mutable QHash<QString, BoardArchive::Pointer> m_boards;
    mutable QHash<QString, OverlayArchive::Pointer> m_families;
};

} // namespace hexlens
