#include "core/expr/value.h"

#include "core/base/java.h"

#include <algorithm>

namespace hexlens::expr {
namespace {

bool consistsOf(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text,
                               [characters](QChar character) { return characters.contains(character); });
}

} // namespace

QString toText(const Value& value)
{
    if (const auto* text = std::get_if<QString>(&value))
        return *text;
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? u"true"_s : u"false"_s;
    if (const auto* character = std::get_if<char16_t>(&value))
        return {QChar(*character)};
    if (const auto* number = std::get_if<float>(&value))
        return java::toString(*number);
    if (const auto* number = std::get_if<double>(&value))
        return java::toString(*number);
    return isInteger(value) ? QString::number(numberAs<std::int64_t>(value)) : u"String[]"_s;
}

Result<QString> toResultText(const Value& value)
{
    if (holds<QStringList>(value))
        return fail(Tr::tr("An array cannot be used as text"));
    return toText(value);
}

QString describe(const Value& value)
{
    constexpr qsizetype longest = 40;
    QString text = toText(value);
    if (!holds<QString>(value))
        return text;
    return u"\"%1\""_s.arg(text.size() > longest ? text.first(longest) + u'…' : text);
}

bool hasLeadingZero(QStringView text)
{
    return text.size() > 1 && text.front() == u'0' && consistsOf(text, u"0123456789");
}

Value fromAnswer(QString text)
{
    if (text == u"true")
        return true;
    if (text == u"false")
        return false;
    if (const auto number = java::parseInt(text))
        return *number;
    return text;
}

Value fromProperty(QString text, bool keepLeadingZeros)
{
    if (text == u"true" || text == u"false")
        return text.front() == u't';
    if (!consistsOf(text, u"0123456789+-.") || (keepLeadingZeros && hasLeadingZero(text)))
        return text;
    if (const auto number = java::parseInt(text))
        return *number;
    // An integer that is too large stays text: as a float it would lose digits.
    if (const auto real = text.contains(u'.') ? java::parseDouble(text) : std::nullopt)
        return static_cast<float>(*real);
    return text;
}

} // namespace hexlens::expr
