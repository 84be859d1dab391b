#pragma once

#include "core/codec/save_file.h"

namespace hexlens {

/// Where the user's modules are. Both programs keep it in the same settings.
struct ModuleLibrary {
    QStringList usedModules{}; ///< latest first
    QStringList folders{};
    QString boardsFolder{};     ///< VASL's, for a module that has none beside it
    QString extensionsFolder{}; ///< for all modules, beside each one's own

    static ModuleLibrary load();
    void store() const;
    void remember(const QString& modulePath);

    /// The module that a save names: beside the save or in the folder above, among those used
    /// before, or in the module folders. The save's own version is preferred.
    /// An old save names none, and takes the module beside it if there is just one.
    /// It comes opened, since a large archive takes long to index. It fails if that one module is damaged.
    std::optional<Result<VassalFile>> find(const SaveFile& save) const;
    /// Why each file beside a save that looks like a module cannot be opened as one.
    static QStringList faultsBeside(const QString& savePath);
    /// A module with VASL's tables, looked for in the same places.
    std::optional<QString> findVasl(const QString& boardPath) const;
    /// `boards` beside the file, or else the one that the user chose.
    QString findBoards(const QString& path) const;

private:
    QStringList candidatesFor(const QString& path) const;
};

} // namespace hexlens
