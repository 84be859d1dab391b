#pragma once

#include "core/base/result.h"

#include <QImage>

namespace hexlens {

/// From its `width` and `height`, or else its `viewBox`.
Result<QSize> measureSvg(const QByteArray& svg);

/// It loads nothing but `data:` addresses: see `SvgLinks`.
Result<QImage> renderSvg(const QByteArray& svg, QSize size, QSize pixels);

} // namespace hexlens
