#include "core/design/module_folder.h"

#include "core/archive/files.h"
#include "core/archive/zip_writer.h"
#include "core/base/xml.h"

#include <QDir>
#include <QRegularExpression>

namespace hexlens {
namespace {

/// What could lead out of the folder, or what some systems cannot store, is written as `%` and its code.
QString fileOfEntry(const QString& entry)
{
    static const QRegularExpression unsafe(
        uR"([\x00-\x1f\\:*?"<>|]|%(?=[0-9A-Fa-f]{2})|(?<![^/])[./]|[. ](?![^/])|(?<![^/])(?=(?i:con|prn|aux|nul|com\d|lpt\d) *(?![^./])).)"_s);
    QString file = entry;
    qsizetype added = 0;
    for (const QRegularExpressionMatch& match : unsafe.globalMatch(entry)) {
        file.replace(match.capturedStart() + added, 1,
                     u'%' + QString::fromLatin1(match.captured().toLatin1().toHex().toUpper()));
        added += 2;
    }
    return file;
}

QString entryOfFile(QString file)
{
    static const QRegularExpression code(u"%([0-7][0-9A-F])"_s);
    for (QRegularExpressionMatch match = code.match(file); match.hasMatch();
         match = code.match(file, match.capturedStart() + 1))
        file.replace(match.capturedStart(), 3, QChar(match.captured(1).toInt(nullptr, 16)));
    return file;
}

Result<void> collectEntries(const QDir& folder, const QString& prefix, QList<ZipEntry>& entries)
{
    for (const QFileInfo& file :
         folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name | QDir::DirsLast)) {
        if (file.fileName().startsWith(u'.'))
            continue;
        if (file.isSymLink()) // it could put any of the user's files into a module that is then shared
            return fail(Tr::tr("%1 is a link. Put the file itself there.").arg(file.filePath()));
        if (file.isDir()) {
            TRY(collectEntries(QDir(file.filePath()), prefix + file.fileName() + u'/', entries));
            continue;
        }
        const Result<QByteArray> content = readWholeFile(file.filePath());
        TRY(content);
        entries.append({entryOfFile(prefix + file.fileName()), *content});
    }
    return {};
}

} // namespace

Result<void> unpackModule(const QString& path, const QString& folder)
{
    const Result<Archive::Pointer> archive = Archive::open(path);
    TRY(archive);
    const QDir target(folder);
    if (target.exists() && !target.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System))
        return fail(Tr::tr("%1 is not empty. Name a new folder.").arg(folder));
    for (const QString& entry : (*archive)->names()) {
        const QFileInfo file(target.filePath(fileOfEntry(entry)));
        const Result<QByteArray> content = (*archive)->read(entry, Archive::Checksum::Ignored);
        TRY(content);
        if (!QDir().mkpath(file.path()))
            return fail(Tr::tr("%1: cannot make the folder.").arg(file.path()));
        if (file.exists())
            return fail(
                Tr::tr("This system takes two of the module's files for the same: %1").arg(file.filePath()));
        TRY(writeAtomically(file.filePath(), *content));
    }
    return {};
}

bool holdsModule(const QString& folder)
{
    return QDir(folder).exists(u"buildFile.xml"_s) || QDir(folder).exists(u"buildFile"_s);
}

Result<QByteArray> repackModule(const QString& folder)
{
    QList<ZipEntry> entries;
    TRY(collectEntries(QDir(folder), {}, entries));
    // A save inside a module must not come first, or the module would be taken for a game.
    std::ranges::stable_partition(
        entries, [](const ZipEntry& entry) { return entry.name.startsWith("buildFile"_L1); });
    for (const ZipEntry& entry : std::as_const(entries)) {
        if (entry.name != "buildFile"_L1 && entry.name != "buildFile.xml"_L1)
            break;
        if (const Result<Element> root = Element::parse(entry.content); !root)
            return fail(root.error().in(QDir(folder).filePath(entry.name)));
    }
    return packZip(entries);
}

} // namespace hexlens
