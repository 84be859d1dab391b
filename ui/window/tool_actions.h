#pragma once

#include "ui/window/workspace.h"

class QMenu;

namespace hexlens {

/// Comparing with another save or step, and the dice.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(const Workspace& workspace, QMenu* menu);

private:
    void compareWithFile(const QString& path);
    void compareWithStep();

    Workspace m_workspace;
};

} // namespace hexlens
