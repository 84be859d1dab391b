#pragma once

#include "core/codec/save_file.h"

/// A save or a log as a folder of text that any editor can change. It holds true passwords.
namespace hexlens {

/// The folder must be new or empty.
Result<void> unpack(const SaveFile& save, const QString& folder);
/// Gives the very same command text and entries, if the folder was not edited.
Result<SaveFile> repack(const QString& folder);

} // namespace hexlens
