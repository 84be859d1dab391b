#pragma once

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/play/menus.h"
#include "core/play/order.h"
#include "core/report/piece_list.h"

#include <QJsonArray>

namespace hexlens {

/// Reads one order's fields. It keeps the first error, so that each order reads as one expression.
class OrderFields {
public:
    OrderFields(QJsonObject json, const GameView& view) : m_json(std::move(json)), m_view(&view) {}

    bool has(const char* key)
    {
        m_asked.append(QLatin1StringView(key));
        return m_json.contains(QLatin1StringView(key));
    }
    QJsonValue value(const char* key) const { return m_json[QLatin1StringView(key)]; }

    QString text(const char* key)
    {
        if (!has(key) && !m_missing)
            m_missing = Error{Tr::tr("\"%1\" is missing.").arg(QLatin1StringView(key))};
        return has(key) ? textOf(value(key), QLatin1StringView(key)) : QString();
    }
    QString textOr(const char* key, const QString& fallback = {}) { return has(key) ? text(key) : fallback; }

    QString textOf(const QJsonValue& json, const QString& key)
    {
        if (json.isArray() || json.isObject() || json.isNull())
            refuse({Tr::tr("\"%1\" must be text or a number.").arg(key)});
        return json.toVariant().toString();
    }

    int number(const char* key)
    {
        const std::optional<int> parsed = java::parseInt(text(key).trimmed());
        if (!parsed && has(key))
            refuse({Tr::tr("\"%1\" must be a whole number.").arg(QLatin1StringView(key))});
        return parsed.value_or(0);
    }

    /// The index of the field's word.
    qsizetype oneOf(const char* key, const QStringList& words)
    {
        const QString word = text(key).trimmed().toLower();
        if (!words.contains(word) && has(key))
            refuse({Tr::tr("\"%1\" must be one of: %2.").arg(QLatin1StringView(key), words.join(", "_L1))
                    + didYouMean(word, words)});
        return std::max<qsizetype>(words.indexOf(word), 0);
    }
    bool flag(const char* key) { return has(key) && oneOf(key, {u"false"_s, u"true"_s}) == 1; }

    PieceId piece(const QString& idOrName)
    {
        if (const Entity* any = m_view->entities().find(PieceId(idOrName)))
            return any->id;
        const Result<const Entity*> found = findPiece(*m_view, idOrName);
        if (!found && !idOrName.isEmpty())
            refuse(found.error());
        return found ? (*found)->id : PieceId();
    }

    QList<PieceId> pieces()
    {
        const int ways =
            (has("piece") ? 1 : 0) + (has("pieces") ? 1 : 0) + (has("where") ? 1 : 0) + (has("deck") ? 1 : 0);
        if (ways > 1)
            refuse({Tr::tr("Give only one of \"piece\", \"pieces\", \"where\" and \"deck\".")});
        if (has("where"))
            return search(text("where"));
        if (has("deck"))
            return {deck(text("deck"))};
        if (!has("pieces"))
            return {piece(text("piece"))};
        if (!value("pieces").isArray())
            refuse({Tr::tr("\"pieces\" must be a list.")});
        QList<PieceId> ids;
        for (const QJsonValueRef item : value("pieces").toArray())
            ids.append(piece(textOf(item, u"pieces"_s)));
        return ids;
    }

    /// Without `map`, it is on the map where the first piece is.
    Place place(const QList<PieceId>& pieces)
    {
        const bool isPoint = has("x") || has("y");
        const QPoint point = isPoint ? QPoint(number("x"), number("y")) : QPoint();
        const bool isNamed = has("to");
        if (isNamed && isPoint)
            refuse({Tr::tr("Give either \"to\", or \"x\" and \"y\".")});
        const MapDefinition* map = mapFor(pieces.value(0));
        if (!map || isPoint)
            return {map ? std::optional(map->index) : std::nullopt, point};
        Inquiry inquiry;
        if (!isNamed && map->stacking.isHand)
            return handPlace(*m_view, *map);
        const Result<QPoint> named = findPlace(m_view->reading(inquiry), *map, text("to"));
        if (!named && isNamed)
            refuse(named.error());
        return {map->index, named.value_or(QPoint())};
    }

    MapIndex map()
    {
        const MapDefinition* found = mapFor({});
        if (!found)
            refuse({Tr::tr("There is no map in view.")});
        return found ? found->index : MapIndex{};
    }

    PieceId deck(const QString& name)
    {
        const Result<const Entity*> found = findDeck(*m_view, name);
        if (!found && !name.isEmpty())
            refuse(found.error());
        return found ? (*found)->id : PieceId();
    }

    /// A list, or one text for a list of one.
    QStringList texts(const char* key)
    {
        if (!has(key) || !value(key).isArray())
            return has(key) ? QStringList{text(key)} : QStringList();
        QStringList all;
        for (const QJsonValueRef item : value(key).toArray())
            all.append(textOf(item, QLatin1StringView(key)));
        return all;
    }

    void refuse(const Error& error) { m_error = m_error.value_or(error); }

    /// A misspelt field is the likeliest cause of a missing one, so it is told first.
    Result<Order> checked(Order order) const
    {
        for (const QString& key : m_json.keys()) {
            if (!m_asked.contains(key) && key != "do"_L1 && key != "comment"_L1)
                return fail(m_error.value_or(
                    Error{Tr::tr("This order has no field \"%1\".").arg(key) + didYouMean(key, m_asked)}));
        }
        if (const std::optional<Error> error = m_missing ? m_missing : m_error)
            return fail(*error);
        return order;
    }

private:
    const MapDefinition* mapFor(const PieceId& id)
    {
        if (has("map")) {
            const Result<const MapDefinition*> map = m_view->findMap(text("map"));
            if (!map)
                refuse(map.error());
            return map.value_or(nullptr);
        }
        const Entity* entity = m_view->entities().find(id);
        const std::optional<MapIndex> map = entity ? m_view->entities().placeOf(*entity).map : std::nullopt;
        return map ? &m_view->module().map(*map) : m_view->mainMap();
    }

    /// Each stack from the bottom up, so that a move keeps its order.
    QList<PieceId> search(const QString& words)
    {
        const Result<PieceSearch> wanted = PieceSearch::parse(words);
        if (!wanted || words.trimmed().isEmpty()) {
            refuse(wanted ? Error{Tr::tr("\"where\" is empty.")} : wanted.error());
            return {};
        }
        Inquiry inquiry;
        std::vector<std::pair<qsizetype, PieceId>> found;
        for (const Entity* entity : m_view->pieces()) {
            if (const PieceInPlay candidate(m_view->reading(inquiry), *entity); wanted->finds(candidate))
                found.emplace_back(candidate.indexInContainer().value_or(0), entity->id);
        }
        if (found.empty())
            refuse({Tr::tr("No piece in view fits %1.").arg(words)});
        std::ranges::sort(found);
        const auto ids = found | std::views::values;
        return {ids.begin(), ids.end()};
    }

    QJsonObject m_json;
    const GameView* m_view;
    QStringList m_asked;
    std::optional<Error> m_missing;
    std::optional<Error> m_error;
};

} // namespace hexlens
