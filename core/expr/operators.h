#pragma once

#include "core/expr/value.h"

#include <optional>

namespace hexlens::expr {

enum class Operator : std::uint8_t {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Matches,
    NotMatches,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
    Not,
    Complement,
};

enum class CastType : std::uint8_t { Boolean, Char, Byte, Short, Int, Long, Float, Double, String };

struct OperatorSpelling {
    QStringView text;
    Operator op;
    /// Higher binds tighter; 0 if the operator takes only one operand.
    int precedence;
};

/// The longest operator at the start of `text`, or null.
const OperatorSpelling* operatorAtStart(QStringView text);
std::optional<CastType> castTypeNamed(QStringView name);

/// The answer of a comparison, given a negative, zero or positive order. Empty for other operators.
std::optional<bool> comparisonHolds(Operator op, int order);

/// VASSAL reads empty text as 0 beside an int, and only there.
void zeroEmptyBesideInt(Value& left, Value& right);

/// Every operator but the two that match patterns. `left` is consumed, so that joining appends in place.
Result<Value> applyBinary(Operator op, Value&& left, const Value& right);
Result<Value> applyUnary(Operator op, const Value& operand);
Result<Value> applyCast(CastType type, const Value& operand);

} // namespace hexlens::expr
