#pragma once

#include "core/expr/scope.h"

#include <memory>

namespace hexlens {

/// A test of a piece: `{an expression}`, or the old form `Side = Red && Level > 2`. Empty accepts all.
class Filter {
public:
    Filter() = default;
    explicit Filter(const QString& text);

    const QString& text() const { return m_text; }
    /// Why the text does not parse, if it does not. Text with `$` is parsed only by `sentBy`.
    std::optional<Error> syntaxError() const;

    /// The filter with each `$name$` replaced by the value that the sender has for it.
    Result<Filter> sentBy(const Scope& sender) const;

    /// A filter that has not been through `sentBy` takes the candidate for its sender.
    Result<bool> accepts(const Scope& candidate) const;

private:
    struct Parsed;
    QString m_text;
    std::shared_ptr<const Parsed> m_parsed;
};

} // namespace hexlens
