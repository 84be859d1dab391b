#include "core/module/properties_file.h"

#include "core/base/text.h"

#include <QStringDecoder>

namespace hexlens {
namespace {

constexpr QStringView propertyBlanks = u" \t\f";
constexpr QStringView controlCharacters = u"\t\n\r\f";
constexpr QStringView controlLetters = u"tnrf";

QStringView withoutLeadingBlanks(QStringView text)
{
    while (!text.isEmpty() && propertyBlanks.contains(text.front()))
        text = text.sliced(1);
    return text;
}

bool goesOnInNextLine(QStringView line)
{
    qsizetype backslashes = 0;
    while (backslashes < line.size() && line[line.size() - 1 - backslashes] == u'\\')
        ++backslashes;
    return backslashes % 2 == 1;
}

/// Takes one character from the text, or the escape that stands for one.
QChar takeUnescaped(QStringView& text)
{
    const QChar first = text.front();
    text = text.sliced(1);
    if (first != u'\\' || text.isEmpty())
        return first;
    const QChar letter = text.front();
    text = text.sliced(1);
    bool isCode = false;
    if (const ushort code = letter == u'u' && text.size() >= 4 ? text.first(4).toUShort(&isCode, 16) : 0;
        isCode) {
        text = text.sliced(4);
        return static_cast<char16_t>(code);
    }
    const qsizetype control = controlLetters.indexOf(letter);
    return control < 0 ? letter : controlCharacters[control];
}

void addProperty(QStringView line, QHash<QString, QString>& properties)
{
    const auto isSeparator = [](QChar character) { return character == u'=' || character == u':'; };
    QString key;
    while (!line.isEmpty() && !isSeparator(line.front()) && !propertyBlanks.contains(line.front()))
        key += takeUnescaped(line);
    line = withoutLeadingBlanks(line);
    if (!line.isEmpty() && isSeparator(line.front()))
        line = withoutLeadingBlanks(line.sliced(1));
    QString value;
    while (!line.isEmpty())
        value += takeUnescaped(line);
    properties.insert(key, value);
}

} // namespace

QHash<QString, QString> parsePropertiesFile(const QByteArray& bytes)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = utf8.decode(bytes);
    if (utf8.hasError())
        text = QString::fromLatin1(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').append(u'\n');

    QHash<QString, QString> properties;
    QString entry;
    for (const QStringView indented : QStringView(text).tokenize(u'\n')) {
        const QStringView line = withoutLeadingBlanks(indented);
        if (entry.isEmpty() && (line.isEmpty() || line.front() == u'#' || line.front() == u'!'))
            continue;
        entry += line;
        if (goesOnInNextLine(line))
            entry.chop(1);
        else
            addProperty(std::exchange(entry, {}), properties);
    }
    return properties;
}

QString escapedProperty(const QString& text, PropertyPart part, PropertyLetters letters)
{
    QString written;
    for (const QChar letter : text) {
        const bool partsWords = letter == u' ' && (part == PropertyPart::Key || written.isEmpty());
        if (const qsizetype control = controlCharacters.indexOf(letter); control >= 0)
            written.append(u'\\').append(controlLetters[control]);
        else if (letter < u' ' || (letter > u'~' && letters == PropertyLetters::Ascii))
            written += "\\u"_L1 + QString::number(letter.unicode(), 16).toUpper().rightJustified(4, u'0');
        else if (partsWords || "\\=:#!"_L1.contains(letter))
            written.append(u'\\').append(letter);
        else
            written += letter;
    }
    return written;
}

QString unescapedProperty(QStringView text)
{
    QString plain;
    while (!text.isEmpty())
        plain += takeUnescaped(text);
    return plain;
}

} // namespace hexlens
