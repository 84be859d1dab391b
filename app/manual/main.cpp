#include "app/cli/verb_table.h"
#include "app/gui/window_options.h"
#include "app/manual/completions.h"
#include "app/manual/man_page.h"
#include "core/archive/files.h"

#include <QDir>
#include <QTextStream>

// Writes both programs' man pages and completions: hexlens-build-manual TEMPLATE-FOLDER OUTPUT-FOLDER
namespace hexlens::manual {
namespace {

Result<void> writeManPage(const QDir& templates, const QDir& output, const QString& name,
                          const QList<QCommandLineOption>& options)
{
    const Result<QByteArray> page = readWholeFile(templates.filePath(name + ".1.in"_L1));
    TRY(page);
    QStringList withoutSample;
    for (const Verb& verb : allVerbs()) {
        if (!verb.takesSample)
            withoutSample.append(verb.name);
    }
    return writeAtomically(output.filePath(name + ".1"_L1),
                           QString::fromUtf8(*page)
                               .replace("@VERSION@"_L1, QStringLiteral(HEXLENS_VERSION))
                               .replace("@OPTIONS@\n"_L1, optionParagraphs(options))
                               .replace("@VERBS@\n"_L1, verbSections(allVerbs()))
                               .replace("@VERBS_WITHOUT_SAMPLE@"_L1, withoutSample.join(", "_L1))
                               .toUtf8());
}

Result<void> writeCompletions(const QDir& output, const Usage& program, const QList<Usage>& verbs)
{
    for (const auto& [suffix, scriptFor] :
         {std::pair(".bash"_L1, &bashCompletion), std::pair(".zsh"_L1, &zshCompletion),
          std::pair(".fish"_L1, &fishCompletion)}) {
        TRY(writeAtomically(output.filePath(program.name + suffix), scriptFor(program, verbs).toUtf8()));
    }
    return {};
}

Result<void> writeAll(const QDir& templates, const QDir& output)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, u"Show the help."_s);
    const QCommandLineOption version(u"version"_s, u"Show the version."_s);
    const Usage window{u"hexlens"_s, windowOptions() << help << version};
    const Usage cli{u"hexlens-cli"_s, {help, version}};
    QList<Usage> verbs;
    for (const Verb& verb : allVerbs())
        verbs.append({verb.name, optionsOf(verb), verb.summary, verb.actions()});

    for (const Result<void>& written :
         {writeManPage(templates, output, window.name, window.options),
          writeManPage(templates, output, cli.name, commonOptions()), writeCompletions(output, window, {}),
          writeCompletions(output, cli, verbs)}) {
        TRY(written);
    }
    return {};
}

} // namespace
} // namespace hexlens::manual

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const hexlens::Result<void> written = hexlens::manual::writeAll(arguments.value(1), arguments.value(2));
    if (!written)
        QTextStream(stderr) << written.error().message << '\n';
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
