#include "core/codec/sequence.h"

#include <cstring>

namespace hexlens {
namespace {

qsizetype findDelimiter(QByteArrayView text, char delimiter, qsizetype from)
{
    const void* found =
        from < text.size() ? std::memchr(text.data() + from, delimiter, text.size() - from) : nullptr;
    return found ? static_cast<const char*>(found) - text.data() : text.size();
}

qsizetype findDelimiter(QStringView text, char delimiter, qsizetype from)
{
    const qsizetype found = text.indexOf(QLatin1Char(delimiter), from);
    return found < 0 ? text.size() : found;
}

char16_t codeOf(char byte)
{
    return static_cast<unsigned char>(byte);
}

char16_t codeOf(QChar character)
{
    return character.unicode();
}

template <typename View>
View withoutQuotes(View field)
{
    const bool isQuoted = field.size() > 1 && codeOf(field.front()) == u'\'' && codeOf(field.back()) == u'\'';
    return isQuoted ? field.sliced(1, field.size() - 2) : field;
}

/// Calls `take(field, hasEscapes)` with each field as it is written, less its quotes.
template <typename View, typename Take>
void forEachField(View text, char delimiter, Take take)
{
    for (qsizetype start = 0; start <= text.size();) {
        qsizetype end = findDelimiter(text, delimiter, start);
        bool hasEscapes = false;
        while (end > start && end < text.size() && codeOf(text[end - 1]) == u'\\') {
            hasEscapes = true;
            end = findDelimiter(text, delimiter, end + 1);
        }
        take(withoutQuotes(text.sliced(start, end - start)), hasEscapes);
        start = end + 1;
    }
}

template <typename Text, typename View>
Text unescaped(View field, char delimiter)
{
    Text result;
    result.reserve(field.size());
    qsizetype start = 0;
    for (qsizetype at = findDelimiter(field, delimiter, 0); at < field.size();
         at = findDelimiter(field, delimiter, at + 1)) {
        result.append(field.sliced(start, at - 1 - start));
        start = at;
    }
    result.append(field.sliced(start));
    return result;
}

/// `QByteArray::replace` looks at one byte at a time, and would take a third of the time of saving.
void appendEscaped(QByteArray& text, QByteArrayView field, char delimiter)
{
    qsizetype start = 0;
    for (qsizetype at = findDelimiter(field, delimiter, 0); at < field.size();
         at = findDelimiter(field, delimiter, at + 1)) {
        text.append(field.sliced(start, at - start)).append('\\');
        start = at;
    }
    text.append(field.sliced(start));
}

} // namespace

QByteArrayView unquoted(QByteArrayView field)
{
    return withoutQuotes(field);
}

QList<Slice> splitSequence(const Slice& text, char delimiter)
{
    QList<Slice> fields;
    forEachField(text.view(), delimiter, [&](QByteArrayView field, bool hasEscapes) {
        fields.append(hasEscapes ? Slice(unescaped<QByteArray>(field, delimiter)) : text.part(field));
    });
    return fields;
}

QStringList splitSequence(QStringView text, char delimiter)
{
    QStringList fields;
    forEachField(text, delimiter, [&](QStringView field, bool hasEscapes) {
        fields.append(hasEscapes ? unescaped<QString>(field, delimiter) : field.toString());
    });
    return fields;
}

QStringList splitKeyList(const QString& text)
{
    return text.contains(u',') ? splitList(text) : text.split(QString(), Qt::SkipEmptyParts);
}

QStringList splitList(QStringView text)
{
    return text.isEmpty() ? QStringList() : splitSequence(text, ',');
}

QByteArray joinSequence(const QList<QByteArray>& fields, char delimiter)
{
    QByteArray text;
    for (const QByteArray& field : fields) {
        const bool needsQuotes = field.startsWith('\\') || field.endsWith('\\')
                                 || (field.startsWith('\'') && field.endsWith('\''));
        const QByteArrayView quote = needsQuotes ? "'" : "";
        text.append(quote);
        appendEscaped(text, field, delimiter);
        text.append(quote).append(delimiter);
    }
    text.chop(1);
    return text;
}

QString joinSequence(const QStringList& fields, char delimiter)
{
    QList<QByteArray> bytes;
    for (const QString& field : fields)
        bytes.append(field.toUtf8());
    return QString::fromUtf8(joinSequence(bytes, delimiter));
}

} // namespace hexlens
