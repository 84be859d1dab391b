#include "app/manual/completions.h"
#include "core/base/text.h"

namespace hexlens::manual {
namespace {

QString fishQuoted(QString text)
{
    return u'\'' + text.replace(u'\\', "\\\\"_L1).replace(u'\'', "\\'"_L1) + u'\'';
}

QString fishValue(const QCommandLineOption& option)
{
    switch (valueOf(option)) {
    case Value::None: return {};
    case Value::File: return u" -r -F"_s;
    case Value::Folder: return u" -x -a '(__fish_complete_directories)'"_s;
    case Value::Choice: return " -x -a "_L1 + fishQuoted(choicesOf(option));
    case Value::Other: return u" -x"_s;
    }
    Q_UNREACHABLE();
}

QString fishOptions(const QString& lineStart, const Usage& command)
{
    QString lines;
    for (const QCommandLineOption& option : command.options) {
        lines += lineStart;
        for (const QString& name : option.names())
            lines += (name.size() == 1 ? " -s "_L1 : " -l "_L1) + name;
        lines += fishValue(option) + " -d "_L1 + fishQuoted(option.description()) + u'\n';
    }
    return lines;
}

} // namespace

QString fishCompletion(const Usage& program, const QList<Usage>& verbs)
{
    const QString complete = "complete -c "_L1 + program.name;
    if (verbs.isEmpty())
        return fishOptions(complete, program);
    const QString atFirstWord = complete + " -n 'test (count (commandline -opc)) = 1'"_L1;
    QString script = fishOptions(atFirstWord, program);
    for (const Usage& verb : verbs) {
        const QString afterVerb = u"%1 -n 'contains -- %2 (commandline -opc)[2]'"_s.arg(complete, verb.name);
        script += u"%1 -f -a %2 -d %3\n"_s.arg(atFirstWord, verb.name, fishQuoted(verb.summary));
        if (!verb.actions.isEmpty())
            script += u"%1 -n 'test (count (commandline -opc)) = 2' -f -a '%2'\n"_s.arg(
                afterVerb, verb.actions.join(u' '));
        script += fishOptions(afterVerb, verb);
    }
    return script;
}

} // namespace hexlens::manual
