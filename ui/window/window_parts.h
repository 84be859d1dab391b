#pragma once

#include <QKeySequence>

#include <functional>

class QDockWidget;
class QMenu;
class QToolBar;
class QWidget;

namespace hexlens {

class Layouts;
class OpenActions;
class SaveActions;

/// Where a feature puts its actions and panels.
struct WindowParts {
    QMenu* fileMenu;
    QMenu* viewMenu;
    QMenu* gameMenu;
    QMenu* toolsMenu;
    QToolBar* toolBar;
    OpenActions* opening;
    SaveActions* saving;
    Layouts* layouts;
    /// A tab beside the inspector, hidden until it is asked for.
    std::function<QDockWidget*(const char* name, const QString& title, QWidget* panel,
                               const QKeySequence& key)>
        addPanel;
    /// A notice that floats over the board.
    std::function<void(QWidget* banner)> addBanner;
};

} // namespace hexlens
