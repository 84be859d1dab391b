#include "core/module/module_library.h"

#include "core/base/settings.h"
#include "core/base/xml.h"
#include "core/vasl/boards/shared_tables.h"

#include <QDir>

namespace hexlens {
namespace {

constexpr auto usedKey = "modules/used"_L1;
constexpr auto foldersKey = "modules/folders"_L1;
constexpr auto extensionsKey = "modules/extensions"_L1;
constexpr auto boardsKey = "modules/vaslBoards"_L1;

QStringList moduleFilesIn(const QString& folder, const QStringList& patterns = {u"*.vmod"_s, u"*.mod"_s})
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name))
        paths.append(file.absoluteFilePath());
    return paths;
}

std::optional<Metadata> identify(const Result<VassalFile>& file)
{
    if (!file || file->kind != VassalFile::Kind::Module)
        return std::nullopt;
    if (const Result<Metadata> data =
            Metadata::parse(file->archive->read(u"moduledata"_s).value_or(QByteArray())))
        return *data;
    const Result<Element> root =
        Element::parse(file->archive->read(file->buildFileEntry()).value_or(QByteArray()));
    return root ? std::optional(Metadata{root->value("name"), root->value("version")}) : std::nullopt;
}

} // namespace

ModuleLibrary ModuleLibrary::load()
{
    const Settings settings;
    return {settings.value(usedKey).toStringList(), settings.value(foldersKey).toStringList(),
            settings.value(boardsKey).toString(), settings.value(extensionsKey).toString()};
}

void ModuleLibrary::store() const
{
    Settings settings;
    settings.setValue(usedKey, usedModules);
    settings.setValue(foldersKey, folders);
    settings.setValue(boardsKey, boardsFolder);
    settings.setValue(extensionsKey, extensionsFolder);
}

void ModuleLibrary::remember(const QString& modulePath)
{
    constexpr qsizetype most = 100;
    usedModules.prepend(QFileInfo(modulePath).absoluteFilePath());
    usedModules.removeDuplicates();
    usedModules = usedModules.mid(0, most);
}

QStringList ModuleLibrary::candidatesFor(const QString& path) const
{
    const QDir folder = QFileInfo(path).absoluteDir();
    QStringList candidates =
        moduleFilesIn(folder.path()) + moduleFilesIn(QDir::cleanPath(folder.filePath(u".."_s))) + usedModules;
    for (const QString& other : folders)
        candidates += moduleFilesIn(other);
    candidates.removeDuplicates();
    return candidates;
}

QStringList ModuleLibrary::faultsBeside(const QString& savePath)
{
    const auto wrapsModule = [](const QString& path) {
        const Result<Archive::Pointer> zip = Archive::open(path);
        return !zip || std::ranges::any_of((*zip)->names(), [](const QString& name) {
            return name.endsWith(".vmod"_L1, Qt::CaseInsensitive) || name.contains("buildFile"_L1);
        });
    };
    const QString folder = QFileInfo(savePath).absolutePath();
    QStringList suspects = moduleFilesIn(folder);
    std::ranges::copy_if(moduleFilesIn(folder, {u"*.zip"_s}), std::back_inserter(suspects), wrapsModule);
    constexpr qsizetype most = 3;
    QStringList faults;
    for (const QString& path : std::as_const(suspects)) {
        if (const Result<VassalFile> file = VassalFile::open(path); !file)
            faults.append(file.error().message);
        else if (file->kind == VassalFile::Kind::Module && !identify(file))
            faults.append(Tr::tr("%1: the module is damaged. Get a fresh copy of the file.").arg(path));
    }
    return faults.mid(0, most);
}

std::optional<QString> ModuleLibrary::findVasl(const QString& boardPath) const
{
    for (const QString& path : candidatesFor(boardPath)) {
        if (const Result<Archive::Pointer> zip = Archive::open(path);
            zip && (*zip)->contains(SharedTables::entry))
            return path;
    }
    return std::nullopt;
}

QString ModuleLibrary::findBoards(const QString& path) const
{
    const QString beside = QFileInfo(path).absoluteDir().filePath(u"boards"_s);
    return QFileInfo(beside).isDir() ? beside : boardsFolder;
}

std::optional<Result<VassalFile>> ModuleLibrary::find(const SaveFile& save) const
{
    if (!save.moduleData || save.moduleData->name.isEmpty()) {
        const QDir folder = QFileInfo(save.path).absoluteDir();
        QStringList beside = moduleFilesIn(folder.path());
        if (beside.isEmpty()) // logs are often kept in a folder under the module
            beside = moduleFilesIn(QDir::cleanPath(folder.filePath(u".."_s)));
        return beside.size() == 1 ? std::optional(VassalFile::open(beside.first())) : std::nullopt;
    }
    std::optional<Result<VassalFile>> otherVersion;
    // Browsers add ".zip" to a module's name, or put it in place of ".vmod".
    for (const QString& path :
         candidatesFor(save.path) + moduleFilesIn(QFileInfo(save.path).absolutePath(), {u"*.zip"_s})) {
        Result<VassalFile> file = VassalFile::open(path);
        const std::optional<Metadata> module = identify(file);
        if (!module || module->name != save.moduleData->name)
            continue;
        if (module->version == save.moduleData->version)
            return file;
        otherVersion = otherVersion.value_or(file);
    }
    return otherVersion;
}

} // namespace hexlens
