#pragma once

#include "core/play/automation/automation.h"
#include "core/play/toolbar.h"

namespace hexlens {

/// A component that can be pressed, or set off by its hotkey.
struct Button {
    ButtonKind kind;
    const Element* element;
    std::optional<MapIndex> map;
    Key hotkey;
    QString text; ///< as the module has it, by which menus name their buttons
    QString icon;
    QString name;
    QString tooltip;
    const Element* property = nullptr; ///< that it changes
    qsizetype number = 0;              ///< among the turn tracks, or the symbolic dice
};

struct OfferedButton {
    const Button* button;
    ToolbarButton row;
};

/// Hidden ones too. Start-up commands are not among them.
QList<Button> buttonsOf(const Module& module);
QList<OfferedButton> offeredButtons(Automation& play);

bool isButtonEnabled(Automation& play, const Button& button);
void press(Automation& play, const Button& button);
/// Sets off every button and deck command that has the key. False if none has it.
bool fireHotkey(Automation& play, const Key& key);
void runKeyCommand(Automation& play, const Element& command, std::optional<MapIndex> map);
void changeTurn(Automation& play, const order::SetTurn& order);

void rollDice(Automation& play, const Button& button);
void rollSymbolicDice(Automation& play, const Button& button);
QList<Button> vaslDiceButtons(const Element& diceBot);
/// The pictures of the faces that last fell.
QStringList shownFaces(const GameState& state, const Button& button);

} // namespace hexlens
