#include "core/design/names/mention.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

using Replace = std::function<QString(const QRegularExpressionMatch&)>;

/// With the pattern's first group replaced in each match.
QString withGroups(const QString& text, const QRegularExpression& pattern, const Replace& replace)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart(1) - done) + replace(match);
        done = match.capturedEnd(1);
    }
    return done == 0 ? text : result + text.sliced(done);
}

bool isInBraces(const QString& text)
{
    const QStringView bare = QStringView(text).trimmed();
    return bare.startsWith(u'{') && bare.endsWith(u'}');
}

/// The kinds of name that a function takes, among its arguments that are not filters.
QList<NameKind> argumentKinds(const QString& function, qsizetype count)
{
    using enum NameKind;
    static const QHash<QString, QList<NameKind>> known{{u"GetProperty"_s, {Property}},
                                                       {u"GetString"_s, {Property}},
                                                       {u"GetLocalizedProperty"_s, {Property}},
                                                       {u"GetMapProperty"_s, {Property, Map}},
                                                       {u"GetZoneProperty"_s, {Property, Zone, Map}},
                                                       {u"Sum"_s, {Property, Map}},
                                                       {u"Count"_s, {Map}},
                                                       {u"SumStack"_s, {Property}},
                                                       {u"CountStack"_s, {Property}},
                                                       {u"SumMat"_s, {Property}},
                                                       {u"CountMat"_s, {Property}},
                                                       {u"SumLocation"_s, {Property, Place, Map}},
                                                       {u"SumZone"_s, {Property, Zone, Map}},
                                                       {u"SumMap"_s, {Property, Map}},
                                                       {u"CountLocation"_s, {Place, Map, Property}},
                                                       {u"CountZone"_s, {Zone, Map, Property}},
                                                       {u"CountMap"_s, {Map, Property}},
                                                       {u"Range"_s, {Stem, None, None, None, Map}},
                                                       {u"RangePx"_s, {Stem, None, None, None, Map}}};
    if (function.endsWith("Attach"_L1) || function == "GetAttachProperty"_L1)
        return {Stem, Property};
    if (function.startsWith("SumRange"_L1) || function.startsWith("CountRange"_L1))
        return {None, None, Property};
    if (count == 1 && (function == "CountLocation"_L1 || function == "CountZone"_L1))
        return {Property};
    return function.startsWith("Range"_L1) && count > 1 && count < 5 ? QList<NameKind>()
                                                                     : known.value(function);
}

/// An expression cut into words, of which only the strings and names matter here.
class FormulaWords {
public:
    explicit FormulaWords(const QString& text)
    {
        static const QRegularExpression word(
            uR"("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]|\\.)+'|\$[^$"(){}=]+\$|[\p{L}_][\p{L}\p{N}_]*|\d[\w.]*|[=!]=|\S)"_s);
        for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
            words.append(match.captured());
            starts.append(match.capturedStart());
        }
    }

    QString at(qsizetype index) const { return words.value(index); }
    bool isString(qsizetype index) const { return at(index).size() > 1 && at(index).startsWith(u'"'); }

    bool isProperty(qsizetype index) const
    {
        static const QStringList reserved =
            u"true false null new int long float double String Math Integer Double Float Long Boolean Character java instanceof"_s
                .split(u' ');
        const QString word = at(index);
        return !word.isEmpty() && (word.front().isLetter() || word.front() == u'_') && at(index - 1) != u'.'
               && at(index + 1) != u'(' && !reserved.contains(word);
    }

    /// For each word, the kind of name that the argument or result around it is. Those whose text has no
    /// string at all are added to `computed`.
    QList<NameKind> kinds(NameKind gives, QList<NameKind>& computed) const
    {
        QList<NameKind> all(words.size(), gives);
        noteIfComputed({0, words.size()}, gives, computed);
        QList<QList<qsizetype>> open; // the bracket and the commas of each call
        QList<QList<qsizetype>> calls;
        for (qsizetype i = 0; i < words.size(); ++i) {
            if (words[i] == u'(')
                open.append(QList<qsizetype>{i});
            else if (words[i] == u',' && !open.isEmpty())
                open.last().append(i);
            else if (words[i] == u')' && !open.isEmpty())
                calls.prepend(open.takeLast() << i);
        }
        for (const QList<qsizetype>& marks : std::as_const(calls))
            markArguments(marks, all, computed);
        return all;
    }

    /// The kind of name with which the string is compared; none if it is not compared.
    std::optional<NameKind> comparedKind(qsizetype index) const
    {
        const auto isEquality = [this](qsizetype i) { return at(i) == "=="_L1 || at(i) == "!="_L1; };
        if (isEquality(index - 1))
            return kindOfValue(plainName(at(index - 2) == u')' ? index - 3 : index - 2));
        if (isEquality(index + 1))
            return kindOfValue(plainName(at(index + 3) == u'(' ? index + 4 : index + 2));
        if (at(index - 1) == u'(' && at(index - 2) == "equals"_L1)
            return kindOfValue(plainName(index - 4));
        return std::nullopt;
    }

    QStringList words;
    QList<qsizetype> starts;

