#include "app/manual/completions.h"
#include "core/base/text.h"

namespace hexlens::manual {
namespace {

QString zshQuoted(QString text)
{
    return u'\'' + text.replace(u'\'', "'\\''"_L1) + u'\'';
}

QString zshValue(const QCommandLineOption& option)
{
    const QString title = u':' + option.valueName() + u':';
    switch (valueOf(option)) {
    case Value::None: return {};
    case Value::File: return title + "_files"_L1;
    case Value::Folder: return title + "_files -/"_L1;
    case Value::Choice: return title + u'(' + choicesOf(option) + u')';
    case Value::Other: return title + u' ';
    }
    Q_UNREACHABLE();
}

QString zshArguments(const Usage& command, const QStringList& operands)
{
    QStringList specs;
    for (const QCommandLineOption& option : command.options) {
        const QString help = option.description().replace(u']', "\\]"_L1);
        for (const QString& spelling : spellingsOf(option)) {
            const bool takesEquals = valueOf(option) != Value::None && spelling.startsWith("--"_L1);
            specs += zshQuoted(
                u"%1%2[%3]%4"_s.arg(spelling, takesEquals ? u"="_s : QString(), help, zshValue(option)));
        }
    }
    std::ranges::transform(operands, std::back_inserter(specs), zshQuoted);
    return "_arguments -S \\\n    "_L1 + specs.join(" \\\n    "_L1) + u'\n';
}

QString zshBody(const Usage& command)
{
    QStringList operands{u"*:file:_files"_s};
    if (!command.actions.isEmpty())
        operands.prepend(u"1:action:(%1)"_s.arg(command.actions.join(u' ')));
    return zshArguments(command, operands);
}

QString zshDispatch(const Usage& program, const QList<Usage>& verbs)
{
    QString summaries;
    QString cases;
    for (const Usage& verb : verbs) {
        summaries += u"    %1\n"_s.arg(zshQuoted(verb.name + u':' + verb.summary));
        cases += u"%1)\n%2;;\n"_s.arg(verb.name, zshBody(verb));
    }
    return u"local -a verbs=(\n%1)\nif ((CURRENT == 2)); then\n%2return\nfi\n"
           u"shift words\n((CURRENT--))\ncase $words[1] in\n%3esac\n"_s.arg(
               summaries, zshArguments(program, {u"1:verb:{_describe verb verbs}"_s}), cases);
}

} // namespace

QString zshCompletion(const Usage& program, const QList<Usage>& verbs)
{
    return u"#compdef %1\n\n%2"_s.arg(program.name,
                                      verbs.isEmpty() ? zshBody(program) : zshDispatch(program, verbs));
}

} // namespace hexlens::manual
