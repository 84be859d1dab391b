#pragma once

class QAction;
class QMainWindow;
class QMenu;

namespace hexlens {

class Document;

/// Returns the one that opens the command palette.
QAction* addHelpActions(QMenu* menu, QMainWindow* window, const Document& document);

} // namespace hexlens
