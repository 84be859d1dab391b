#include "ui/pack/packs.h"

namespace hexlens {

void addPacks(const Workspace& /*workspace*/, const WindowParts& /*parts*/) {}

} // namespace hexlens