private:
    using Span = std::pair<qsizetype, qsizetype>;

    QString plainName(qsizetype index) const { return at(index).remove(u'"').remove(u'$'); }

    void noteIfComputed(Span span, NameKind kind, QList<NameKind>& computed) const
    {
        for (qsizetype i = span.first; i < span.second; ++i) {
            if (isString(i) || kindOfValue(words[i]) == kind)
                return;
        }
        if (kind != NameKind::None && span.first < span.second)
            computed.append(kind);
    }

    void markArguments(const QList<qsizetype>& marks, QList<NameKind>& all, QList<NameKind>& computed) const
    {
        const QString function = at(marks.first() - 1);
        if (function.isEmpty() || !function.front().isLetter() || function == "If"_L1)
            return;
        std::fill(all.begin() + marks.first(), all.begin() + marks.last(), NameKind::None);
        QList<Span> plain;
        for (qsizetype i = 0; i + 1 < marks.size(); ++i) {
            if (!at(marks[i] + 1).startsWith("\"{"_L1))
                plain.append({marks[i] + 1, marks[i + 1]});
        }
        const QList<NameKind> wanted = argumentKinds(function, plain.size());
        for (qsizetype i = 0; i < std::min(plain.size(), wanted.size()); ++i) {
            std::fill(all.begin() + plain[i].first, all.begin() + plain[i].second, wanted[i]);
            noteIfComputed(plain[i], wanted[i], computed);
        }
    }
};

QString withoutJavaEscapes(QString text)
{
    static const QRegularExpression escape(uR"(\\(["\\]))"_s);
    return text.replace(escape, u"\\1"_s);
}

QString asJavaString(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1) + u'"';
}

constexpr int deepestNesting = 8;

} // namespace

NameKind kindOfValue(const QString& property)
{
    static const QRegularExpression telling(
        uR"(^(?:Current|Old|old|previous|CurrentMat|OldMat|new|Localized)?(Map|Board|Zone|Location|Deck|Basic|Piece|map|location)(?:Name|OfCommand)?$)"_s);
    static const QHash<QString, NameKind> kinds{
        {u"map"_s, NameKind::Map},        {u"board"_s, NameKind::Board}, {u"zone"_s, NameKind::Zone},
        {u"location"_s, NameKind::Place}, {u"deck"_s, NameKind::Deck},   {u"basic"_s, NameKind::Piece},
        {u"piece"_s, NameKind::Piece}};
    if (property.endsWith("_Image"_L1))
        return NameKind::Image;
    // A word such as "Zone" alone is the module's own property.
    const QString word = telling.match(property).captured(1);
    return word == property ? NameKind::None : kinds.value(word.toLower(), NameKind::None);
}

QString NameVisitor::page(const QString& text)
{
    static const QRegularExpression link(
        uR"re(\b(?:src|href)\s*=\s*(?|"([^"$+{]+)"|'([^'$+{]+)'|([^\s"'>$+{\\]+)))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(u'<'))
        return text;
    return withGroups(text, link, [this](const QRegularExpressionMatch& match) {
        static const QRegularExpression folder(u"^(?:\\.\\./|/)?images/"_s);
        const QString before = folder.match(match.captured(1)).captured();
        return before + name(match.captured(1).sliced(before.size()), NameKind::Image, Mention::Role::Reads);
    });
}

QString NameVisitor::dollarText(const QString& text)
{
    static const QRegularExpression pair(uR"((?<!\\)\$([^$]*)\$)"_s);
    if (!text.contains(u'$'))
        return text;
    return withGroups(text, pair, [this](const QRegularExpressionMatch& match) {
        return name(match.captured(1), NameKind::Property, Mention::Role::Reads);
    });
}

QString NameVisitor::format(const QString& text)
{
    return isInBraces(text) ? expression(text) : page(dollarText(text));
}

