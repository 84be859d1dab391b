#pragma once

#include <QList>
#include <QMap>

#include <optional>

namespace hexlens {

/// The exact chance of each result of a roll of fair dice.
struct Odds {
    QMap<int, double> chances; ///< by result; those that cannot come up are left out

    /// Of the sum of dice, each given by the values of its faces. None if there are too many results.
    static std::optional<Odds> ofSum(const QList<QList<int>>& dice, int added = 0);
    /// Of the sum of the `kept` highest, or lowest, of `count` dice with these faces.
    static std::optional<Odds> ofBest(const QList<int>& faces, int count, int kept, bool keepsHighest,
                                      int added = 0);

    double mean() const;
    double variance() const;

    bool operator==(const Odds&) const = default;
};

struct CountRange {
    int least;
    int most;

    bool contains(int count) const { return least <= count && count <= most; }
};

/// How often something of that chance happens in so many trials: the exact binomial range that
/// leaves at most half of `outside` on either side.
CountRange usualCounts(int trials, double chance, double outside = 0.05);

/// The chance that so many fair rolls add up to something at least as far from the expected sum.
/// Exact while that is quick, and from the normal curve for large samples.
double chanceOfSumAsFarOff(const Odds& odds, int rolls, qint64 sum);

} // namespace hexlens
