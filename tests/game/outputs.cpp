#include "tests/game/outputs.h"

#include "core/queries/health.h"
#include "core/queries/inspection.h"
#include "core/queries/piece_list.h"
#include "core/queries/step_report.h"
#include "core/queries/summary.h"
#include "core/render/export.h"
#include "tests/support/sketch.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexlens::test {

QStringList everythingShown(const Game& game, const Viewpoint& viewpoint)
{
    const GameView view(endOf(game), viewpoint);
    QStringList lines;
    const auto add = [&](const auto& json) {
        lines.append(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
    };
    add(summaryJson(game, view));

    Evaluation evaluation;
    const QList searches{must(PieceSearch::parse(u"Tiger"_s)), must(PieceSearch::parse(u"{Strength > 4}"_s))};
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        add(pieceJson(piece));
        add(stateJson(piece));
        add(inspect(piece).toJson(true));
        add(QJsonArray{searches[0].finds(piece), searches[1].finds(piece)});
    }
    for (const StepReport& step : must(reportSteps(game, viewpoint))) {
        add(step.toJson(game, {game.timeline[step.step].state, viewpoint}));
        add(step.changes.toJson());
    }

    Diagnostics diagnostics = checkGame(game, view);
    ImageStore images(game.module->assets());
    for (const MapDefinition* map : view.maps()) {
        const Scene scene = buildScene(view, *map, images);
        diagnostics.append(scene.diagnostics);
        add(QJsonArray{scene.extent.x(), scene.extent.y(), scene.extent.width(), scene.extent.height()});
        for (const SceneItem& item : scene.items)
            add(QJsonArray{item.id.text(), item.bounds.x(), item.bounds.y(), item.bounds.width(),
                           item.bounds.height()});
    }
    diagnostics.append(evaluation.diagnostics());
    for (const Diagnostic& diagnostic : diagnostics.all())
        lines.append(diagnostic.message);
    return lines;
}

QList<QImage> picturesShown(const Game& game, const Viewpoint& viewpoint)
{
    const GameView view(endOf(game), viewpoint);
    ImageStore images(game.module->assets());
    QList<QImage> pictures;
    for (const MapDefinition* map : view.maps())
        pictures.append(must(renderScene(buildScene(view, *map, images), images, {.zoom = 0.5})));
    return pictures;
}

} // namespace hexlens::test
