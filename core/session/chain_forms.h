#pragma once

#include "core/codec/chain.h"
#include "core/codec/save_file.h"

namespace hexlens {

/// Flat only if a piece in the file is.
ChainForm chainFormOf(const SaveFile& save);

/// The command text with every flat chain nested. All else keeps its bytes.
QByteArray withNestedChains(const CommandNode& commands);

} // namespace hexlens
