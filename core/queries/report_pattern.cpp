#include "core/queries/report_pattern.h"

#include "core/base/text.h"

#include <QSet>

namespace hexlens {
namespace {

/// `{"a" + b}` as `a$b$`. Empty for an expression that does more than that.
QString withDollars(const QString& format)
{
    const QString trimmed = format.trimmed();
    if (!trimmed.startsWith(u'{') || !trimmed.endsWith(u'}'))
        return format;
    static const QRegularExpression term(uR"re(\G\s*(?:"((?:[^"\\]|\\.)*)"|\$?(\w+)\$?)\s*(?:\+|\}$))re"_s);
    QString text;
    qsizetype end = 1;
    for (const QRegularExpressionMatch& match : term.globalMatch(trimmed, end)) {
        text += match.hasCaptured(2) ? u'$' + match.captured(2) + u'$' : match.captured(1).remove(u'\\');
        end = match.capturedEnd();
    }
    return end == trimmed.size() ? text : QString();
}

/// Spaces are optional, since those around an empty property run together.
QString literalPattern(const QString& text)
{
    return QRegularExpression::escape(text).replace("\\ "_L1, " ?"_L1);
}

} // namespace

QString comparableReport(QString line)
{
    return line.replace("&lt;"_L1, "<"_L1).replace("&gt;"_L1, ">"_L1).simplified();
}

QRegularExpression reportPattern(const QString& format, const QString& name,
                                 const QHash<QString, QString>& fields)
{
    const QString text = comparableReport(withDollars(format));
    if (text.isEmpty())
        return QRegularExpression(u"(?!)"_s);

    QSet<QString> captured;
    const auto propertyPattern = [&](const QString& property) {
        if (property == "name"_L1)
            return literalPattern(comparableReport(name));
        const bool isPlayer = property.compare("playerName"_L1, Qt::CaseInsensitive) == 0
                              || property.compare("playerId"_L1, Qt::CaseInsensitive) == 0;
        const QString group = isPlayer ? u"player"_s : property;
        const QString pattern = fields.value(property, u".*?"_s);
        if ((!isPlayer && !fields.contains(property)) || captured.contains(group))
            return u"(?:%1)"_s.arg(pattern);
        captured.insert(group);
        return u"(?<%1>%2)"_s.arg(group, pattern);
    };

    static const QRegularExpression property(uR"(\$([^$ ]+)\$)"_s);
    QString pattern = uR"(^\* ?)"_s; // VASSAL puts this before every report
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : property.globalMatch(text)) {
        pattern += literalPattern(text.mid(end, match.capturedStart() - end));
        pattern += propertyPattern(match.captured(1));
        end = match.capturedEnd();
    }
    return QRegularExpression(pattern + literalPattern(text.mid(end)) + u'$');
}

} // namespace hexlens
