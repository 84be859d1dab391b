#pragma once

#include "core/play/draft.h"

/// One function for each order. Each adds its commands to the draft and returns the edit's title.
///
/// An order by hand is planned directly: its planner finds the pieces in the editor's view, and has the
/// `Draft` run commands. An `order::Play` goes to `automation`, which does what the module's buttons,
/// decks and maps would do, and sends keys to the traits' handlers in `keys`. Those write into the same
/// draft.
namespace hexlens {

Result<QString> plan(Draft& draft, const order::Move& order);
Result<QString> plan(Draft& draft, const order::Restack& order);
Result<QString> plan(Draft& draft, const order::SetField& order);
Result<QString> plan(Draft& draft, const order::SetStored& order);
Result<QString> plan(Draft& draft, const order::Add& order);
Result<QString> plan(Draft& draft, const order::Clone& order);
Result<QString> plan(Draft& draft, const order::Delete& order);
Result<QString> plan(Draft& draft, const order::SetGlobal& order);
Result<QString> plan(Draft& draft, const order::SetTurn& order);
Result<QString> plan(Draft& draft, const order::SetNote& order);
Result<QString> plan(Draft& draft, const order::Say& order);
Result<QString> plan(Draft& draft, const order::Report& order);
Result<QString> plan(Draft& draft, const order::FreeSide& order);
Result<QString> plan(Draft& draft, const order::HandOver& order);
Result<QString> plan(Draft& draft, const order::Record& order);
Result<QString> plan(Draft& draft, const order::SetBoards& order);
Result<QString> plan(Draft& draft, const order::RemoveMarkers& order);
Result<QString> plan(Draft& draft, const order::Artillery& order);
Result<QString> plan(Draft& draft, const order::Link& order);
Result<QString> plan(Draft& draft, const order::SetScenario& order);
Result<QString> plan(Draft& draft, const order::SetShade& order);
Result<QString> plan(Draft& draft, const order::Play& order);

} // namespace hexlens
