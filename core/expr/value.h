#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <cmath>
#include <cstdint>
#include <limits>
#include <variant>

namespace hexlens::expr {

/// Java's String, boolean, char, int, long, float, double, and the String[] that `split` gives.
using Value = std::variant<QString, bool, char16_t, std::int32_t, std::int64_t, float, double, QStringList>;

template <typename T>
bool holds(const Value& value)
{
    return std::holds_alternative<T>(value);
}

inline bool isInteger(const Value& value)
{
    return holds<std::int32_t>(value) || holds<std::int64_t>(value) || holds<char16_t>(value);
}

inline bool isNumber(const Value& value)
{
    return isInteger(value) || holds<float>(value) || holds<double>(value);
}

/// Java's cast between numbers: integers wrap, and reals saturate.
template <typename To, typename From>
To javaCast(From number)
{
    if constexpr (std::integral<To> && std::floating_point<From>) {
        if (std::isnan(number))
            return 0;
        if (number >= static_cast<From>(std::numeric_limits<To>::max()))
            return std::numeric_limits<To>::max();
        if (number <= static_cast<From>(std::numeric_limits<To>::min()))
            return std::numeric_limits<To>::min();
    }
    return static_cast<To>(number);
}

/// `value` must be a number.
template <typename To>
To numberAs(const Value& value)
{
    if (const auto* number = std::get_if<std::int32_t>(&value))
        return javaCast<To>(*number);
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return javaCast<To>(*number);
    if (const auto* number = std::get_if<float>(&value))
        return javaCast<To>(*number);
    if (const auto* number = std::get_if<double>(&value))
        return javaCast<To>(*number);
    return javaCast<To>(std::get<char16_t>(value));
}

/// Calls `function` with two numbers, both as the wider of their types and at least as ints.
template <typename Function>
Result<Value> withPromoted(const Value& left, const Value& right, Function function)
{
    if (holds<double>(left) || holds<double>(right))
        return function(numberAs<double>(left), numberAs<double>(right));
    if (holds<float>(left) || holds<float>(right))
        return function(numberAs<float>(left), numberAs<float>(right));
    if (holds<std::int64_t>(left) || holds<std::int64_t>(right))
        return function(numberAs<std::int64_t>(left), numberAs<std::int64_t>(right));
    return function(numberAs<std::int32_t>(left), numberAs<std::int32_t>(right));
}

/// Java's minus sign, under which the smallest integer stays itself.
template <typename Number>
Number negated(Number number)
{
    if constexpr (std::integral<Number>)
        return number == std::numeric_limits<Number>::min() ? number : -number;
    else
        return -number;
}

/// As Java prints it. An array has no useful text in Java, so callers refuse it first.
QString toText(const Value& value);
/// The text of a value that leaves the expression.
Result<QString> toResultText(const Value& value);
/// For messages: `"abc"`, `5`, `true`.
QString describe(const Value& value);

/// Digits only, of which the first is a needless zero.
bool hasLeadingZero(QStringView text);
/// What `GetProperty` makes of a text: a boolean, an int, or the text.
Value fromAnswer(QString text);
/// What a bare name makes of a text: the same, but decimals become floats.
Value fromProperty(QString text, bool keepLeadingZeros);

} // namespace hexlens::expr
