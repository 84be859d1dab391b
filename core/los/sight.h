#pragma once

#include "core/los/trace.h"

namespace hexlens::los {

/// What the rules ask about one end of a line.
struct SightEnd {
    SightEnd(const LosMap& map, const End& place);

    const End* end;
    const Hex* hex;
    const Terrain* terrain; ///< of its location
    QPoint aim;
    int level;       ///< whole levels above level 0
    double height;   ///< the same, less ½ on a high roof
    double eyeLevel; ///< the height, and 1 more in a cellar
    bool isRoof;
    bool isHighRoof;
    bool isCellar;
    bool isEntrenched;

    std::array<int, 2> sides{noSide, noSide}; ///< through which the line leaves its hex
    int vertex = noSide;                      ///< the same, of a spine line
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
struct Sight {
    Sight(const Battlefield& battlefield, const End& from, const End& to, int traceDepth);

    const Battlefield* field;
    const LosMap* map;
    SightEnd source;
    SightEnd target;
    int range;
    int depth;
    bool isUpSlope = false; ///< F2.3
    bool isInDark = false;  ///< it is night, and nothing shows the target

    /// It has the slope of a hexspine.
    bool isSpine() const { return source.vertex != noSide; }
    bool isEndHex(const Hex* hex) const { return hex == source.hex || hex == target.hex; }
    bool hasRaisedEnd() const { return source.isRaised || target.isRaised; }
    const SightEnd& other(const SightEnd& end) const { return &end == &source ? target : source; }
    const SightEnd& higher() const { return source.height < target.height ? target : source; }
    const SightEnd& lower() const { return other(higher()); }
    int highLevel() const { return std::max(source.level, target.level); }
    int lowLevel() const { return std::min(source.level, target.level); }
    double highEye() const { return std::max(source.eyeLevel, target.eyeLevel); }
    double lowEye() const { return std::min(source.eyeLevel, target.eyeLevel); }
    bool bothAt(int level) const { return source.level == level && target.level == level; }
    /// As high as the higher end, of two that differ.
    bool isAtHigherEye(double height) const { return height == highEye() && height > lowEye(); }
    bool isBetweenEyes(int height) const { return height > lowEye() && height < highEye(); }
    SideSet crossedSides(const Hex& hex) const { return hex.reach.crossedBy(source.aim, target.aim); }

private:
    void findSides();
    std::array<int, 2> bypassSides(const Hex& hex) const;
    void findHillockBeside(SightEnd& end) const;
};

} // namespace hexlens::los
