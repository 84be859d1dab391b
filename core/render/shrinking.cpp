#include "core/render/shrinking.h"

#include <algorithm>
#include <vector>

namespace hexlens {
namespace {

/// A pixel's four channels with 16 bits each, so that one multiplication weighs them all.
using WidePixel = std::uint64_t;

constexpr WidePixel lowBytes = 0x00ff'00ff'00ff'00ff;
constexpr WidePixel halves = 0x0080'0080'0080'0080;
constexpr qint64 wholeWeight = 256;

WidePixel widened(QRgb pixel)
{
    return (pixel | WidePixel{pixel} << 24U) & lowBytes;
}

WidePixel averageOf(WidePixel weightedSum)
{
    return weightedSum >> 8U & lowBytes;
}

QRgb narrowed(WidePixel pixel)
{
    return static_cast<QRgb>(pixel | pixel >> 24U);
}

/// The source pixels that one pixel covers along one axis. Their weights add up to `wholeWeight`.
struct Cover {
    qint64 first;
    std::vector<WidePixel> weights{};
};

std::vector<Cover> coversOf(qint64 sourceLength, qint64 length)
{
    std::vector<Cover> covers;
    for (qint64 i = 0; i < length; ++i) {
        const auto weightBefore = [&](qint64 source) {
            const qint64 covered = std::clamp<qint64>(source * length - i * sourceLength, 0, sourceLength);
            return (covered * wholeWeight + sourceLength / 2) / sourceLength;
        };
        Cover& cover = covers.emplace_back(Cover{i * sourceLength / length});
        for (qint64 source = cover.first; weightBefore(source) < wholeWeight; ++source)
            cover.weights.push_back(weightBefore(source + 1) - weightBefore(source));
    }
    return covers;
}

QImage::Format fullColourFormatOf(const QImage& image)
{
    return image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
}

using WidePalette = std::array<WidePixel, 256>;

WidePalette widePaletteOf(const QImage& image)
{
    WidePalette palette{};
    for (int index = 0; index < image.colorCount(); ++index)
        palette.at(index) = widened(qPremultiply(image.color(index)));
    return palette;
}

void addRow(std::vector<WidePixel>& sums, const QImage& source, int y, WidePixel weight,
            const WidePalette& palette)
{
    const uchar* bytes = source.constScanLine(y);
    if (source.format() == QImage::Format_Indexed8) {
        for (WidePixel& sum : sums)
            sum += palette[*bytes++] * weight;
        return;
    }
    const auto* in = reinterpret_cast<const QRgb*>(bytes);
    for (WidePixel& sum : sums)
        sum += widened(*in++) * weight;
}

} // namespace

QImage withFullColour(QImage image)
{
    image.convertTo(fullColourFormatOf(image));
    return image;
}

QImage shrunkImage(const QImage& source, QSize size)
{
    const WidePalette palette = widePaletteOf(source);
    QImage image(size,
                 source.format() == QImage::Format_Indexed8 ? fullColourFormatOf(source) : source.format());
    if (image.isNull() || source.isNull())
        return {};
    const std::vector<Cover> columns = coversOf(source.width(), size.width());
    std::vector<WidePixel> sums(source.width());
    int y = 0;
    for (const Cover& rows : coversOf(source.height(), size.height())) {
        std::ranges::fill(sums, halves);
        auto sourceY = static_cast<int>(rows.first);
        for (const WidePixel weight : rows.weights)
            addRow(sums, source, sourceY++, weight, palette);
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y++));
        for (const Cover& column : columns) {
            WidePixel sum = halves;
            const WidePixel* in = &sums[column.first];
            for (const WidePixel weight : column.weights)
                sum += averageOf(*in++) * weight;
            *out++ = narrowed(averageOf(sum));
        }
    }
    return image;
}

} // namespace hexlens
