#include "core/expr/parser.h"

#include "core/base/java.h"
#include "core/expr/token_reader.h"

#include <QVarLengthArray>

namespace hexlens::expr {
namespace {

using Operands = QVarLengthArray<Operand, 8>;

/// VASSAL finds the names to look up with a list of string methods, which lacks these.
NameUse useBeforeMethod(QStringView method)
{
    const bool overlooked = method == u".charAt" || method == u".concat" || method == u".split";
    return !overlooked && isBuiltinName(method) ? NameUse::Text : NameUse::Unseen;
}

class Parser : private TokenReader {
public:
    using TokenReader::TokenReader;

    Result<Program> parse()
    {
        // `{Side = "Red"}` is a common slip. VASSAL gives the value, but looks up no name in it.
        const bool assigns = peek().kind == TokenKind::Name && peek(1).is(u'=');
        advance(assigns ? 2 : 0);
        m_program.nodes.reserve(tokenCount());
        choice();
        while (skip(u';')) {
        }
        if (peek().kind != TokenKind::End)
            refuse(peek());
        if (assigns && !m_program.variables.empty())
            refuse({TokenKind::Punctuation, u"="});
        if (const auto& failure = error())
            return fail(*failure);
        return std::move(m_program);
    }

private:
    /// Gives the node that stands in for what could not be read.
    NodeIndex refused(const Token& token)
    {
        refuse(token);
        return unsupported({});
    }

    NodeIndex unsupported(const QString& message)
    {
        return m_program.addWith(NodeKind::Unsupported, message);
    }

    NodeIndex tooDeep()
    {
        stop(Tr::tr("The expression is nested more than %1 deep").arg(limits::expressionDepth));
        return unsupported({});
    }

    NodeIndex checked(NodeIndex node)
    {
        return m_program.nodes[node].height > limits::expressionDepth ? tooDeep() : node;
    }
    NodeIndex add(NodeKind kind, std::int32_t slot, const Operands& operands)
    {
        return checked(m_program.add(kind, slot, operands));
    }

    /// Every rule that can lead back to itself goes through here.
    NodeIndex nested(NodeIndex (Parser::*rule)())
    {
        const NodeIndex node = ++m_depth > limits::expressionDepth ? tooDeep() : (this->*rule)();
        --m_depth;
        return node;
    }

    NodeIndex choice()
    {
        Operands operands{{chain(1)}};
        while (skip(u'?')) {
            operands.append({nested(&Parser::choice)});
            expect(u':');
            operands.append({chain(1)});
        }
        return operands.size() == 1 ? operands[0].node : add(NodeKind::Choice, 0, operands);
    }

    NodeIndex chain(int lowestPrecedence)
    {
        Operands operands{{unary()}};
        while (peek().kind == TokenKind::Operator && peek().spelling->precedence >= lowestPrecedence) {
            const OperatorSpelling& spelling = *take().spelling;
            operands.append({chain(spelling.precedence + 1), spelling.op});
            if (spelling.op == Operator::Matches || spelling.op == Operator::NotMatches)
                m_program.compilePattern(operands.last().node, PatternUse::WholeText);
        }
        return operands.size() == 1 ? operands[0].node : add(NodeKind::Chain, 0, operands);
    }

    std::optional<CastType> castAhead() const
    {
        if (!peek().is(u'(') || !peek(2).is(u')'))
            return std::nullopt;
        const auto type = castTypeNamed(peek(1).text);
        // String is no keyword, so `(String) + 1` is a property in brackets.
        const Token& next = peek(3);
        const bool operandFollows =
            next.kind == TokenKind::Name || next.kind == TokenKind::Literal || next.is(u'(');
        return type != CastType::String || operandFollows ? type : std::nullopt;
    }

    NodeIndex unary()
    {
        if (const auto type = castAhead()) {
            advance(3);
            return add(NodeKind::Cast, static_cast<std::int32_t>(*type), {{nested(&Parser::unary)}});
        }
        if (peek().kind != TokenKind::Operator)
            return withSuffixes(primary());
        const Token& token = take();
        const Operator op = token.spelling->op;
        if (token.spelling->precedence != 0 && op != Operator::Plus && op != Operator::Minus)
            return refused(token);
        return add(NodeKind::Unary, static_cast<std::int32_t>(op), {{nested(&Parser::unary)}});
    }

    NodeIndex primary()
    {
        const Token& token = take();
        if (token.kind == TokenKind::Literal)
            return m_program.addWith(NodeKind::Constant, token.literal);
        if (token.is(u'(')) {
            const NodeIndex inner = nested(&Parser::choice);
            expect(u')');
            return inner;
        }
        if (token.text == u"new" && peek().kind == TokenKind::Name)
            return construction();
        if (token.kind != TokenKind::Name || token.isKeyword())
            return refused(token);
        if (token.text == u"null")
            return unsupported(Tr::tr("%1 is not supported").arg(token.text));
        if (skip(u'('))
            return call(token.text.toString(), {});
        if (peek().is(u'.') && peek(1).kind == TokenKind::Name)
            return dottedName(token.text);
        return variable(token.text, NameUse::Converted);
    }

