#pragma once

#include "core/game/interpreter.h"
#include "core/queries/odds.h"

#include <QRegularExpression>

#include <memory>

namespace hexlens {

/// One press of a dice button.
struct Roll {
    QString player;  ///< empty if the report does not say
    QString type;    ///< the button's name, or VASL's category: `2d6`, `MC DR`
    int result;      ///< the total
    QList<int> dice; ///< each die, if the report gives them
    /// Null if they cannot be known, as when the player chooses the dice.
    std::shared_ptr<const Odds> odds;
    QString family{}; ///< of VASL, `DR` or `dr`: the types that are also counted together
    qsizetype step = 0;
    bool isUndone = false;
    std::optional<int> dustDie{}; ///< VASL's third die, which counts in no statistic
    QString remark{};             ///< what VASL adds, such as `Axis SAN`
};

/// Finds the rolls in a step. A chat line counts only if it is a report, not talk, and has the
/// form of one of the module's dice buttons or of VASL's dice. Without the module, VASSAL's
/// default form is read, with unknown odds.
class RollReader {
public:
    explicit RollReader(Module::Pointer module);

    /// Their `step` and `isUndone` are not set.
    QList<Roll> rollsIn(const StepOutcome& outcome) const;

private:
    template <typename Definition>
    struct Known {
        const Definition* button;
        QRegularExpression report;
        std::shared_ptr<const Odds> odds;
    };

    std::optional<Roll> reportedRoll(const QString& line) const;
    std::optional<Roll> vaslRoll(const QString& line) const;
    const Known<SymbolicDiceButton>* symbolicButton(const QString& id) const;

    Module::Pointer m_module;
    QList<Known<DiceButton>> m_plain;
    QList<Known<SymbolicDiceButton>> m_symbolic;
    std::array<std::shared_ptr<const Odds>, 2> m_sixSided; ///< one die and two
};

} // namespace hexlens
