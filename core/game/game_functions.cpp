#include "core/game/game_functions.h"

#include "core/base/java.h"
#include "core/expr/filter.h"
#include "core/game/piece_in_play.h"
#include "core/piece/traits/links.h"

#include <cmath>

namespace hexlens {
namespace {

using Pieces = std::vector<const Entity*>;

int integerArgument(const QString& text)
{
    return java::parseInt(text).value_or(0);
}

class FunctionCall {
public:
    FunctionCall(const Caller& caller, QString name, QStringList arguments)
        : m_caller(caller),
          m_state(caller.reading.state),
          m_name(std::move(name)),
          m_arguments(std::move(arguments)),
          m_here(caller.piece ? caller.piece->place() : Place{})
    {
    }

    Result<QString> answer()
    {
        if (m_name == "GetMapProperty"_L1 || m_name == "GetZoneProperty"_L1)
            return propertyElsewhere();
        if (m_name == "Random"_L1 || m_name == "IsRandom"_L1)
            return fail(Tr::tr("%1 gives another answer each time, so there is none to show").arg(m_name));
        if (m_name.contains("Attach"_L1))
            return ofAttachment();
        if (m_name == "Range"_L1 || m_name == "RangePx"_L1)
            return range();
        if (m_name.startsWith("Sum"_L1) || m_name.startsWith("Count"_L1))
            return total();
        return unsupported();
    }

private:
    Result<QString> unsupported() const
    {
        return fail(Tr::tr("the function %1 is not supported").arg(m_name));
    }
    QString next() { return m_arguments.isEmpty() ? QString() : m_arguments.takeFirst(); }

    /// An optional last argument is a filter if it has braces.
    void takeFilter()
    {
        if (!m_arguments.isEmpty() && m_arguments.last().trimmed().startsWith(u'{'))
            m_filter = m_arguments.takeLast();
    }

    std::optional<MapIndex> mapNamed(const QString& name) const
    {
        const MapDefinition* map = m_state->module->findMap(name);
        return map ? std::optional(map->index) : std::nullopt;
    }

    template <typename Test>
    Pieces piecesWhere(Test test) const
    {
        Pieces pieces = m_state->entities.all();
        m_caller.scope->budget().spend(toInt(pieces.size()) / 8);
        std::erase_if(pieces, [&](const Entity* entity) {
            const Place place = m_state->entities.placeOf(*entity);
            return !entity->isPiece() || !entity->isRegistered || !place.map || !test(*entity, place);
        });
        return pieces;
    }

    Pieces piecesOn(std::optional<MapIndex> map) const
    {
        return piecesWhere([&](const Entity& /*entity*/, const Place& place) { return place.map == map; });
    }

    /// Those that share the caller's location or zone, or the one that the arguments name.
    Pieces piecesSharing(const QString& property)
    {
        const bool isNamed = m_arguments.size() >= 2;
        const QString own = m_caller.piece ? m_caller.piece->text(property) : QString();
        const QString wanted = isNamed ? next() : own;
        Pieces pieces = piecesOn(isNamed ? mapNamed(next()) : m_here.map);
        std::erase_if(pieces, [&](const Entity* entity) {
            return PieceInPlay(m_caller.reading, *entity).placeProperty(property) != wanted;
        });
        return pieces;
    }

    Pieces ownStack() const
    {
        if (!m_caller.piece)
            return {};
        const Entity* container = m_state->entities.containerOf(m_caller.piece->entity());
        if (!container)
            return {&m_caller.piece->entity()};
        Pieces pieces;
        for (const Handle member : container->members)
            pieces.push_back(&m_state->entities[member]);
        return pieces;
    }

    /// The pieces linked by the entity's mat trait, or by its attachment of this name.
    template <typename Links>
    Pieces linkedFrom(const Entity& entity, const std::optional<QString>& name) const
    {
        Pieces pieces;
        for (qsizetype i = 0; i < entity.piece.traitCount(); ++i) {
            const Links* links = entity.piece.trait(i).template as<Links>();
            if (!links || links->name != name.value_or(links->name))
                continue;
            for (const PieceId& id : Links::linked(QString::fromUtf8(entity.piece.states[i]))) {
                if (const Entity* other = m_state->entities.find(id);
                    other && other->isPiece() && m_state->entities.placeOf(*other).map)
                    pieces.push_back(other);
            }
            break;
        }
        return pieces;
    }

