#pragma once

class QMainWindow;
class QMenu;

namespace hexlens {

class ActionRegistry;
class Document;

void addHelpActions(ActionRegistry& actions, QMenu* menu, QMainWindow* window, const Document& document);

} // namespace hexlens
