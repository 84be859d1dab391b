#pragma once

#include "core/archive/assets.h"

#include <QImage>

namespace hexlens {

/// From its `width` and `height`, or else its `viewBox`.
Result<QSize> measureSvg(const QByteArray& svg);

/// Draws an entry of the module. It can refer to the module's other files, and to nothing else.
Result<QImage> renderSvg(const Assets& assets, const QString& entry, QSize size, QSize pixels);

} // namespace hexlens
