#pragma once

#include "core/base/ids.h"

#include <optional>

namespace hexlens {

/// Who is looking, as the traits need to know it.
struct Viewer {
    std::optional<PlayerId> id{}; ///< none for an observer
    QString name{};
    QString side{}; ///< empty until the player has joined
    bool isReferee = false;
};

} // namespace hexlens
