#pragma once

#include "core/vasl/los/end.h"
#include "core/vasl/los/reason.h"

/// Line of sight. A `LosMap` holds the boards' pixels and hexes, a `Battlefield` adds the counters, and
/// `trace` answers for the line between two `End`s. Those types say nothing of how a line is decided. That
/// takes a walk, which finds what lies on the line (pixel_walk.h or exact_walk.h), and a rule set, which
/// judges it (rules/judge.h). Surveys, explanations and profiles are built on `trace`.
namespace hexlens::los {

enum class Verdict : std::uint8_t { Clear, Hindered, Blocked, NoData };

struct Hindrance {
    enum class Cause : std::uint8_t { Terrain, Smoke, Vehicle, Artillery };

    Cause cause;
    TerrainCode terrain; ///< if that is the cause
    int key;             ///< the range from the source; for artillery, which concentration
    int halves;          ///< twice its value, since light grain counts ½
    HexId hex;
    QPoint point; ///< where the line first meets it, in LOS pixels

    double value() const { return halves / 2.0; }
    bool operator==(const Hindrance&) const = default;
};

/// The hindrances of one line. Of each cause only the highest at each range counts (A6.7).
class Hindrances {
public:
    static constexpr int blockingTotal = 6;

    void add(const Hindrance& hindrance);
    bool has(Hindrance::Cause cause, int key) const;
    void reverse() { std::ranges::reverse(std::span(m_all).first(m_count)); }
    int total() const { return m_halves / 2; }
    /// In the order in which the line meets them.
    std::span<const Hindrance> all() const { return std::span(m_all).first(m_count); }

    bool operator==(const Hindrances& other) const { return std::ranges::equal(all(), other.all()); }

private:
    std::array<Hindrance, std::size_t{2} * blockingTotal> m_all;
    std::size_t m_count = 0;
    int m_halves = 0;
};

/// The answer for one line.
struct Trace {
    int range = 0;
    Reason reason = Reason::None;
    // Where the line is decided, if there is a reason. A depression can decide it far from any obstacle.
    QPoint point{}; ///< in LOS pixels
    HexId hex = noHex;
    TerrainCode terrain = 0;
    int groundLevel = 0;
    Hindrances hindrances; ///< on a blocked line, those before the block

    bool isBlocked() const { return reason != Reason::None && reason != Reason::NoData; }
    Verdict verdict() const;

    bool operator==(const Trace&) const = default;
};

struct TraceOptions {
    /// Moves the thread's ends by some pixels, and leaves the locations as they are.
    QPoint sourceNudge{};
    QPoint targetNudge{};
    /// Judges every pixel in full. It is what the usual, fast way is tested against.
    bool isPlain = false;
    /// How many traces wait for this one: a vehicle hinders only if both ends see it.
    int depth = 0;
    /// In place of the battlefield's.
    std::optional<RuleSet> rules{};
};

/// Allocates nothing, and shares nothing with other calls.
Trace trace(const Battlefield& field, const End& from, const End& to, const TraceOptions& options = {});

} // namespace hexlens::los
