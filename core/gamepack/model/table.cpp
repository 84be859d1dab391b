#include "core/gamepack/model/table.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

QString plainLabel(const QString& text)
{
    static const QRegularExpression dash(u"[\u2010-\u2015\u2212]"_s);
    return folded(text).replace(dash, u"-"_s).replace(u'≤', "<="_L1).replace(u'≥', ">="_L1);
}

} // namespace

std::optional<Span> Span::parse(const QString& text)
{
    static const QRegularExpression form(
        uR"(^(<=|>=|<|>)? ?([+-]?\d{1,4})(?: ?(?:-|to|\.\.|,) ?([+-]?\d{1,4})| ?(\+|or more|or higher)| ?(-|or less|or lower))?$)"_s);
    const QRegularExpressionMatch parts = form.match(plainLabel(text));
    if (!parts.hasMatch())
        return std::nullopt;
    const double first = parts.captured(2).toDouble();
    const QString relation = parts.captured(1);
    const double strict = relation.size() == 1 ? 1 : 0;
    if (relation.startsWith(u'<') || parts.hasCaptured(5))
        return Span{-impassable, first - strict};
    if (relation.startsWith(u'>') || parts.hasCaptured(4))
        return Span{first + strict, impassable};
    const double last = parts.hasCaptured(3) ? parts.captured(3).toDouble() : first;
    return last < first ? std::nullopt : std::optional(Span{first, last});
}

std::optional<double> parseRatio(const QString& text)
{
    static const QRegularExpression form(
        uR"(^(<|<=|>=)? ?(\d{1,3}(?:\.\d+)?) ?(?:[:/-]|to) ?(\d{1,3}(?:\.\d+)?) ?(?:\+|or more|(or less))?$)"_s);
    const QRegularExpressionMatch parts = form.match(plainLabel(text));
    if (!parts.hasMatch() || parts.captured(3).toDouble() == 0)
        return std::nullopt;
    const bool isOpenBelow = parts.captured(1).startsWith(u'<') || parts.hasCaptured(4);
    return isOpenBelow ? 0 : parts.captured(2).toDouble() / parts.captured(3).toDouble();
}

const Meaning* Table::meaningOf(const QString& result) const
{
    QStringList alike = meanings.keys();
    alike.removeIf([&](const QString& key) { return folded(key) != folded(result); });
    // `Dr` and `DR` are two results in many games, and then the pack explains both.
    const bool isSlip = alike.size() == 1 && !meanings.contains(result);
    const auto found = meanings.constFind(isSlip ? alike.first() : result);
    return found == meanings.cend() ? nullptr : &*found;
}

const Table::Row& Table::rowFor(int roll) const
{
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return roll <= row.rolls.most; });
    return found == rows.end() ? rows.last() : *found;
}

} // namespace hexlens::pack
