#include "core/play/automation/buttons.h"

#include "core/game/piece_groups.h"
#include "core/game/state_writer.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/changer.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/movement.h"
#include "core/play/placing.h"
#include "core/play/turn_levels.h"
#include "core/render/scene.h"

namespace hexlens {
namespace {

QString buttonTitle(const Button& button)
{
    return Tr::tr("The button \"%1\"").arg(button.name.isEmpty() ? button.text : button.name);
}

void doActions(Automation& play, const Button& button, const ButtonActions& actions)
{
    const Asker asker{.map = button.definition->map};
    const auto once = [&] {
        if (actions.reportFormat)
            play.report(play.wording(asker, *actions.reportFormat));
        if (actions.sound)
            play.draft().run(command::PlaySound{play.text(asker, *actions.sound)});
        for (const Key& key : Key::parseList(actions.hotkeys))
            fireHotkey(play, key);
    };
    if (!actions.loop) {
        once();
        return;
    }
    const ButtonActions::Repetition& loop = *actions.loop;
    const auto setIndex = [&](int round) {
        if (loop.index)
            play.setPassing({}, loop.index->property,
                            QString::number(loop.index->start + qint64{round} * loop.index->step));
    };
    setIndex(0);
    fireHotkey(play, Key::parse(loop.keyBefore));
    Loop{loop.kind, loop.count, loop.whileFilter, loop.untilFilter}.run(
        play, asker, [&] { return buttonTitle(button); }, setIndex, once);
    fireHotkey(play, Key::parse(loop.keyAfter));
}

/// Shifts everything alike, until what the player sees lies in the middle of the map.
void recenter(Draft& draft, MapIndex map)
{
    const GameState before = draft.state();
    const GameView view(before, draft.viewpoint());
    Evaluation evaluation;
    QRect seen;
    for (const Entity* pile : view.lyingOn(before.module->map(map), evaluation)) {
        for (const SceneItem& item : itemsOf(*pile, view, draft.images()))
            seen |= item.figure.shapeBounds().translated(item.position);
    }
    const QSize size = before.layout(map).size();
    const QPoint shift =
        QPoint((size.width() / 2) - (seen.width() / 2), (size.height() / 2) - (seen.height() / 2))
        - seen.topLeft();
    if (seen.isEmpty() || shift.isNull())
        return;
    for (const Entity* pile : inSavingOrder(before.entities)) {
        if (pile->liesOnMap() && pile->place.map == map && pile->isRegistered
            && (pile->kind != Entity::Kind::Stack || !pile->members.isEmpty()))
            shiftPile(draft, *pile, pile->place.position + shift);
    }
}

/// Carries out each kind of effect that a button may have.
class Pressing {
public:
    Pressing(Automation& play, const Button& button)
        : m_play(&play), m_button(&button), m_map(button.definition->map)
    {
    }

    void operator()(const DiceButton& dice) const { rollDice(*m_play, dice); }
    void operator()(const VaslDiceButton& dice) const { rollDice(*m_play, dice); }
    void operator()(const KeyCommand& sent) const { runKeyCommand(*m_play, sent); }
    void operator()(const ButtonDefinition::Menu& /*menu*/) const {}

    void operator()(const ViewSwitch& change) const { m_play->draft().ownEffects().switches.append(change); }

    void operator()(const ButtonDefinition::Recenter& /*recenter*/) const
    {
        if (m_map)
            recenter(m_play->draft(), *m_map);
    }

    void operator()(const ButtonDefinition::SymbolicRoll& roll) const
    {
        rollDice(*m_play, roll.dice);
        doActions(*m_play, *m_button, roll.actions);
    }

    void operator()(const ButtonDefinition::TurnStep& step) const
    {
        using Way = order::SetTurn::Way;
        changeTurn(*m_play, {step.isForward ? Way::Next : Way::Previous, {}, step.track});
    }

    void operator()(const ButtonActions& actions) const
    {
        for (const QString& text : m_button->definition->items) {
            const auto item = std::ranges::find_if(m_play->buttons(), [&](const Button& other) {
                return other.text == text && other.definition->map == m_map;
            });
            if (item != m_play->buttons().end() && isButtonEnabled(*m_play, *item))
                press(*m_play, *item);
        }
        doActions(*m_play, *m_button, actions);
    }

