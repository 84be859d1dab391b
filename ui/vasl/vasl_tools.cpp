#include "ui/vasl/vasl_tools.h"

#include "ui/los/los_actions.h"
#include "ui/vasl/board_actions.h"

namespace hexlens {

void addVaslTools(const Workspace& workspace, const WindowParts& parts)
{
    addBoardActions(workspace, parts);
    addLosActions(workspace, parts);
}

} // namespace hexlens
