#pragma once

#include "core/codec/save_file.h"

namespace hexlens {

/// Where the user's modules are. Both programs keep it in the same settings.
struct ModuleLibrary {
    QStringList usedModules{}; ///< latest first
    QStringList folders{};

    static ModuleLibrary load();
    void store() const;
    void remember(const QString& modulePath);

    /// The module that a save names: beside the save or in the folder above, among those used
    /// before, or in the module folders. The save's own version is preferred.
    /// An old save names none, and takes the module beside it if there is just one.
    std::optional<QString> find(const SaveFile& save) const;
};

} // namespace hexlens
