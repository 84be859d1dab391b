#pragma once

#include "core/base/progress.h"
#include "core/vasl/los/trace.h"

/// Many lines at once.
namespace hexlens::los {

/// The locations at the centres of all hexes that have LOS data: hex by hex, lowest first.
std::vector<End> allEnds(const Battlefield& field);

struct VisibleEnd {
    End end;
    Verdict verdict;
    int range;
    int hindrances;
};

/// The line to each of `allEnds`, on the caller's thread.
std::vector<VisibleEnd> visibilityFrom(const Battlefield& field, const End& from);

struct Line {
    End from;
    End to;
};

/// The lines that are open, and whose reverse is blocked. It uses all cores.
Result<std::vector<Line>> oneWayLines(const Battlefield& field, const Progress& progress = {});

struct LineChange {
    Line line; ///< on the first map
    Verdict before;
    Verdict after;
    int hindrancesBefore;
    int hindrancesAfter;
};

struct MapChanges {
    std::vector<End> lost;   ///< locations that only the first map has
    std::vector<End> gained; ///< and only the second
    /// Between the locations of both: those whose verdict or hindrances differ.
    std::vector<LineChange> lines;
};

/// Compares two versions of a board, or any two maps whose hexes have the same names. It uses all cores.
Result<MapChanges> changesBetween(const Battlefield& before, const Battlefield& after,
                                  const Progress& progress = {});

/// Calls `work` with each index below `count`, on all cores. `progress` is told on the caller's thread.
Result<void> forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work,
                               const Progress& progress = {});

} // namespace hexlens::los
