#pragma once

#include "core/module/board.h"

namespace hexlens {

/// Finds the point that a module means by a place's name, as VASSAL does. Points are the board's own, whether
/// or not it is reversed. The board must outlive this.
class BoardPlaces {
public:
    explicit BoardPlaces(const Board& board) : m_board(&board) {}

    /// The first zone whose location format can give that name, or else the background grid.
    std::optional<QPoint> reportedAs(const QString& name);
    /// A region inside a zone, whatever that zone reports.
    std::optional<QPoint> regionInZone(const QString& name);

private:
    std::optional<QPoint> inZone(const Zone& zone, const QString& name);
    std::optional<QPoint> cellOf(const Grid* grid, const QString& name);

    const Board* m_board;
    QHash<const Grid*, QHash<QString, QPoint>> m_cells;
};

} // namespace hexlens
