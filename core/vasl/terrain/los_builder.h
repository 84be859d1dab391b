#pragma once

#include "core/base/progress.h"
#include "core/module/board_layout.h"
#include "core/vasl/los/los_map.h"

/// Turns a VASL game into what line of sight reads. `MapPlan` finds each board's place on one hex grid. Each
/// board's `LosData` becomes a `BoardGround`, which its transformations and overlays change while it is whole
/// and upright. `buildLosMap` puts the boards together, and `battlefieldOf` adds the pieces that one
/// viewpoint sees.
namespace hexlens::los {

/// Whether the map is made of VASL's boards.
bool hasVaslBoards(const BoardLayout& layout);

struct BuildOptions {
    /// Gives points in the boards' own pixels, without the map's margin.
    bool isWithoutMargin = false;
    Progress progress{};
    /// Overlays leave the ground at the board's levels.
    bool keepsLevels = false;
};

/// docs/los-map.md has the stages. A board that is missing, legacy or damaged is noted, and has the terrain
/// "No LOS data". It may be called on any thread.
Result<LosMap::Pointer> buildLosMap(const BoardLayout& layout, Diagnostics& diagnostics,
                                    const BuildOptions& options = {});

} // namespace hexlens::los
