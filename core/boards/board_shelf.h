#pragma once

#include "core/boards/vasl_board.h"

#include <QMutex>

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
