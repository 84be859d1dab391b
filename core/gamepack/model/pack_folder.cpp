#include "core/gamepack/model/pack_folder.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"
#include "core/codec/result_file.h"
#include "core/gamepack/model/json_text.h"

#include <QDir>
#include <QRegularExpression>

namespace hexlens::pack {

PackFolder PackFolder::beside(const QString& modulePath)
{
    const QFileInfo module(modulePath);
    return PackFolder(QDir::cleanPath(module.dir().filePath(module.completeBaseName() + "_pack"_L1)));
}

bool PackFolder::exists() const
{
    return QFileInfo(modelFile()).isFile();
}

Result<void> PackFolder::mustExist() const
{
    if (!exists())
        return fail(
            Tr::tr("There is no game pack in %1. \"pack init\" makes one from the module.").arg(m_path));
    return {};
}

Result<QJsonObject> PackFolder::readJson() const
{
    TRY(mustExist());
    const Result<QString> text = readTextFile(modelFile());
    TRY(text);
    const Result<QJsonObject> json = parseJsonObject(*text);
    return json ? json : fail(json.error().in(modelFile()));
}

Result<Pack::Pointer> PackFolder::load() const
{
    const Result<QJsonObject> json = readJson();
    TRY(json);
    const Result<Pack::Pointer> pack = Pack::read(*json);
    return pack ? pack : fail(pack.error().in(modelFile()));
}

Result<void> PackFolder::store(const QJsonObject& json) const
{
    if (const Result<Pack::Pointer> pack = Pack::read(json); !pack)
        return fail(Tr::tr("The pack was left as it is. %1").arg(pack.error().message));
    return write(u"pack.json"_s, readableJson(json).toUtf8());
}

Result<void> PackFolder::write(const QString& name, const QByteArray& content) const
{
    if (const QString folder = QFileInfo(file(name)).path(); !QDir().mkpath(folder))
        return fail(Tr::tr("%1: cannot make the folder.").arg(folder));
    return writeResultFile(file(name), content);
}

QString fileNameFor(const QString& text)
{
    static const QRegularExpression word(u"[\\p{L}\\p{N}]+"_s);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words.append(match.captured().toLower());
    // To Windows these are devices, whatever their suffix.
    static const QRegularExpression device(uR"(^(con|prn|aux|nul|com\d|lpt\d)$)"_s);
    if (words.size() == 1 && words.first().contains(device))
        words.append(u"file"_s);
    return words.isEmpty() ? u"unnamed"_s : words.join(u'-').left(60);
}

} // namespace hexlens::pack
