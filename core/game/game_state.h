#pragma once

#include "core/game/entities.h"
#include "core/game/vasl_state.h"
#include "core/module/module.h"
#include "core/piece/viewer.h"

#include <QLine>
#include <QMap>

/// How this folder fits together: `command::parse` turns the text of a save or a log into commands, and
/// the `Interpreter` runs them on a `GameState`, whose pieces, stacks and decks are its `Entities`. A
/// `Timeline` keeps the state after each step. A `GameView` is a state with one viewer's secrets taken
/// out, and `PieceInPlay` and `GlobalScope` answer formulas from it. The state writer and
/// `command::write` lead back to text.
namespace hexlens {

class FilterMemory;

struct Player {
    PlayerId id;
    QString name;
    QString side; ///< empty for an observer

    bool operator==(const Player&) const = default;
};

struct Note {
    enum class Kind : std::uint8_t { Scenario, Public, Private, Delayed };

    Kind kind;
    QString text;
    PlayerId owner{}; ///< of a private or delayed note
    QString title{};  ///< of a delayed note
    bool isHidden = false;
    QStringList signature{}; ///< a delayed note's date and author

    bool operator==(const Note&) const = default;
};

/// A line that a player drew with the module's line-of-sight tool.
struct Thread {
    MapIndex map;
    QLine line;
    std::optional<std::pair<double, double>> levels{}; ///< of its ends, if VASL drew it

    bool operator==(const Thread&) const = default;
};

/// A whole game at one moment, with every secret in it: only a `GameView` may be shown.
/// Copies are nearly free, and safe to hand to another thread.
struct GameState {
    explicit GameState(Module::Pointer gameModule);

    Module::Pointer module;
    QString fileName; ///< of the save or log, without its folder
    bool isStarted = false;
    Entities entities;
    QMap<MapIndex, std::shared_ptr<const BoardLayout>> layouts;
    QList<Player> players;
    QList<Note> notes;
    QStringList turnStates; ///< one for each of the module's turn tracks
    QMap<QString, Thread> threads;
    QMap<QString, QList<int>> symbolicDice; ///< the faces last shown, by button
    VaslState vasl;
    /// Commands that we do not write ourselves. They are written back as they came.
    QList<Slice> keptCommands;
    QMap<Presence::Circle, int> standInsGiven; ///< since the file's start, or an earlier one's
    /// Those that commands have named, for the viewpoint filter to find again in text of unknown shape.
    QList<PlayerId> passwordsSeen;
    bool namesMissingMap = false;               ///< a piece has been put on a map that the module lacks
    bool isFiltered = false;                    ///< by the viewpoint filter
    std::shared_ptr<FilterMemory> filterMemory; ///< null in a filtered state

    /// Without boards, until some are chosen.
    const BoardLayout& layout(MapIndex map) const;

    QString property(PropertyIndex index) const;
    /// One of the module's own, by its name. It is empty if the module has none.
    QString moduleProperty(const QString& name) const;
    /// Those whose values differ in the other state, which must be of the same module.
    QList<PropertyIndex> propertiesChangedSince(const GameState& earlier) const;
    void setProperty(PropertyIndex index, const QString& value);

    /// The player with this password, whether or not they have joined.
    Viewer viewerFor(const std::optional<PlayerId>& id) const;

private:
    SharedTable<std::optional<QString>> m_properties;
};

} // namespace hexlens
