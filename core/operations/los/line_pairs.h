#pragma once

#include "core/los/battlefield.h"
#include "core/operations/operation.h"

namespace hexlens::los {

/// `los --pairs`.
Result<Answer> answerPairs(Call& call, const Battlefield& field);

} // namespace hexlens::los
