#include "app/mcp/agent_context.h"

#include "core/render/module_pictures.h"
#include "core/render/vasl/spotting.h"

#include <QDir>

namespace hexlens {

Result<QString> AgentContext::modulePath() const
{
    const QStringList suffixes{u"vmod"_s, u"mod"_s};
    if (!m_settings.module.isEmpty())
        return folder().resolveFile(m_settings.module, suffixes);
    const QStringList names =
        QDir(folder().root()).entryList({u"*.vmod"_s, u"*.mod"_s}, QDir::Files | QDir::System);
    if (names.size() == 1)
        return folder().resolveFile(names.first(), suffixes);
    return fail(
        names.isEmpty()
            ? u"The game's folder has no module. Ask the user to copy the .vmod file into it."_s
            : u"The game's folder has several modules. Ask the user to start the server with --module."_s);
}

Result<Module::Pointer> AgentContext::module()
{
    const Result<QString> path = modulePath();
    TRY(path);
    // Boards are read when a game needs them, so their folder is looked at every time.
    const QFileInfo file(*path);
    TRY(folder().resolveTree(file.dir().filePath(file.completeBaseName() + "_ext"_L1)));
    const Result<QString> boards = folder().resolveTree(
        m_settings.boards.isEmpty() ? file.dir().filePath(u"boards"_s) : m_settings.boards);
    TRY(boards);
    if (m_module && m_module->path() == *path && m_moduleTime == file.lastModified())
        return m_module;

    const Result<VassalFile> archive = VassalFile::open(*path);
    TRY(archive);
    Diagnostics problems;
    Result<Module::Pointer> loaded =
        Module::load(*archive, measureImage, problems, *boards, {}, lineOfSightSpotter());
    TRY(loaded);
    m_module = *loaded;
    m_moduleTime = file.lastModified();
    m_moduleProblems = problems;
    return loaded;
}

Result<pack::PackFolder> AgentContext::packFolder(const Module* /*module*/)
{
    QString name = m_settings.pack;
    if (name.isEmpty()) {
        const Result<QString> module = modulePath();
        TRY(module);
        name = pack::PackFolder::beside(*module).path();
    }
    const Result<QString> path = folder().resolveTree(name);
    TRY(path);
    return pack::PackFolder(*path);
}

Result<QString> AgentContext::gamePath(const QString& name) const
{
    Result<QString> path = folder().resolve(name);
    TRY(path);
    if (!QFileInfo(*path).isDir())
        return folder().resolveFile(name, {u"vlog"_s, u"vsav"_s, u"vmod"_s, u"mod"_s});
    for (const QFileInfo& log : QDir(*path).entryInfoList({u"*.vlog"_s}, QDir::Files | QDir::System))
        TRY(folder().resolve(log.filePath()));
    return path;
}

Result<Game> AgentContext::open(OpenRequest request)
{
    if (!request.laterLogs.isEmpty())
        return fail(u"Give one file, or a folder of logs."_s);
    const Result<Module::Pointer> loaded = module();
    TRY(loaded);
    const Result<QString> path = request.path.isEmpty() ? (*loaded)->path() : gamePath(request.path);
    TRY(path);
    if (const Result<VassalFile> file = VassalFile::open(*path);
        file && file->kind == VassalFile::Kind::Board)
        return fail(u"%1 is a board, not a game."_s.arg(request.path));
    Result<Game> game = Game::open({.path = *path, .setup = request.setup, .module = *loaded},
                                   {measureImage, {}, m_progress});
    TRY(game);
    Diagnostics problems = m_moduleProblems;
    problems.append(game->diagnostics);
    game->diagnostics = problems;
    return game;
}

} // namespace hexlens
