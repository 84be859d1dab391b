#include "core/operations/context.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"

#include <QFile>

namespace hexlens {

Result<PackAndGame> Context::packAndGame(const QString& named)
{
    Result<Game> game = open({named});
    TRY(game);
    const Result<pack::PackFolder> folder = packFolder(game->module.get());
    TRY(folder);
    return PackAndGame{*folder, std::move(*game)};
}

Result<pack::Pack::Pointer> Context::rules(const Module& module, bool isNeeded)
{
    const Result<pack::PackFolder> folder = packFolder(&module);
    TRY(folder);
    if (!isNeeded && (module.isStandIn() || !folder->exists()))
        return pack::Pack::empty();
    TRY(folder->mustExist());
    tellOfEncoding(*folder);
    return folder->load();
}

void Context::tellOfEncoding(const pack::PackFolder& folder)
{
    if (const QString note = noteOnEncodingOfFile(folder.modelFile()); !note.isEmpty())
        tell({Notice::Kind::Remark, note});
}

Result<QString> Context::readText(const QString& name)
{
    const Result<QString> path = inputFile(name, {u"csv"_s, u"tsv"_s, u"txt"_s});
    TRY(path);
    return textOf(readWholeFile(*path), *path);
}

Result<QString> Context::textOf(const Result<QByteArray>& bytes, const QString& name)
{
    TRY(bytes);
    Result<QString> text = decodeText(*bytes);
    if (!text)
        return fail(text.error().in(name));
    if (const QString note = noteOnEncoding(*bytes); !note.isEmpty())
        tell({Notice::Kind::Remark, Error{note}.in(name).message});
    return text;
}

Result<std::shared_ptr<QFile>> Context::openToRead(const QString& name)
{
    const Result<QString> path = inputFile(name, {u"csv"_s, u"tsv"_s, u"txt"_s});
    TRY(path);
    auto file = std::make_shared<QFile>(*path);
    if (!file->open(QIODevice::ReadOnly))
        return fail(Error{file->errorString()}.in(*path));
    return file;
}

Result<void> Context::writeResult(const QString& path, const QByteArray& /*bytes*/)
{
    return fail(Tr::tr("%1 cannot be written from here.").arg(path));
}

Result<QString> Context::inputFile(const QString& name, const QStringList& suffixes) const
{
    if (const AgentLimits* limits = agent())
        return limits->folder.resolveFile(name, suffixes);
    return name;
}

ImageStore& Context::images(const Module::Pointer& module)
{
    if (m_pictured != module) {
        m_images = std::make_unique<ImageStore>(module->assets());
        m_pictured = module;
    }
    return *m_images;
}

} // namespace hexlens
