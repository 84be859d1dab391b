#include "core/game/piece_in_play.h"

#include "core/game/game_functions.h"
#include "core/game/whole_game.h"
#include "core/piece/traits/basic.h"

namespace hexlens {

std::optional<qsizetype> PieceInPlay::indexInContainer() const
{
    const Entity* container = m_asSeen.state->entities.containerOf(*m_entity);
    if (!container || container->isOrderHidden)
        return std::nullopt;
    return container->members.indexOf(m_entity->handle);
}

std::optional<QString> PieceInPlay::placeProperty(const QString& name) const
{
    if (name.startsWith("Current"_L1) || name == "LocationName"_L1)
        return mapProperty(name);
    if (name.startsWith("Deck"_L1) || name.startsWith("Stack"_L1))
        return containerProperty(name);
    return std::nullopt;
}

std::optional<QString> PieceInPlay::mapProperty(const QString& name) const
{
    const GameState& state = *m_asSeen.state;
    if (name == "CurrentX"_L1 || name == "CurrentY"_L1)
        return QString::number(name.endsWith(u'X') ? m_place.position.x() : m_place.position.y());
    if (name == "CurrentMap"_L1)
        return m_place.map ? state.module->map(*m_place.map).statedName : QString();
    if (name == "CurrentBoard"_L1) {
        const PlacedBoard* placed =
            m_place.map ? state.layout(*m_place.map).boardAt(m_place.position) : nullptr;
        return placed ? placed->board->name() : QString();
    }
    if (name == "CurrentZone"_L1) {
        if (!m_zone) {
            const Zone* zone = m_place.map ? state.layout(*m_place.map).zoneAt(m_place.position) : nullptr;
            m_zone = zone ? zone->name : QString();
        }
        return m_zone;
    }
    if (name != "LocationName"_L1)
        return std::nullopt;
    if (!m_location)
        m_location = locationName(m_asSeen, m_place);
    return m_location;
}

std::optional<QString> PieceInPlay::containerProperty(const QString& name) const
{
    const Entity* container = m_asSeen.state->entities.containerOf(*m_entity);
    const bool isInDeck = container != nullptr && container->isDeck();
    if (name == "DeckName"_L1)
        return isInDeck ? container->piece.basic().as<Deck>()->name : QString();
    if (name == "StackSize"_L1 || name == "StackPos"_L1)
        evaluation().noteGlance();
    if (name == "StackSize"_L1)
        return QString::number(container ? container->members.size() : 1);
    if (name == "DeckPosition"_L1 && !isInDeck)
        return u"0"_s;
    if (name != "DeckPosition"_L1 && name != "StackPos"_L1)
        return std::nullopt;
    if (!container)
        return u"1"_s;
    const std::optional<qsizetype> index = indexInContainer();
    if (!index)
        return std::nullopt;
    return QString::number(*index < 0 ? 1 : container->members.size() - *index);
}

PropertyValue PieceInPlay::sharedProperty(const QString& name) const
{
    return GlobalScope(m_asSeen, m_place).property(name);
}

std::unique_ptr<PieceReader> PieceInPlay::other(const PieceId& id) const
{
    evaluation().noteGlance();
    const Entities& entities = m_asSeen.state->entities;
    const Entity* entity = entities.find(id);
    if (entity == nullptr || !entity->isPiece() || !entities.placeOf(*entity).map)
        return nullptr;
    return std::make_unique<PieceInPlay>(m_asSeen, *entity);
}

Result<QString> PieceInPlay::call(const QString& function, const QStringList& arguments) const
{
    return callGameFunction({m_asSeen, this, this}, function, arguments);
}

std::optional<QString> PieceInPlay::askDrawnAs(const Piece& drawn, const Question& question) const
{
    const Entity* container = m_asSeen.state->entities.containerOf(*m_entity);
    if (m_asSeen.whole == nullptr || !m_place.map || (container != nullptr && container->isDeck()))
        return std::nullopt;
    // A label outside a mask sees nothing inside it, in VASSAL too.
    const bool isWhole = &drawn == &m_entity->piece && !drawn.isMasked;
    return m_asSeen.whole->ask(m_entity->handle, isWhole ? nullptr : &drawn, evaluation(), question);
}

int layerOf(const GameAsSeen& asSeen, const Entity& entity, const MapDefinition& map)
{
    const int topLayer = map.layers ? toInt(map.layers->order.size()) : 1;
    if (entity.settledLayer)
        return *entity.settledLayer;
    if (entity.isDeck())
        return map.layers ? topLayer : 0;
    if (!entity.isPiece())
        return entity.members.isEmpty() || !map.layers
                   ? topLayer
                   : layerOf(asSeen, asSeen.state->entities[entity.members.last()], map);

    const PieceInPlay piece(asSeen, entity);
    if (!map.layers)
        return piece.text(u"NoStack"_s) == "true"_L1 ? 0 : topLayer;
    const qsizetype listed = map.layers->order.indexOf(piece.text(map.layers->property));
    return listed < 0 ? topLayer : toInt(listed);
}

} // namespace hexlens
