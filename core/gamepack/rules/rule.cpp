#include "core/gamepack/rules/rule.h"

#include "core/base/text.h"
#include "core/gamepack/rules/outline.h"

#include <QRegularExpression>

#include <ranges>

namespace hexlens::pack {
namespace {

struct BookLine {
    QString text;
    int page;
    bool isHeading;
    QString number{}; ///< if a rule begins here
    QString rest{};
};

QList<BookLine> linesOfBook(const QString& text)
{
    static const QRegularExpression heading(u"^#{1,6} +"_s);
    QList<BookLine> lines;
    int page = text.contains(u'\f') ? 1 : 0;
    for (const QString& sheet : text.split(u'\f')) {
        for (const QString& line : sheet.split(u'\n')) {
            const QString words = line.simplified().remove("**"_L1);
            lines.append({QString(words).remove(heading), page, words.contains(heading)});
        }
        ++page;
    }
    return lines;
}

/// Lines that stand at the top or the foot of many pages, alike but for the page's number.
void dropRunningHeads(QList<BookLine>& lines)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    static const QRegularExpression ruleNumber(uR"(^\W?[A-Z]?\d+\.\d)"_s);
    constexpr qsizetype margin = 3;
    QMap<int, QList<qsizetype>> byPage;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!lines[i].text.isEmpty())
            byPage[lines[i].page].append(i);
    }
    QHash<QString, QMap<int, qsizetype>> alike;
    for (const auto& [page, indexes] : byPage.asKeyValueRange()) {
        for (const qsizetype i :
             indexes.mid(0, margin) + indexes.mid(std::max(indexes.size() - margin, margin))) {
            if (!lines[i].text.contains(ruleNumber))
                alike[QString(lines[i].text).replace(digits, u"#"_s)].insert(page, i);
        }
    }
    for (const QMap<int, qsizetype>& places : std::as_const(alike)) {
        // Left and right pages, and the parts of a book, may have heads of their own.
        if (places.size() < std::max<qsizetype>(3, byPage.size() / 5))
            continue;
        for (const qsizetype i : places)
            lines[i].text.clear();
    }
}

bool beginsMidSentence(const QString& text)
{
    return !text.isEmpty() && (text[0].isLower() || text[0].isDigit());
}

/// Whether 2.3 comes straight after 2.2, or 2.1 after 2.0.
bool isNextNumber(const QString& number, const QString& before)
{
    return number.contains(u'.') && number.section(u'.', 0, -2) == before.section(u'.', 0, -2)
           && number.section(u'.', -1).toInt() == before.section(u'.', -1).toInt() + 1;
}

/// Takes the place of other numbers if it has two chapters and finds more.
void markOutline(QList<BookLine>& lines)
{
    QList<BookLine> outlined = lines;
    Outline outline;
    bool hasSecondChapter = false;
    for (BookLine& line : outlined) {
        const Outline::Item item = outline.take(line.text).value_or(Outline::Item());
        line.number = item.number;
        line.rest = item.rest;
        hasSecondChapter = hasSecondChapter || item.number == "II"_L1;
    }
    const auto isDotted = [](const BookLine& line) { return line.number.contains(u'.'); };
    if (hasSecondChapter
        && std::ranges::count_if(outlined, isDotted) >= std::ranges::count_if(lines, isDotted))
        lines = outlined;
}

/// What follows the last rule, such as notes, examples and the index, is no part of it.
void endLastRule(QList<BookLine>& lines)
{
    static const QRegularExpression backMatter(
        uR"(^(?:[\w'’ ]{0,24} )?(?:notes|index|credits|bibliography|glossary|appendix(?: \w{1,3})?|examples? of play)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    auto backwards = lines | std::views::reverse;
    const auto last =
        std::ranges::find_if(backwards, [](const BookLine& line) { return !line.number.isEmpty(); });
    if (last == backwards.end())
        return;
    const auto end = std::find_if(last.base(), lines.end(), [&](const BookLine& line) {
        return !line.text.isEmpty()
               && (line.isHeading || line.page > last->page + 1
                   || (line.text[0].isUpper() && line.text.contains(backMatter)));
    });
    if (end != lines.end())
        end->isHeading = true;
}

/// Notes every line that looks as if it began a rule.
void markNumbers(QList<BookLine>& lines, bool isErrata)
{
    static const QRegularExpression start(
        uR"(^(?:(?i:rule|case|section) |§ ?)?[\[(]?([A-Z]{0,2}\d{1,3}(?:\.\d{1,4})*[a-z]?|[A-Z]\.\d{1,3}|[IVX]{1,5}\.[A-Z](?:\.\d{1,2})?)[\])]?([.:]?)(?: [-–—])?(?: (.*))?$)"_s);
    static const QRegularExpression contents(uR"((?:\. ?|…){3,} ?\d+$)"_s);
    static const QRegularExpression pointer(
        uR"((?i)(?:\b(?:see|also|rules?|cases?|section|in|per|and|or|of|to)|[(,])$)"_s);
    QString lastDotted;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        BookLine& line = lines[i];
        const QRegularExpressionMatch match = start.match(line.text);
        if (!match.hasMatch() || line.text.contains(contents) || match.captured(3).startsWith(u'|'))
            continue;
        const QString rest = match.captured(3);
        const bool readsOn = beginsMidSentence(rest) && !isNextNumber(match.captured(1), lastDotted);
        const bool followsPointer = i > 0 && lines[i - 1].number.isEmpty() && !lines[i - 1].isHeading
                                    && lines[i - 1].text.size() > 25 && lines[i - 1].text.contains(pointer);
        const bool isListItem = line.text.startsWith(u'(') && !match.captured(1).contains(u'.');
        if (line.isHeading
            || (!isListItem && !followsPointer && (!readsOn || (isErrata && match.captured(2) == u':')))) {
            line.number = match.captured(1);
            line.rest = rest;
            lastDotted = line.number.contains(u'.') ? line.number : lastDotted;
        }
    }
}

