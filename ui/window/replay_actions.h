#pragma once

#include "ui/window/desk.h"

#include <QTimer>

class QMenu;

namespace hexlens {

/// Moving through a log, by hand and by autoplay.
class ReplayActions : public QObject {
    Q_OBJECT

public:
    ReplayActions(const Desk& desk, QMenu* menu);

    void setStepDuration(std::chrono::milliseconds duration) { m_autoplay.setInterval(duration); }

private:
    /// The next step in that direction, or none at the end.
    std::optional<qsizetype> neighbour(int direction) const;
    void stepBy(int direction);
    void jumpToTurn(int direction);
    void setPlaying(bool isPlaying);
    void askForStep();
    void onChanged(ChangeSet what);

    Desk m_desk;
    Document* m_document;
    QList<QAction*> m_backwards;
    QList<QAction*> m_forwards;
    QAction* m_play;
    QAction* m_goTo;
    QAction* m_skipsUndone;
    QTimer m_autoplay;
};

} // namespace hexlens
