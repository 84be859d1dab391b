#include "app/cli/shell_context.h"

#include "core/archive/files.h"
#include "core/codec/result_file.h"
#include "core/game/open_options.h"
#include "core/render/module_pictures.h"
#include "core/render/vasl/spotting.h"

#include <QDir>

namespace hexlens {

QStringList ShellContext::operands() const
{
    QStringList paths = m_parser->positionalArguments();
    if (m_parser->optionNames().contains("sample"_L1))
        paths.prepend(u":/sample/millers-ford.vlog"_s);
    return paths;
}

std::optional<QString> ShellContext::option(const QString& name) const
{
    if (!m_parser->optionNames().contains(name))
        return std::nullopt;
    return m_parser->value(name);
}

tl::unexpected<Error> ShellContext::wrongCall(const QString& message)
{
    m_isWrongCall = true;
    return fail(message);
}

Viewpoint ShellContext::viewpoint() const
{
    return viewpointOf(*m_parser);
}

void ShellContext::tell(const Notice& notice)
{
    m_supervisor->status().say(notice.kind == Notice::Kind::Remark ? notice.text
                                                                   : Tr::tr("warning: %1").arg(notice.text));
}

Result<Game> ShellContext::open(OpenRequest request)
{
    const OpenRequest options = openRequestOf(*m_parser, {});
    request.modulePath = options.modulePath;
    request.allowsOtherModule = options.allowsOtherModule;
    request.boardsFolder = options.boardsFolder;
    request.extensionsFolder = options.extensionsFolder;
    return Game::open(request, {measureImage, ModuleLibrary::load(), progress(), lineOfSightSpotter()});
}

QString ShellContext::boardsFolder() const
{
    if (const std::optional<QString> named = option(u"boards"_s))
        return *named;
    const ModuleLibrary library = ModuleLibrary::load();
    const QString here = QDir::current().filePath(u"board"_s);
    const std::optional<QString> module = option(u"module"_s);
    return library.findBoards(module ? *module : library.findVasl(here).value_or(here));
}

Result<pack::PackFolder> ShellContext::packFolder(const Module* module)
{
    if (const std::optional<QString> named = option(u"pack"_s))
        return pack::PackFolder(*named);
    if (const std::optional<QString> path = module ? module->path() : option(u"module"_s))
        return pack::PackFolder::beside(*path);
    if (pack::PackFolder here(u"."_s); here.exists())
        return here;
    const QStringList packs = QDir().entryList({u"*_pack"_s}, QDir::Dirs);
    if (packs.size() != 1)
        return wrongCall(Tr::tr("Name the game pack with --pack, or its module with --module."));
    return pack::PackFolder(packs.first());
}

Result<PackAndGame> ShellContext::packAndGame(const QString& named)
{
    if (!named.isEmpty() && !QFileInfo(named).isDir())
        return Context::packAndGame(named);
    const Result<pack::PackFolder> folder = named.isEmpty() ? packFolder(nullptr) : pack::PackFolder(named);
    TRY(folder);
    const QString base = QDir(folder->path()).absolutePath();
    const QString beside = base.endsWith("_pack"_L1) ? base.chopped(5) + ".vmod"_L1 : QString();
    if (!option(u"module"_s) && !QFileInfo::exists(beside))
        return wrongCall(Tr::tr("Name the pack's module with --module."));
    Result<Game> game = open({option(u"module"_s).value_or(beside)});
    TRY(game);
    return PackAndGame{*folder, std::move(*game)};
}

Result<pack::Pack::Pointer> ShellContext::rules(const Module& module, bool isNeeded)
{
    return Context::rules(module, isNeeded || option(u"pack"_s));
}

Result<QString> ShellContext::readText(const QString& name)
{
    if (name != u'-')
        return textOf(readWholeFile(m_namesRead.emplaceBack(name)), name);
    const Result<std::shared_ptr<QFile>> input = openToRead(name);
    TRY(input);
    return textOf((*input)->readAll(), name);
}

Result<std::shared_ptr<QFile>> ShellContext::openToRead(const QString& name)
{
    auto input = std::make_shared<QFile>(name);
    if (name == u'-')
        m_supervisor->status().endTask(); // someone may be typing
    else
        m_namesRead.append(name);
    if (!(name == u'-' ? input->open(stdin, QIODevice::ReadOnly) : input->open(QIODevice::ReadOnly)))
        return fail(Error{input->errorString()}.in(name));
    return input;
}

Result<void> ShellContext::writeResult(const QString& path, const QByteArray& bytes)
{
    return writeResult(path, *readerOf(bytes));
}

Result<void> ShellContext::writeResult(const QString& path, QIODevice& content)
{
    const QFileInfo target(path);
    for (const QString& input : operands() + m_parser->values(u"module"_s) + m_namesRead) {
        if (target.exists() && target == QFileInfo(input))
            return fail(Tr::tr("%1 is one of the files that are read. Choose another name.").arg(path));
    }
    if (isStream(path)) // Ctrl+C must end the wait for a reader
        return writeResultFile(path, content);
    return m_supervisor->whileWriting([&] { return writeResultFile(path, content); });
}

void ShellContext::uninterrupted(const std::function<void()>& work)
{
    m_supervisor->whileWriting([&] {
        work();
        return true;
    });
}

} // namespace hexlens
