#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/base/near_matches.h"
#include "core/render/module_pictures.h"

#include <QGuiApplication>
#include <QTextStream>

namespace hexlens {
namespace {

QList<Verb> allVerbs()
{
    return QList<Verb>{infoVerb(),    piecesVerb(), inspectVerb(), gridVerb(),   renderVerb(),
                       catalogVerb(), checkVerb(),  stepsVerb(),   diffVerb(),   diceVerb(),
                       animateVerb(), applyVerb(),  saveVerb(),    unpackVerb(), repackVerb()}
           + losVerbs() + playVerbs() + packVerbs();
}

QString overview(const QList<Verb>& verbs)
{
    QList<QStringList> rows;
    for (const Verb& verb : verbs)
        rows.append({"  "_L1 + verb.name, verb.summary});
    return Tr::tr("Usage: hexlens-cli VERB FILE [options]\n\n%1\n\"hexlens-cli VERB --help\" gives a verb's "
                  "options and an example.\n")
        .arg(alignedTable(rows));
}

Exit wrongCall(const QString& message)
{
    Invocation::complain(message);
    return Exit::WrongCall;
}

Exit runVerb(const Verb& verb, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("%1.\n\nExample: hexlens-cli %2 %3").arg(verb.summary, verb.name, verb.example));
    parser.addPositionalArgument(verb.files, Tr::tr("A save, a log, a module, or a folder of logs."));
    parser.addOptions(verb.options);
    parser.addOptions({{u"json"_s, Tr::tr("Print JSON: a line for each row of a list, or else one object.")},
                       {{u"o"_s, u"output"_s}, Tr::tr("Write the result to this file."), u"FILE"_s}});
    addOpeningOptions(parser);
    parser.addOption({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    if (!parser.parse(arguments)) {
        QStringList known{u"json"_s,       u"output"_s, u"help"_s, u"module"_s, u"boards"_s,
                          u"any-module"_s, u"setup"_s,  u"step"_s, u"referee"_s};
        for (const QCommandLineOption& option : verb.options)
            known += option.names();
        const QString unknown = parser.unknownOptionNames().value(0);
        return wrongCall(parser.errorText() + (unknown.size() > 1 ? didYouMean(unknown, known) : QString()));
    }
    if (parser.isSet(u"help"_s)) {
        QTextStream(stdout) << parser.helpText().replace(" [options]"_L1, u" %1 [options]"_s.arg(verb.name));
        return Exit::Success;
    }
    if (verb.needsFile && parser.positionalArguments().isEmpty())
        return wrongCall(Tr::tr("%1 needs a file. Example: hexlens-cli %1 %2").arg(verb.name, verb.example));

    Invocation call(parser);
    const Result<Exit> exit = verb.run(call);
    if (exit && verb.streamsOutput)
        return *exit;
    const Result<void> finished = exit ? call.finish() : fail(exit.error());
    if (finished)
        return *exit;
    Invocation::complain(finished.error().message);
    return call.isWrongCall() ? Exit::WrongCall : Exit::Failure;
}

Exit run(QStringList arguments)
{
    const QList<Verb> verbs = allVerbs();
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name.isEmpty() || name == "--help"_L1 || name == "-h"_L1) {
        QTextStream(name.isEmpty() ? stderr : stdout) << overview(verbs);
        return name.isEmpty() ? Exit::WrongCall : Exit::Success;
    }
    if (name == "--version"_L1) {
        QTextStream(stdout) << "hexlens-cli " HEXLENS_VERSION "\n";
        return Exit::Success;
    }
    QStringList names;
    for (const Verb& verb : verbs) {
        if (verb.name == name)
            return runVerb(verb, arguments);
        names.append(verb.name);
    }
    return wrongCall(Tr::tr("There is no verb \"%1\".").arg(name) + didYouMean(name, names));
}

} // namespace
} // namespace hexlens

int main(int argc, char** argv)
{
    // Fonts need a Gui application, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt warns if there is no desktop session, as in a container or under cron. We need none.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type != QtWarningMsg)
            hexlens::Invocation::complain(message);
    });
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    hexlens::prepareImageReading();
    return qToUnderlying(hexlens::run(QGuiApplication::arguments()));
}
