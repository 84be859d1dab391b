#pragma once

#include "core/expr/dollar_text.h"
#include "core/expr/program.h"

namespace hexlens::expr {

/// A result known from the text alone, but for the module's option.
struct FixedText {
    QString usual;
    QString withLeadingZeros;

    static FixedText always(const QString& text) { return {text, text}; }
};

/// A property's text, unconverted.
struct RawProperty {
    QString name;
};

/// What a Format holds, unless its text stands for itself.
using FormatForm = std::variant<FixedText, RawProperty, DollarText, Result<Program>>;

} // namespace hexlens::expr
