#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>
#include <vector>

namespace hexlens {

/// Gives a number from 0 to `bound` less one. All dice, shuffles and random draws come from it.
using Chance = std::function<int(int bound)>;

/// The operating system's generator.
Chance systemChance();
/// Repeats for the same seed. Its copies go on with one sequence.
Chance seededChance(quint32 seed);

/// Remembers what it gave, so that an action which stopped for a question can be run again with the same
/// luck.
class RecordedChance {
public:
    explicit RecordedChance(Chance source) : m_source(std::move(source)) {}

    /// Gives the recorded numbers first, and then new ones.
    Chance fromStart() const;

private:
    Chance m_source;
    std::shared_ptr<std::vector<int>> m_given = std::make_shared<std::vector<int>>();
};

} // namespace hexlens
