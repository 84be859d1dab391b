#include "app/manual/man_page.h"

#include "app/manual/usage.h"

namespace hexlens::manual {
namespace {

/// Hyphens and quotes stay ASCII, so that a command can be copied from the page.
QString roff(QString text)
{
    return "\\&"_L1 + text.replace(u'\\', "\\e"_L1).replace(u'-', "\\-"_L1).replace(u'\'', "\\(aq"_L1);
}

QString verbSection(const Verb& verb)
{
    return u".SS %1\n%3.\n.TP\n.I %2\n%4\n%5.PP\nExample:\n.B hexlens\\-cli %1\n%6\n"_s.arg(
        roff(verb.name), roff(verb.files), roff(verb.summary), roff(verb.filesHelp),
        optionParagraphs(verb.options), roff(verb.example));
}

} // namespace

QString optionParagraphs(const QList<QCommandLineOption>& options)
{
    QString text;
    for (const QCommandLineOption& option : options) {
        const QString value =
            valueOf(option) == Value::None ? QString() : u" \\fI%1\\fP"_s.arg(roff(option.valueName()));
        text += u".TP\n\\fB%1\\fP%2\n%3\n"_s.arg(roff(spellingsOf(option).join(", "_L1)), value,
                                                 roff(option.description()));
    }
    return text;
}

QString verbSections(const QList<Verb>& verbs)
{
    QString text;
    for (const Verb& verb : verbs)
        text += verbSection(verb);
    return text;
}

} // namespace hexlens::manual
