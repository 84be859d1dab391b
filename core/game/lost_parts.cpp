#include "core/game/lost_parts.h"

#include "core/codec/sequence.h"
#include "core/game/interpreter.h"
#include "core/game/new_game.h"
#include "core/game/state_writer.h"

namespace hexlens {
namespace {

/// The Add command of one of the module's decks, with the cards that lie at its place. None if the state
/// has a deck there.
std::optional<QByteArray> addOfLostDeck(GameState& state, const Entity& model)
{
    Entity deck{.id = state.entities.unusedId(),
                .kind = Entity::Kind::Deck,
                .piece = model.piece,
                .place = model.place,
                .isFaceDown = model.isFaceDown};
    for (const Handle handle : state.entities.lyingAt(model.place)) {
        if (state.entities[handle].isDeck())
            return std::nullopt;
        if (state.entities[handle].isPiece())
            deck.members.append(handle);
    }
    // The file's own order may be the deck's, or may not.
    std::ranges::sort(deck.members, {}, [&](Handle card) { return state.entities[card].id.text(); });
    state.entities.add({.id = deck.id, .kind = Entity::Kind::Stack}); // only takes up the id
    return command::write(addOf(state, deck));
}

/// The commands that lay out the maps that have no board, and only one to choose.
QList<QByteArray> onlyBoardsMissingIn(const GameState& state)
{
    QList<QByteArray> commands;
    for (const MapDefinition& map : state.module->maps()) {
        if (state.layout(map.index).boards().isEmpty() && map.boardNames().size() == 1
            && !map.hasVaslBoards())
            commands.append(
                command::write(command::SetBoards{map.name, {{map.boardNames().first(), false, {}}}}));
    }
    return commands;
}

Result<void> addToStart(SaveFile& save, QList<QByteArray> added)
{
    QList<QByteArray> commands;
    for (const Slice& command : std::as_const(save.start.commands)) {
        if (command.view().startsWith(endOfSave))
            commands += std::exchange(added, {});
        commands.append(command.view().toByteArray());
    }
    Result<SaveFile> completed = SaveFile::fromText(joinSequence(commands, commandSeparator), save.path);
    TRY(completed);
    save.commands = std::move(completed->commands);
    save.start = std::move(completed->start);
    return {};
}

} // namespace

Result<void> restoreLostParts(SaveFile& save, const Module::Pointer& module, Diagnostics& diagnostics)
{
    if (save.damage.isEmpty() || !save.steps.isEmpty() || module->isStandIn())
        return {};
    GameState state(module);
    Interpreter(module).apply(state, save.start);
    Diagnostics ignored;
    const GameState start = startingPosition(module, ignored);
    QList<QByteArray> added;
    for (const Entity* entity : start.entities.all()) {
        if (const std::optional<QByteArray> add =
                entity->isDeck() ? addOfLostDeck(state, *entity) : std::nullopt)
            added.append(*add);
    }
    if (!added.isEmpty())
        diagnostics.warn(
            Problem::DamagedFile,
            Tr::tr("%n deck(s) had to be made anew from the module, and the order of the cards is "
                   "lost.",
                   nullptr, toInt(added.size())));
    added += onlyBoardsMissingIn(state);
    // Without these, VASSAL would set the module's pieces up a second time.
    for (const Slice& mark : start.keptCommands) {
        if (std::ranges::count(state.keptCommands, mark.view(), &Slice::view) == 0)
            added.append(mark.view().toByteArray());
    }
    if (added.isEmpty())
        return {};

    return addToStart(save, added);
}

Result<void> setUpIfUnmarked(SaveFile& save, const Module::Pointer& module, Diagnostics& diagnostics)
{
    const Slice mark = command::Kept::piecesAreSetUp().text;
    if (!save.damage.isEmpty() || !save.steps.isEmpty()
        || std::ranges::count(save.start.commands, mark.view(), &Slice::view) > 0
        || std::ranges::all_of(module->maps(),
                               [](const MapDefinition& map) { return map.setupSites().isEmpty(); }))
        return {};
    GameState state(module);
    Interpreter(module).apply(state, save.start);
    const GameState whole = withSitesSetUp(state, diagnostics);
    QList<QByteArray> added{mark.view().toByteArray()};
    for (const Entity* entity : inSavingOrder(whole.entities)) {
        if (state.entities.find(entity->handle) == nullptr)
            added.append(command::write(addOf(whole, *entity)));
    }
    return addToStart(save, added);
}

} // namespace hexlens
