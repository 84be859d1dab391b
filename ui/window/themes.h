#pragma once

class QMenu;

namespace hexlens {

class ActionRegistry;

/// Fills the menu with the system's, the light and the dark theme, and puts on the one that was chosen last.
void addThemeActions(ActionRegistry& actions, QMenu* menu);

} // namespace hexlens
