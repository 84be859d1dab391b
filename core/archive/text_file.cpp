#include "core/archive/text_file.h"

#include "core/archive/files.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace hexlens {
namespace {

/// Empty for Unicode.
QByteArray legacyEncodingOf(const QByteArray& bytes)
{
    if (QStringConverter::encodingForData(bytes) || bytes.isValidUtf8())
        return {};
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), toInt(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match != nullptr ? ucsdet_getName(match, &status) : "";
}

Result<QString> decodeWith(QStringDecoder decoder, const QByteArray& bytes)
{
    QString text = decoder.decode(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const qsizetype stray = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (stray >= 0 || decoder.hasError())
        return fail(Tr::tr("line %1: this is not UTF-8 text. Save the file as UTF-8.")
                        .arg(text.left(stray).count(u'\n') + 1));
    return text;
}

Result<QString> decodeUnicode(const QByteArray& bytes)
{
    return decodeWith(
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                       QStringConverter::Flag::Stateless),
        bytes);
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
    const QByteArray encoding = legacyEncodingOf(bytes);
    return encoding.isEmpty()
               ? QString()
               : Tr::tr("The text is not UTF-8, and was read as %1.").arg(QLatin1StringView(encoding));
}

QString noteOnEncodingOfFile(const QString& path)
{
    const QString note = noteOnEncoding(readWholeFile(path).value_or(QByteArray()));
    return note.isEmpty() ? note : Error{note}.in(path).message;
}

Result<QString> decodeText(const QByteArray& bytes)
{
    const QByteArray encoding = legacyEncodingOf(bytes);
    QStringDecoder legacy = encoding.isEmpty()
                                ? QStringDecoder()
                                : QStringDecoder(encoding.constData(), QStringConverter::Flag::Stateless);
    return legacy.isValid() ? decodeWith(std::move(legacy), bytes) : decodeUnicode(bytes);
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
