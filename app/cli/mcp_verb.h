#pragma once

#include "app/cli/operation_verb.h"

namespace hexlens {

Verb mcpVerb();
/// Until its input ends.
Exit serveMcp(const QCommandLineParser& parser, Supervisor& supervisor);

} // namespace hexlens
