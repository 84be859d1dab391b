#pragma once

#include <QtGlobal>

/// Bounds on outside input, set well above real files. docs/limits.md lists them for users.
namespace hexlens::limits {

/// One archive entry, and the text of a save, after unpacking.
constexpr qint64 entryMebibytes = 1024;
constexpr qint64 entryBytes = entryMebibytes * 1024 * 1024;
constexpr qint64 imagePixels = 256'000'000;
/// A board's width or height, and how far from the origin a position can lie.
constexpr int coordinate = 10'000'000;

/// Pieces, stacks and decks that a save and its log ever add.
constexpr int entities = 1'000'000;
constexpr int boards = 400;
constexpr int commandDepth = 200;
constexpr int elementDepth = 200;
constexpr int prototypeDepth = 100;
constexpr int traitsPerPiece = 20'000;

/// Brackets and operators inside one expression.
constexpr int expressionDepth = 200;
/// Properties that are calculated from other calculated properties.
constexpr int propertyDepth = 50;
/// Operations spent on one question, the expressions it leads to included.
constexpr int expressionSteps = 2'000'000;
/// Characters in a text that an expression builds.
constexpr int expressionText = 1'000'000;

} // namespace hexlens::limits
