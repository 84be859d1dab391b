#include "core/expr/operators.h"

#include "core/expr/allowance.h"

#include <array>

namespace hexlens::expr {
namespace {

// A spelling stands before those that it starts with. BeanShell has the @ forms for use in XML.
constexpr auto operatorSpellings = std::to_array<OperatorSpelling>({
    {u"||", Operator::Or, 1},
    {u"&&", Operator::And, 2},
    {u"|", Operator::BitOr, 3},
    {u"^", Operator::BitXor, 4},
    {u"&", Operator::BitAnd, 5},
    {u"==", Operator::Equal, 6},
    {u"!=", Operator::NotEqual, 6},
    {u"=~", Operator::Matches, 6},
    {u"!~", Operator::NotMatches, 6},
    {u"<<", Operator::ShiftLeft, 8},
    {u">>>", Operator::ShiftRightUnsigned, 8},
    {u">>", Operator::ShiftRight, 8},
    {u"<=", Operator::LessOrEqual, 7},
    {u"<", Operator::Less, 7},
    {u">=", Operator::GreaterOrEqual, 7},
    {u">", Operator::Greater, 7},
    {u"+", Operator::Plus, 9},
    {u"-", Operator::Minus, 9},
    {u"*", Operator::Times, 10},
    {u"/", Operator::Divide, 10},
    {u"%", Operator::Remainder, 10},
    {u"!", Operator::Not, 0},
    {u"~", Operator::Complement, 0},
    {u"@or", Operator::Or, 1},
    {u"@and", Operator::And, 2},
    {u"@bitwise_or", Operator::BitOr, 3},
    {u"@bitwise_and", Operator::BitAnd, 5},
    {u"@lteq", Operator::LessOrEqual, 7},
    {u"@lt", Operator::Less, 7},
    {u"@gteq", Operator::GreaterOrEqual, 7},
    {u"@gt", Operator::Greater, 7},
    {u"@left_shift", Operator::ShiftLeft, 8},
    {u"@right_shift", Operator::ShiftRight, 8},
    {u"@right_unsigned_shift", Operator::ShiftRightUnsigned, 8},
});

/// In the order of CastType.
constexpr auto castTypeNames = std::to_array<QStringView>(
    {u"boolean", u"char", u"byte", u"short", u"int", u"long", u"float", u"double", u"String"});

QStringView spellingOf(Operator op)
{
    return std::ranges::find(operatorSpellings, op, &OperatorSpelling::op)->text;
}

tl::unexpected<Error> wrongOperands(Operator op, const Value& left, const Value& right)
{
    return fail(
        Tr::tr("%1 cannot be applied to %2 and %3").arg(spellingOf(op), describe(left), describe(right)));
}

template <std::integral Integer>
Result<Value> calculate(Operator op, Integer left, Integer right)
{
    // Unsigned arithmetic wraps as Java's does; signed overflow would be undefined.
    using Bits = std::make_unsigned_t<Integer>;
    const auto leftBits = static_cast<Bits>(left);
    const auto rightBits = static_cast<Bits>(right);
    const Bits shift = rightBits % std::numeric_limits<Bits>::digits;
    if (right == 0 && (op == Operator::Divide || op == Operator::Remainder))
        return fail(Tr::tr("Division by zero"));
    switch (op) {
    case Operator::Plus: return static_cast<Integer>(leftBits + rightBits);
    case Operator::Minus: return static_cast<Integer>(leftBits - rightBits);
    case Operator::Times: return static_cast<Integer>(leftBits * rightBits);
    case Operator::Divide: return right == -1 ? negated(left) : left / right;
    case Operator::Remainder: return right == -1 ? Integer{0} : left % right;
    case Operator::BitOr: return left | right;
    case Operator::BitXor: return left ^ right;
    case Operator::BitAnd: return left & right;
    case Operator::ShiftLeft: return static_cast<Integer>(leftBits << shift);
    case Operator::ShiftRight: return left >> shift;
    case Operator::ShiftRightUnsigned: return static_cast<Integer>(leftBits >> shift);
    default: break;
    }
    if (const auto truth = comparisonHolds(op, int{left > right} - int{left < right}))
        return *truth;
    return wrongOperands(op, left, right);
}

template <std::floating_point Real>
Result<Value> calculate(Operator op, Real left, Real right)
{
    switch (op) {
    case Operator::Plus: return left + right;
    case Operator::Minus: return left - right;
    case Operator::Times: return left * right;
    case Operator::Divide: return left / right;
    case Operator::Remainder: return std::fmod(left, right);
    default: break;
    }
    if (const auto truth = comparisonHolds(op, int{left > right} - int{left < right}))
        return std::isunordered(left, right) ? op == Operator::NotEqual : *truth;
    return wrongOperands(op, left, right);
}

Result<Value> applyToBooleans(Operator op, bool left, bool right)
{
    switch (op) {
    case Operator::Or: return left || right;
    case Operator::And: return left && right;
    case Operator::Equal: return left == right;
    case Operator::NotEqual: return left != right;
    default: return wrongOperands(op, left, right);
    }
}

Result<Value> joinTexts(Value left, const QString& right)
{
    QString text = holds<QString>(left) ? std::get<QString>(std::move(left)) : toText(left);
    if (!fitsTextLimit(text.size() + right.size()))
        return textTooLong();
    text += right;
    return text;
}

} // namespace

const OperatorSpelling* operatorAtStart(QStringView text)
{
    for (const OperatorSpelling& spelling : operatorSpellings) {
        if (text.startsWith(spelling.text.front()) && text.startsWith(spelling.text))
            return &spelling;
    }
    return nullptr;
}

std::optional<CastType> castTypeNamed(QStringView name)
{
    const auto index = std::ranges::find(castTypeNames, name) - castTypeNames.begin();
    return index < std::ssize(castTypeNames) ? std::optional(static_cast<CastType>(index)) : std::nullopt;
}

std::optional<bool> comparisonHolds(Operator op, int order)
{
    switch (op) {
    case Operator::Equal: return order == 0;
    case Operator::NotEqual: return order != 0;
    case Operator::Less: return order < 0;
    case Operator::LessOrEqual: return order <= 0;
    case Operator::Greater: return order > 0;
    case Operator::GreaterOrEqual: return order >= 0;
    default: return std::nullopt;
    }
}

void zeroEmptyBesideInt(Value& left, Value& right)
{
    const auto isEmptyText = [](const Value& value) {
        return holds<QString>(value) && std::get<QString>(value).isEmpty();
    };
    if (holds<std::int32_t>(left) && isEmptyText(right))
        right = 0;
    else if (holds<std::int32_t>(right) && isEmptyText(left))
        left = 0;
}

Result<Value> applyBinary(Operator op, Value&& left, const Value& right)
{
    if (isNumber(left) && isNumber(right))
        return withPromoted(left, right, [op](auto a, auto b) { return calculate(op, a, b); });
    if (holds<bool>(left) && holds<bool>(right))
        return applyToBooleans(op, std::get<bool>(left), std::get<bool>(right));
    if (holds<QStringList>(left) || holds<QStringList>(right))
        return wrongOperands(op, left, right);
    // Any other mixture is taken as two texts.
    if (op == Operator::Plus)
        return joinTexts(std::move(left), toText(right));
    if (const auto truth = comparisonHolds(op, toText(left).compare(toText(right))))
        return *truth;
    return wrongOperands(op, left, right);
}

Result<Value> applyUnary(Operator op, const Value& operand)
{
    if (op == Operator::Not && holds<bool>(operand))
        return !std::get<bool>(operand);
    if (op == Operator::Complement && isInteger(operand))
        return applyBinary(Operator::BitXor, -1, operand);
    if ((op == Operator::Plus || op == Operator::Minus) && isNumber(operand)) {
        return withPromoted(operand, operand, [op](auto number, auto) {
            return op == Operator::Minus ? negated(number) : number;
        });
    }
    return fail(Tr::tr("%1 cannot be applied to %2").arg(spellingOf(op), describe(operand)));
}

Result<Value> applyCast(CastType type, const Value& operand)
{
    if ((type == CastType::Boolean && holds<bool>(operand))
        || (type == CastType::String && holds<QString>(operand)))
        return operand;
    if (isNumber(operand)) {
        const auto whole = numberAs<std::int32_t>(operand);
        switch (type) {
        case CastType::Char: return static_cast<char16_t>(whole);
        case CastType::Byte: return std::int32_t{static_cast<std::int8_t>(whole)};
        case CastType::Short: return std::int32_t{static_cast<std::int16_t>(whole)};
        case CastType::Int: return whole;
        case CastType::Long: return numberAs<std::int64_t>(operand);
        case CastType::Float: return numberAs<float>(operand);
        case CastType::Double: return numberAs<double>(operand);
        default: break;
        }
    }
    return fail(Tr::tr("%1 cannot be cast to %2")
                    .arg(describe(operand), castTypeNames.at(static_cast<std::size_t>(type))));
}

} // namespace hexlens::expr
