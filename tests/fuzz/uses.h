#pragma once

#include "core/session/session.h"
#include "core/vasl/los/los_map.h"
#include "tests/support/sketch.h"

/// What the programs go on to do with what was read. Odd values do their harm here, not in the parser.
namespace hexlens::fuzz {

Game gameOf(const Module::Pointer& module, const SaveFile& save);

/// Lists, inspects and lays out the pieces that the viewpoint sees, and reports each step.
void showGame(const Game& game, const Viewpoint& viewpoint);
/// The summary, the health check and the toolbar.
void showOverview(const Game& game, const Viewpoint& viewpoint);
/// Names, snaps and measures at some points in and around the boards.
void measureBoards(const BoardLayout& layout);
/// Gives each command of a piece's or a deck's menu.
void useMenu(const Session& session, const Viewpoint& viewpoint, const PieceId& id);
/// Traces from some of the hexes to others.
void traceLines(const los::LosMap::Pointer& map);

} // namespace hexlens::fuzz
