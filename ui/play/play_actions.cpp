#include "ui/play/play_actions.h"

#include "ui/play/play_bar.h"
#include "ui/play/play_dialogs.h"
#include "ui/play/preferences_form.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace hexlens {

PlayActions::PlayActions(const Desk& desk, QMenu* menu, Banner& customCodeBanner)
    : QObject(desk.window),
      m_desk(desk),
      m_banner(&customCodeBanner),
      m_reply(desk.actions->add(
          menu, {"reply", tr("Reply to This &Log…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "reply"}, this,
          [this] { reply(); })),
      m_join(desk.actions->add(menu, {"join", tr("&Join or Change Sides…")}, this,
                               [this] {
                                   askForSeat(
                                       m_desk, m_desk.editor->truth(), tr("Join the game"), tr("Join"),
                                       [this](const action::Join& join) { m_desk.editor->play({join}); });
                               })),
      m_leave(desk.actions->add(menu, {"leave", tr("Leave M&y Side")}, this,
                                [this] { m_desk.editor->play({action::Join{}}); })),
      m_play(desk.actions->add(menu, {"playMode", tr("Play"), {Qt::ALT | Qt::Key_Return}, "pawn"}, this,
                               [this] { m_desk.editor->setPlaying(true); })),
      m_byHand(desk.actions->add(menu,
                                 {"handMode", tr("Edit by &Hand"), {Qt::ALT | Qt::Key_Backspace}, "pencil"},
                                 this, [this] { m_desk.editor->setPlaying(false); }))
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
    m_bar = new PlayBar(desk, menu->addMenu(tr("The &Module's Buttons")));
    QAction* preferences = desk.actions->add(menu, {"modulePreferences", tr("The Module's Preferences…")},
                                             this, [this] { askForModulePreferences(m_desk); });
    preferences->setEnabled(false);
    menu->addSeparator();

    connect(desk.document, &Document::changed, this, [this, preferences](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            preferences->setEnabled(
                !ModulePreference::allOf(m_desk.document->game()->module->root()).isEmpty());
            m_hasWarned = false;
            m_banner->hide();
        }
        if (what.testFlag(Change::State))
            showStatus();
    });
    connect(desk.editor, &Editor::modeChanged, this, &PlayActions::showStatus);
    connect(desk.editor, &Editor::sessionChanged, this, &PlayActions::showStatus);
    connect(desk.editor, &Editor::reported, this, desk.tell);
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
    const Document& document = *m_desk.document;
    const Editor& editor = *m_desk.editor;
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
    if (const QString warning = customCodeWarning(m_desk.document->view()->module()); !warning.isEmpty())
        m_banner->say(warning);
}

void PlayActions::reply()
{
    const auto record = [this] {
        m_desk.editor->startRecording();
        m_desk.editor->setPlaying(true);
        m_desk.activePane().view().setFocus();
    };
    // The view stays where it is until the player has agreed, since the log's end tells its outcome.
    const GameState end = m_desk.editor->session().endState();
    const Viewpoint& viewpoint = m_desk.document->viewpoint();
    const Viewer seated = end.viewerFor(viewpoint.password);
    if (!viewpoint.isReferee && !(end.module->sides().isEmpty() ? seated.name : seated.side).isEmpty()) {
        record();
        return;
    }
    // Joining is the new log's first step, so that the opponent's roster gets it too.
    askForSeat(m_desk, end, tr("Reply to this log"), tr("Start My Turn"),
               [this, record](const action::Join& join) {
                   record();
                   m_desk.editor->play({join});
               });
}

} // namespace hexlens
