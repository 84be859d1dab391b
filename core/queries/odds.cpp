#include "core/queries/odds.h"

#include "core/base/text.h"

#include <cmath>
#include <numbers>

namespace hexlens {
namespace {

constexpr qsizetype mostResults = 2'000;
/// Multiplications that one question may take.
constexpr qint64 mostOddsWork = 4'000'000;
constexpr qint64 largestResult = 1'000'000'000;

/// The chance of each count from 0 to `trials`.
std::vector<double> binomial(int trials, double chance)
{
    std::vector<double> chances(trials + 1);
    if (chance <= 0 || chance >= 1) {
        chances[chance <= 0 ? 0 : trials] = 1;
        return chances;
    }
    // In logarithms, since the first terms of a long run are too small for a double.
    double logarithm = trials * std::log1p(-chance);
    for (int count = 0; count <= trials; ++count) {
        chances[count] = std::exp(logarithm);
        if (count < trials)
            logarithm += std::log((trials - count) * chance / ((count + 1) * (1 - chance)));
    }
    return chances;
}

bool canBeSummed(const QList<int>& faces, qint64 times, int added)
{
    return !faces.isEmpty() && std::ranges::all_of(faces, [&](qint64 face) {
        return std::abs(face) * times + std::abs(qint64{added}) <= largestResult;
    });
}

} // namespace

std::optional<Odds> Odds::ofSum(const QList<QList<int>>& dice, int added)
{
    QMap<int, double> sums{{added, 1}};
    qint64 work = 0;
    for (const QList<int>& faces : dice) {
        work += sums.size() * faces.size();
        if (work > mostOddsWork || !canBeSummed(faces, dice.size(), added))
            return std::nullopt;
        QMap<int, double> next;
        for (const auto& [sum, chance] : std::as_const(sums).asKeyValueRange()) {
            for (const int face : faces)
                next[sum + face] += chance / static_cast<double>(faces.size());
        }
        sums = next;
    }
    return sums.size() <= mostResults ? std::optional(Odds{sums}) : std::nullopt;
}

std::optional<Odds> Odds::ofBest(const QList<int>& faces, int count, int kept, bool keepsHighest, int added)
{
    if (count < 0 || count > mostResults || !canBeSummed(faces, count, added))
        return std::nullopt;
    QList<int> bestFirst = faces;
    std::ranges::sort(bestFirst);
    if (keepsHighest)
        std::ranges::reverse(bestFirst);

    // Face by face, how many of the dice that are left show it. Indexed by the dice dealt with so far.
    std::vector<QMap<int, double>> sums(count + 1);
    sums[0] = {{added, 1}};
    qint64 work = 0;
    for (qsizetype i = 0; i < bestFirst.size(); ++i) {
        std::vector<QMap<int, double>> next(count + 1);
        for (int done = 0; done <= count; ++done) {
            work += (sums[done].size() + 1) * (count - done + 1);
            if (work > mostOddsWork)
                return std::nullopt;
            const std::vector<double> showing =
                binomial(count - done, 1 / static_cast<double>(bestFirst.size() - i));
            for (int more = 0; more <= count - done; ++more) {
                const int gain = bestFirst[i] * std::clamp(kept - done, 0, more);
                for (const auto& [sum, chance] : std::as_const(sums[done]).asKeyValueRange())
                    next[done + more][sum + gain] += chance * showing[more];
            }
        }
        sums = next;
    }
    return sums[count].size() <= mostResults ? std::optional(Odds{sums[count]}) : std::nullopt;
}

double Odds::mean() const
{
    double sum = 0;
    for (const auto& [result, chance] : chances.asKeyValueRange())
        sum += result * chance;
    return sum;
}

double Odds::variance() const
{
    const double centre = mean();
    double sum = 0;
    for (const auto& [result, chance] : chances.asKeyValueRange())
        sum += (result - centre) * (result - centre) * chance;
    return sum;
}

CountRange usualCounts(int trials, double chance, double outside)
{
    const std::vector<double> chances = binomial(trials, chance);
    CountRange range{0, trials};
    for (double below = chances.front(); below <= outside / 2 && range.least < trials;)
        below += chances[++range.least];
    for (double above = chances.back(); above <= outside / 2 && range.most > 0;)
        above += chances[--range.most];
    return range;
}

double chanceOfSumAsFarOff(const Odds& odds, int rolls, qint64 sum)
{
    const double expected = odds.mean() * rolls;
    const double distance = std::abs(static_cast<double>(sum) - expected);
    constexpr double rounding = 1e-6;
    if (odds.chances.size() < 2 || distance < rounding)
        return 1;
    const qint64 lowest = odds.chances.firstKey();
    const qint64 span = odds.chances.lastKey() - lowest;
    const double work = static_cast<double>(span * odds.chances.size()) * rolls * rolls / 2;
    if (work > mostOddsWork)
        return std::erfc(std::max(distance - 0.5, 0.0) / std::sqrt(odds.variance() * rolls)
                         / std::numbers::sqrt2);

    std::vector<double> sums{1};
    for (int roll = 0; roll < rolls; ++roll) {
        std::vector<double> next(sums.size() + span);
        for (const auto& [result, chance] : odds.chances.asKeyValueRange()) {
            for (std::size_t i = 0; i < sums.size(); ++i)
                next[i + result - lowest] += sums[i] * chance;
        }
        sums = std::move(next);
    }
    double tails = 0;
    for (int i = 0; i < toInt(sums.size()); ++i) {
        if (std::abs(static_cast<double>(lowest * rolls + i) - expected) >= distance - rounding)
            tails += sums[i];
    }
    return std::min(tails, 1.0);
}

} // namespace hexlens
