#include "ui/vasl/board_actions.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/vasl/board_dialog.h"
#include "ui/window/open_actions.h"
#include "ui/window/save_actions.h"

#include <QMenu>

namespace hexlens {

namespace {

bool isLeftBlank(const PlacedBoard& placed)
{
    return !placed.board->vasl()->problem.isEmpty();
}

std::function<void()> reopener(const Desk& desk, const WindowParts& parts)
{
    OpenActions* opening = parts.opening;
    const auto last = std::make_shared<OpenRequest>();
    QObject::connect(opening, &OpenActions::opened, opening,
                     [last](const OpenRequest& request) { *last = request; });
    QObject::connect(parts.saving, &SaveActions::written, opening,
                     [desk, last](const QString& path, bool /*isTurn*/) {
                         *last = {.path = path, .modulePath = desk.document->game()->module->path()};
                     });
    return [=] {
        if (desk.editor->undoStack().isClean())
            opening->open(*last, desk.document->viewpoint(), u"0"_s);
        else
            desk.notice->say(
                Tr::tr("The boards will show when you have saved the game and opened it again."));
    };
}

} // namespace

void addBoardActions(const Desk& desk, const WindowParts& parts)
{
    Document* document = desk.document;
    const auto editBoards = [desk] { (new BoardDialog(*desk.document, *desk.editor, desk.window))->open(); };
    const auto chooseFolder = [window = desk.window, reopen = reopener(desk, parts)] {
        askForFolder(window, Tr::tr("VASL's boards folder, which holds files such as bd01"),
                     [reopen](const QString& path) {
                         ModuleLibrary library = ModuleLibrary::load();
                         library.boardsFolder = path;
                         library.store();
                         reopen();
                     });
    };
    parts.gameMenu->addSeparator();
    QAction* boards = desk.actions->add(
        parts.gameMenu, {"editBoards", Tr::tr("B&oards…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}}, desk.window,
        editBoards);
    QAction* folder =
        desk.actions->add(parts.gameMenu, {"chooseBoardsFolder", Tr::tr("Choose the Boards &Folder…")},
                          desk.window, chooseFolder);
    auto* banner = new Banner("boardsNotice", Banner::Tone::Notice);
    parts.addBanner(banner);

    const auto follow = [=](ChangeSet what) {
        if (what.testFlag(Change::Game))
            banner->hide();
        const Module& module = *document->game()->module;
        const MapDefinition* map = module.vaslMap();
        boards->setEnabled(map != nullptr);
        if (!map) {
            folder->setEnabled(false);
            return;
        }
        const QList<PlacedBoard>& laidOut = document->view()->state().layout(map->index).boards();
        const bool lacksFolder = module.shelf().folder().isEmpty()
                                 && (laidOut.isEmpty() || std::ranges::any_of(laidOut, isLeftBlank));
        if (!laidOut.isEmpty() && !lacksFolder)
            banner->hide();
        if (!what.testFlag(Change::Game))
            return;
        // A folder beside the module, or one given as an option, would outrank the choice.
        folder->setEnabled(module.shelf().folder() == ModuleLibrary::load().boardsFolder);
        if (lacksFolder)
            banner->say(Tr::tr("VASL keeps its boards outside the module. Where is your boards folder?"),
                        {{Tr::tr("Choose…"), chooseFolder}, {Tr::tr("Not Now")}});
        else if (laidOut.isEmpty())
            banner->say(Tr::tr("This game has no boards yet."),
                        {{Tr::tr("Add Boards…"), editBoards}, {Tr::tr("Not Now")}});
    };
    QObject::connect(document, &Document::changed, banner, follow);
    follow(Change::Game);
}

} // namespace hexlens
