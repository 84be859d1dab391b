#include "core/operations/confined_folder.h"

#include "core/base/natural_order.h"
#include "core/base/near_matches.h"

#include <QDirIterator>

namespace hexlens {

Result<ConfinedFolder> ConfinedFolder::open(const QString& path)
{
    const QFileInfo folder(path);
    if (!folder.isDir() || QDir(folder.canonicalFilePath()).isRoot())
        return fail(Tr::tr("%1 is not a folder for a game.").arg(path));
    return ConfinedFolder(folder.canonicalFilePath());
}

bool ConfinedFolder::holds(const QString& path) const
{
    return path == m_root || path.startsWith(m_root + u'/');
}

Result<QString> ConfinedFolder::resolve(const QString& name) const
{
    const Error outside{u"\"%1\" is outside the game's folder, or a link that leads out of it. Only what is "
                        "in the folder can be used; \"files\" lists it."_s.arg(name)};
    const QString wanted = QDir::cleanPath(QDir(m_root).absoluteFilePath(name));
    if (!holds(wanted) || name.contains(QChar::Null))
        return fail(outside);
    QString path = m_root;
    for (const QString& part : wanted.sliced(m_root.size()).split(u'/', Qt::SkipEmptyParts)) {
        const QFileInfo step(path + u'/' + part);
        // A link to nothing has no true path, and writing to it would make its target.
        path = step.exists() || step.isSymLink() ? step.canonicalFilePath() : step.filePath();
        if (!holds(path))
            return fail(outside);
        if (step.exists() && !step.isFile() && !step.isDir())
            return fail(u"\"%1\" is not an ordinary file."_s.arg(name));
    }
    return path;
}

Result<QString> ConfinedFolder::resolveFile(const QString& name, const QStringList& suffixes) const
{
    Result<QString> path = resolve(name);
    if (path && !suffixes.contains(QFileInfo(*path).suffix().toLower()))
        return fail(u"\"%1\" must end in one of: %2."_s.arg(name, suffixes.join(", "_L1)));
    if (path && !QFileInfo(*path).isFile())
        return fail(u"There is no file \"%1\"."_s.arg(name) + didYouMean(relative(name), files(suffixes)));
    return path;
}

Result<QString> ConfinedFolder::resolveTree(const QString& name) const
{
    Result<QString> path = resolve(name);
    QSet<QString> walked;
    for (QStringList waiting{path.value_or(QString())}; path && !waiting.isEmpty();) {
        const QString folder = waiting.takeLast();
        if (walked.contains(folder))
            continue;
        walked.insert(folder);
        for (QDirIterator entry(folder,
                                QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System);
             entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            const Result<QString> inner =
                file.isFile() && !file.isSymLink() ? file.filePath() : resolve(file.filePath());
            TRY(inner);
            if (file.isDir())
                waiting.append(*inner);
        }
    }
    return path;
}

QStringList ConfinedFolder::files(const QStringList& suffixes) const
{
    constexpr int mostEntries = 20'000;
    QStringList names;
    QDirIterator entry(m_root, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    for (int count = 0; entry.hasNext() && count < mostEntries; ++count) {
        if (const QFileInfo file = entry.nextFileInfo(); suffixes.contains(file.suffix().toLower()))
            names.append(file.filePath().sliced(m_root.size() + 1));
    }
    std::ranges::sort(names, naturalOrder());
    return names;
}

QString ConfinedFolder::relative(QString text) const
{
    return text.remove(m_root + u'/').replace(m_root, u"."_s);
}

} // namespace hexlens
