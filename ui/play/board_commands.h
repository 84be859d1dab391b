#pragma once

#include "core/play/menus.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

class KeyClaims;
class TableWindows;

/// The module's commands on the board: right-click menus, keys, and the pieces' own buttons.
class BoardCommands : public QObject {
    Q_OBJECT

public:
    /// `pieceMenu` holds the edits by hand, and gets the selected piece's own commands.
    BoardCommands(const Desk& desk, QMenu* pieceMenu);

    /// Call it once, when all of the window's actions have been made.
    void listenForKeys(TableWindows& windows, const KeyClaims& claims);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<MenuRow> moduleRows() const;
    void showMenu(QPoint onScreen);
    void fill(QMenu* menu, const QList<MenuRow>& rows);
    void choose(const MenuRow& row);
    void send(action::Choose command) const;
    /// The key as the selected pieces know it, if they do.
    std::optional<Key> pieceKeyFor(const Key& key) const;
    bool handleKey(QKeyEvent& event);
    void tellOfClash(const Key& key, const Session& before) const;
    void clickButtons(QPointF inWidget);
    /// The one whose menu shows comes first.
    QList<PieceId> subjects() const;

    Desk m_desk;
    QList<QAction*> m_handActions;
    TableWindows* m_windows = nullptr;
    const KeyClaims* m_claims = nullptr;
    QPointF m_pressedAt;
};

} // namespace hexlens
