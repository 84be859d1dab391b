#pragma once

#include "core/game/game_state.h"

#include <variant>

/// The commands of saves and logs, as values. Only `parse` and `write` know how they are spelt.
/// Names in them are not yet looked up.
namespace hexlens::command {

struct Add {
    PieceId id;
    Slice type;
    Slice state;

    bool operator==(const Add&) const = default;
};

struct Remove {
    PieceId id;

    bool operator==(const Remove&) const = default;
};

struct Change {
    PieceId id;
    Slice newState;
    std::optional<Slice> oldState{};

    bool operator==(const Change&) const = default;
};

struct Move {
    /// Stands for a map's name where a piece is on none.
    static constexpr QLatin1StringView noMap = "null"_L1;

    PieceId id;
    QString map;
    QPoint position;
    std::optional<PieceId> under;
    QString oldMap;
    QPoint oldPosition;
    std::optional<PieceId> oldUnder;
    std::optional<PlayerId> player;

    bool operator==(const Move&) const = default;
};

/// One that names no board is written, but means nothing, and is read as `Transient`.
struct SetBoards {
    struct Choice {
        QString name;
        bool isReversed;
        QPoint slot;

        bool operator==(const Choice&) const = default;
    };

    QString map;
    QList<Choice> boards;
    /// In place of the others: the whole text of VASL's own command, which names no map.
    QString vaslLayout{};

    static SetBoards ofVasl(const QList<BoardChoice>& boards) { return {{}, {}, boardsCommandFor(boards)}; }

    bool operator==(const SetBoards&) const = default;
};

struct SetProperty {
    QString name;
    QString value;
    QString container;      ///< `Module`, a map, `map:zone`, or empty for the first of that name
    QStringList zonePath{}; ///< zone, board and map, as saves give them
    /// A log's command has it. One without it is written as saves have it.
    std::optional<QString> oldValue{};

    bool operator==(const SetProperty&) const = default;
};

struct SetTurn {
    QString track;
    QString state;

    /// The id that files give to the module's turn track of this index.
    static QString idOf(qsizetype track) { return u"TurnTracker%1"_s.arg(track); }

    bool operator==(const SetTurn&) const = default;
};

struct Leave {
    PlayerId id;

    bool operator==(const Leave&) const = default;
};

struct Chat {
    QString text;

    bool operator==(const Chat&) const = default;
};

struct DrawThread {
    QString id;
    std::optional<QLine> line;                         ///< none to take the thread away
    std::optional<std::pair<double, double>> levels{}; ///< of its ends, if it is VASL's
    QLine formerLine{};                                ///< of a thread that is taken away

    bool operator==(const DrawThread&) const = default;
};

struct Flare {
    QString id;
    QPoint position;

    bool operator==(const Flare&) const = default;
};

struct PlaySound {
    QString clip; ///< a file in the module's `sounds` folder

    bool operator==(const PlaySound&) const = default;
};

struct ShowDice {
    QString button;
    QList<int> faces;

    bool operator==(const ShowDice&) const = default;
};

struct UseExtension {
    QString name;
    QString version;

    bool operator==(const UseExtension&) const = default;
};

struct BeginSave {
    bool operator==(const BeginSave&) const = default;
};

struct EndSave {
    bool operator==(const EndSave&) const = default;
};

/// A pair of these stands around the commands that take a step back.
struct UndoMark {
    bool isStart = true;

    bool operator==(const UndoMark&) const = default;
};

/// Passes without a trace, as an old version check does.
struct Transient {
    Slice text{};

    bool operator==(const Transient&) const = default;
};

/// Known, and written back as it came: a chess clock, or VASL's scenario information.
struct Kept {
    Slice text;
    VaslNews news{};

    /// Keeps VASSAL from setting the module's pieces up a second time.
    static Kept piecesAreSetUp();
    /// Keeps VASSAL from running the module's start-up command of this index again.
    static Kept startupCommandHasRun(qsizetype index);

    /// The passwords of those who let others unmask their pieces, if this command lists them.
    std::optional<QStringList> playersAllowingUnmasking() const;

    bool operator==(const Kept& other) const { return text == other.text; }
};

struct Unknown {
    QString name; ///< safe to show, which the text is not
    Slice text;

    bool operator==(const Unknown&) const = default;
};

using Command = std::variant<Add, Remove, Change, Move, SetBoards, SetProperty, SetTurn, Player, Leave, Note,
                             Chat, DrawThread, Flare, PlaySound, ShowDice, UseExtension, BeginSave, EndSave,
                             UndoMark, Transient, Kept, Unknown>;

/// Fails if a known command has too few fields.
Result<Command> parse(const Slice& text);
/// As `parse`, but such a command is `Transient`.
Command parseOrPassOver(const Slice& text);
/// The text that `parse` reads as this command.
QByteArray write(const Command& command);

/// Of an Add, Remove, Change or Move.
std::optional<PieceId> pieceNamedBy(const Command& command);
/// Those that one of VASSAL's or VASL's commands holds, though we read nothing else of it.
QList<PlayerId> passwordsIn(const Slice& text);

/// A coordinate, kept within `limits::coordinate`.
QPoint pointOf(const QString& x, const QString& y);

} // namespace hexlens::command
