#pragma once

#include "core/game/game.h"
#include "core/queries/changes.h"
#include "core/queries/chat.h"
#include "core/queries/rolls.h"

#include <QFlags>

/// How this folder fits together: each header answers one kind of question about a `GameView`, as plain
/// values that the window and the command line only format. A `StepReport` joins three of them for one
/// step: the `Changes` between two views, the chat, and the rolls that a `RollReader` finds. The dice
/// statistics compare those rolls with their `Odds`. Nothing here changes a game.
namespace hexlens {

enum class StepKind : std::uint8_t {
    Move = 1,
    Change = 2,
    Dice = 4,
    Talk = 8,
    Turn = 16,
    Deck = 32,
    Undo = 64, ///< an undo, or the step that it takes back
    NewLog = 128,
};
using StepKinds = QFlags<StepKind>;

/// One step as a viewer may know it.
struct StepReport {
    qsizetype step;
    QString caption;
    QString player; ///< who moved, spoke or rolled, if the step says
    StepKinds kinds;
    Changes changes;
    QList<ChatLine> chat;
    QList<Place> flares;
    QList<Roll> rolls{};
    QStringList problems{};

    /// `before` and `after` are the views of the step before and of this one.
    static StepReport of(const Game& game, qsizetype step, const GameView& before, const GameView& after);
    /// Quicker for many steps, which can share the reader.
    static StepReport of(const Game& game, qsizetype step, const GameView& before, const GameView& after,
                         const RollReader& dice);

    /// A row of `steps`.
    QJsonObject toJson(const Game& game, const GameView& after) const;
};

/// The steps of a log, from `firstStep` to `lastStep` or else its end.
Result<QList<StepReport>> reportSteps(const Game& game, const Viewpoint& viewpoint,
                                      const Progress& progress = {}, qsizetype firstStep = 1,
                                      std::optional<qsizetype> lastStep = {});

} // namespace hexlens
