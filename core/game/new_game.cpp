#include "core/game/new_game.h"

#include "core/codec/sequence.h"
#include "core/game/component_commands.h"
#include "core/game/stacking.h"

namespace hexlens {
namespace {

/// The `DrawPile` attribute behind each field of a deck's type, and its default.
constexpr std::array<std::pair<const char*, const char*>, 49> deckAttributes{{
    {"draw", "true"},
    {"color", "0,0,0"},
    {"width", "40"},
    {"height", "40"},
    {"faceDown", "Always"},
    {"shuffle", "Always"},
    {"allowMultiple", "false"},
    {"allowSelect", "false"},
    {"reversible", "false"},
    {"reshuffleCommand", ""},
    {"reshuffleTarget", ""},
    {"reshuffleMessage", ""},
    {"name", ""},
    {"shuffleFormat", ""},
    {"reverseFormat", ""},
    {"faceDownFormat", ""},
    {"drawFaceUp", "false"},
    {"canSave", "false"},
    {"shuffleHotkey", ""},
    {"reshuffleHotkey", ""},
    {"maxStack", "10"},
    {"countExpressions", ""},
    {"expressionCounting", "false"},
    {"keyCommands", ""},
    {"hotkeyOnEmpty", "false"},
    {"emptyHotkey", ""},
    {"selectDisplayProperty", "$BasicName$"},
    {"selectSortProperty", ""},
    {"restrictOption", "false"},
    {"restrictExpression", ""},
    {"shuffleCommand", "Shuffle"},
    {"reverseCommand", "Reverse"},
    {"reverseHotkey", ""},
    {"drawMultipleMessage", "Draw multiple cards"},
    {"drawSpecificMessage", "Draw specific cards"},
    {"faceUpMessage", "Face up"},
    {"faceDownMessage", "Face down"},
    {"faceUpHotkey", ""},
    {"faceUpReportFormat", ""},
    {"faceFlipHotkey", ""},
    {"faceDownHotkey", ""},
    {"saveMessage", "Save Deck"},
    {"saveHotkey", ""},
    {"saveReportFormat", "Deck Saved"},
    {"loadMessage", "Load Deck"},
    {"loadHotkey", ""},
    {"loadReportFormat", "Deck Loaded"},
    {"deckRestrictAccess", "false"},
    {"deckOwners", ""},
}};

/// A deck keeps its key commands in its type.
QString deckKeyCommands(const Element& pile)
{
    QStringList commands;
    for (const Element* command : pile.members("DeckGlobalKeyCommand")) {
        QStringList fields;
        for (const char* attribute : {"name", "hotkey", "filter", "deckCount", "reportFormat", "name",
                                      "target", "reportSingle", "suppressSounds", "parameters"})
            fields.append(command->value(attribute));
        commands.append(joinSequence(fields, '|'));
    }
    return joinSequence(commands, ',');
}

Entity emptyDeck(const Element& pile, TraitPool& pool)
{
    QStringList fields;
    for (const auto& [attribute, fallback] : deckAttributes)
        fields.append(QLatin1StringView(attribute) == "keyCommands"_L1
                          ? deckKeyCommands(pile)
                          : pile.value(attribute, QLatin1StringView(fallback)));
    const TraitType::Pointer type = pool.intern("deck;" + joinSequence(fields, ';').toUtf8());
    const QString faceDown = type->fields().text("faceDown");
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

    void layOut(const MapDefinition& map, const Element& site)
    {
        const std::optional<QPoint> position = positionOf(map, site);
        if (!position)
            return;
        const Place place{map.index, *position};
        const bool isDeck = site.is("DrawPile");
        QList<Handle> members;
        for (const Element* slot : site.members()) {
            const std::optional<Handle> piece = isPieceSlot(*slot) ? build(*slot) : std::nullopt;
            if (piece && (isDeck || (map.stacking.isEnabled && stacks(*piece))))
                members.append(*piece);
            else if (piece)
                m_stacking.place(*piece, place);
        }
        if (!isDeck && members.isEmpty())
            return;
        const Handle container = add(isDeck ? emptyDeck(site, m_pool) : Entity{.kind = Entity::Kind::Stack});
        m_stacking.place(container, place);
        for (const Handle member : std::as_const(members))
            m_stacking.insert(container, member, members.size());
    }

private:
    Reading reading() { return {m_state, &m_nobody, &m_inquiry}; }
    bool stacks(Handle piece)
    {
        return PieceInPlay(reading(), m_state->entities[piece]).text(u"NoStack"_s) != "true"_L1;
    }

    std::optional<QPoint> positionOf(const MapDefinition& map, const Element& site)
    {
        const BoardLayout& layout = m_state->layout(map.index);
        const std::optional<QPoint> stated = layout.positionOf(Site::of(site));
        const QString location = site.value("location");
        // The editor stores the point of a grid location as well, and it is nearly always right.
        if (!stated || !site.flag("useGridLocation")
            || locationName(reading(), {map.index, *stated}) == location)
            return stated;
        const Result<NamedPlace> named = layout.locate(location, GlobalScope(reading()));
        return named ? named->position : stated;
    }

    Handle add(Entity entity)
    {
        entity.id = m_state->entities.unusedId();
        return m_state->entities.add(std::move(entity));
    }

    std::optional<Handle> build(const Element& slot)
    {
        Result<ExpandedPiece> expanded = m_state->module->prototypes().expand(slot, m_pool, *m_diagnostics);
        if (!expanded)
            m_diagnostics->warn(Problem::BadData, expanded.error().message);
        if (!expanded || expanded->piece.basic().prefix() != "piece"_L1 || m_state->entities.isFull())
            return std::nullopt;
        return add({.piece = std::move(expanded->piece)});
    }

    GameState* m_state;
    Diagnostics* m_diagnostics;
    TraitPool m_pool;
    Stacking m_stacking;
    Viewer m_nobody;
    Inquiry m_inquiry;
};

} // namespace

GameState startingPosition(const Module::Pointer& module, Diagnostics& diagnostics,
                           const QMap<MapIndex, QString>& boards)
{
    GameState state(module);
    for (const MapDefinition& map : module->maps()) {
        const QList<const Element*> all = map.boards();
        const bool isOpen = !all.isEmpty() && map.defaultLayout().isEmpty() && &map != module->vaslMap();
        if (isOpen || boards.contains(map.index))
            setBoards(
                state,
                {map.numberedName(), {{boards.value(map.index, all.first()->value("name")), false, {}}}},
                diagnostics);
    }
    startGame(state, diagnostics);

    Setup setup(state, diagnostics);
    for (const MapDefinition& map : module->maps()) {
        for (const Element* site : map.element->members()) {
            if (site->is("SetupStack") || site->is("DrawPile"))
                setup.layOut(map, *site);
        }
    }
    // Without these, VASSAL would set the pieces up a second time, and miss the extensions.
    state.keptCommands.append(command::Kept::piecesAreSetUp().text);
    for (const Extension& extension : module->extensions())
        state.keptCommands.append(
            Slice(command::write(command::UseExtension{extension.name, extension.version})));
    return state;
}

} // namespace hexlens
