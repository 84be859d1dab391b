#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Comparing with another save or step, and the dice.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(const Desk& desk, QMenu* menu);

private:
    void compareWithFile(const QString& path);
    void compareWithStep();

    Desk m_desk;
};

} // namespace hexlens
