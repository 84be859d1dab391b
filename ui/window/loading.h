#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"
#include "core/render/image_store.h"

#include <future>

namespace hexlens {

struct LoadedGame {
    Game game;
    std::shared_ptr<ImageStore> images;
    qsizetype step;
};

/// All of opening that needs no window. `boards` are the choices for a new game.
Result<LoadedGame> loadGame(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step,
                            const QMap<QString, QString>& boards, const Progress& progress);

/// The game that the program was started with. It loads while the window is being built.
class HeadStart {
public:
    HeadStart(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step);

    /// Waits for it, once. From then on `progress` is told how far it is, and can cancel it.
    Result<LoadedGame> finish(const Progress& progress);

private:
    std::atomic<const Progress*> m_progress = nullptr;
    std::future<Result<LoadedGame>> m_loading;
};

} // namespace hexlens
