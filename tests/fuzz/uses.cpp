#include "tests/fuzz/uses.h"

#include "core/play/menus.h"
#include "core/play/toolbar.h"
#include "core/queries/health.h"
#include "core/queries/inspection.h"
#include "core/queries/piece_list.h"
#include "core/queries/step_report.h"
#include "core/queries/summary.h"
#include "core/render/scene.h"
#include "core/vasl/los/trace.h"
#include "tests/fuzz/target.h"

namespace hexlens::fuzz {
namespace {

void requireSoundEntities(const Game& game)
{
    Entities before;
    for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step) {
        const Entities& after = game.timeline[step].state.entities;
        require(after.isSoundSince(before), "each step leaves piles and indexes in agreement");
        before = after;
    }
}

} // namespace

Game gameOf(const Module::Pointer& module, const SaveFile& save)
{
    const Game::Kind kind = save.steps.isEmpty() ? Game::Kind::Save : Game::Kind::Log;
    Game game{kind, module, save, test::must(Timeline::replay(module, save)), {}};
    requireSoundEntities(game);
    return game;
}

void showGame(const Game& game, const Viewpoint& viewpoint)
{
    const GameView view(test::endOf(game), viewpoint);
    Evaluation evaluation;
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        pieceJson(piece);
        require(inspect(piece).traits.size() <= entity->piece.traitCount(), "the inspector adds no trait");
    }
    for (const StepReport& step : test::must(reportSteps(game, viewpoint)))
        step.changes.toJson();
    ImageStore images(game.module->assets());
    if (const MapDefinition* map = view.mainMap())
        buildScene(view, *map, images);
}

void showOverview(const Game& game, const Viewpoint& viewpoint)
{
    const GameView view(test::endOf(game), viewpoint);
    summaryJson(game, view);
    checkGame(game, view);
    toolbarOf(test::endOf(game), viewpoint);
}

void measureBoards(const BoardLayout& layout)
{
    const FixedScope globals;
    QList<QPoint> points{{-7, -7}, {limits::coordinate, limits::coordinate}};
    for (const PlacedBoard& placed : layout.boards().mid(0, 3))
        points += {placed.bounds.topLeft(), placed.bounds.center(), placed.bounds.bottomRight()};
    for (const QPoint point : std::as_const(points)) {
        layout.locationName(layout.snap(point), globals);
        layout.neighbours(point);
        layout.range(points.last(), point);
    }
}

void useMenu(const Session& session, const Viewpoint& viewpoint, const PieceId& id)
{
    const QList<MenuRow> menu = menuOf(test::endOf(session.game()), viewpoint, id).value_or(QList<MenuRow>());
    for (const MenuRow& row : menu.mid(0, 8)) {
        const Order play(action::Choose{{id}, row.entry}, Mode::InPlay, {u"2"_s});
        const Result<Session> played =
            session.edit(session.lastStep(), viewpoint, {play}, {}, seededChance(1));
        require(played || !played.error().message.isEmpty(), "a command that fails says why");
        if (played)
            requireSoundEntities(played->game());
    }
}

void traceLines(const los::LosMap::Pointer& map)
{
    const los::Battlefield field(map);
    const std::size_t count = map->hexes().size();
    const std::size_t stride = count / 6 + 1;
    for (std::size_t from = 0; from < count; from += stride) {
        for (std::size_t to = stride / 2; to < count; to += stride) {
            const los::End source = los::topFloorEnd(*map, static_cast<los::HexId>(from));
            const los::End target = los::baseEnd(*map, static_cast<los::HexId>(to));
            require(los::trace(field, source, target) == los::trace(field, source, target, {.isPlain = true}),
                    "the fast trace agrees with the plain one");
        }
    }
}

} // namespace hexlens::fuzz
