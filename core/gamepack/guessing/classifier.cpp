#include "core/gamepack/guessing/classifier.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hexlens::pack {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Gauss-Jordan. The left square is positive definite, so it needs no pivoting.
void reduceRows(Matrix& rows)
{
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        const double divisor = rows[pivot][pivot];
        for (double& cell : rows[pivot])
            cell /= divisor;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot];
            for (std::size_t column = pivot; column < rows[row].size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

double gapBetween(const Looks& one, const Looks& other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                 [](double a, double b) { return (a - b) * (a - b); });
}

/// Each next one is the worst served by those before it.
std::vector<Looks> farApart(const std::vector<Looks>& all, qsizetype count,
                            const std::vector<double>& weights)
{
    std::vector<Looks> centres;
    std::vector<double> need = weights;
    for (double& each : need)
        each *= std::numeric_limits<float>::max();
    while (std::ssize(centres) < count) {
        const auto neediest = std::ranges::max_element(need);
        if (neediest == need.end() || *neediest <= 0)
            break;
        centres.push_back(all[static_cast<std::size_t>(neediest - need.begin())]);
        for (std::size_t i = 0; i < all.size(); ++i)
            need[i] = std::min(need[i], weights[i] * gapBetween(all[i], centres.back()));
    }
    return centres;
}

/// One round of k-means.
void moveToMeans(std::vector<Looks>& centres, const std::vector<Looks>& all,
                 const std::vector<double>& weights)
{
    const std::vector<Looks> before = centres;
    std::vector<double> totals(centres.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto group = static_cast<std::size_t>(nearestTo(all[i], before));
        totals[group] += weights[i];
        const auto share = static_cast<float>(weights[i] / totals[group]);
        std::ranges::transform(centres[group], all[i], centres[group].begin(),
                               [&](float mean, float next) { return std::lerp(mean, next, share); });
    }
}

} // namespace

Classifier::Classifier(const QList<Example>& examples)
{
    constexpr double caution = 0.05; // against leaning on what few examples happen to have
    const std::size_t size = examples.first().looks->size();
    const auto kinds = static_cast<std::size_t>(std::ranges::max(examples, {}, &Example::kind).kind + 1);
    Matrix rows(size, std::vector<double>(size + kinds));
    for (const Example& example : examples) {
        const Looks& looks = *example.looks;
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t column = 0; column < size; ++column)
                rows[row][column] += double{looks[row]} * double{looks[column]};
            rows[row][size + static_cast<std::size_t>(example.kind)] += double{looks[row]};
        }
    }
    for (std::size_t row = 0; row < size; ++row)
        rows[row][row] += caution;
    reduceRows(rows);
    m_weights.resize(kinds);
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        for (const std::vector<double>& row : rows)
            m_weights[kind].push_back(row[size + kind]);
    }
}

Classifier::Verdict Classifier::judge(const Looks& looks) const
{
    std::vector<std::pair<double, qsizetype>> scores;
    scores.reserve(m_weights.size());
    for (const std::vector<double>& weights : m_weights)
        scores.emplace_back(std::inner_product(weights.begin(), weights.end(), looks.begin(), 0.0),
                            std::ssize(scores));
    std::ranges::sort(scores, std::greater());
    return {scores[0].second, scores[1].second, scores[0].first - scores[1].first};
}

qsizetype nearestTo(const Looks& looks, const std::vector<Looks>& candidates)
{
    std::pair<double, qsizetype> best{std::numeric_limits<double>::infinity(), 0};
    for (qsizetype index = 0; const Looks& candidate : candidates)
        best = std::min(best, {gapBetween(looks, candidate), index++});
    return best.second;
}

QList<qsizetype> typicalOf(const std::vector<Looks>& all, qsizetype count, const std::vector<double>& weights)
{
    constexpr int rounds = 4;
    const std::vector<double> each = weights.empty() ? std::vector(all.size(), 1.0) : weights;
    std::vector<Looks> centres = farApart(all, count, each);
    for (int round = 0; round < rounds && !centres.empty(); ++round)
        moveToMeans(centres, all, each);
    QList<qsizetype> typical;
    for (const Looks& centre : centres) {
        if (const qsizetype index = nearestTo(centre, all); !typical.contains(index))
            typical.append(index);
    }
    return typical;
}

} // namespace hexlens::pack
