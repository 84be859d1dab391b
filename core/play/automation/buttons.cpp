#include "core/play/automation/buttons.h"

#include "core/codec/sequence.h"
#include "core/game/piece_groups.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/changer.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/movement.h"
#include "core/play/placing.h"
#include "core/play/turn_levels.h"

namespace hexlens {
namespace {

QString buttonTitle(const Button& button)
{
    return Tr::tr("The button \"%1\"").arg(button.name.isEmpty() ? button.text : button.name);
}

void doActions(Automation& play, const Button& button)
{
    const Element& element = *button.element;
    const Asker asker{.map = button.map};
    const auto once = [&] {
        if (element.flag("doReport"))
            play.report(play.wording(asker, element.value("reportFormat")));
        if (element.flag("doSound"))
            play.draft().run(command::PlaySound{play.text(asker, element.value("soundClip"))});
        for (const Key& key :
             element.flag("doHotkey") ? Key::parseList(element.value("hotkeys")) : QList<Key>())
            fireHotkey(play, key);
    };
    if (!element.flag("doLoop")) {
        once();
        return;
    }
    const auto setIndex = [&](int round) {
        if (element.flag("index"))
            play.setPassing({}, element.value("indexProperty"),
                            QString::number(element.number("indexStart", 1)
                                            + qint64{round} * element.number("indexStep", 1)));
    };
    setIndex(0);
    fireHotkey(play, Key::parse(element.value("preLoopKey")));
    Loop{element.value("loopType"), element.value("loopCount", u"1"_s), element.value("whileExpression"),
         element.value("untilExpression")}
        .run(play, asker, [&] { return buttonTitle(button); }, setIndex, once);
    fireHotkey(play, Key::parse(element.value("postLoopKey")));
}

void pressListed(Automation& play, const Button& button)
{
    for (const QString& text : splitList(button.element->value("menuItems"))) {
        const auto item = std::ranges::find_if(play.buttons(), [&](const Button& other) {
            return other.text == text && other.map == button.map;
        });
        if (item != play.buttons().end() && isButtonEnabled(play, *item))
            press(play, *item);
    }
}

void changeProperty(Automation& play, const Button& button)
{
    const GlobalProperties& properties = play.module().properties();
    const QList<PropertyIndex> namesakes = properties.named(button.property->value("name"));
    const auto index =
        std::ranges::find(namesakes, button.map, [&](PropertyIndex each) { return properties[each].map; });
    if (index == namesakes.end())
        return;
    const Asker asker{.map = button.map};
    const QString old = play.state().property(*index);
    const QString value = Changer(button.element->value("propChanger"))
                              .newValue(play, asker, old, Bounds::of(*button.property))
                              .value_or(old);
    if (value == old)
        return;
    play.draft().setGlobal(*index, value);
    play.report(play.wording(
        asker, button.element->value("reportFormat"),
        {{u"oldValue"_s, old}, {u"newValue"_s, value}, {u"description"_s, properties[*index].description}}));
}

void clearMovedMarks(Automation& play, const Button& button)
{
    const GameState before = play.state();
    for (const Entity* piece :
         groups::onMap({&before, play.reading().viewer, play.reading().inquiry}, button.map))
        setMoved(play, piece->handle, Moved::No);
    play.report(play.wording({.map = button.map}, button.element->value("markUnmovedReport"),
                             {{u"mapName"_s, button.element->value("mapName")}}));
}

void runButton(Automation& play, const Button& button)
{
    using Way = order::SetTurn::Way;
    switch (button.kind) {
    case ButtonKind::Dice: rollDice(play, button); break;
    case ButtonKind::SymbolicDice:
        rollSymbolicDice(play, button);
        doActions(play, button);
        break;
    case ButtonKind::KeyCommand: runKeyCommand(play, *button.element, button.map); break;
    case ButtonKind::Action:
        pressListed(play, button);
        doActions(play, button);
        break;
    case ButtonKind::Property: changeProperty(play, button); break;
    case ButtonKind::NextTurn: changeTurn(play, {Way::Next, {}, button.number}); break;
    case ButtonKind::PreviousTurn: changeTurn(play, {Way::Previous, {}, button.number}); break;
    case ButtonKind::ClearMoved: clearMovedMarks(play, button); break;
    case ButtonKind::Menu: break;
    }
}

} // namespace

bool isButtonEnabled(Automation& play, const Button& button)
{
    return !button.element->flag("canDisable")
           || play.substituted({.map = button.map}, u'$' + button.element->value("propertyGate") + u'$')
                  != "true"_L1;
}

void press(Automation& play, const Button& button)
{
    play.nested([&] { return buttonTitle(button); }, [&] { runButton(play, button); });
}

bool fireHotkey(Automation& play, const Key& key)
{
    if (key.isNull() || !play.mayGoOn())
        return false;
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

void runKeyCommand(Automation& play, const Element& command, std::optional<MapIndex> map)
{
    play.report(play.wording({.map = map}, command.value("reportFormat")));
    Broadcast::ofComponent(command, map).send(play);
}

void changeTurn(Automation& play, const order::SetTurn& order)
{
    using Way = order::SetTurn::Way;
    const Result<QString> state = turnStateAfter(play.state(), order);
    if (!state) {
        play.stop(state.error().message);
        return;
    }
    const Element& track = *play.module().turnTracks()[order.track];
    const auto turnText = [&] { return currentTurns(play.reading()).at(order.track).text; };
    const QString oldTurn = turnText();
    play.draft().run(command::SetTurn{command::SetTurn::idOf(order.track), *state});
    const std::array ways{u"Next"_s, u"Prev"_s, u"Set"_s};
    play.setPassing({}, track.value("name") + "_command"_L1, ways.at(qToUnderlying(order.way)));
    for (const Element* hotkey :
         order.way == Way::ToValues ? QList<const Element*>() : track.members("TurnGlobalHotkey")) {
        if (!play.holds({}, hotkey->value("match")))
            continue;
        fireHotkey(play, Key::parse(hotkey->value("hotkey")));
        play.report(play.wording({}, hotkey->value("reportFormat")));
    }
    const QString format = track.value("reportFormat", u"Turn updated from $oldTurn$ to $newTurn$"_s);
    play.report(play.text({}, format, {{u"oldTurn"_s, oldTurn}, {u"newTurn"_s, turnText()}})
                    .replace("\\n"_L1, " - "_L1)
                    .replace("\\t"_L1, " "_L1));
}

} // namespace hexlens
