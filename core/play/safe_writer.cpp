#include "core/play/safe_writer.h"

#include "core/archive/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexlens {
namespace {

/// The same for every way of naming a file. Empty if it does not exist.
QString fileKey(const QString& path)
{
    return QFileInfo(path).canonicalFilePath();
}

Error neverOverwritten(const QString& path)
{
    return {Tr::tr("%1 is damaged, and is never overwritten. Choose another name.").arg(path)};
}

bool isDamagedSave(const QByteArray& content)
{
    const Result<VassalFile> file = VassalFile::fromBytes(content, {});
    if (!file || file->kind != VassalFile::Kind::Game)
        return false;
    Diagnostics ignored;
    const Result<SaveFile> save = SaveFile::read(*file, ignored);
    return !save || !save->damage.isEmpty();
}

QString numberedBackup(const QString& path, int number)
{
    return u"%1.%2.bak"_s.arg(path, QString::number(number));
}

/// The oldest first. `NAME.bak` counts as number 1, and is not among them.
QList<int> backupNumbers(const QString& path)
{
    const QFileInfo file(path);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(file.fileName()) + uR"(\.([2-9]|[1-9]\d{1,5})\.bak)"_s));
    QList<int> numbers;
    for (const QString& name : file.dir().entryList({u"*.bak"_s}, QDir::Files | QDir::Hidden)) {
        if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch())
            numbers.append(match.captured(1).toInt());
    }
    std::ranges::sort(numbers);
    return numbers;
}

struct Backup {
    QString path;
    QString displaced{}; ///< an older one that is to go once the file is safely written
};

Result<Backup> keepBackup(const QString& path, const QByteArray& content)
{
    Backup backup{path + ".bak"_L1};
    if (QFileInfo::exists(backup.path)) {
        const QList<int> numbers = backupNumbers(path);
        int number = numbers.isEmpty() ? 1 : numbers.last();
        for (const QString& kept : {backup.path, numberedBackup(path, number)}) {
            if (readWholeFile(kept) == content)
                return Backup{kept};
        }
        while (QFileInfo::exists(backup.path))
            backup.path = numberedBackup(path, ++number);
        if (numbers.size() >= SafeWriter::laterBackups)
            backup.displaced = numberedBackup(path, numbers.first());
    }
    const Result<void> written = writeAtomically(backup.path, content, QFileInfo(path).permissions());
    return written ? Result<Backup>(backup) : fail(written.error());
}

} // namespace

SafeWriter::SafeWriter(const Game& game) : m_module(fileKey(game.module->path()))
{
    const auto remember = [&](const SaveFile& save) {
        const QString key = fileKey(save.path);
        if (key.isEmpty() || save.digest.isEmpty())
            return;
        m_files.insert(key, {save.digest, false});
        if (!save.damage.isEmpty())
            m_damaged.insert(key);
    };
    remember(game.save);
    std::ranges::for_each(game.laterSaves, remember);
}

Result<SafeWriter::Outcome> SafeWriter::write(const QString& path, const QByteArray& bytes,
                                              IfChanged ifChanged)
{
    if (const Result<void> allowed = checkNotDamaged(path); !allowed)
        return fail(allowed.error());
    Backup kept;
    if (const QString key = fileKey(path); !key.isEmpty()) {
        if (key == m_module)
            return fail(Tr::tr("%1 is the game's module. Choose another name.").arg(path));
        if (!QFileInfo(path).isFile())
            return fail(Tr::tr("%1 is not an ordinary file. Choose another name.").arg(path));
        const Result<QByteArray> old = readWholeFile(path);
        if (!old)
            return fail(old.error());
        const Known known = m_files.value(key, {{}, false});
        const bool isChanged = !known.digest.isEmpty() && known.digest != digestOf(*old);
        if ((isChanged || known.digest.isEmpty()) && isDamagedSave(*old))
            return fail(neverOverwritten(path));
        if (isChanged && ifChanged == IfChanged::Refuse)
            return Outcome{.isRefusedAsChanged = true};
        if ((isChanged || !known.isOurs) && !old->isEmpty()) {
            const Result<Backup> backup = keepBackup(path, *old);
            if (!backup)
                return fail(Tr::tr("%1 was left as it is, since no backup could be kept. %2")
                                .arg(path, backup.error().message));
            kept = *backup;
        }
    }
    if (const Result<void> written = writeAtomically(path, bytes); !written)
        return fail(written.error());
    m_files.insert(fileKey(path), {digestOf(bytes), true});
    if (!kept.displaced.isEmpty())
        QFile::remove(kept.displaced);
    return Outcome{.backup = kept.path};
}

Result<void> SafeWriter::checkNotDamaged(const QString& path) const
{
    if (m_damaged.contains(fileKey(path)))
        return fail(neverOverwritten(path));
    return {};
}

QByteArray SafeWriter::knownDigest(const QString& path) const
{
    return m_files.value(fileKey(path), {{}, false}).digest;
}

} // namespace hexlens
