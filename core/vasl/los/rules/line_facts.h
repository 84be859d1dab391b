#pragma once

#include "core/vasl/los/trace.h"

#include <functional>

namespace hexlens::los::rules {

/// How high something stands against the two ends of a line, lowest first.
enum class Standing : std::uint8_t { BelowBoth, AtLowerEnd, AtBothEnds, Between, AtHigherEnd, AboveBoth };

/// The heights of a line's two ends, by one measure.
template <typename Height>
struct Heights {
    Height low;
    Height high;

    Heights(Height one, Height other) : low(std::min(one, other)), high(std::max(one, other)) {}

    Standing standingOf(Height height) const
    {
        if (height > high)
            return Standing::AboveBoth;
        if (height > low)
            return height < high ? Standing::Between : Standing::AtHigherEnd;
        if (height < low)
            return Standing::BelowBoth;
        return low < high ? Standing::AtLowerEnd : Standing::AtBothEnds;
    }
    bool areBoth(Height height) const { return low == height && high == height; }
};

/// What the rules ask about one end of a line.
struct EndFacts {
    EndFacts(const Battlefield& field, const HexMap& map, const End& place);

    const End* end;
    const Hex* hex;
    const Terrain* terrain; ///< of its location
    QPoint aim;
    int baseLevel;   ///< of its hex, or of the overlay on that
    int level;       ///< whole levels above level 0
    double height;   ///< the level, less ½ on a high roof
    double eyeLevel; ///< the height, and 1 more in a cellar
    bool isRoof;
    bool isHighRoof;
    bool isCellar;
    bool isEntrenched;

    std::array<int, 2> sides{noSide, noSide}; ///< through which the line leaves its hex
    int vertex = noSide;                      ///< through which a spine line leaves it
    bool isRaised = false;                    ///< on a hillock, or up-slope
    bool isSunken = false; ///< in a depression, and the other end is too low to see in freely
    int adjacentHillock = noHillock;

    bool isBypass() const { return end->isBypass(); }
    bool leavesBy(int side) const { return side != noSide && (sides[0] == side || sides[1] == side); }
    bool leavesByAny(SideSet some) const { return some.has(sides[0]) || some.has(sides[1]); }
    /// Its level, with a high roof at the floor below.
    int floorLevel() const { return level - static_cast<int>(isHighRoof); }
};

/// What stays the same along one line.
struct LineFacts {
    /// The exact thread may be walked from the target to the firer. Its source and target are those of the
    /// walk.
    enum class Way : std::uint8_t { FromFirer, ToFirer };

    LineFacts(const Battlefield& battlefield, const End& from, const End& to, const TraceOptions& options,
              Way walked = Way::FromFirer);

    const Battlefield* field;
    RuleSet rules;
    Clauses clauses;
    Way way;
    const HexMap* map;
    EndFacts source;
    EndFacts target;
    int range;
    int depth;
    Heights<int> levels{source.level, target.level};
    Heights<double> eyes{source.eyeLevel, target.eyeLevel};
    Heights<double> overTrack = eyes; ///< the eyes, and ½ more on a railroad's embankment
    double highestEye = 0;            ///< for tall terrain, over which a raised end has ½ in hand too
    int firstSide = 0;                ///< ties between sides go to the first, clockwise from this one
    bool isOnSlope = false;           ///< B.5: the ground changes by one level in each hex
    bool isUpSlope = false;           ///< F2.3
    bool isInDark = false;            ///< it is night, and nothing shows the target

    bool follows(Clause clause) const { return clauses.has(clause); }
    bool isExact() const { return rules == RuleSet::Exact; }
    /// For the rules that are one-way by nature.
    const EndFacts& firer() const { return way == Way::FromFirer ? source : target; }
    bool isOnTrack(const EndFacts& end) const
    {
        return end.terrain->is(Feature::RaisedRailroad) && follows(Clause::EmbankmentLiftsEnd);
    }
    /// Whether both ends stand on ground of this level.
    bool standsOn(int level) const
    {
        return levels.areBoth(level) && !isOnTrack(source) && !isOnTrack(target);
    }
    int baseLevelOf(const Hex& hex) const { return field->laidLevel(hex.id).value_or(hex.baseLevel); }
    /// It has the slope of a hexspine.
    bool isSpine() const { return source.vertex != noSide; }
    bool isEndHex(const Hex* hex) const { return hex == source.hex || hex == target.hex; }
    int raisedEnds() const { return static_cast<int>(source.isRaised) + static_cast<int>(target.isRaised); }
    const EndFacts& other(const EndFacts& end) const { return &end == &source ? target : source; }
    const EndFacts& higher() const { return source.height < target.height ? target : source; }
    const EndFacts& lower() const { return other(higher()); }
    bool isEitherEnd(auto test) const { return std::invoke(test, source) || std::invoke(test, target); }
    bool areBothEnds(auto test) const { return std::invoke(test, source) && std::invoke(test, target); }
    /// The end that passes a test: the source if both do, and null if neither does.
    const EndFacts* endThat(auto test) const
    {
        if (std::invoke(test, source))
            return &source;
        return std::invoke(test, target) ? &target : nullptr;
    }
    /// For a rule that gives one reason on the way out and another on the way in.
    Reason reasonAt(const EndFacts& end, Reason atSource, Reason atTarget) const
    {
        return &end == &firer() ? atSource : atTarget;
    }
    SideSet crossedSides(const Hex& hex) const { return hex.reach.crossedBy(source.aim, target.aim); }

private:
    void findSides();
    void findEyes();
    std::array<int, 2> bypassSides(const Hex& hex) const;
    void findHillockBeside(EndFacts& end) const;
};

} // namespace hexlens::los::rules
