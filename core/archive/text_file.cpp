#include "core/archive/text_file.h"

#include "core/archive/files.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace hexlens {
namespace {

struct LegacyText {
    QByteArray encoding;
    QString text;
};

/// None for Unicode. ICU decodes it too, since Qt knows these encodings only where it was built with ICU.
std::optional<LegacyText> legacyTextOf(const QByteArray& bytes)
{
    if (QStringConverter::encodingForData(bytes) || bytes.isValidUtf8())
        return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), toInt(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr)
        return std::nullopt;
    std::u16string text(bytes.size(), u'\0');
    const int length = ucsdet_getUChars(match, text.data(), toInt(bytes.size()), &status);
    if (U_FAILURE(status) != 0)
        return std::nullopt;
    return LegacyText{ucsdet_getName(match, &status), QString::fromUtf16(text.data(), length)};
}

Result<QString> checkedLines(QString text, bool isDamaged)
{
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const qsizetype stray = text.indexOf(isDamaged ? QChar::ReplacementCharacter : QChar::Null);
    if (stray >= 0 || isDamaged)
        return fail(Tr::tr("line %1: this is not UTF-8 text. Save the file as UTF-8.")
                        .arg(text.left(stray).count(u'\n') + 1));
    return text;
}

Result<QString> decodeUnicode(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    return checkedLines(std::move(text), decoder.hasError());
}

Result<QString> readAndDecode(const QString& path, Result<QString> (*decode)(const QByteArray& bytes))
{
    const Result<QByteArray> bytes = readWholeFile(path);
    TRY(bytes);
    Result<QString> text = decode(*bytes);
    if (!text)
        return fail(text.error().in(path));
    return text;
}

} // namespace

QString noteOnEncoding(const QByteArray& bytes)
{
    const std::optional<LegacyText> legacy = legacyTextOf(bytes);
    return legacy
               ? Tr::tr("The text is not UTF-8, and was read as %1.").arg(QLatin1StringView(legacy->encoding))
               : QString();
}

QString noteOnEncodingOfFile(const QString& path)
{
    const QString note = noteOnEncoding(readWholeFile(path).value_or(QByteArray()));
    return note.isEmpty() ? note : Error{note}.in(path).message;
}

Result<QString> decodeText(const QByteArray& bytes)
{
    const std::optional<LegacyText> legacy = legacyTextOf(bytes);
    return legacy ? checkedLines(legacy->text, legacy->text.contains(QChar::ReplacementCharacter))
                  : decodeUnicode(bytes);
}

Result<QString> readTextFile(const QString& path)
{
    return readAndDecode(path, decodeText);
}

Result<QString> readUnicodeFile(const QString& path)
{
    return readAndDecode(path, decodeUnicode);
}

} // namespace hexlens
