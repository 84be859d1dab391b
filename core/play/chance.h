#pragma once

#include <QtGlobal>

#include <functional>

namespace hexlens {

/// Gives a number from 0 to `bound` less one. All dice, shuffles and random draws come from it.
using Chance = std::function<int(int bound)>;

/// The operating system's generator.
Chance systemChance();
/// Repeats for the same seed. Its copies go on with one sequence.
Chance seededChance(quint32 seed);

} // namespace hexlens
