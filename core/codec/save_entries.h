#pragma once

#include "core/archive/salvage.h"
#include "core/archive/zip_writer.h"
#include "core/codec/vassal_file.h"

#include <optional>

namespace hexlens {

/// What a save's file holds, as far as it can be unpacked.
struct SaveEntries {
    Remains game{}; ///< still in its envelope
    QList<ZipEntry> others{};
    QStringList lost{}; ///< the names of other entries that cannot be read
    /// What is wrong with the file, if anything.
    std::optional<Error> fault{};

    /// Fails if nothing is left of the game, or if the file is past a limit.
    static Result<SaveEntries> read(const VassalFile& file);
};

} // namespace hexlens
