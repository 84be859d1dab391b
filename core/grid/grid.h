#pragma once

#include "core/base/rgba.h"

#include <QList>
#include <QRect>

#include <optional>

/// This folder holds the geometry of one board. `HexGrid`, `SquareGrid` and `RegionGrid` are the kinds of
/// `Grid`. The first two name their cells with a `Numbering`, and `HexLayout` does the arithmetic of hexes.
/// A `BoardGrid` joins a board's `Zone`s and its background grid, and chooses which of them rules at a point.
namespace hexlens {

/// What a grid calls a point, before the module's location format is applied.
struct GridName {
    QString text; ///< `$gridLocation$`: a cell's number or a region's name
    QString column{};
    QString row{};
    QString format{}; ///< the numbering's `locationFormat`; empty means `text`
};

/// A hex, a square or a region.
struct Cell {
    QPoint centre;
    QList<QPointF> outline{}; ///< empty for a region
};

/// How the module wants a grid drawn.
struct GridStyle {
    bool showsLines = false;
    bool showsDots = false;
    Rgba colour{};

    bool showsNames = false;
    Rgba nameColour{};
    int fontSize = 9;
    int nameDegrees = 0;
    QPoint nameOffset{};
};

/// Where a cell's name is written, before the style's `nameOffset`, which turns with the text.
struct NamePlace {
    QPointF fromCentre{}; ///< the middle of the text's top edge, or of the text if `isCentred`
    bool isCentred = false;
};

/// A hex, square or region grid. All points are in board coordinates.
class Grid {
public:
    /// `cellsIn` stops after this many cells.
    static constexpr qsizetype maxCells = 250'000;
    /// `cellsAround` looks no further than this.
    static constexpr int maxRange = 200;

    explicit Grid(const GridStyle& style) : m_style(style) {}
    virtual ~Grid() = default;

    const GridStyle& style() const { return m_style; }

    /// Where a piece dropped here comes to rest.
    virtual QPoint snap(QPoint point) const = 0;
    /// Whether the module asks for snapping, even where there is nothing to snap to.
    virtual bool snaps() const = 0;
    virtual std::optional<GridName> name(QPoint point) const = 0;
    /// In cells, or in pixels between regions.
    virtual int range(QPoint from, QPoint to) const = 0;

    /// The cell that holds the point, whether or not the grid snaps.
    virtual std::optional<Cell> cellAt(QPoint point) const = 0;
    /// Every cell that touches the area.
    virtual QList<Cell> cellsIn(const QRect& area) const = 0;
    /// The cells within a range of the point's cell, that one included. Empty for regions.
    virtual QList<Cell> cellsAround(QPoint point, int range) const = 0;
    /// The distance between neighbouring centres; 0 for regions.
    virtual double pitch() const = 0;
    virtual NamePlace namePlace() const = 0;

private:
    GridStyle m_style;
};

} // namespace hexlens
