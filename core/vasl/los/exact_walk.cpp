#include "core/vasl/los/exact_walk.h"

#include "core/vasl/los/los_map.h"

#include <QtMath>

namespace hexlens::los {
namespace {

/// The scalar product on regular hexes, whose half height is √3 half sides.
template <typename Point>
auto along(Point a, Point b)
{
    return a.x() * b.x() + 3 * a.y() * b.y();
}

/// A hexside is halfway to the neighbour's centre.
constexpr int atHexside = 6;

int columnPhase(Node node)
{
    return (node.x() % 3 + 3) % 3;
}

QPointF perPixelOf(const ExactMap& exact, const Hex& hex, const LatticePlan& plan)
{
    const auto& shares = exact.groundOf(hex).shares;
    if (shares.isEmpty())
        return {3 / plan.pitch, 2 / plan.hexHeight};
    return {1 / std::abs(shares.first().perNode.x()), 1 / std::abs(shares.first().perNode.y())};
}

} // namespace

HexWalk::HexWalk(const ExactMap& map, Node from, Node to)
    : m_map(&map), m_from(from), m_run(to - from), m_at(from), m_done(from == to ? 1 : 0)
{
}

std::optional<Stretch> HexWalk::next()
{
    if (m_done >= 1)
        return std::nullopt;
    return columnPhase(m_at) == 0 ? throughHex() : fromVertex();
}

Stretch HexWalk::throughHex()
{
    // The thread leaves at `gap / speed` of its length.
    int exit = noSide;
    int other = noSide;
    std::int64_t gap = 1;
    std::int64_t speed = 0;
    for (int side = 0; side < sideCount; ++side) {
        const std::int64_t towards = along(m_run, toNeighbour[side]);
        const std::int64_t left = atHexside - along(m_from - m_at, toNeighbour[side]);
        if (towards <= 0 || left * speed > gap * towards)
            continue;
        other = left * speed == gap * towards ? exit : noSide;
        exit = side;
        gap = left;
        speed = towards;
    }
    const Stretch stretch{m_map->hexAt(m_at), nullptr, false, m_done,
                          std::min(static_cast<double>(gap) / static_cast<double>(speed), 1.0)};
    m_at += other == noSide ? toNeighbour[exit] : (toNeighbour[exit] + toNeighbour[other]) / 3;
    m_done = stretch.to;
    return stretch;
}

/// The thread goes into that one of the three hexes which it heads for most, or between two that tie.
Stretch HexWalk::fromVertex()
{
    const int firstCorner = columnPhase(m_at) == 1 ? 0 : 1;
    std::array<Node, 3> ways{toCorner[firstCorner], toCorner[firstCorner + 2], toCorner[firstCorner + 4]};
    std::ranges::sort(ways, std::greater{}, [this](Node way) { return along(m_run, way); });
    if (along(m_run, ways[0]) != along(m_run, ways[1])) {
        m_at += ways[0];
        return throughHex();
    }
    if (ways[0].x() * m_run.y() < ways[0].y() * m_run.x())
        std::swap(ways[0], ways[1]); // the left one first
    const Hex* left = m_map->hexAt(m_at + ways[0]);
    const Hex* right = m_map->hexAt(m_at + ways[1]);
    m_at += ways[0] + ways[1];
    const double to = static_cast<double>(along(m_at - m_from, m_run)) / along(m_run, m_run);
    return {left == nullptr ? right : left, left == nullptr ? nullptr : right, true,
            std::exchange(m_done, to), to};
}

ThreadSides::ThreadSides(const LosMap& map, const Stretch& stretch, Node from, Node run, const Nudges& nudges)
    : m_map(&map), m_hex(stretch.hex)
{
    const ExactMap& exact = map.exact();
    const QPointF perPixel = perPixelOf(exact, *m_hex, map.lattice().plan());
    const auto inNodes = [&](QPointF pixels) {
        return QPointF(pixels.x() * perPixel.x(), pixels.y() * perPixel.y());
    };
    const QPointF whole(run.x() / perPixel.x(), run.y() / perPixel.y());
    const double length = std::sqrt(QPointF::dotProduct(whole, whole));
    m_count = std::max(1, qCeil(length * (stretch.to - stretch.from)));
    const double share = (stretch.to - stretch.from) / m_count;
    const double start = stretch.from + share / 2;
    m_first = QPointF(from - exact.groundOf(*m_hex).node) + QPointF(run) * start;
    m_step = QPointF(run) * share;

    // The thread is a pixel wide.
    const QPointF leftward = inNodes(QPointF(whole.y(), -whole.x()) / (2 * length));
    const QPointF drift = inNodes(nudges.finish - nudges.start);
    const QPointF held = inNodes(nudges.start) + drift * start;
    const Hex& second = stretch.partner == nullptr ? *m_hex : *stretch.partner;
    m_left = trackIn(*m_hex, m_first + held + leftward, m_step + drift * share);
    m_right = trackIn(second,
                      m_first + QPointF(exact.groundOf(*m_hex).node - exact.groundOf(second).node) + held
                          - leftward,
                      m_step + drift * share);
}

ThreadSides::Track ThreadSides::trackIn(const Hex& hex, QPointF first, QPointF step) const
{
    for (const ExactMap::Share& share : m_map->exact().groundOf(hex).shares) {
        const QRectF inside =
            QRectF(share.sheet->crop & share.sheet->pixels.rect()).adjusted(0.01, 0.01, -0.01, -0.01);
        if (inside.contains(share.pointAt(first))
            && inside.contains(share.pointAt(first + step * (m_count - 1))))
            return {&hex, first, step, &share};
    }
    return {&hex, first, step, nullptr};
}

Pixel ThreadSides::pixelAtEdge(const Hex& hex, QPointF offset) const
{
    const auto floored = [](QPointF point) { return QPoint(qFloor(point.x()), qFloor(point.y())); };
    const ExactMap& exact = m_map->exact();
    const auto& shares = exact.groundOf(hex).shares;
    for (const ExactMap::Share& share : shares) {
        if (const QPoint own = floored(share.pointAt(offset)); share.sheet->crop.contains(own))
            return share.sheet->pixels.nearest(own);
    }
    const QPointF point =
        hex.centre + QPointF(offset.x() * ExactMap::nodeStep.x(), offset.y() * ExactMap::nodeStep.y());
    const Pixel onMap = m_map->pixels().nearest(floored(exact.toMap(point)));
    if (shares.isEmpty() || !m_map->table().knows(onMap.terrain))
        return onMap;
    // A thread along a board's edge, or along a cut, has one side just off it.
    const PixelGrid& pixels = shares.first().sheet->pixels;
    const QPoint own = floored(shares.first().pointAt(offset));
    return pixels.rect().adjusted(-3, -3, 3, 3).contains(own) ? pixels.nearest(own)
                                                              : Pixel{0, m_map->table().stock().openGround};
}

QPoint ThreadSides::pointAt(int step) const
{
    const QPointF offset = m_first + m_step * step;
    return m_hex->centre
           + QPoint(static_cast<int>(offset.x() * ExactMap::nodeStep.x()),
                    static_cast<int>(offset.y() * ExactMap::nodeStep.y()));
}

double outwardnessOf(QPoint fromCentre)
{
    const QPointF folded(std::abs(fromCentre.x()) / static_cast<double>(ExactMap::nodeStep.x()),
                         std::abs(fromCentre.y()) / static_cast<double>(ExactMap::nodeStep.y()));
    return std::max(along(folded, QPointF(toNeighbour[2])), along(folded, QPointF(toNeighbour[3])))
           / atHexside;
}

} // namespace hexlens::los
