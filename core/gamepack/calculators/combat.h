#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// In how many equally likely ways each total comes up.
struct Dice {
    QMap<int, qint64> ways;
    qint64 outcomes;

    /// One of the module's dice buttons by its name, or a form such as `2d6` or `d10-1`.
    static Result<Dice> named(const QString& name, const Module& module);
};

struct Attack {
    const Table* table;
    Units attackers{};
    Units defenders{};
    std::optional<SpaceIndex> target{};
    /// In place of the units' totals, or of the column that these give.
    std::optional<double> attack{};
    std::optional<double> defence{};
    QString column{};
    /// Beside the table's own modifiers.
    int shift = 0;
    int roll = 0;
    QStringList with{}; ///< modifiers that apply whatever their conditions
};

struct CombatOdds {
    struct Chance {
        QString result;
        qint64 ways;
        QList<int> rolls; ///< as the dice show them, before modifiers
    };

    std::optional<double> attack{};
    std::optional<double> defence{};
    QString baseColumn{};
    QString column{};
    int shift = 0;
    int roll = 0;
    QList<const Modifier*> modifiers{};
    QHash<const Modifier*, std::pair<double, double>> added{}; ///< to attack and defence
    QList<Chance> chances{};
    qint64 outcomes = 1;
    QStringList warnings{};

    static Result<CombatOdds> of(const Situation& situation, const Attack& attack);
};

} // namespace hexlens::pack
