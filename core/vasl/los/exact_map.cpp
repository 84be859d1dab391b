#include "core/vasl/los/exact_map.h"

#include "core/vasl/los/los_map.h"
#include "core/vasl/los/rules/inert_pixels.h"

#include <cmath>

namespace hexlens::los {
namespace {

using Share = ExactMap::Share;

QPoint pointOfNode(Node node)
{
    return {node.x() * ExactMap::nodeStep.x(), node.y() * ExactMap::nodeStep.y()};
}

HexShape exactShape(HexId id, Node node)
{
    const int column = node.x() / 3;
    HexShape shape{.id = id, .column = column, .row = node.y() >> 1, .slant = (node.y() - column) >> 1};
    shape.centre = pointOfNode(node);
    for (int side = 0; side < sideCount; ++side) {
        shape.vertices.corners[side] = pointOfNode(node + toCorner[side]);
        shape.samples[side] = shape.centre + pointOfNode(toNeighbour[side]) / 2;
    }
    shape.border = shape.vertices;
    shape.reach = shape.vertices;
    return shape;
}

/// The node of the map's grid at which a point of the map is a hex centre, even far off the map.
Node nodeNear(const LatticePlan& plan, QPointF point)
{
    const auto column = static_cast<int>(std::lround((point.x() - plan.firstCentre.x()) / plan.pitch));
    const int drop = (column % 2 == 0) == plan.isFirstColumnRaised ? 0 : 1;
    const double halves = (point.y() - plan.firstCentre.y()) / (plan.hexHeight / 2) + 1;
    return {3 * column, 2 * static_cast<int>(std::lround((halves - drop) / 2)) + drop};
}

Share shareOf(const BoardSheet& sheet, const HexShape& own)
{
    const LatticePlan& plan = sheet.lattice.plan();
    return {&sheet, own.id, sheet.lattice.exactCentre(own.column, own.row),
            QPointF(plan.pitch / 3, plan.hexHeight / 2) * (sheet.isReversed ? -1 : 1)};
}

QPointF centreOnMap(const Share& share)
{
    const BoardSheet& sheet = *share.sheet;
    const QPointF inCrop = share.centre - sheet.crop.topLeft();
    return sheet.area.topLeft()
           + (sheet.isReversed ? QPointF(sheet.area.width(), sheet.area.height()) - inCrop : inCrop);
}

bool isKeptByCrop(const Share& share)
{
    const double slack = share.sheet->lattice.plan().pitch / 4;
    return QRectF(share.sheet->crop).adjusted(-slack, -slack, slack, slack).contains(share.centre);
}

HexFacts factsOf(const Share& share)
{
    const HexFacts& own = share.sheet->facts[share.own];
    return share.sheet->isReversed ? own.turned() : own;
}

/// A hex on a seam is what the more telling of its halves says, with the hexsides of each.
HexFacts joinedFacts(const ExactMap::Ground& ground, const TerrainTable& table)
{
    const auto weightOf = [&](const Share& share) {
        const HexFacts& facts = share.sheet->facts[share.own];
        const Terrain& centre = table[facts.base.terrain];
        return std::tuple(centre.isBuilding(), centre.isInherent, !centre.isOpen(),
                          std::abs(facts.baseLevel));
    };
    const Share& chief = *std::ranges::max_element(ground.shares, {}, weightOf);
    HexFacts joined = factsOf(chief);
    for (const Share& share : ground.shares) {
        if (&share == &chief)
            continue;
        const HexFacts half = factsOf(share);
        for (int side = 0; side < sideCount; ++side) {
            const QPointF middle = QPointF(toNeighbour[side]) / 2;
            if (QRectF(chief.sheet->crop).contains(chief.pointAt(middle))
                || !QRectF(share.sheet->crop).contains(share.pointAt(middle)))
                continue;
            joined.sideGround[side] = half.sideGround[side];
            joined.sideTerrain[side] = half.sideTerrain[side];
            if (half.depressionSides.has(side))
                joined.depressionSides.add(side);
        }
        joined.hasStairway = joined.hasStairway || half.hasStairway;
        joined.cliffs.add(half.cliffs);
        joined.slopes.add(half.slopes);
    }
    return joined;
}

} // namespace

ExactMap::ExactMap(const LosMap& map, std::shared_ptr<const TerrainTable> table,
                   std::vector<BoardSheet> sheets)
    : HexMap(std::move(table)), m_sheets(std::move(sheets))
{
    const LatticePlan& plan = map.lattice().plan();
    m_origin = plan.firstCentre - QPointF(0, plan.hexHeight / 2);
    m_scale = {plan.pitch / 3 / nodeStep.x(), plan.hexHeight / 2 / nodeStep.y()};
    for (const Hex& hex : map.hexes())
        m_grounds.push_back({{3 * hex.column, 2 * hex.row + (map.lattice().isRaised(hex.column) ? 0 : 1)}});
    indexNodes();
    addShares(map);
    indexNodes();

    std::vector<Hex> all;
    all.reserve(m_grounds.size());
    for (Ground& ground : m_grounds) {
        const HexId id = toInt(all.size());
        Hex hex{exactShape(id, ground.node), ground.shares.isEmpty()
                                                 ? static_cast<const HexFacts&>(map.hex(id))
                                                 : joinedFacts(ground, map.table())};
        for (int side = 0; side < sideCount; ++side)
            hex.neighbours[side] = idAt(ground.node + toNeighbour[side]);
        summarise(ground, hex, map);
        all.push_back(std::move(hex));
    }
    setHexes(std::move(all));
}

void ExactMap::indexNodes()
{
    m_cells = {};
    for (const Ground& ground : m_grounds)
        m_cells |= QRect(cellOf(ground.node), QSize(1, 1));
    m_ids.assign(static_cast<std::size_t>(m_cells.width()) * m_cells.height(), noHex);
    for (HexId id = 0; id < std::ssize(m_grounds); ++id) {
        if (HexId& known = m_ids[indexOf(cellOf(m_grounds[id].node))]; known == noHex)
            known = id;
    }
}

void ExactMap::addShares(const LosMap& map)
{
    for (const BoardSheet& sheet : m_sheets) {
        for (const HexShape& own : sheet.lattice.shapes()) {
            const Share share = shareOf(sheet, own);
            const Node node = nodeNear(map.lattice().plan(), centreOnMap(share));
            if (const HexId id = idAt(node); id == noHex)
                m_grounds.push_back({node, {share}});
            else if (isKeptByCrop(share))
                m_grounds[id].shares.append(share);
        }
    }
    for (Ground& ground : m_grounds) {
        std::ranges::sort(ground.shares, {}, [](const Share& share) {
            return std::pair<const QString&, HexId>(share.sheet->name, share.own);
        });
    }
}

void ExactMap::summarise(Ground& ground, const Hex& hex, const LosMap& map) const
{
    const auto boxOf = [](const Share& share) {
        return QRectF(share.pointAt({-2, -1}), share.pointAt({2, 1}))
            .normalized()
            .toAlignedRect()
            .adjusted(-3, -3, 3, 3);
    };
    if (ground.shares.size() != 1 || rules::actsOnOpenGround(hex, centreTerrain(hex))
        || centreTerrain(hex).isInherent)
        return;
    const Share& share = ground.shares.first();
    if (!share.sheet->crop.contains(boxOf(share)) || !share.sheet->pixels.rect().contains(boxOf(share)))
        return;
    const QRect box = boxOf(share);
    ground.inertLevel = INT_MIN;
    ground.hasInherent = false;
    for (int x = box.left(); x <= box.right(); ++x) {
        forEachKind(share.sheet->pixels.column(x).subspan(box.top(), box.height()), [&](Pixel pixel) {
            ground.inertLevel = std::max(ground.inertLevel, map.skipTable().inertLevel(pixel));
            ground.hasInherent = ground.hasInherent || terrain(pixel.terrain).isInherent;
        });
    }
}

} // namespace hexlens::los