    Pieces ownMat() const
    {
        if (!m_caller.piece)
            return {};
        const Entity* mat = &m_caller.piece->entity();
        const Piece& own = m_caller.piece->piece();
        for (qsizetype i = 0; i < own.traitCount(); ++i) {
            const Entity* under = own.trait(i).as<Cargo>()
                                      ? m_state->entities.find(PieceId(QString::fromUtf8(own.states[i])))
                                      : nullptr;
            mat = under && under->isPiece() ? under : mat;
        }
        Pieces pieces = linkedFrom<Mat>(*mat, std::nullopt);
        pieces.push_back(mat);
        return pieces;
    }

    Pieces attached(const QString& name) const
    {
        return m_caller.piece ? linkedFrom<Attachment>(m_caller.piece->entity(), name) : Pieces();
    }

    int distance(MapIndex map, QPoint from, QPoint to) const
    {
        if (!m_name.endsWith("Px"_L1))
            return m_state->layout(map).range(from, to);
        return java::round(std::hypot(from.x() - to.x(), from.y() - to.y()));
    }

    Pieces piecesInRange()
    {
        const int nearest = std::max(integerArgument(next()), 0);
        const int furthest = std::max(integerArgument(next()), nearest);
        return piecesWhere([&](const Entity& /*entity*/, const Place& place) {
            const int range = place.map && place.map == m_here.map
                                  ? distance(*place.map, m_here.position, place.position)
                                  : -1;
            return range >= nearest && range <= furthest;
        });
    }

    /// The values of a property on the pieces that pass the filter.
    Result<QStringList> valuesOf(const Pieces& pieces, const QString& property) const
    {
        const Result<Filter> filter = Filter(m_filter).sentBy(*m_caller.scope);
        if (!filter)
            return fail(filter.error());
        QStringList values;
        for (const Entity* entity : pieces) {
            const PieceInPlay piece(m_caller.reading, *entity);
            const auto ask = [&]() -> PropertyValue {
                const Result<bool> isAccepted = filter->accepts(piece);
                if (!isAccepted || !*isAccepted)
                    return isAccepted ? PropertyValue() : fail(isAccepted.error());
                const PropertyValue value =
                    property.isEmpty() ? PropertyValue(u"1"_s) : piece.property(property);
                return value ? PropertyValue(value->value_or(QString())) : value;
            };
            const PropertyValue value = piece.inquiry().ask({entity, this}, ask);
            if (!value && piece.inquiry().isAbandoned())
                return fail(value.error());
            if (const std::optional<QString> text = value.value_or(std::nullopt))
                values.append(*text);
        }
        return values;
    }

    Result<QString> fold(const Pieces& pieces, const QString& property) const
    {
        const Result<QStringList> values = valuesOf(pieces, property);
        if (!values)
            return fail(values.error());
        if (m_name.startsWith("Count"_L1))
            return QString::number(values->size() - values->count(QString()));
        std::vector<int> numbers;
        std::uint32_t sum = 0; // wraps as Java's int does
        for (const QString& value : *values)
            sum += static_cast<std::uint32_t>(numbers.emplace_back(integerArgument(value)));
        if (m_name.startsWith("Sum"_L1) || numbers.empty())
            return QString::number(static_cast<std::int32_t>(sum));
        return QString::number(m_name.startsWith("Min"_L1) ? std::ranges::min(numbers)
                                                           : std::ranges::max(numbers));
    }

