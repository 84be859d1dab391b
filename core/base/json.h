#pragma once

#include "core/base/result.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace hexlens {

/// An error gives the line.
inline Result<QJsonDocument> parseJson(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return fail(Tr::tr("line %1: this is not JSON (%2).")
                        .arg(bytes.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));
    return document;
}

/// What does not apply is null in JSON, and not an empty text.
inline QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace hexlens
