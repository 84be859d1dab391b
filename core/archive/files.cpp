#include "core/archive/files.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QSaveFile>

namespace hexlens {

Result<QByteArray> readWholeFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error{file.errorString()}.in(path));
    if (file.size() > limits::entryBytes)
        return fail(
            Tr::tr("%1: the file is larger than %2 MiB.").arg(path, QString::number(limits::entryMebibytes)));
    QByteArray content = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return fail(Error{file.errorString()}.in(path));
    return content;
}

std::unique_ptr<QIODevice> readerOf(const QByteArray& content)
{
    auto reader = std::make_unique<QBuffer>();
    reader->setData(content);
    reader->open(QIODevice::ReadOnly);
    return reader;
}

bool copyRest(QIODevice& from, QIODevice& to)
{
    constexpr qint64 bytesInAPart = 1 << 20;
    while (!from.atEnd()) {
        if (const QByteArray part = from.read(bytesInAPart); part.isEmpty() || to.write(part) != part.size())
            return false;
    }
    return true;
}

QByteArray digestOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Blake2b_256);
}

Result<void> checkIsUtf8(const QStringList& arguments)
{
    for (const QString& argument : arguments) {
        if (argument.contains(QChar::ReplacementCharacter))
            return fail(
                Tr::tr("%1 is not written in UTF-8. If it is a file's name, rename the file.").arg(argument));
    }
    return {};
}

bool isStream(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

Result<void> withFileLocked(const QString& path, const std::function<Result<void>()>& work)
{
    using namespace std::chrono_literals;
    const QFileInfo named(path);
    const QFileInfo file(named.exists() ? named.canonicalFilePath() : path);
    // The file's own name may be too long to add to.
    const QString key = QString::fromLatin1(digestOf(file.fileName().toUtf8()).toHex().left(12));
    QLockFile lock(file.dir().filePath(u".hexlens-%1.lock"_s.arg(key)));
    if (!lock.tryLock(10s) && lock.error() == QLockFile::LockFailedError)
        return fail(Tr::tr("Another program is writing %1, so it was left as it is.").arg(path));
    // Where no lock can be made, no file can be either, and writing it will name the cause.
    return work();
}

Result<void> writeAtomically(const QString& path, const QByteArray& content,
                             std::optional<QFileDevice::Permissions> permissions)
{
    return writeAtomically(path, *readerOf(content), permissions);
}

Result<void> writeAtomically(const QString& path, QIODevice& content,
                             std::optional<QFileDevice::Permissions> permissions)
{
    if (isStream(path))
        return fail(Tr::tr("%1 is not an ordinary file. Choose another name.").arg(path));
    QSaveFile file(path);
    // We flush first, since Qt 6.4's commit() overlooks a buffer that the disk had no room for.
    if (!file.open(QIODevice::WriteOnly) || (permissions && !file.setPermissions(*permissions))
        || !copyRest(content, file) || !file.flush() || !file.commit())
        return fail(Tr::tr("%1: cannot write the file: %2").arg(path, file.errorString()));
    return {};
}

} // namespace hexlens
