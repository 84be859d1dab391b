#include "core/session/unpacking.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cctype>

// A line is the text between two separators. The backslashes before a separator, which tell how
// deep the next command lies, become marks at the start of its line. So no byte needs re-escaping.
namespace hexlens {
namespace {

constexpr auto commandsFile = "commands.txt"_L1;
constexpr auto manifestFile = "file.json"_L1;
constexpr int unpackedFormat = 1;
constexpr char depthMark = '>';
constexpr QByteArrayView emptyCommand = "-";
constexpr std::array envelopeWords{"plain"_L1, "!VCSK"_L1, "VOBS"_L1, "!VOBS"_L1, "XZ"_L1};

QByteArray lineOf(const QByteArray& command)
{
    if (command.isEmpty())
        return emptyCommand.toByteArray();
    const bool isUtf8 = QString::fromUtf8(command).toUtf8() == command;
    QByteArray line;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(command[i]);
        const bool isTrimmable = (i == 0 || i == command.size() - 1) && byte <= ' '; // by editors
        const bool looksLikeMark = i == 0 && (byte == depthMark || QByteArrayView(command) == emptyCommand);
        if (byte == '%' || (byte < ' ' && byte != '\t') || (byte >= 0x80 && !isUtf8) || isTrimmable
            || looksLikeMark)
            line.append('%').append(command.sliced(i, 1).toHex().toUpper());
        else
            line.append(command[i]);
    }
    return line;
}

/// A percent sign that someone typed stays one, unless two hex digits follow.
QByteArray commandOf(const QByteArray& line)
{
    if (QByteArrayView(line) == emptyCommand)
        return {};
    const auto isHex = [&](qsizetype at) {
        return at < line.size() && std::isxdigit(static_cast<std::uint8_t>(line[at])) != 0;
    };
    QByteArray command;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i] == '%' && isHex(i + 1) && isHex(i + 2)) {
            command.append(QByteArray::fromHex(line.sliced(i + 1, 2)));
            i += 2;
        } else {
            command.append(line[i]);
        }
    }
    return command;
}

QByteArray editableText(const QByteArray& text)
{
    QList<QByteArray> commands = text.split(commandSeparator);
    QByteArray lines;
    for (qsizetype i = 0, depth = 0; i < commands.size(); ++i) {
        lines.append(depth, depthMark);
        for (depth = 0; i + 1 < commands.size() && commands[i].endsWith('\\'); ++depth)
            commands[i].chop(1);
        lines.append(lineOf(commands[i])).append('\n');
    }
    return lines;
}

QByteArray commandText(const QByteArray& lines)
{
    QByteArray text;
    bool isFirst = true;
    for (const QByteArray& typed : lines.split('\n')) {
        const QByteArray line = typed.trimmed();
        if (line.isEmpty())
            continue;
        const qsizetype depth =
            std::ranges::find_if(line, [](char byte) { return byte != depthMark; }) - line.begin();
        if (!std::exchange(isFirst, false))
            text.append(depth, '\\').append(commandSeparator);
        text.append(commandOf(line.sliced(depth)));
    }
    return text;
}

/// The archive's own name is never used as a path.
QString entryFile(qsizetype index, const QString& name)
{
    constexpr qsizetype longest = 80;
    return u"entry-%1-"_s.arg(index + 1)
           + QString::fromLatin1(name.toUtf8().toPercentEncoding().left(longest));
}

} // namespace

Result<void> unpack(const SaveFile& save, const QString& folder)
{
    const QDir target(folder);
    if (target.exists() && !target.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System))
        return fail(Tr::tr("%1 is not empty. Name a new folder.").arg(folder));
    if (!QDir().mkpath(folder))
        return fail(Tr::tr("%1: cannot make the folder.").arg(folder));
    QList<ZipEntry> files{{commandsFile, editableText(save.commands.text.view().toByteArray())}};
    QJsonArray names;
    for (const ZipEntry& entry : save.otherEntries) {
        files.append({entryFile(names.size(), entry.name), entry.content});
        names.append(entry.name);
    }
    const QJsonObject manifest{
        {"format"_L1, unpackedFormat}, {"envelope"_L1, envelopeWords.at(qToUnderlying(save.envelope.kind))},
        {"key"_L1, save.envelope.key}, {"upperCase"_L1, save.envelope.isUpperCase},
        {"bare"_L1, save.isBare},      {"entries"_L1, names}};
    files.append({manifestFile, QJsonDocument(manifest).toJson()});
    for (const ZipEntry& file : std::as_const(files))
        TRY(writeAtomically(target.filePath(file.name), file.content, QFile::ReadOwner | QFile::WriteOwner));
    return {};
}

Result<SaveFile> repack(const QString& folder)
{
    const QDir source(folder);
    const Result<QString> json = readUnicodeFile(source.filePath(manifestFile));
    TRY(json);
    const Result<QString> lines = readUnicodeFile(source.filePath(commandsFile));
    TRY(lines);
    const QJsonObject manifest = QJsonDocument::fromJson(json->toUtf8()).object();
    const std::ptrdiff_t envelope =
        std::ranges::find(envelopeWords, manifest["envelope"_L1].toString()) - envelopeWords.begin();
    if (manifest["format"_L1].toInt() != unpackedFormat || envelope == std::ssize(envelopeWords))
        return fail(Tr::tr("%1 is damaged, or was written by another version of this program.")
                        .arg(source.filePath(manifestFile)));
    Result<SaveFile> save = SaveFile::fromText(commandText(lines->toUtf8()), source.filePath(commandsFile));
    TRY(save);
    save->envelope = {static_cast<Envelope::Kind>(envelope),
                      static_cast<std::uint8_t>(manifest["key"_L1].toInt()),
                      manifest["upperCase"_L1].toBool()};
    save->isBare = manifest["bare"_L1].toBool();
    for (const QString& name : manifest["entries"_L1].toVariant().toStringList()) {
        const Result<QByteArray> content =
            readWholeFile(source.filePath(entryFile(save->otherEntries.size(), name)));
        TRY(content);
        save->otherEntries.append({name, *content});
    }
    return save;
}

} // namespace hexlens
