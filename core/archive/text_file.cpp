#include "core/archive/text_file.h"

#include "core/archive/files.h"

#include <QStringDecoder>

namespace hexlens {

Result<QString> decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const qsizetype stray = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (stray >= 0 || decoder.hasError())
        return fail(Tr::tr("line %1: this is not UTF-8 text. Save the file as UTF-8.")
                        .arg(text.left(stray).count(u'\n') + 1));
    return text;
}

Result<QString> readTextFile(const QString& path)
{
    const Result<QByteArray> bytes = readWholeFile(path);
    TRY(bytes);
    Result<QString> text = decodeText(*bytes);
    if (!text)
        return fail(text.error().in(path));
    return text;
}

} // namespace hexlens
