#include "core/game/new_game.h"

#include "core/game/component_commands.h"
#include "core/game/stacking.h"
#include "core/module/site_finder.h"
#include "core/piece/traits/basic.h"

#include <QRandomGenerator>

namespace hexlens {
namespace {

Entity emptyDeck(const QByteArray& typeText, TraitPool& pool)
{
    const TraitType::Pointer type = pool.intern(typeText);
    const QString faceDown = type->fields().text(field::deck.faceDown);
    return {.kind = Entity::Kind::Deck,
            .piece = {std::make_shared<const PieceType>(std::vector{type}), {{}}},
            .isFaceDown = faceDown != "Never"_L1 && faceDown != "MenuDefaultUp"_L1};
}

class Setup {
public:
    Setup(GameState& state, Diagnostics& diagnostics)
        : m_state(&state),
          m_diagnostics(&diagnostics),
          m_pool(state.module->traits()),
          m_stacking(state, std::nullopt)
    {
    }

    void layOut(const MapDefinition& map)
    {
        SiteFinder finder(m_state->layout(map.index));
        for (const SetupSite& site : map.setupSites())
            layOut(map, site, positionOf(map, site.site, finder));
    }

private:
    void layOut(const MapDefinition& map, const SetupSite& site, std::optional<QPoint> position)
    {
        if (!position)
            return;
        const Place place{map.index, *position};
        const bool isDeck = site.deckType.has_value();
        QList<Handle> members;
        for (const PieceSlot& slot : site.pieces) {
            const std::optional<Handle> piece = build(slot);
            if (piece && (isDeck || stacks(*piece)))
                members.append(*piece);
            else if (piece)
                m_stacking.place(*piece, place);
        }
        if (!isDeck && members.isEmpty())
            return;
        const Handle container =
            add(site.deckType ? emptyDeck(*site.deckType, m_pool) : Entity{.kind = Entity::Kind::Stack});
        m_stacking.place(container, place);
        for (const Handle member : std::as_const(members))
            m_stacking.insert(container, member, members.size());
    }

    GameAsSeen asSeen() { return {m_state, &m_nobody, &m_evaluation}; }
    bool stacks(Handle piece)
    {
        return PieceInPlay(asSeen(), m_state->entities[piece]).text(u"NoStack"_s) != "true"_L1;
    }

    std::optional<QPoint> positionOf(const MapDefinition& map, const Site& site, SiteFinder& finder)
    {
        const std::optional<SiteFinder::Found> found = finder.find(site);
        if (!found && !map.boardNames().contains(site.board) && map.boardLender.isEmpty()
            && !map.hasVaslBoards())
            m_diagnostics->warn(
                Problem::MissingBoard,
                Tr::tr("The stack or deck \"%1\" is left out, since the map \"%2\" has no board \"%3\".")
                    .arg(site.name, map.name, site.board));
        if (found && found->lacksItsPlace)
            m_diagnostics->warn(
                Problem::BadData,
                Tr::tr("The stack or deck \"%1\" belongs at \"%2\", but the map \"%3\" has no such place.")
                    .arg(site.name, site.gridLocation.value_or(QString()), map.name));
        return found ? std::optional(found->position) : std::nullopt;
    }

    Handle add(Entity entity)
    {
        entity.id = m_state->entities.unusedId();
        return m_state->entities.add(std::move(entity));
    }

    std::optional<Handle> build(const PieceSlot& slot)
    {
        Result<ExpandedPiece> expanded = m_state->module->prototypes().expand(slot, m_pool, *m_diagnostics);
        if (!expanded)
            m_diagnostics->warn(Problem::BadData, expanded.error().message);
        if (!expanded || !expanded->piece.hasBasicPiece() || m_state->entities.isFull())
            return std::nullopt;
        return add({.piece = std::move(expanded->piece)});
    }

    GameState* m_state;
    Diagnostics* m_diagnostics;
    TraitPool m_pool;
    Stacking m_stacking;
    Viewer m_nobody;
    Evaluation m_evaluation;
};

} // namespace

GameState startingPosition(const Module::Pointer& module, Diagnostics& diagnostics,
                           const QMap<MapIndex, QString>& boards)
{
    GameState state(module);
    for (const MapDefinition& map : module->maps()) {
        const QStringList all = map.boardNames();
        const bool isOpen = !all.isEmpty() && map.defaultLayout().isEmpty() && &map != module->vaslMap();
        if (isOpen || boards.contains(map.index))
            setBoards(state, {map.numberedName(), {{boards.value(map.index, all.value(0)), false, {}}}},
                      diagnostics);
    }
    startGame(state, diagnostics);

    state = withSitesSetUp(std::move(state), diagnostics);
    // Without these, VASSAL would set the pieces up a second time, and miss the extensions.
    state.keptCommands.append(command::Kept::piecesAreSetUp().text);
    for (const Extension& extension : module->extensions())
        state.keptCommands.append(
            Slice(command::write(command::UseExtension{extension.name, extension.version})));
    return state;
}

GameState withSitesSetUp(GameState state, Diagnostics& diagnostics)
{
    Setup setup(state, diagnostics);
    for (const MapDefinition& map : state.module->maps())
        setup.layOut(map);
    return state;
}

GameState withIdsDealt(const GameState& start, quint32 seed)
{
    std::vector<const Entity*> pieces = start.entities.all();
    std::erase_if(pieces, [](const Entity* entity) { return !entity->isPiece(); });
    GameState dealt = start;
    QList<PieceId> ids;
    QRandomGenerator dice(seed);
    for (const Entity* piece : pieces) {
        ids.append(piece->id);
        ids.swapItemsAt(ids.size() - 1, dice.bounded(ids.size()));
        dealt.entities.edit(piece->handle, [](Entity& entity) { entity.id = {}; });
    }
    for (const Entity* piece : pieces)
        dealt.entities.edit(piece->handle, [&](Entity& entity) { entity.id = ids.takeLast(); });
    return dealt;
}

} // namespace hexlens