    /// A property before its method, or a class before its member.
    NodeIndex dottedName(QStringView first)
    {
        const QString method = u'.' + peek(1).text.toString();
        if (peek(2).is(u'(') && isBuiltinName(method))
            return variable(first, useBeforeMethod(method));
        const QString name = withoutPackage(first);
        return skip(u'(') ? call(name, {}) : resolve(name, {});
    }

    /// Reads the rest of a dotted name.
    QString withoutPackage(QStringView first)
    {
        QString name = first.toString();
        for (; peek().is(u'.') && peek(1).kind == TokenKind::Name; advance(2))
            name.append(u'.').append(peek(1).text);
        return name.startsWith("java.lang."_L1) ? name.section(u'.', 2) : name;
    }

    /// `new Integer(x)` and its like have the value of `Integer.valueOf(x)`.
    NodeIndex construction()
    {
        const QString type = withoutPackage(take().text);
        if (!isBuiltinName(QString(type + ".valueOf"_L1)) || !skip(u'('))

        {
            stop(Tr::tr("%1 is not supported").arg("new "_L1 + type));
            return unsupported({});
        }
        return call(type + ".valueOf"_L1, {});
    }

    NodeIndex variable(QStringView name, NameUse use)
    {
        const std::int32_t slot = m_variableSlots.value(name, toInt(m_program.variables.size()));
        if (slot == std::ssize(m_program.variables)) {
            m_variableSlots.insert(name, slot);
            m_program.variables.push_back({propertyNamedBy(name).toString()});
        }
        m_program.variables[slot].use = std::max(m_program.variables[slot].use, use);
        return m_program.add(NodeKind::Variable, slot);
    }

    NodeIndex withSuffixes(NodeIndex node)
    {
        while (true) {
            if (skip(u'[')) {
                node = add(NodeKind::Element, 0, {{node}, {nested(&Parser::choice)}});
                expect(u']');
            } else if (skip(u'.')) {
                node = member(node);
            } else {
                return node;
            }
        }
    }

    NodeIndex member(NodeIndex receiver)
    {
        const Token& token = take();
        if (token.kind != TokenKind::Name)
            return refused(token);
        const QString name = u'.' + token.text.toString();
        if (skip(u'('))
            return call(name, {{receiver}});
        if (token.text == u"length")
            return add(NodeKind::Length, 0, {{receiver}});
        return unsupported(Tr::tr("%1 is not supported").arg(name));
    }

    /// Reads the arguments that follow an opening bracket.
    NodeIndex call(const QString& name, Operands operands)
    {
        if (!skip(u')')) {
            do
                operands.append({nested(&Parser::choice)});
            while (skip(u','));
            expect(u')');
        }
        return resolve(name, operands);
    }

    NodeIndex resolve(const QString& name, const Operands& operands)
    {
        if (const Builtin* builtin = findBuiltin(name, operands.size())) {
            if (const auto use = builtin->patternUse())
                m_program.compilePattern(operands[1].node, *use);
            m_program.builtins.push_back(builtin);
            return add(NodeKind::Builtin, toInt(m_program.builtins.size() - 1), operands);
        }
        if (isBuiltinName(name))
            return unsupported(Tr::tr("%1() has the wrong number of arguments").arg(name));
        if (name.contains(u'.'))
            return unsupported(Tr::tr("%1 is not supported").arg(name));
        return checked(m_program.addWith(NodeKind::GameCall, name, operands));
    }

    int m_depth = 0;
    QHash<QStringView, std::int32_t> m_variableSlots;
    Program m_program;
};

} // namespace

std::optional<QStringView> betweenBraces(QStringView text)
{
    text = java::trim(text);
    if (!text.startsWith(u'{') || !text.endsWith(u'}'))
        return std::nullopt;
    return text.sliced(1, text.size() - 2);
}

Result<Program> parseExpression(QStringView source)
{
    if (source.size() > limits::expressionText)
        return fail(Tr::tr("The expression is longer than %1 characters").arg(limits::expressionText));
    // VASSAL writes = straight before the expression, which would make the operator =~.
    if (source.startsWith(u'~'))
        return fail(Tr::tr("An expression cannot start with ~"));
    auto tokens = tokenize(source.trimmed().isEmpty() ? QStringView(u"\"\"") : source);
    TRY(tokens);
    return Parser(std::move(*tokens)).parse();
}

} // namespace hexlens::expr
