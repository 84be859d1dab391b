#pragma once

#include "core/vasl/los/rules/line_facts.h"

namespace hexlens::los::rules {

struct MetWall {
    const Hex* hex;
    int side;
    QPoint point;
};

/// What a line has passed, as far as the hillock rules care (F6.4).
struct HillockHistory {
    int current = noHillock;
    std::array<int, 5> crossed{}; ///< more than any rule counts
    int crossedCount = 0;
    bool hasMetCrop = false;
    const Hex* firstRubble = nullptr;
    std::optional<MetWall> firstWall{};
};

/// The tip of a line on its way from source to target: one pixel, as it is judged in one hex.
/// The rules read it, and say what effect the pixel has on the line.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is only one for each line
class Probe {
public:
    Probe(const LineFacts& facts, Hindrances& found);

    const LineFacts* line;
    const HexMap* map;
    Hindrances* hindrances;

    const Terrain* terrain = nullptr;
    int ground = 0;
    bool isLaidSide = false;  ///< the terrain is a wall or hedge that a piece has put there
    bool isAlongSide = false; ///< the exact thread runs between this hex and another

    const Hex* hex;
    const HexCounters* counters; ///< of that hex; null if it has none
    int fromSource = 0;
    int fromTarget;
    bool isNewHex = false; ///< this judgement is the one that entered it
    const Hex* previousHex = nullptr;
    const Hex* excusedHex = nullptr; ///< its ground does not block: the line follows a depression or bridge
    bool isOutside;                  ///< the line has left the source's building
    HillockHistory hillocks;

    void moveTo(QPoint pixel)
    {
        m_point = pixel;
        m_nearestHex = nullptr;
        m_isPointUsed = false;
    }
    void enter(const Hex& next);
    /// Whether a rule has asked where in the hex the pixel is. If none has, the next pixel of the
    /// same terrain and level in this hex would fare the same.
    bool isPointUsed() const { return m_isPointUsed; }
    QPoint point()
    {
        m_isPointUsed = true;
        return m_point;
    }

    /// The map's pixels on the two sides of the exact thread. For VASL's thread they are one.
    std::array<QPoint, 2> pixelsOnMap();

    int top() const { return ground + terrain->height; }
    const Terrain& centre() const { return map->centreTerrain(*hex); }
    const Terrain& groundOf(int side) const { return map->terrain(hex->sideGround[side]); }
    const Hex* across(int side) const { return map->neighbour(*hex, side); }
    /// The end whose hex this is, or null.
    const EndFacts* endHere() const
    {
        return line->endThat([this](const EndFacts& end) { return end.hex == hex; });
    }
    bool isRoofless(const Hex* some) const { return some != nullptr && map->centreTerrain(*some).isRoofless; }
    bool isInEndHex() const { return line->isEndHex(hex); }
    int rangeTo(const EndFacts& end) const { return &end == &line->source ? fromSource : fromTarget; }

    /// The side of the hex that the pixel is nearest to, or `noSide` for the centre.
    int nearest();
    bool isNearestAny(SideSet sides) { return !sides.isEmpty() && sides.has(nearest()); }
    SideSet crossedSides();
    int firstCrossedSide() { return crossedSides().firstFrom(line->firstSide); }
    bool isInNearHalf(const EndFacts& seenFrom);
    bool isInFarHalf(const EndFacts& seenFrom);

    /// The line runs along a side of this hex, and not through it.
    bool isBeside() const { return line->isExact() ? isAlongSide : line->isSpine() && fromSource % 2 == 1; }
    /// The two sides that are parallel to a spine line.
    std::array<int, 2> parallelSides() const;
    /// The nearer of the two parallel sides.
    int alongSide();
    /// The hex across a parallel side, if the pixel is nearest to that side.
    const Hex* flank();

    /// Counts the terrain here as a hindrance, if the hex lies between the ends (A6.7).
    void hinder();
    void hinder(Hindrance::Cause cause, int key, int halves);
    bool isTooHindered() const { return hindrances->total() >= Hindrances::blockingTotal; }

private:
    bool isDense();

    QPoint m_point;
    bool m_isPointUsed = false;
    const Hex* m_nearestHex = nullptr;
    int m_nearest = noSide;
    const Hex* m_crossedHex = nullptr;
    SideSet m_crossed;
};

} // namespace hexlens::los::rules
