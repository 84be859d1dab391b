#include "ui/window/save_actions.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/document/preferences.h"
#include "ui/play/finish_dialog.h"
#include "ui/start/turn_names.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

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

SaveActions::SaveActions(const Desk& desk, QMenu* menu)
    : QObject(desk.window),
      m_desk(desk),
      m_editor(desk.editor),

      m_save(desk.actions->add(menu, {"save", tr("&Save"), {QKeySequence::Save}, "save"}, this,
                               [this] { save({}); })),
      m_saveAs(desk.actions->add(menu, {"saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, this,
                                 [this] { saveAs({}); })),
      m_saveStep(desk.actions->add(menu, {"saveStep", tr("Save T&his Step as a Saved Game…")}, this,
                                   [this] { saveStep(); })),
      m_finish(desk.actions->add(
          menu, {"finishTurn", tr("&Finish Turn…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Return}, "reply"}, this,
          [this] { finishTurn({}); })),
      m_forOlderVassal(desk.actions->add(
          menu, {"forOlderVassal", tr("&When Saving, Convert VASSAL 3.8 Files for 3.7")}, this, [] {}))
{
    Preferences::remember(m_forOlderVassal, u"files/forVassal37"_s, false);
    m_finish->setIconText(tr("Finish Turn"));
    connect(m_editor, &Editor::workspaceChanged, this, &SaveActions::showStatus);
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
    m_name = request.setup.isEmpty() ? QFileInfo(request.path).fileName() : request.setup.section(u'/', -1);
    if (game.origin == Origin::NewGame)
        m_name = tr("New game");
    m_lastTurn.clear();
    showStatus();
}

bool SaveActions::hasUnsavedEdits() const
{
    return !m_editor->undoStack().isClean();
}

bool SaveActions::wouldLoseTurn() const
{
    const Session& session = m_editor->session();
    return session.game().kind != Game::Kind::Log && session.recordingStart() && m_editor->hasStepsToSend()
           && std::ranges::any_of(session.batches(), &Session::Batch::hasOpponent);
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
    for (QAction* action : {m_save, m_saveAs, m_saveStep})
        action->setEnabled(m_desk.document->isOpen());
    const bool hasSteps = m_desk.document->isOpen() && m_editor->hasStepsToSend();
    m_finish->setVisible(hasSteps || m_editor->isPlaying());
    m_finish->setEnabled(hasSteps);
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
    if (maySaveInPlace())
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
    emit m_editor->aboutToSave();
    const auto makeBytes = [session = m_editor->session(), audience = audience(),
                            facts = LogFacts{path, m_desk.document->viewpoint()}] {
        return bytesAsOpened(session, audience, facts);
    };
    const bool isInPlace = path == m_path;
    write(path, makeBytes, isInPlace ? SafeWriter::Backup::Keep : SafeWriter::Backup::Always,
          [=, this, marked = markingSaved(then)] {
              m_path = path;
              m_name = isInPlace ? m_name : QFileInfo(path).fileName();
              emit written(path, false);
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

void SaveActions::finishTurn(const Then& then)
{
    emit m_editor->aboutToLeave();
    QString last = m_lastTurn.isEmpty() ? m_path : m_lastTurn;
    if (last.isEmpty())
        last = nameBeside(m_editor->session().game(), u".vsav"_s);
    askToFinishTurn(m_desk, nextLogName(last), [this, then](const QString& path) { writeTurn(path, then); });
}

void SaveActions::writeTurn(const QString& path, const Then& then)
{
    const Session turn = m_editor->turnToSend();
    write(
        path, [turn, audience = audience()] { return bytesOfRecording(turn, audience); },
        SafeWriter::Backup::Always,
        [this, turn, path, marked = markingSaved(then)] {
            m_editor->noteReplied(turn);
            m_lastTurn = path;
            const QFileInfo file(path);
            m_desk.notice->say(
                tr("Your turn is in %1. Send that file to your opponent.")
                    .arg(QDir::toNativeSeparators(path)),
                {{tr("Show the File"),
                  [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath())); }},
                 {tr("Copy the File"),
                  [file] {
                      auto* copied = new QMimeData;
                      copied->setUrls({QUrl::fromLocalFile(file.absoluteFilePath())});
                      copied->setText(QDir::toNativeSeparators(file.absoluteFilePath()));
                      QGuiApplication::clipboard()->setMimeData(copied);
                  }},
                 {tr("Close")}});
            emit written(path, true);
            marked();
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
    emit m_editor->aboutToLeave();
    if (!hasUnsavedEdits() && !wouldLoseTurn()) {
        then();
        return;
    }
    const bool isNew = m_editor->session().game().origin == Origin::NewGame && m_path.isEmpty();
    QString text =
        isNew ? tr("The new game is not saved.") : tr("Your changes to %1 are not saved.").arg(m_name);
    if (!hasUnsavedEdits())
        text = tr("The position is saved, but no log has your turn for your opponent to step through.");
    QMessageBox* question = plainMessageBox(QMessageBox::Warning, text, m_desk.window);
    if (hasUnsavedEdits())
        connect(
            question->addButton(QMessageBox::Save), &QPushButton::clicked, this,
            [this, then] { save([this, then] { whenSafeToClose(then); }); }, Qt::QueuedConnection);
    if (m_editor->session().recordingStart() && m_editor->hasStepsToSend())
        connect(
            question->addButton(tr("&Finish Turn…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, then] { finishTurn(then); }, Qt::QueuedConnection);
    QPushButton* discard =
        hasUnsavedEdits() ? question->addButton(QMessageBox::Discard)
                          : question->addButton(tr("Go On &Without a Log"), QMessageBox::DestructiveRole);
    question->addButton(QMessageBox::Cancel);
    connect(discard, &QPushButton::clicked, this, then, Qt::QueuedConnection);
    question->open();
}

} // namespace hexlens
