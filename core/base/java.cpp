#include "core/base/java.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace hexlens::java {
namespace {

using IntLimits = std::numeric_limits<std::int32_t>;

template <typename Real>
QString shortestDigits(Real value, std::chars_format format)
{
    std::array<char, 64> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

QString withPoint(const QString& digits)
{
    return digits.contains(u'.') ? digits : digits + ".0"_L1;
}

template <typename Real>
QString realToString(Real value)
{
    if (std::isnan(value))
        return u"NaN"_s;
    if (std::isinf(value))
        return value > 0 ? u"Infinity"_s : u"-Infinity"_s;
    const Real size = std::abs(value);
    if (size == 0 || (size >= static_cast<Real>(1e-3) && size < static_cast<Real>(1e7)))
        return withPoint(shortestDigits(value, std::chars_format::fixed));
    const QString digits = shortestDigits(value, std::chars_format::scientific);
    return withPoint(digits.section(u'e', 0, 0)) + u'E' + QString::number(digits.section(u'e', 1).toInt());
}

} // namespace

std::optional<std::int32_t> parseInt(QStringView text)
{
    const bool negative = text.startsWith(u'-');
    if (negative || text.startsWith(u'+'))
        text = text.sliced(1);
    if (text.isEmpty())
        return std::nullopt;
    const std::int64_t largest = std::int64_t{IntLimits::max()} + (negative ? 1 : 0);
    std::int64_t value = 0;
    for (const QChar character : text) {
        if (!character.isDigit())
            return std::nullopt;
        value = value * 10 + character.digitValue();
        if (value > largest)
            return std::nullopt;
    }
    return static_cast<std::int32_t>(negative ? -value : value);
}

std::optional<double> parseDouble(QStringView text)
{
    text = trim(text);
    const double sign = text.startsWith(u'-') ? -1 : 1;
    if (text.startsWith(u'-') || text.startsWith(u'+'))
        text = text.sliced(1);
    if (text == u"Infinity")
        return sign * std::numeric_limits<double>::infinity();
    if (text == u"NaN")
        return std::numeric_limits<double>::quiet_NaN();
    if (text.isEmpty() || !(text.front().isDigit() || text.front() == u'.'))
        return std::nullopt;
    if (QStringView(u"fFdD").contains(text.back()))
        text.chop(1);
    const QByteArray digits = text.toLatin1();
    double value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc{} || end != digits.end())
        return std::nullopt;
    return sign * value;
}

QString toString(double value)
{
    return realToString(value);
}

QString toString(float value)
{
    return realToString(value);
}

std::int32_t truncate(double value)
{
    if (std::isnan(value))
        return 0;
    return static_cast<std::int32_t>(std::clamp<double>(value, IntLimits::min(), IntLimits::max()));
}

std::int32_t round(double value)
{
    return truncate(std::floor(value + 0.5));
}

QStringView trim(QStringView text)
{
    while (!text.isEmpty() && text.front() <= u' ')
        text = text.sliced(1);
    while (!text.isEmpty() && text.back() <= u' ')
        text.chop(1);
    return text;
}

} // namespace hexlens::java
