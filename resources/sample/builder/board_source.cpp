#include "resources/sample/builder/board_source.h"

#include "core/render/export.h"
#include "core/render/fonts.h"
#include "core/vasl/boards/display_grid.h"
#include "core/vasl/terrain/los_data.h"

#include <QRandomGenerator>
#include <QXmlStreamWriter>

namespace hexlens {
namespace {

constexpr DisplayGrid sampleGrid;

QList<QPointF> centresOf(const QString& hexes)
{
    QList<QPointF> centres;
    for (const QString& name : hexes.split(u' '))
        centres.append(sampleGrid.centre(HexLabel::parse(name).value_or(HexLabel{})));
    return centres;
}

/// Corner 0 is the top left one.
QPointF cornerOf(QPointF centre, int corner)
{
    constexpr std::array<QPointF, 6> corners{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
    return centre
           + QPointF(corners[corner % 6].x() * sampleGrid.pitch / 3,
                     corners[corner % 6].y() * sampleGrid.height / 2);
}

QPainterPath widened(const QPainterPath& line, double width)
{
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
        .createStroke(line);
}

/// Discs on the hexes, and between those that are neighbours.
QPainterPath blobOver(const QList<QPointF>& centres, double radius)
{
    QPainterPath blob;
    blob.setFillRule(Qt::WindingFill);
    for (const QPointF from : centres) {
        for (const QPointF to : centres) {
            for (int step = 0; step <= 4 && QLineF(from, to).length() < sampleGrid.height * 1.2; ++step) {
                const QPointF point = QLineF(from, to).pointAt(step / 8.0);
                const double wobble = 1 + 0.06 * std::sin(point.x() / 23) * std::cos(point.y() / 17);
                blob.addEllipse(point, radius * wobble, radius * wobble);
            }
        }
    }
    return blob;
}

class BoardPainting {
public:
    BoardPainting(QSize size, const SharedTables& tables)
        : m_tables(&tables), m_picture(size, QImage::Format_RGB32), m_pixels(size, {0, 0})
    {
        m_picture.fill(colourOf(u"Level0"_s));
    }

    void add(const Element& feature)
    {
        const QList<QPointF> centres = centresOf(feature.value("hexes", feature.value("hex")));
        if (feature.is("hill"))
            addHill(centres, feature.number("level"));
        else if (feature.is("grain"))
            addGrain(centres);
        else if (feature.is("road"))
            addRoad(centres);
        else if (feature.is("woods"))
            addWoods(centres);
        else if (feature.is("building"))
            addBuilding(centres, feature.value("terrain"));
        else
            addSides(centres.first(), feature.value("sides"), feature.value("terrain"));
    }

    void drawHexes(int columns, int rows)
    {
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(plainFont(9));
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row <= rows + 1; ++row) {
                const QPointF centre = sampleGrid.centre({column, row});
                painter.setPen(QPen(QColor(40, 40, 30, 110), 1));
                for (int side = 0; side < 3; ++side)
                    painter.drawLine(cornerOf(centre, side), cornerOf(centre, side + 1));
                painter.setPen(QColor(25, 25, 20, 210));
                painter.drawText(QRectF(centre - QPointF(20, 30), QSizeF(40, 12)), Qt::AlignCenter,
                                 HexLabel{column, row}.text());
                painter.setBrush(Qt::white);
                painter.drawEllipse(centre, 1.8, 1.8);
            }
        }
    }

    const QImage& picture() const { return m_picture; }
    const los::PixelGrid& pixels() const { return m_pixels; }

private:
    QColor colourOf(const QString& name) const { return m_tables->picture.colourNamed(name).value_or(0); }

    std::pair<QColor, QColor> coloursOf(const QString& terrain) const
    {
        const auto first = std::ranges::find(m_tables->picture.colours, terrain, &BoardColour::terrain);
        return {first->rgb, std::next(first)->rgb};
    }

    template <typename Change>
    void forEachPixelOf(const QPainterPath& shape, Change change)
    {
        QImage mask(m_picture.size(), QImage::Format_Grayscale8);
        mask.fill(0);
        QPainter(&mask).fillPath(shape, Qt::white);
        const QRect area = shape.boundingRect().toAlignedRect() & mask.rect();
        for (int x = area.left(); x <= area.right(); ++x) {
            for (int y = area.top(); y <= area.bottom(); ++y) {
                if (qGray(mask.pixel(x, y)) > 0)
                    change(m_pixels[{x, y}]);
            }
        }
    }

    /// Nothing is smoothed, since transformations swap exact colours.
    void fill(const QPainterPath& shape, const QColor& colour)
    {
        QPainter(&m_picture).fillPath(shape, colour);
    }

    /// `detail` is drawn in the terrain's second colour, within the shape.
    void lay(const QString& terrain, const QPainterPath& shape, const QPainterPath& detail)
    {
        const auto code = static_cast<los::TerrainCode>(
            std::ranges::find(m_tables->terrain, terrain, &TerrainType::name)->code);
        forEachPixelOf(shape, [code](los::Pixel& pixel) { pixel.terrain = code; });
        fill(shape, coloursOf(terrain).first);
        QPainter painter(&m_picture);
        painter.setClipPath(shape);
        painter.fillPath(detail, coloursOf(terrain).second);
    }

