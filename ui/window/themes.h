#pragma once

class QMenu;

namespace hexlens {

/// Fills the menu with the system's, the light and the dark theme, and puts on the one that was chosen last.
void addThemeActions(QMenu* menu);

} // namespace hexlens
