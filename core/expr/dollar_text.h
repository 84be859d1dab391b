#pragma once

#include "core/expr/format.h"

#include <vector>

namespace hexlens::expr {

/// Text with `$name$` in it.
class DollarText {
public:
    explicit DollarText(QStringView text);

    Result<QString> evaluate(const Scope& scope, UnknownName unknown) const;

private:
    struct Field {
        QString text;
        bool isName = false;
    };

    void append(QString field, bool isName);

    std::vector<Field> m_fields;
};

} // namespace hexlens::expr
