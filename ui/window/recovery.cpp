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

Recovery::Recovery(const Workspace& workspace, SaveActions& saving, OpenActions& opening, Banner& banner)
    : QObject(workspace.window),
      m_workspace(workspace),
      m_saving(&saving),
      m_opening(&opening),
      m_banner(&banner)
{
    connect(&opening, &OpenActions::opened, this, &Recovery::onOpened);
    connect(&workspace.editor->undoStack(), &QUndoStack::indexChanged, this, &Recovery::keepJournal);
    connect(&workspace.editor->undoStack(), &QUndoStack::cleanChanged, this, &Recovery::keepJournal);
    offerNext();
}

void Recovery::discard()
{
    if (m_journal)
        m_journal->discard();
}

void Recovery::keepJournal()
{
    if (!m_journal || !m_saving->hasUnsavedEdits()) {
        discard();
        return;
    }
    const Result<void> stored = m_journal->store(m_workspace.editor->session(), m_saving->writer());
    if (!stored && !std::exchange(m_hasComplained, true))
        m_workspace.notice->say(tr("Your edits could not be recovered after a crash, so save often. %1")
                                    .arg(stored.error().message));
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
            m_opening->open(latest.request, {m_workspace.document->viewpoint().password}, u"0"_s);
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
    m_journal = std::make_unique<Journal>(journalFolder(), request);
    const std::optional<Recoverable> restoring = std::exchange(m_restoring, std::nullopt);
    if (!restoring || restoring->request.path != request.path)
        return;
    const Result<Session> session = Journal::restore(*restoring, *m_workspace.document->game());
    if (!session) {
        m_workspace.notice->say(session.error().message);
        return;
    }
    m_workspace.editor->adopt(*session, tr("Recover the edits"));
    Journal::discard(*restoring);
}

} // namespace hexlens
