#include "core/vasl/los/lattice.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace hexlens::los {
namespace {

/// VASL counts the rows of owners from the map's top edge, even if the hexes start a little off it.
constexpr int ignoredDrift = 3;

QPoint truncated(QPointF point)
{
    return {static_cast<int>(point.x()), static_cast<int>(point.y())};
}

QPoint roundedUp(QPointF point)
{
    return {static_cast<int>(std::floor(point.x() + 0.5)), static_cast<int>(std::floor(point.y() + 0.5))};
}

/// Pulls in only what lies just off the map.
double pulledIn(double value, int size)
{
    const int whole = static_cast<int>(value);
    if (whole == size || whole == size + 1)
        return size - 1;
    return value == -1 ? 0 : value;
}

double driftOf(const LatticePlan& plan)
{
    return plan.firstCentre.y() - plan.hexHeight / 2;
}

HexCore coreOf(const LatticePlan& plan, bool isDeluxe)
{
    // A pixel each for the rounding of the centre and of the vertices, and the neighbour's reach.
    const double margin = 3 + (isDeluxe ? 1 : 0) + std::min<double>(std::abs(driftOf(plan)), ignoredDrift);
    const double halfHeight = plan.hexHeight / 2;
    const double scale = 256 / halfHeight;
    const double weightY = plan.pitch / 3 * scale;
    return {static_cast<int>(halfHeight - margin), 256, static_cast<int>(std::ceil(weightY)),
            static_cast<int>(256 * (2 * plan.pitch / 3 - margin) - weightY * margin)};
}

} // namespace

Lattice::Lattice(const LatticePlan& plan)
    : m_plan(plan),
      m_columnCount(
          std::max(1, static_cast<int>((plan.size.width() - plan.firstCentre.x()) / plan.pitch + 1.25))),
      m_rowCount(std::max(1, static_cast<int>(std::lround(plan.size.height() / plan.hexHeight)))),
      m_core(coreOf(plan, isDeluxe()))
{
    HexId count = 0;
    for (int column = 0; column < m_columnCount; ++column) {
        m_firstHexes.push_back(count);
        count += rowCount(column);
    }
    m_shapes.reserve(count);
    for (int column = 0; column < m_columnCount; ++column) {
        for (int row = 0; row < rowCount(column); ++row)
            m_shapes.push_back(shapeAt(column, row));
    }
    indexPixels();
}

HexId Lattice::idAt(int column, int row) const
{
    const bool exists = column >= 0 && column < m_columnCount && row >= 0 && row < rowCount(column);
    return exists ? m_firstHexes[column] + row : noHex;
}

QPointF Lattice::exactCentre(int column, int row) const
{
    return {m_plan.firstCentre.x() + m_plan.pitch * column,
            m_plan.firstCentre.y() + m_plan.hexHeight * row - (isRaised(column) ? m_plan.hexHeight / 2 : 0)};
}

QPointF Lattice::clamped(QPointF point) const
{
    return {pulledIn(point.x(), m_plan.size.width()), pulledIn(point.y(), m_plan.size.height())};
}

HexShape Lattice::shapeAt(int column, int row) const
{
    const QPointF centre = exactCentre(column, row);
    const double a = 2 * m_plan.pitch / 3;
    const double v = m_plan.hexHeight / 2;
    const double m = v * std::numbers::sqrt3 / 2;
    const std::array<QPointF, sideCount> toVertex{
        {{-a / 2, -v}, {a / 2, -v}, {a, 0}, {a / 2, v}, {-a / 2, v}, {-a, 0}}};
    const std::array<QPointF, sideCount> toSample{{{0, 1 - v},
                                                   {m - 1, 1 - v / 2},
                                                   {m - 1, v / 2 - 1},
                                                   {0, v - 1},
                                                   {1 - m, v / 2 - 1},
                                                   {1 - m, 1 - v / 2}}};
    const int upper = isRaised(column) ? row - 1 : row;

    HexShape shape{.id = idAt(column, row),
                   .column = column,
                   .row = row,
                   .slant = row - (column + (m_plan.isFirstColumnRaised ? 0 : 1)) / 2,
                   .centre = truncated(clamped(centre)),
                   .neighbours = {idAt(column, row - 1), idAt(column + 1, upper), idAt(column + 1, upper + 1),
                                  idAt(column, row + 1), idAt(column - 1, upper + 1),
                                  idAt(column - 1, upper)},
                   .offMapSides = offMapSidesAt(column, row)};
    for (int i = 0; i < sideCount; ++i) {
        const QPointF vertex = clamped(centre + toVertex[i]);
        shape.vertices.corners[i] = truncated(vertex);
        shape.border.corners[i] = roundedUp(vertex);
        shape.samples[i] = truncated(clamped(truncated(centre + toSample[i])));
    }
    shape.reach = shape.vertices.grown(isDeluxe() ? 2 : 1);
    return shape;
}

