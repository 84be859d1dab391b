#pragma once

#include "ui/window/desk.h"

#include <QToolBar>

namespace hexlens {

class PieceGrid;

/// A row of the counters that an ASL player needs all the time. A click puts one on the selected stack.
class QuickCounters : public QToolBar {
    Q_OBJECT

public:
    /// `menu` gets the switch that shows the row.
    QuickCounters(const Desk& desk, QMenu* menu);

    /// Call it when a game has opened, and for another workspace.
    void refresh();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QString settingsKey() const;
    /// By their slots' ids. Without a list, the module's usual ones come back.
    void choose(const std::optional<QStringList>& counters);
    void rebuild();
    void showMenu(QPoint inGrid);

    Desk m_desk;
    QAction* m_switch;
    Module::Pointer m_module;
    QStringList m_counters;
    PieceGrid* m_grid = nullptr;
};

} // namespace hexlens
