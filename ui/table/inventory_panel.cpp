#include "ui/table/inventory_panel.h"

#include "core/queries/inventory.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

namespace hexlens {
namespace {

std::vector<Row> inventoryRows(const std::vector<InventoryEntry>& entries,
                               const std::shared_ptr<const GameView>& view, bool hasPictures)
{
    std::vector<Row> rows;
    for (const InventoryEntry& entry : entries) {
        Row& row = rows.emplace_back(
            Row{{entry.text}, entry.groupValue, inventoryRows(entry.entries, view, hasPictures)});
        row.startsExpanded = entries.size() == 1;
        if (!entry.piece)
            continue;
        const Entity& piece = view->entities()[*entry.piece];
        row.key = piece.id.text();
        if (!piece.isOnlyCounted)
            row.pieces = {piece.id};
        if (hasPictures)
            row.figure = pieceFigure(view, piece.handle);
    }
    return rows;
}

} // namespace

InventoryPanel::InventoryPanel(const Desk& desk, Inventory inventory)
    : DocumentPanel(*desk.document, Change::State),
      m_inventory(std::move(inventory)),
      m_tree(new RowView("inventoryList", {tr("Inventory")}, m_inventory.drawsPictures ? 28 : 0))
{
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    tightColumn(this, 3)->addWidget(m_tree);
    connect(m_tree, &QTreeView::pressed, this, &InventoryPanel::choose);
    connect(m_tree, &QTreeView::activated, this, &InventoryPanel::choose);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, panes = desk.panes](QPoint point) {
        if (!m_tree->rows().rowAt(m_tree->indexAt(point)).pieces.isEmpty())
            emit panes->active().view().menuRequested(m_tree->viewport()->mapToGlobal(point));
    });
}

void InventoryPanel::choose(const QModelIndex& index)
{
    if (const QList<PieceId> pieces = m_tree->rows().rowAt(index).pieces; !pieces.isEmpty()) {
        document().select(pieces);
        document().reveal(pieces.first());
    }
}

void InventoryPanel::clear()
{
    m_job.cancel();
    m_tree->setRows({});
    m_tree->setPlaceholder(tr("Counting the pieces…"));
}

void InventoryPanel::refresh()
{
    m_job.start(
        [view = document().view(), inventory = m_inventory](const Progress& /*progress*/) {
            return inventoryRows(listInventory(*view, inventory), view, inventory.drawsPictures);
        },
        [this](std::vector<Row> rows) {
            m_tree->setPlaceholder(tr("No piece that you can see belongs in this list."));
            m_tree->setRows(std::move(rows), document().images());
        });
}

} // namespace hexlens
