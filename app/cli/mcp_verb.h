#pragma once

#include "app/cli/operation_verb.h"

namespace hexlens {

Verb mcpVerb();

} // namespace hexlens
