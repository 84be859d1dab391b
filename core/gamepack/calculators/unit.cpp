#include "core/gamepack/calculators/unit.h"

#include "core/game/piece_tag.h"
#include "core/piece/traits/secrets.h"
#include "core/queries/chat.h"
#include "core/queries/piece_faces.h"

namespace hexlens::pack {
namespace {

/// A mask hides the markers that tell a piece's side, but not who put it on.
QString sideOfMaskOwner(const GameAsSeen& asSeen, const Piece& piece)
{
    const std::optional<qsizetype> mask = hidingTrait<Mask>(piece, *asSeen.viewer);
    const QString owner = mask ? piece.trait(*mask)
                                     .as<Mask>()
                                     ->ownerIn(QString::fromUtf8(piece.states[*mask]))
                                     .value_or(QString())
                               : QString();
    return asSeen.state->module->sides().contains(owner) ? owner
                                                         : asSeen.state->viewerFor(PlayerId(owner)).side;
}

void applyEntry(const UnitEntry& entry, const UnitScope& scope, Unit& unit)
{
    QMap<QString, QString> ratings = unit.ratings;
    for (const auto& [name, formula] : entry.ratings.asKeyValueRange()) {
        const Result<QString> value = formula.text(scope);
        if (!value)
            unit.problems.append(value.error().in(name).message);
        if (!value || value->isEmpty())
            ratings.remove(name);
        else // Java writes 2.0 for 2
            ratings.insert(name,
                           value->endsWith(".0"_L1) && parseNumber(*value) ? value->chopped(2) : *value);
    }
    if (ratings.contains(u"side"_s))
        unit.side = ratings.take(u"side"_s);
    unit.ratings = ratings;
    if (!entry.cite.isEmpty() && !unit.cites.contains(entry.cite))
        unit.cites.append(entry.cite);
}

} // namespace

Unit Unit::of(const Pack& pack, const GameAsSeen& asSeen, const Entity& entity)
{
    const QString name = PieceInPlay(asSeen, entity).name();
    Unit unit{&entity, pieceTag(entity.id),
              name.contains("<html"_L1, Qt::CaseInsensitive) ? withoutMarkup(name) : name.simplified()};
    unit.isConcealed = entity.piece.isMasked;
    const UnitScope scope(asSeen, unit);
    for (const Side& side : pack.sides) {
        if (unit.side.isEmpty() && side.where.isSet() && side.where.accepts(scope))
            unit.side = side.name;
    }
    if (unit.side.isEmpty() && unit.isConcealed)
        unit.side = sideOfMaskOwner(asSeen, entity.piece);
    for (const qsizetype index : pack.unitIndex.candidatesFor(scope)) {
        if (const UnitEntry& entry = pack.units[index]; entry.where.accepts(scope))
            applyEntry(entry, scope, unit);
    }
    if (const qsizetype side = unit.side.isEmpty() ? -1 : indexOfName(pack.sides, unit.side); side >= 0)
        unit.side = pack.sides[side].name;
    // What could not be worked out under a mask is unknown, not wrong.
    if (unit.isConcealed)
        unit.problems.clear();
    unit.hasZone = pack.zones && !unit.side.isEmpty() && pack.zones->where.accepts(scope);
    for (const TerrainKind& kind : pack.terrain) {
        if (kind.where.isSet() && kind.where.accepts(scope))
            unit.terrain.append(&kind);
    }
    return unit;
}

QString Unit::ratingsText() const
{
    QStringList parts;
    for (const auto& [rating, value] : ratings.asKeyValueRange())
        parts.append(rating + u' ' + value);
    return parts.join(", "_L1);
}

int Unit::range() const
{
    return static_cast<int>(parseNumber(ratings.value(u"range"_s)).value_or(1));
}

QJsonObject Unit::toJson(const Ground* ground) const
{
    QJsonObject values;
    for (const auto& [rating, value] : ratings.asKeyValueRange()) {
        const std::optional<double> number = parseNumber(value);
        values.insert(rating,
                      number && numberText(*number) == value ? QJsonValue(*number) : QJsonValue(value));
    }
    return {{"tag"_L1, tag},
            {"id"_L1, entity->id.text()},
            {"name"_L1, name},
            {"side"_L1, textOrNull(side)},
            {"place"_L1, hex && ground != nullptr ? QJsonValue((*ground)[*hex].name) : QJsonValue()},
            {"concealed"_L1, isConcealed},
            {"ratings"_L1, values}};
}

PropertyValue UnitScope::property(const QString& name) const
{
    if (const auto rating = m_unit->ratings.constFind(name); rating != m_unit->ratings.cend())
        return *rating;
    if (name == "defence"_L1 && m_unit->ratings.contains(u"defense"_s))
        return m_unit->ratings.value(u"defense"_s);
    if (name == "side"_L1)
        return m_unit->side;
    if (const auto known = m_known.constFind(name); known != m_known.cend())
        return *known;
    PropertyValue value = pieceProperty(name);
    if (value)
        m_known.insert(name, *value);
    return value;
}

PropertyValue UnitScope::pieceProperty(const QString& name) const
{
    if (name == "name"_L1)
        return m_piece.property(u"BasicName"_s);
    if (name == "gpid"_L1)
        return m_piece.property(u"PieceId"_s);
    if (name == "image"_L1)
        return frontImageOf(m_piece.piece());
    return m_piece.property(name);
}

} // namespace hexlens::pack
