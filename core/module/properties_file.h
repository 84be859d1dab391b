#pragma once

#include <QHash>
#include <QString>

namespace hexlens {

/// The keys and values of a Java `.properties` file, which is in UTF-8 or else in Latin-1.
QHash<QString, QString> parsePropertiesFile(const QByteArray& bytes);

enum class PropertyPart : std::uint8_t { Key, Value };
enum class PropertyLetters : std::uint8_t { Ascii, Any };

/// As such a file spells a key or a value.
QString escapedProperty(const QString& text, PropertyPart part,
                        PropertyLetters letters = PropertyLetters::Ascii);
QString unescapedProperty(QStringView text);

} // namespace hexlens
