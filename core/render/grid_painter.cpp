#include "core/render/grid_painter.h"

#include "core/base/java.h"
#include "core/module/made_up_names.h"
#include "core/render/fonts.h"

#include <QtMath>

namespace hexlens {
namespace {

constexpr double closestLines = 6; // in screen pixels; any closer, they would only darken the board
constexpr double closestNames = 30;
constexpr int smallestText = 5;
constexpr double dialogAscent = 0.928; // of DejaVu Sans, as shares of its size
constexpr double dialogDescent = 0.236;
constexpr QColor overlayInk(20, 30, 60);
constexpr QColor overlayPaper(255, 255, 255, 200);

/// Draws one grid. The painter works in screen pixels, so lines stay thin and text stays sharp.
class GridDrawing {
public:
    GridDrawing(QPainter& painter, const PlacedBoard& placed, const Grid& grid, const QTransform& toScreen,
                const QRect& area)
        : m_painter(&painter),
          m_placed(&placed),
          m_grid(&grid),
          m_toScreen(toScreen),
          m_scale(std::abs(toScreen.m11())),
          m_area(area)
    {
    }

    void draw(const Overlays& overlays)
    {
        const GridStyle& style = m_grid->style();
        const double spacing = m_grid->pitch() * m_scale;
        if (m_grid->pitch() == 0) {
            if (overlays.showsGrid || overlays.showsNames || style.showsNames)
                drawRegions(overlays);
            return;
        }
        if (spacing < closestLines
            || !(overlays.showsGrid || overlays.showsNames || style.showsLines || style.showsNames))
            return;
        const int margin = java::truncate(m_grid->pitch());
        const QRect around = m_area.adjusted(-margin, -margin, margin, margin);
        const QList<Cell> cells = m_grid->cellsIn(around);
        if (overlays.showsGrid)
            drawLines(cells, m_toScreen, QColor(overlayInk.red(), overlayInk.green(), overlayInk.blue(), 170),
                      false);
        else if (style.showsLines)
            drawModuleLines(cells, around);
        if (overlays.showsNames && spacing >= closestNames)
            drawOverlayNames(cells, spacing);
        else if (style.showsNames)
            drawModuleNames(cells);
    }

private:
    /// On a reversed board VASSAL measures the lines from the board's own corner, but does not turn
    /// them, so they miss the hexes that pieces snap to. The overlay shows the true ones.
    void drawModuleLines(const QList<Cell>& cells, const QRect& around)
    {
        const GridStyle& style = m_grid->style();
        const QTransform halfTurn = QTransform::fromScale(-1, -1);
        const bool isReversed = m_toScreen.m11() < 0;
        drawLines(isReversed ? m_grid->cellsIn(halfTurn.mapRect(around)) : cells,
                  isReversed ? halfTurn * m_toScreen : m_toScreen, toColour(style.colour), style.showsDots);
    }

    void drawLines(const QList<Cell>& cells, const QTransform& toScreen, const QColor& colour, bool showsDots)
    {
        QList<QLineF> lines;
        for (const Cell& cell : cells) {
            // Its neighbours draw the other half.
            for (qsizetype i = 0; i < cell.outline.size() / 2; ++i)
                lines.append(QLineF(toScreen.map(QLineF(cell.outline[i], cell.outline[i + 1])).toLine())
                                 .translated(0.5, 0.5));
            if (showsDots)
                m_painter->fillRect(QRect(toScreen.map(cell.centre), QSize(2, 2)), colour);
        }
        m_painter->setPen(QPen(colour, 0));
        m_painter->drawLines(lines);
    }

    void drawModuleNames(const QList<Cell>& cells)
    {
        const GridStyle& style = m_grid->style();
        const int size = java::round(style.fontSize * m_scale);
        if (size < smallestText)
            return;
        // Java sets small text on whole pixels, and rounds the font's heights up.
        QFont font = plainFont(size);
        font.setHintingPreference(QFont::PreferFullHinting);
        m_painter->setFont(font);
        m_painter->setPen(toColour(style.nameColour));
        const QFontMetrics metrics(font);
        const int ascent = qCeil(size * dialogAscent);
        const int height = ascent + qCeil(size * dialogDescent);
        const NamePlace place = m_grid->namePlace();
        const bool isReversed = m_toScreen.m11() < 0;
        for (const Cell& cell : cells) {
            const QString text = m_grid->name(cell.centre).value_or(GridName{}).text;
            // Hex numbers turn with a reversed board; square numbers stay upright.
            const bool turns = isReversed && cell.outline.size() > 4;
            const QPoint anchor =
                m_toScreen.map(cell.centre) + (place.fromCentre * (turns ? -m_scale : m_scale)).toPoint();
            m_painter->setWorldTransform(QTransform::fromTranslate(anchor.x(), anchor.y())
                                             .rotate(style.nameDegrees + (turns ? 180 : 0)));
            const QPoint start(-metrics.horizontalAdvance(text) / 2,
                               ascent - (place.isCentred ? height / 2 : 0));
            m_painter->drawText(start + style.nameOffset * m_scale, text);
        }
        m_painter->setWorldTransform({});
    }

    /// Returns what it covers.
    QRectF drawTag(const QString& text, QPointF topCentre, const QColor& ink, const QColor& paper)
    {
        const QFontMetricsF metrics(m_painter->font());
        const QRectF box(topCentre.x() - metrics.horizontalAdvance(text) / 2, topCentre.y(),
                         metrics.horizontalAdvance(text), metrics.height());
        const QRect tag = box.adjusted(-2, 0, 2, 0).toRect();
        m_painter->fillRect(tag, paper);
        m_painter->setPen(ink);
        m_painter->drawText(QPointF(box.x(), box.y() + metrics.ascent()), text);
        return tag;
    }

