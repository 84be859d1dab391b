#include "core/game/state_writer.h"

#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"
#include "core/module/turn_track.h"

namespace hexlens {
namespace {

QString barLines(const QString& text)
{
    return joinSequence(text.split(u'\n'), '|');
}

QByteArray boardsCommand(const MapDefinition& map, const BoardLayout& layout)
{
    QStringList fields{map.name + "BoardPicker"_L1};
    for (const PlacedBoard& placed : layout.boards()) {
        const QStringList board = placed.isReversed ? QStringList{placed.board->name(), u"rev"_s}
                                                    : QStringList{placed.board->name()};
        fields +=
            {joinSequence(board, '/'), QString::number(placed.slot.x()), QString::number(placed.slot.y())};
    }
    return tabCommand(fields);
}

QByteArray propertyCommand(const GameState& state, PropertyIndex index)
{
    const GlobalProperty& property = state.module->properties()[index];
    const QString map =
        property.map ? state.module->map(*property.map).element->value("mapName") : u"Module"_s;
    const bool isOfZone = !property.zone.isEmpty();
    const QString name =
        isOfZone ? QStringList{property.name, property.zone, property.board, map}.join(u'\t') : property.name;
    // VASSAL cannot load a save in which a zone's property names its container.
    const QString container = isOfZone ? QString() : map;
    return joinSequence(QStringList{u"GlobalProperty\t"_s, name, state.property(index), container}, ';')
        .toUtf8();
}

} // namespace

QByteArray tabCommand(const QStringList& fields)
{
    return joinSequence(fields, '\t').toUtf8();
}

QByteArray playerCommand(const Player& player)
{
    return tabCommand(
        {u"PLAYER"_s, player.id.text(), player.name, player.side.isEmpty() ? u"<observer>"_s : player.side});
}

QByteArray noteCommand(const Note& note)
{
    switch (note.kind) {
    case Note::Kind::Scenario: return "NOTES\t" + barLines(note.text).toUtf8();
    case Note::Kind::Public: return "PNOTES\t" + barLines(note.text).toUtf8();
    case Note::Kind::Private: return tabCommand({u"PNOTE"_s, note.owner.text(), barLines(note.text)});
    case Note::Kind::Delayed:
        return tabCommand(QStringList{u"SNOTE"_s, note.title, note.owner.text(), flagText(note.isHidden),
                                      barLines(note.text)}
                          + note.signature);
    }
    Q_UNREACHABLE();
}

QList<QByteArray> componentCommands(const GameState& state)
{
    const Module& module = *state.module;
    QList<QByteArray> commands;
    for (const Player& player : state.players)
        commands.append(playerCommand(player));
    for (qsizetype i = 0; i < module.properties().count(); ++i) {
        if (const auto index = static_cast<PropertyIndex>(i);
            module.properties()[index].origin == GlobalProperty::Origin::Declared)
            commands.append(propertyCommand(state, index));
    }
    for (const MapDefinition& map : module.maps()) {
        if (&map != module.vaslMap())
            commands.append(boardsCommand(map, state.layout(map.index)));
        else
            commands.append((state.vasl.layout.isEmpty() ? boardsCommandStart : state.vasl.layout).toUtf8());
    }
    for (qsizetype i = 0; i < state.turnStates.size(); ++i) {
        const QString& turn = state.turnStates[i];
        commands.append(tabCommand({u"TURNTurnTracker%1"_s.arg(i),
                                    turn.isEmpty() ? firstTurnState(*module.turnTracks()[i]) : turn}));
    }
    for (const Note& note : state.notes)
        commands.append(noteCommand(note));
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

QByteArray addCommand(const GameState& state, const Entity& entity, ChainForm form)
{
    const QByteArray type = entity.kind == Entity::Kind::Stack ? "stack"_ba : entity.piece.typeText(form);
    return "+/"
           + joinSequence(
               QList{entity.id.text().toUtf8(), type, joinChain(presentStates(state, entity), form)}, '/');
}

GameState withNamedStacks(GameState state)
{
    const Entities before = state.entities;
    qint64 number = before.unusedId().text().toLongLong();
    for (const Entity* entity : before.all()) {
        if (!entity->id.isEmpty() || entity->members.isEmpty())
            continue;
        while (state.entities.find(PieceId(QString::number(number))) != nullptr)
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
            adds.append(addCommand(state, *entity, form));
    }
    QList<QByteArray> items =
        QList{"begin_save"_ba, QByteArray(), joinSequence(adds, commandSeparator)} + componentCommands(state);
    for (const Slice& kept : std::as_const(state.keptCommands))
        items.append(kept.view().toByteArray());
    return joinSequence(items + QList{"end_save"_ba}, commandSeparator);
}

} // namespace hexlens
