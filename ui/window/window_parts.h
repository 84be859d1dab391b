#pragma once

#include <QKeySequence>

#include <functional>

class QDockWidget;
class QMenu;
class QToolBar;
class QWidget;

namespace hexlens {

class OpenActions;

/// Where a feature puts its actions and panels.
struct WindowParts {
    QMenu* viewMenu;
    QMenu* gameMenu;
    QMenu* toolsMenu;
    QToolBar* toolBar;
    OpenActions* opening;
    /// A tab beside the inspector, hidden until it is asked for.
    std::function<QDockWidget*(const char* name, const QString& title, QWidget* panel,
                               const QKeySequence& key)>
        addPanel;
    /// A line above the board.
    std::function<void(QWidget* banner)> addBanner;
};

} // namespace hexlens
