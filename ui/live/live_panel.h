#pragma once

#include "ui/live/live_game.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace hexlens {

/// The link's state, the rooms with their players, and what is said outside the game's record.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    explicit LivePanel(LiveGame& game);

    QSize sizeHint() const override { return {280, 400}; }

signals:
    void connectWanted();
    void settlingWanted();

private:
    QPushButton* addButton(const char* name, const QString& text, const std::function<Result<void>()>& run);
    void buildButtons();
    void refresh();
    void listRooms();
    void showButtons();
    QString stateInWords() const;
    QString chosenRoom() const;
    /// Empty unless another player is chosen.
    live::ConnectionId chosenPerson() const;
    void askForRoomName();
    void say();
    void note(const QString& line);

    LiveGame* m_game;
    QLabel* m_state;
    QTreeWidget* m_rooms;
    QCheckBox* m_lock;
    QPlainTextEdit* m_talk;
    QLineEdit* m_line;
    QMap<QByteArray, QPushButton*> m_buttons;
    QList<live::Room> m_listed;
};

} // namespace hexlens
