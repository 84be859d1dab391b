#include "core/module/button_definition.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

ButtonActions readActions(const Element& button)
{
    ButtonActions actions;
    if (button.flag("doReport"))
        actions.reportFormat = button.value("reportFormat");
    if (button.flag("doSound"))
        actions.sound = button.value("soundClip");
    if (button.flag("doHotkey"))
        actions.hotkeys = button.value("hotkeys");
    if (!button.flag("doLoop"))
        return actions;
    const ButtonActions::Index index{button.value("indexProperty"), button.number("indexStart", 1),
                                     button.number("indexStep", 1)};
    actions.loop = {button.value("loopType"),
                    button.value("loopCount", u"1"_s),
                    button.value("whileExpression"),
                    button.value("untilExpression"),
                    button.value("preLoopKey"),
                    button.value("postLoopKey"),
                    button.flag("index") ? std::optional(index) : std::nullopt};
    return actions;
}

QString clearMovedKeyOf(const Element& map)
{
    QString key = map.value("markUnmovedHotkey");
    for (const Element* mover : map.members()) {
        if (key.isEmpty() && mover->kind().endsWith("PieceMover"_L1))
            key = mover->value("hotkey");
    }
    return key;
}

class ControlsReader {
public:
    ControlsReader(const Element& root, const std::vector<MapDefinition>& maps) : m_maps(&maps)
    {
        for (const Element* element : root.descendants()) {
            if (const std::optional<DiceButton> dice = DiceButton::read(*element)) {
                m_controls.dice.append(*dice);
            } else if (element->is("SpecialDiceButton")) {
                m_controls.symbolicDice.append(SymbolicDiceButton::read(*element, m_symbolicDice.size()));
                m_symbolicDice.append(element);
            } else if (element->is("TurnTracker")) {
                m_turnTracks.append(element);
            } else if (element->is("StartupGlobalKeyCommand")) {
                m_controls.startupCommands.append(StartupCommand::read(*element, mapHolding(element)));
            }
        }
        addButtonsBelow(root, std::nullopt);
        for (const MapDefinition& map : maps)
            addViewButtonsOf(map);
    }

    const ModuleControls& controls() const { return m_controls; }

private:
    using Effect = ButtonDefinition::Effect;

    std::optional<MapIndex> mapHolding(const Element* component) const
    {
        for (const MapDefinition& map : *m_maps) {
            if (map.element->descendants().contains(component))
                return map.index;
        }
        return std::nullopt;
    }

    std::optional<Effect> effectOf(const Element& element, const Element& parent,
                                   std::optional<MapIndex> map) const
    {
        if (const std::optional<DiceButton> dice = DiceButton::read(element))
            return *dice;
        if (element.is("SpecialDiceButton"))
            return ButtonDefinition::SymbolicRoll{m_controls.symbolicDice[m_symbolicDice.indexOf(&element)],
                                                  readActions(element)};
        if (element.is("MassKeyCommand") || element.is("GlobalKeyCommand"))
            return KeyCommand::read(element, map);
        if (element.is("DoActionButton") || element.is("MultiActionButton"))
            return readActions(element);
        if (element.is("ChangePropertyButton"))
            return ButtonDefinition::PropertyChange{parent.value("name"), PropertyRange::read(parent),
                                                    element.value("propChanger"),
                                                    element.value("reportFormat")};
        if (element.is("ToolbarMenu"))
            return ButtonDefinition::Menu{};
        return std::nullopt;
    }

    /// Completes the button with the attributes that every kind may have.
    void add(const Element& element, ButtonDefinition button)
    {
        button.items = splitList(element.value("menuItems"));
        if (element.flag("canDisable"))
            button.disabledBy = element.value("propertyGate");
        button.hidesWhenDisabled = element.flag("hideWhenDisabled");
        button.showsResult = element.flag("resultButton");
        m_controls.buttons.append(std::move(button));
    }

