#pragma once

#include "core/base/ids.h"

#include <QMap>

#include <optional>

namespace hexlens {

/// A user's own values of a module's preferences, by name. They are in no save and no log.
using ModulePreferences = QMap<QString, QString>;

/// Who is looking, as the traits need to know it.
struct Viewer {
    std::optional<PlayerId> id{}; ///< none for an observer
    QString name{};
    QString side{}; ///< empty until the player has joined
    bool isReferee = false;
    ModulePreferences preferences{};
};

} // namespace hexlens
