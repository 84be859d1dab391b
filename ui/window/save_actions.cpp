#include "ui/window/save_actions.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/document/preferences.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QPushButton>

namespace hexlens {
namespace {

/// So that a second reply is not offered the name of the first.
QString withUnusedName(const QString& path)
{
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = nameBeside(path, u"-%1."_s.arg(number) + QFileInfo(path).suffix());
    return unused;
}

} // namespace

SaveActions::SaveActions(const Desk& desk, QMenu* menu, Banner& recordingBanner)
    : QObject(desk.window),
      m_desk(desk),
      m_editor(desk.editor),
      m_recordingBanner(&recordingBanner),
      m_save(desk.actions->add(menu, {"save", tr("&Save"), {QKeySequence::Save}, "save"}, this,
                               [this] { save({}); })),
      m_saveAs(desk.actions->add(menu, {"saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, this,
                                 [this] { saveAs({}); })),
      m_saveStep(desk.actions->add(menu, {"saveStep", tr("Save T&his Step as a Saved Game…")}, this,
                                   [this] { saveStep(); })),
      m_record(desk.actions->add(menu, {"record", tr("Record a &Log"), {Qt::CTRL | Qt::Key_R}}, this,
                                 [this] { switchRecording(); })),
      m_forOlderVassal(
          desk.actions->add(menu, {"forOlderVassal", tr("&Write Files That VASSAL 3.7 Opens")}, this, [] {}))
{
    Preferences::remember(m_forOlderVassal, u"files/forVassal37"_s, false);
    connect(m_editor, &Editor::sessionChanged, this, &SaveActions::showStatus);
    connect(&m_editor->undoStack(), &QUndoStack::cleanChanged, this, &SaveActions::showStatus);
    showStatus();
}

void SaveActions::startWith(const OpenRequest& request)
{
    const Game& game = m_editor->session().game();
    const QString lastFile = game.chapters.isEmpty() ? game.save.path : game.chapters.last().path;
    m_writer = SafeWriter(game);
    m_path = game.origin == Origin::File ? lastFile : QString();
    m_name = request.setup.isEmpty() ? QFileInfo(request.path).fileName() : request.setup;
    showStatus();
}

bool SaveActions::hasUnsavedEdits() const
{
    // A roll that was undone is still a step of the recording.
    const Session& session = m_editor->session();
    return !m_editor->undoStack().isClean()
           || session.lastStep() > session.recordingStart().value_or(session.lastStep());
}

QString SaveActions::fileName() const
{
    return m_name;
}

Audience SaveActions::audience() const
{
    return m_forOlderVassal->isChecked() ? Audience::Vassal37 : Audience::AsRead;
}

void SaveActions::showStatus()
{
    const bool isRecording = m_editor->session().recordingStart().has_value();
    for (QAction* action : {m_save, m_saveAs, m_saveStep, m_record})
        action->setEnabled(m_desk.document->isOpen());
    m_record->setText(isRecording ? tr("Finish the &Log…") : tr("Record a &Log"));
    if (!isRecording)
        m_recordingBanner->hide();
    else if (m_recordingBanner->isHidden())
        m_recordingBanner->say(
            tr("Recording: your whole turn becomes a new log. When you are done, save it and send it."),
            {{tr("Finish and Save…"), [this] { finishRecording({}); }},
             {tr("Stop Recording"), [this] { m_editor->stopRecording(); }}});
    emit statusChanged();
}

SaveActions::Then SaveActions::markingSaved(const Then& then)
{
    return [this, then, written = m_editor->session()] {
        if (m_editor->session().isSameAs(written))
            m_editor->undoStack().setClean();
        showStatus();
        if (then)
            then();
    };
}

bool SaveActions::maySaveInPlace() const
{
    return !m_path.isEmpty() && m_writer.checkNotDamaged(m_path)
           && m_writer.checkNotAnotherTurn(m_path, m_editor->session());
}

void SaveActions::save(const Then& then)
{
    if (m_editor->session().recordingStart())
        finishRecording(then);
    else if (maySaveInPlace())
        saveTo(m_path, then);
    else
        saveAs(then);
}

void SaveActions::saveAs(const Then& then)
{
    const Session& session = m_editor->session();
    const Game& game = session.game();
    const bool isLog = game.kind == Game::Kind::Log;
    const QString suffix = isLog ? u".vlog"_s : u".vsav"_s;
    QString suggestion = m_path.isEmpty() ? nameBeside(game, suffix) : m_path;
    if (!m_writer.checkNotDamaged(suggestion))
        suggestion = nameBeside(suggestion, tr("-recovered") + suffix);
    else if (!m_writer.checkNotAnotherTurn(suggestion, session))
        suggestion =
            withUnusedName(nameBeside(game.sourceAt(session.keptSteps()).save->path, tr("-edited") + suffix));
    askWhereToWrite(m_desk.window, tr("Save as"), isLog ? tr("Logs (*.vlog)") : tr("Saved games (*.vsav)"),
                    suggestion, [=, this](const QString& path) { saveTo(path, then); });
}

void SaveActions::saveTo(const QString& path, const Then& then)
{
    const auto makeBytes = [session = m_editor->session(), audience = audience(),
                            facts = LogFacts{path, m_desk.document->viewpoint()}] {
        return bytesAsOpened(session, audience, facts);
    };
    const bool isInPlace = path == m_path;
    write(path, makeBytes, isInPlace ? SafeWriter::Backup::Keep : SafeWriter::Backup::Always,
          [=, this, marked = markingSaved(then)] {
              m_path = path;
              m_name = isInPlace ? m_name : QFileInfo(path).fileName();
              marked();
          });
}

void SaveActions::saveStep()
{
    const qsizetype step = m_desk.document->step();
    const QString suggestion = nameBeside(m_editor->session().game(), tr("-step-%1").arg(step) + ".vsav"_L1);
    askWhereToWrite(m_desk.window, tr("Save this step"), tr("Saved games (*.vsav)"), suggestion,
                    [=, this](const QString& path) {
                        write(
                            path,
                            [session = m_editor->session(), step, audience = audience()] {
                                return bytesOfStep(session, step, audience);
                            },
                            SafeWriter::Backup::Always,
                            [=, this] {
                                if (QFileInfo(path) == QFileInfo(m_path)) // it no longer holds the game
                                    m_editor->undoStack().resetClean();
                            });
                    });
}

void SaveActions::switchRecording()
{
    if (m_editor->session().recordingStart())
        finishRecording({});
    else
        m_editor->startRecording();
}

void SaveActions::finishRecording(const Then& then)
{
    showStatus(); // the banner stays until the log is written
    const QString ending = tr("-reply") + ".vlog"_L1;
    const QString suggestion =
        m_path.isEmpty() ? nameBeside(m_editor->session().game(), ending) : nameBeside(m_path, ending);
    askWhereToWrite(m_desk.window, tr("Save the log"), tr("Logs (*.vlog)"), withUnusedName(suggestion),
                    [=, this](const QString& path) {
                        write(
                            path,
                            [session = m_editor->session(), audience = audience()] {
                                return bytesOfRecording(session, audience);
                            },
                            SafeWriter::Backup::Always,
                            [this, written = m_editor->session(), marked = markingSaved(then)] {
                                m_editor->noteReplied(written);
                                marked();
                            });
                    });
}

void SaveActions::write(const QString& path, const MakeBytes& makeBytes, SafeWriter::Backup backup,
                        const Then& then, SafeWriter::IfChanged ifChanged)
{
    struct Written {
        SafeWriter writer;
        Result<SafeWriter::Outcome> outcome;
    };
    if (m_writing.isRunning()) {
        m_desk.tell(tr("The last save is still being written. Try again in a moment."));
        return;
    }
    if (const Result<void> fits = m_writer.checkNotAnotherTurn(path, m_editor->session()); !fits) {
        m_desk.notice->say(fits.error().message);
        return;
    }
    m_desk.tell(tr("Saving %1…").arg(path));
    m_writing.start(
        [=, before = m_writer](const Progress& /*progress*/) {
            SafeWriter writer = before;
            const Result<QByteArray> bytes = makeBytes();
            if (!bytes)
                return Written{writer, fail(bytes.error())};
            const Result<SafeWriter::Outcome> outcome = writer.write(path, *bytes, ifChanged, backup);
            return Written{writer, outcome};
        },
        [=, this](const Written& written) {
            m_writer = written.writer;
            m_desk.tell({});
            if (!written.outcome) {
                m_desk.notice->say(written.outcome.error().message);
            } else if (written.outcome->isRefusedAsChanged) {
                m_desk.notice->say(
                    tr("%1 has changed on disk since it was opened, so nothing was written.").arg(path),
                    {{tr("Save As…"), [=, this] { saveAs({}); }},
                     {tr("Overwrite It"),
                      [=, this] { write(path, makeBytes, backup, then, SafeWriter::IfChanged::Overwrite); }},
                     {tr("Cancel")}});
            } else {
                const QString kept = written.outcome->backup;
                Preferences().addRecentFile(path);
                m_desk.tell(
                    kept.isEmpty()
                        ? tr("Saved %1").arg(path)
                        : tr("Saved %1. What it held before is in %2").arg(path, QFileInfo(kept).fileName()));
                if (then)
                    then();
            }
        });
}

void SaveActions::whenSafeToClose(const Then& then)
{
    if (m_writing.isRunning()) {
        connect(
            &m_writing, &Job::runningChanged, this, [this, then] { whenSafeToClose(then); },
            // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): Qt's way to join the two
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    if (!hasUnsavedEdits()) {
        then();
        return;
    }
    QMessageBox* question = plainMessageBox(QMessageBox::Warning,
                                            tr("Your edits to %1 are not saved.").arg(m_name), m_desk.window);
    QPushButton* keep = question->addButton(QMessageBox::Save);
    QPushButton* discard = question->addButton(QMessageBox::Discard);
    question->addButton(QMessageBox::Cancel);
    question->setDefaultButton(keep);
    connect(keep, &QPushButton::clicked, this, [this, then] { save(then); }, Qt::QueuedConnection);
    connect(discard, &QPushButton::clicked, this, then, Qt::QueuedConnection);
    question->open();
}

} // namespace hexlens
