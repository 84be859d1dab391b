#include "core/queries/search_doubts.h"

#include "core/base/near_matches.h"
#include "core/expr/parser.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QStringList namesReadBy(const QString& search)
{
    static const QRegularExpression oldTerm(uR"((?:^|&&|\|\|)\s*([^=<>!&|]+?)\s*[=<>!])"_s);
    QStringList names;
    const std::optional<QStringView> inside = expr::betweenBraces(search);
    if (!search.contains(oldTerm) && !inside)
        return names;
    if (inside || search.contains("=="_L1) || search.contains(u'"') || search.contains(u'(')) {
        if (const Result<expr::Program> program = expr::parseExpression(inside.value_or(search)))
            std::ranges::transform(program->variables, std::back_inserter(names), &expr::Variable::property);
        return names;
    }
    for (const QRegularExpressionMatch& term : oldTerm.globalMatch(search))
        names.append(term.captured(1));
    return names;
}

} // namespace

QStringList doubtsAboutSearch(const QString& search, const GameView& view)
{
    static const QRegularExpression assignment(uR"(^(?=.*[{"])[^"]*[^=!<>"]=(?![=~]))"_s);
    QStringList doubts;
    if (search.contains(assignment))
        doubts.append(Tr::tr("In %1, a single = compares nothing. Write ==.").arg(search));
    QStringList unknown = namesReadBy(search.trimmed());
    unknown.removeDuplicates();
    const std::vector<const Entity*> pieces =
        unknown.isEmpty() ? std::vector<const Entity*>() : view.pieces();
    Evaluation evaluation;
    for (const Entity* entity : pieces) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        unknown.removeIf(
            [&](const QString& name) { return piece.property(name).value_or(QString()).has_value(); });
    }
    QSet<QString> known;
    for (const Entity* entity : unknown.isEmpty() ? std::vector<const Entity*>() : pieces) {
        for (const Property& property : PieceInPlay(view.asSeen(evaluation), *entity).properties())
            known.insert(property.name);
    }
    QStringList names = known.values();
    names.sort();
    for (const QString& name : std::as_const(unknown)) {
        doubts.append(Tr::tr("No piece in view has the property \"%1\", so it counts as empty. If it is a "
                             "text, put it in quotes.")
                          .arg(name)
                      + didYouMean(name, names));
    }
    return doubts;
}

} // namespace hexlens
