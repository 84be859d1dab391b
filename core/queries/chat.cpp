#include "core/queries/chat.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QString withoutEntities(QString text)
{
    constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 5> entities{{{"&lt;"_L1, "<"_L1},
                                                                                       {"&gt;"_L1, ">"_L1},
                                                                                       {"&quot;"_L1, "\""_L1},
                                                                                       {"&nbsp;"_L1, " "_L1},
                                                                                       {"&amp;"_L1, "&"_L1}}};
    for (const auto& [entity, character] : entities)
        text.replace(entity, character);
    return text;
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
    return {kind, toInt(std::max<qsizetype>(colour, 0) + 1), {}, rendersHtml ? text : text.toHtmlEscaped()};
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
    static const QRegularExpression lineBreak(u"<br[^>]*>"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(u"</?[A-Za-z][^>]*>"_s);
    return withoutEntities(html.replace(lineBreak, u" "_s).remove(tag)).simplified();
}

} // namespace hexlens
