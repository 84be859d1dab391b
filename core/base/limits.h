#pragma once

#include <QtGlobal>

/// Bounds on outside input, set well above real files. docs/limits.md lists them for users.
namespace hexlens::limits {

constexpr qint64 mebibyte = qint64{1024} * 1024;

/// One archive entry, and the text of a save, after unpacking.
constexpr qint64 entryMebibytes = 512;
constexpr qint64 entryBytes = entryMebibytes * mebibyte;
/// All that a save holds beside its game.
constexpr qint64 otherEntriesMebibytes = 64;
/// What an XZ stream may ask for to be unpacked. The strongest preset needs 65.
constexpr qint64 xzMemoryMebibytes = 128;

constexpr qint64 xmlMebibytes = 128;
constexpr int xmlTags = 2'000'000;
/// What a document's own entities and default attributes may add to it.
constexpr qint64 xmlExpansionMebibytes = 16;
constexpr int elementDepth = 200;

constexpr qint64 imagePixels = 256'000'000;
/// A board's width or height, and how far from the origin a position can lie.
constexpr int coordinate = 10'000'000;

constexpr int commands = 4'000'000;
constexpr qint64 commandMebibytes = 16;
constexpr int commandDepth = 200;
/// A group of commands is copied to be unescaped, and again for each group around it.
constexpr qint64 commandGroupsMebibytes = 768;
constexpr int steps = 250'000;

/// Pieces, stacks and decks that a save and its log ever add.
constexpr int entities = 1'000'000;
constexpr int boards = 400;
constexpr int prototypeDepth = 100;
constexpr int traitsPerPiece = 20'000;

/// Tables inside tables in a label, a chat line or a page. Each level doubles the time that laying out takes.
constexpr int tableDepth = 6;
/// Tags in one label or chat line, which may all lie inside each other.
constexpr int htmlTags = 5'000;

/// Brackets and operators inside one expression.
constexpr int expressionDepth = 200;
/// Properties that are calculated from other calculated properties.
constexpr int propertyDepth = 50;
/// Operations spent on one question, the expressions it leads to included.
constexpr int expressionSteps = 2'000'000;
/// Characters in a text that an expression builds.
constexpr int expressionText = 1'000'000;

} // namespace hexlens::limits
