#pragma once

#include "core/module/module_windows.h"
#include "ui/panels/document_panel.h"
#include "ui/window/desk.h"

namespace hexlens {

class RowView;

/// One of the module's inventories. A click selects and shows a piece, and a right click gives its menu.
class InventoryPanel : public DocumentPanel {
    Q_OBJECT

public:
    InventoryPanel(const Desk& desk, Inventory inventory);

protected:
    void refresh() override;
    void clear() override;

private:
    void choose(const QModelIndex& index);

    Inventory m_inventory;
    RowView* m_tree;
    Job m_job;
};

} // namespace hexlens
