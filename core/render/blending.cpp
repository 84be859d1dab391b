#include "core/render/blending.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace hexlens {
namespace {

constexpr QRgb opaqueFrom = 0xff00'0000;
constexpr int fractionBits = 24;

void layOver(QRgb& under, QRgb over)
{
    if (over >= opaqueFrom) {
        under = over;
    } else if (over != 0) {
        constexpr quint64 channels = 0x00ff'00ff'00ff'00ff;
        constexpr quint64 rounding = 0x0080'0080'0080'0080;
        const quint64 product = ((under | quint64{under} << 24U) & channels) * (~over >> 24U);
        const quint64 shining = (product + (product >> 8U & channels) + rounding) >> 8U & channels;
        under = over + static_cast<QRgb>(shining | shining >> 24U);
    }
}

void blendRow(QRgb* out, const QRgb* in, int count)
{
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        if ((in[x] & in[x + 1] & in[x + 2] & in[x + 3]) >= opaqueFrom) {
            std::memcpy(out + x, in + x, 4 * sizeof(QRgb));
            continue;
        }
        for (int i = x; i < x + 4; ++i)
            layOver(out[i], in[i]);
    }
    for (; x < count; ++x)
        layOver(out[x], in[x]);
}

/// Four at a time, since the loop itself would otherwise take as long as the copying.
template <typename Lay>
void forEachNearest(QRgb* out, const QRgb* in, int count, qint64 at, qint64 step, Lay lay)
{
    int x = 0;
    for (; x + 4 <= count; x += 4, at += 4 * step) {
        lay(out[x], in[at >> fractionBits]);
        lay(out[x + 1], in[(at + step) >> fractionBits]);
        lay(out[x + 2], in[(at + 2 * step) >> fractionBits]);
        lay(out[x + 3], in[(at + 3 * step) >> fractionBits]);
    }
    for (; x < count; ++x, at += step)
        lay(out[x], in[at >> fractionBits]);
}

} // namespace

bool Canvas::takes(const QImage& image)
{
    return image.format() == QImage::Format_ARGB32_Premultiplied || image.format() == QImage::Format_RGB32;
}

void Canvas::blend(const QRect& target, const QImage& image) const
{
    const int left = std::max(target.left(), clip.left());
    const int top = std::max(target.top(), clip.top());
    const int count = std::min(target.right(), clip.right()) + 1 - left;
    const int bottom = std::min(target.bottom(), clip.bottom());
    if (count <= 0 || bottom < top)
        return;
    const QSize size = image.size();
    const qint64 stepX = (qint64{size.width()} << fractionBits) / target.width();
    const qint64 stepY = (qint64{size.height()} << fractionBits) / target.height();
    const uchar* source = image.constBits();
    const qsizetype sourceStride = image.bytesPerLine();
    const bool isOpaque = image.format() == QImage::Format_RGB32;
    const QRgb* lastIn = nullptr;
    for (int y = top; y <= bottom; ++y) {
        const qint64 row = ((y - target.top()) * stepY + stepY / 2) >> fractionBits;
        const auto* in = reinterpret_cast<const QRgb*>(source + row * sourceStride);
        QRgb* out = reinterpret_cast<QRgb*>(bits + y * bytesPerLine) + left;
        if (size.width() == target.width()) {
            if (isOpaque)
                std::copy_n(in + (left - target.left()), count, out);
            else
                blendRow(out, in + (left - target.left()), count);
            continue;
        }
        const qint64 first = (left - target.left()) * stepX + stepX / 2;
        if (!isOpaque)
            forEachNearest(out, in, count, first, stepX,
                           [](QRgb& under, QRgb over) { layOver(under, over); });
        else if (in == std::exchange(lastIn, in))
            std::memcpy(out, out - bytesPerLine / qsizetype{sizeof(QRgb)}, count * sizeof(QRgb));
        else
            forEachNearest(out, in, count, first, stepX, [](QRgb& under, QRgb over) { under = over; });
    }
}

} // namespace hexlens
