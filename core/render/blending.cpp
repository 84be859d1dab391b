#include "core/render/blending.h"

#include <algorithm>
#include <utility>

namespace hexlens {
namespace {

constexpr QRgb opaqueFrom = 0xff00'0000;
constexpr int fractionBits = 24;

Q_ALWAYS_INLINE void layOver(QRgb& under, QRgb over)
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

/// Most of a counter is opaque, so its pixels are tested four at a time.
template <bool isOpaque, typename PixelAt>
void layRow(QRgb* out, int count, PixelAt pixelAt)
{
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const QRgb a = pixelAt(x);
        const QRgb b = pixelAt(x + 1);
        const QRgb c = pixelAt(x + 2);
        const QRgb d = pixelAt(x + 3);
        if (isOpaque || (a & b & c & d) >= opaqueFrom) {
            out[x] = a;
            out[x + 1] = b;
            out[x + 2] = c;
            out[x + 3] = d;
        } else {
            layOver(out[x], a);
            layOver(out[x + 1], b);
            layOver(out[x + 2], c);
            layOver(out[x + 3], d);
        }
    }
    for (; x < count; ++x)
        layOver(out[x], pixelAt(x));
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
    const int skipped = left - target.left();
    const qint64 firstX = skipped * stepX + stepX / 2;
    const uchar* source = image.constBits();
    const qsizetype sourceStride = image.bytesPerLine();
    const bool isOpaque = image.format() == QImage::Format_RGB32;
    const QRgb* lastIn = nullptr;
    for (int y = top; y <= bottom; ++y) {
        const qint64 row = ((y - target.top()) * stepY + stepY / 2) >> fractionBits;
        const auto* in = reinterpret_cast<const QRgb*>(source + row * sourceStride);
        QRgb* out = reinterpret_cast<QRgb*>(bits + y * bytesPerLine) + left;
        const auto own = [in, skipped](int x) { return in[skipped + x]; };
        const auto nearest = [in, firstX, stepX](int x) { return in[(firstX + x * stepX) >> fractionBits]; };
        if (size.width() == target.width() && isOpaque)
            std::copy_n(in + skipped, count, out);
        else if (size.width() == target.width())
            layRow<false>(out, count, own);
        else if (!isOpaque)
            layRow<false>(out, count, nearest);
        else if (in == std::exchange(lastIn, in))
            std::copy_n(out - bytesPerLine / qsizetype{sizeof(QRgb)}, count, out);
        else
            layRow<true>(out, count, nearest);
    }
}

} // namespace hexlens
