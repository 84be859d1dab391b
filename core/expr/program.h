#pragma once

#include "core/expr/builtins.h"
#include "core/expr/operators.h"

#include <vector>

namespace hexlens::expr {

enum class NodeKind : std::uint8_t {
    Constant,    ///< `slot` is in `constants`
    Variable,    ///< `slot` is in `variables`
    Unary,       ///< `slot` is an Operator
    Cast,        ///< `slot` is a CastType
    Chain,       ///< operands folded from the left, so that a long sum or list of tests is not deep
    Choice,      ///< condition, value, condition, value, …, and the value if none holds
    Element,     ///< array, index
    Length,      ///< array
    Builtin,     ///< `slot` is in `builtins`
    GameCall,    ///< `slot` is the function's name in `constants`
    Unsupported, ///< `slot` is a message in `constants`; like Java's errors, it fails only if reached
};

using NodeIndex = std::int32_t;

struct Operand {
    NodeIndex node = 0;
    /// In a chain, what joins it to the operands before it.
    Operator op = Operator::Plus;
};

struct Node {
    static constexpr std::int32_t noPattern = -1;

    NodeKind kind = NodeKind::Constant;
    std::int16_t height = 1;
    std::int32_t slot = 0;
    std::int32_t firstOperand = 0;
    std::int32_t operandCount = 0;
    /// For a constant that is used as a regular expression, its place in `patterns`.
    std::int32_t pattern = noPattern;
};

/// In rising order: the highest use of a name holds throughout its expression.
enum class NameUse : std::uint8_t {
    Unseen,    ///< only before a method that VASSAL does not know, so that it never looks the name up
    Converted, ///< on its own
    Text,      ///< before a string method that VASSAL knows
};

struct Variable {
    QString property;
    NameUse use = NameUse::Unseen;
};

/// A parsed expression. Children stand before their parent, so the root is the last node.
struct Program {
    std::vector<Node> nodes;
    std::vector<Operand> operands;
    std::vector<Value> constants;
    std::vector<Variable> variables;
    std::vector<const Builtin*> builtins;
    std::vector<Pattern> patterns;

    NodeIndex add(NodeKind kind, std::int32_t slot, std::span<const Operand> children = {});
    /// Adds a node whose slot is the constant.
    NodeIndex addWith(NodeKind kind, Value constant, std::span<const Operand> children = {});
    /// Prepares the node as a regular expression, if it is a literal string.
    void compilePattern(NodeIndex index, PatternUse use);

    std::span<const Operand> operandsOf(const Node& node) const
    {
        return std::span(operands).subspan(node.firstOperand, node.operandCount);
    }
    /// Null unless compilePattern has prepared the node.
    const Pattern* patternAt(NodeIndex index) const;
};

/// The property that a name in an expression stands for: `$x$` is `x`.
QStringView propertyNamedBy(QStringView name);

} // namespace hexlens::expr
