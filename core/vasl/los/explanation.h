#pragma once

#include "core/vasl/los/trace.h"

namespace hexlens::los {

/// A line's answer, with what a player should know before trusting it.
struct Explanation {
    End from;
    End to;
    Trace trace;
    bool isMarginal = false;
    bool isOverOverlay = false;
    RuleSet rules = RuleSet::Vasl2025;
    Trace exact{}; ///< the exact thread's answer, whichever rules gave `trace`
    std::optional<int> nightRange{};
    bool lacksNightRange = false;
    /// Of the two ends, with the overlays under them.
    std::array<double, 2> heights{};
    std::array<QString, 2> places{};
};

Explanation explain(const Battlefield& field, const End& from, const End& to);

/// Whether one is blocked and the other is not, or both are open and their hindrances differ.
bool areDifferentAnswers(const Trace& one, const Trace& other);
/// Whether the verdict or the hindrances change when the line is reversed, or its ends move by one pixel.
bool isMarginal(const Battlefield& field, const End& from, const End& to, const Trace& answer);
/// Whether it touches a draggable overlay, whose terrain is not counted.
bool isOverOverlay(const Battlefield& field, const End& from, const End& to);

/// The pixel to look at: where VASL's answer and the exact one part, or else the block or the first
/// hindrance. None on a clear line.
std::optional<QPoint> decidingPoint(const Explanation& explanation);

/// The word that scripts see: `clear`, `hindered`, `blocked` or `no-data`.
QString verdictKey(Verdict verdict);
/// Such as "Hindered +2".
QString verdictText(const Trace& trace);
/// Such as "Grain" or "Smoke".
QString causeText(const LosMap& map, const Hindrance& hindrance);
/// Such as "+1 Grain in 04D4".
QString hindranceText(const LosMap& map, const Hindrance& hindrance);
/// Such as "Woods on level 1 in 04E5". Empty unless the line is blocked.
QString obstacleText(const LosMap& map, const Trace& trace);
/// The reason in plain words, with its rule number. Empty if there is none.
QString reasonText(Reason reason);
/// Such as "Blocked by the level 3 hill in N5: the firer is not above it. (A6.2)". Empty for an open line.
QString blockText(const LosMap& map, const Explanation& explanation);
/// The word that scripts see: `vasl-2025`, `vasl-6.7` or `exact`.
QString ruleSetKey(RuleSet rules);
/// What the exact thread says, in sentences. Empty unless that differs from the answer.
QString exactText(const LosMap& map, const Explanation& explanation);
/// The notes on the exact thread, the night, marginal lines and overlays.
QStringList cautionsOf(const LosMap& map, const Explanation& explanation);
/// All of it as lines of plain text.
QString explanationText(const LosMap& map, const Explanation& explanation);

} // namespace hexlens::los
