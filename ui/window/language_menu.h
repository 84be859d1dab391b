#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// A submenu that sets the language for the next start. It also offers those of the open module.
void addLanguageMenu(QMenu* parent, const Desk& desk);

} // namespace hexlens
