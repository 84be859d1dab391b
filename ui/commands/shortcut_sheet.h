#pragma once

class QMainWindow;
class QWidget;

namespace hexlens {

/// A window beside the game with the gestures, and with every key that the menus have at this moment.
/// It is deleted when it closes.
QWidget* showShortcutSheet(QMainWindow& window);

} // namespace hexlens
