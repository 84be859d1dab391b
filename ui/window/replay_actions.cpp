#include "ui/window/replay_actions.h"

#include "core/game/open_options.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/widgets/icons.h"

#include <QLineEdit>
#include <QMenu>

namespace hexlens {

ReplayActions::ReplayActions(const Desk& desk, QMenu* menu)
    : QObject(desk.window),
      m_desk(desk),
      m_document(desk.document),
      m_play(desk.actions->add(menu, {"play", tr("&Watch"), {Qt::Key_Space}, "play"}, this,
                               [this] { setPlaying(!m_autoplay.isActive()); }))
{
    QAction* next = desk.actions->add(menu, {"stepForward", tr("Step &Forward"), {Qt::Key_PageDown}, "next"},
                                      this, [this] { stepBy(1); });
    QAction* back = desk.actions->add(menu, {"stepBack", tr("Step &Back"), {Qt::Key_PageUp}, "previous"},
                                      this, [this] { stepBy(-1); });
    QAction* nextTurn =
        desk.actions->add(menu, {"nextTurn", tr("&Next Turn or Log"), {Qt::SHIFT | Qt::Key_PageDown}}, this,
                          [this] { jumpToTurn(1); });
    QAction* lastTurn =
        desk.actions->add(menu, {"previousTurn", tr("P&revious Turn or Log"), {Qt::SHIFT | Qt::Key_PageUp}},
                          this, [this] { jumpToTurn(-1); });
    QAction* first = desk.actions->add(menu, {"firstStep", tr("To the &Start"), {Qt::Key_Home}, "first"},
                                       this, [this] { m_document->goTo(0); });
    QAction* last = desk.actions->add(menu, {"lastStep", tr("To the &End"), {Qt::Key_End}, "last"}, this,
                                      [this] { m_document->goTo(m_document->stepCount()); });
    m_goTo = desk.actions->add(menu, {"goToStep", tr("&Go to a Step…"), {Qt::CTRL | Qt::Key_J}}, this,
                               [this] { askForStep(); });
    m_backwards = {first, back, lastTurn};
    m_forwards = {m_play, next, nextTurn, last};
    menu->addSeparator();

    QAction* follows = desk.actions->add(menu, {"followAction", tr("Follow the &Action")}, this, [] {});
    m_skipsUndone = desk.actions->add(menu, {"skipUndone", tr("Skip &Undone Moves")}, this, [] {});
    QAction* hidesSpoilers =
        desk.actions->add(menu, {"hideSpoilers", tr("&Hide Steps Not Yet Reached")}, this, [] {});
    Preferences::remember(follows, u"replay/follow"_s, true);
    Preferences::remember(m_skipsUndone, u"replay/skipUndone"_s, false);
    Preferences::remember(hidesSpoilers, u"replay/hideSpoilers"_s, false);
    connect(follows, &QAction::toggled, m_document, &Document::setFollowsAction);
    connect(hidesSpoilers, &QAction::toggled, m_document, &Document::setHidesSpoilers);
    m_document->setFollowsAction(follows->isChecked());
    m_document->setHidesSpoilers(hidesSpoilers->isChecked());

    connect(&m_autoplay, &QTimer::timeout, this, [this] { stepBy(1); });
    desk.panes->forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::spaceTapped, m_play, &QAction::trigger);
    });
    connect(m_document, &Document::changed, this, &ReplayActions::onChanged);
    onChanged(Change::Game);
}

void ReplayActions::onChanged(ChangeSet what)
{
    const bool isAtEnd = !neighbour(1);
    for (QAction* action : std::as_const(m_backwards))
        action->setEnabled(m_document->step() > 0);
    for (QAction* action : std::as_const(m_forwards))
        action->setEnabled(!isAtEnd);
    m_goTo->setEnabled(m_document->stepCount() > 0);
    if (m_autoplay.isActive() && (isAtEnd || what.testFlag(Change::Game)))
        setPlaying(false);
}

std::optional<qsizetype> ReplayActions::neighbour(int direction) const
{
    const Timeline& timeline = m_document->game()->timeline;
    for (qsizetype step = m_document->step() + direction; step >= 0 && step <= timeline.stepCount();
         step += direction) {
        if (!m_skipsUndone->isChecked() || !timeline[step].undoPartner)
            return step;
    }
    return std::nullopt;
}

void ReplayActions::stepBy(int direction)
{
    if (const std::optional<qsizetype> step = neighbour(direction))
        m_document->goTo(*step);
}

void ReplayActions::jumpToTurn(int direction)
{
    // From the game itself, since the steps may not all be described yet.
    const Game& game = *m_document->game();
    const auto beginsTurn = [&](qsizetype step) {
        return game.timeline[step].state.turnStates != game.timeline[step - 1].state.turnStates
               || std::ranges::count(game.chapters, step, &Chapter::firstStep) > 0;
    };
    qsizetype step = m_document->step() + direction;
    while (step > 0 && step <= m_document->stepCount() && !beginsTurn(step))
        step += direction;
    m_document->goTo(step);
}

void ReplayActions::setPlaying(bool isPlaying)
{
    m_play->setIcon(themedIcon(isPlaying ? "pause" : "play"));
    m_play->setText(isPlaying ? tr("&Pause") : tr("&Watch"));
    if (!isPlaying) {
        m_autoplay.stop();
        return;
    }
    m_autoplay.start();
    stepBy(1);
}

void ReplayActions::askForStep()
{
    auto* dialog = new FormDialog(tr("Go to a step"), tr("Go"), m_desk.window);
    auto* number =
        dialog->add("step", tr("&Step, from 0 to %1:").arg(m_document->stepCount()), new QLineEdit);
    dialog->ask([this, number]() -> Result<void> {
        const Result<qsizetype> step = parseStep(number->text(), m_document->game()->timeline);
        TRY(step);
        m_document->goTo(*step);
        return {};
    });
}

} // namespace hexlens
