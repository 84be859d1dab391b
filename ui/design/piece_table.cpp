#include "ui/design/piece_table.h"

#include "core/queries/catalog.h"
#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"
#include "ui/models/row_model.h"

#include <QHeaderView>
#include <QJsonArray>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace hexlens {

struct PieceTable::Lines {
    struct Line {
        ComponentId id;
        Handle piece;
        QStringList cells;
    };

    std::shared_ptr<const GameView> view{};
    QStringList markers{};
    QList<Line> lines{};
};

namespace {

enum TableColumn : std::uint8_t {
    PictureColumn,
    NameColumn,
    ImageColumn,
    PrototypesColumn,
    FirstMarkerColumn
};

PieceTable::Lines linesBelow(const Design& design, ComponentId top)
{
    const Catalog catalog = Catalog::of(design.module());
    PieceTable::Lines table{std::make_shared<const GameView>(catalog.view)};
    QList<QJsonObject> markers;
    for (const CatalogPiece& entry : catalog.pieces) {
        const auto isTop = [&](const Element& element) { return design.idOf(element) == top; };
        if (entry.isPrototype() || entry.slot->addition != 0
            || design.tree().around(*entry.slot, isTop) == nullptr)
            continue;
        Evaluation evaluation;
        const PieceInPlay piece(catalog.view.asSeen(evaluation), catalog.view.entities()[entry.handle]);
        table.lines.append({design.idOf(*entry.slot),
                            entry.handle,
                            {QString(), piece.piece().basicName(), piece.piece().basicImage(),
                             entry.prototypes.join(", "_L1)}});
        table.markers += markers.emplaceBack(markersOf(piece)).keys();
        table.markers.removeDuplicates();
    }
    table.markers.sort(Qt::CaseInsensitive);
    for (qsizetype i = 0; i < markers.size(); ++i) {
        for (const QString& marker : std::as_const(table.markers))
            table.lines[i].cells.append(markers[i].value(marker).toString());
    }
    return table;
}

} // namespace

class PieceTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// False if the rows and columns have stayed, so that the view keeps its place.
    bool setTable(PieceTable::Lines next)
    {
        const bool isOther = next.markers != table.markers
                             || !std::ranges::equal(next.lines, table.lines, {}, &PieceTable::Lines::Line::id,
                                                    &PieceTable::Lines::Line::id);
        if (isOther)
            beginResetModel();
        table = std::move(next);
        if (isOther)
            endResetModel();
        else if (!table.lines.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return isOther;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : toInt(table.lines.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : FirstMarkerColumn + toInt(table.markers.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString cell = table.lines[index.row()].cells[index.column()];
        bool isNumber = false;
        if (const double number = cell.toDouble(&isNumber); role == Qt::UserRole) // by which rows are sorted
            return isNumber ? u"%1"_s.arg(number + 1e9, 20, 'f', 4, u'0') : cell.toLower();
        return role == Qt::DisplayRole || role == Qt::EditRole ? cell : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QStringList fixed{
            {}, PieceTable::tr("Name"), PieceTable::tr("Image"), PieceTable::tr("Prototypes")};
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? (fixed + table.markers).value(section)
                   : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(
            Qt::ItemIsEditable, index.column() != PictureColumn && index.column() != PrototypesColumn);
    }

    PieceTable::Lines table;
};

class PieceTable::Pictures final : public QStyledItemDelegate {
public:
    explicit Pictures(PieceTable& table)
        : QStyledItemDelegate(&table), m_table(&table), m_loader(new SpriteLoader(this))
    {
        connect(m_loader, &SpriteLoader::progressed, table.viewport(), qOverload<>(&QWidget::update));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const PieceTable::Lines& table = m_table->m_model->table;
        const std::shared_ptr<ImageStore>& images = m_table->m_document->images();
        ScenePainter figures(*painter, *images, ScenePainter::Patience::DrawsReady);
        figures.paint(
            pieceFigure(table.view, table.lines[m_table->m_sorted->mapToSource(index).row()].piece)(*images),
            option.rect.adjusted(2, 2, -2, -2));
        // One request for all the rows of a painting.
        if (m_missing.isEmpty() && !figures.missing().isEmpty())
            QMetaObject::invokeMethod(
                m_loader, [this, images] { m_loader->request(std::exchange(m_missing, {}), images); },
                Qt::QueuedConnection);
        m_missing += figures.missing();
    }

private:
    PieceTable* m_table;
    SpriteLoader* m_loader;
    mutable QList<Sprite> m_missing;
};

PieceTable::PieceTable(DesignDocument& document)
    : m_document(&document), m_model(new Model(this)), m_sorted(new QSortFilterProxyModel(this))
{
    setObjectName("pieceTable"_L1);
    setAccessibleName(tr("Pieces"));
    setToolTip(
        tr("What you type into a cell goes to all selected rows. Double-click a picture for its traits."));
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(Qt::UserRole);
    setModel(m_sorted);
    setItemDelegateForColumn(PictureColumn, new Pictures(*this));
    sortByColumn(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(5 * fontMetrics().height() / 2);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setMaximumSectionSize(14 * fontMetrics().height());
    connect(&document, &DesignDocument::changed, this, &PieceTable::refresh);
    connect(&document, &DesignDocument::selectionChanged, this, &PieceTable::refresh);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            m_document->select({m_model->table.lines[m_sorted->mapToSource(index).row()].id});
    });
}

void PieceTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    refresh();
}

void PieceTable::refresh()
{
    if (!isVisible())
        return;
    m_job.start([design = m_document->design(), top = m_document->selection().component](
                    const Progress&) { return linesBelow(design, top); },
                [this](PieceTable::Lines table) {
                    if (!m_model->setTable(std::move(table)))
                        return;
                    resizeColumnsToContents();
                    setColumnWidth(PictureColumn, verticalHeader()->defaultSectionSize() + 4);
                });
}

void PieceTable::commitData(QWidget* editor)
{
    const auto* line = qobject_cast<QLineEdit*>(editor);
    if (line == nullptr || !line->isModified())
        return;
    const Design& design = m_document->design();
    const int column = currentIndex().column();
    QJsonArray pieces;
    for (const QModelIndex& index : selectedIndexes() + QModelIndexList{currentIndex()}) {
        if (const Element* slot = design.element(m_model->table.lines[m_sorted->mapToSource(index).row()].id))
            pieces.append(design.tree().addressOf(*slot));
    }
    QJsonObject order{{"do"_L1, "set"_L1}, {"component"_L1, pieces}, {"value"_L1, line->text()}};
    if (column >= FirstMarkerColumn) {
        order.insert("property"_L1, m_model->table.markers[column - FirstMarkerColumn]);
        order.insert("add"_L1, true);
    } else {
        order.insert("field"_L1, column == NameColumn ? "name"_L1 : "image"_L1);
    }
    m_document->apply(tr("Change %1").arg(model()->headerData(column, Qt::Horizontal).toString()), {order});
}

} // namespace hexlens
