#include "core/expr/string_format.h"

#include "core/expr/allowance.h"

#include <QLocale>

namespace hexlens::expr {
namespace {

struct Specifier {
    QStringView text;
    QStringView flags;
    int width = 0;
    std::optional<int> precision;
    char16_t conversion = 0;
};

/// Reads what follows the % that `text` starts with.
Specifier readSpecifier(QStringView text)
{
    qsizetype position = 1;
    const auto takeAnyOf = [&](QStringView characters) {
        const qsizetype start = position;
        while (position < text.size() && characters.contains(text[position]))
            ++position;
        return text.sliced(start, position - start);
    };
    const auto takeNumber = [&] {
        int number = 0;
        for (const QChar digit : takeAnyOf(u"0123456789"))
            number = std::min(number * 10 + digit.digitValue(), limits::expressionText + 1);
        return number;
    };
    Specifier specifier;
    specifier.flags = takeAnyOf(u"-+0,");
    specifier.width = takeNumber();
    if (takeAnyOf(u".").size() == 1)
        specifier.precision = takeNumber();
    if (position < text.size())
        specifier.conversion = text[position++].unicode();
    specifier.text = text.first(position);
    return specifier;
}

/// Java rounds the shortest decimal digits half up, where C rounds the exact binary value.
QString fixedDigits(double size, int precision)
{
    QString digits = QString::number(size, 'f', QLocale::FloatingPointShortest);
    if (!digits.contains(u'.'))
        digits += u'.';
    const qsizetype kept = digits.indexOf(u'.') + precision;
    digits = digits.remove(u'.').leftJustified(kept + 1, u'0');
    bool carry = digits.at(kept) >= u'5';
    digits.truncate(kept);
    for (qsizetype index = kept - 1; carry && index >= 0; --index) {
        carry = digits.at(index) == u'9';
        digits[index] = carry ? QChar(u'0') : QChar(digits.at(index).unicode() + 1);
    }
    if (carry)
        digits.prepend(u'1');
    return precision > 0 ? digits.insert(digits.size() - precision, u'.') : digits;
}

QString withSignAndZeros(QString digits, bool negative, const Specifier& specifier)
{
    if (specifier.flags.contains(u',')) {
        const qsizetype point = digits.contains(u'.') ? digits.indexOf(u'.') : digits.size();
        for (qsizetype index = point - 3; index > 0; index -= 3)
            digits.insert(index, u',');
    }
    QString sign;
    if (negative || specifier.flags.contains(u'+'))
        sign = negative ? u"-"_s : u"+"_s;
    return sign
           + digits.rightJustified(specifier.flags.contains(u'0') ? specifier.width - sign.size() : 0, u'0');
}

Result<QString> convertValue(const Specifier& specifier, const Value& value)
{
    const char16_t conversion = specifier.conversion;
    const bool whole = isInteger(value) && !holds<char16_t>(value) && !specifier.precision;
    if (conversion == u's')
        return toText(value).left(specifier.precision.value_or(-1));
    if (conversion == u'd' && whole)
        return withSignAndZeros(toText(value).remove(u'-'), numberAs<std::int64_t>(value) < 0, specifier);
    if ((conversion == u'x' || conversion == u'X') && whole) {
        const quint64 mask = holds<std::int32_t>(value) ? 0xFFFF'FFFFULL : ~0ULL;
        const QString digits =
            QString::number(static_cast<quint64>(numberAs<std::int64_t>(value)) & mask, 16);
        return withSignAndZeros(conversion == u'X' ? digits.toUpper() : digits, false, specifier);
    }
    if (conversion == u'f' && isNumber(value) && !isInteger(value)) {
        const auto number = numberAs<double>(value);
        if (!std::isfinite(number))
            return toText(value);
        return withSignAndZeros(fixedDigits(std::abs(number), specifier.precision.value_or(6)),
                                std::signbit(number), specifier);
    }
    return fail(Tr::tr("The format %1 is not supported for %2").arg(specifier.text, describe(value)));
}

} // namespace

Result<QString> formatString(QStringView format, std::span<const Value> values)
{
    QString result;
    for (qsizetype percent = format.indexOf(u'%'); percent >= 0; percent = format.indexOf(u'%')) {
        result += format.first(percent);
        const Specifier specifier = readSpecifier(format.sliced(percent));
        format = format.sliced(percent + specifier.text.size());
        if (specifier.text == u"%%" || specifier.text == u"%n") {
            result += specifier.conversion == u'n' ? u'\n' : u'%';
            continue;
        }
        if (values.empty())
            return fail(Tr::tr("The format %1 has no value").arg(specifier.text));
        const auto text = convertValue(specifier, values.front());
        TRY(text);
        values = values.subspan(1);
        result += specifier.flags.contains(u'-') ? text->leftJustified(specifier.width)
                                                 : text->rightJustified(specifier.width);
        if (!fitsTextLimit(result.size()))
            return textTooLong();
    }
    result += format;
    return result;
}

} // namespace hexlens::expr
