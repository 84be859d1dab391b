#include "core/render/vasl/sight_setup.h"

#include "core/render/paint.h"
#include "core/render/painters/painters.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens {

namespace {

los::PiecePicture pictureOfFigure(const Figure& figure, ImageStore& images)
{
    constexpr int largestOverlay = 4000;
    const QRectF drawn = figure.markBounds();
    if (drawn.isEmpty() || std::max(drawn.width(), drawn.height()) > largestOverlay
        || !figure.lacking.isEmpty())
        return {};
    const QRect area = drawn.toAlignedRect();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        ScenePainter(painter, images, ScenePainter::Patience::Waits)
            .paint(figure, drawn.translated(-area.topLeft()));
    }
    return {image.convertToFormat(QImage::Format_ARGB32), area.topLeft()};
}

} // namespace

los::Battlefield drawnBattlefield(const los::LosMap::Pointer& map, const GameView& view, ImageStore& images,
                                  los::CounterOptions options)
{
    Evaluation evaluation;
    options.pictureOf = [&](const Entity& entity) {
        return pictureOfFigure(figureOf(PieceInPlay(view.asSeen(evaluation), entity), images), images);
    };
    return los::battlefieldOf(map, view, *view.module().vaslMap(), options);
}

Diagnostics losProblems(const GameView& view)
{
    Diagnostics diagnostics;
    const MapDefinition* map = view.module().vaslMap();
    if (map == nullptr || view.module().isStandIn() || !los::hasVaslBoards(view.state().layout(map->index)))
        return diagnostics;
    if (const Result<los::LosMap::Pointer> built = los::buildLosMap(
            view.state().layout(map->index), diagnostics, {.keepsLevels = los::overlaysKeepLevels(view)});
        !built)
        diagnostics.warn(Problem::BadData, built.error().message);
    return diagnostics;
}

} // namespace hexlens
