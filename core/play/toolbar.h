#pragma once

#include "core/game/game_view.h"
#include "core/play/key.h"

#include <QJsonObject>

namespace hexlens {

enum class ButtonKind : std::uint8_t {
    Dice,
    SymbolicDice,
    KeyCommand,
    Action,
    Property,
    NextTurn,
    PreviousTurn,
    ClearMoved,
    Menu, ///< only holds other buttons
    Recenter,
    View, ///< switches layers, a shader or all pieces, for this user alone
};

/// One of the module's or a map's buttons, as a player finds it.
struct ToolbarButton {
    qsizetype index;
    ButtonKind kind;
    QString text;      ///< plain, and never empty
    QString shownText; ///< the same in the module's translation, which orders do not match
    QString name;      ///< what the module's editor calls it
    QString tooltip;   ///< as it is shown
    QString icon;      ///< the module's image
    Key key;
    bool isEnabled;
    bool isShown;    ///< false if it has only its key
    bool hasOwnText; ///< false if the module shows only the icon
    std::optional<MapIndex> map;
    std::optional<qsizetype> menu{}; ///< the button that it stands in
    QStringList path{};              ///< the texts of those that it stands in
    QStringList faces{};             ///< the pictures of symbolic dice as they last fell
    QStringList items{};             ///< the texts of those that it holds
    std::optional<ViewSwitch> viewSwitch{};

    bool operator==(const ToolbarButton&) const = default;
    QJsonObject toJson(const Module& module) const;
};

/// Those that this player can see or reach by a key, in the module's order.
QList<ToolbarButton> toolbarOf(const GameState& truth, const Viewpoint& viewpoint);

} // namespace hexlens
