#pragma once

#include "core/session/new_session.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

class HeadStart;
struct LoadedGame;

/// Opening: files, folders of logs, recent files, scenarios and the sample, and finding a lost module.
class OpenActions : public QObject {
    Q_OBJECT

public:
    /// Runs its argument once the open game may be closed.
    using Guard = std::function<void(const std::function<void()>&)>;

    OpenActions(const Desk& desk, QMenu* menu, Guard guard);

    /// `headStart` is for a game that is being loaded already.
    void open(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step,
              const std::optional<NewGame>& newGame = {}, const std::shared_ptr<HeadStart>& headStart = {});
    /// Several are logs of one game, taken in the order of their names.
    void openPaths(QStringList paths);
    /// Once the open game may be closed.
    void openAsSamePlayer(const OpenRequest& request);
    void openSetup(const QString& name);
    /// Shows a game of the open module that another player has sent, in place of the open one.
    void showReceived(Game game, const Viewpoint& viewpoint);
    /// Asks for a module, opens it, and then runs `then`.
    void chooseModuleThen(const std::function<void()>& then);

signals:
    void opened(const hexlens::OpenRequest& request);

private:
    void addSampleJobs(QMenu* menu);
    void listGames();
    void offerModules(const OpenRequest& request, QStringList notices);
    void newGame();
    void showLoaded(LoadedGame loaded, const OpenRequest& request, const Viewpoint& viewpoint,
                    const std::optional<NewGame>& newGame);
    void finishOpening(const OpenRequest& request);
    void reportFailure(const OpenRequest& request, const Error& error);
    void askForModule(OpenRequest request);
    void editModuleFolders() const;
    void fillRecent(QMenu* menu);
    void fillSetUps(QMenu* menu);

    Desk m_desk;
    Guard m_guard;
    /// What is to follow once that path has opened.
    std::pair<QString, std::function<void()>> m_sequel;
};

} // namespace hexlens
