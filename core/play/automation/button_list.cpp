#include "core/game/sight.h"
#include "core/play/automation/buttons.h"
#include "core/queries/chat.h"

// The module's buttons as a player finds them.
namespace hexlens {
namespace {

struct KindOfEffect {
    using Definition = ButtonDefinition;

    ButtonKind operator()(const DiceButton& /*effect*/) const { return ButtonKind::Dice; }
    ButtonKind operator()(const VaslDiceButton& /*effect*/) const { return ButtonKind::Dice; }
    ButtonKind operator()(const Definition::SymbolicRoll& /*effect*/) const
    {
        return ButtonKind::SymbolicDice;
    }
    ButtonKind operator()(const KeyCommand& /*effect*/) const { return ButtonKind::KeyCommand; }
    ButtonKind operator()(const ButtonActions& /*effect*/) const { return ButtonKind::Action; }
    ButtonKind operator()(const Definition::PropertyChange& /*effect*/) const { return ButtonKind::Property; }
    ButtonKind operator()(const Definition::ClearMoved& /*effect*/) const { return ButtonKind::ClearMoved; }
    ButtonKind operator()(const Definition::Menu& /*effect*/) const { return ButtonKind::Menu; }
    ButtonKind operator()(const Definition::Recenter& /*effect*/) const { return ButtonKind::Recenter; }
    ButtonKind operator()(const ViewSwitch& /*effect*/) const { return ButtonKind::View; }
    ButtonKind operator()(const Definition::TurnStep& step) const
    {
        return step.isForward ? ButtonKind::NextTurn : ButtonKind::PreviousTurn;
    }
};

void nameTurnButton(Button& button, const Module& module, const ButtonDefinition::TurnStep& step)
{
    const QList<TurnTrack>& tracks = module.turnTracks();
    const QString prefix = tracks.size() > 1 ? tracks[step.track].name + ": "_L1 : QString();
    const char* name = step.isForward ? QT_TRANSLATE_NOOP("hexlens::Tr", "Next turn")
                                      : QT_TRANSLATE_NOOP("hexlens::Tr", "Previous turn");
    button.text = prefix + Tr::tr(name);
    button.name = prefix + QLatin1StringView(name);
}

ToolbarButton describe(Automation& play, const Button& button, qsizetype index)
{
    const ButtonDefinition& defined = *button.definition;
    const auto* symbolic = std::get_if<ButtonDefinition::SymbolicRoll>(&defined.effect);
    const auto* change = std::get_if<ViewSwitch>(&defined.effect);
    // Labels are worked out from the player's view, so that they tell no secret.
    Evaluation evaluation;
    const GlobalScope seen(play.draft().view().asSeen(evaluation),
                           defined.map ? Place::anywhereOn(*defined.map) : Place{});
    const auto ownText = [&](const Glossary& glossary) {
        return withoutMarkup(
            Format(glossary.component(button.text)).evaluate(seen, UnknownName::Nothing).value_or(QString()));
    };
    const auto label = [&](const QString& own, const Glossary& glossary) {
        QStringList texts{own,
                          button.kind == ButtonKind::ClearMoved
                              ? Tr::tr("Clear moved marks")
                              : withoutMarkup(glossary.component(defined.tooltip)),
                          glossary.component(button.name), Tr::tr("Button %1").arg(index)};
        texts.removeAll(QString());
        return texts.first();
    };
    const Glossary& glossary = play.module().glossary();
    const QString own = ownText({});
    const bool isEnabled = isButtonEnabled(play, button);
    const bool isShown = (!button.text.isEmpty() || !defined.icon.isEmpty() || defined.showsResult)
                         && (isEnabled || !defined.hidesWhenDisabled);
    return {.index = index,
            .kind = button.kind,
            .text = label(own, {}),
            .shownText = label(glossary.isEmpty() ? own : ownText(glossary), glossary),
            .name = button.name,
            .tooltip = withoutMarkup(glossary.component(defined.tooltip)),
            .icon = defined.icon,
            .key = button.hotkey,
            .isEnabled = isEnabled,
            .isShown = isShown,
            .hasOwnText = !own.isEmpty(),
            .map = defined.map,
            .faces = symbolic ? shownFaces(play.state(), symbolic->dice) : QStringList(),
            .items = defined.items,
            .viewSwitch = change ? std::optional(*change) : std::nullopt};
}

void putIntoMenus(QList<OfferedButton>& offered)
{
    for (const OfferedButton& holder : std::as_const(offered)) {
        const QStringList& items = holder.button->definition->items;
        for (OfferedButton& item : offered) {
            if (&item == &holder || item.row.map != holder.row.map || !items.contains(item.button->text))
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
    for (const ButtonDefinition& defined : module.controls().buttons) {
        buttons.append({std::visit(KindOfEffect(), defined.effect), &defined, Key::parse(defined.hotkey),
                        defined.text, defined.name});
        if (const auto* step = std::get_if<ButtonDefinition::TurnStep>(&defined.effect))
            nameTurnButton(buttons.last(), module, *step);
    }
    return buttons;
}

QList<OfferedButton> offeredButtons(Automation& play)
{
    QList<OfferedButton> offered;
    for (const Button& button : play.buttons()) {
        if (const std::optional<MapIndex> map = button.definition->map;
            map && !mayLookAt(play.player(), play.module().map(*map)))
            continue;
        if (const ToolbarButton row = describe(play, button, offered.size());
            row.isShown || button.hotkey.code != 0)
            offered.append({&button, row});
    }
    putIntoMenus(offered);
    return offered;
}

} // namespace hexlens
