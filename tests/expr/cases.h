#pragma once

#include "tests/support/test.h"

namespace hexlens::test {

inline void addCaseColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

inline void addCase(const char* text, const char* expected)
{
    QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(expected);
}

} // namespace hexlens::test
