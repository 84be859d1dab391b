#include "core/session/safe_writer.h"

#include "core/archive/files.h"

#include <QFileInfo>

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

/// No earlier backup is ever replaced.
Result<QString> keepBackup(const QString& path, const QByteArray& content)
{
    for (int number = 1;; ++number) {
        QString backup = number == 1 ? path + ".bak"_L1 : u"%1.%2.bak"_s.arg(path, QString::number(number));
        if (!QFileInfo::exists(backup)) {
            TRY(writeAtomically(backup, content, QFileInfo(path).permissions()));
            return backup;
        }
        if (readWholeFile(backup) == content)
            return backup;
    }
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
                                              IfChanged ifChanged, Backup backups)
{
    TRY(checkNotDamaged(path));
    Outcome outcome;
    if (const QString key = fileKey(path); !key.isEmpty()) {
        if (key == m_module)
            return fail(Tr::tr("%1 is the game's module. Choose another name.").arg(path));
        if (!QFileInfo(path).isFile())
            return fail(Tr::tr("%1 is not an ordinary file. Choose another name.").arg(path));
        const Result<QByteArray> old = readWholeFile(path);
        TRY(old);
        const Known known = m_files.value(key, {{}, false});
        const bool isChanged = !known.digest.isEmpty() && known.digest != digestOf(*old);
        if ((isChanged || known.digest.isEmpty()) && isDamagedSave(*old))
            return fail(neverOverwritten(path));
        if (isChanged && ifChanged == IfChanged::Refuse)
            return Outcome{.isRefusedAsChanged = true};
        if ((isChanged || (!known.isOurs && backups == Backup::Keep)) && !old->isEmpty()) {
            const Result<QString> backup = keepBackup(path, *old);
            if (!backup)
                return fail(Tr::tr("%1 was left as it is, since no backup could be kept. %2")
                                .arg(path, backup.error().message));
            outcome.backup = *backup;
        }
    }
    TRY(writeAtomically(path, bytes));
    m_files.insert(fileKey(path), {digestOf(bytes), true});
    return outcome;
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
