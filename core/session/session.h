#pragma once

#include "core/game/game.h"
#include "core/play/edit.h"

namespace hexlens {

struct Attempt;

/// A game with its history. It is a value whose copies are nearly free and safe in any thread.
///
/// Our own steps come in through `edit`, and those of other players through `receive`. Either way
/// they form a `Batch`, which is what the `Journal` keeps against a crash. The writers turn a session
/// into the bytes of a file, and `SafeWriter` puts those on disk.
///
/// To undo is to go back to the copy from before, unless a step would be lost that others know of or
/// have a right to see. The history then only grows, and an undo is a step of its own.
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
        QString author{};         ///< a player's name, and never a password; empty if it is not known
        bool isReceived = false;  ///< from another player, who alone may undo it
        bool hasOpponent = false; ///< another player sat in the game, who has a right to see its rolls

        bool triesChance() const { return usesChance || drawsCard; }
        void append(const Edit& edit, const Order& order);
    };

    /// `isRecovered` tells that the game comes from a journal, since its file has been saved over.
    explicit Session(Game game, bool isRecovered = false);

    /// Its timeline ends with a step for each order that changed something.
    const Game& game() const { return *m_game; }
    qsizetype lastStep() const { return m_game->timeline.stepCount(); }
    const GameState& endState() const { return m_game->timeline[lastStep()].state; }

    /// Runs all of the orders or none. The steps after `atStep` are dropped. If the orders change
    /// nothing, the result `isSameAs` this one.
    Result<Session> edit(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                         const QDateTime& time = QDateTime::currentDateTime(),
                         const Chance& chance = systemChance()) const;
    /// As `edit`, but a question of the module's is handed back instead of being an error, and so is a
    /// failure that follows a roll or a draw.
    Result<Attempt> attempt(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                            const QDateTime& time, const Chance& chance,
                            const std::function<DrawnPiles()>& drawnPiles = {}) const;
    /// Fails if there is no such step, or if an edit there would drop a step that must stay.
    Result<void> checkEditable(qsizetype atStep) const;
    /// Adds commands that were planned and checked before. `atStep` must be in the timeline.
    Session with(qsizetype atStep, const Batch& batch) const;

    /// Adds another player's step at the end, and so makes this a shared game. Fails for a step
    /// that is empty, starts another game, or could not be written into a log.
    Result<Session> receive(const Step& step, const QString& author) const;
    /// From now on others know every step, so none is ever dropped.
    void share() { m_isShared = true; }
    bool isShared() const { return m_isShared; }

    /// Without the edit that led from `before` to `after`. In a shared game, and from a sealed roll
    /// or draw on, that adds a step. Fails if another player has since changed what the edit did.
    Result<Session> undone(const Session& before, const Session& after) const;
    /// With that edit again, on the same terms.
    Result<Session> redone(const Session& before, const Session& after) const;

    /// Of the last edit.
    QString title() const { return isEdited() ? lastBatch().title : QString(); }
    bool isSameAs(const Session& other) const { return m_game == other.m_game; }
    bool isEdited() const { return m_batchCount > 0; }
    bool isRecovered() const { return m_isRecovered; }
    /// How many steps of the opened file remain. The edits follow them.
    qsizetype keptSteps() const { return m_keptSteps; }
    QList<Batch> batches() const;
    /// The form in which pieces are written.
    ChainForm form() const { return m_form; }

    /// The step after which nothing has been sent to the opponent yet. That may lie within the opened log, if
    /// this player has saved a part of their turn into it.
    qsizetype replyStart(const std::optional<PlayerId>& player) const;
    /// Ends the recording, once that of `written` is in a file.
    void noteReplied(const Session& written);
    /// The last step that is in such a file.
    std::optional<qsizetype> repliedUpTo() const { return m_repliedUpTo; }
    void setRepliedUpTo(qsizetype step) { m_repliedUpTo = std::clamp<qsizetype>(step, 0, lastStep()); }

    void startRecording(qsizetype step) { m_recordingStart = std::clamp<qsizetype>(step, 0, lastStep()); }
    /// An edit or an undo before it moves it back.
    std::optional<qsizetype> recordingStart() const { return m_recordingStart; }

private:
    const Batch& batchAt(qsizetype index) const { return **m_batches.find(index); }
    const Batch& lastBatch() const { return batchAt(m_batchCount - 1); }
    void addBatch(Batch batch);
    /// Drops what follows so many steps of the edits.
    void cutBatchesTo(qsizetype stepCount);
    /// The step of the last roll or draw that is recorded or has an opponent, or of its undoing; 0 if there
    /// is none.
    qsizetype lastSealedStep() const;
    qsizetype stepsInCommonWith(const Session& other) const;
    /// Whether this history may give way to the other.
    bool mayGoTo(const Session& other) const;
    /// The other's edits, recorded from where this one is.
    Session goneTo(const Session& other) const;
    qsizetype receivedCount() const;
    /// Of the last edit.
    QStringList lastChat() const;
    /// The commands that make here the change from one session's end to the other's.
    Result<Step> stepLike(const Session& from, const Session& to) const;
    /// With a step that takes back or repeats the last edit of `edited`.
    Session withReversal(const Session& edited, const QString& title, const Step& step) const;

    std::shared_ptr<const Game> m_game;
    qsizetype m_keptSteps;
    ChainForm m_form;
    bool m_isRecovered;
    bool m_isShared = false;
    std::shared_ptr<ImageStore> m_images;
    /// Shared between copies, since undo keeps a session for each edit.
    SharedTable<std::shared_ptr<const Batch>, 7> m_batches;
    qsizetype m_batchCount = 0;
    std::optional<qsizetype> m_recordingStart;
    std::optional<qsizetype> m_repliedUpTo;
};

/// What came of some orders.
struct Attempt {
    /// If there are questions or a failure, it has only the rolls and draws that must be kept, with what led
    /// to them.
    Session session;
    /// Of the last order that was planned. If it has questions, add their answers and try again.
    Edit last{};
    qsizetype lastIndex = 0; ///< of that order, among those that `withMovesJoined` gives
    OwnEffects own{};        ///< of all the orders

    /// The failure, or the first question as an error. None if all orders ran.
    std::optional<Error> obstacle() const;
};

} // namespace hexlens
