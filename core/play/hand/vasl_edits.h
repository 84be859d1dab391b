#pragma once

#include "core/play/draft.h"

namespace hexlens {

/// Fails unless the module has that component of VASL's, without which VASL would drop its commands.
Result<void> checkVaslHas(const Element& root, const char* component);

/// VASL keeps a link once from each end.
void setLink(Draft& draft, const PieceLink& link, bool isMade);

} // namespace hexlens
