#include "core/game/log_folder.h"

#include "core/archive/files.h"
#include "core/base/natural_order.h"
#include "core/codec/metadata.h"
#include "core/codec/vassal_file.h"

#include <QDir>

#include <filesystem>

namespace hexlens {
namespace {

/// Empty if the log does not say.
Result<QString> moduleNamedBy(const QString& log)
{
    const Result<VassalFile> file = VassalFile::open(log);
    TRY(file);
    if (file->kind != VassalFile::Kind::Game)
        return fail(Error{Tr::tr("this is a module or an extension, not a save or a log.")}.in(log));
    const QByteArray data =
        file->archive ? file->archive->read(u"moduledata"_s).value_or(QByteArray()) : QByteArray();
    return Metadata::parse(data).value_or(Metadata{}).name;
}

/// Qt lists no file whose name is not UTF-8, and a missing turn would go unnoticed.
Result<void> checkNamesIn(const QString& folder)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        const std::u8string bytes = entry->path().u8string();
        const QString name = QString::fromUtf8(bytes.data(), std::ssize(bytes));
        if (name.endsWith(".vlog"_L1, Qt::CaseInsensitive))
            TRY(checkIsUtf8({name}));
    }
    return {};
}

} // namespace

Result<QStringList> logsIn(const QString& folder, bool allowsOtherModules, Diagnostics& diagnostics)
{
    TRY(checkNamesIn(folder));
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.vlog"_s}, QDir::Files))
        paths.append(file.filePath());
    std::ranges::sort(paths, naturalOrder());

    QList<Result<QString>> modules;
    QHash<QString, int> counts;
    QString usual;
    for (const QString& path : std::as_const(paths)) {
        const QString name = modules.emplaceBack(moduleNamedBy(path)).value_or(QString());
        if (!name.isEmpty() && ++counts[name] > counts.value(usual))
            usual = name;
    }
    QStringList logs;
    QStringList faults;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (!modules[i])
            faults.append(modules[i].error().message);
        else if (allowsOtherModules || modules[i]->isEmpty() || *modules[i] == usual)
            logs.append(paths[i]);
        else
            faults.append(Tr::tr("%1 is a game of \"%2\", and the other logs are of \"%3\".")
                              .arg(paths[i], *modules[i], usual));
    }
    if (logs.isEmpty())
        return fail(faults.value(0, Tr::tr("%1: this folder holds no logs (.vlog).").arg(folder)));
    for (const QString& fault : std::as_const(faults))
        //: %1 is a sentence that names a file and its fault
        diagnostics.warn(Problem::DamagedFile, Tr::tr("%1 The folder is opened without it.").arg(fault));
    return logs;
}

} // namespace hexlens
