#pragma once

#include "core/base/result.h"

#include <QDateTime>

namespace hexlens {

/// The content of `moduledata`, `savedata` or `extensiondata`.
struct Metadata {
    QString name{};
    QString version{};
    QString vassalVersion{};
    QString description{};
    QDateTime saved{};

    static Result<Metadata> parse(const QByteArray& xml);
    QByteArray toXml() const;
};

} // namespace hexlens
