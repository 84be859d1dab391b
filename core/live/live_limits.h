#pragma once

#include "core/base/limits.h"

#include <chrono>

/// Bounds on what arrives over a connection. docs/limits.md lists them for users.
namespace hexlens::live {

using Time = std::chrono::milliseconds;

constexpr qint64 longestLine = 64 * limits::mebibyte;
constexpr qint64 longestUnpackedMessage = 256 * limits::mebibyte;
/// What a player says of themselves.
constexpr qint64 longestInfo = qint64{16} * 1024;
/// The name of a room or a module, and a connection's id.
constexpr qsizetype longestName = 256;
constexpr qsizetype mostConnections = 500;
/// Steps that wait for a game, or for a link.
constexpr qsizetype mostHeldSteps = 10'000;
constexpr qsizetype mostOpenCrossings = 100;
constexpr qsizetype mostStepsInASecond = 10;

constexpr Time timeToAnswer{10'000};
constexpr Time timeBetweenAnswers{5'000};
/// After this long without a step, Hexlens players check that their games agree.
constexpr Time quietTime{1'000};

} // namespace hexlens::live
