#pragma once

#include "core/game/game.h"
#include "core/queries/rolls.h"

#include <QJsonObject>

namespace hexlens {

/// The rolls of a game, in order, up to and with `lastStep`. A roll that was undone is among them,
/// once and marked: the dice did fall, and leaving it out would hide a second try.
QList<Roll> rollsOf(const Game& game, std::optional<qsizetype> lastStep = {});

struct DiceBar {
    int result;
    int count;
    double expected;  ///< 0 if the odds are unknown
    CountRange usual; ///< where fair dice stay at least 95% of the time; 0 to all if the odds are unknown
};

/// One player's rolls of one type.
struct DiceTally {
    enum class Verdict : std::uint8_t { UnknownOdds, TooFew, Ordinary, High, Low, Uneven };

    QString player; ///< empty if the reports do not say, and for `isEveryone`
    QString type;
    bool isEveryone = false; ///< all players' rolls together
    bool isAllTypes = false; ///< all of VASL's DR, or dr, together
    int count = 0;
    int undone = 0; ///< of `count`
    double mean = 0;
    std::optional<double> expectedMean{};
    /// How often fair dice give a mean at least this far from the expected one.
    std::optional<double> chance{};
    QList<DiceBar> bars{}; ///< lowest result first
    Verdict verdict = Verdict::UnknownOdds;

    /// The player's name, "Everyone" or "Unnamed".
    QString who() const;
    /// The verdict as a sentence.
    QString verdictText() const;
    QJsonObject toJson() const;
};

/// By type and then by player. A type that several players rolled has a tally for everyone first.
/// A verdict allows for the number of tallies, since one in twenty would stand out by chance.
QList<DiceTally> tallyRolls(const QList<Roll>& rolls);

/// A heading, and a row for each bar: for `toCsv`.
QList<QStringList> diceTable(const QList<DiceTally>& tallies);

} // namespace hexlens
