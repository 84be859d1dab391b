#pragma once

#include "core/pack/questions/question.h"

namespace hexlens::pack {

/// Whether the map is made of VASL's boards, which know their own terrain.
bool hasVaslSight(const Situation& situation);
/// By VASL's rules. Each end is a location as the verb `los` takes it, or a piece.
Result<Answer> vaslSight(const Situation& situation, const Arguments& arguments, const Progress& progress);

} // namespace hexlens::pack
