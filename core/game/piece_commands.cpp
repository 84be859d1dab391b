#include "core/game/piece_commands.h"

#include "core/codec/sequence.h"
#include "core/game/stacking.h"
#include "core/game/stand_ins.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/data.h"

namespace hexlens {
namespace {

constexpr qsizetype firstMemberField = 3;

Entity::Kind kindOf(const Piece& piece)
{
    if (piece.basic().is(field::stack))
        return Entity::Kind::Stack;
    return piece.basic().is(field::deck) ? Entity::Kind::Deck : Entity::Kind::Piece;
}

/// A change to a stack may be older than its newest members. They stay, each above the one it is on now.
void keepUnmentionedMembers(const QStringList& present, const QStringList& old, QStringList& wanted)
{
    for (qsizetype i = 0; i < present.size(); ++i) {
        if (!wanted.contains(present[i]) && !old.contains(present[i]))
            wanted.insert(i == 0 ? 0 : wanted.indexOf(present[i - 1]) + 1, present[i]);
    }
}

/// The map, x and y that begin a basic piece's state, without splitting the many fields after them.
QStringList placeFields(const QByteArray& state)
{
    qsizetype end = 0;
    for (int fields = 0; end < state.size() && fields < 3; ++end)
        fields += state[end] == ';' && (end == 0 || state[end - 1] != '\\') ? 1 : 0;
    return splitSequence(QString::fromUtf8(state.first(end)), ';');
}

} // namespace

std::optional<Handle> PieceCommands::find(const PieceId& id)
{
    if (const Entity* entity = m_state->entities.find(id))
        return entity->handle;
    m_diagnostics->warn(
        {Problem::DanglingPiece,
         Tr::tr("A command names the piece %1, which is not in the game, and was passed over.")
             .arg(id.text()),
         {id}});
    return std::nullopt;
}

Place PieceCommands::placeIn(const QStringList& stateFields)
{
    const QString name = stateFields.value(0);
    const MapDefinition* map = name == "null"_L1 ? nullptr : m_state->module->findMap(name);
    if (!map && name != "null"_L1) {
        m_state->namesMissingMap = true;
        m_diagnostics->warn(
            Problem::MissingMap,
            Tr::tr("The module has no map \"%1\"; the pieces on it are not shown.").arg(name));
    }
    return {map ? std::optional(map->index) : std::nullopt,
            command::pointOf(stateFields.value(1), stateFields.value(2))};
}

void PieceCommands::run(const command::Add& add)
{
    Result<Piece> piece = Piece::parse(add.type, add.state, *m_pool);
    if (!piece) {
        m_diagnostics->warn(
            Problem::BadData,
            Tr::tr("The piece %1 was left out: %2.").arg(add.id.text(), piece.error().message));
        return;
    }
    const Entity::Kind kind = kindOf(*piece);
    if (kind != Entity::Kind::Piece)
        piece->states = {{}}; // the entity holds the members, where the viewpoint filter looks for them
    const PieceId id =
        add.id.isEmpty() && kind != Entity::Kind::Stack ? m_state->entities.unusedId() : add.id;
    const Presence presence{canBeMasked(*piece) ? newStay() : Presence::Stay{}};
    const Handle handle =
        m_state->entities.add({.id = id, .kind = kind, .piece = std::move(*piece), .presence = presence});
    if (kind == Entity::Kind::Piece)
        placeAsStated(handle);
    else
        setContainerState(handle, add.state, std::nullopt);
    if (m_state->isStarted)
        Stacking(*m_state, std::nullopt).raise(handle);
}

void PieceCommands::run(const command::Remove& remove)
{
    const std::optional<Handle> handle = find(remove.id);
    if (!handle)
        return;
    Stacking stacking(*m_state, std::nullopt);
    stacking.raise(*handle);
    stacking.leaveContainer(*handle);
    m_state->entities.edit(*handle, [](Entity& entity) {
        entity.place.map.reset();
        entity.height = 0;
        entity.isRegistered = false;
    });
}

void PieceCommands::run(const command::Change& change)
{
    const std::optional<Handle> handle = find(change.id);
    if (handle && m_state->entities[*handle].isPiece())
        changePiece(*handle, change);
    else if (handle)
        setContainerState(*handle, change.newState, change.oldState);
}

void PieceCommands::changePiece(Handle handle, const command::Change& change)
{
    const Piece before = m_state->entities[handle].piece;
    const qsizetype count = before.traitCount();
    const QList<Slice> wanted = splitStateChain(change.newState, count);
    const QList<Slice> old = change.oldState ? splitStateChain(*change.oldState, count) : QList<Slice>();
    if (!Piece::isWholeState(wanted, count) || (change.oldState && !Piece::isWholeState(old, count))) {
        m_diagnostics->warn(
            {Problem::BadData,
             Tr::tr("A change does not fit the traits of the piece %1, and was passed over. It may come "
                    "from another version of the module.")
                 .arg(change.id.text()),
             {change.id}});
        return;
    }
    // Only what the command itself changes is applied, so that two players' changes can both hold.
    for (qsizetype i = 0; i < count; ++i) {
        if (change.oldState && wanted[i].view() == old[i].view())
            continue;
        m_state->entities.edit(
            handle, [&](Entity& entity) { entity.piece.states[i] = wanted[i].view().toByteArray(); });
        if (i == count - 1)
            placeAsStated(handle);
        else if (before.trait(i).as<DynamicProperty>())
            Stacking(*m_state, std::nullopt).reseat(handle);
    }
}

void PieceCommands::placeAsStated(Handle handle)
{
    const Entity& entity = m_state->entities[handle];
    const Place place = placeIn(placeFields(entity.piece.states.last()));
    if (place.map && place.map != m_state->entities.placeOf(entity).map) {
        Stacking(*m_state, std::nullopt).place(handle, place);
        return;
    }
    m_state->entities.edit(handle, [&](Entity& piece) {
        piece.place = place;
        piece.height = place.map ? piece.height : 0;
    });
}

void PieceCommands::setContainerState(Handle handle, const Slice& state, const std::optional<Slice>& oldState)
{
    Entities& entities = m_state->entities;
    const bool isDeck = entities[handle].isDeck();
    const QStringList fields = splitSequence(state.toString(), ';');
    if (fields.size() < firstMemberField) {
        m_diagnostics->warn(
            {Problem::BadData,
             Tr::tr("A state of the stack or deck %1 has too few fields, and was passed over.")
                 .arg(entities[handle].id.text()),
             {entities[handle].id}});
        return;
    }
    QStringList ids = isDeck ? splitList(fields.value(firstMemberField + 1)) : fields.mid(firstMemberField);
    if (oldState && !isDeck) {
        QStringList present;
        for (const Handle member : entities[handle].members)
            present.append(entities[member].id.text());
        keepUnmentionedMembers(present, splitSequence(oldState->toString(), ';').mid(firstMemberField), ids);
    }

    Place place = placeIn(fields);
    if (fields.first() == "null"_L1 && !isDeck)
        place.position = {};
    const bool changesMap = place.map != entities[handle].place.map;
    const std::int64_t height = place.map && changesMap ? entities.nextHeight() : entities[handle].height;
    const QList<Handle> formerMembers = entities[handle].members;
    // As in VASSAL, a member that is no longer listed still points here, and is drawn nowhere.
    entities.edit(handle, [&](Entity& container) {
        container.place = place;
        container.height = place.map ? height : 0;
        container.isFaceDown = isDeck && fields.value(firstMemberField) == "true"_L1;
        container.members.clear();
    });
    Stacking stacking(*m_state, std::nullopt);
    for (const QString& id : std::as_const(ids)) {
        const Entity* member = entities.find(PieceId(id));
        if (member && member->isPiece())
            stacking.insert(handle, member->handle, ids.size());
        else if (!id.startsWith("@@"_L1)) // a cached layer
            m_diagnostics->warn({Problem::DanglingPiece,
                                 Tr::tr("The stack or deck %1 lists the piece %2, which is not in the game.")
                                     .arg(entities[handle].id.text(), id),
                                 {entities[handle].id, PieceId(id)}});
    }
    if (std::ranges::any_of(formerMembers,
                            [&](Handle member) { return !entities[handle].members.contains(member); }))
        entities.edit(handle, [](Entity& container) { container.hasLostMembers = true; });
}

void PieceCommands::run(const command::Move& move)
{
    const std::optional<Handle> handle = find(move.id);
    if (!handle)
        return;
    const Entities& entities = m_state->entities;
    Stacking stacking(*m_state, move.player);
    // VASSAL stacks by the eyes of whoever replays. A mover who is in no roster is not taken for them.
    if (move.player && std::ranges::count(m_state->players, *move.player, &Player::id) == 0)
        stacking.lookOn();
    const Place place{placeIn({move.map}).map, move.position};
    const Entity* under = move.under ? entities.find(*move.under) : nullptr;
    if (!place.map && move.map != command::Move::noMap) {
        stacking.place(*handle, place); // or it could be played where it no longer is
        return;
    }
    if (!place.map) {
        if (const MapDefinition* oldMap = m_state->module->findMap(move.oldMap);
            oldMap && entities[*handle].place.map == oldMap->index)
            stacking.lift(*handle);
    } else if (under != nullptr && entities.placeOf(*under) == place) {
        stacking.merge(under->handle, *handle);
    } else if (const std::optional<Handle> target = stacking.mergeTarget(*handle, place)) {
        stacking.merge(*target, *handle);
    } else if (entities[*handle].container) {
        stacking.place(*handle, place); // the log goes on to add its new stack
    } else {
        stacking.placeInNewStack(*handle, place);
    }
    if (const std::optional<Handle> container = entities[*handle].container;
        container && place.map && !move.under)
        stacking.insert(*container, *handle, 0);
    stacking.raise(*handle);
}

} // namespace hexlens
