#pragma once

#include "core/play/toolbar.h"
#include "ui/table/table_windows.h"

#include <QTimer>
#include <QToolBar>

namespace hexlens {

/// The module's toolbar. Its own buttons come first and stay where they are; those of the maps in view
/// follow. Outside play it has only those that change nothing.
class ModuleBar : public QToolBar {
    Q_OBJECT

public:
    /// `menu` gets the buttons too, for the keyboard.
    ModuleBar(const Desk& desk, const TableWindows& windows, QMenu* menu);

    /// Call it when a game has opened, and for another workspace.
    void refresh();

private:
    QList<ToolbarButton> offeredButtons() const;
    void rebuild();
    void addOpeners(const QMap<qsizetype, QAction*>& made);
    void place(QAction* action);
    QAction* makeAction(const ToolbarButton& button);
    QIcon iconOf(const ToolbarButton& button) const;

    Desk m_desk;
    const TableWindows* m_windows;
    QMenu* m_menu;
    QTimer m_delay;
    QList<ToolbarButton> m_buttons;
    QList<QAction*> m_actions;
    bool m_isForPlay = false;
};

} // namespace hexlens
