#include "core/render/swing_css.h"

#include "core/base/java.h"

#include <QRegularExpression>

#include <array>
#include <functional>

namespace hexlens {
namespace {

constexpr std::array fontSteps{8, 10, 12, 14, 18, 24, 36};
/// Keeps sums of lengths within an int.
constexpr double longestLength = 10'000;

QString withEachReplaced(const QString& text, const QRegularExpression& pattern,
                         const std::function<QString(const QRegularExpressionMatch&)>& replacement)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) + replacement(match);
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

QString inPixels(const QString& value)
{
    static const QRegularExpression length(uR"((?<![\w#.(,-])(-?\d*\.?\d+)(px|pt|pc|in|cm|mm|)(?![\w%.]))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, double> units{
        {u"px"_s, 1.3}, {u"pc"_s, 12}, {u"in"_s, 72}, {u"cm"_s, 28.3464}, {u"mm"_s, 2.83464}};
    return withEachReplaced(value, length, [](const QRegularExpressionMatch& match) {
        const double pixels = match.captured(1).toDouble() * units.value(match.captured(2).toLower(), 1);
        return QString::number(java::truncate(std::clamp(pixels, 0.0, longestLength) + 0.001)) + "px"_L1;
    });
}

QString fontSizeOf(const QString& value)
{
    static const QStringList names{u"xx-small"_s, u"x-small"_s, u"small"_s,   u"medium"_s,
                                   u"large"_s,    u"x-large"_s, u"xx-large"_s};
    static const QRegularExpression pixels(uR"(^([\d.]+)px$)"_s, QRegularExpression::CaseInsensitiveOption);
    if (const qsizetype step = names.indexOf(value.toLower()); step >= 0)
        return u"%1px"_s.arg(fontSteps.at(step));
    // Swing rounds where litehtml cuts off, and this is half a pixel at the usual sizes.
    constexpr double roundingPercent = 4;
    if (value.endsWith(u'%'))
        return u"%1%"_s.arg(std::min(value.chopped(1).toDouble(), 1000.0) + roundingPercent);
    const QRegularExpressionMatch match = pixels.match(value);
    return match.hasMatch()
               ? u"%1px"_s.arg(java::round(std::min(match.captured(1).toDouble() * 1.3, longestLength)))
               : inPixels(value);
}

QString withHash(const QString& colour)
{
    static const QRegularExpression bare(u"^[0-9a-f]{6}$"_s, QRegularExpression::CaseInsensitiveOption);
    return colour.contains(bare) ? u'#' + colour : colour;
}

/// Empty for a property that Swing does not draw. Some of those, such as `float`, could take very long.
QString declarationFor(const QString& name, const QString& value)
{
    static const QRegularExpression asItIs(
        uR"(^(font-(family|style|weight)|text-(align|decoration)|vertical-align|list-style(-type)?|background(-image|-repeat)?|border(-\w+)?-style|border-collapse|white-space)$)"_s);
    static const QRegularExpression lengths(
        uR"(^((margin|padding|border)(-top|-right|-bottom|-left)?(-width)?|border-spacing|width|height|text-indent|font)$)"_s);
    QString written;
    if (name == "font-size"_L1)
        written = fontSizeOf(value);
    else if (name.endsWith("color"_L1))
        written = withHash(value);
    else if (name.contains(asItIs))
        written = value;
    else if (name.contains(lengths))
        written = inPixels(value);
    return written.isEmpty() ? written : u"%1:%2;"_s.arg(name, written);
}

QString declarationsFor(const QString& text)
{
    QString written;
    for (const QString& declaration : text.split(u';'))
        written += declarationFor(declaration.section(u':', 0, 0).trimmed().toLower(),
                                  declaration.section(u':', 1).trimmed());
    return written;
}

QString styleOfAttribute(const QString& tag, const QString& name, const QString& value)
{
    if (name == "style"_L1)
        return declarationsFor(value);
    if (tag == "font"_L1 && name == "size"_L1) {
        constexpr int usualStep = 4;
        const int step = value.toInt() + (value.startsWith(u'+') || value.startsWith(u'-') ? usualStep : 0);
        return u"font-size:%1px;"_s.arg(fontSteps.at(std::clamp(step, 1, 7) - 1));
    }
    if (name == "color"_L1 || name == "text"_L1 || name == "bgcolor"_L1)
        return declarationFor(name == "bgcolor"_L1 ? u"background-color"_s : u"color"_s, value);
    if (name == "width"_L1 || name == "height"_L1)
        return declarationFor(name, QString(value).remove("px"_L1, Qt::CaseInsensitive));
    if (name == "align"_L1 && tag != "img"_L1 && tag != "table"_L1)
        return declarationFor(u"text-align"_s, value);
    if (name == "valign"_L1)
        return declarationFor(u"vertical-align"_s, value);
    if (name == "cellspacing"_L1)
        return declarationFor(u"border-spacing"_s, value);
    if (name == "border"_L1 && tag == "table"_L1)
        return declarationFor(name, (value.isEmpty() ? u"1"_s : value) + " solid gray"_L1);
    return name == "face"_L1 ? declarationFor(u"font-family"_s, value) : QString();
}

/// Turns the attributes of HTML 3.2 into styles. `sheet` gets the rules that a table gives its cells.
QString restyledTag(const QString& tag, const QString& attributes, QString& sheet)
{
    static const QRegularExpression attribute(
        uR"re(([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+)))?)re"_s);
    static const QStringList keptAttributes{u"class"_s, u"id"_s,      u"src"_s,
                                            u"href"_s,  u"colspan"_s, u"rowspan"_s};
    QString kept;
    QString style;
    QString ownStyle;
    QString cells;
    for (const QRegularExpressionMatch& match : attribute.globalMatch(attributes)) {
        const QString name = match.captured(1).toLower();
        QString value =
            (match.captured(2) + match.captured(3) + match.captured(4)).trimmed().replace(u'"', u'\'');
        constexpr int widestSpan = 100;
        if (name.endsWith("span"_L1))
            value = QString::number(std::clamp(value.toInt(), 1, widestSpan));
        if (keptAttributes.contains(name))
            kept += u" %1=\"%2\""_s.arg(name, value);
        (name == "style"_L1 ? ownStyle : style) += styleOfAttribute(tag, name, value);
        if (name == "cellpadding"_L1)
            cells += declarationFor(u"padding"_s, QString::number(value.toInt()));
        else if (name == "border"_L1 && value != "0"_L1)
            cells += "border:1px solid gray;"_L1;
    }
    if (tag == "table"_L1 && !cells.isEmpty()) {
        const QString mark = u"table=\"%1\""_s.arg(sheet.size());
        kept += u' ' + mark;
        sheet += u"[%1]>*>tr>*{%2}"_s.arg(mark, cells);
    }
    return u"<%1%2 style=\"%3\">"_s.arg(tag, kept, style + ownStyle);
}

} // namespace

