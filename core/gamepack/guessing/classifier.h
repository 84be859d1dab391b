#pragma once

#include <QList>

#include <vector>

namespace hexlens::pack {

/// How a part of the map looks, as numbers that are near each other for parts that look alike.
using Looks = std::vector<float>;

/// Tells kinds apart by a weighted sum of the looks (ridge regression, one kind against the rest). Unlike
/// the nearest example, it learns to pass over what all kinds have, such as roads and lettering.
class Classifier {
public:
    struct Example {
        const Looks* looks;
        qsizetype kind; ///< from 0 up, without gaps
    };
    struct Verdict {
        qsizetype kind;
        qsizetype runnerUp;
        double margin; ///< near 0 if both are as likely, near 1 for a look like an example's
    };

    /// It needs examples of two kinds or more.
    explicit Classifier(const QList<Example>& examples);

    Verdict judge(const Looks& looks) const;

private:
    std::vector<std::vector<double>> m_weights; ///< by kind
};

/// The indexes of so many looks that stand for all: each is typical of a group of its own.
QList<qsizetype> typicalOf(const std::vector<Looks>& all, qsizetype count,
                           const std::vector<double>& weights = {});
qsizetype nearestTo(const Looks& looks, const std::vector<Looks>& candidates);

} // namespace hexlens::pack
