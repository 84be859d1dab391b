#include "core/game/game_functions.h"

#include "core/base/java.h"
#include "core/game/command.h"
#include "core/game/piece_survey.h"

#include <cmath>

namespace hexlens {
namespace {

using groups::Pieces;

/// Reads a call's arguments, whose meanings depend on how many there are.
class FunctionCall {
public:
    FunctionCall(const Caller& caller, QString name, QStringList arguments)
        : m_caller(caller),
          m_state(caller.asSeen.state),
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
            return random();
        if (m_name == "GetAttachProperty"_L1 || m_name == "GetAttachmentProperty"_L1)
            return attachedProperty();
        if (m_name == "Range"_L1 || m_name == "RangePx"_L1)
            return range();
        constexpr std::array tallies{std::pair("Sum"_L1, Tally::Sum), std::pair("Count"_L1, Tally::Count),
                                     std::pair("Min"_L1, Tally::Min), std::pair("Max"_L1, Tally::Max)};
        for (const auto& [word, kind] : tallies) {
            const std::optional<PieceSurvey> survey =
                m_name.startsWith(word) ? surveyOf(m_name.sliced(word.size()), kind) : std::nullopt;
            if (survey)
                return survey->tally(m_caller, kind);
        }
        return fail(Tr::tr("the function %1 is not supported").arg(m_name));
    }

private:
    QString next() { return m_arguments.isEmpty() ? QString() : m_arguments.takeFirst(); }
    int nextNumber() { return java::parseInt(next()).value_or(0); }

    Result<QString> random()
    {
        const std::function<int(int)>& chance = m_caller.asSeen.evaluation->chance;
        if (!chance)
            return fail(Tr::tr("%1 gives another answer each time, so there is none to show").arg(m_name));
        if (m_name == "IsRandom"_L1)
            return flagText(chance(100) < (m_arguments.isEmpty() ? 50 : nextNumber()));
        const qint64 least = m_arguments.size() > 1 ? nextNumber() : 1;
        const qint64 span = std::clamp<qint64>(nextNumber() - least + 1, 1, std::numeric_limits<int>::max());
        return QString::number(least + chance(toInt(span)));
    }

    QPoint nextPoint()
    {
        const QString x = next();
        return command::pointOf(x, next());
    }

    /// The caller's own, if the name is absent or empty.
    std::optional<MapIndex> nextMap()
    {
        const QString name = next();
        const MapDefinition* map = m_state->module->findMap(name);
        if (map)
            return map->index;
        return name.isEmpty() ? m_here.map : std::nullopt;
    }

    /// An optional last argument is a filter if it has braces.
    QString takeFilter()
    {
        return !m_arguments.isEmpty() && m_arguments.last().trimmed().startsWith(u'{')
                   ? m_arguments.takeLast()
                   : QString();
    }

    Pieces nextAttachment()
    {
        const QString name = next();
        return m_caller.piece ? groups::attachedTo(*m_caller.piece, name) : Pieces();
    }

    int distance(MapIndex map, QPoint from, QPoint to) const
    {
        if (!m_name.endsWith("Px"_L1))
            return m_state->layout(map).range(from, to);
        return java::round(std::hypot(from.x() - to.x(), from.y() - to.y()));
    }

    Pieces piecesInRange()
    {
        const int nearest = std::max(nextNumber(), 0);
        const int furthest = std::max(nextNumber(), nearest);
        return groups::placedWhere(m_caller.asSeen, [&](const Place& place) {
            if (!place.map || place.map != m_here.map)
                return false;
            const int range = distance(*place.map, m_here.position, place.position);
            return range >= nearest && range <= furthest;
        });
    }

    /// Those that share the caller's location or zone, or the one that the arguments name.
    Pieces piecesSharing(const QString& property)
    {
        if (m_arguments.size() < 2)
            return groups::atPlace(m_caller.asSeen, m_here.map, property,
                                   m_caller.piece ? m_caller.piece->text(property) : QString());
        const QString name = next();
        return groups::atPlace(m_caller.asSeen, nextMap(), property, name);
    }

