#pragma once

#include "core/module/module.h"

#include <QJsonObject>

namespace hexlens {

struct ModuleChange {
    enum class Kind : std::uint8_t { Added, Removed, Changed, Moved };

    Kind kind;
    QString component; ///< its address, or the name of a file
    QString trait{};
    QString field{};
    QString before{};
    QString after{};

    QJsonObject toJson() const;
    /// What has happened to the component, for people.
    QString describe() const;
};

/// Slots are paired by gpid. What VASSAL's editor rewrites at each save is no change, and neither is anything
/// in an extension.
QList<ModuleChange> changesBetween(const Module& before, const Module& after);

} // namespace hexlens