    void drawOverlayNames(const QList<Cell>& cells, double spacing)
    {
        m_painter->setFont(plainFont(std::clamp(java::round(spacing / 6), 8, 15)));
        const std::optional<MadeUpNames> madeUp = MadeUpNames::of(*m_placed, m_grid);
        const QRectF board = m_toScreen.mapRect(QRectF({0, 0}, m_placed->board->size()));
        for (const Cell& cell : cells) {
            const QString name =
                madeUp ? madeUp->shortNameOf(cell) : m_grid->name(cell.centre).value_or(GridName{}).text;
            const QPointF centre = m_toScreen.map(QPointF(cell.centre));
            // A half hex at the top edge would have its name outside the board.
            const double top = centre.y() - spacing * 0.46;
            if (!name.isEmpty())
                drawTag(name, {centre.x(), centre.y() >= board.top() - 1 ? std::max(top, board.top()) : top},
                        overlayInk, overlayPaper);
        }
    }

    void drawRegions(const Overlays& overlays)
    {
        const int size = overlays.showsNames ? 10 : java::round(m_grid->style().fontSize * m_scale);
        const bool showsNames =
            overlays.showsNames ? m_scale >= 0.3 : m_grid->style().showsNames && size >= smallestText;
        m_painter->setFont(plainFont(size));
        m_painter->setBrush(Qt::NoBrush);
        const int margin = java::round(200 / m_scale); // for long names
        for (const Cell& cell : m_grid->cellsIn(m_area.adjusted(-margin, -margin, margin, margin))) {
            const QPoint centre = m_toScreen.map(cell.centre);
            m_painter->setPen(Qt::black);
            m_painter->fillRect(QRect(centre, QSize(2, 2)), Qt::white);
            m_painter->drawRect(QRectF(centre - QPointF(0.5, 0.5), QSizeF(3, 3)));
            if (showsNames)
                m_painter->drawRect(drawTag(m_grid->name(cell.centre).value_or(GridName{}).text,
                                            centre + QPointF(0, 6), Qt::black, Qt::white)
                                        .translated(0.5, 0.5));
        }
    }

    QPainter* m_painter;
    const PlacedBoard* m_placed;
    const Grid* m_grid;
    QTransform m_toScreen;
    double m_scale;
    QRect m_area;
};

bool isDrawn(const Grid* grid, const Overlays& overlays)
{
    return grid != nullptr
           && (overlays.showsGrid || overlays.showsNames || grid->style().showsLines
               || grid->style().showsNames);
}

/// In cells' outlines. A name costs as much as ten of them.
double effortOf(const Grid* grid, const QRectF& area, double scale, const Overlays& overlays)
{
    if (!isDrawn(grid, overlays) || grid->pitch() * scale < closestLines)
        return 0;
    const GridStyle& style = grid->style();
    const bool hasNames = (overlays.showsNames && grid->pitch() * scale >= closestNames)
                          || (style.showsNames && java::round(style.fontSize * scale) >= smallestText);
    return area.width() * area.height() / (grid->pitch() * grid->pitch()) * (hasNames ? 10 : 1);
}

} // namespace

bool areGridsCostly(const Scene& scene, const QRectF& area, double scale, const Overlays& overlays)
{
    constexpr double quarterOfAFrame = 2500;
    double effort = 0;
    for (const SceneBoard& board : scene.boards) {
        const BoardGrid& grids = board.placed.board->grid();
        const QRectF visible = area & QRectF(board.placed.bounds);
        double most = effortOf(grids.background(), visible, scale, overlays);
        for (const Zone& zone : grids.zones())
            most = std::max(most, effortOf(zone.grid.get(),
                                           visible & QRectF(visible.topLeft(), zone.bounds().size()), scale,
                                           overlays));
        effort += most;
    }
    return effort > quarterOfAFrame;
}

void paintGrids(QPainter& painter, const PlacedBoard& placed, const QRectF& area, const Overlays& overlays)
{
    const QPoint corner = placed.toMap({0, 0});
    const double turn = placed.isReversed ? -1 : 1;
    const QTransform toMap(turn, 0, 0, turn, corner.x(), corner.y());
    const QTransform toScreen = toMap * painter.worldTransform();
    const QRect visible = toMap.inverted().mapRect(area & QRectF(placed.bounds)).toAlignedRect();
    if (visible.isEmpty())
        return;

    const BoardGrid& grids = placed.board->grid();
    const auto regionOf = [&](const Zone& zone) { return QRegion(toScreen.map(QPolygon(zone.outline))); };
    const QRegion onBoard(toScreen.mapRect(QRectF(visible)).toAlignedRect());
    const auto draw = [&](const Grid& grid, const QRegion& clip, const QRect& within) {
        painter.save();
        painter.setWorldTransform({});
        painter.setClipRegion(clip, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing);
        GridDrawing(painter, placed, grid, toScreen, within).draw(overlays);
        painter.restore();
    };

    QRegion background = onBoard;
    QRegion sharingBackground; // shows even where another zone overlaps it
    for (const Zone& zone : grids.zones()) {
        if (!zone.bounds().intersects(visible))
            continue;
        if (zone.grid.get() == grids.background()) {
            if (isDrawn(grids.background(), overlays))
                sharingBackground += regionOf(zone) & onBoard;
            continue;
        }
        if (isDrawn(zone.grid.get(), overlays))
            draw(*zone.grid, regionOf(zone) & onBoard, zone.bounds() & visible);
        if (isDrawn(grids.background(), overlays))
            background -= regionOf(zone);
    }
    if (isDrawn(grids.background(), overlays))
        draw(*grids.background(), background + sharingBackground, visible);
}

} // namespace hexlens
