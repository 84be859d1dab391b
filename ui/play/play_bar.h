#pragma once

#include "core/play/toolbar.h"
#include "ui/window/workspace.h"

#include <QTimer>
#include <QToolBar>

namespace hexlens {

/// In play, the module's own buttons.
class PlayBar : public QToolBar {
    Q_OBJECT

public:
    /// `menu` gets them too, for the keyboard.
    PlayBar(const Workspace& workspace, QMenu* menu);

    void showIfNeeded() { setVisible(!m_buttons.isEmpty()); }

private:
    void refresh();
    QAction* makeAction(const ToolbarButton& button);
    QIcon iconOf(const ToolbarButton& button) const;

    Workspace m_workspace;
    QMenu* m_menu;
    QTimer m_delay;
    QList<ToolbarButton> m_buttons;
    QList<QAction*> m_actions;
};

} // namespace hexlens
