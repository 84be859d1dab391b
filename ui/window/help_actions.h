#pragma once

class QMenu;
class QWidget;

namespace hexlens {

void addHelpActions(QMenu* menu, QWidget* window);

} // namespace hexlens
