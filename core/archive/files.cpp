#include "core/archive/files.h"

#include "core/base/limits.h"

#include <QFile>
#include <QSaveFile>

namespace hexlens {

Result<QByteArray> readWholeFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error{file.errorString()}.in(path));
    if (file.size() > limits::entryBytes)
        return fail(Tr::tr("%1: the file is larger than %2 MiB.").arg(path).arg(limits::entryMebibytes));
    return file.readAll();
}

Result<void> writeAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return fail(Tr::tr("%1: cannot write the file: %2").arg(path, file.errorString()));
    return {};
}

} // namespace hexlens
