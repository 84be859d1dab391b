#pragma once

#include "core/game/command.h"

#include <variant>

/// Every edit that can be made by hand. Pieces are named by the ids that the editor's view shows.
namespace hexlens::order {

/// Puts pieces down, the first lowest, on the stack, piece or deck that is there.
struct Move {
    /// A stack's id stands for its members in view, and a deck's for its top card.
    QList<PieceId> pieces;
    Place to;
    bool isExact = false; ///< neither snaps to the grid nor falls into a deck nearby
    /// The mat on which cargo lands. Without one, cargo that moves by itself leaves its mat.
    std::optional<PieceId> mat{};
};

struct Restack {
    enum class Way : std::uint8_t { Up, Down, Top, Bottom, ToIndex };

    PieceId piece;
    Way way;
    qsizetype index = 0; ///< among the members in view, from the bottom
};

/// Changes one of the fields that `editableFields` lists, in each of the pieces.
struct SetField {
    QList<PieceId> pieces;
    /// An index, or else a title, a prefix or the name that the module gave.
    std::variant<qsizetype, QString> trait;
    QString field; ///< empty for the trait's first
    QString value;
};

/// Sets or adds a property that the basic piece stores. Without a value it removes it.
struct SetStored {
    QList<PieceId> pieces;
    QString name;
    std::optional<QString> value;
};

struct Add {
    QString slot; ///< its gpid or its name
    Place to;
    bool isExact = false;
};

struct Clone {
    QList<PieceId> pieces;
};

struct Delete {
    QList<PieceId> pieces;
};

struct SetGlobal {
    QString name; ///< as `Module::propertyKey` gives it, or the bare name if only one has it
    QString value;
};

struct SetTurn {
    enum class Way : std::uint8_t { Next, Previous, ToValues };

    Way way;
    QMap<QString, QString> values{}; ///< by `TurnLevel::name`
    qsizetype track = 0;
};

/// Private and delayed notes are the editor's own.
struct SetNote {
    Note::Kind kind;
    QString text;
    QString title{};      ///< of a delayed note
    bool isHidden = true; ///< false reveals a delayed note
};

struct Say {
    QString text;
};

/// A line of plain text among the game's reports.
struct Report {
    QString text;
};

/// For the referee only.
struct FreeSide {
    QString side;
};

/// Gives a player's seat, pieces and notes to another password. For the referee only.
struct HandOver {
    QString player; ///< a side or an alias
    PlayerId password;
    QString name{}; ///< empty keeps the roster's
};

/// One ready-made command that is not about pieces, such as a line-of-sight thread. It has no JSON form.
struct Record {
    command::Command command;
    QString caption;
};

struct SetBoards {
    MapIndex map;
    command::SetBoards layout;
    bool piecesFollow = true; ///< on VASL's boards, each piece keeps its hex
    /// For each new board, its index in the old layout, or -1. Without them, boards are matched by name.
    std::optional<QList<qsizetype>> origins{};
};

} // namespace hexlens::order
