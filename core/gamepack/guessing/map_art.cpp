#include "core/gamepack/guessing/map_art.h"

#include "core/render/contact_sheet.h"
#include "core/render/export.h"
#include "core/render/fonts.h"

namespace hexlens::pack {
namespace {

constexpr int paletteSize = 20;
constexpr int levels = 32; // of red, green and blue
constexpr int levelStep = 256 / levels;

std::size_t binOf(QRgb colour)
{
    const int bin = ((qRed(colour) / levelStep) * levels + qGreen(colour) / levelStep) * levels
                    + qBlue(colour) / levelStep;
    return static_cast<std::size_t>(bin);
}

/// Hue counts for more than brightness, which varies over a scan and at every edge.
Looks colourOfBin(int bin)
{
    const std::array parts{bin / levels / levels, bin / levels % levels, bin % levels};
    const auto red = static_cast<float>(parts[0]);
    const auto green = static_cast<float>(parts[1]);
    const auto blue = static_cast<float>(parts[2]);
    return {(red + green + blue) / 4, red - green, (red + green) / 2 - blue};
}

double widthOf(const Space& hex)
{
    const QRectF box = hex.outline.boundingRect();
    return std::min(box.width(), box.height());
}

/// Evenly spread, and clear of the hexsides.
QList<QPointF> pointsInside(const Space& hex)
{
    constexpr int count = 400;
    constexpr double goldenAngle = 137.508;
    QList<QPointF> points;
    for (int i = 0; i < count; ++i)
        points.append(
            hex.centre
            + QLineF::fromPolar(widthOf(hex) * 0.41 * std::sqrt((i + 0.5) / count), i * goldenAngle).p2());
    return points;
}

/// A rectangle around the middle of the way between two centres. Its sides are shares of that way.
QList<QPointF> pointsBetween(const QLineF& way, double along, double aside)
{
    constexpr int reach = 6;
    const QPointF ahead = way.p2() - way.p1();
    const QPointF sideways(-ahead.y(), ahead.x());
    QList<QPointF> points;
    for (int i = -reach; i <= reach; ++i) {
        for (int j = -reach; j <= reach; ++j)
            points.append(way.center() + (ahead * along * i + sideways * aside * j) / (2 * reach));
    }
    return points;
}

} // namespace

Result<MapArt> MapArt::of(const GameView& view, const Ground& ground, ImageStore& images)
{
    constexpr double enoughPixels = 64; // across a hex
    constexpr double mostPixels = 60e6;
    const auto hex =
        std::ranges::find_if(ground.hexes(), [](const Space& each) { return !each.outline.isEmpty(); });
    if (hex == ground.hexes().end())
        return fail(Tr::tr("%1 has no hexes or squares to read terrain from.").arg(ground.map().name));
    const QSizeF size = ground.layout().size();
    const double zoom =
        std::min({1.0, enoughPixels / widthOf(*hex), std::sqrt(mostPixels / (size.width() * size.height()))});
    const Scene boards{{{0, 0}, ground.layout().size()},
                       Qt::white,
                       sceneBoards(view.state().layout(ground.map().index), images)};
    const Result<QImage> picture = renderScene(boards, images, {.area = boards.extent, .zoom = zoom});
    TRY(picture);
    return MapArt(ground, picture->convertToFormat(QImage::Format_RGB32), zoom);
}

MapArt::MapArt(const Ground& ground, QImage picture, double zoom)
    : m_ground(&ground), m_picture(std::move(picture)), m_zoom(zoom)
{
    constexpr int bins = levels * levels * levels;
    constexpr int stride = 3;
    std::vector<double> counts(bins);
    for (int y = 0; y < m_picture.height(); y += stride) {
        for (int x = 0; x < m_picture.width(); x += stride)
            ++counts[binOf(m_picture.pixel(x, y))];
    }
    std::vector<Looks> used;
    std::vector<double> weights;
    for (int bin = 0; bin < bins; ++bin) {
        if (const double count = counts[static_cast<std::size_t>(bin)]; count > 0) {
            used.push_back(colourOfBin(bin));
            weights.push_back(std::sqrt(count)); // a rare terrain needs its colour too
        }
    }
    std::vector<Looks> palette;
    for (const qsizetype index : typicalOf(used, paletteSize, weights))
        palette.push_back(used[static_cast<std::size_t>(index)]);
    for (int bin = 0; bin < bins; ++bin)
        m_paletteOfColour.push_back(static_cast<std::uint8_t>(nearestTo(colourOfBin(bin), palette)));
}

Looks MapArt::sharesAt(const QList<QPointF>& onMap) const
{
    constexpr int speckle = 40; // of grey, between neighbouring pixels
    Looks shares(std::size_t{2} * paletteSize);
    const QRect inner = m_picture.rect().adjusted(0, 0, -1, -1);
    float count = 0;
    for (const QPointF point : onMap) {
        const QPoint at = (point * m_zoom).toPoint();
        if (!inner.contains(at))
            continue;
        const QRgb colour = m_picture.pixel(at);
        const int change = std::abs(qGray(colour) - qGray(m_picture.pixel(at + QPoint(1, 0))))
                           + std::abs(qGray(colour) - qGray(m_picture.pixel(at + QPoint(0, 1))));
        ++shares[std::size_t{2} * m_paletteOfColour[binOf(colour)] + (change > speckle ? 1 : 0)];
        ++count;
    }
    for (float& share : shares)
        share = std::sqrt(share / std::max(count, 1.0F));
    return shares;
}

Looks MapArt::looksOf(TerrainEdit::Spot spot) const
{
    const Space& hex = (*m_ground)[spot.first];
    if (spot.first == spot.second)
        return sharesAt(pointsInside(hex));
    // A river fills the strip along the hexside. A road goes on into both hexes.
    const QLineF way(hex.centre, (*m_ground)[spot.second].centre);
    Looks looks = sharesAt(pointsBetween(way, 0.14, 0.36));
    const QPointF intoHex = (way.p2() - way.p1()) * 0.17;
    std::ranges::transform(sharesAt(pointsBetween(way.translated(intoHex), 0.16, 0.3)),
                           sharesAt(pointsBetween(way.translated(-intoHex), 0.16, 0.3)),
                           std::back_inserter(looks),
                           [](float one, float other) { return std::min(one, other); });
    return looks;
}

QImage MapArt::sheetOf(const QList<TerrainEdit::Spot>& spots, const QStringList& captions) const
{
    constexpr int side = 150;
    constexpr SheetCells cells{{side + 4, side + 32}, 6};
    const int count = toInt(spots.size());
    QImage sheet(cells.sizeFor(std::max(count, 1)), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(plainFont(11));
    painter.setBrush(Qt::NoBrush);
    for (int i = 0; i < count; ++i) {
        const Space& hex = (*m_ground)[spots[i].first];
        const QPointF middle = QLineF(hex.centre, (*m_ground)[spots[i].second].centre).center();
        const double reach = widthOf(hex) * 0.85;
        const QRectF around(middle - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        const QRect box(cells.cornerOf(i) + QPoint(2, 0), QSize(side, side));
        const double scale = side / around.width();
        const QTransform toSheet = QTransform::fromTranslate(box.x(), box.y())
                                       .scale(scale, scale)
                                       .translate(-around.x(), -around.y());
        painter.drawImage(box,
                          m_picture.copy(QTransform::fromScale(m_zoom, m_zoom).mapRect(around).toRect()));
        painter.setPen(QPen(Qt::magenta, 1.5));
        if (spots[i].first == spots[i].second)
            painter.drawPolygon(toSheet.map(hex.outline));
        else
            painter.drawEllipse(toSheet.map(middle), side / 6.0, side / 6.0);
        painter.setPen(Qt::black);
        painter.drawText(box.translated(0, side), Qt::AlignHCenter | Qt::TextWordWrap, captions.value(i));
    }
    return sheet;
}

} // namespace hexlens::pack
