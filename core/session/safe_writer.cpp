#include "core/session/safe_writer.h"

#include "core/archive/files.h"

#include <QDir>
#include <QFileInfo>

namespace hexlens {
namespace {

/// The same for every way of naming a file, whether or not it exists yet.
QString fileKey(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + u'/' + file.fileName();
}

/// A module may be larger than any file that we read whole.
Result<void> checkHoldsNoModule(const QString& path)
{
    const Result<VassalFile> file = VassalFile::open(path);
    if (file ? file->kind != VassalFile::Kind::Game : path.endsWith(".vmod"_L1, Qt::CaseInsensitive))
        return fail(Tr::tr("%1 is a module, an extension or a board. Choose another name.").arg(path));
    return {};
}

Result<void> checkHoldsNoOtherKind(const QString& path)
{
    const Result<VassalFile> file = VassalFile::open(path);
    if (file && file->kind != VassalFile::Kind::Module)
        return fail(Tr::tr("%1 is a game, an extension or a board. Choose another name.").arg(path));
    return {};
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

SafeWriter SafeWriter::forModule(const QString& path, const QByteArray& opened)
{
    SafeWriter writer;
    writer.m_writesModules = true;
    if (!path.isEmpty())
        writer.m_files.insert(fileKey(path), {opened, false});
    return writer;
}

QByteArray SafeWriter::markOf(const QByteArray& content) const
{
    return m_writesModules ? content : digestOf(content);
}

void SafeWriter::protect(const Game& game)
{
    const auto remember = [&](const SaveFile& save) {
        if (save.digest.isEmpty())
            return;
        const QString key = fileKey(save.path);
        m_files.insert(key, {save.digest, false});
        if (!save.damage.isEmpty())
            m_damaged.insert(key);
        m_opened.insert(key);
    };
    remember(game.save);
    std::ranges::for_each(game.laterSaves, remember);
}

void SafeWriter::watch(const QString& path)
{
    const QByteArray content =
        QFileInfo(path).isFile() ? readWholeFile(path).value_or(QByteArray()) : QByteArray();
    m_files.insert(fileKey(path), {markOf(content), false});
}

Result<SafeWriter::Outcome> SafeWriter::makeRoom(const QString& path, IfChanged ifChanged,
                                                 Backup backups) const
{
    if (!QFileInfo::exists(path))
        return Outcome{};
    if (!QFileInfo(path).isFile())
        return fail(Tr::tr("%1 is not an ordinary file. Choose another name.").arg(path));
    TRY(m_writesModules ? checkHoldsNoOtherKind(path) : checkHoldsNoModule(path));
    const Result<QByteArray> old = readWholeFile(path);
    TRY(old);
    const Known known = m_files.value(fileKey(path), {{}, false});
    const bool isChanged = !known.digest.isEmpty() && known.digest != markOf(*old);
    if (!m_writesModules && (isChanged || (!known.isOurs && !m_opened.contains(fileKey(path))))
        && isDamagedSave(*old))
        return fail(neverOverwritten(path));
    if (isChanged && ifChanged == IfChanged::Refuse)
        return Outcome{.isRefusedAsChanged = true};
    const bool needsBackup =
        isChanged || backups == Backup::Always || (!known.isOurs && backups == Backup::Keep);
    if (!needsBackup || old->isEmpty())
        return Outcome{};
    const Result<QString> backup = keepBackup(path, *old);
    if (!backup)
        return fail(Tr::tr("%1 was left as it is, since no backup could be kept. %2")
                        .arg(path, backup.error().message));
    return Outcome{.backup = *backup};
}

Result<SafeWriter::Outcome> SafeWriter::write(const QString& path, const QByteArray& bytes,
                                              IfChanged ifChanged, Backup backups)
{
    TRY(checkNotDamaged(path));
    Outcome outcome;
    const Result<void> written = withFileLocked(path, [&]() -> Result<void> {
        const Result<Outcome> room = makeRoom(path, ifChanged, backups);
        TRY(room);
        outcome = *room;
        return outcome.isRefusedAsChanged ? Result<void>() : writeAtomically(path, bytes);
    });
    TRY(written);
    if (!outcome.isRefusedAsChanged)
        m_files.insert(fileKey(path), {markOf(bytes), true});
    return outcome;
}

Result<void> SafeWriter::checkNotAnotherTurn(const QString& path, const Session& session) const
{
    const QString& source = session.game().sourceAt(session.keptSteps()).save->path;
    if (m_opened.contains(fileKey(path)) && fileKey(path) != fileKey(source))
        return fail(
            Tr::tr("%1 holds another turn of this game, and these steps go on from %2. Choose another name.")
                .arg(path, QFileInfo(source).fileName()));
    return {};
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
