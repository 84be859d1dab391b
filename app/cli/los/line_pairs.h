#pragma once

#include "app/cli/invocation.h"
#include "core/los/battlefield.h"

namespace hexlens::los {

/// `los --pairs`.
Result<void> answerPairs(Invocation& call, const Battlefield& field);

} // namespace hexlens::los