    std::optional<Pieces> group(const QString& where, Tally kind)
    {
        if (where == "Attach"_L1 || where == "Attachment"_L1)
            return nextAttachment();
        if (where == "Stack"_L1)
            return m_caller.piece ? groups::stackOf(*m_caller.piece) : Pieces();
        if (where == "Mat"_L1)
            return m_caller.piece ? groups::matOf(*m_caller.piece) : Pieces();
        if (where == "Location"_L1 || where == "Zone"_L1)
            return piecesSharing(where == "Zone"_L1 ? u"CurrentZone"_s : u"LocationName"_s);
        if (where == "Range"_L1 || where == "RangePx"_L1)
            return piecesInRange();
        if (where != "Map"_L1)
            return std::nullopt;
        const bool namesMap = kind == Tally::Sum || m_arguments.size() > 1
                              || m_state->module->findMap(m_arguments.value(0)) != nullptr;
        return groups::onMap(m_caller.asSeen, namesMap ? nextMap() : m_here.map);
    }

    /// `where` is the rest of the function's name, such as `Stack`.
    std::optional<PieceSurvey> surveyOf(const QString& where, Tally kind)
    {
        const bool isOfAttachment = where.startsWith("Attach"_L1);
        if (!isOfAttachment && kind != Tally::Sum && kind != Tally::Count)
            return std::nullopt;
        const bool propertyLeads = kind == Tally::Sum && !isOfAttachment && !where.startsWith("Range"_L1);
        const QString leading = propertyLeads ? next() : QString();
        if (where.isEmpty()) {
            const QString filter = next();
            const auto anywhere = [](const Place& /*place*/) { return true; };
            return PieceSurvey{m_arguments.isEmpty() ? groups::placedWhere(m_caller.asSeen, anywhere)
                                                     : groups::onMap(m_caller.asSeen, nextMap()),
                               leading, filter};
        }
        const QString braced = takeFilter();
        const std::optional<Pieces> pieces = group(where, kind);
        if (!pieces)
            return std::nullopt;
        const QString property = propertyLeads ? leading : next();
        return PieceSurvey{*pieces, property, braced.isEmpty() ? next() : braced};
    }

    Result<QString> attachedProperty()
    {
        const QString filter = takeFilter();
        PieceSurvey survey{nextAttachment(), next(), filter};
        const QString which = next();
        const std::optional<int> index = which.isEmpty() ? 1 : java::parseInt(which);
        if (!index)
            std::erase_if(survey.pieces, [&](const Entity* entity) {
                return PieceInPlay(m_caller.asSeen, *entity).text(u"BasicName"_s) != which;
            });
        const Result<QStringList> values = survey.values(m_caller);
        TRY(values);
        return values->value(qsizetype{index.value_or(1)} - 1);
    }

    Result<QString> range()
    {
        const QString filter = takeFilter();
        if (m_arguments.size() >= 2) {
            const QPoint from = m_arguments.size() >= 4 ? nextPoint() : m_here.position;
            const QPoint to = nextPoint();
            const std::optional<MapIndex> map = nextMap();
            return QString::number(map ? distance(*map, from, to) : 0);
        }
        for (const Entity* other : nextAttachment()) {
            const Result<QStringList> accepted = PieceSurvey{{other}, {}, filter}.values(m_caller);
            TRY(accepted);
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
        const std::optional<MapIndex> map = nextMap();
        if (!map)
            return QString();
        const GlobalProperties& properties = m_state->module->properties();
        for (const PropertyIndex index : properties.named(name)) {
            if (!zone.isEmpty() && properties[index].map == map && properties[index].zone == zone)
                return m_state->property(index);
        }
        const PropertyValue value = GlobalScope(m_caller.asSeen, Place::anywhereOn(*map)).property(name);
        TRY(value);
        return value->value_or(QString());
    }

    Caller m_caller;
    const GameState* m_state;
    QString m_name;
    QStringList m_arguments;
    Place m_here;
};

} // namespace

Result<QString> callGameFunction(const Caller& caller, const QString& function, const QStringList& arguments)
{
    caller.asSeen.evaluation->noteGlance();
    return FunctionCall(caller, function, arguments).answer();
}

} // namespace hexlens
