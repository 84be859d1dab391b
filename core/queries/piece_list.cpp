#include "core/queries/piece_list.h"

#include "core/expr/typed_test.h"
#include "core/game/piece_tag.h"
#include "core/game/state_writer.h"
#include "core/module/made_up_names.h"

#include <QJsonArray>

namespace hexlens {
namespace {

bool liesInMadeUpPlace(const PieceInPlay& piece, const QString& words)
{
    const Place& place = piece.place();
    const std::optional<QString> name =
        place.map ? madeUpNameAt(piece.asSeen().state->layout(*place.map), place.position) : std::nullopt;
    return name && name->compare(words, Qt::CaseInsensitive) == 0;
}

} // namespace

Result<PieceSearch> PieceSearch::parse(const QString& text)
{
    PieceSearch search;
    search.m_words = text.simplified();
    const auto has = [&](QStringView part) { return search.m_words.contains(part); };
    if (!search.m_words.startsWith(u'{') && !has(u"=") && !has(u"<") && !has(u">") && !has(u"!~"))
        return search;
    // People leave the braces out, and the old form would misread "==" and quotes.
    const bool needsBraces = !search.m_words.startsWith(u'{') && (has(u"==") || has(u"\"") || has(u"("));
    if (search.m_words.startsWith(u'{') && !search.m_words.endsWith(u'}'))
        return fail(Tr::tr("The expression %1 has no closing brace.").arg(search.m_words));
    const Filter filter(
        expr::withLeadingZerosComparable(needsBraces ? u'{' + text.trimmed() + u'}' : text.trimmed()));
    if (const std::optional<Error> error = filter.syntaxError())
        return fail(Tr::tr("The expression %1 cannot be read: %2").arg(search.m_words, error->message));
    search.m_filter = filter;
    return search;
}

bool PieceSearch::finds(const PieceInPlay& piece) const
{
    if (m_filter) {
        const Result<bool> accepted =
            piece.evaluation().ask({&piece.piece(), this}, [&] { return m_filter->accepts(piece); });
        if (!accepted)
            piece.evaluation().diagnostics().warn(
                Problem::BadExpression,
                Tr::tr("The search %1 fails for some pieces: %2").arg(m_words, accepted.error().message));
        return accepted.value_or(false);
    }
    if (m_words.compare(snipers, Qt::CaseInsensitive) == 0)
        return piece.name().contains("Sniper"_L1);
    if (m_words.compare(brokenUnits, Qt::CaseInsensitive) == 0)
        return piece.text(u"BRK_Active"_s) == "true"_L1
               || QStringList{u"DM"_s, u"Disrupt"_s}.contains(piece.name());
    return m_words.isEmpty() || piece.id().text() == m_words || pieceTag(piece.id()) == m_words
           || matches(piece.name(), piece.text(u"LocationName"_s)) || liesInMadeUpPlace(piece, m_words);
}

bool PieceSearch::findsAsShown(const PieceInPlay& piece) const
{
    return finds(piece)
           || (!m_filter && !piece.glossary().isEmpty()
               && matches(piece.shownName(), shownLocation(piece.asSeen(), piece.place())));
}

bool PieceSearch::matches(const QString& name, const QString& location) const
{
    const QString place = location.simplified();
    return name.simplified().contains(m_words, Qt::CaseInsensitive)
           || place.compare(m_words, Qt::CaseInsensitive) == 0
           || place.split(u' ').contains(m_words, Qt::CaseInsensitive);
}

QJsonObject placeJson(const PieceInPlay& piece)
{
    const GameState& state = *piece.asSeen().state;
    const Place& place = piece.place();
    const Entity* container = state.entities.containerOf(piece.entity());
    const std::optional<qsizetype> index = piece.indexInContainer();
    QJsonValue stack;
    if (container)
        stack = container->id.isEmpty() ? u"new"_s : container->id.text();
    return {{"id"_L1, piece.id().text()},
            {"map"_L1, place.map ? QJsonValue(state.module->map(*place.map).name) : QJsonValue()},
            {"x"_L1, place.position.x()},
            {"y"_L1, place.position.y()},
            {"stack"_L1, stack},
            {"index"_L1, index ? QJsonValue(*index) : QJsonValue()}};
}

QJsonObject pieceJson(const PieceInPlay& piece)
{
    QJsonArray traits;
    for (const TraitType::Pointer& trait : piece.piece().type->traits())
        traits.append(trait->presentPrefix());
    QVariantMap properties;
    for (const Property& property : piece.properties())
        properties.insert(property.name, property.value);
    const Entity* container = piece.asSeen().state->entities.containerOf(piece.entity());

    QJsonObject row = placeJson(piece);
    row.insert("name"_L1, piece.name());
    row.insert("location"_L1,
               piece.place().map ? QJsonValue(locationName(piece.asSeen(), piece.place())) : QJsonValue());
    row.insert("deck"_L1, container && container->isDeck()
                              ? QJsonValue(PieceInPlay(piece.asSeen(), *container).name())
                              : QJsonValue());
    row.insert("traits"_L1, traits);
    row.insert("properties"_L1, QJsonObject::fromVariantMap(properties));
    return row;
}

QJsonArray stateJson(const PieceInPlay& piece)
{
    QJsonArray states;
    for (const QByteArray& state : presentStates(*piece.asSeen().state, piece.entity()))
        states.append(QString::fromUtf8(state));
    return states;
}

} // namespace hexlens
