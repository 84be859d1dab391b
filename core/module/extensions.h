#pragma once

#include "core/archive/assets.h"
#include "core/base/diagnostics.h"
#include "core/base/xml.h"
#include "core/codec/vassal_file.h"

namespace hexlens {

struct Extension {
    QString name; ///< its file's name without the suffix, as saves know it
    QString version;
};

/// A module's build file and files, with those of its extensions merged in.
struct ModuleSource {
    Element root;
    Assets assets{};
    QList<Extension> extensions{};
};

/// Reads a module and the extensions in the folder `<module>_ext`, and then those for it in `sharedFolder`.
/// One that fails is left out whole.
Result<ModuleSource> readModuleSource(const VassalFile& file, const QString& sharedFolder,
                                      Diagnostics& diagnostics);
/// The second half of `readModuleSource`, for a module whose own parts are at hand.
void addExtensions(ModuleSource& source, const QString& modulePath, const QString& sharedFolder,
                   Diagnostics& diagnostics);

} // namespace hexlens
