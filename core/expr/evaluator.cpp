#include "core/expr/evaluator.h"

#include "core/expr/allowance.h"

#include <QVarLengthArray>

namespace hexlens::expr {
namespace {

qsizetype textLength(const Value& value)
{
    const auto* text = std::get_if<QString>(&value);
    return text ? text->size() : 0;
}

bool shortCircuits(Operator op, const Value& left)
{
    const auto* truth = std::get_if<bool>(&left);
    return truth != nullptr && op == (*truth ? Operator::Or : Operator::And);
}

class Evaluator {
public:
    Evaluator(const Program& program, const Scope& scope)
        : m_program(program), m_scope(scope), m_budget(scope.budget()), m_known(std::ssize(program.variables))
    {
    }

    Result<QString> run()
    {
        Q_ASSERT(!m_program.nodes.empty());
        const Answer answer = valueOf(toInt(m_program.nodes.size() - 1));
        if (!answer && m_metMalformedMatch)
            return QString();
        TRY(answer);
        return toResultText(*answer);
    }

private:
    Answer valueOf(NodeIndex index)
    {
        Answer answer = compute(m_program.nodes[index]);
        if (answer && !spendOnText(m_budget, textLength(*answer)))
            answer = tooManySteps();
        return answer;
    }

    Answer compute(const Node& node)
    {
        switch (node.kind) {
        case NodeKind::Constant: return m_program.constants[node.slot];
        case NodeKind::Variable: return variable(node.slot);
        case NodeKind::Chain: return chain(m_program.operandsOf(node));
        case NodeKind::Choice: return choice(m_program.operandsOf(node));
        default: return withAllOperands(node);
        }
    }

    Answer variable(std::int32_t slot)
    {
        std::optional<Value>& known = m_known[slot];
        if (known)
            return *known;
        const auto& [property, use] = m_program.variables[slot];
        if (use == NameUse::Unseen)
            return fail(
                Tr::tr("This method cannot follow a bare name; write GetString(\"%1\")").arg(property));
        auto found = m_scope.property(property);
        TRY(found);
        QString text = std::move(*found).value_or(QString());
        if (use == NameUse::Text)
            return known.emplace(std::move(text));
        const bool keepLeadingZeros = text.startsWith(u'0') && m_scope.keepsLeadingZeros();
        return known.emplace(fromProperty(std::move(text), keepLeadingZeros));
    }

    Answer chain(std::span<const Operand> operands)
    {
        Answer left = valueOf(operands.front().node);
        for (const Operand& operand : operands.subspan(1)) {
            if (!left)
                break;
            if (shortCircuits(operand.op, *left))
                continue;
            Answer right = valueOf(operand.node);
            if (!right)
                return right;
            zeroEmptyBesideInt(*left, *right);
            if (operand.op == Operator::Matches || operand.op == Operator::NotMatches)
                left = match(*left, *right, operand);
            else
                left = applyBinary(operand.op, std::move(*left), *right);
        }
        return left;
    }

    Answer match(const Value& left, const Value& right, const Operand& operand)
    {
        if (holds<QStringList>(left) || holds<QStringList>(right))
            return fail(Tr::tr("An array cannot be used as text"));
        std::optional<Pattern> computed;
        const Pattern* compiled = m_program.patternAt(operand.node);
        const Pattern& pattern =
            compiled ? *compiled : computed.emplace(toText(right), PatternUse::WholeText);
        const auto matches = pattern.matches(toText(left), m_budget);
        if (!matches)
            m_metMalformedMatch = pattern.isMalformed();
        TRY(matches);
        return *matches == (operand.op == Operator::Matches);
    }

    Answer choice(std::span<const Operand> operands)
    {
        for (; operands.size() > 1; operands = operands.subspan(2)) {
            Answer condition = valueOf(operands[0].node);
            if (!condition)
                return condition;
            if (!holds<bool>(*condition))
                return fail(Tr::tr("The condition %1 is neither true nor false").arg(describe(*condition)));
            if (std::get<bool>(*condition))
                return valueOf(operands[1].node);
        }
        return valueOf(operands[0].node);
    }

    Answer withAllOperands(const Node& node)
    {
        QVarLengthArray<Value, 3> values;
        for (const Operand& operand : m_program.operandsOf(node)) {
            Answer answer = valueOf(operand.node);
            if (!answer)
                return answer;
            values.append(std::move(*answer));
        }
        return apply(node, values);
    }

    /// Kept out of line, so that its locals do not add to every level of the recursion.
    Q_NEVER_INLINE Answer apply(const Node& node, std::span<const Value> values) const
    {
        switch (node.kind) {
        case NodeKind::Unary: return applyUnary(static_cast<Operator>(node.slot), values[0]);
        case NodeKind::Cast: return applyCast(static_cast<CastType>(node.slot), values[0]);
        case NodeKind::Element:
        case NodeKind::Length: return readArray(values);
        case NodeKind::Builtin: return callBuiltin(node, values);
        case NodeKind::GameCall: return callGame(toText(m_program.constants[node.slot]), values);
        default: return fail(toText(m_program.constants[node.slot]));
        }
    }

    /// An element if an index follows the array, and else its length.
    static Answer readArray(std::span<const Value> values)
    {
        const auto* array = std::get_if<QStringList>(&values.front());
        if (!array)
            return fail(Tr::tr("%1 is not an array").arg(describe(values[0])));
        if (values.size() == 1)
            return toInt(array->size());
        const auto* index = std::get_if<std::int32_t>(&values[1]);
        if (!index || *index < 0 || *index >= array->size())
            return fail(Tr::tr("The array has no element %1").arg(describe(values[1])));
        return array->at(*index);
    }

    Answer callBuiltin(const Node& node, std::span<const Value> values) const
    {
        const Pattern* pattern =
            values.size() > 1 ? m_program.patternAt(m_program.operandsOf(node)[1].node) : nullptr;
        Answer answer = m_program.builtins[node.slot]->call(values, m_scope, pattern);
        if (answer && !fitsTextLimit(textLength(*answer)))
            answer = textTooLong();
        return answer;
    }

    Answer callGame(const QString& function, std::span<const Value> values) const
    {
        QStringList arguments;
        arguments.reserve(std::ssize(values));
        for (const Value& value : values) {
            auto text = toResultText(value);
            TRY(text);
            arguments.append(std::move(*text));
        }
        auto answer = m_scope.call(function, arguments);
        TRY(answer);
        return fromAnswer(std::move(*answer));
    }

    const Program& m_program;
    const Scope& m_scope;
    StepBudget& m_budget;
    QVarLengthArray<std::optional<Value>, 8> m_known;
    /// At a malformed pattern after `=~`, VASSAL abandons the whole expression and reports nothing.
    bool m_metMalformedMatch = false;
};

} // namespace

Result<QString> evaluateProgram(const Program& program, const Scope& scope)
{
    return Evaluator(program, scope).run();
}

} // namespace hexlens::expr
