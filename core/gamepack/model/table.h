#pragma once

#include "core/gamepack/model/formula.h"

namespace hexlens::pack {

/// A row's rolls or a column's values, both ends included. An open end is infinite.
struct Span {
    double least;
    double most;

    /// `7`, `2-3`, `-1 to 1`, `12+`, `<=1`, `1 or less`.
    static std::optional<Span> parse(const QString& text);
};

/// `3:2` or `3-2`, perhaps with `+`, `<` or the like around it.
std::optional<double> parseRatio(const QString& text);

/// Applies when all of its conditions hold. One without conditions applies when it is asked for.
struct Modifier {
    QString name;
    QStringList terrain; ///< the defender's hex has one of these
    QStringList across;  ///< every attacker is next to the defender, across one of these
    Selector attacker;
    Selector defender;
    Selector when;
    int shift;
    int roll;
    double attackFactor;
    double defenceFactor;
    Formula addedAttack;  ///< after the factors
    Formula addedDefence; ///< for each defending hex that the modifier's `terrain` fits
    QString cite;

    bool isOptional() const
    {
        return terrain.isEmpty() && across.isEmpty() && !attacker.isSet() && !defender.isSet()
               && !when.isSet();
    }
};

/// What a result does to one side of a combat.
struct Fate {
    QString loss; ///< a number of steps, `all` or `exchange`; empty for none
    int retreat = 0;
};

struct Meaning {
    QString text;
    Fate attacker{};
    Fate defender{};
    int advance = 0; ///< in hexes
};

struct Table {
    /// What chooses the column.
    enum class By : std::uint8_t { Ratio, Difference, Attack, Name };

    struct Row {
        Span rolls;
        QStringList results;
    };

    QString name;
    QString dice;
    By by;
    Formula attack;
    Formula defence;
    QStringList columns;
    QList<double> thresholds; ///< the least value of each column, rising
    bool forbidsBelowFirst;
    QList<Row> rows; ///< rising, without gaps
    QList<Modifier> modifiers;
    QMap<QString, Meaning> meanings;
    QString cite;

    /// A roll beyond either end counts as that end.
    const Row& rowFor(int roll) const;
    /// In another letter case too, if that leaves no doubt. Null if the pack does not explain it.
    const Meaning* meaningOf(const QString& result) const;
};

} // namespace hexlens::pack
