#pragma once

#include "core/play/automation/automation.h"
#include "core/play/toolbar.h"

namespace hexlens {

/// A component that can be pressed, or set off by its hotkey.
struct Button {
    ButtonKind kind;
    const ButtonDefinition* definition;
    Key hotkey;
    // The module gives these two, except for a turn track's buttons.
    QString text;
    QString name;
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
void runKeyCommand(Automation& play, const KeyCommand& sent);
void changeTurn(Automation& play, const order::SetTurn& order);

void rollDice(Automation& play, const DiceButton& button);
void rollDice(Automation& play, const SymbolicDiceButton& button);
void rollDice(Automation& play, const VaslDiceButton& button);
/// The pictures of the faces that last fell.
QStringList shownFaces(const GameState& state, const SymbolicDiceButton& button);

} // namespace hexlens
