#pragma once

#include "app/cli/verb_table.h"

namespace hexlens {

Verb serveVerb();
Verb liveVerb();

} // namespace hexlens
