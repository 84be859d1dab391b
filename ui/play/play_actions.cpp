#include "ui/play/play_actions.h"

#include "core/session/new_session.h"
#include "ui/document/preferences.h"
#include "ui/play/seat_dialogs.h"
#include "ui/table/preferences_form.h"

#include <QActionGroup>
#include <QMenu>

namespace hexlens {
namespace {

constexpr auto knownCustomCodeKey = "modules/customCodeKnown"_L1;

} // namespace

PlayActions::PlayActions(const Desk& desk, QMenu* viewMenu, QMenu* gameMenu, Banner& customCodeBanner)
    : QObject(desk.window),
      m_desk(desk),
      m_banner(&customCodeBanner),
      m_workspaces{
          desk.actions->add(viewMenu, {"reviewMode", tr("Review"), {}, "review"}, this,
                            [this] { m_desk.editor->enter(Workspace::Review); }),
          desk.actions->add(viewMenu, {"playMode", tr("Play"), {}, "pawn"}, this, [this] { beginTurn(); }),
          desk.actions->add(viewMenu, {"handMode", tr("Edit"), {}, "pencil"}, this,
                            [this] { m_desk.editor->enter(Workspace::Edit); })},
      m_yourTurn(desk.actions->add(gameMenu,
                                   {"reply", tr("&Your Turn"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "reply"},
                                   this, [this] { beginTurn(); })),
      m_join(desk.actions->add(gameMenu, {"join", tr("&Join or Change Sides…")}, this,
                               [this] {
                                   askForSeat(
                                       m_desk, m_desk.editor->truth(), tr("Join the game"), tr("Join"),
                                       [this](const action::Join& join) { m_desk.editor->play({join}); });
                               })),
      m_leave(desk.actions->add(gameMenu, {"leave", tr("Leave M&y Side")}, this,
                                [this] { m_desk.editor->play({action::Join{}}); }))
{
    const std::array hints{
        tr("Look and step through, and change nothing"),
        tr("Play by the module's commands, with its reports and dice"),
        tr("Change anything by hand, and set off none of the module's commands, reports or moved marks")};
    const std::array keys{Qt::Key_Home, Qt::Key_Return, Qt::Key_Backspace};
    auto* group = new QActionGroup(this);
    for (std::size_t i = 0; i < m_workspaces.size(); ++i) {
        QAction* action = group->addAction(m_workspaces.at(i));
        action->setCheckable(true);
        action->setToolTip(hints.at(i));
        ActionRegistry::setKeys(*action, {Qt::ALT | keys.at(i)});
        connect(action, &QAction::triggered, this,
                &PlayActions::showStatus); // the mark moves only once it is so
    }
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the group belongs to its parent
    viewMenu->addSeparator();
    gameMenu->addSeparator();
    QAction* preferences =
        desk.actions->add(gameMenu, {"modulePreferences", tr("The Module's Preferences…"), {}, "options"},
                          this, [this] { askForModulePreferences(m_desk); });
    preferences->setEnabled(false);

    connect(desk.document, &Document::changed, this, [this, preferences](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            preferences->setEnabled(
                !ModulePreference::allOf(m_desk.document->game()->module->root()).isEmpty());
            m_hasWarned = false;
            m_banner->hide();
        }
        if (what.testFlag(Change::Viewpoint))
            m_hasChosenSeat = false;
        if (what.testFlag(Change::State))
            showStatus();
    });
    connect(desk.editor, &Editor::workspaceChanged, this, &PlayActions::showStatus);
    connect(desk.editor, &Editor::heldBack, this, &PlayActions::offerToChange);
    connect(desk.editor, &Editor::reported, this, desk.tell);
    showStatus();
}

void PlayActions::showStatus()
{
    const Document& document = *m_desk.document;
    const Editor& editor = *m_desk.editor;
    const bool hasModule = !document.view()->module().isStandIn();
    m_workspaces.at(qToUnderlying(editor.workspace()))->setChecked(true);
    for (QAction* action : m_workspaces)
        action->setEnabled(action == m_workspaces.at(qToUnderlying(Workspace::Play)) ? hasModule
                                                                                     : document.isOpen());
    m_yourTurn->setVisible(hasModule && document.game()->kind == Game::Kind::Log
                           && editor.workspace() == Workspace::Review);
    m_join->setEnabled(document.isOpen());
    m_leave->setEnabled(!document.view()->viewer().side.isEmpty());
    if (editor.isPlaying())
        warnOfCustomCode();
}

void PlayActions::warnOfCustomCode()
{
    if (std::exchange(m_hasWarned, true))
        return;
    const Module& module = m_desk.document->view()->module();
    const QString edition = module.name() + u' ' + module.version();
    const QStringList known = Preferences().value(knownCustomCodeKey).toStringList();
    if (const QString warning = known.contains(edition) ? QString() : customCodeWarning(module);
        !warning.isEmpty())
        m_banner->say(warning, {{tr("Understood"), [=] {
                                     Preferences().setValue(knownCustomCodeKey, known + QStringList{edition});
                                 }}});
}

void PlayActions::offerToChange()
{
    QList<Banner::Choice> choices;
    for (const Workspace workspace : {Workspace::Play, Workspace::Edit}) {
        if (QAction* action = m_workspaces.at(qToUnderlying(workspace));
            action->isEnabled() && !action->isChecked())
            choices.append({action->iconText(), [action] { action->trigger(); }});
    }
    m_desk.notice->sayBriefly(
        m_desk.editor->workspace() == Workspace::Review
            ? tr("Nothing has changed, since you are reviewing this game. Play it, or edit it by hand.")
            : tr("That is done in Play."),
        choices);
}

void PlayActions::beginTurn()
{
    const auto begin = [this] {
        m_desk.document->goTo(m_desk.document->stepCount());
        m_desk.editor->enter(Workspace::Play);
        m_desk.panes->board().view().setFocus();
    };
    if (m_desk.editor->isPlaying())
        return;
    // The view stays where it is until the player has agreed, since the log's end tells its outcome.
    const GameState end = m_desk.editor->session().endState();
    const Viewpoint& viewpoint = m_desk.document->viewpoint();
    // Without sides there is nothing to choose, and the first action gives the roster the player's name.
    const bool needsNoSeat =
        end.module->sides().isEmpty() && viewpoint.password && !Preferences().playerName().isEmpty();
    if (!viewpoint.isReferee && (m_desk.editor->holdsSeat() || m_hasChosenSeat || needsNoSeat)) {
        begin();
        m_desk.editor->startUp();
        return;
    }
    // Joining is the new log's first step, so that the opponent's roster gets it too.
    askForSeat(m_desk, end, tr("Take your seat"), tr("Start My Turn"),
               [this, begin](const action::Join& join) {
                   m_hasChosenSeat = true;
                   begin();
                   m_desk.editor->play({join});
                   m_desk.editor->startUp();
               });
}

} // namespace hexlens
