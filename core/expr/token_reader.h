#pragma once

#include "core/expr/lexer.h"

#include <algorithm>

namespace hexlens::expr {

/// A place among tokens. After the first error it gives only End, so grammar rules need no checks.
class TokenReader {
public:
    explicit TokenReader(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    std::size_t tokenCount() const { return m_tokens.size(); }
    const std::optional<Error>& error() const { return m_error; }

    const Token& peek(std::size_t ahead = 0) const
    {
        return m_tokens[std::min(m_position + ahead, m_tokens.size() - 1)];
    }
    void advance(std::size_t count) { m_position += count; }
    const Token& take();
    /// Takes the mark if it comes next.
    bool skip(char16_t mark);
    /// Takes the mark, or stops.
    void expect(char16_t mark);

    void stop(const QString& message);
    /// Stops with the reason why the token cannot stand where it does.
    void refuse(const Token& token);

private:
    std::vector<Token> m_tokens;
    std::size_t m_position = 0;
    std::optional<Error> m_error;
};

} // namespace hexlens::expr
