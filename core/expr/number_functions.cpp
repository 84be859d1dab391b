#include "core/base/java.h"
#include "core/expr/builtins.h"
#include "core/expr/operators.h"

#include <array>
#include <bit>
#include <numbers>

namespace hexlens::expr {
namespace {

Answer absolute(const Call& call)
{
    return withPromoted(call.values[0], call.values[0],
                        [](auto number, auto) { return std::signbit(number) ? negated(number) : number; });
}

template <bool Largest>
Answer extreme(const Call& call)
{
    return withPromoted(call.values[0], call.values[1], [](auto a, auto b) {
        if (std::isnan(b))
            return b;
        return Largest ? std::max(a, b) : std::min(a, b);
    });
}

/// Java picks the float form, which gives an int, for everything but a double.
Answer roundHalfUp(const Call& call)
{
    const bool isDouble = holds<double>(call.values[0]);
    const double number = isDouble ? call.real(0) : double{numberAs<float>(call.values[0])};
    const double below = std::floor(number);
    const double rounded = number - below >= 0.5 ? below + 1 : below;
    return isDouble ? Value(javaCast<std::int64_t>(rounded)) : Value(javaCast<std::int32_t>(rounded));
}

Answer signum(const Call& call)
{
    const double number = call.real(0);
    const double sign = number == 0 || std::isnan(number) ? number : std::copysign(1.0, number);
    return holds<double>(call.values[0]) ? Value(sign) : Value(static_cast<float>(sign));
}

/// Whether division that rounds towards zero lands above the floor.
bool truncatesUpwards(const Call& call)
{
    const auto dividend = numberAs<std::int64_t>(call.values[0]);
    const auto divisor = numberAs<std::int64_t>(call.values[1]);
    return divisor != 0 && divisor != -1 && dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
}

Answer floorDiv(const Call& call)
{
    Answer quotient = applyBinary(Operator::Divide, Value(call.values[0]), call.values[1]);
    return truncatesUpwards(call) ? applyBinary(Operator::Minus, std::move(*quotient), 1) : quotient;
}

Answer floorMod(const Call& call)
{
    Answer rest = applyBinary(Operator::Remainder, Value(call.values[0]), call.values[1]);
    return truncatesUpwards(call) ? applyBinary(Operator::Plus, std::move(*rest), call.values[1]) : rest;
}

tl::unexpected<Error> notANumber(const Value& value)
{
    return fail(Tr::tr("%1 is not a valid number").arg(describe(value)));
}

Answer parseInteger(const Call& call)
{
    if (const auto number = java::parseInt(toText(call.values[0])))
        return *number;
    return notANumber(call.values[0]);
}

template <typename Integer>
Answer parseInRadix(const Call& call)
{
    const QString& text = call.text(0);
    const int radix = call.values.size() > 1 ? call.integer(1) : 10;
    // Qt also allows spaces, and the prefixes 0x and 0b.
    const auto isForeign = [radix](QChar character) {
        return character.isSpace()
               || (character.isLetter() && character.toLower().unicode() - u'a' + 10 >= radix);
    };
    bool valid = radix >= 2 && radix <= 36 && std::ranges::none_of(text, isForeign);
    const qint64 number = valid ? text.toLongLong(&valid, radix) : 0;
    if (!valid || !std::in_range<Integer>(number))
        return notANumber(text);
    return static_cast<Integer>(number);
}

template <typename Real>
Answer parseReal(const Call& call)
{
    if (const auto number = java::parseDouble(toText(call.values[0])))
        return static_cast<Real>(*number);
    return notANumber(call.values[0]);
}

Answer parseBoolean(const Call& call)
{
    return toText(call.values[0]).compare("true"_L1, Qt::CaseInsensitive) == 0;
}

template <typename Number>
Answer converted(const Call& call)
{
    return numberAs<Number>(call.values[0]);
}

Answer compared(const Call& call)
{
    const auto first = numberAs<std::int64_t>(call.values[0]);
    const auto second = call.values.size() > 1 ? numberAs<std::int64_t>(call.values[1]) : 0;
    return first < second ? -1 : static_cast<int>(first > second);
}

/// A negative number shows its bits.
template <typename Integer, int Radix>
Answer bitsInRadix(const Call& call)
{
    return QString::number(static_cast<std::make_unsigned_t<Integer>>(numberAs<Integer>(call.values[0])),
                           Radix);
}

/// Fails where the plain operator would wrap round.
Answer exactly(Operator operation, const Value& first, const Value& second)
{
    Answer result = applyBinary(operation, Value(first), second);
    const Answer real = applyBinary(operation, numberAs<double>(first), numberAs<double>(second));
    constexpr double leastWrap = 1e9;
    if (result && real && std::abs(numberAs<double>(*result) - numberAs<double>(*real)) > leastWrap)
        return notANumber(*real);
    return result;
}

template <Operator Operation>
Answer exactPair(const Call& call)
{
    return exactly(Operation, call.values[0], call.values.size() > 1 ? call.values[1] : Value(1));
}

Answer asLong(const Call& call)
{
    if (isInteger(call.values[0]))
        return converted<std::int64_t>(call);
    return holds<QString>(call.values[0]) ? parseInRadix<std::int64_t>(call) : notANumber(call.values[0]);
}

Answer asText(const Call& call)
{
    return toText(call.values[0]);
}

#define HEXLENS_REAL(formula)                                                                                \
    [](const Call& call) -> Answer {                                                                         \
        const double x = call.real(0);                                                                       \
        return formula;                                                                                      \
    }

// An entry without parameters is a constant, written without brackets.
constexpr auto numberFunctionTable = std::to_array<Builtin>({
    {u"Math.abs", "n", absolute},
    {u"Math.min", "nn", extreme<false>},
    {u"Math.max", "nn", extreme<true>},
    {u"Math.round", "n", roundHalfUp},
    {u"Math.signum", "n", signum},
    {u"Math.floorDiv", "ll", floorDiv},
    {u"Math.floorMod", "ll", floorMod},
    {u"Math.floor", "n", HEXLENS_REAL(std::floor(x))},
    {u"Math.ceil", "n", HEXLENS_REAL(std::ceil(x))},
    {u"Math.rint", "n", HEXLENS_REAL(std::nearbyint(x))},
    {u"Math.sqrt", "n", HEXLENS_REAL(std::sqrt(x))},
    {u"Math.cbrt", "n", HEXLENS_REAL(std::cbrt(x))},
    {u"Math.exp", "n", HEXLENS_REAL(std::exp(x))},
    {u"Math.log", "n", HEXLENS_REAL(std::log(x))},
    {u"Math.log10", "n", HEXLENS_REAL(std::log10(x))},
    {u"Math.sin", "n", HEXLENS_REAL(std::sin(x))},
    {u"Math.cos", "n", HEXLENS_REAL(std::cos(x))},
    {u"Math.tan", "n", HEXLENS_REAL(std::tan(x))},
    {u"Math.asin", "n", HEXLENS_REAL(std::asin(x))},
    {u"Math.acos", "n", HEXLENS_REAL(std::acos(x))},
    {u"Math.atan", "n", HEXLENS_REAL(std::atan(x))},
    {u"Math.toRadians", "n", HEXLENS_REAL((std::numbers::pi / 180) * x)},
    {u"Math.toDegrees", "n", HEXLENS_REAL((180 / std::numbers::pi) * x)},
    {u"Math.pow", "nn", HEXLENS_REAL(std::pow(x, call.real(1)))},
    {u"Math.hypot", "nn", HEXLENS_REAL(std::hypot(x, call.real(1)))},
    {u"Math.atan2", "nn", HEXLENS_REAL(std::atan2(x, call.real(1)))},
    {u"Math.sinh", "n", HEXLENS_REAL(std::sinh(x))},
    {u"Math.cosh", "n", HEXLENS_REAL(std::cosh(x))},
    {u"Math.tanh", "n", HEXLENS_REAL(std::tanh(x))},
    {u"Math.log1p", "n", HEXLENS_REAL(std::log1p(x))},
    {u"Math.expm1", "n", HEXLENS_REAL(std::expm1(x))},
    {u"Math.addExact", "ll", exactPair<Operator::Plus>},
    {u"Math.subtractExact", "ll", exactPair<Operator::Minus>},
    {u"Math.multiplyExact", "ll", exactPair<Operator::Times>},
    {u"Math.incrementExact", "l", exactPair<Operator::Plus>},
    {u"Math.decrementExact", "l", exactPair<Operator::Minus>},
    {u"Math.negateExact", "l", [](const Call& call) { return exactly(Operator::Minus, 0, call.values[0]); }},
    {u"Math.toIntExact", "l", parseInteger},
    {u"Math.PI", "", [](const Call&) -> Answer { return std::numbers::pi; }},
    {u"Math.E", "", [](const Call&) -> Answer { return std::numbers::e; }},
    {u"Integer.MAX_VALUE", "",
     [](const Call&) -> Answer { return std::numeric_limits<std::int32_t>::max(); }},
    {u"Integer.MIN_VALUE", "",
     [](const Call&) -> Answer { return std::numeric_limits<std::int32_t>::min(); }},
    {u"Integer.parseInt", "s", parseInteger},
    {u"Integer.parseInt", "si", parseInRadix<std::int32_t>},
    {u"Integer.valueOf", "a", parseInteger},
    {u"Integer.min", "ii", extreme<false>},
    {u"Integer.max", "ii", extreme<true>},
    {u"Integer.sum", "ii",
     [](const Call& call) { return applyBinary(Operator::Plus, Value(call.values[0]), call.values[1]); }},
    {u"Integer.signum", "i", compared},
    {u"Integer.compare", "ii", compared},
    {u"Integer.bitCount", "i",
     [](const Call& call) -> Answer { return std::popcount(static_cast<std::uint32_t>(call.integer(0))); }},
    {u"Integer.toBinaryString", "i", bitsInRadix<std::int32_t, 2>},
    {u"Integer.toOctalString", "i", bitsInRadix<std::int32_t, 8>},
    {u"Integer.toHexString", "i", bitsInRadix<std::int32_t, 16>},
    {u"Long.MAX_VALUE", "", [](const Call&) -> Answer { return std::numeric_limits<std::int64_t>::max(); }},
    {u"Long.MIN_VALUE", "", [](const Call&) -> Answer { return std::numeric_limits<std::int64_t>::min(); }},
    {u"Long.parseLong", "s", parseInRadix<std::int64_t>},
    {u"Long.parseLong", "si", parseInRadix<std::int64_t>},
    {u"Long.valueOf", "a", asLong},
    {u"Long.min", "ll", extreme<false>},
    {u"Long.max", "ll", extreme<true>},
    {u"Long.signum", "l", compared},
    {u"Long.compare", "ll", compared},
    {u"Long.toBinaryString", "l", bitsInRadix<std::int64_t, 2>},
    {u"Long.toHexString", "l", bitsInRadix<std::int64_t, 16>},
    {u".intValue", "n", converted<std::int32_t>},
    {u".longValue", "n", converted<std::int64_t>},
    {u".floatValue", "n", converted<float>},
    {u".doubleValue", "n", converted<double>},
    {u"Float.parseFloat", "s", parseReal<float>},
    {u"Float.valueOf", "a", parseReal<float>},
    {u"Double.parseDouble", "s", parseReal<double>},
    {u"Double.valueOf", "a",
     [](const Call& call)
         -> Answer { return isNumber(call.values[0]) ? call.real(0) : parseReal<double>(call); }},
    {u"Boolean.parseBoolean", "s", parseBoolean},
    {u"Boolean.valueOf", "a", parseBoolean},
    {u"String.valueOf", "a", asText},
});

#undef HEXLENS_REAL

} // namespace

std::span<const Builtin> numberFunctions()
{
    return numberFunctionTable;
}

} // namespace hexlens::expr
