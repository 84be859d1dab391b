#pragma once

#include "core/operations/operation.h"

#include <QCommandLineParser>

/// The operations as the command line offers them: the one source of its dispatch, help, man page and
/// completions.
namespace hexlens {

class Supervisor;

enum class Exit : std::uint8_t {
    Success = 0,
    Failure = 1, ///< also when `diff` or `check` finds something
    WrongCall = 2,
};

struct Verb : VerbForm {
    QString name;
    QString summary;
    QList<QCommandLineOption> options{};
    /// One; several if an action comes first, as in `pack init`.
    QList<Operation> operations{};
    /// In place of those, for a verb that stays and talks to others.
    Exit (*stay)(const QCommandLineParser& parser, Supervisor& supervisor) = nullptr;
    /// The common options that mean nothing to it.
    QStringList unusedOptions{};

    QStringList actions() const;
};

QList<Verb> allVerbs();
std::optional<Verb> findVerb(const QString& name);

/// Those that nearly every verb has.
QList<QCommandLineOption> commonOptions();
/// The verb's own, and then the rest.
QList<QCommandLineOption> optionsOf(const Verb& verb);

/// What a verb's options and operands fill: the operation's own parameters, and those that every verb has.
QList<Parameter> verbParameters(const Operation& operation);
/// `dry-run` for `dry_run`.
QString optionName(const Parameter& parameter);

} // namespace hexlens
