#pragma once

#include "app/cli/invocation.h"

namespace hexlens {

struct Verb {
    QString name;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    Result<Exit> (*run)(Invocation& call);
    QString files = u"FILE [LATER-LOG...]"_s;
    /// It writes `-o` and standard output itself, and prints nothing through the call.
    bool streamsOutput = false;
    bool needsFile = true;
};

Verb animateVerb();
Verb applyVerb();
Verb catalogVerb();
Verb checkVerb();
Verb diceVerb();
Verb diffVerb();
Verb gridVerb();
Verb infoVerb();
Verb inspectVerb();
Verb piecesVerb();
Verb renderVerb();
Verb repackVerb();
Verb saveVerb();
Verb stepsVerb();
Verb unpackVerb();

QList<Verb> losVerbs();
QList<Verb> playVerbs();
QList<Verb> packVerbs();

inline QCommandLineOption vassal37Option()
{
    return {u"for-3.7"_s, Tr::tr("Convert a file of VASSAL 3.8 or later, so that 3.7 opens it.")};
}

inline QCommandLineOption mapOption(const QString& description)
{
    return {u"map"_s, description, u"NAME"_s};
}

} // namespace hexlens
