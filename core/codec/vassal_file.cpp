#include "core/codec/vassal_file.h"

#include "core/archive/files.h"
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
constexpr qsizetype signatureSize = 16;

bool isBareGame(QByteArrayView start)
{
    return start.startsWith("begin_save") || start.startsWith("!VCSK") || start.startsWith("VOBS")
           || start.startsWith("!VOBS") || isXz(start);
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
    QXmlStreamReader reader(file.archive->read(file.buildFileEntry()).value_or(QByteArray()));
    return reader.readNextStartElement() && reader.name().endsWith("ModuleExtension"_L1);
}

bool isVaslBoard(const Archive& archive)
{
    const QString name = QFileInfo(archive.path()).fileName();
    return name.startsWith("bd"_L1)
           && (archive.contains(u"BoardMetadata.xml"_s) || archive.contains(name + ".gif"_L1));
}

Result<VassalFile> classify(const Result<Archive::Pointer>& opened)
{
    if (!opened)
        return fail(opened.error());
    const Archive& archive = **opened;
    VassalFile file{VassalFile::Kind::Game, archive.path(), *opened};
    if (archive.contains(u"savedGame"_s))
        return file;
    const bool hasBuildFile = archive.contains(newBuildFile) || archive.contains(oldBuildFile);
    if (!hasBuildFile && isVaslBoard(archive)) {
        file.kind = VassalFile::Kind::Board;
        return file;
    }
    if (!hasBuildFile)
        return fail(Tr::tr("%1: this ZIP archive holds neither a saved game nor a module's build file. "
                           "If it is a download, unpack it first.")
                        .arg(archive.path()));
    const bool isExtension = archive.contains(u"extensiondata"_s)
                             || (!archive.contains(u"moduledata"_s) && hasExtensionRoot(file));
    file.kind = isExtension ? VassalFile::Kind::Extension : VassalFile::Kind::Module;
    return file;
}

} // namespace

Result<VassalFile> VassalFile::open(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        return fail(Error{Tr::tr("this is a folder, not a file.")}.in(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Error{file.errorString()}.in(path));
    const QByteArray start = file.read(signatureSize);
    if (Archive::hasSignature(start))
        return classify(Archive::open(path));
    if (!isBareGame(start))
        return fail(notVassal(path, start));
    const Result<QByteArray> bytes = readWholeFile(path);
    if (!bytes)
        return fail(bytes.error());
    return fromBytes(*bytes, path);
}

Result<VassalFile> VassalFile::fromBytes(const QByteArray& bytes, const QString& name)
{
    if (Archive::hasSignature(bytes))
        return classify(Archive::fromBytes(bytes, name));
    if (!isBareGame(bytes))
        return fail(notVassal(name, bytes));
    return VassalFile{Kind::Game, name, nullptr, bytes};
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
