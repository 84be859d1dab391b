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
};

Verb animateVerb();
Verb catalogVerb();
Verb checkVerb();
Verb diceVerb();
Verb diffVerb();
Verb gridVerb();
Verb infoVerb();
Verb inspectVerb();
Verb piecesVerb();
Verb renderVerb();
Verb stepsVerb();

inline QCommandLineOption mapOption(const QString& description)
{
    return {u"map"_s, description, u"NAME"_s};
}

} // namespace hexlens
