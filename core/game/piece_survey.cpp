#include "core/game/piece_survey.h"

#include "core/base/java.h"
#include "core/expr/filter.h"

namespace hexlens {

Result<QStringList> PieceSurvey::values(const Caller& caller) const
{
    const Result<Filter> test = Filter(filter).sentBy(*caller.scope);
    TRY(test);
    if (const std::optional<Error> error = test->syntaxError())
        return fail(*error);

    Evaluation& evaluation = *caller.asSeen.evaluation;
    QStringList found;
    for (const Entity* entity : pieces) {
        const PieceInPlay piece(caller.asSeen, *entity);
        const auto ask = [&]() -> PropertyValue {
            const Result<bool> isAccepted = test->accepts(piece);
            TRY(isAccepted);
            if (!*isAccepted)
                return std::nullopt;
            const PropertyValue value = property.isEmpty() ? PropertyValue() : piece.property(property);
            return value ? PropertyValue(value->value_or(QString())) : value;
        };
        const PropertyValue value = evaluation.ask({entity, this}, ask);
        if (!value && evaluation.isAbandoned())
            return fail(value.error());
        if (!value)
            evaluation.diagnostics().warn(
                Problem::BadExpression, Tr::tr("The filter %1 fails for some pieces, which are left out: %2")
                                            .arg(filter, value.error().message));
        else if (const std::optional<QString>& text = *value)
            found.append(*text);
    }
    return found;
}

Result<QString> PieceSurvey::tally(const Caller& caller, Tally kind) const
{
    const Result<QStringList> found = values(caller);
    TRY(found);
    if (kind == Tally::Count)
        return QString::number(found->size() - (property.isEmpty() ? 0 : found->count(QString())));
    std::vector<int> numbers;
    std::uint32_t sum = 0; // wraps as Java's int does
    for (const QString& value : *found)
        sum += static_cast<std::uint32_t>(numbers.emplace_back(java::parseInt(value).value_or(0)));
    if (kind == Tally::Sum || numbers.empty())
        return QString::number(static_cast<std::int32_t>(sum));
    return QString::number(kind == Tally::Min ? std::ranges::min(numbers) : std::ranges::max(numbers));
}

} // namespace hexlens
