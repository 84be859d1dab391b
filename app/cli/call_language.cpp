#include "app/cli/call_language.h"

#include "app/cli/verb_table.h"
#include "core/base/language.h"

#include <QCommandLineParser>

namespace hexlens {

Result<QLocale> localeOfCall(const QStringList& arguments, bool printsToTerminal)
{
    const std::optional<Verb> verb = findVerb(arguments.value(1));
    QCommandLineParser parser;
    parser.addOptions(verb ? optionsOf(*verb) : commonOptions());
    parser.parse(arguments); // its mistakes are told later, in the language
    const QStringList given = parser.optionNames();
    constexpr std::array dataOptions{"json"_L1, "csv"_L1, "pairs"_L1, "one-way"_L1, "compare"_L1};
    const bool isForPrograms =
        (verb && verb->isForPrograms)
        || std::ranges::any_of(dataOptions, [&](QLatin1StringView option) { return given.contains(option); });
    const bool writesFile = given.contains("o"_L1) || given.contains("output"_L1);
    const bool mayBeScript = !parser.isSet(u"language"_s) && (!printsToTerminal || writesFile);
    const bool isHelp = arguments.size() == 1 || parser.isSet(u"help"_s);
    Result<QLocale> wanted = Language::localeFor(parser.value(u"language"_s));
    if (wanted && (isForPrograms || mayBeScript) && !isHelp)
        return QLocale::c();
    return wanted;
}

} // namespace hexlens
