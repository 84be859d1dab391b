#include "core/render/vasl/sight_setup.h"

#include "core/render/painters/painters.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens {

los::Battlefield drawnBattlefield(const los::LosMap::Pointer& map, const GameView& view, ImageStore& images,
                                  std::optional<int> nightRange)
{
    Evaluation evaluation;
    const auto boundsOf = [&](const Entity& entity) {
        const PieceInPlay piece(view.asSeen(evaluation), entity);
        return figureOf(piece, images).shapeBounds().translated(piece.place().position);
    };
    return los::battlefieldOf(map, view, *view.module().vaslMap(), {nightRange, boundsOf});
}

Diagnostics losProblems(const GameView& view)
{
    Diagnostics diagnostics;
    const MapDefinition* map = view.module().vaslMap();
    if (map == nullptr || view.module().isStandIn() || !los::hasVaslBoards(view.state().layout(map->index)))
        return diagnostics;
    if (const Result<los::LosMap::Pointer> built =
            los::buildLosMap(view.state().layout(map->index), diagnostics);
        !built)
        diagnostics.warn(Problem::BadData, built.error().message);
    return diagnostics;
}

} // namespace hexlens
