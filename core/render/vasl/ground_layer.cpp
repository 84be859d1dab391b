#include "core/render/vasl/ground_layer.h"

#include "core/render/fonts.h"

#include <QPainter>

namespace hexlens {
namespace {

constexpr int groundClasses = 256;

std::uint8_t groundClassOf(los::Pixel pixel, GroundLayer::Kind kind)
{
    return kind == GroundLayer::Kind::Terrain ? pixel.terrain
                                              : static_cast<std::uint8_t>(pixel.level + groundClasses / 2);
}

GroundLayer::Key keyOfClass(const los::LosMap& map, GroundLayer::Kind kind, int index)
{
    if (kind == GroundLayer::Kind::Terrain) {
        const los::Terrain& terrain = map.terrain(static_cast<los::TerrainCode>(index));
        return {toColour(terrain.falseColour), terrain.name};
    }
    // From deep blue through pale green to dark brown, as on a relief map.
    constexpr int lowest = -3;
    constexpr std::array<QRgb, 10> ramp{0x08306b, 0x2171b5, 0x7fbfe6, 0xe4f2d2, 0xf7dd72,
                                        0xeda13f, 0xd0602a, 0x9a2f1f, 0x5c1630, 0x25081f};
    const int level = index - groundClasses / 2;
    return {ramp[std::clamp(level - lowest, 0, toInt(ramp.size()) - 1)], Tr::tr("Level %1").arg(level)};
}

/// VASL gives much terrain one colour, such as all stone buildings. The rarer of two that look alike takes
/// another.
QColor distinctColour(const QColor& wanted, const QList<GroundLayer::Key>& taken)
{
    const auto isDistinct = [&](const QColor& colour) {
        return std::ranges::all_of(taken, [&](const GroundLayer::Key& key) {
            return std::abs(key.colour.red() - colour.red()) + std::abs(key.colour.green() - colour.green())
                       + std::abs(key.colour.blue() - colour.blue())
                   > 90;
        });
    };
    QColor colour = wanted;
    constexpr int goldenAngle = 137;
    for (int tries = 0; tries < 60 && !isDistinct(colour); ++tries)
        colour = QColor::fromHsv((220 + tries * goldenAngle) % 360, tries % 2 == 0 ? 220 : 130,
                                 240 - tries / 20 * 60);
    return colour;
}

class GroundPicture final : public Picture {
public:
    GroundPicture(los::LosMap::Pointer map, GroundLayer::Kind kind, QList<QRgb> colours)
        : Picture(Tr::tr("Terrain"), map->pixels().size(), Detail::Fixed),
          m_map(std::move(map)),
          m_kind(kind),
          m_colours(std::move(colours))
    {
    }

    Result<QImage> render(QSize /*pixels*/) const override
    {
        QImage image(size(), QImage::Format_Indexed8);
        image.setColorTable(m_colours);
        for (int y = 0; y < image.height(); ++y) {
            const std::span row(image.scanLine(y), image.width());
            for (int x = 0; x < image.width(); ++x)
                row[x] = groundClassOf(m_map->pixels()[{x, y}], m_kind);
        }
        return image.convertToFormat(QImage::Format_RGB32);
    }

private:
    los::LosMap::Pointer m_map;
    GroundLayer::Kind m_kind;
    QList<QRgb> m_colours;
};

} // namespace

GroundLayer GroundLayer::of(const los::LosMap::Pointer& map, Kind kind)
{
    std::vector<std::pair<qint64, int>> byArea(groundClasses);
    for (int i = 0; i < groundClasses; ++i)
        byArea[i].second = i;
    for (const los::Pixel pixel : map->pixels().all())
        ++byArea[groundClassOf(pixel, kind)].first;
    std::erase_if(byArea, [](const auto& entry) { return entry.first == 0; });
    std::ranges::reverse(byArea);
    if (kind == Kind::Terrain)
        std::ranges::sort(byArea, std::greater());

    QList<Key> legend;
    QList<QRgb> colours(groundClasses);
    for (const auto& [area, index] : byArea) {
        Key key = keyOfClass(*map, kind, index);
        if (kind == Kind::Terrain)
            key.colour = distinctColour(key.colour, legend);
        colours[index] = key.colour.rgb();
        legend.append(key);
    }
    if (kind == Kind::Terrain)
        std::ranges::sort(legend, {}, &Key::title);

    constexpr double opacity = 0.72;
    const los::MapFrame& frame = map->frame();
    const QTransform toMap = QTransform::fromTranslate(frame.origin.x(), frame.origin.y())
                                 .scale(frame.magnification, frame.magnification);
    return {{std::make_shared<const GroundPicture>(map, kind, colours), toMap, opacity}, legend};
}

void GroundLayer::paintLegend(QPainter& painter, const QRect& room) const
{
    constexpr int padding = 6;
    painter.save();
    painter.setWorldTransform({});
    painter.setFont(plainFont(12));
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() + 2;
    int width = 0;
    for (const Key& key : legend)
        width = std::max(width, line + metrics.horizontalAdvance(key.title) + padding);
    const int count = toInt(legend.size());
    const int rows = std::clamp((room.height() - 2 * padding) / line, 1, std::max(count, 1));
    QRect box(0, 0, (count + rows - 1) / rows * width + padding, rows * line + 2 * padding);
    box.moveBottomLeft(room.bottomLeft());
    painter.fillRect(box, QColor(15, 15, 25, 215));
    painter.setPen(Qt::white);
    for (int i = 0; i < count; ++i) {
        const QRect cell(box.x() + padding + i / rows * width, box.y() + padding + i % rows * line, width,
                         line);
        painter.setBrush(legend[i].colour);
        painter.drawRect(QRect(cell.x(), cell.y() + 2, line - 6, line - 6));
        painter.drawText(cell.adjusted(line, 0, 0, 0), Qt::AlignVCenter, legend[i].title);
    }
    painter.restore();
}

} // namespace hexlens