/// A number without a dot may be a page, or an item of a list. It is a chapter if that chapter's rules come
/// next.
void unmarkPlainNumbers(QList<BookLine>& lines)
{
    const bool hasDots =
        std::ranges::any_of(lines, [](const BookLine& line) { return line.number.contains(u'.'); });
    QSet<QString> all;
    for (const BookLine& line : std::as_const(lines))
        all.insert(line.number);
    QString following;
    for (BookLine& line : lines | std::views::reverse) {
        if (line.number.contains(u'.')) {
            following = line.number;
            continue;
        }
        const bool opensChapter = following == line.number + ".1"_L1 || following == line.number + ".01"_L1
                                  || following == line.number + ".11"_L1;
        const bool isTitle = !line.rest.isEmpty() && line.rest.size() < 60 && !line.rest.endsWith(u'.');
        const bool isChapter = isTitle && (opensChapter || !hasDots) && !all.contains(line.number + ".0"_L1);
        if (!line.isHeading && !isChapter)
            line.number.clear();
    }
}

/// Of several lines with one number, as in a table of contents or an index, the rule is the one that has
/// text of its own and lies among its chapter's other rules.
void unmarkRepeats(QList<BookLine>& lines)
{
    QList<qsizetype> starts;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!lines[i].number.isEmpty())
            starts.append(i);
    }
    const auto chapterAt = [&](qsizetype n) {
        return n >= 0 && n < starts.size() ? lines[starts[n]].number.section(u'.', 0, 0) : QString();
    };
    QHash<QString, std::tuple<bool, qsizetype, qsizetype>> best;
    for (qsizetype n = 0; n < starts.size(); ++n) {
        qsizetype length = 0;
        // A chapter's heading may have no text, so the next rule's counts too.
        for (qsizetype i = starts[n]; i < starts.value(n + 2, lines.size()); ++i)
            length += lines[i].text.size();
        const bool isAtHome = chapterAt(n) == chapterAt(n - 1) || chapterAt(n) == chapterAt(n + 1);
        auto& kept = best[ruleKey(lines[starts[n]].number)];
        kept = std::max(kept, std::tuple(isAtHome, length, starts[n]));
    }
    for (const qsizetype i : std::as_const(starts)) {
        if (std::get<2>(best.value(ruleKey(lines[i].number))) != i)
            lines[i].number.clear();
    }
}

} // namespace

QString ruleKey(const QString& number)
{
    static const QRegularExpression ending(uR"((?:\.0+)?\.?$)"_s);
    return number.trimmed().toLower().remove(ending);
}

QList<Rule> splitIntoRules(const QString& text, const QString& book, bool isErrata)
{
    QList<BookLine> lines = linesOfBook(text);
    dropRunningHeads(lines);
    markNumbers(lines, isErrata);
    unmarkPlainNumbers(lines);
    if (!isErrata) {
        unmarkRepeats(lines);
        markOutline(lines);
        endLastRule(lines);
    }

    constexpr qsizetype longestPassage = 2000;
    QList<Rule> rules;
    bool followsGap = false;
    for (const BookLine& line : std::as_const(lines)) {
        if (line.text.isEmpty()) {
            followsGap = true;
            continue;
        }
        const bool endsPassage = !rules.isEmpty() && rules.last().number.isEmpty()
                                 && (line.page != rules.last().lastPage
                                     || (followsGap && rules.last().text.size() > longestPassage));
        if (rules.isEmpty() || line.isHeading || !line.number.isEmpty() || endsPassage) {
            rules.append({book, line.number, line.number.isEmpty() ? line.text : line.rest, line.page,
                          line.page, isErrata});
        } else {
            rules.last().text += rules.last().text.isEmpty() ? line.text : u'\n' + line.text;
            rules.last().lastPage = line.page;
        }
        followsGap = false;
    }
    return rules;
}

QString Rule::title() const
{
    static const QRegularExpression end(u"[.:](?: |$)|\n"_s);
    constexpr qsizetype longest = 60;
    const QString start = text.left(text.indexOf(end));
    return start.size() > longest ? start.left(start.lastIndexOf(u' ', longest)).left(longest) + u'…' : start;
}

QString Rule::citation() const
{
    QString place = number.isEmpty() ? book : book + u' ' + number;
    if (firstPage == 0)
        return place;
    return firstPage == lastPage
               ? u"%1, p. %2"_s.arg(place, QString::number(firstPage))
               : u"%1, pp. %2-%3"_s.arg(place, QString::number(firstPage), QString::number(lastPage));
}

QString Rule::quoted(const QString& words) const
{
    return (isErratum ? Tr::tr("[%1] ERRATUM: %2") : u"[%1] %2"_s).arg(citation(), words);
}

QJsonObject Rule::toJson() const
{
    return {{"book"_L1, book},
            {"number"_L1, number.isEmpty() ? QJsonValue() : number},
            {"page"_L1, firstPage == 0 ? QJsonValue() : firstPage},
            {"last_page"_L1, lastPage == 0 ? QJsonValue() : lastPage},
            {"erratum"_L1, isErratum},
            {"citation"_L1, citation()},
            {"title"_L1, title()},
            {"text"_L1, text}};
}

} // namespace hexlens::pack
