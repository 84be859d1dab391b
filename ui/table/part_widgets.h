#pragma once

#include "core/module/module_windows.h"
#include "ui/window/desk.h"

namespace hexlens {

/// A chart window's or a palette's part, as the module lays it out. Its pages are made as they are opened.
QWidget* partWidget(const Desk& desk, const WindowPart& part);
/// The part under a field that searches all of its pieces.
QWidget* paletteWidget(const Desk& desk, const WindowPart& part);

} // namespace hexlens
