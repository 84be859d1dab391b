#pragma once

#include "core/expr/operators.h"

#include <vector>

namespace hexlens::expr {

enum class TokenKind : std::uint8_t { Literal, Name, Operator, Punctuation, End };

struct Token {
    TokenKind kind = TokenKind::End;
    /// A part of the source, which must outlive the token.
    QStringView text{};
    const OperatorSpelling* spelling = nullptr;
    Value literal{};

    bool is(char16_t mark) const { return kind == TokenKind::Punctuation && text.front() == mark; }
    /// A word of Java that is neither supported nor allowed as a name.
    bool isKeyword() const;
};

/// The tokens of an expression without its braces. The last is always an End.
Result<std::vector<Token>> tokenize(QStringView source);

/// Whether the text is one Java identifier, and not `true` or `false`.
bool isName(QStringView text);

} // namespace hexlens::expr
