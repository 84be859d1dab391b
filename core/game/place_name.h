#pragma once

#include "core/game/global_scope.h"

namespace hexlens {

/// What Hexlens calls a place: its `locationName`, or on a grid without numbers a made-up name. It is for
/// people and agents to read, and never for a log or a module's formula.
QString placeName(const GameAsSeen& asSeen, const Place& place, const Glossary& glossary = {});

} // namespace hexlens
