#pragma once

#include "tests/support/sample_folder.h"

/// A plain field of hexes, and a pack for it.
namespace hexlens::test {

/// A unit with 3 movement points and strength 2.
QByteArray unitIn(const QByteArray& name, const QByteArray& side, int hex);
/// Hexes 0101 to 0707, with the even columns half a hex lower.
Game hexGame(const QList<QByteArray>& pieces);
QJsonObject hexRulesJson(const QByteArray& more);
pack::Pack::Pointer hexRules(const QByteArray& more);
QByteArray onMain(const QByteArray& fields);
pack::Situation situationOf(const Game& game, const pack::Pack::Pointer& rules);
/// The rule and the citation of each.
QStringList warningsFor(const Game& game, const pack::Pack::Pointer& rules, qsizetype from,
                        const Viewpoint& viewpoint);

} // namespace hexlens::test
