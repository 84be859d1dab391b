#include "core/game/state_writer.h"

#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

command::SetBoards boardsOf(const GameState& state, const MapDefinition& map)
{
    if (&map == state.module->vaslMap())
        return {{}, {}, state.vasl.layout.isEmpty() ? boardsCommandStart : state.vasl.layout};
    command::SetBoards layout{map.name, {}};
    for (const PlacedBoard& placed : state.layout(map.index).boards())
        layout.boards.append({placed.board->name(), placed.isReversed, placed.slot});
    return layout;
}

command::SetProperty savedProperty(const GameState& state, PropertyIndex index)
{
    const GlobalProperty& property = state.module->properties()[index];
    const QString map = property.map ? state.module->map(*property.map).statedName : u"Module"_s;
    if (property.zone.isEmpty())
        return {property.name, state.property(index), map};
    // VASSAL cannot load a save in which a zone's property names its container.
    return {property.name, state.property(index), {}, {property.zone, property.board, map}};
}

} // namespace

QList<command::Command> restoringCommands(const GameState& state)
{
    const Module& module = *state.module;
    QList<command::Command> commands;
    for (const Player& player : state.players)
        commands.append(player);
    for (qsizetype i = 0; i < module.properties().count(); ++i) {
        if (const auto index = static_cast<PropertyIndex>(i);
            module.properties()[index].origin == GlobalProperty::Origin::Declared)
            commands.append(savedProperty(state, index));
    }
    for (const MapDefinition& map : module.maps())
        commands.append(boardsOf(state, map));
    for (qsizetype i = 0; i < state.turnStates.size(); ++i) {
        const QString& turn = state.turnStates[i];
        commands.append(command::SetTurn{command::SetTurn::idOf(i),
                                         turn.isEmpty() ? module.turnTracks()[i].firstState() : turn});
    }
    for (const Note& note : state.notes)
        commands.append(note);
    return commands;
}

QList<QByteArray> presentStates(const GameState& state, const Entity& entity)
{
    const Place place = state.entities.placeOf(entity);
    QList<QByteArray> fields{place.map ? state.module->map(*place.map).name.toUtf8() : "null"_ba,
                             QByteArray::number(place.position.x()), QByteArray::number(place.position.y())};
    QList<QByteArray> members;
    for (const Handle member : entity.members)
        members.append(state.entities[member].id.text().toUtf8());

    if (entity.kind == Entity::Kind::Stack)
        return {joinSequence(fields + members, ';')};
    if (entity.isDeck()) {
        fields.append(flagText(entity.isFaceDown).toUtf8());
        if (!members.isEmpty())
            fields.append(joinSequence(members, ','));
        return {joinSequence(fields, ';')};
    }
    QList<QByteArray> states = entity.piece.states;
    for (const Slice& field : splitSequence(Slice(states.last()), ';').mid(fields.size()))
        fields.append(field.view().toByteArray());
    states.last() = joinSequence(fields, ';');
    return states;
}

command::Add addOf(const GameState& state, const Entity& entity, ChainForm form)
{
    return {entity.id, Slice(entity.kind == Entity::Kind::Stack ? "stack"_ba : entity.piece.typeText(form)),
            Slice(joinChain(presentStates(state, entity), form))};
}

GameState withNamedStacks(GameState state, const Entities& others)
{
    const Entities before = state.entities;
    qint64 number = before.unusedId().text().toLongLong();
    for (const Entity* entity : before.all()) {
        if (!entity->id.isEmpty() || entity->members.isEmpty())
            continue;
        while (state.entities.find(PieceId(QString::number(number))) != nullptr
               || others.find(PieceId(QString::number(number))) != nullptr)
            ++number;
        state.entities.edit(entity->handle,
                            [&](Entity& stack) { stack.id = PieceId(QString::number(number)); });
    }
    return state;
}

std::vector<const Entity*> inSavingOrder(const Entities& entities)
{
    std::vector<const Entity*> saved = entities.all();
    std::erase_if(saved, [](const Entity* entity) { return !entity->isRegistered && !entity->liesOnMap(); });
    std::ranges::stable_sort(saved, {}, [&](const Entity* entity) {
        return std::tuple(entities.placeOf(*entity).map, entity->height, !entity->isPiece());
    });
    return saved;
}

QByteArray saveText(GameState state, ChainForm form)
{
    state = withNamedStacks(std::move(state));
    QList<QByteArray> adds{QByteArray()};
    for (const Entity* entity : inSavingOrder(state.entities)) {
        if (entity->kind != Entity::Kind::Stack || !entity->members.isEmpty())
            adds.append(command::write(addOf(state, *entity, form)));
    }
    QList<QByteArray> items =
        QList{command::write(command::BeginSave{}), QByteArray(), joinSequence(adds, commandSeparator)};
    for (const command::Command& restoring : restoringCommands(state))
        items.append(command::write(restoring));
    for (const Slice& kept : std::as_const(state.keptCommands))
        items.append(kept.view().toByteArray());
    return joinSequence(items + QList{command::write(command::EndSave{})}, commandSeparator);
}

} // namespace hexlens
