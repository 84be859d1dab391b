#pragma once

#include "core/game/timeline.h"

/// A module without phases on its turn track has no place for them, and none has one for the reason of a
/// move. Both are written as typed reports, which any player can read in VASSAL. They are never translated,
/// since Hexlens reads them again.
namespace hexlens {

struct PhaseMark {
    int turn;
    QString phase;
    bool goesOn = false; ///< it repeats for a new log what an earlier log has begun

    QString toText() const;
    static std::optional<PhaseMark> in(const StepOutcome& outcome);
    /// The latest up to that step that was not undone by then.
    static std::optional<PhaseMark> at(const Timeline& timeline, qsizetype step);
};

enum class MoveKind : std::uint8_t { Move, Retreat, Advance };

/// As the field `as` of an order has them, in the order of `MoveKind`.
QStringList moveKindWords();
/// What is reported before a retreat or an advance.
QString announcementOf(MoveKind kind);
MoveKind moveAnnouncedIn(const StepOutcome& outcome);

} // namespace hexlens
