#pragma once

#include "core/session/journal.h"
#include "ui/window/save_actions.h"

#include <QThreadPool>

namespace hexlens {

class OpenActions;

/// Keeps a journal of unsaved edits, and offers back those that a crash left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Desk& desk, SaveActions& saving, OpenActions& opening, Banner& banner);
    ~Recovery() override { m_writing.waitForDone(); }

    /// The user has saved, or has chosen to lose the edits.
    void discard();

private:
    void onOpened(const OpenRequest& request);
    void keepJournal();
    void complain(const Error& error);
    void offerNext();

    Desk m_desk;
    SaveActions* m_saving;
    OpenActions* m_opening;
    Banner* m_banner;
    std::unique_ptr<Journal> m_journal;
    std::optional<Recoverable> m_restoring;
    bool m_hasComplained = false;
    /// Alone uses the journal while it has work.
    QThreadPool m_writing;
};

} // namespace hexlens
