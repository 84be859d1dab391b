#pragma once

#include <QList>
#include <QRect>
#include <QString>

#include <optional>

namespace hexlens {

/// A hex as it is printed on a board: C3 is column 2, row 3.
struct HexLabel {
    int column = 0;
    int row = 0;

    /// In any letter case.
    static std::optional<HexLabel> parse(QStringView text);
    static std::optional<int> parseColumn(QStringView letters);
    static QString columnName(int column);
    QString text() const { return columnName(column) + QString::number(row); }

    bool operator==(const HexLabel&) const = default;
};

/// The grid by which VASL names hexes, crops boards and places overlays, in the pixels of the
/// whole, upright board. Line of sight has a grid of its own, which rounds differently.
struct DisplayGrid {
    QPointF firstCentre{0, 32.25}; ///< of A1, which may lie far outside the picture
    double pitch = 56.25;          ///< from column to column
    double height = 64.5;
    bool hasAlternateGrain = false; ///< odd columns lie half a hex higher than their numbers suggest
    int snapScale = 0;

    QPoint origin() const;
    QPoint centre(HexLabel hex) const;
    /// By rectangular cells, so near a corner it is a neighbour.
    HexLabel hexAt(QPoint point) const;
    /// Across a side: 0 is north, and the rest follow clockwise.
    HexLabel neighbour(HexLabel hex, int side) const;
};

} // namespace hexlens
