#pragma once

#include "core/base/result.h"

#include <QList>

namespace hexlens {

struct ZipEntry {
    QString name;
    QByteArray content;
};

/// The bytes of an archive that Java reads: deflated entries with UTF-8 names.
Result<QByteArray> packZip(const QList<ZipEntry>& entries);

} // namespace hexlens
