#pragma once

#include "core/game/game_state.h"

#include <variant>

/// The commands of saves and logs, decoded. Names in them are not yet looked up.
namespace hexlens::command {

struct Add {
    PieceId id;
    Slice type;
    Slice state;
};

struct Remove {
    PieceId id;
};

struct Change {
    PieceId id;
    Slice newState;
    std::optional<Slice> oldState;
};

struct Move {
    PieceId id;
    QString map;
    QPoint position;
    std::optional<PieceId> under;
    QString oldMap;
    std::optional<PlayerId> player;
};

struct SetBoards {
    struct Choice {
        QString name;
        bool isReversed;
        QPoint slot;
    };

    QString map;
    QList<Choice> boards;
    /// In place of the others: the whole text of VASL's own command, which names no map.
    QString vaslLayout{};
};

struct SetProperty {
    QString name;
    QString value;
    QString container;      ///< `Module`, a map, `map:zone`, or empty for the first of that name
    QStringList zonePath{}; ///< zone, board and map, as saves give them
};

struct SetTurn {
    QString track;
    QString state;
};

struct Leave {
    PlayerId id;
};

struct Chat {
    QString text;
};

struct DrawThread {
    QString id;
    std::optional<QLine> line;
    std::optional<std::pair<double, double>> levels{};
};

struct Flare {
    QString id;
    QPoint position;
};

struct ShowDice {
    QString button;
    QList<int> faces;
};

struct UseExtension {
    QString name;
    QString version;
};

struct BeginSave {};
struct EndSave {};
struct UndoMark {};
/// Passes without a trace: a sound, or an old version check.
struct Transient {};
/// Known, and written back as it came: a chess clock, or VASL's scenario information.
struct Kept {
    VaslNews news{};
};

struct Unknown {
    QString name;
};

using Command = std::variant<Add, Remove, Change, Move, SetBoards, SetProperty, SetTurn, Player, Leave, Note,
                             Chat, DrawThread, Flare, ShowDice, UseExtension, BeginSave, EndSave, UndoMark,
                             Transient, Kept, Unknown>;

/// Fails if a known command has too few fields.
Result<Command> parse(const Slice& text);

/// A coordinate, kept within `limits::coordinate`.
QPoint pointOf(const QString& x, const QString& y);

} // namespace hexlens::command
