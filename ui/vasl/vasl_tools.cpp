#include "ui/vasl/vasl_tools.h"

namespace hexlens {

void addVaslTools(const Workspace& /*workspace*/, const WindowParts& /*parts*/) {}

} // namespace hexlens
