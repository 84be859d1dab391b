#pragma once

#include "core/play/toolbar.h"
#include "ui/window/workspace.h"

#include <QTimer>
#include <QToolBar>

namespace hexlens {

/// The switch between playing and editing by hand, and in play the module's own buttons.
class PlayBar : public QToolBar {
    Q_OBJECT

public:
    /// `leading` come first, and `menu` gets the module's buttons too, for the keyboard.
    PlayBar(const Workspace& workspace, const QList<QAction*>& leading, QMenu* menu);

private:
    void refresh();
    QAction* makeAction(const ToolbarButton& button);
    QIcon iconOf(const ToolbarButton& button) const;

    Workspace m_workspace;
    QMenu* m_menu;
    QAction* m_hint;
    QTimer m_delay;
    QList<ToolbarButton> m_buttons;
    QList<QAction*> m_actions;
};

} // namespace hexlens
