#pragma once

#include "core/archive/salvage.h"

#include <cstdint>
#include <optional>

namespace hexlens {

/// How the command text is stored.
struct Envelope {
    enum class Kind : std::uint8_t {
        Plain,
        Hex,        ///< `!VCSK`: each byte XOR a key, as two hex digits
        Binary,     ///< `VOBS`: each byte XOR a key
        BangBinary, ///< `!VOBS`
        Xz,
    };

    Kind kind = Kind::Hex;
    std::uint8_t key = 0;
    bool isUpperCase = false;

    /// As `info` prints it.
    QString name() const;
    bool operator==(const Envelope&) const = default;
};

struct Unwrapped {
    Envelope envelope;
    Remains text;
    std::optional<Error> fault{}; ///< why the text is not whole
};

/// Takes the bytes by value, to decode in place. Fails only past a limit.
Result<Unwrapped> unwrap(QByteArray stored);
Result<QByteArray> wrap(const QByteArray& text, const Envelope& envelope);

} // namespace hexlens
