#pragma once

#include "app/cli/verbs/verbs.h"

/// The one source of the command line's dispatch, help, man page and completions.
namespace hexlens {

QList<Verb> allVerbs();
std::optional<Verb> findVerb(const QString& name);

/// Those that every verb has.
QList<QCommandLineOption> commonOptions();
/// The verb's own, and then the rest.
QList<QCommandLineOption> optionsOf(const Verb& verb);

} // namespace hexlens
