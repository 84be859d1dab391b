#include "ui/panels/pieces_panel.h"

#include "ui/mapview/map_panes.h"
#include "ui/models/piece_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

#include <QComboBox>
#include <QScopedValueRollback>

namespace hexlens {

PiecesPanel::PiecesPanel(const MapPanes& panes)
    : DocumentPanel(panes.document(), Change::State),
      m_panes(&panes),
      m_search(searchField(tr("Name, hex or {expression}"))),
      m_grouping(new QComboBox),
      m_note(plainLabel()),
      m_tree(new RowView("pieceList", {tr("Pieces")}, 28))
{
    m_search->setObjectName("pieceSearch"_L1);
    m_note->setObjectName("searchNote"_L1);
    m_note->setWordWrap(true);
    m_note->hide();
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QVBoxLayout* column = tightColumn(this, 3);
    m_grouping->setObjectName("pieceGrouping"_L1);
    m_grouping->setAccessibleName(tr("How the pieces are grouped"));
    m_grouping->addItems({tr("By side and kind"), tr("By place")});
    connect(m_grouping, &QComboBox::activated, this, &PiecesPanel::refreshSoon);
    column->addWidget(m_search);
    column->addWidget(m_grouping);
    column->addWidget(m_note);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, &PiecesPanel::refreshSoon);
    connect(m_search, &QLineEdit::returnPressed, this, &PiecesPanel::selectAllFound);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PiecesPanel::giveSelection);
    connect(&document(), &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game))
            m_search->clear();
        if (what.testFlag(Change::Selection))
            takeSelection(true);
    });
}

void PiecesPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PiecesPanel::clear()
{
    m_job.cancel();
    m_selectsWhenFound = false;
    m_note->hide();
    m_tree->forgetExpansion();
    m_tree->setRows({});
}

void PiecesPanel::refresh()
{
    const MapDefinition* map = m_panes->active().map();
    m_job.start([view = document().view(), search = m_search->text(),
                 grouping = static_cast<PieceGrouping>(m_grouping->currentIndex()),
                 open = map ? std::optional(map->index) : std::nullopt](
                    const Progress& progress) { return pieceRows(view, search, grouping, open, progress); },
                [this](PieceRows found) {
                    m_note->setText(found.note);
                    m_note->setVisible(!found.note.isEmpty());
                    m_tree->setPlaceholder(found.note.isEmpty() ? tr("No piece is in view.") : QString());
                    m_tree->setRows(std::move(found.rows), document().images());
                    takeSelection(false);
                    if (std::exchange(m_selectsWhenFound, false))
                        selectAllFound();
                });
}

void PiecesPanel::takeSelection(bool scrollsToIt)
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const QList<PieceId> selection = document().selection();
    const QSet<PieceId> selected(selection.begin(), selection.end());
    QItemSelection rows;
    for (const QModelIndex& index : selected.isEmpty() ? QModelIndexList() : m_tree->rows().allIndexes()) {
        const QList<PieceId>& pieces = m_tree->rows().rowAt(index).pieces;
        if (pieces.size() != 1 || !selected.contains(pieces.first()) || m_tree->rows().hasChildren(index))
            continue;
        // Qt's work on a selection grows with its ranges, so neighbours share one.
        if (!rows.isEmpty() && rows.last().bottomRight() == index.siblingAtRow(index.row() - 1))
            rows.last() = {rows.last().topLeft(), index};
        else
            rows.select(index, index);
    }
    m_tree->clearSelection(); // or each old range would be compared with each new one
    m_tree->selectionModel()->select(rows, QItemSelectionModel::Select);
    if (scrollsToIt && !rows.isEmpty())
        m_tree->scrollTo(rows.last().bottomRight());
}

void PiecesPanel::giveSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QList<PieceId> pieces;
    QSet<PieceId> taken;
    for (const QModelIndex& index : m_tree->selectionModel()->selection().indexes()) {
        for (const PieceId& piece : m_tree->rows().rowAt(index).pieces) {
            if (!taken.contains(piece))
                pieces.append(*taken.insert(piece));
        }
    }
    document().select(pieces);
    if (!pieces.isEmpty())
        document().reveal(pieces.last());
}

void PiecesPanel::selectAllFound()
{
    // Until the search has caught up with the typing, the list holds other pieces.
    m_selectsWhenFound = isStale() || m_job.isRunning();
    m_tree->setFocus();
    if (!m_selectsWhenFound && !m_search->text().trimmed().isEmpty())
        m_tree->selectAll();
}

} // namespace hexlens
