#include "core/pack/agent/desk.h"

#include "core/game/open_options.h"
#include "core/render/module_pictures.h"

#include <QDir>

namespace hexlens::pack {

Result<QString> Desk::modulePath() const
{
    const QStringList suffixes{u"vmod"_s, u"mod"_s};
    if (!m_settings.module.isEmpty())
        return m_folder.resolveFile(m_settings.module, suffixes);
    const QStringList names =
        QDir(m_folder.root()).entryList({u"*.vmod"_s, u"*.mod"_s}, QDir::Files | QDir::System);
    if (names.size() == 1)
        return m_folder.resolveFile(names.first(), suffixes);
    return fail(
        names.isEmpty()
            ? u"The game's folder has no module. Ask the user to copy the .vmod file into it."_s
            : u"The game's folder has several modules. Ask the user to start the server with --module."_s);
}

Result<Module::Pointer> Desk::module()
{
    const Result<QString> path = modulePath();
    TRY(path);
    // Boards are read when a game needs them, so their folder is looked at every time.
    const QFileInfo file(*path);
    const Result<QString> extensions =
        m_folder.resolveTree(file.dir().filePath(file.completeBaseName() + "_ext"_L1));
    const Result<QString> boards =
        extensions ? m_folder.resolveTree(m_settings.boards.isEmpty() ? file.dir().filePath(u"boards"_s)
                                                                      : m_settings.boards)
                   : extensions;
    TRY(boards);
    if (m_module && m_module->path() == *path && m_moduleTime == file.lastModified())
        return m_module;

    Diagnostics unused;
    const Result<VassalFile> archive = VassalFile::open(*path);
    Result<Module::Pointer> loaded =
        archive ? Module::load(*archive, measureImage, unused, *boards) : fail(archive.error());
    if (loaded) {
        m_module = *loaded;
        m_moduleTime = file.lastModified();
        m_images = std::make_unique<ImageStore>(m_module->assets());
    }
    return loaded;
}

Result<PackFolder> Desk::packFolder() const
{
    const Result<QString> module = m_settings.pack.isEmpty() ? modulePath() : QString();
    const Result<QString> path =
        module ? m_folder.resolveTree(m_settings.pack.isEmpty() ? PackFolder::beside(*module).path()
                                                                : m_settings.pack)
               : module;
    TRY(path);
    return PackFolder(*path);
}

Result<QString> Desk::gamePath(const QString& name) const
{
    Result<QString> path = m_folder.resolve(name);
    if (!path || !QFileInfo(*path).isDir())
        return path ? m_folder.resolveFile(name, {u"vlog"_s, u"vsav"_s, u"vmod"_s, u"mod"_s}) : path;
    for (const QFileInfo& log : QDir(*path).entryInfoList({u"*.vlog"_s}, QDir::Files | QDir::System)) {
        if (const Result<QString> inside = m_folder.resolve(log.filePath()); !inside)
            return inside;
    }
    return path;
}

Result<Game> Desk::open(const QString& name, const QString& setup)
{
    const Result<Module::Pointer> loaded = module();
    TRY(loaded);
    const Result<QString> path = name.isEmpty() ? (*loaded)->path() : gamePath(name);
    TRY(path);
    if (const Result<VassalFile> file = VassalFile::open(*path);
        file && file->kind == VassalFile::Kind::Board)
        return fail(u"%1 is a board, not a game."_s.arg(name));
    Result<Game> game = Game::open({.path = *path, .setup = setup, .module = *loaded}, {measureImage});
    for (const Diagnostic& diagnostic : game ? game->diagnostics.all() : QList<Diagnostic>()) {
        if (diagnostic.problem == Problem::DamagedFile && !m_damageReports.contains(diagnostic.message))
            m_damageReports.append(diagnostic.message);
    }
    return game;
}

Result<Position> Desk::position(const Arguments& arguments)
{
    Result<Game> game = open(arguments.text("file"), arguments.text("setup"));
    TRY(game);
    const Result<qsizetype> step =
        parseStep(arguments.has("step") ? QString::number(arguments.wholeNumber("step", -1)) : u"end"_s,
                  game->timeline);
    const Result<PackFolder> folder = step ? packFolder() : fail(step.error());
    TRY(folder);
    const Result<Pack::Pointer> pack = folder->exists() ? folder->load() : Pack::empty();
    TRY(pack);
    return Position{std::move(*game), *step, m_settings.viewpoint, *pack,
                    [this](const QString& other) { return open(other); }};
}

} // namespace hexlens::pack
