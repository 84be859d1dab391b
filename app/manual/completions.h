#pragma once

#include "app/manual/command.h"

/// Each gives a shell's script for one program. A program with `verbs` takes one of them first, or else one
/// of its own options.
namespace hexlens::manual {

QString bashCompletion(const Command& program, const QList<Command>& verbs);
QString zshCompletion(const Command& program, const QList<Command>& verbs);
QString fishCompletion(const Command& program, const QList<Command>& verbs);

} // namespace hexlens::manual
