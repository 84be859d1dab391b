#pragma once

#include "core/play/toolbar.h"
#include "ui/window/desk.h"

#include <QTimer>
#include <QToolBar>

namespace hexlens {

/// In play, the module's own buttons.
class PlayBar : public QToolBar {
    Q_OBJECT

public:
    /// `menu` gets them too, for the keyboard.
    PlayBar(const Desk& desk, QMenu* menu);

    void showIfNeeded() { setVisible(!m_buttons.isEmpty()); }

private:
    void refresh();
    QAction* makeAction(const ToolbarButton& button);
    QIcon iconOf(const ToolbarButton& button) const;

    Desk m_desk;
    QMenu* m_menu;
    QTimer m_delay;
    QList<ToolbarButton> m_buttons;
    QList<QAction*> m_actions;
};

} // namespace hexlens
