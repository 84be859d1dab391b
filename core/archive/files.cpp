#include "core/archive/files.h"

#include "core/base/limits.h"

#include <QCryptographicHash>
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
    QByteArray content = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return fail(Error{file.errorString()}.in(path));
    return content;
}

QByteArray digestOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Blake2b_256);
}

Result<void> writeAtomically(const QString& path, const QByteArray& content,
                             std::optional<QFileDevice::Permissions> permissions)
{
    QSaveFile file(path);
    // We flush first, since Qt 6.4's commit() overlooks a buffer that the disk had no room for.
    if (!file.open(QIODevice::WriteOnly) || (permissions && !file.setPermissions(*permissions))
        || file.write(content) != content.size() || !file.flush() || !file.commit())
        return fail(Tr::tr("%1: cannot write the file: %2").arg(path, file.errorString()));
    return {};
}

} // namespace hexlens
