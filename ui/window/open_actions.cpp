#include "ui/window/open_actions.h"

#include "core/base/natural_order.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/play/seat_dialogs.h"
#include "ui/start/game_list.h"
#include "ui/widgets/controls.h"
#include "ui/window/loading.h"

#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace hexlens {
namespace {

/// What is wrong with the opened files, and what is missing, a paragraph each.
QStringList damageOf(const Game& game)
{
    QStringList reports;
    for (const Diagnostic& diagnostic : game.diagnostics.all()) {
        if (diagnostic.problem == Problem::DamagedFile)
            reports.append(diagnostic.message);
    }
    return reports;
}

} // namespace

OpenActions::OpenActions(const Desk& desk, QMenu* menu, Guard guard)
    : QObject(desk.window), m_desk(desk), m_guard(std::move(guard))
{
    desk.actions->add(menu, {"open", tr("&Open…"), {QKeySequence::Open}, "open"}, this, [this] {
        askForFiles(m_desk.window, tr("Open a save, logs or a module"),
                    tr("VASSAL files (*.vsav *.vlog *.vmod *.sav *.log *.mod);;All files (*)"),
                    [this](const QStringList& paths) { openPaths(paths); });
    });
    desk.actions->add(menu, {"newGame", tr("&New Game…"), {QKeySequence::New}, "pawn"}, this,
                      [this] { newGame(); });
    desk.actions->add(menu, {"openFolder", tr("Open a &Folder of Logs…")}, this, [this] {
        askForFolder(m_desk.window, tr("Open a folder of logs as one game"),
                     [this](const QString& folder) { openPaths({folder}); });
    });
    desk.actions->add(menu, {"myGames", tr("M&y Games…")}, this, [this] { listGames(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    QMenu* setUps = menu->addMenu(tr("Open a Set-&up"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        fillRecent(recent);
        fillSetUps(setUps);
    });
    addSampleJobs(menu->addMenu(tr("Sample &Game")));
    desk.actions->add(menu, {"moduleFolders", tr("&Module Folders…")}, this, [this] { editModuleFolders(); });
}

void OpenActions::addSampleJobs(QMenu* menu)
{
    const auto add = [&](const ActionSpec& spec, QLatin1StringView suffix,
                         const std::function<void()>& then) {
        m_desk.actions->add(menu, spec, this, [this, then, path = ":/sample/millers-ford."_L1 + suffix] {
            m_sequel = {path, then};
            openPaths({path});
        });
    };
    add({"openSample", tr("&Look at a Position"), {}, "sample"}, "vsav"_L1, {});
    add({"openSampleLog", tr("&Replay a Log"), {}, "play"}, "vlog"_L1, {});
    add({"editSample", tr("&Edit the Pieces"), {}, "pencil"}, "vsav"_L1,
        [this] { m_desk.editor->enter(Workspace::Edit); });
    add({"sightInSample", tr("&Draw a Line of Sight"), {}, "los"}, "vsav"_L1, [this] {
        if (const MapDefinition* map = m_desk.document->game()->module->vaslMap())
            m_desk.panes->board().showMap(map->index);
        if (QAction* tool = m_desk.actions->find("losTool"); !tool->isChecked())
            tool->trigger();
    });
}

void OpenActions::listGames()
{
    auto* dialog = new QDialog(m_desk.window);
    auto* list = new GameList(KnownGame::all());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Your games"));
    dialog->resize(QSize(32, 26) * dialog->fontMetrics().height());
    tightColumn(dialog)->addWidget(list);
    connect(list, &GameList::chosen, dialog, [this, dialog](const QString& path) {
        dialog->accept();
        openPaths({path});
    });
    dialog->open();
}

void OpenActions::fillRecent(QMenu* menu)
{
    menu->clear();
    for (const QString& path : Preferences().recentFiles())
        menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                        [this, path] { openPaths({path}); });
    menu->setEnabled(!menu->isEmpty());
}

void OpenActions::fillSetUps(QMenu* menu)
{
    menu->clear();
    const Module& module = *m_desk.document->game()->module;
    for (const PredefinedSetup& setup : module.setups()) {
        const QStringList path = setup.menu + QStringList{setup.name};
        menu->addAction(withoutMnemonics(module.titleOf(setup)), this,
                        [this, path] { openSetup(path.join(u'/')); });
    }
    menu->setEnabled(!menu->isEmpty());
}

void OpenActions::openPaths(QStringList paths)
{
    if (paths.isEmpty())
        return;
    std::ranges::sort(paths, naturalOrder());
    openAsSamePlayer({paths.first(), paths.mid(1), Preferences().moduleChosenFor(paths.first())});
}

void OpenActions::openSetup(const QString& name)
{
    const Module::Pointer module = m_desk.document->game()->module;
    openAsSamePlayer({.path = module->path(), .setup = name, .module = module});
}

void OpenActions::openAsSamePlayer(const OpenRequest& request)
{
    // The referee's view is asked for anew in each game.
    const Document& document = *m_desk.document;
    const bool isOwnSeat = document.isOpen() && !isSample(*document.game()->module);
    const Viewpoint viewpoint{isOwnSeat ? document.viewpoint().password : m_desk.identity->password()};
    m_guard([this, request, viewpoint] { open(request, viewpoint, u"0"_s); });
}

void OpenActions::open(const OpenRequest& request, const Viewpoint& viewpoint, const QString& step,
                       const std::optional<NewGame>& newGame, const std::shared_ptr<HeadStart>& headStart)
{
    m_desk.notice->hide();
    m_desk.task->start(
        [=](const Progress& progress) {
            if (headStart)
                return headStart->finish(progress);
            return loadGame(request, viewpoint, newGame ? u"end"_s : step, newGame.value_or(NewGame{}).boards,
                            progress);
        },
        [=, this, asked = std::weak_ptr(m_desk.document->game())](Result<LoadedGame> loaded) {
            if (!loaded) {
                reportFailure(request, loaded.error());
                return;
            }
            const auto show = [=, this, game = std::make_shared<LoadedGame>(std::move(*loaded))] {
                showLoaded(std::move(*game), request, viewpoint, newGame);
            };
            // The old game could be played on while this one was loading.
            if (m_desk.document->game() == asked.lock())
                show();
            else
                m_guard(show);
        });
}

void OpenActions::showLoaded(LoadedGame loaded, const OpenRequest& request, const Viewpoint& viewpoint,
                             const std::optional<NewGame>& newGame)
{
    // The keyring may have answered while the first game was loading.
    Viewpoint own = viewpoint;
    if (!own.password && !m_desk.document->isOpen())
        own.password = m_desk.identity->password();
    m_desk.document->open(std::move(loaded.game), loaded.images, own, loaded.step);
    finishOpening(request);
    if (!newGame)
        return;
    m_desk.editor->enter(Workspace::Play);
    if (viewpoint.password)
        m_desk.editor->play({action::Join{newGame->side, newGame->name}});
    m_desk.editor->startUp();
}

void OpenActions::newGame()
{
    const Module::Pointer module = m_desk.document->game()->module;
    if (module->isStandIn()) {
        chooseModuleThen([this] { newGame(); });
        return;
    }
    askForNewGame(m_desk, [this, module](const QString& setup, const NewGame& wish) {
        m_guard([=, this] {
            open({.path = module->path(), .setup = setup, .module = module}, wish.viewpoint, {}, wish);
        });
    });
}

void OpenActions::showReceived(Game game, const Viewpoint& viewpoint)
{
    const OpenRequest request{game.save.path};
    m_desk.task->cancel();
    m_desk.document->open(std::move(game), m_desk.document->images(), viewpoint, 0);
    finishOpening(request);
}

void OpenActions::chooseModuleThen(const std::function<void()>& then)
{
    askForFile(m_desk.window, tr("Choose the module"),
               tr("VASSAL modules (*.vmod *.mod *.zip);;All files (*)"), [this, then](const QString& path) {
                   m_sequel = {path, then};
                   openPaths({path});
               });
}

void OpenActions::finishOpening(const OpenRequest& request)
{
    const Game& game = *m_desk.document->game();
    if (liesOnDisk(game))
        Preferences().addRecentFile(request.path);
    const QStringList notices = damageOf(game);
    if (!notices.isEmpty())
        m_desk.notice->say(notices.join(u'\n'));
    if (game.module->isStandIn()) {
        offerModules(request, notices);
    } else if (!isSample(*game.module)) {
        ModuleLibrary library = ModuleLibrary::load();
        library.remember(game.module->path());
        library.store();
        if (!request.modulePath.isEmpty() && !game.save.moduleData)
            Preferences().chooseModuleFor(request.path, request.modulePath);
    }
    emit opened(request);
    if (const auto [path, sequel] = std::exchange(m_sequel, {});
        sequel && path == request.path && !game.module->isStandIn())
        sequel();
}

void OpenActions::offerModules(const OpenRequest& request, QStringList notices)
{
    const Game& game = *m_desk.document->game();
    const QString name = game.module->name();
    notices.append(
        name.isEmpty()
            ? tr("This game does not name its module, so the pieces are blanks. Where is the module?")
            : tr("The module \"%1\" was not found, so the pieces are blanks. Where is it?").arg(name));
    notices += ModuleLibrary::faultsBeside(game.save.path);
    if (m_desk.document->view()->maps().isEmpty())
        notices.append(tr("Without it no map can be told from a player's hand, so only the referee sees the "
                          "pieces, as blanks."));
    // A game that names its module has been tried with all that were used before.
    constexpr qsizetype mostOffered = 2;
    QStringList used = name.isEmpty() ? ModuleLibrary::load().usedModules : QStringList();
    used.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    QList<Banner::Choice> choices;
    for (const QString& path : used.mid(0, mostOffered)) {
        OpenRequest withModule = request;
        withModule.modulePath = path;
        choices.append({withoutMnemonics(tr("Use %1").arg(QFileInfo(path).fileName())),
                        [this, withModule] { openAsSamePlayer(withModule); }});
    }
    choices += {{tr("Find the Module…"), [this, request] { askForModule(request); }}, {tr("Not Now")}};
    m_desk.notice->say(notices.join(u'\n'), choices);
}

void OpenActions::reportFailure(const OpenRequest& request, const Error& error)
{
    QList<Banner::Choice> choices{{tr("Close")}};
    if (!request.modulePath.isEmpty()) {
        OpenRequest anyway = request;
        anyway.allowsOtherModule = true;
        if (!request.allowsOtherModule)
            choices.prepend({tr("Use It Anyway"), [this, anyway] { openAsSamePlayer(anyway); }});
        choices.prepend({tr("Find the Module…"), [this, request] { askForModule(request); }});
    }
    m_desk.notice->say(error.message, choices);
}

void OpenActions::askForModule(OpenRequest request)
{
    askForFile(m_desk.window, tr("Find the module"), tr("VASSAL modules (*.vmod *.mod *.zip);;All files (*)"),
               [this, request = std::move(request)](const QString& path) mutable {
                   request.modulePath = path;
                   openAsSamePlayer(request);
               });
}

void OpenActions::editModuleFolders() const
{
    auto* dialog = new FormDialog(tr("Module folders"), tr("OK"), m_desk.window);
    dialog->explain(tr("A game's module is looked for beside the game, among those used before, and in these "
                       "folders. Write one on each line."));
    auto* text = dialog->add("folders", tr("&Folders:"),
                             new QPlainTextEdit(ModuleLibrary::load().folders.join(u'\n')));
    text->setTabChangesFocus(true);
    dialog->explain(tr("Extensions are read from the folder beside each module, and also from this one."));
    auto* extensions =
        dialog->add("extensions", tr("&Extensions:"), new QLineEdit(ModuleLibrary::load().extensionsFolder));
    dialog->ask([text, extensions]() -> Result<void> {
        ModuleLibrary library = ModuleLibrary::load();
        const QString shared = extensions->text().trimmed();
        if (!shared.isEmpty() && !QFileInfo(shared).isDir())
            return fail(tr("There is no folder \"%1\".").arg(shared));
        library.extensionsFolder = shared.isEmpty() ? shared : QFileInfo(shared).absoluteFilePath();
        library.folders.clear();
        for (const QString& line : text->toPlainText().split(u'\n')) {
            const QString folder = line.trimmed();
            if (!folder.isEmpty() && !QFileInfo(folder).isDir())
                return fail(tr("There is no folder \"%1\".").arg(folder));
            if (!folder.isEmpty())
                library.folders.append(QFileInfo(folder).absoluteFilePath());
        }
        library.store();
        return {};
    });
}

} // namespace hexlens
