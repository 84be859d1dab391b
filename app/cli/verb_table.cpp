#include "app/cli/verb_table.h"

namespace hexlens {

QList<Verb> allVerbs()
{
    return QList<Verb>{infoVerb(),       piecesVerb(),   inspectVerb(),      gridVerb(),   renderVerb(),
                       catalogVerb(),    checkVerb(),    stepsVerb(),        diffVerb(),   diceVerb(),
                       animateVerb(),    applyVerb(),    saveVerb(),         unpackVerb(), repackVerb(),
                       los::hexesVerb(), los::losVerb(), los::visibleVerb(), newVerb(),    menuVerb(),
                       packVerb(),       rulesVerb()}
           << questionVerbs() << mcpVerb();
}

std::optional<Verb> findVerb(const QString& name)
{
    for (const Verb& verb : allVerbs()) {
        if (verb.name == name)
            return verb;
    }
    return std::nullopt;
}

QList<QCommandLineOption> commonOptions()
{
    QList<QCommandLineOption> options{
        {u"json"_s, Tr::tr("Print JSON: a line for each row of a list, or else one object.")},
        {{u"o"_s, u"output"_s}, Tr::tr("Write the result to this file."), u"FILE"_s}};
    options += openingOptions();
    options.append(languageOption());
    options.append({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    return options;
}

QList<QCommandLineOption> optionsOf(const Verb& verb)
{
    QList<QCommandLineOption> options = verb.options;
    if (verb.takesSample)
        options.append(sampleOption());
    return options + commonOptions();
}

} // namespace hexlens
