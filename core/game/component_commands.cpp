#include "core/game/component_commands.h"

#include "core/game/global_scope.h"
#include "core/vasl/boards/seam_overlays.h"

namespace hexlens {
namespace {

bool isMeant(const Module& module, const GlobalProperty& property, const command::SetProperty& command)
{
    const QString map = property.map ? module.map(*property.map).statedName : u"Module"_s;
    if (!command.zonePath.isEmpty())
        return command.zonePath == QStringList{property.zone, property.board, map};
    return command.container.isEmpty()
           || command.container == (property.zone.isEmpty() ? map : map + u':' + property.zone);
}

void publishTurn(GameState& state)
{
    const Viewer nobody;
    Evaluation evaluation;
    const GlobalProperties& properties = state.module->properties();
    const auto publish = [&](const QString& name, const QString& value) {
        if (const std::optional<PropertyIndex> index = properties.ofModule(name))
            state.setProperty(*index, value);
    };
    const QList<Turn> turns = currentTurns({&state, &nobody, &evaluation});
    for (qsizetype i = 0; i < turns.size(); ++i) {
        for (const Turn::Level& level : turns[i].levels)
            publish(level.property, level.value);
        publish(state.module->turnTracks()[i].name + "_value"_L1, turns[i].text);
    }
}

void shareBorrowedBoards(GameState& state)
{
    for (const MapDefinition& map : state.module->maps()) {
        const MapDefinition* lender = state.module->findMap(map.boardLender);
        if (lender && lender != &map)
            state.layouts.insert(map.index,
                                 std::make_shared<const BoardLayout>(state.layout(lender->index).boards(),
                                                                     lender->padding, map.deckSites));
    }
}

void setVaslBoards(GameState& state, const QString& command, Diagnostics& diagnostics)
{
    const MapDefinition* map = state.module->vaslMap();
    if (command == state.vasl.layout || (map == nullptr && state.module->isStandIn()))
        return;
    const Result<QList<BoardChoice>> choices =
        map ? parseBoardsCommand(command)
            : fail(Tr::tr("The game has VASL's boards, but the module has no map for them."));
    if (!choices) {
        diagnostics.warn(Problem::BadData, choices.error().message);
        return;
    }
    state.vasl.layout = command;
    state.layouts.insert(map->index, layOutVaslBoards(*state.module, *map, *choices, diagnostics));
}

} // namespace

std::shared_ptr<const BoardLayout> layOutVaslBoards(const Module& module, const MapDefinition& map,
                                                    const QList<BoardChoice>& choices,
                                                    Diagnostics& diagnostics)
{
    QList<PlacedBoard> boards;
    for (const BoardChoice& choice : choices)
        boards.append(
            {std::make_shared<const Board>(module.shelf().prepare(choice, diagnostics), choices.size() > 1),
             choice.slot, choice.isReversed});
    const BoardLayout apart(boards, map.padding, {});
    QList<BoardOnMap> places;
    for (const PlacedBoard& placed : apart.boards())
        places.append({placed.board->vasl(), placed.bounds.topLeft()});
    const QList<VaslBoard::Pointer> joined = withOverlaysAcrossSeams(places);
    for (qsizetype i = 0; i < boards.size(); ++i)
        boards[i].board = std::make_shared<const Board>(joined[i], choices.size() > 1);
    return std::make_shared<const BoardLayout>(boards, map.padding, map.deckSites);
}

void setBoards(GameState& state, const command::SetBoards& command, Diagnostics& diagnostics)
{
    if (!command.vaslLayout.isEmpty()) {
        setVaslBoards(state, command.vaslLayout, diagnostics);
        return;
    }
    const MapDefinition* map = state.module->findMap(command.map);
    if (state.module->isStandIn())
        return;
    if (!map) {
        diagnostics.warn(
            Problem::MissingMap,
            Tr::tr("The module has no map \"%1\"; the pieces on it are not shown.").arg(command.map));
        return;
    }
    const QStringList own = map->boardNames();
    QHash<QString, std::shared_ptr<const Board>> made;
    for (const PlacedBoard& placed : state.layout(map->index).boards()) {
        if (own.contains(placed.board->name())) // it may be borrowed, or VASL's
            made.insert(placed.board->name(), placed.board);
    }

    QList<PlacedBoard> boards;
    for (const command::SetBoards::Choice& choice : command.boards) {
        std::shared_ptr<const Board>& board = made[choice.name];
        if (!board)
            board = state.module->makeBoard(*map, choice.name);
        if (!board) {
            diagnostics.warn(Problem::MissingBoard,
                             Tr::tr("The map \"%1\" has no board \"%2\".").arg(map->name, choice.name));
            continue;
        }
        boards.append({board, choice.slot, choice.isReversed && board->isReversible()});
    }
    state.layouts.insert(map->index,
                         std::make_shared<const BoardLayout>(boards, map->padding, map->deckSites));
    if (state.isStarted)
        shareBorrowedBoards(state);
}

std::optional<PropertyIndex> propertyMeantBy(const Module& module, const command::SetProperty& command)
{
    for (const PropertyIndex index : module.properties().named(command.name)) {
        if (isMeant(module, module.properties()[index], command))
            return index;
    }
    return std::nullopt;
}

std::optional<qsizetype> turnTrackMeantBy(const Module& module, const command::SetTurn& command)
{
    for (qsizetype i = 0; i < module.turnTracks().size(); ++i) {
        if (command.track == command::SetTurn::idOf(i) || command.track == module.turnTracks()[i].name)
            return i;
    }
    return std::nullopt;
}

bool isDeckCount(const Module& module, const command::SetProperty& command)
{
    const MapDefinition* map = module.findMap(command.container);
    return map != nullptr && std::ranges::any_of(map->deckSites, [&](const Site& deck) {
               return command.name.startsWith(deck.name + u'_');
           });
}

void setProperty(GameState& state, const command::SetProperty& command, Diagnostics& diagnostics)
{
    if (const std::optional<PropertyIndex> index = propertyMeantBy(*state.module, command))
        state.setProperty(*index, command.value);
    else if (!state.module->isStandIn() && !isDeckCount(*state.module, command))
        diagnostics.warn(
            Problem::UnknownCommand,
            Tr::tr("The game sets the property \"%1\", which the module does not have.").arg(command.name));
}

void setTurn(GameState& state, const command::SetTurn& command, Diagnostics& diagnostics)
{
    if (const std::optional<qsizetype> track = turnTrackMeantBy(*state.module, command)) {
        state.turnStates[*track] = command.state;
        publishTurn(state);
        return;
    }
    if (!state.module->isStandIn())
        diagnostics.warn(Problem::UnknownCommand,
                         Tr::tr("The game sets the turn track \"%1\", which the module does not have.")
                             .arg(command.track));
}

void setNote(GameState& state, const Note& note)
{
    const auto earlier = std::ranges::find_if(state.notes, [&](const Note& other) {
        return other.kind == note.kind && other.owner == note.owner && other.title == note.title;
    });
    if (earlier == state.notes.end())
        state.notes.append(note);
    else
        *earlier = note;
}

void seatPlayer(GameState& state, const Player& player)
{
    state.players.removeIf([&](const Player& other) { return other.id == player.id; });
    state.players.append(player);
}

void checkExtension(const Module& module, const command::UseExtension& used, Diagnostics& diagnostics)
{
    const auto loaded = std::ranges::find(module.extensions(), used.name, &Extension::name);
    // A save of VASL's names every extension that its writer has, and `checkGame` looks for those in use.
    if (module.isStandIn() || module.isVasl())
        return;
    if (loaded == module.extensions().end()) {
        diagnostics.warn(
            Problem::MissingExtension,
            Tr::tr("The game uses the extension \"%1\", which is not in the module's \"_ext\" folder.")
                .arg(used.name));
    } else if (loaded->version != used.version) {
        diagnostics.warn(
            Problem::VersionMismatch,
            Tr::tr("The game was saved with version %1 of the extension \"%2\", and version %3 is loaded.")
                .arg(used.version, used.name, loaded->version));
    }
}

void startGame(GameState& state, Diagnostics& diagnostics)
{
    for (const MapDefinition& map : state.module->maps()) {
        if (state.layouts.contains(map.index))
            continue;
        const Result<command::Command> layout = command::parse(Slice(map.defaultLayout().toUtf8()));
        const auto* boards = layout ? std::get_if<command::SetBoards>(&*layout) : nullptr;
        command::SetBoards chosen = boards ? *boards : command::SetBoards{};
        if (const std::optional<QString> only = map.onlyBoard(); only && map.defaultLayout().isEmpty())
            chosen.boards = {{*only, false, {}}};
        chosen.map = map.numberedName();
        setBoards(state, chosen, diagnostics);
    }
    shareBorrowedBoards(state);
    publishTurn(state);
    state.isStarted = true;
}

} // namespace hexlens
