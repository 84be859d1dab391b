#pragma once

#include <cstdint>

namespace hexlens {

/// What the user is doing. It decides what a drag or a key does, and which panels show.
enum class Workspace : std::uint8_t {
    Review, ///< changes nothing
    Play,   ///< acts as in VASSAL, and is recorded
    Edit,   ///< changes the state by hand
};

} // namespace hexlens
