#pragma once

#include "core/base/result.h"

#include <QImage>

namespace hexlens {

/// From its `width` and `height`, or else its `viewBox`.
Result<QSize> measureSvg(const QByteArray& svg);

/// Draws an area of a picture of that size. It loads nothing but `data:` addresses: see `SvgLinks`.
Result<QImage> renderSvg(const QByteArray& svg, QSize size, QRect area, QSize pixels);

} // namespace hexlens