    void addHill(const QList<QPointF>& centres, int level)
    {
        const double radius = level == 1 ? 31 : 25;
        forEachPixelOf(blobOver(centres, radius),
                       [level](los::Pixel& pixel) { pixel.level = static_cast<std::int8_t>(level); });
        fill(blobOver(centres, radius), colourOf(u"Crest"_s));
        QPainterPath inside = blobOver(centres, radius - 2);
        for (const QPointF a : centres) { // the gap where three hexes meet
            for (int corner = 0; corner < 6; ++corner) {
                const auto touches = [&](QPointF other) {
                    return QLineF(other, cornerOf(a, corner)).length() < 42;
                };
                if (std::ranges::count_if(centres, touches) == 3)
                    inside.addEllipse(cornerOf(a, corner), 12, 12);
            }
        }
        fill(inside, colourOf(u"Level%1"_s.arg(level)));
    }

    void addGrain(const QList<QPointF>& centres)
    {
        const QPainterPath field = blobOver(centres, 25);
        const QRectF bounds = field.boundingRect();
        QPainterPath furrows;
        for (int x = -qCeil(bounds.height()); x < bounds.width(); x += 7) {
            furrows.moveTo(bounds.left() + x, bounds.top());
            furrows.lineTo(bounds.left() + x + bounds.height() / 2, bounds.bottom());
        }
        lay(u"Grain"_s, field, widened(furrows, 1.5));
    }

    void addRoad(QList<QPointF> centres)
    {
        QPainterPath line(centres.first());
        for (qsizetype i = 1; i + 1 < centres.size(); ++i)
            line.quadTo(centres[i], (centres[i] + centres[i + 1]) / 2);
        line.lineTo(centres.last());
        lay(u"Dirt Road"_s, widened(line, 13), widened(line, 13));
        fill(widened(line, 10), coloursOf(u"Dirt Road"_s).first);
    }

    void addWoods(const QList<QPointF>& centres)
    {
        const QPainterPath core = blobOver(centres, 20);
        const QRectF bounds = core.boundingRect();
        QPainterPath trees = core;
        QPainterPath tops;
        for (int y = qFloor(bounds.top()); y < bounds.bottom(); y += 9) {
            for (int x = qFloor(bounds.left()); x < bounds.right(); x += 10) {
                // Compilers work arguments out in different orders, and each must draw the same board.
                const int down = m_random.bounded(6);
                const QPointF trunk(x + m_random.bounded(6), y + down);
                if (!core.contains(trunk))
                    continue;
                trees.addEllipse(trunk, 6.5, 6.5);
                tops.addEllipse(trunk - QPointF(1, 1), 3.4, 3.2);
            }
        }
        tops.setFillRule(Qt::WindingFill);
        lay(u"Woods"_s, trees, tops);
    }

    void addBuilding(const QList<QPointF>& centres, const QString& terrain)
    {
        const QLineF ridge(centres.first(), centres.last());
        const double halfLength = ridge.length() / 2 + 17;
        const double halfWidth = ridge.isNull() ? 12 : 16;
        const QTransform placed = QTransform::fromTranslate(ridge.center().x(), ridge.center().y())
                                      .rotate(ridge.isNull() ? m_random.bounded(-30, 30) : -ridge.angle());
        QPainterPath roof;
        roof.addRect(-halfLength, -halfWidth, 2 * halfLength, 2 * halfWidth);
        QPainterPath shade = widened(roof, 3);
        shade.addPolygon(QPolygonF({{-halfLength + halfWidth, 0},
                                    {halfLength - halfWidth, 0},
                                    {halfLength, -halfWidth},
                                    {halfLength, halfWidth},
                                    {-halfLength, halfWidth}}));
        lay(terrain, placed.map(roof), placed.map(shade));
    }

    void addSides(QPointF centre, const QString& sides, const QString& terrain)
    {
        QPainterPath line;
        for (const QChar side : sides) {
            line.moveTo(cornerOf(centre, side.digitValue()));
            line.lineTo(cornerOf(centre, side.digitValue() + 1));
        }
        lay(terrain, widened(line, 8), widened(line, 8));
        fill(widened(line, 4.5), coloursOf(terrain).first);
    }

    const SharedTables* m_tables;
    QImage m_picture;
    los::PixelGrid m_pixels;
    QRandomGenerator m_random{1815};
};

/// VASL takes the board for a legacy one, without LOS, unless the date, the author and each list are there.
QByteArray metadataOf(const Element& source, const QString& picture)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartElement(u"boardMetadata"_s);
    for (const char* name : {"name", "version", "versionDate", "author"})
        xml.writeAttribute(QLatin1StringView(name), source.value(name));
    xml.writeAttribute(u"boardImageFileName"_s, picture);
    xml.writeAttribute(u"hasHills"_s, u"true"_s);
    xml.writeAttribute(u"width"_s, source.value("columns"));
    xml.writeAttribute(u"height"_s, source.value("rows"));
    for (const char* list : {"buildingTypes", "slopes", "rrembankments", "partialorchards", "colors",
                             "colorSSRules", "overlaySSRules"})
        xml.writeEmptyElement(QLatin1StringView(list));
    xml.writeEndElement();
    return bytes;
}

} // namespace

QList<ZipEntry> paintBoard(const Element& source, const SharedTables& tables)
{
    const int columns = source.number("columns");
    const int rows = source.number("rows");
    BoardPainting painting({qRound((columns - 1) * sampleGrid.pitch), qRound(rows * sampleGrid.height)},
                           tables);
    for (const Element& feature : source.children)
        painting.add(feature);
    painting.drawHexes(columns, rows);

    const QString picture = u"bd%1.png"_s.arg(source.value("name"));
    return {{u"BoardMetadata.xml"_s, metadataOf(source, picture)},
            {picture, encodePng(painting.picture()).value_or(QByteArray())},
            {u"LOSData"_s, los::LosData{columns, rows, painting.pixels()}.toBytes()}};
}

} // namespace hexlens
