#pragma once

#include "app/manual/usage.h"

/// Each gives a shell's script for one program. A program with `verbs` takes one of them first, or else one
/// of its own options.
namespace hexlens::manual {

QString bashCompletion(const Usage& program, const QList<Usage>& verbs);
QString zshCompletion(const Usage& program, const QList<Usage>& verbs);
QString fishCompletion(const Usage& program, const QList<Usage>& verbs);

} // namespace hexlens::manual
