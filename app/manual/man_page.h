#pragma once

#include "app/cli/verb_table.h"

/// The parts of the man pages that come from the programs, in roff.
namespace hexlens::manual {

QString optionParagraphs(const QList<QCommandLineOption>& options);
/// A subsection for each verb, without the options that all have.
QString verbSections(const QList<Verb>& verbs);

} // namespace hexlens::manual
