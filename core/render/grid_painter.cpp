#include "core/render/grid_painter.h"

#include "core/base/java.h"
#include "core/render/fonts.h"

namespace hexlens {
namespace {

constexpr double closestLines = 6; // in screen pixels; any closer, they would only darken the board
constexpr double closestNames = 30;
constexpr int smallestText = 5;
constexpr QColor overlayInk(20, 30, 60);
constexpr QColor overlayPaper(255, 255, 255, 200);

/// Draws one grid. The painter works in screen pixels, so lines stay thin and text stays sharp.
class GridDrawing {
public:
    GridDrawing(QPainter& painter, const Grid& grid, const QTransform& toScreen, const QRect& area)
        : m_painter(&painter),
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
        const QList<Cell> cells = m_grid->cellsIn(m_area.adjusted(-margin, -margin, margin, margin));
        if (overlays.showsGrid)
            drawLines(cells, QColor(overlayInk.red(), overlayInk.green(), overlayInk.blue(), 170), false);
        else if (style.showsLines)
            drawLines(cells, toColour(style.colour), style.showsDots);
        if (overlays.showsNames && spacing >= closestNames)
            drawOverlayNames(cells, spacing);
        else if (style.showsNames)
            drawModuleNames(cells);
    }

private:
    void drawLines(const QList<Cell>& cells, const QColor& colour, bool showsDots)
    {
        QList<QLineF> lines;
        for (const Cell& cell : cells) {
            // Its neighbours draw the other half.
            for (qsizetype i = 0; i < cell.outline.size() / 2; ++i)
                lines.append(
                    m_toScreen.map(QLineF(cell.outline[i], cell.outline[i + 1])).translated(0.5, 0.5));
            if (showsDots)
                m_painter->fillRect(QRectF(m_toScreen.map(QPointF(cell.centre)), QSizeF(2, 2)), colour);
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
        m_painter->setFont(plainFont(size));
        m_painter->setPen(toColour(style.nameColour));
        const QFontMetricsF metrics(m_painter->font());
        const NamePlace place = m_grid->namePlace();
        const bool isReversed = m_toScreen.m11() < 0;
        for (const Cell& cell : cells) {
            const QString text = m_grid->name(cell.centre).value_or(GridName{}).text;
            // Hex numbers turn with a reversed board; square numbers stay upright.
            const bool turns = isReversed && cell.outline.size() > 4;
            const QPointF anchor =
                m_toScreen.map(QPointF(cell.centre)) + place.fromCentre * (turns ? -m_scale : m_scale);
            m_painter->setWorldTransform(QTransform::fromTranslate(anchor.x(), anchor.y())
                                             .rotate(style.nameDegrees + (turns ? 180 : 0)));
            const QPointF start(-metrics.horizontalAdvance(text) / 2,
                                metrics.ascent() - (place.isCentred ? metrics.height() / 2 : 0));
            m_painter->drawText(start + QPointF(style.nameOffset) * m_scale, text);
        }
        m_painter->setWorldTransform({});
    }

    void drawTag(const QString& text, QPointF topCentre, const QColor& ink, const QColor& paper)
    {
        const QFontMetricsF metrics(m_painter->font());
        const QRectF box(topCentre.x() - metrics.horizontalAdvance(text) / 2, topCentre.y(),
                         metrics.horizontalAdvance(text), metrics.height());
        m_painter->fillRect(box.adjusted(-2, 0, 2, 0).toRect(), paper);
        m_painter->setPen(ink);
        m_painter->drawText(QPointF(box.x(), box.y() + metrics.ascent()), text);
    }

    void drawOverlayNames(const QList<Cell>& cells, double spacing)
    {
        m_painter->setFont(plainFont(std::clamp(java::round(spacing / 6), 8, 15)));
        for (const Cell& cell : cells) {
            if (const std::optional<GridName> name = m_grid->name(cell.centre))
                drawTag(name->text, m_toScreen.map(QPointF(cell.centre)) - QPointF(0, spacing * 0.46),
                        overlayInk, overlayPaper);
        }
    }

    void drawRegions(const Overlays& overlays)
    {
        const int size = overlays.showsNames ? 10 : java::round(m_grid->style().fontSize * m_scale);
        const bool showsNames =
            overlays.showsNames ? m_scale >= 0.3 : m_grid->style().showsNames && size >= smallestText;
        m_painter->setFont(plainFont(size));
        m_painter->setBrush(Qt::white);
        const int margin = java::round(200 / m_scale); // for long names
        for (const Cell& cell : m_grid->cellsIn(m_area.adjusted(-margin, -margin, margin, margin))) {
            const QPoint centre = m_toScreen.map(cell.centre);
            m_painter->setPen(Qt::black);
            m_painter->drawRect(QRectF(centre - QPointF(0.5, 0.5), QSizeF(3, 3)));
            if (showsNames)
                drawTag(m_grid->name(cell.centre).value_or(GridName{}).text, centre + QPointF(0, 6),
                        Qt::black, Qt::white);
        }
    }

    QPainter* m_painter;
    const Grid* m_grid;
    QTransform m_toScreen;
    double m_scale;
    QRect m_area;
};

bool isDrawn(const Grid* grid, const Overlays& overlays)
{
    return grid
           && (overlays.showsGrid || overlays.showsNames || grid->style().showsLines
               || grid->style().showsNames);
}

} // namespace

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
        GridDrawing(painter, grid, toScreen, within).draw(overlays);
        painter.restore();
    };

    QRegion background = onBoard;
    for (const Zone& zone : grids.zones()) {
        if (zone.grid.get() == grids.background() || !zone.bounds().intersects(visible))
            continue;
        if (isDrawn(zone.grid.get(), overlays))
            draw(*zone.grid, regionOf(zone) & onBoard, zone.bounds() & visible);
        if (isDrawn(grids.background(), overlays))
            background -= regionOf(zone);
    }
    if (isDrawn(grids.background(), overlays))
        draw(*grids.background(), background, visible);
}

} // namespace hexlens
