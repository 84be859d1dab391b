#pragma once

#include "core/module/dice_button.h"
#include "core/module/global_properties.h"
#include "core/module/key_command.h"

#include <variant>

namespace hexlens {

/// What an action button does, and symbolic dice too once they have fallen.
struct ButtonActions {
    /// A property that counts a loop's rounds.
    struct Index {
        QString property;
        int start;
        int step;
    };
    struct Repetition {
        QString kind; ///< `counted`, `while` or `until`
        QString count;
        QString whileFilter;
        QString untilFilter;
        QString keyBefore;
        QString keyAfter;
        std::optional<Index> index;
    };

    std::optional<QString> reportFormat{};
    std::optional<QString> sound{};
    QString hotkeys{};
    std::optional<Repetition> loop{};
};

/// A button of the module or of one of its maps, shown or not.
struct ButtonDefinition {
    struct SymbolicRoll {
        SymbolicDiceButton dice;
        ButtonActions actions;
    };
    struct PropertyChange {
        QString property;
        PropertyRange range;
        QString changer;
        QString reportFormat;
    };
    struct TurnStep {
        qsizetype track;
        bool isForward;
    };
    struct ClearMoved {
        QString reportFormat;
    };
    struct Menu {};
    struct Recenter {};
    using Effect = std::variant<DiceButton, VaslDiceButton, SymbolicRoll, KeyCommand, ButtonActions,
                                PropertyChange, TurnStep, ClearMoved, Menu, Recenter, ViewSwitch>;

    Effect effect;
    std::optional<MapIndex> map{};
    QString hotkey{};
    QString text{}; ///< by which menus name their buttons
    QString icon{};
    QString name{};
    QString tooltip{};
    QStringList items{};                 ///< the texts of the buttons that it holds, or presses
    std::optional<QString> disabledBy{}; ///< a property
    bool hidesWhenDisabled = false;
    bool showsResult = false; ///< in place of a text or an icon
};

/// All of a module that can be pressed, or that sets itself off.
struct ModuleControls {
    QList<ButtonDefinition> buttons; ///< in the order of the toolbars
    // The rest is in the order in which VASSAL numbers them.
    QList<DiceButton> dice;
    QList<SymbolicDiceButton> symbolicDice;
    QList<StartupCommand> startupCommands;

    static ModuleControls read(const Element& root, const std::vector<MapDefinition>& maps);
};

} // namespace hexlens
