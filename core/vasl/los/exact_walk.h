#pragma once

#include "core/vasl/los/exact_map.h"

/// The walk of the exact thread. It knows no rule. `HexWalk` finds the hexes by whole numbers alone, and
/// `ThreadSides` reads what shows on the two sides of the thread, in each board's own pixels.
namespace hexlens::los {

/// A part of the thread that lies in one hex, or along the side between two. Touching a vertex makes none.
struct Stretch {
    const Hex* hex;     ///< null if it is off the map
    const Hex* partner; ///< across the side, if the thread runs along one and there is a hex
    bool isAlongSide;
    double from; ///< 0 is the thread's start, and 1 its end
    double to;
};

class HexWalk {
public:
    /// Each end is a hex centre or a vertex.
    HexWalk(const ExactMap& map, Node from, Node to);

    std::optional<Stretch> next();

private:
    Stretch throughHex();
    Stretch fromVertex();

    const ExactMap* m_map;
    Node m_from;
    Node m_run;
    Node m_at; ///< the vertex that the thread has reached, or the centre of the hex that it enters
    double m_done;
};

/// How far a point of the exact map is from a hex's centre: 0 there, and 1 on a hexside.
double outwardnessOf(QPoint fromCentre);

/// Where the thread is held, for each of its ends: pixels aside from the exact point.
struct Nudges {
    QPointF start{};
    QPointF finish{};
};

/// The pixels under a stretch, about one step for each.
class ThreadSides {
public:
    ThreadSides(const LosMap& map, const Stretch& stretch, Node from, Node run, const Nudges& nudges);

    int stepCount() const { return m_count; }
    /// In the points of the exact map's shapes.
    QPoint pointAt(int step) const;
    /// What shows on both sides of the thread is never more than what shows on one.
    Pixel leftAt(int step) const { return pixelAt(m_left, step); }
    Pixel rightAt(int step) const { return pixelAt(m_right, step); }
    /// The first step from this one on at which the left side may not be inert at this level.
    int pastInert(int step, int level) const;
    /// The last step up to which both sides surely stay as they are at this one.
    int lastAlike(int step) const { return std::min(m_left.lastAlike(step), m_right.lastAlike(step)); }

private:
    /// One coordinate of a track, in a board's pixels. It counts small parts of a pixel, so that a step is
    /// one sum.
    struct Axis {
        static constexpr int shift = 24;

        std::int64_t first = 0;
        std::int64_t step = 0;
        double stepsPerPart = 0;

        static Axis of(double first, double step);
        int at(int index) const { return static_cast<int>((first + step * index) >> shift); }
        /// How many steps after this one are surely in the same block.
        int stepsLeftInBlock(int index) const
        {
            constexpr std::int64_t last = (std::int64_t{SkipTable::blockSize} << shift) - 1;
            const std::int64_t within = (first + step * index) & last;
            return static_cast<int>(static_cast<double>(step < 0 ? within : last - within) * stepsPerPart);
        }
    };

    /// The steps of one side of the thread.
    struct Track {
        const Hex* hex;
        QPointF first; ///< in nodes from the hex's centre
        QPointF step;
        const SkipTable* blocks = nullptr; ///< if all of it lies on one board
        Axis x{};
        Axis y{};

        SkipTable::Block blockAt(int index) const
        {
            return blocks->blocksAt(x.at(index))[y.at(index) >> SkipTable::blockShift];
        }
        Pixel pixelIn(SkipTable::Block block, int index) const
        {
            return block.isMixed ? blocks->pixelsAt(block, x.at(index))[y.at(index) & SkipTable::lastInBlock]
                                 : block.filling();
        }
        int lastInBlock(int index) const
        {
            return index + std::min(x.stepsLeftInBlock(index), y.stepsLeftInBlock(index));
        }
        int lastAlike(int index) const
        {
            return blocks == nullptr || blockAt(index).isMixed ? index : lastInBlock(index);
        }
    };

    Track trackIn(const Hex& hex, QPointF first, QPointF step) const;
    Pixel pixelAt(const Track& track, int step) const
    {
        return track.blocks == nullptr ? pixelAtEdge(*track.hex, track.first + track.step * step)
                                       : track.pixelIn(track.blockAt(step), step);
    }
    Pixel pixelAtEdge(const Hex& hex, QPointF offset) const;

    const LosMap* m_map;
    const Hex* m_hex;
    int m_count;
    QPointF m_first; ///< in nodes from the hex's centre
    QPointF m_step;
    Track m_left;
    Track m_right;
};

} // namespace hexlens::los
