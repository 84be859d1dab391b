#include "core/vasl/los/survey.h"

#include "core/base/workers.h"

#include <QtConcurrentMap>

#include <numeric>

namespace hexlens::los {
namespace {

/// What `findAll` gives for each index, in the order of the indices.
template <typename Found, typename FindAll>
Result<std::vector<Found>> gather(std::size_t count, const Progress& progress, FindAll findAll)
{
    std::vector<std::vector<Found>> parts(count);
    const Result<void> done =
        forEachInParallel(count, [&](std::size_t i) { findAll(i, parts[i]); }, progress);
    TRY(done);
    std::vector<Found> all;
    for (const std::vector<Found>& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

/// The same location on another map.
std::optional<End> counterpartOf(const End& end, const LosMap& own, const Battlefield& other)
{
    const Result<HexId> hex = other.map().findHex(own.hex(end.hex).name);
    if (!hex || !other.map().knows(other.map().hex(*hex)))
        return std::nullopt;
    for (const Location& location : other.stackOf(*hex)) {
        if (location.kind == end.location.kind && location.level == end.location.level)
            return End{*hex, location};
    }
    return std::nullopt;
}

} // namespace

Result<void> forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work,
                               const Progress& progress)
{
    constexpr std::size_t rounds = 50;
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    const std::size_t batch = std::max<std::size_t>(count / rounds, 64);
    for (std::size_t first = 0; first < count; first += batch) {
        const double share = static_cast<double>(first) / static_cast<double>(count);
        if (const Result<void> wanted = progress.report(Tr::tr("Tracing lines of sight"), share); !wanted)
            return wanted;
        QtConcurrent::blockingMap(workers(), indices.data() + first,
                                  indices.data() + std::min(first + batch, count), work);
    }
    return {};
}

std::vector<End> allEnds(const Battlefield& field)
{
    std::vector<End> ends;
    for (const Hex& hex : field.map().hexes()) {
        if (!field.map().knows(hex) || hex.label.isEmpty())
            continue;
        const QList<Location> stack = field.stackOf(hex.id);
        for (const Location& location : stack)
            ends.push_back({hex.id, location});
    }
    return ends;
}

std::vector<VisibleEnd> visibilityFrom(const Battlefield& field, const End& from)
{
    std::vector<VisibleEnd> sightings;
    for (const End& end : allEnds(field)) {
        const Trace answer = trace(field, from, end);
        sightings.push_back({end, answer.verdict(), answer.range, answer.hindrances.total()});
    }
    return sightings;
}

Result<std::vector<Line>> oneWayLines(const Battlefield& field, const Progress& progress)
{
    const std::vector<End> ends = allEnds(field);
    return gather<Line>(ends.size(), progress, [&](std::size_t i, std::vector<Line>& found) {
        for (const End& other : std::span(ends).subspan(i + 1)) {
            const Trace forth = trace(field, ends[i], other);
            const Trace back = trace(field, other, ends[i]);
            if (forth.reason == Reason::None && back.isBlocked())
                found.push_back({ends[i], other});
            else if (back.reason == Reason::None && forth.isBlocked())
                found.push_back({other, ends[i]});
        }
    });
}

Result<MapChanges> changesBetween(const Battlefield& before, const Battlefield& after,
                                  const Progress& progress)
{
    MapChanges changes;
    std::vector<std::pair<End, End>> common;
    for (const End& end : allEnds(before)) {
        if (const std::optional<End> other = counterpartOf(end, before.map(), after))
            common.emplace_back(end, *other);
        else
            changes.lost.push_back(end);
    }
    for (const End& end : allEnds(after)) {
        if (!counterpartOf(end, after.map(), before))
            changes.gained.push_back(end);
    }
    Result<std::vector<LineChange>> lines =
        gather<LineChange>(common.size(), progress, [&](std::size_t i, std::vector<LineChange>& found) {
            for (const auto& [oldEnd, newEnd] : common) {
                const Trace old = trace(before, common[i].first, oldEnd);
                const Trace now = trace(after, common[i].second, newEnd);
                if (old.verdict() != now.verdict()
                    || (old.reason == Reason::None && old.hindrances.total() != now.hindrances.total()))
                    found.push_back({{common[i].first, oldEnd},
                                     old.verdict(),
                                     now.verdict(),
                                     old.hindrances.total(),
                                     now.hindrances.total()});
            }
        });
    TRY(lines);
    changes.lines = std::move(*lines);
    return changes;
}

} // namespace hexlens::los
