#pragma once

#include "tests/support/test.h"

#include <zlib.h>

namespace hexlens::test {

/// VASSAL's answers to menu commands: `piece`, `menu`, `entry`, and what the entry did.
inline QList<QJsonObject> keyCases(const QString& path)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"),
                                                          gzclose);
    QByteArray text;
    QByteArray block(65'536, '\0');
    for (int count = 0; (count = gzread(file.get(), block.data(), 65'536)) > 0;)
        text += block.first(count);
    return parseJsonLines(text);
}

} // namespace hexlens::test
