#include "core/codec/vassal_file.h"

#include "core/archive/files.h"
#include "core/archive/salvage.h"
#include "core/base/xml.h"
#include "core/codec/command_tree.h"
#include "core/codec/metadata.h"
#include "core/codec/xz.h"

#include <QFile>
#include <QFileInfo>
#include <QVersionNumber>
#include <QXmlStreamReader>

namespace hexlens {
namespace {

constexpr auto newBuildFile = "buildFile.xml"_L1;
constexpr auto oldBuildFile = "buildFile"_L1;
/// Enough to reach the start of a save's game, even after its metadata.
constexpr qsizetype startSize = 0x4000;

bool isBareGame(QByteArrayView start)
{
    return start.startsWith(startOfSave) || start.startsWith("!VCSK") || start.startsWith("VOBS")
           || start.startsWith("!VOBS") || isXz(start);
}

/// A module holds saves too, but not before its other files.
bool startsAsZippedGame(QByteArrayView start)
{
    for (const SalvagedEntry& entry : salvageZip(start).value_or(QList<SalvagedEntry>())) {
        if (entry.name != "savedata"_L1 && entry.name != "moduledata"_L1)
            return entry.name == gameEntry;
    }
    return false;
}

Error notVassal(const QString& path, QByteArrayView start)
{
    if (start.isEmpty())
        return Error{Tr::tr("the file is empty.")}.in(path);
    if (start.startsWith("DECK\t"))
        return Error{Tr::tr("this is a saved deck, not a game. Load it into its deck in VASSAL.")}.in(path);
    return Error{Tr::tr("this is not a VASSAL save, log or module.")}.in(path);
}

/// Files from before 3.1 have no metadata; only their root element tells.
bool hasExtensionRoot(const VassalFile& file)
{
    const QByteArray xml = file.archive->read(file.buildFileEntry()).value_or(QByteArray());
    QXmlStreamReader reader(xml);
    return checkXml(xml) && reader.readNextStartElement() && reader.name().endsWith("ModuleExtension"_L1);
}

bool isVaslBoard(const Archive& archive)
{
    const QString name = QFileInfo(archive.path()).fileName();
    return name.startsWith("bd"_L1)
           && (archive.contains(u"BoardMetadata.xml"_s) || archive.contains(name + ".gif"_L1));
}

Error foreignArchive(const Archive& archive)
{
    for (const QString& name : archive.names()) {
        if (const QString last = name.section(u'/', -1);
            last == gameEntry || last == newBuildFile || last == oldBuildFile)
            return {Tr::tr("%1 was zipped again with the folder \"%2\" inside, where VASSAL does not look. "
                           "Zip the files in that folder, without the folder itself.")
                        .arg(archive.path(), name.section(u'/', 0, -2))};
    }
    return {Tr::tr("%1: this ZIP archive holds neither a saved game nor a module's build file. "
                   "If it is a download, unpack it first.")
                .arg(archive.path())};
}

Result<VassalFile> classify(const Result<Archive::Pointer>& opened)
{
    TRY(opened);
    const Archive& archive = **opened;
    VassalFile file{VassalFile::Kind::Game, archive.path(), *opened};
    if (archive.contains(gameEntry))
        return file;
    const bool hasBuildFile = archive.contains(newBuildFile) || archive.contains(oldBuildFile);
    if (!hasBuildFile && isVaslBoard(archive)) {
        file.kind = VassalFile::Kind::Board;
        return file;
    }
    if (!hasBuildFile)
        return fail(foreignArchive(archive));
    const bool isExtension = archive.contains(u"extensiondata"_s)
                             || (!archive.contains(u"moduledata"_s) && hasExtensionRoot(file));
    file.kind = isExtension ? VassalFile::Kind::Extension : VassalFile::Kind::Module;
    return file;
}

} // namespace

bool VassalFile::mayStartWith(QByteArrayView firstBytes)
{
    return Archive::hasSignature(firstBytes) || isBareGame(firstBytes);
}

Result<VassalFile> VassalFile::open(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        return fail(Error{Tr::tr("this is a folder, not a file.")}.in(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error{file.errorString()}.in(path));
    const QByteArray start = file.read(startSize);
    if (!mayStartWith(start))
        return fail(notVassal(path, start));
    // Only a save is held in memory. A module stays on disk.
    if (Archive::hasSignature(start) && !startsAsZippedGame(start)) {
        Result<VassalFile> other = classify(Archive::open(path));
        if (!other || other->kind != Kind::Game)
            return other;
    }
    const Result<QByteArray> bytes = readWholeFile(path);
    TRY(bytes);
    return fromBytes(*bytes, path);
}

Result<VassalFile> VassalFile::fromBytes(const QByteArray& bytes, const QString& name)
{
    VassalFile unlisted{Kind::Game, name, nullptr, bytes};
    if (!Archive::hasSignature(bytes))
        return isBareGame(bytes) ? Result<VassalFile>(unlisted) : fail(notVassal(name, bytes));
    Result<VassalFile> file = classify(Archive::fromBytes(bytes, name));
    if (!file && startsAsZippedGame(bytes.left(startSize)))
        return unlisted;
    if (file)
        file->content = bytes;
    return file;
}

QString VassalFile::buildFileEntry() const
{
    if (!archive->contains(newBuildFile) || !archive->contains(oldBuildFile))
        return archive->contains(newBuildFile) ? newBuildFile : oldBuildFile;
    // With both, VASSAL reads the one that fits the version that saved the file.
    const QString entry = archive->contains(u"extensiondata"_s) ? u"extensiondata"_s : u"moduledata"_s;
    const Metadata data = Metadata::parse(archive->read(entry).value_or(QByteArray())).value_or(Metadata{});
    return QVersionNumber::fromString(data.vassalVersion) >= QVersionNumber(3, 5) ? newBuildFile
                                                                                  : oldBuildFile;
}

} // namespace hexlens
