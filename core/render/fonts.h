#pragma once

#include "core/base/rgba.h"

#include <QColor>
#include <QFont>

namespace hexlens {

/// A font as a module names it. Java's logical names, such as `Dialog`, become what they are on Linux.
/// `style` is 1 for bold plus 2 for italic.
QFont moduleFont(const QString& family, int pixelSize, int style = 0);

inline QFont plainFont(int pixelSize, int style = 0)
{
    return moduleFont(QStringLiteral("Dialog"), pixelSize, style);
}

/// Transparent for none.
inline QColor toColour(const std::optional<Rgba>& colour)
{
    return colour ? QColor(colour->red, colour->green, colour->blue, colour->alpha) : QColor(Qt::transparent);
}

} // namespace hexlens
