#include "core/vasl/los/profile.h"

#include "core/vasl/los/pixel_line.h"

#include <algorithm>

namespace hexlens::los {
namespace {

Profile::Point profilePoint(const Battlefield& field, QPoint point, double along)
{
    const LosMap& map = field.map();
    const Hex& hex = map.hexAt(point);
    const Pixel pixel = map.pixels().nearest(point);
    Profile::Point result{point, along, hex.id, pixel.terrain, pixel.level, 0, false};
    const HexCounters* counters = field.countersIn(hex.id);
    for (const CounterTerrain& laid :
         counters == nullptr ? QList<CounterTerrain>() : counters->terrain + counters->sideTerrain) {
        if (laid.picture)
            result.terrain = laid.picture->at(point).value_or(result.terrain);
        else if (laid.side == noSide)
            result.terrain = laid.terrain;
    }
    result.ground = field.laidLevel(hex.id).value_or(result.ground);
    result.top = result.ground + map.terrain(result.terrain).fullHeight();
    for (const Smoke& smoke : counters == nullptr ? QList<Smoke>() : counters->smoke) {
        result.top =
            std::max<double>(result.top, field.laidLevel(hex.id).value_or(hex.baseLevel) + smoke.height);
        result.hasSmoke = true;
    }
    return result;
}

} // namespace

Profile profileOf(const Battlefield& field, const End& from, const End& to)
{
    const LosMap& map = field.map();
    Profile profile{heightOf(field, from), heightOf(field, to), {}};
    const QPoint start = aimOf(map, from);
    const QPointF run = aimOf(map, to) - start;
    const double squaredLength = std::max(QPointF::dotProduct(run, run), 1.0);
    PixelLine(start, aimOf(map, to)).walk([&](QPoint point) {
        const double along = std::clamp(QPointF::dotProduct(point - start, run) / squaredLength, 0.0, 1.0);
        profile.points.push_back(profilePoint(field, point, along));
        return true;
    });
    return profile;
}

} // namespace hexlens::los
