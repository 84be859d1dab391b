#include "app/manual/completions.h"
#include "core/base/text.h"

namespace hexlens::manual {
namespace {

QString bashOffer(const QString& words)
{
    return u"mapfile -t COMPREPLY < <(compgen -W '%1' -- \"$cur\")"_s.arg(words);
}

QString bashOptionWords(const Usage& command)
{
    QStringList words;
    for (const QCommandLineOption& option : command.options)
        words += spellingsOf(option);
    return words.join(u' ');
}

QString bashValueOffer(const QCommandLineOption& option)
{
    switch (valueOf(option)) {
    case Value::File: return u"_filedir"_s;
    case Value::Folder: return u"_filedir -d"_s;
    case Value::Choice: return bashOffer(choicesOf(option));
    default: return u":"_s;
    }
}

QString bashBody(const Usage& command, const QString& indent)
{
    QStringList lines{u"case $prev in"_s};
    for (const QCommandLineOption& option : command.options) {
        if (valueOf(option) != Value::None)
            lines += u"%1) %2; return ;;"_s.arg(spellingsOf(option).join(u'|'), bashValueOffer(option));
    }
    lines += {u"esac"_s, u"if [[ $cur == -* ]]; then"_s, "    "_L1 + bashOffer(bashOptionWords(command))};
    if (!command.actions.isEmpty())
        lines += {u"elif ((cword == 2)); then"_s, "    "_L1 + bashOffer(command.actions.join(u' '))};
    lines += {u"else"_s, u"    _filedir"_s, u"fi"_s};
    return indent + lines.join(u'\n' + indent) + u'\n';
}

QString bashDispatch(const Usage& program, const QList<Usage>& verbs)
{
    QString firstWords = bashOptionWords(program);
    QString cases;
    for (const Usage& verb : verbs) {
        firstWords += u' ' + verb.name;
        cases += u"    %1)\n%2        ;;\n"_s.arg(verb.name, bashBody(verb, QString(8, u' ')));
    }
    return u"    if ((cword == 1)); then\n        %1\n        return\n    fi\n"
           u"    case ${words[1]} in\n%2    esac\n"_s.arg(bashOffer(firstWords), cases);
}

} // namespace

QString bashCompletion(const Usage& program, const QList<Usage>& verbs)
{
    return u"_%1() {\n    local cur prev words cword split\n    _init_completion -s || return\n%2}\n"
           u"complete -F _%1 %3\n"_s.arg(QString(program.name).replace(u'-', u'_'),
                                         verbs.isEmpty() ? bashBody(program, QString(4, u' '))
                                                         : bashDispatch(program, verbs),
                                         program.name);
}

} // namespace hexlens::manual
