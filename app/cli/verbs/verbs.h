#pragma once

#include "app/cli/invocation.h"

namespace hexlens {

struct Verb {
    QString name;
    QString summary;
    QString example;
    /// A value's name tells the shells what to offer: FILE, CSV, DIR, or choices as in `this|that`.
    QList<QCommandLineOption> options;
    Result<Exit> (*run)(Invocation& call);
    QString files = u"FILE [LATER-LOG...]"_s;
    QString filesHelp = Tr::tr("A save, a log, a module, or a folder of logs.");
    bool needsFile = true;
    bool takesSample = true;
    /// Its results are read by programs whatever the options are, and so are never translated.
    bool isForPrograms = false;
    /// One of these comes first, as in `pack init`.
    QStringList actions{};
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
Verb menuVerb();
Verb newVerb();
Verb piecesVerb();
Verb renderVerb();
Verb repackVerb();
Verb saveVerb();
Verb stepsVerb();
Verb unpackVerb();

namespace los {
Verb hexesVerb();
Verb losVerb();
Verb visibleVerb();
} // namespace los

Verb mcpVerb();
Verb packVerb();
Verb rulesVerb();
/// `report`, and the calculators.
QList<Verb> questionVerbs();

inline QCommandLineOption vassal37Option()
{
    return {u"for-3.7"_s, Tr::tr("Convert a file of VASSAL 3.8 or later, so that 3.7 opens it.")};
}

inline QCommandLineOption mapOption(const QString& description)
{
    return {u"map"_s, description, u"NAME"_s};
}

} // namespace hexlens
