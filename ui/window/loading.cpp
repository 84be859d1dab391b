#include "ui/window/loading.h"

#include "core/base/workers.h"
#include "core/game/open_options.h"
#include "core/render/module_pictures.h"
#include "core/render/vasl/spotting.h"
#include "core/session/new_session.h"

namespace hexlens {

Result<LoadedGame> loadGame(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step,
                            const QMap<QString, QString>& boards, const Progress& progress)
{
    Result<Game> game =
        Game::open(request, {measureImage, ModuleLibrary::load(), progress, lineOfSightSpotter()});
    TRY(game);
    TRY(setUpAnew(*game, boards, randomIdOrder()));
    const Result<qsizetype> shown = parseStep(step, game->timeline);
    TRY(shown);
    // The first scene measures hundreds of images. Done here, it is quick on the UI thread.
    auto images = std::make_shared<ImageStore>(game->module->shownAssets());
    const GameView view(game->timeline[*shown].state, viewpoint);
    if (const MapDefinition* map = view.mainMap()) {
        // A map's only board is sure to be in view.
        const std::vector<SceneBoard> placed = sceneBoards(view.state().layout(map->index), *images);
        if (placed.size() == 1 && placed.front().picture)
            workers()->start([images, picture = placed.front().picture] {
                workers()->releaseThread(); // one of them will wait for this, and so needs no core
                images->decodeAhead(picture);
                workers()->reserveThread();
            });
        buildScene(view, *map, *images);
    }
    return LoadedGame{std::move(*game), std::move(images), *shown};
}

HeadStart::HeadStart(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step)
    : m_loading(std::async(std::launch::async, [=, this] {
          return loadGame(request, viewpoint, step, {}, Progress([this](const QString& task, double share) {
                              const Progress* progress = m_progress;
                              return progress == nullptr || progress->report(task, share).has_value();
                          }));
      }))
{
}

Result<LoadedGame> HeadStart::finish(const Progress& progress)
{
    m_progress = &progress;
    return m_loading.get();
}

} // namespace hexlens