    Result<QString> total()
    {
        const bool isSum = m_name.startsWith("Sum"_L1);
        const QString where = m_name.sliced(isSum ? 3 : 5);
        const bool isRanged = where == "Range"_L1 || where == "RangePx"_L1;
        const QString summed = isSum && !isRanged ? next() : QString();
        if (where.isEmpty()) {
            m_filter = next();
            const auto anywhere = [](const Entity& /*entity*/, const Place& /*place*/) { return true; };
            return fold(m_arguments.isEmpty() ? piecesWhere(anywhere) : piecesOn(mapNamed(next())), summed);
        }

        takeFilter();
        Pieces pieces;
        if (where == "Stack"_L1)
            pieces = ownStack();
        else if (where == "Mat"_L1)
            pieces = ownMat();
        else if (where == "Location"_L1 || where == "Zone"_L1)
            pieces = piecesSharing(where == "Zone"_L1 ? u"CurrentZone"_s : u"LocationName"_s);
        else if (where == "Map"_L1)
            pieces = piecesOn(mapNamed(m_arguments.value(0)) || (isSum && !m_arguments.isEmpty())
                                  ? mapNamed(next())
                                  : m_here.map);
        else if (isRanged)
            pieces = piecesInRange();
        else
            return unsupported();
        return fold(pieces, isSum && !isRanged ? summed : next());
    }

    Result<QString> ofAttachment()
    {
        takeFilter();
        Pieces pieces = attached(next());
        const QString property = next();
        if (m_name.startsWith("Sum"_L1) || m_name.startsWith("Count"_L1) || m_name.startsWith("Min"_L1)
            || m_name.startsWith("Max"_L1))
            return fold(pieces, property);
        if (m_name != "GetAttachProperty"_L1 && m_name != "GetAttachmentProperty"_L1)
            return unsupported();

        const QString which = next();
        const std::optional<int> index = which.isEmpty() ? 1 : java::parseInt(which);
        if (!index)
            std::erase_if(pieces, [&](const Entity* entity) {
                return PieceInPlay(m_caller.reading, *entity).text(u"BasicName"_s) != which;
            });
        const Result<QStringList> values = valuesOf(pieces, property);
        return values ? Result<QString>(values->value(qsizetype{index.value_or(1)} - 1))
                      : fail(values.error());
    }

    Result<QString> range()
    {
        takeFilter();
        const auto nextPoint = [this] {
            const int x = std::clamp(integerArgument(next()), -limits::coordinate, limits::coordinate);
            return QPoint(x, std::clamp(integerArgument(next()), -limits::coordinate, limits::coordinate));
        };
        if (m_arguments.size() >= 2) {
            const QPoint from = m_arguments.size() >= 4 ? nextPoint() : m_here.position;
            const QPoint to = nextPoint();
            const std::optional<MapIndex> map = m_arguments.isEmpty() ? m_here.map : mapNamed(next());
            return QString::number(map ? distance(*map, from, to) : 0);
        }
        for (const Entity* other : attached(next())) {
            const Result<QStringList> accepted = valuesOf({other}, {});
            if (!accepted)
                return fail(accepted.error());
            if (const Place there = m_state->entities.placeOf(*other);
                !accepted->isEmpty() && there.map && there.map == m_here.map)
                return QString::number(distance(*there.map, m_here.position, there.position));
        }
        return u"0"_s;
    }

    Result<QString> propertyElsewhere()
    {
        const QString name = next();
        const QString zone = m_name == "GetZoneProperty"_L1 ? next() : QString();
        const std::optional<MapIndex> map = m_arguments.isEmpty() ? m_here.map : mapNamed(next());
        if (!map)
            return QString();
        const GlobalProperties& properties = m_state->module->properties();
        for (const PropertyIndex index : properties.named(name)) {
            if (!zone.isEmpty() && properties[index].map == map && properties[index].zone == zone)
                return m_state->property(index);
        }
        const PropertyValue value = GlobalScope(m_caller.reading, Place::anywhereOn(*map)).property(name);
        return value ? Result<QString>(value->value_or(QString())) : fail(value.error());
    }

    Caller m_caller;
    const GameState* m_state;
    QString m_name;
    QStringList m_arguments;
    Place m_here;
    QString m_filter;
};

} // namespace

Result<QString> callGameFunction(const Caller& caller, const QString& function, const QStringList& arguments)
{
    return FunctionCall(caller, function, arguments).answer();
}

} // namespace hexlens
