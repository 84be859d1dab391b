#pragma once

#include "core/game/game.h"
#include "core/play/edit.h"

namespace hexlens {

/// A game with its edits. It is a value whose copies are nearly free and safe in any thread:
/// to undo, go back to the copy from before.
class Session {
public:
    /// What one undo takes back.
    struct Batch {
        QString title;
        QList<Step> steps;
        bool isPlay = false;
        bool usesChance = false;
        bool drawsCard = false;
        QStringList warnings{};

        void append(const Edit& edit, const Order& order);
    };

    /// `isRecovered` tells that the game comes from a journal, since its file has been saved over.
    explicit Session(Game game, bool isRecovered = false);

    /// Its timeline ends with a step for each order that changed something.
    const Game& game() const { return *m_game; }
    qsizetype lastStep() const { return m_game->timeline.stepCount(); }

    /// Runs all of the orders or none. The steps after `atStep` are dropped. If the orders change
    /// nothing, the result `isSameAs` this one.
    Result<Session> edit(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                         const QDateTime& time = QDateTime::currentDateTime(),
                         const Chance& chance = systemChance()) const;
    /// Fails if there is no such step, or if an edit there would drop a roll or a draw from the recording.
    Result<void> checkEditable(qsizetype atStep) const;
    /// The same for commands that are already planned. `atStep` must be in the timeline.
    Session with(qsizetype atStep, const Batch& batch) const;
    /// Takes the other's edits, and goes on recording as before.
    void goTo(const Session& other);
    /// Takes back the edit that led from `before` to `after`. A recorded roll or draw is never dropped:
    /// from there on, undoing and redoing add steps to the log, as in VASSAL.
    void undo(const Session& before, const Session& after);
    void redo(const Session& after);

    /// Of the last edit.
    QString title() const { return m_batches.isEmpty() ? QString() : m_batches.last().title; }
    bool isSameAs(const Session& other) const { return m_game == other.m_game; }
    bool isEdited() const { return !m_batches.isEmpty(); }
    bool isRecovered() const { return m_isRecovered; }
    /// How many steps of the opened file remain. The edits follow them.
    qsizetype keptSteps() const { return m_keptSteps; }
    const QList<Batch>& batches() const { return m_batches; }
    /// The form in which pieces are written.
    ChainForm form() const { return m_form; }

    void startRecording(qsizetype step) { m_recordingStart = std::clamp<qsizetype>(step, 0, lastStep()); }
    void stopRecording() { m_recordingStart.reset(); }
    /// An edit or an undo before it moves it back.
    std::optional<qsizetype> recordingStart() const { return m_recordingStart; }

private:
    /// The step of the last roll or draw in the recording, or of its undoing; 0 if there is none.
    qsizetype lastSealedStep() const;
    bool wouldDropSealedStep(const Session& other) const;
    /// Of the last edit.
    QStringList lastChat() const;
    Batch batchLeadingTo(const Session& other) const;

    std::shared_ptr<const Game> m_game;
    qsizetype m_keptSteps;
    ChainForm m_form;
    bool m_isRecovered;
    QList<Batch> m_batches;
    std::optional<qsizetype> m_recordingStart;
};

} // namespace hexlens
