#include "core/gamepack/calculators/terrain_paint.h"

#include "core/render/fonts.h"

namespace hexlens::pack {
namespace {

constexpr double regionSize = 60;

QRectF boundsOf(const Space& hex)
{
    return hex.outline.isEmpty()
               ? QRectF(hex.centre - QPointF(regionSize, regionSize) / 2, QSizeF(regionSize, regionSize))
               : hex.outline.boundingRect();
}

void paintHexside(QPainter& painter, const Space& from, const Space& to, const TerrainList& kinds)
{
    const QLineF across(from.centre, to.centre);
    const double size = boundsOf(from).height();
    const bool isLink = from.outline.isEmpty() || to.outline.isEmpty();
    // Each further kind is thinner, so that all show.
    double width = size / 8;
    for (const TerrainKind* kind : kinds) {
        const QLineF normal = across.normalVector().unitVector();
        const QPointF half =
            QPointF(normal.dx(), normal.dy()) * across.length() * (from.outline.size() == 4 ? 0.45 : 0.27);
        const bool isRoad = isLink || kind->cost.isSet();
        painter.setPen(QPen(kind->colour, isRoad ? size / 20 : width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(isRoad ? across : QLineF(across.center() - half, across.center() + half));
        width /= isRoad ? 1 : 1.8;
    }
}

/// An arrow's head, which points the way in which the kind holds.
void paintOneWay(QPainter& painter, const QLineF& across, const TerrainKind& kind)
{
    const QPointF ahead = (across.p2() - across.p1()) / 8;
    const QPointF aside(-ahead.y(), ahead.x());
    painter.setPen(QPen(Qt::black, 0));
    painter.setBrush(kind.colour);
    painter.drawPolygon(QPolygonF(
        {across.center() + ahead, across.center() - ahead + aside, across.center() - ahead - aside}));
}

void paintSidesOf(QPainter& painter, const Ground& ground, SpaceIndex index)
{
    for (const Hexside& side : ground[index].sides) {
        const Hexside* back = ground[side.to].sideTo(index);
        TerrainList bothWays;
        for (const TerrainKind* kind : side.terrain) {
            if (back != nullptr && back->terrain.contains(kind))
                bothWays.append(kind);
            else
                paintOneWay(painter, {ground[index].centre, ground[side.to].centre}, *kind);
        }
        if (side.to > index && !bothWays.isEmpty())
            paintHexside(painter, ground[index], ground[side.to], bothWays);
    }
}

TerrainList unusualTerrain(const Space& hex, const QString& usual)
{
    TerrainList kinds = hex.terrain;
    kinds.removeIf(
        [&](const TerrainKind* kind) { return kind->name.compare(usual, Qt::CaseInsensitive) == 0; });
    return kinds;
}

} // namespace

void paintPlate(QPainter& painter, QPointF centre, const QString& text, const QColor& paper)
{
    const QPointF onDevice = painter.worldTransform().map(centre);
    painter.save();
    painter.setWorldTransform({});
    painter.setFont(plainFont(11));
    painter.setPen(Qt::black);
    const QRectF box =
        painter.boundingRect(QRectF(onDevice, QSizeF()), Qt::AlignCenter, text).adjusted(-2, 0, 2, 0);
    painter.fillRect(box, paper);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

void paintLegend(QPainter& painter, const Pack& pack)
{
    constexpr int lineHeight = 17;
    const QList<TerrainKind> kinds = pack.terrain + pack.hexsides;
    painter.setFont(plainFont(12));
    painter.setPen(Qt::black);
    for (int line = 0; line < kinds.size(); ++line) {
        const int top = line * lineHeight;
        const bool isHexside = line >= pack.terrain.size();
        painter.fillRect(0, top, 28 + painter.fontMetrics().horizontalAdvance(kinds[line].name), lineHeight,
                         Qt::white);
        painter.fillRect(3, top + (isHexside ? 6 : 2), 18, isHexside ? 5 : 13, kinds[line].colour);
        painter.drawText(25, top + 13, kinds[line].name);
    }
}

void paintTerrain(QPainter& painter, const Ground& ground, const QRectF& area)
{
    constexpr double smallestNamedHex = 44;
    const QString usual = ground.defaultTerrain();
    QList<SpaceIndex> visible;
    for (SpaceIndex index = 0; index < ground.hexes().size(); ++index) {
        const QRectF bounds = boundsOf(ground[index]);
        if (ground[index].outline.isEmpty()
            || area.intersects(
                bounds.adjusted(-bounds.width(), -bounds.height(), bounds.width(), bounds.height())))
            visible.append(index);
    }
    QRegion boards;
    for (const PlacedBoard& placed : ground.layout().boards())
        boards += placed.bounds;
    painter.setClipRegion(boards, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SpaceIndex index : std::as_const(visible)) {
        const Space& hex = ground[index];
        for (const TerrainKind* kind : unusualTerrain(hex, usual)) {
            QColor tint = kind->colour;
            painter.setPen(QPen(tint, 0));
            tint.setAlpha(95);
            painter.setBrush(tint);
            painter.drawPolygon(hex.outline.isEmpty() ? QPolygonF(boundsOf(hex)) : hex.outline);
        }
    }
    for (const SpaceIndex index : std::as_const(visible)) {
        paintSidesOf(painter, ground, index);
    }
    for (const SpaceIndex index : std::as_const(visible)) {
        const QRectF bounds = boundsOf(ground[index]);
        const QStringList names = terrainNames(unusualTerrain(ground[index], usual));
        if (ground[index].isDoubtful)
            paintPlate(painter, bounds.center(), u"?"_s, QColor(255, 220, 0));
        if (!names.isEmpty() && bounds.height() * painter.worldTransform().m11() >= smallestNamedHex)
            paintPlate(painter, bounds.center() + QPointF(0, bounds.height() * 0.3), names.join(u'+'),
                       QColor(255, 255, 255, 200));
    }
}

} // namespace hexlens::pack
