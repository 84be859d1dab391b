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

private:
    /// The steps of one side of the thread.
    struct Track {
        const Hex* hex;
        QPointF first; ///< in nodes from the hex's centre
        QPointF step;
        const ExactMap::Share* share; ///< if all of it lies on one board
    };

    Track trackIn(const Hex& hex, QPointF first, QPointF step) const;
    Pixel pixelAt(const Track& track, int step) const
    {
        const QPointF offset = track.first + track.step * step;
        if (track.share == nullptr)
            return pixelAtEdge(*track.hex, offset);
        const QPointF point = track.share->pointAt(offset);
        return track.share->sheet->pixels[{static_cast<int>(point.x()), static_cast<int>(point.y())}];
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
