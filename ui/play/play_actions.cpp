#include "ui/play/play_actions.h"

#include "ui/play/play_bar.h"
#include "ui/play/play_dialogs.h"
#include "ui/play/preferences_form.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace hexlens {

PlayActions::PlayActions(const Workspace& workspace, QMenu* menu, Banner& customCodeBanner)
    : QObject(workspace.window),
      m_workspace(workspace),
      m_banner(&customCodeBanner),
      m_reply(workspace.actions->add(
          menu, {"reply", tr("Reply to This &Log…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "reply"}, this,
          [this] { reply(); })),
      m_join(workspace.actions->add(
          menu, {"join", tr("&Join or Change Sides…")}, this,
          [this] {
              askForSeat(m_workspace, m_workspace.editor->truth(), tr("Join the game"), tr("Join"),
                         [this](const action::Join& join) { m_workspace.editor->play({join}); });
          })),
      m_leave(workspace.actions->add(menu, {"leave", tr("Leave M&y Side")}, this,
                                     [this] { m_workspace.editor->play({action::Join{}}); })),
      m_play(workspace.actions->add(menu, {"playMode", tr("Play"), {Qt::ALT | Qt::Key_Return}, "pawn"}, this,
                                    [this] { m_workspace.editor->setPlaying(true); })),
      m_byHand(workspace.actions->add(
          menu, {"handMode", tr("Edit by &Hand"), {Qt::ALT | Qt::Key_Backspace}, "pencil"}, this,
          [this] { m_workspace.editor->setPlaying(false); }))
{
    menu->insertSeparator(m_play);
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {m_play, m_byHand})
        modes->addAction(mode)->setCheckable(true);
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the group belongs to its parent
    m_reply->setIconText(tr("Reply"));
    m_play->setToolTip(tr("Play by the module's commands, with its reports and dice (%1)")
                           .arg(m_play->shortcut().toString(QKeySequence::NativeText)));
    m_byHand->setToolTip(
        tr("Change anything, and set off none of the module's commands, reports or moved marks (%1)")
            .arg(m_byHand->shortcut().toString(QKeySequence::NativeText)));
    m_bar = new PlayBar(workspace, menu->addMenu(tr("The &Module's Buttons")));
    QAction* preferences =
        workspace.actions->add(menu, {"modulePreferences", tr("The Module's Preferences…")}, this,
                               [this] { askForModulePreferences(m_workspace); });
    preferences->setEnabled(false);
    menu->addSeparator();

    connect(workspace.document, &Document::changed, this, [this, preferences](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            preferences->setEnabled(
                !ModulePreference::allOf(m_workspace.document->game()->module->root()).isEmpty());
            m_hasWarned = false;
            m_banner->hide();
        }
        if (what.testFlag(Change::State))
            showStatus();
    });
    connect(workspace.editor, &Editor::modeChanged, this, &PlayActions::showStatus);
    connect(workspace.editor, &Editor::sessionChanged, this, &PlayActions::showStatus);
    connect(workspace.editor, &Editor::reported, this, workspace.tell);
    showStatus();
}

void PlayActions::addModeSwitch(QToolBar& toolBar) const
{
    toolBar.addSeparator();
    for (QAction* action : {m_play, m_byHand, m_reply})
        addLabelledButton(toolBar, action);
    QLabel* hint = plainLabel(tr("The module's automation is off."));
    hint->setObjectName("handHint"_L1);
    hint->setIndent(6);
    hint->setForegroundRole(QPalette::PlaceholderText);
    connect(m_byHand, &QAction::toggled, toolBar.addWidget(steadyHolder(hint)), &QAction::setVisible);
}

void PlayActions::showStatus()
{
    const Document& document = *m_workspace.document;
    const Editor& editor = *m_workspace.editor;
    const bool hasModule = !document.view()->module().isStandIn();
    (editor.isPlaying() ? m_play : m_byHand)->setChecked(true);
    m_play->setEnabled(hasModule);
    m_byHand->setEnabled(document.isOpen());
    m_reply->setVisible(hasModule && document.game()->kind == Game::Kind::Log
                        && !editor.session().recordingStart());
    m_join->setEnabled(document.isOpen());
    m_leave->setEnabled(!document.view()->viewer().side.isEmpty());
    if (editor.isPlaying())
        warnOfCustomCode();
}

void PlayActions::warnOfCustomCode()
{
    if (std::exchange(m_hasWarned, true))
        return;
    if (const QString warning = customCodeWarning(m_workspace.document->view()->module()); !warning.isEmpty())
        m_banner->say(warning);
}

void PlayActions::reply()
{
    const auto record = [this] {
        m_workspace.editor->startRecording();
        m_workspace.editor->setPlaying(true);
        m_workspace.activePane().view().setFocus();
    };
    // The view stays where it is until the player has agreed, since the log's end tells its outcome.
    const GameState end = m_workspace.editor->session().endState();
    const Viewpoint& viewpoint = m_workspace.document->viewpoint();
    const Viewer seated = end.viewerFor(viewpoint.password);
    if (!viewpoint.isReferee && !(end.module->sides().isEmpty() ? seated.name : seated.side).isEmpty()) {
        record();
        return;
    }
    // Joining is the new log's first step, so that the opponent's roster gets it too.
    askForSeat(m_workspace, end, tr("Reply to this log"), tr("Start My Turn"),
               [this, record](const action::Join& join) {
                   record();
                   m_workspace.editor->play({join});
               });
}

} // namespace hexlens