    void addPlain(const Element& element, const Effect& effect, std::optional<MapIndex> map)
    {
        const bool sendsKey = std::holds_alternative<KeyCommand>(effect);
        const QString oldText = element.value(sendsKey ? "text" : "label");
        add(element,
            {.effect = effect,
             .map = map,
             .hotkey = element.value(sendsKey ? "buttonHotkey" : "hotkey"),
             .text = element.value(sendsKey ? "buttonText" : "text", oldText),
             .icon = element.value("icon"),
             .name = element.value("name", element.value("desc", element.value("description", oldText))),
             .tooltip = element.value("tooltip")});
    }

    void addVaslDice(const Element& diceBot)
    {
        for (const VaslDiceButton& dice : VaslDiceButton::all()) {
            const QString text = dice.category == "Other"_L1 ? dice.name().section(u' ', 1) : dice.category;
            add(diceBot, {.effect = dice,
                          .hotkey = dice.hotkey,
                          .text = text,
                          .name = dice.name(),
                          .tooltip = dice.name()});
        }
    }

    void addTurnSteps(const Element& tracker)
    {
        using Step = ButtonDefinition::TurnStep;
        const qsizetype track = m_turnTracks.indexOf(&tracker);
        if (!tracker.flag("fwdOnly"))
            add(tracker, {.effect = Step{track, false}, .hotkey = tracker.value("prevhotkey")});
        add(tracker, {.effect = Step{track, true}, .hotkey = tracker.value("nexthotkey")});
    }

    void addOfMap(const MapDefinition& map)
    {
        const Element& element = *map.element;
        if (map.marksMoved)
            add(element, {.effect = ButtonDefinition::ClearMoved{element.value("markUnmovedReport")},
                          .map = map.index,
                          .hotkey = clearMovedKeyOf(element),
                          .text = element.value("markUnmovedText"),
                          .icon = element.value("markUnmovedIcon", u"/images/unmoved.gif"_s),
                          .name = u"Clear moved marks"_s,
                          .tooltip = element.value("markUnmovedTooltip")});
        addButtonsBelow(element, map.index);
    }

    void addViewButtonsOf(const MapDefinition& map)
    {
        for (const Element* element : map.element->descendants()) {
            std::optional<ViewSwitch> change = ViewSwitch::read(*element, map.index);
            if (change)
                change->shader = map.element->members("MapShader").indexOf(element);
            if (!change && !element->is("PieceRecenterer"))
                continue;
            add(*element,
                {.effect = change ? Effect(*change) : ButtonDefinition::Recenter{},
                 .map = map.index,
                 .hotkey = element->value("hotkey"),
                 .text = element->value("buttonText", element->value("text")),
                 .icon = element->value("icon", element->value("showingIcon", element->value("showAllIcon"))),
                 .name =
                     element->value("name", element->is("HidePiecesButton") ? u"Hide Pieces"_s : QString()),
                 .tooltip = element->value("tooltip")});
        }
    }

    void addButtonsBelow(const Element& parent, std::optional<MapIndex> map)
    {
        for (const Element& element : parent.children) {
            if (element.is("ASLDiceBot"))
                addVaslDice(element);
            else if (element.is("TurnTracker"))
                addTurnSteps(element);
            else if (const std::optional<Effect> effect = effectOf(element, parent, map))
                addPlain(element, *effect, map);
            else if (const auto own = std::ranges::find(*m_maps, &element, &MapDefinition::element);
                     own != m_maps->end())
                addOfMap(*own);
            else if (!element.is("SetupStack") && !element.is("PrototypesContainer")
                     && !element.is("ListWidget"))
                addButtonsBelow(element, map);
        }
    }

    const std::vector<MapDefinition>* m_maps;
    QList<const Element*> m_symbolicDice;
    QList<const Element*> m_turnTracks;
    ModuleControls m_controls;
};

} // namespace

ModuleControls ModuleControls::read(const Element& root, const std::vector<MapDefinition>& maps)
{
    return ControlsReader(root, maps).controls();
}

} // namespace hexlens
