#include "core/codec/result_file.h"

#include "core/archive/files.h"
#include "core/codec/vassal_file.h"

#include <QFile>
#include <QFileInfo>

namespace hexlens {

Result<void> checkMayHoldResult(const QString& path)
{
    static const QStringList suffixes{u"vsav"_s, u"vlog"_s, u"vmod"_s, u"vmdx"_s};
    const QFileInfo target(path);
    if (!target.isFile())
        return {};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error{file.errorString()}.in(path));
    // The suffix is all that is left of a file whose start is damaged.
    if (VassalFile::mayStartWith(file.read(64)) || suffixes.contains(target.suffix(), Qt::CaseInsensitive))
        return fail(Tr::tr("%1 is a save, a log, a module or another archive, and is never replaced by text "
                           "or a picture. Choose another name.")
                        .arg(path));
    return {};
}

Result<void> writeResultFile(const QString& path, const QByteArray& bytes)
{
    return writeResultFile(path, *readerOf(bytes));
}

Result<void> writeResultFile(const QString& path, QIODevice& content)
{
    if (!isStream(path)) {
        return withFileLocked(path, [&]() -> Result<void> {
            TRY(checkMayHoldResult(path));
            return writeAtomically(path, content);
        });
    }
    QFile stream(path);
    if (!stream.open(QIODevice::WriteOnly) || !copyRest(content, stream) || !stream.flush())
        return fail(Tr::tr("%1: cannot write the file: %2").arg(path, stream.errorString()));
    return {};
}

} // namespace hexlens
