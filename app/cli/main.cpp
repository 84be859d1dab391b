#include "app/cli/call_language.h"
#include "app/cli/operation_verb.h"
#include "app/cli/platform.h"
#include "core/archive/files.h"
#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/base/near_matches.h"
#include "core/operations/text_table.h"
#include "core/render/module_pictures.h"

#include <QFile>
#include <QGuiApplication>
#include <QTextStream>

#include <locale>

namespace hexlens {
namespace {

QString overview()
{
    QList<QStringList> rows;
    for (const Verb& verb : allVerbs())
        rows.append({"  "_L1 + verb.name, verb.summary});
    return Tr::tr("Usage: hexlens-cli VERB FILE [options]\n\n%1\n\"hexlens-cli VERB --help\" gives a verb's "
                  "options and an example.\n")
               .arg(alignedTable(rows))
           + Tr::tr("To try one on the sample game: %1").arg("hexlens-cli steps --sample"_L1) + u'\n';
}

Exit wrongCall(StatusLine& status, const QString& message)
{
    status.say(message);
    return Exit::WrongCall;
}

QString parsingError(const QCommandLineParser& parser, const Verb& verb)
{
    QStringList known;
    for (const QCommandLineOption& option : optionsOf(verb))
        known += option.names().last();
    const QString unknown = parser.unknownOptionNames().value(0);
    return parser.errorText() + (unknown.size() > 1 ? didYouMean(unknown, known) : QString());
}

Exit runVerb(const Verb& verb, const QStringList& arguments, StatusLine& status)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("%1.\n\nExample: hexlens-cli %2 %3").arg(verb.summary, verb.name, verb.example));
    if (!verb.files.isEmpty())
        parser.addPositionalArgument(verb.files, verb.filesHelp);
    parser.addOptions(optionsOf(verb));
    if (!parser.parse(arguments))
        return wrongCall(status, parsingError(parser, verb));
    if (parser.isSet(u"help"_s)) {
        QString help = parser.helpText();
        const QString& program = arguments.first();
        QTextStream(stdout) << help.insert(help.indexOf(program) + program.size(), u' ' + verb.name);
        return Exit::Success;
    }

    Supervisor supervisor(status);
    return verb.stay != nullptr ? verb.stay(parser, supervisor) : runOperation(verb, parser, supervisor);
}

QString unknownVerbError(const QString& name)
{
    if (name.startsWith(u'-'))
        return Tr::tr("The verb comes first, and %1 after it. \"hexlens-cli --help\" lists the verbs.")
            .arg(name);
    QStringList names;
    for (const Verb& verb : allVerbs())
        names.append(verb.name);
    return Tr::tr("There is no verb \"%1\".").arg(name) + didYouMean(name, names);
}

Exit run(QStringList arguments, StatusLine& status)
{
    const Result<QLocale> locale = localeOfCall(arguments, isStandardOutputATerminal());
    const Language language(locale.value_or(QLocale::system()));
    if (!locale)
        return wrongCall(status, locale.error().message);
    if (locale->language() == QLocale::C)
        std::locale::global(std::locale::classic()); // for the system's own words, as in "No such file"
    if (const Result<void> readable = checkIsUtf8(arguments.mid(1)); !readable)
        return wrongCall(status, readable.error().message);
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name.isEmpty() || name == "--help"_L1 || name == "-h"_L1) {
        QTextStream(name.isEmpty() ? stderr : stdout) << overview();
        return name.isEmpty() ? Exit::WrongCall : Exit::Success;
    }
    if (name == "--version"_L1) {
        QTextStream(stdout) << "hexlens-cli " HEXLENS_VERSION "\n";
        return Exit::Success;
    }
    const std::optional<Verb> verb = findVerb(name);
    return verb ? runVerb(*verb, arguments, status) : wrongCall(status, unknownVerbError(name));
}

} // namespace
} // namespace hexlens

int main(int argc, char** argv)
{
    hexlens::prepareConsoleProcess();
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt warns if there is no desktop session, as in a container or under cron. We need none.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type != QtWarningMsg)
            QTextStream(stderr) << message << '\n';
    });
    const QGuiApplication application(argc, argv); // for its fonts
    qInstallMessageHandler(nullptr);
    hexlens::exitWithMessageWhenOutOfMemory();
    hexlens::prepareImageReading();
    QFile errors;
    std::ignore = errors.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered); // nobody could be told
    hexlens::StatusLine status(errors, hexlens::isStandardErrorATerminal());
    return qToUnderlying(hexlens::run(QGuiApplication::arguments(), status));
}
