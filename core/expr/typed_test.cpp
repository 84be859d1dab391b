#include "core/expr/typed_test.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace hexlens::expr {

QString withLeadingZerosComparable(QString expression)
{
    const auto comparison = [](QLatin1StringView sign) {
        return QRegularExpression(
            uR"re((?:^|(?<=[{(&|?:]))\s*(\w+)\s*%1\s*"(0+(\d{1,9}))"(?=\s*(?:[})&|?:]|$)))re"_s.arg(sign));
    };
    static const QRegularExpression equal = comparison("=="_L1);
    static const QRegularExpression unequal = comparison("!="_L1);
    return expression.replace(equal, uR"((\1 == "\2" || \1 == \3))"_s)
        .replace(unequal, uR"((\1 != "\2" && \1 != \3))"_s);
}

} // namespace hexlens::expr
