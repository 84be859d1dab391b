#pragma once

#include "core/play/hand_orders.h"
#include "core/play/key.h"

/// What a player does in play. The module's automation answers each of them.
namespace hexlens::action {

/// A menu entry or a key, for some pieces or for one deck.
struct Choose {
    QList<PieceId> pieces;
    /// A row of the first piece's menu, an entry's text, or a key.
    std::variant<qsizetype, QString, Key> choice;
    /// A key from the keyboard also sets off the buttons and decks that have it.
    bool isHotkeyToo = false;
    bool isStackExpanded = false;
    std::optional<QPoint> click{}; ///< from the first piece's position
};

/// Pieces from several places may go to several places.
struct Drag {
    QList<order::Move> moves;
};

struct Draw {
    PieceId deck;
    Place to;
    int count = 1;
    QStringList cards{}; ///< particular ones, as `cardsToChoose` names them
};

struct Press {
    /// A row of the toolbar, a button's name, or a hotkey.
    std::variant<qsizetype, QString, Key> button;
    bool mustBeDice = false;
};

/// Takes a seat under the viewpoint's password.
struct Join {
    QString side; ///< empty to be an observer
    QString name; ///< empty keeps the roster's
};

/// Runs the module's start-up commands.
struct Start {
    enum class Occasion : std::uint8_t {
        NewGame,
        FirstOpening, ///< play begins in a save or a log, and for the first time since the module was opened
        LaterOpening,
    };

    Occasion occasion = Occasion::NewGame;
};

/// Changes one of the module's scenario options.
struct SetOption {
    QString name;
    QString value;
};

/// Puts the cards of a file that VASSAL or we have saved in place of a deck's own.
struct LoadDeck {
    PieceId deck;
    QByteArray file;
};

/// The file comes back among the edit's `OwnEffects`.
struct SaveDeck {
    PieceId deck;
};

template <typename Kind>
constexpr bool isOnlyPlayed = std::is_convertible_v<
    Kind, std::variant<Choose, Drag, Draw, Press, Join, Start, SetOption, LoadDeck, SaveDeck>>;

} // namespace hexlens::action

namespace hexlens::order {

/// An order in play, as the automation takes it.
struct Play {
    std::variant<action::Choose, action::Drag, action::Draw, action::Press, action::Join, action::Start,
                 action::SetOption, action::LoadDeck, action::SaveDeck, Add, Restack, SetTurn>
        action;
    QStringList answers{}; ///< to the module's questions, in order
};

} // namespace hexlens::order