    void operator()(const ButtonDefinition::PropertyChange& change) const
    {
        const GlobalProperties& properties = m_play->module().properties();
        const QList<PropertyIndex> namesakes = properties.named(change.property);
        const auto index =
            std::ranges::find(namesakes, m_map, [&](PropertyIndex each) { return properties[each].map; });
        if (index == namesakes.end())
            return;
        const Asker asker{.map = m_map};
        const QString old = m_play->state().property(*index);
        const QString value =
            Changer(change.changer).newValue(*m_play, asker, old, Bounds::of(change.range)).value_or(old);
        if (value == old)
            return;
        m_play->draft().setGlobal(*index, value);
        m_play->report(m_play->wording(asker, change.reportFormat,
                                       {{u"oldValue"_s, old},
                                        {u"newValue"_s, value},
                                        {u"description"_s, properties[*index].description}}));
    }

    void operator()(const ButtonDefinition::ClearMoved& clearing) const
    {
        const GameState before = m_play->state();
        for (const Entity* piece :
             groups::onMap({&before, m_play->asSeen().viewer, m_play->asSeen().evaluation}, m_map))
            setMoved(*m_play, piece->handle, Moved::No);
        const QString mapName = m_map ? m_play->module().map(*m_map).statedName : QString();
        m_play->report(m_play->wording({.map = m_map}, clearing.reportFormat, {{u"mapName"_s, mapName}}));
    }

private:
    Automation* m_play;
    const Button* m_button;
    std::optional<MapIndex> m_map;
};

} // namespace

bool isButtonEnabled(Automation& play, const Button& button)
{
    const ButtonDefinition& defined = *button.definition;
    return !defined.disabledBy
           || play.substituted({.map = defined.map}, u'$' + *defined.disabledBy + u'$') != "true"_L1;
}

void press(Automation& play, const Button& button)
{
    play.nested([&] { return buttonTitle(button); },
                [&] { std::visit(Pressing(play, button), button.definition->effect); });
}

bool fireHotkey(Automation& play, const Key& key)
{
    if (key.isNull() || !play.mayGoOn())
        return false;
    play.draft().ownEffects().hotkeys.append(key);
    bool isKnown = false;
    for (const Button& button : play.buttons()) {
        isKnown = isKnown || button.hotkey == key;
        if (button.hotkey == key && isButtonEnabled(play, button))
            press(play, button);
    }
    const Entities entities = play.state().entities;
    for (const Entity* deck : entities.decks()) {
        if (!deck->liesOnMap() || !mayUseDeck(play.player(), *deck))
            continue;
        for (const DeckCommand& command : deckCommands(play, deck->handle)) {
            isKnown = isKnown || command.key == key;
            if (command.key == key)
                play.nested([&] { return Tr::tr("The deck \"%1\"").arg(deckName(*deck)); }, command.run);
        }
    }
    return isKnown;
}

void runKeyCommand(Automation& play, const KeyCommand& sent)
{
    play.report(play.wording({.map = sent.map}, sent.reportFormat));
    Broadcast::of(sent).send(play);
}

void changeTurn(Automation& play, const order::SetTurn& order)
{
    using Way = order::SetTurn::Way;
    const Result<QString> state = turnStateAfter(play.state(), order);
    if (!state) {
        play.stop(state.error().message);
        return;
    }
    const TurnTrack& track = play.module().turnTracks()[order.track];
    const auto turnText = [&] { return currentTurns(play.asSeen()).at(order.track).text; };
    const QString oldTurn = turnText();
    play.draft().run(command::SetTurn{command::SetTurn::idOf(order.track), *state});
    const std::array ways{u"Next"_s, u"Prev"_s, u"Set"_s};
    play.setPassing({}, track.name + "_command"_L1, ways.at(qToUnderlying(order.way)));
    for (const TurnTrack::Hotkey& hotkey : track.hotkeys) {
        if (order.way == Way::ToValues || !play.holds({}, hotkey.condition))
            continue;
        fireHotkey(play, Key::parse(hotkey.key));
        play.report(play.wording({}, hotkey.reportFormat));
    }
    play.report(play.text({}, track.reportFormat, {{u"oldTurn"_s, oldTurn}, {u"newTurn"_s, turnText()}})
                    .replace("\\n"_L1, " - "_L1)
                    .replace("\\t"_L1, " "_L1));
}

} // namespace hexlens
