#pragma once

#include "core/session/session.h"
#include "ui/document/document.h"
#include "ui/document/workspace.h"

#include <QUndoStack>

namespace hexlens {

/// The one way in which the window changes a game: orders in, named undo steps out.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Document& document, QWidget* window);

    /// All or none. In mid-replay it first asks whether the later steps may go. It puts the module's
    /// questions, if there are any.
    void edit(const QList<Order>& orders);
    /// One order in play, even while the game is edited by hand.
    void play(Order order);
    /// In play while the game is played, and else by hand.
    void perform(QList<Order> orders);
    /// Runs the module's start-up commands, once for each game that is opened, as an undo step of their own.
    /// The first order in play does this by itself.
    void startUp();
    /// Adds another player's step. The view follows it only from the game's end.
    Result<void> receive(const Step& step, const QString& author);
    /// From now on others know every step. See `Session::share`.
    void share();
    /// Why these orders would be refused, for a dialog that wants to stay open.
    Result<void> check(const QList<Order>& orders) const;
    /// Takes on edits that were recovered, as one undo step, unless other players have them too.
    void adopt(const Session& recovered, const QString& title);

    const Session& session() const { return m_session; }
    QUndoStack& undoStack() { return m_undoStack; }
    /// The session as it is to be sent: recorded from the opponent's last step, or from our last reply.
    Session turnToSend() const;
    bool hasStepsToSend() const;
    /// Ends the recording, once that of `written` is in a file.
    void noteReplied(const Session& written);

    /// With every secret, for the functions of core/play that filter their own results.
    const GameState& truth() const { return m_document->game()->timeline[m_document->step()].state; }
    /// The same as the next action in play will find it, after any start-up commands that are still to run.
    GameState truthInPlay() const;
    /// A log opens for review, a module for editing, and a save for play if the viewer holds a seat in it.
    Workspace workspace() const { return m_workspace; }
    bool isPlaying() const { return m_workspace == Workspace::Play; }
    void enter(Workspace workspace);
    /// Whether the viewer has a side at the game's end, or a name if the module has no sides.
    bool holdsSeat() const;
    void setChance(Chance chance) { m_chance = std::move(chance); }
    void setDrawnPiles(std::function<DrawnPiles()> drawnPiles) { m_drawnPiles = std::move(drawnPiles); }

signals:
    void aboutToChangeWorkspace();
    void workspaceChanged();
    /// A drag or a key would have changed the game that is being reviewed.
    void heldBack();
    /// What an action in play does for this player alone.
    void tookEffect(const hexlens::OwnEffects& own);
    /// The last chat line of an action in play, as plain text.
    void reported(const QString& line);
    void refused(const QString& reason);
    void sessionChanged();
    /// Whatever is not yet a step, such as a running clock's time, must become one now.
    void aboutToSave();
    /// The same, and the turn or the game then ends here.
    void aboutToLeave();
    /// A step has arrived, or a reply has been written. Neither is on the undo stack.
    void journalDue();

private:
    class UndoStep;
    struct Pending;

    /// Plans the orders on the game as it is now, and takes the result or asks for what is missing.
    void attempt(Pending pending);
    Result<Attempt> planWithAnswers(Pending& pending) const;
    void askToFork(Pending pending);
    void askQuestions(const Pending& pending, const Edit& asking);
    /// A player whom the roster does not know joins it first, so that moves and rolls bear a name.
    void introduceThen(const QList<Order>& orders);
    void followDocument(ChangeSet what);
    void review(const QList<Order>& orders);
    void startUpBefore(const QList<Order>& orders);
    void takeOwnEffects(const OwnEffects& own);
    void tellOutcome(const Edit& edit);
    void push(const Session& next, const QString& title);
    /// Without a step, the one in view stays.
    void show(std::optional<qsizetype> step);

    Document* m_document;
    QWidget* m_window;
    Session m_session;
    QUndoStack m_undoStack;
    Chance m_chance = systemChance();
    std::function<DrawnPiles()> m_drawnPiles;
    Workspace m_workspace = Workspace::Review;
    /// The last result of `truthInPlay`, and the view that it was for.
    mutable std::optional<std::pair<std::shared_ptr<const GameView>, GameState>> m_rehearsed;
    std::optional<action::Start::Occasion> m_dueStartUp;
    QSet<QString> m_startedModules; ///< by name: some start-up commands run only in a module's first game
};

} // namespace hexlens
