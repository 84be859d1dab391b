#pragma once

#include "core/play/session.h"
#include "ui/document/document.h"

#include <QUndoStack>

namespace hexlens {

/// The one way in which the window changes a game: orders in, named undo steps out.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Document& document, QWidget* window);

    /// All or none. In mid-replay it first asks whether the later steps may go.
    void edit(const QList<Order>& orders);
    /// One action in play. It puts the module's questions, if there are any.
    void play(const order::Play& order);
    /// Moves, new pieces and changes of the turn: in play while the game is played, and else by hand.
    void perform(const QList<Order>& orders);
    /// Why these orders would be refused, for a dialog that wants to stay open.
    Result<void> check(const QList<Order>& orders) const;
    /// Takes on edits that were recovered, as one undo step.
    void adopt(const Session& recovered, const QString& title);

    const Session& session() const { return m_session; }
    QUndoStack& undoStack() { return m_undoStack; }
    void setRecording(bool isRecording);

    /// With every secret, for the functions of core/play that filter their own results.
    const GameState& truth() const { return m_document->game()->timeline[m_document->step()].state; }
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

private:
    class Command;

    void attempt(const order::Play& order, const RecordedChance& luck);
    /// In mid-replay it first asks whether the later steps may go.
    void commit(const Session& next, const std::function<void()>& then = {});
    void tellOutcome(const Edit& edit);
    void push(const Session& next, const QString& title);
    void show(qsizetype step);

    Document* m_document;
    QWidget* m_window;
    Session m_session;
    QUndoStack m_undoStack;
    Chance m_chance = systemChance();
    bool m_isPlaying = false;
};

} // namespace hexlens
