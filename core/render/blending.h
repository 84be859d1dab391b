#pragma once

#include <QImage>

namespace hexlens {

/// A part of an image with 32 premultiplied bits a pixel, which may be written directly.
struct Canvas {
    uchar* bits;
    qsizetype bytesPerLine;
    QRect clip;

    static bool takes(const QImage& image);
    /// Lays an image over `target`, by its nearest pixels if that has another size. That is several
    /// times quicker than `QPainter`, whose time for a counter goes into the call and the ends of short rows.
    void blend(const QRect& target, const QImage& image) const;
};

} // namespace hexlens