SideSet Lattice::offMapSidesAt(int column, int row) const
{
    SideSet sides;
    const auto addIf = [&](bool isCut, std::initializer_list<int> lost) {
        if (isCut)
            std::ranges::for_each(lost, [&](int side) { sides.add(side); });
    };
    const double x = exactCentre(column, row).x();
    addIf(x < m_plan.pitch / 4, {4, 5});
    addIf(x > m_plan.size.width() - m_plan.pitch / 4, {1, 2});
    addIf(isRaised(column) && row == 0, {5, 0, 1});
    addIf(isRaised(column) && row == m_rowCount, {2, 3, 4});
    return sides;
}

void Lattice::indexPixels()
{
    m_strips.reserve(m_plan.size.width());
    for (int x = 0; x < m_plan.size.width(); ++x) {
        const int third = std::max(0, static_cast<int>((x - m_plan.firstCentre.x()) / (m_plan.pitch / 3)));
        const int column = std::min((third + 1) / 3, m_columnCount - 1);
        m_strips.push_back(
            {column, m_firstHexes[column], rowCount(column), isRaised(column), third % 3 == 1});
    }
    m_rowsByY.reserve(m_plan.size.height());
    const double drift = driftOf(m_plan);
    for (int row = 0; row < m_plan.size.height(); ++row) {
        const double y = std::abs(drift) < ignoredDrift ? row : std::max(row - drift, 0.0);
        m_rowsByY.push_back({static_cast<int>(y / m_plan.hexHeight),
                             static_cast<int>((y + m_plan.hexHeight / 2) / m_plan.hexHeight)});
    }
}

HexId Lattice::ownerAtEdge(QPoint pixel, int column, int row) const
{
    const HexId left = idAt(column, row);
    if (left == noHex)
        return nearestTo(pixel);
    if (m_shapes[left].border.contains(pixel))
        return left;
    for (const QPoint step : {QPoint(0, -1), QPoint(0, 1), QPoint(1, 0), QPoint(1, -1), QPoint(1, 1)}) {
        const HexId hex = idAt(column + step.x(), row + step.y());
        if (hex != noHex && m_shapes[hex].border.contains(pixel))
            return hex;
    }
    // The borders leave gaps in the last row of pixels.
    if (const HexId right = idAt(column + 1, row - 1); row == m_rowCount && right != noHex)
        return right;
    return m_shapes[left].reach.contains(pixel) ? left : nearestTo(pixel);
}

HexId Lattice::nearestTo(QPointF point) const
{
    const auto within = [](double index, int count) {
        return static_cast<int>(std::clamp(index, 0.0, count - 1.0));
    };
    const double across = std::floor((point.x() - m_plan.firstCentre.x()) / m_plan.pitch);
    HexId nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (const int column : {within(across, m_columnCount), within(across + 1, m_columnCount)}) {
        const int row =
            within(std::round((point.y() - exactCentre(column, 0).y()) / m_plan.hexHeight), rowCount(column));
        const QPointF offset = exactCentre(column, row) - point;
        if (const double distance = QPointF::dotProduct(offset, offset); distance < least) {
            least = distance;
            nearest = idAt(column, row);
        }
    }
    return nearest;
}

QRect Lattice::extentOf(HexId hex) const
{
    const HexShape& shape = m_shapes[hex];
    const QRect map(QPoint(), m_plan.size);
    QRect extent = shape.reach.bounds().adjusted(-1, -ignoredDrift, 1, ignoredDrift);
    // What lies beyond the last hexes goes to the nearest of them.
    const int half = static_cast<int>(m_plan.hexHeight / 2);
    if (shape.row == 0 || shape.neighbours[3] == noHex)
        extent.adjust(-half, shape.row == 0 ? -half : 0, half, shape.neighbours[3] == noHex ? half : 0);
    if (shape.column == 0 || shape.column == m_columnCount - 1)
        extent.adjust(-half, -half, half, half);
    return extent & map;
}

} // namespace hexlens::los
