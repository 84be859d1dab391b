#pragma once

#include "app/cli/verbs/verbs.h"

namespace hexlens {

Verb packVerb();
Verb rulesVerb();
Verb mcpVerb();
/// `report`, and the calculators.
QList<Verb> questionVerbs();

} // namespace hexlens
