#pragma once

#include "core/session/session.h"
#include "ui/document/document.h"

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
    /// From the opponent's last step, so that it also holds what was played before.
    void startRecording();
    void stopRecording();
    /// Ends the recording, once that of `written` is in a file.
    void noteReplied(const Session& written);

    /// With every secret, for the functions of core/play that filter their own results.
    const GameState& truth() const { return m_document->game()->timeline[m_document->step()].state; }
    /// The same as the next action in play will find it, after any start-up commands that are still to run.
    GameState truthInPlay() const;
    /// At first, a player plays, and an observer or the referee edits by hand.
    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool isPlaying);
    void setChance(Chance chance) { m_chance = std::move(chance); }

signals:
    void modeChanged();
    /// The last chat line of an action in play, as plain text.
    void reported(const QString& line);
    void refused(const QString& reason);
    void sessionChanged();
    /// A step has arrived, or a recording has begun or ended. Neither is on the undo stack.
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
    bool m_isPlaying = false;
    std::optional<action::Start::Occasion> m_dueStartUp;
    QSet<QString> m_startedModules; ///< by name: some start-up commands run only in a module's first game
};

} // namespace hexlens
