#include "core/queries/chat.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QString withoutEntities(const QString& text)
{
    // Swing does not insist on the semicolon.
    static const QRegularExpression entity(
        uR"(&(?:([a-z][a-z12]{1,5})\b|#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6}));?)"_s);
    static const QHash<QString, char32_t> named{
        {u"lt"_s, U'<'},     {u"gt"_s, U'>'},    {u"quot"_s, U'"'},  {u"nbsp"_s, U' '},  {u"amp"_s, U'&'},
        {u"rarr"_s, U'→'},   {u"larr"_s, U'←'},  {u"harr"_s, U'↔'},  {u"mdash"_s, U'—'}, {u"ndash"_s, U'–'},
        {u"ge"_s, U'≥'},     {u"le"_s, U'≤'},    {u"times"_s, U'×'}, {u"deg"_s, U'°'},   {u"bull"_s, U'•'},
        {u"hellip"_s, U'…'}, {u"frac12"_s, U'½'}};
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        if (match.hasCaptured(1) && !named.contains(match.captured(1)))
            continue;
        const char32_t code = named.value(match.captured(1),
                                          match.captured(2).toUInt() + match.captured(3).toUInt(nullptr, 16));
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : u" "_s;
        copied = match.capturedEnd();
    }
    return plain + text.sliced(copied);
}

} // namespace

ChatLine ChatLine::parse(const QString& stored, const Module& module)
{
    QString text = stored.trimmed();
    if (!text.startsWith(u'*') && !text.startsWith(u'-')) {
        static const QRegularExpression talk(uR"(^(?:<|&lt;)(.*?)(?:>|&gt;) - )"_s);
        const QRegularExpressionMatch match = talk.match(text);
        const QString speaker = match.captured(1);
        const QString said = text.mid(std::max<qsizetype>(match.capturedEnd(), 0));
        return {Kind::Talk, 1, speaker,
                (match.hasMatch() ? u"<%1> - %2"_s.arg(speaker, said) : said).toHtmlEscaped()};
    }

    const Kind kind = text.startsWith(u'*') ? Kind::Report : Kind::System;
    const QStringView rest = QStringView(text).sliced(1).trimmed();
    const qsizetype colour = rest.isEmpty() ? -1 : QStringView(u"|!?~`").indexOf(rest.front());
    if (colour >= 0)
        text.remove(text.size() - rest.size(), 1);
    const bool rendersHtml = kind == Kind::System || colour >= 0 || module.options().chatIsHtml;
    if (!rendersHtml) // entities still count
        text.replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
    return {kind, toInt(std::max<qsizetype>(colour, 0) + 1), {}, text};
}

QString ChatLine::plainText() const
{
    return withoutMarkup(html);
}

bool isTypedReport(const QString& stored)
{
    return stored.startsWith("* "_L1 + typedReportMark) || stored.startsWith("*| "_L1 + typedReportMark);
}

QString withoutMarkup(QString html)
{
    static const QRegularExpression lineBreak(u"<br[^>]*>|</?(?:p|div|td|li)\\b[^>]*>"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(u"</?[A-Za-z][^>]*>"_s);
    static const QRegularExpression unshown(uR"(<!--.*?(?:-->|$)|<(style|script|title)\b.*?(?:</\1\s*>|$))"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::DotMatchesEverythingOption);
    return withoutEntities(html.remove(unshown).replace(lineBreak, u" "_s).remove(tag)).simplified();
}

} // namespace hexlens