QString NameVisitor::nameFormat(const QString& text, NameKind kind, Mention::Role role)
{
    static const QRegularExpression onlyString(uR"re(^\s*\{\s*("[^"\\$]*")\s*\}\s*$)re"_s);
    static const QRegularExpression pair(uR"(\$[^$]*\$)"_s);
    if (text.contains(onlyString))
        return withGroups(text, onlyString, [&](const QRegularExpressionMatch& match) {
            return asJavaString(name(match.captured(1).sliced(1).chopped(1), kind, role));
        });
    if (isInBraces(text))
        return expression(text, kind == NameKind::Property && m_where.endsWith("followed"_L1) ? NameKind::None
                                                                                              : kind);
    if (!text.contains(pair))
        return name(text, kind, role);
    QStringList fixed = text.split(pair);
    for (QString& part : fixed)
        part = QRegularExpression::escape(part);
    if (kindOfValue(QString(text).remove(u'$')) != kind)
        name(fixed.join(".*"_L1), kind, Mention::Role::Computes);
    return dollarText(text);
}

QString NameVisitor::oldTerm(const QString& term)
{
    static const QRegularExpression parts(uR"(^(\s*)(.*?)(\s*(!=|<=|>=|=~|!~|[<>=])\s*)(.*?)(\s*)$)"_s);
    const QRegularExpressionMatch match = parts.match(term);
    if (!match.hasMatch())
        return term;
    const QString property = match.captured(2);
    const QString wanted = match.captured(5);
    const NameKind kind = kindOfValue(property);
    const bool isPattern = match.captured(4).endsWith(u'~');
    if (isPattern && kind != NameKind::None)
        name(wanted, kind, Mention::Role::Computes);
    return match.captured(1)
           + (property.contains(u'$') ? dollarText(property)
                                      : name(property, NameKind::Property, Mention::Role::Reads))
           + match.captured(3)
           + (wanted.contains(u'$') || isPattern
                  ? dollarText(wanted)
                  : name(wanted, kind,
                         kind == NameKind::None ? Mention::Role::MayMean : Mention::Role::Reads))
           + match.captured(6);
}

QString NameVisitor::filter(const QString& text)
{
    static const QRegularExpression term(uR"((?:^|&&|\|\|)((?:(?!&&|\|\|).)+))"_s);
    if (isInBraces(text))
        return expression(text);
    return withGroups(text, term,
                      [this](const QRegularExpressionMatch& match) { return oldTerm(match.captured(1)); });
}

QString NameVisitor::literal(const QString& text, NameKind kind, bool followsPlus, bool precedesPlus)
{
    if (QStringView(text).trimmed().startsWith(u'{') && m_depth < deepestNesting) {
        ++m_depth;
        QString inner = expression(text);
        --m_depth;
        return inner;
    }
    if (text.count(u'$') > 1 || text.contains(u'<'))
        return page(dollarText(text));
    if (!followsPlus && !precedesPlus)
        return name(text, kind, kind == NameKind::None ? Mention::Role::MayMean : Mention::Role::Reads);
    if (kind != NameKind::None)
        name((followsPlus ? u".*"_s : QString()) + QRegularExpression::escape(text)
                 + (precedesPlus ? u".*"_s : QString()),
             kind, Mention::Role::Computes);
    return text;
}

QString NameVisitor::expression(const QString& text, NameKind gives)
{
    const FormulaWords formula(text);
    QList<NameKind> computed;
    const QList<NameKind> kinds = formula.kinds(gives, computed);
    for (const NameKind kind : std::as_const(computed))
        name(u".*"_s, kind, Mention::Role::Computes);

    QString result = text;
    for (qsizetype i = formula.words.size() - 1; i >= 0; --i) {
        const QString& word = formula.words[i];
        QString next = word;
        if (formula.isString(i)) {
            const QString plain = withoutJavaEscapes(word.sliced(1).chopped(1));
            const QString changed = literal(plain, formula.comparedKind(i).value_or(kinds[i]),
                                            formula.at(i - 1) == u'+', formula.at(i + 1) == u'+');
            next = changed == plain ? word : asJavaString(changed);
        } else if (word.startsWith(u'$')) {
            next = dollarText(word);
        } else if (formula.isProperty(i)) {
            next = name(word, NameKind::Property, Mention::Role::Reads, true);
        }
        if (next != word)
            result.replace(formula.starts[i], word.size(), next);
    }
    return result;
}

} // namespace hexlens
