#include "core/gamepack/model/formula.h"

#include "core/expr/parser.h"
#include "core/expr/typed_test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace hexlens::pack {
namespace {

constexpr auto otherClasses = "other"_L1;

bool isPlainValue(const QJsonValue& json)
{
    return json.isString() || json.isDouble() || json.isBool();
}

std::optional<double> parseAmount(const QString& text)
{
    return folded(text) == "impassable"_L1 ? impassable : parseNumber(text);
}

} // namespace

QString numberText(double number)
{
    return QString::number(std::round(number * 1000) / 1000, 'g', 12);
}

Result<Formula> Formula::read(const QJsonValue& json)
{
    if (!isPlainValue(json))
        return fail(Tr::tr("give a number, a text or an {expression}."));
    Formula formula;
    formula.m_source = json.toVariant().toString().trimmed();
    if (!formula.m_source.startsWith(u'{'))
        return formula;
    const std::optional<QStringView> inside = expr::betweenBraces(formula.m_source);
    const Result<expr::Program> program =
        inside ? expr::parseExpression(*inside) : fail(Tr::tr("the closing brace is missing."));
    if (!program)
        return fail(Tr::tr("%1 cannot be read: %2").arg(formula.m_source, program.error().message));
    for (const expr::Variable& variable : program->variables)
        formula.m_names.append(variable.property);
    formula.m_expression = Format(expr::withLeadingZerosComparable(formula.m_source));
    return formula;
}

Result<QString> Formula::text(const Scope& scope) const
{
    if (!m_expression)
        return m_source;
    scope.budget() = {};
    const Result<QString> value = m_expression->evaluate(scope);
    return value ? value : fail(value.error().in(m_source));
}

Result<double> Formula::number(const Scope& scope) const
{
    const Result<QString> value = text(scope);
    TRY(value);
    if (const std::optional<double> amount = parseAmount(*value))
        return *amount;
    return fail(value->isEmpty() ? Tr::tr("%1 has no value.").arg(m_source)
                                 : Tr::tr("%1 gives \"%2\", which is not a number.").arg(m_source, *value));
}

Result<Selector> Selector::read(const QJsonValue& json)
{
    Selector selector;
    if (json.isString()) {
        static const QRegularExpression assignment(uR"(^[^"]*[^=!<>"]=(?![=~]))"_s);
        const QString text = json.toString().trimmed();
        if (text.isEmpty() || text.contains(assignment))
            return fail(Tr::tr("\"%1\" is not a test. Compare with ==, and put texts in quotes.").arg(text));
        const Result<Formula> test = Formula::read(text.startsWith(u'{') ? text : u'{' + text + u'}');
        TRY(test);
        selector.m_test = *test;
        return selector;
    }
    const QJsonObject object = json.toObject();
    if (object.isEmpty())
        return fail(
            Tr::tr("give an expression, or properties with their values, such as {\"Type\": \"Tank\"}."));
    for (auto wanted = object.begin(); wanted != object.end(); ++wanted) {
        const QJsonArray values = wanted->isArray() ? wanted->toArray() : QJsonArray{*wanted};
        if (values.isEmpty() || !std::ranges::all_of(values, isPlainValue))
            return fail(Tr::tr("\"%1\" takes a value, or a list of values.").arg(wanted.key()));
        for (const QJsonValue value : values)
            selector.m_values[wanted.key()].append(value.toVariant().toString().trimmed());
    }
    return selector;
}

bool Selector::accepts(const Scope& scope) const
{
    for (const auto& [name, values] : m_values.asKeyValueRange()) {
        const QString value = scope.property(name).value_or(std::nullopt).value_or(QString());
        if (!values.contains(QStringView(value).trimmed(), Qt::CaseInsensitive))
            return false;
    }
    return !m_test.isSet() || m_test.text(scope).value_or(QString()) == "true"_L1;
}

Result<Cost> Cost::read(const QJsonValue& json)
{
    Cost cost;
    const QJsonObject classes = json.isObject() ? json.toObject() : QJsonObject{{otherClasses, json}};
    for (auto entry = classes.begin(); entry != classes.end(); ++entry) {
        const Result<Formula> formula = Formula::read(*entry);
        TRY(formula);
        if (!formula->isExpression() && parseAmount(formula->source()).value_or(-1) < 0)
            return fail(
                Tr::tr("\"%1\" is not a cost. Give a number from 0 up, \"impassable\" or an {expression}.")
                    .arg(formula->source()));
        cost.m_byClass.insert(folded(entry.key()), *formula);
    }
    return cost;
}

QStringList Cost::names() const
{
    QStringList all;
    for (const Formula& formula : m_byClass)
        all += formula.names();
    return all;
}

QString Cost::source() const
{
    QStringList parts;
    for (const auto& [kind, formula] : m_byClass.asKeyValueRange())
        parts.append(m_byClass.size() == 1 && kind == otherClasses ? formula.source()
                                                                   : kind + u' ' + formula.source());
    return parts.join(", "_L1);
}

Result<double> Cost::of(const Scope& unit) const
{
    if (!isSet())
        return 0;
    const QString kind = unit.property(u"movement_class"_s).value_or(std::nullopt).value_or(QString());
    const Formula formula = m_byClass.value(folded(kind), m_byClass.value(otherClasses));
    if (!formula.isSet())
        return fail(
            Tr::tr("there is no cost for the movement_class \"%1\", and none for \"other\".").arg(kind));
    const Result<double> points = formula.number(unit);
    return points.value_or(0) < 0 ? fail(Tr::tr("%1 gives less than 0.").arg(formula.source())) : points;
}

} // namespace hexlens::pack
