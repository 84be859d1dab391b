#include "core/codec/sequence.h"
#include "core/game/redaction.h"
#include "core/play/automation/buttons.h"
#include "core/report/chat.h"

// Finding the module's buttons, and describing them.
namespace hexlens {
namespace {

constexpr std::array<std::pair<const char*, ButtonKind>, 11> buttonClasses{{
    {"DiceButton", ButtonKind::Dice},
    {"InternetDiceButton", ButtonKind::Dice},
    {"RandomTextButton", ButtonKind::Dice},
    {"SpecialDiceButton", ButtonKind::SymbolicDice},
    {"MassKeyCommand", ButtonKind::KeyCommand},
    {"GlobalKeyCommand", ButtonKind::KeyCommand},
    {"DoActionButton", ButtonKind::Action},
    {"MultiActionButton", ButtonKind::Action},
    {"ChangePropertyButton", ButtonKind::Property},
    {"ToolbarMenu", ButtonKind::Menu},
    {"TurnTracker", ButtonKind::NextTurn},
}};

std::optional<ButtonKind> buttonKindOf(const Element& element)
{
    for (const auto& [name, kind] : buttonClasses) {
        if (element.is(name))
            return kind;
    }
    return std::nullopt;
}

Button plainButton(ButtonKind kind, const Element& element, std::optional<MapIndex> map)
{
    const bool sendsKey = kind == ButtonKind::KeyCommand;
    const QString oldText = sendsKey ? element.value("text") : element.value("label");
    return {kind,
            &element,
            map,
            Key::parse(element.value(sendsKey ? "buttonHotkey" : "hotkey")),
            element.value(sendsKey ? "buttonText" : "text", oldText),
            element.value("icon"),
            element.value("name", element.value("desc", oldText)),
            element.value("tooltip")};
}

QList<Button> turnButtons(const Module& module, const Element& track)
{
    const auto ofTrack = [&](const QString& text) {
        return module.turnTracks().size() > 1 ? u"%1: %2"_s.arg(track.value("name"), text) : text;
    };
    const auto make = [&](ButtonKind kind, const char* key, const char* name) {
        return Button{.kind = kind,
                      .element = &track,
                      .map = {},
                      .hotkey = Key::parse(track.value(key)),
                      .text = ofTrack(Tr::tr(name)),
                      .icon = {},
                      .name = ofTrack(QLatin1StringView(name)),
                      .tooltip = {},
                      .number = module.turnTracks().indexOf(&track)};
    };
    QList<Button> buttons{
        make(ButtonKind::NextTurn, "nexthotkey", QT_TRANSLATE_NOOP("hexlens::Tr", "Next turn"))};
    if (!track.flag("fwdOnly"))
        buttons.prepend(
            make(ButtonKind::PreviousTurn, "prevhotkey", QT_TRANSLATE_NOOP("hexlens::Tr", "Previous turn")));
    return buttons;
}

Button clearMovedButton(const MapDefinition& map)
{
    const Element& element = *map.element;
    QString key = element.value("markUnmovedHotkey");
    for (const Element* mover : element.members()) {
        if (key.isEmpty() && mover->kind().endsWith("PieceMover"_L1))
            key = mover->value("hotkey");
    }
    return {ButtonKind::ClearMoved,
            &element,
            map.index,
            Key::parse(key),
            element.value("markUnmovedText"),
            element.value("markUnmovedIcon", u"/images/unmoved.gif"_s),
            u"Clear moved marks"_s,
            element.value("markUnmovedTooltip")};
}

void collectButtons(const Module& module, const Element& parent, std::optional<MapIndex> map,
                    QList<Button>& buttons)
{
    for (const Element& element : parent.children) {
        const std::optional<ButtonKind> known = buttonKindOf(element);
        if (element.is("ASLDiceBot")) {
            buttons += vaslDiceButtons(element);
        } else if (known == ButtonKind::NextTurn) {
            buttons += turnButtons(module, element);
        } else if (known) {
            Button button = plainButton(*known, element, map);
            button.property = &parent;
            button.number = std::ranges::count(buttons, button.kind, &Button::kind);
            buttons.append(button);
        } else if (const auto own = std::ranges::find(module.maps(), &element, &MapDefinition::element);
                   own != module.maps().end()) {
            if (element.value("markMoved") != "Never"_L1)
                buttons.append(clearMovedButton(*own));
            collectButtons(module, element, own->index, buttons);
        } else if (!element.is("SetupStack") && !element.is("PrototypesContainer")
                   && !element.is("ListWidget")) {
            collectButtons(module, element, map, buttons);
        }
    }
}

ToolbarButton describe(Automation& play, const Button& button, qsizetype index)
{
    // Labels are worked out from the player's view, so that they tell no secret.
    Inquiry inquiry;
    const GlobalScope seen(play.draft().view().reading(inquiry),
                           button.map ? Place::anywhereOn(*button.map) : Place{});
    const auto ownText = [&](const Glossary& glossary) {
        return withoutMarkup(
            Format(glossary.component(button.text)).evaluate(seen, UnknownName::Nothing).value_or(QString()));
    };
    const auto label = [&](const QString& own, const Glossary& glossary) {
        QStringList texts{own,
                          button.kind == ButtonKind::ClearMoved
                              ? Tr::tr("Clear moved marks")
                              : withoutMarkup(glossary.component(button.tooltip)),
                          glossary.component(button.name), Tr::tr("Button %1").arg(index)};
        texts.removeAll(QString());
        return texts.first();
    };
    const Glossary& glossary = play.module().glossary();
    const QString own = ownText({});
    const bool isEnabled = isButtonEnabled(play, button);
    const bool isShown =
        (!button.text.isEmpty() || !button.icon.isEmpty() || button.element->flag("resultButton"))
        && (isEnabled || !button.element->flag("hideWhenDisabled"));
    return {.index = index,
            .kind = button.kind,
            .text = label(own, {}),
            .shownText = label(glossary.isEmpty() ? own : ownText(glossary), glossary),
            .name = button.name,
            .tooltip = withoutMarkup(glossary.component(button.tooltip)),
            .icon = button.icon,
            .key = button.hotkey,
            .isEnabled = isEnabled,
            .isShown = isShown,
            .hasOwnText = !own.isEmpty(),
            .map = button.map,
            .faces = shownFaces(play.state(), button)};
}

void putIntoMenus(QList<OfferedButton>& offered)
{
    for (const OfferedButton& holder : std::as_const(offered)) {
        const QStringList items = splitList(holder.button->element->value("menuItems"));
        for (OfferedButton& item : offered) {
            if (&item == &holder || item.button->map != holder.button->map
                || !items.contains(item.button->text))
                continue;
            // A button that presses others takes them off the toolbar.
            item.row.isShown = item.row.isShown && holder.row.kind == ButtonKind::Menu;
            item.row.menu = holder.row.index;
        }
    }
    for (OfferedButton& item : offered) {
        for (std::optional<qsizetype> menu = item.row.menu; menu && item.row.path.size() < offered.size();
             menu = offered[*menu].row.menu)
            item.row.path.prepend(offered[*menu].row.text);
    }
}

} // namespace

QList<Button> buttonsOf(const Module& module)
{
    QList<Button> buttons;
    collectButtons(module, module.root(), std::nullopt, buttons);
    return buttons;
}

QList<OfferedButton> offeredButtons(Automation& play)
{
    QList<OfferedButton> offered;
    for (const Button& button : play.buttons()) {
        if (button.map && !mayLookAt(play.player(), play.module().map(*button.map)))
            continue;
        if (const ToolbarButton row = describe(play, button, offered.size());
            row.isShown || button.hotkey.code != 0)
            offered.append({&button, row});
    }
    putIntoMenus(offered);
    return offered;
}

} // namespace hexlens
