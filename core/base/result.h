#pragma once

#include "core/base/text.h"

#include <tl/expected.hpp>

#include <utility>

namespace hexlens {

/// What stops a job. The message is for the user: it names the place and the cause.
struct Error {
    QString message;

    /// The same error, told of a file or a part of one.
    Error in(const QString& place) const { return {u"%1: %2"_s.arg(place, message)}; }
};

template <typename T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;
};

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(QString message)
{
    return fail(Error{std::move(message)});
}

} // namespace hexlens

/// Returns the error of a `Result` from the function, if it holds one. Give it a call whose value
/// is not needed, or a variable whose value is read afterwards.
#define TRY(...)                                                                                             \
    do {                                                                                                     \
        if (const auto& triedResult = (__VA_ARGS__); !triedResult)                                           \
            return ::hexlens::fail(triedResult.error());                                                     \
    } while (false)
