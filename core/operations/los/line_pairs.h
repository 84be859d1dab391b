#pragma once

#include "core/operations/operation.h"
#include "core/vasl/los/battlefield.h"

namespace hexlens::los {

/// `los --pairs`.
Result<Answer> answerPairs(Call& call, const Battlefield& field);

} // namespace hexlens::los
