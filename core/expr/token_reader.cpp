#include "core/expr/token_reader.h"

namespace hexlens::expr {

const Token& TokenReader::take()
{
    const Token& token = peek();
    advance(1);
    return token;
}

bool TokenReader::skip(char16_t mark)
{
    const bool found = peek().is(mark);
    advance(found ? 1 : 0);
    return found;
}

void TokenReader::expect(char16_t mark)
{
    if (peek().kind == TokenKind::End)
        stop(Tr::tr("A %1 is missing").arg(QChar(mark)));
    else if (!skip(mark))
        refuse(peek());
}

void TokenReader::stop(const QString& message)
{
    if (!m_error)
        m_error = Error{message};
    m_position = m_tokens.size();
}

void TokenReader::refuse(const Token& token)
{
    if (token.kind == TokenKind::End)
        stop(Tr::tr("The expression ends too early"));
    else if (token.is(u'='))
        stop(Tr::tr("Assignment is not supported; compare with =="));
    else if (token.isKeyword())
        stop(Tr::tr("%1 is not supported").arg(token.text));
    else
        stop(Tr::tr("%1 is not expected here").arg(token.text.left(40)));
}

} // namespace hexlens::expr