const char* swingStyleSheet()
{
    return "html,body,div,p,center,h1,h2,h3,h4,h5,h6,ul,ol,dl,dt,dd,pre,blockquote,address,hr{display:block}"
           "head,style,script,title,meta,link{display:none}"
           "br{display:block}"
           "b,strong,th,h1,h2,h3,h4,h5,h6{font-weight:bold}"
           "i,em,cite,var,dfn,address{font-style:italic}"
           "u{text-decoration:underline}s,strike{text-decoration:line-through}"
           "a[href]{color:blue;text-decoration:underline}"
           "tt,code,kbd,samp,pre{font-family:Monospaced}pre{white-space:pre;margin:5px 0}"
           "sub{vertical-align:sub;font-size:85%}sup{vertical-align:super;font-size:85%}"
           "center,th,caption{text-align:center}"
           "h1,h2,h3,h4,h5,h6{margin:10px 0}"
           "h1,big{font-size:24px}h2{font-size:18px}h3{font-size:14px}h4{font-size:12px}"
           "h5,small{font-size:10px}h6{font-size:8px}"
           "ul,ol{margin:10px 0 10px 50px}ul{list-style-type:disc}ol{list-style-type:decimal}"
           "li{display:list-item}dd{margin-left:40px}blockquote{margin:5px 35px}"
           "hr{border-top:1px solid gray;margin:4px 0}"
           "img{display:inline-block}"
           "table{display:table;border-collapse:separate;border-spacing:2px}caption{display:table-caption}"
           "thead,tbody,tfoot{display:table-row-group;vertical-align:middle}"
           "tr{display:table-row;vertical-align:inherit}"
           "td,th{display:table-cell;vertical-align:inherit;padding:3px}";
}

QString withSwingStyles(QString html)
{
    static const QRegularExpression styleBlock(uR"(<style\b[^>]*>(.*?)(?:</style[^>]*>|$))"_s,
                                               QRegularExpression::CaseInsensitiveOption
                                                   | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression rule(uR"(([\w\s.#,:*-]*)\{([^{}]*)\})"_s);
    static const QRegularExpression tag(uR"(<([a-zA-Z]\w*)([^<>]*)>?)"_s);
    QString ownRules;
    html = withEachReplaced(html, styleBlock, [&](const QRegularExpressionMatch& block) {
        for (const QRegularExpressionMatch& match : rule.globalMatch(block.captured(1).remove("<!--"_L1)))
            ownRules += match.captured(1) + u'{' + declarationsFor(match.captured(2)).remove(u'<') + u'}';
        return QString();
    });
    QString cellRules;
    html = withEachReplaced(html, tag, [&](const QRegularExpressionMatch& match) {
        return restyledTag(match.captured(1).toLower(), match.captured(2), cellRules);
    });
    return html + "<style>"_L1 + cellRules + ownRules + "</style>"_L1;
}

} // namespace hexlens
