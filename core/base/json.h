#pragma once

#include "core/base/result.h"

#include <QJsonDocument>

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

} // namespace hexlens
