#include "ui/window/recovery.h"

#include "ui/window/open_actions.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace hexlens {
namespace {

QString journalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hexlens/unsaved"_L1;
}

} // namespace

Recovery::Recovery(const Desk& desk, SaveActions& saving, OpenActions& opening, Banner& banner)
    : QObject(desk.window), m_desk(desk), m_saving(&saving), m_opening(&opening), m_banner(&banner)
{
    m_writing.setMaxThreadCount(1);
    connect(&opening, &OpenActions::opened, this, &Recovery::onOpened);
    connect(&desk.editor->undoStack(), &QUndoStack::indexChanged, this, &Recovery::keepJournal);
    connect(&desk.editor->undoStack(), &QUndoStack::cleanChanged, this, &Recovery::keepJournal);
    connect(desk.editor, &Editor::journalDue, this, &Recovery::keepJournal);
    offerNext();
}

void Recovery::discard()
{
    m_writing.clear();
    m_writing.waitForDone();
    if (m_journal)
        m_journal->discard();
}

void Recovery::keepJournal()
{
    if (!m_journal)
        return;
    m_writing.clear(); // each writes the whole journal, so only the latest matters
    if (!m_saving->hasUnsavedEdits()) {
        m_writing.start([this] { m_journal->discard(); });
        return;
    }
    m_writing.start([this, session = m_desk.editor->session(), writer = m_saving->writer()] {
        if (const Result<void> stored = m_journal->store(session, writer); !stored)
            QMetaObject::invokeMethod(
                this, [this, error = stored.error()] { complain(error); }, Qt::QueuedConnection);
    });
}

void Recovery::complain(const Error& error)
{
    if (!std::exchange(m_hasComplained, true))
        m_desk.notice->say(
            tr("Your edits could not be recovered after a crash, so save often. %1").arg(error.message));
}

void Recovery::offerNext()
{
    const QList<Recoverable> found = Journal::list(journalFolder());
    if (found.isEmpty())
        return;
    const Recoverable& latest = found.first();
    const auto recover = [this, latest] {
        m_saving->whenSafeToClose([this, latest] {
            m_restoring = latest;
            m_opening->open(latest.request, {m_desk.document->viewpoint().password}, u"0"_s);
        });
    };
    const auto giveUp = [this, latest] {
        Journal::discard(latest);
        offerNext();
    };
    m_banner->say(tr("Hexlens stopped before your edits to %1 were saved (%2).")
                      .arg(QFileInfo(latest.request.path).fileName(),
                           QLocale().toString(latest.time.toLocalTime(), QLocale::ShortFormat)),
                  {{tr("Recover the Edits"), recover}, {tr("Discard Them"), giveUp}, {tr("Later")}});
}

void Recovery::onOpened(const OpenRequest& request)
{
    discard();
    // A game that another player has sent has no file to go on from. Its log is written after every step.
    const bool isReceived = m_desk.document->game()->origin == Origin::Live;
    m_journal = isReceived ? nullptr : std::make_unique<Journal>(journalFolder(), request);
    const std::optional<Recoverable> restoring = std::exchange(m_restoring, std::nullopt);
    if (!restoring || restoring->request.path != request.path)
        return;
    const Result<Session> session = Journal::restore(*restoring, *m_desk.document->game());
    if (!session) {
        m_desk.notice->say(session.error().message);
        return;
    }
    m_desk.editor->adopt(*session, tr("Recover the edits"));
    m_writing.waitForDone(); // the old journal goes only once the new one is there
    Journal::discard(*restoring);
}

} // namespace hexlens
