#pragma once

#include "app/cli/supervisor.h"
#include "app/cli/verb_table.h"

#include <QCommandLineParser>

namespace hexlens {

/// Turns the options into arguments, runs the verb's operation, and sends its answer to `-o` or else to
/// standard output.
Exit runOperation(const Verb& verb, const QCommandLineParser& parser, Supervisor& supervisor);

} // namespace hexlens
