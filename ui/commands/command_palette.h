#pragma once

#include "ui/commands/menu_commands.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QMainWindow;

namespace hexlens {

class RowView;

/// Finds any entry of a window's menus by a few letters, and runs it. It is deleted when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void run(const QModelIndex& row);

    QList<MenuEntry> m_commands;
    QList<MenuEntry> m_matches;
    QLineEdit* m_search;
    RowView* m_list;
    QLabel* m_note;
};

} // namespace hexlens
