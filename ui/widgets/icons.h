#pragma once

#include <QIcon>

namespace hexlens {

/// One of resources/icons, in the colour of the theme's text.
QIcon themedIcon(const char* name);
QIcon applicationIcon();

} // namespace hexlens
