#pragma once

#include <QHash>
#include <QString>

namespace hexlens {

/// The keys and values of a Java `.properties` file, which is in UTF-8 or else in Latin-1.
QHash<QString, QString> parsePropertiesFile(const QByteArray& bytes);

} // namespace hexlens
