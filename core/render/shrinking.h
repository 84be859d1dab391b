#pragma once

#include <QImage>

namespace hexlens {

/// With 32 bits a pixel, as it is quickest to draw.
QImage withFullColour(QImage image);

/// A 32-bit image, or one with a palette, made smaller, each pixel the average of those that it covers. It
/// keeps to one thread: `QImage::scaled` would fill Qt's pool with a board's rows, and painting would wait
/// behind them.
QImage shrunkImage(const QImage& source, QSize size);

} // namespace hexlens
