#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Plays the module's sounds: those of each step that is played or stepped to, and those that only the acting
/// player hears. A jump plays none.
class Sounds : public QObject {
    Q_OBJECT

public:
    Sounds(const Desk& desk, QMenu* menu, Desktop desktop);

private:
    void follow(ChangeSet what);
    void add(const QStringList& clips);
    void play();

    const Document* m_document;
    Desktop m_desktop;
    QAction* m_mutes;
    qsizetype m_step = 0;
    qsizetype m_stepCount = 0;
    QStringList m_due;
    bool m_hasPlayed = false;
    Job m_reading;
};

} // namespace hexlens
