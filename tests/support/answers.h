#pragma once

#include "core/archive/gzip.h"
#include "tests/support/test.h"

namespace hexlens::test {

/// The rows of one of VASSAL's answer files, `*.jsonl.gz`.
inline QList<QJsonObject> readAnswers(const QString& path)
{
    return parseJsonLines(must(gunzip(readFile(path), 1'000'000'000)));
}

} // namespace hexlens::test
