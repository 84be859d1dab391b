#pragma once

#include "core/game/game_view.h"
#include "core/game/timeline.h"

/// Each player applies their own action first. So if two act on one thing at once, each ends up with the
/// other's result. Persistent properties, such as `OldX`, never count here, since VASSAL does not send them.
namespace hexlens::live {

/// The things on which two games disagree.
struct Subjects {
    QSet<PieceId> pieces{}; ///< and decks
    QList<PropertyIndex> properties{};
    QList<qsizetype> turnTracks{};

    bool isEmpty() const { return pieces.isEmpty() && properties.isEmpty() && turnTracks.isEmpty(); }
    void add(const Subjects& others);
    void remove(const Subjects& others);
    /// What a viewer may know them by.
    QStringList names(const GameState& state, const Viewpoint& viewpoint) const;
};

/// What a step has changed though its sender had found it otherwise than it was here.
/// VASSAL changes some things without a command. So for its steps, give the `earlier` states that it may
/// have been looking at: only what they explain then counts.
Subjects crossedBy(const Step& step, const GameState& before, const GameState& after,
                   const std::optional<QList<GameState>>& earlier = {});
/// Those states for a step of the timeline. `unconfirmed` counts our own steps that may not have arrived.
QList<GameState> statesBefore(const Timeline& timeline, qsizetype step, qsizetype unconfirmed);
/// Whether it changes a piece that this game has never had.
bool namesStrangePiece(const Step& step, const GameState& after);
/// The games may have been loaded apart, but are of one loaded module.
Subjects differences(const GameState& one, const GameState& other);
/// Equal for games without differences, unless one of them has been saved by another program.
quint64 fingerprintOf(const GameState& state);

struct Crossing {
    int number = 0;
    QString player{};
    bool isFromComparing = false;
    Subjects subjects{};
    GameState mine;
    GameState theirs;

    QString description(const Viewpoint& viewpoint) const;
};

enum class Choice : std::uint8_t { Mine, Theirs };

/// Commands that leave the subjects as one side has them, whichever way their receiver has them.
Step settlingStep(const Crossing& crossing, Choice choice, const GameState& present,
                  const Viewpoint& viewpoint);
/// What such a step sets.
Subjects settledBy(const Step& step, const Module& module);

} // namespace hexlens::live
