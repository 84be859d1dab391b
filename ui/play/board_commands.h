#pragma once

#include "core/play/menus.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// The module's commands on the board: right-click menus, keys, and the pieces' own buttons.
class BoardCommands : public QObject {
    Q_OBJECT

public:
    /// `pieceMenu` holds the edits by hand, and gets the selected piece's own commands.
    BoardCommands(const Desk& desk, QMenu* pieceMenu);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<MenuRow> moduleRows() const;
    void showMenu(QPoint onScreen);
    void fill(QMenu* menu, const QList<MenuRow>& rows);
    void choose(const MenuRow& row);
    void send(action::Choose command) const;
    bool handleKey(QKeyEvent& event);
    void clickButtons(QPointF inWidget);
    /// The one whose menu shows comes first.
    QList<PieceId> subjects() const;

    Desk m_desk;
    QList<QAction*> m_handActions;
    QPointF m_pressedAt;
};

} // namespace hexlens
