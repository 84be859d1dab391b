#include "core/game/game.h"

#include "core/archive/files.h"
#include "core/base/java.h"
#include "core/base/logging.h"
#include "core/base/memory.h"
#include "core/base/near_matches.h"
#include "core/base/work_ahead.h"
#include "core/codec/sequence.h"
#include "core/game/command.h"
#include "core/game/game_view.h"
#include "core/game/log_folder.h"
#include "core/game/lost_parts.h"
#include "core/game/new_game.h"
#include "core/game/state_writer.h"

#include <QDir>

namespace hexlens {
namespace {

/// Qt names its resources with a leading colon.
bool isBuiltIn(const QString& path)
{
    return path.startsWith(u':');
}

QString boardsFolderFor(const QString& path, const OpenRequest& request, const OpenServices& services)
{
    return request.boardsFolder.isEmpty() ? services.library.findBoards(path) : request.boardsFolder;
}

QString extensionsFolderFor(const OpenRequest& request, const OpenServices& services)
{
    return request.extensionsFolder.isEmpty() ? services.library.extensionsFolder : request.extensionsFolder;
}

Result<Module::Pointer> loadModule(const Result<VassalFile>& file, const OpenRequest& request,
                                   const OpenServices& services, Diagnostics& diagnostics)
{
    TRY(file);
    return Module::load(*file, services.sizer, diagnostics, boardsFolderFor(file->path, request, services),
                        extensionsFolderFor(request, services), services.spotter);
}

bool hasVaslLayout(const SaveFile& save)
{
    return std::ranges::any_of(save.start.commands, [](const Slice& text) {
        const command::Command parsed = command::parseOrPassOver(text);
        const auto* boards = std::get_if<command::SetBoards>(&parsed);
        return boards != nullptr && !boards->vaslLayout.isEmpty();
    });
}

Result<void> checkModule(const SaveFile& save, const Module& module, const OpenRequest& request,
                         Diagnostics& diagnostics)
{
    const Metadata wanted = save.moduleData.value_or(Metadata{});
    if (wanted.name.isEmpty() || module.isStandIn())
        return {};
    if (module.name().trimmed() != wanted.name) {
        const QString message = Tr::tr("%1 is a game of \"%2\", but %3 is the module \"%4\".")
                                    .arg(save.path, wanted.name, module.path(), module.name());
        if (!request.allowsOtherModule)
            return fail(message);
        diagnostics.warn(Problem::VersionMismatch, message);
    } else if (module.version().trimmed() != wanted.version) {
        diagnostics.warn(Problem::VersionMismatch,
                         Tr::tr("The game was saved with version %1 of the module, and version %2 is loaded.")
                             .arg(wanted.version, module.version()));
    }
    return {};
}

Result<Module::Pointer> moduleFor(const SaveFile& save, const OpenRequest& request,
                                  const OpenServices& services, Diagnostics& diagnostics)
{
    if (request.module) {
        TRY(checkModule(save, *request.module, request, diagnostics));
        return request.module;
    }
    const Metadata wanted = save.moduleData.value_or(Metadata{});
    const std::optional<Result<VassalFile>> file =
        request.modulePath.isEmpty() ? services.library.find(save) : VassalFile::open(request.modulePath);
    if (!file) {
        const QString cause = wanted.name.isEmpty()
                                  ? Tr::tr("The save does not name its module.")
                                  : Tr::tr("The module \"%1\" was not found.").arg(wanted.name);
        const QStringList maps = mapNamesIn(QList{save.start} + save.steps);
        const bool isVasl = (wanted.name.isEmpty() || wanted.name.contains("VASL"_L1)) && hasVaslLayout(save);
        // A file that breaks off may have lost its other maps, and the decks that hide its cards.
        const bool hasOpenMap = isVasl || (maps.size() <= 1 && save.damage.isEmpty());
        const QString effect =
            hasOpenMap
                ? Tr::tr("Without it the pieces are blanks.")
                : Tr::tr("Without it no map can be told from a player's hand, so only the referee sees "
                         "the pieces, as blanks.");
        diagnostics.warn(Problem::MissingModule,
                         (QStringList{cause} + ModuleLibrary::faultsBeside(save.path) << effect).join(u' '));
        if (isVasl)
            return Module::vaslStandIn(wanted.name, maps, services.sizer,
                                       boardsFolderFor(save.path, request, services));
        return Module::standIn(wanted.name, maps,
                               hasOpenMap ? Module::OpenMaps::First : Module::OpenMaps::None);
    }

    Result<Module::Pointer> loaded = loadModule(*file, request, services, diagnostics);
    TRY(loaded);
    TRY(checkModule(save, **loaded, request, diagnostics));
    return loaded;
}

Result<PredefinedSetup> findSetup(const Module& module, const QString& name)
{
    QStringList names;
    for (const PredefinedSetup& setup : module.setups()) {
        const QString path = (setup.menu + QStringList{setup.name}).join(u'/');
        if (name.compare(setup.name, Qt::CaseInsensitive) == 0
            || name.compare(path, Qt::CaseInsensitive) == 0)
            return setup;
        names.append(path);
    }
    return fail(Tr::tr("%1 has no set-up \"%2\".").arg(module.path(), name) + didYouMean(name, names));
}

/// One of the module's embedded saves, or its starting position.
Result<SaveFile> saveFromModule(const Module::Pointer& module, const PredefinedSetup& setup,
                                Diagnostics& diagnostics)
{
    if (setup.entry.isEmpty())
        return SaveFile::fromText(saveText(startingPosition(module, diagnostics), ChainForm::Flat),
                                  module->path());
    const Result<QByteArray> bytes = module->assets().read(setup.entry);
    if (!bytes)
        return fail(bytes.error().in(module->path()));
    const Result<VassalFile> file =
        VassalFile::fromBytes(*bytes, u"%1: %2"_s.arg(module->path(), setup.entry));
    TRY(file);
    return SaveFile::read(*file, diagnostics);
}

Result<Game> play(Game::Kind kind, Origin origin, const Module::Pointer& module, SaveFile save,
                  Diagnostics diagnostics, const Progress& progress)
{
    TRY(progress.report(Tr::tr("Setting up the pieces"), 0));
    TRY(restoreLostParts(save, module, diagnostics));
    TRY(setUpIfUnmarked(save, module, diagnostics));
    Result<Timeline> timeline = Timeline::replay(module, save, progress);
    TRY(timeline);
    diagnostics.append(shownDiagnostics((*timeline)[0].outcome.diagnostics, (*timeline)[0].state, {}));
    return Game{.kind = save.steps.isEmpty() ? kind : Game::Kind::Log,
                .module = module,
                .save = std::move(save),
                .timeline = std::move(*timeline),
                .diagnostics = std::move(diagnostics),
                .origin = origin};
}

Result<Game> startGameOf(const Module::Pointer& module, const OpenRequest& request,
                         const OpenServices& services, Diagnostics diagnostics = {})
{
    const Result<PredefinedSetup> setup =
        request.setup.isEmpty() ? PredefinedSetup{} : findSetup(*module, request.setup);
    TRY(setup);
    Result<SaveFile> save = saveFromModule(module, *setup, diagnostics);
    TRY(save);
    return play(request.setup.isEmpty() ? Game::Kind::Module : Game::Kind::Save,
                setup->entry.isEmpty() ? Origin::NewGame : Origin::Setup, module, std::move(*save),
                std::move(diagnostics), services.progress);
}

Result<Game> openModule(const VassalFile& file, const OpenRequest& request, const OpenServices& services)
{
    Diagnostics diagnostics;
    if (request.module && QFileInfo(request.module->path()) != QFileInfo(file.path))
        return fail(Tr::tr("%1 is not the module of the other game.").arg(file.path));
    const Result<Module::Pointer> module =
        request.module
            ? request.module
            : Module::load(file, services.sizer, diagnostics, boardsFolderFor(file.path, request, services),
                           extensionsFolderFor(request, services), services.spotter);
    TRY(module);
    return startGameOf(*module, request, services, diagnostics);
}

Result<Game> openBoard(const VassalFile& file, OpenRequest request, const OpenServices& services)
{
    const QFileInfo place(file.path);
    request.boardsFolder = place.absolutePath();
    const QString path = request.modulePath.isEmpty()
                             ? services.library.findVasl(file.path).value_or(QString())
                             : request.modulePath;
    Diagnostics diagnostics;
    if (path.isEmpty())
        diagnostics.warn(
            Problem::MissingModule,
            Tr::tr(
                "No VASL module was found. Without its table of terrain, the board has no line of sight."));
    const Result<Module::Pointer> module =
        path.isEmpty() ? Module::vaslStandIn(u"VASL"_s, {}, services.sizer, request.boardsFolder)
                       : loadModule(VassalFile::open(path), request, services, diagnostics);
    TRY(module);
    if (!(*module)->vaslMap())
        return fail(Tr::tr("%1 is a VASL board, but %2 is not VASL's module.").arg(file.path, path));
    const Result<BoardArchive::Pointer> board =
        (*module)->shelf().board(place.fileName().mid(BoardArchive::filePrefix.size()));
    TRY(board);
    const auto layout = command::SetBoards::ofVasl({{.name = (*board)->name, .version = (*board)->version}});
    Result<SaveFile> save =
        SaveFile::fromText(joinSequence(QList{command::write(command::BeginSave{}), command::write(layout),
                                              command::write(command::EndSave{})},
                                        commandSeparator),
                           file.path);
    TRY(save);
    return play(Game::Kind::Board, Origin::Board, *module, std::move(*save), diagnostics, services.progress);
}

Result<SaveFile> readFromDisk(const VassalFile& file, Diagnostics& diagnostics)
{
    Result<SaveFile> save = SaveFile::read(file, diagnostics);
    if (save)
        save->digest = digestOf(file.content);
    return save;
}

Result<Game> openOne(const OpenRequest& request, const OpenServices& services)
{
    // A module that is being edited may have no file yet.
    if (request.module && request.module->path() == request.path)
        return startGameOf(request.module, request, services);
    const Result<VassalFile> file = VassalFile::open(request.path);
    TRY(file);
    if (file->kind == VassalFile::Kind::Board)
        return openBoard(*file, request, services);
    if (file->kind != VassalFile::Kind::Game)
        return openModule(*file, request, services);
    if (!request.setup.isEmpty())
        return fail(Tr::tr("%1 is a saved game. Only a module has set-ups.").arg(request.path));

    Diagnostics diagnostics;
    Result<SaveFile> save = readFromDisk(*file, diagnostics);
    TRY(save);
    TRY(services.progress.report(Tr::tr("Reading the module"), 0));
    const Result<Module::Pointer> module = moduleFor(*save, request, services, diagnostics);
    TRY(module);
    return play(Game::Kind::Save, isBuiltIn(request.path) ? Origin::Sample : Origin::File, *module,
                std::move(*save), diagnostics, services.progress);
}

/// As much of a later log as can be made ready without those before it.
struct LaterLog {
    SaveFile save;
    Diagnostics diagnostics;
    Replay replay;
};

Result<LaterLog> readLaterLog(const QString& path, const Module::Pointer& module, const OpenRequest& request)
{
    const Result<VassalFile> file = VassalFile::open(path);
    TRY(file);
    Diagnostics diagnostics;
    Result<SaveFile> save = readFromDisk(*file, diagnostics);
    TRY(save);
    TRY(checkModule(*save, *module, request, diagnostics));
    TRY(restoreLostParts(*save, module, diagnostics));
    return LaterLog{*save, diagnostics, Replay(module, *save)};
}

Result<void> addLog(Game& game, const QString& path, LaterLog& later, const Progress& progress)
{
    game.diagnostics.append(later.diagnostics);
    const qsizetype lastLogStart = game.chapters.isEmpty() ? 0 : game.chapters.last().firstStep;
    const Distances earlier = followOnFrom(game.timeline, lastLogStart, later.replay.start());
    const Result<Timeline> log = later.replay.run(progress);
    TRY(log);
    game.diagnostics.append(shownDiagnostics((*log)[0].outcome.diagnostics, (*log)[0].state, {}));
    game.chapters.append(continueWith(game.timeline, lastLogStart, *log, path, earlier));
    game.laterSaves.append(later.save);
    game.kind = Game::Kind::Log;
    return {};
}

/// Each log begins with a whole game, so they are read on all cores.
Result<void> addLogs(Game& game, const QStringList& paths, const OpenRequest& request,
                     const Progress& progress)
{
    WorkAhead<Result<LaterLog>> logs(paths.size(), [paths, module = game.module, request](qsizetype i) {
        return withinMemory(paths[i], [&] { return readLaterLog(paths[i], module, request); });
    });
    for (const QString& path : paths) {
        Result<LaterLog> later = logs.takeNext();
        TRY(later);
        TRY(withinMemory(path, [&] { return addLog(game, path, *later, progress); }));
    }
    return {};
}

} // namespace

QStringList mapNamesIn(const QList<Step>& steps)
{
    QStringList withBoards;
    QStringList withPieces;
    const auto mapIn = [](const Slice& state) {
        const QStringList fields = splitSequence(state.toString(), ';');
        return java::parseInt(fields.value(1)) && java::parseInt(fields.value(2)) ? fields[0] : QString();
    };
    for (const Step& step : steps) {
        for (const Slice& text : step.commands) {
            const command::Command parsed = command::parseOrPassOver(text);
            if (const auto* boards = std::get_if<command::SetBoards>(&parsed))
                withBoards.append(boards->map);
            else if (const auto* move = std::get_if<command::Move>(&parsed))
                withPieces.append(move->map);
            else if (const auto* add = std::get_if<command::Add>(&parsed))
                withPieces.append(
                    mapIn(splitStateChain(add->state, splitTypeChain(add->type).size()).last()));
            else if (const auto* change = std::get_if<command::Change>(&parsed))
                withPieces.append(mapIn(splitStateChain(change->newState, limits::traitsPerPiece).last()));
        }
    }
    QStringList names = withBoards + withPieces;
    names.removeDuplicates();
    names.removeAll(command::Move::noMap);
    names.removeAll(QString());
    return names;
}

bool isSample(const Module& module)
{
    return isBuiltIn(module.path());
}

Game::Source Game::sourceAt(qsizetype step) const
{
    for (qsizetype i = laterSaves.size() - 1; i >= 0; --i) {
        if (chapters[i].firstStep <= step)
            return {&laterSaves[i], chapters[i].firstStep - chapters[i].repeatedSteps};
    }
    return {&save, 0};
}

Result<Game> Game::open(const OpenRequest& request, const OpenServices& services)
{
    TRY(checkIsUtf8(QStringList{request.path, request.modulePath} + request.laterLogs));
    if (!request.extensionsFolder.isEmpty() && !QFileInfo(request.extensionsFolder).isDir())
        return fail(Tr::tr("%1: there is no such folder of extensions.").arg(request.extensionsFolder));
    OpenRequest first = request;
    QStringList later = request.laterLogs;
    Diagnostics leftOut;
    if (QFileInfo(request.path).isDir()) {
        const Result<QStringList> logs = logsIn(request.path, request.allowsOtherModule, leftOut);
        TRY(logs);
        first.path = logs->first();
        later = logs->mid(1) + later;
    }
    Result<Game> game = withinMemory(first.path, [&] { return openOne(first, services); });
    TRY(game);
    game->diagnostics.append(leftOut);
    TRY(addLogs(*game, later, request, services.progress));
    qCInfo(logOpening) << first.path << "and" << later.size() << "later logs have"
                       << game->timeline.stepCount() << "steps, and the module" << game->module->path();
    return game;
}

} // namespace hexlens
