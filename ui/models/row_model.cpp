#include "ui/models/row_model.h"

#include "core/render/painters/painters.h"
#include "ui/widgets/controls.h"

#include <QApplication>

namespace hexlens {

Row::MakeFigure pieceFigure(std::shared_ptr<const GameView> view, Handle piece)
{
    return [view = std::move(view), piece](ImageStore& images) {
        Evaluation evaluation;
        const Entity& entity = view->entities()[piece];
        if (entity.isPiece())
            return figureOf(PieceInPlay(view->asSeen(evaluation), entity), images, true);
        const Entity top{.piece = entity.face.value_or(Piece{}), .container = piece};
        return entity.face ? figureOf(PieceInPlay(view->asSeen(evaluation), top), images) : Figure{};
    };
}

Row::MakeFigure imageFigure(const QString& image)
{
    return [image](ImageStore& images) { return Figure::of(images.image(image)); };
}

RowModel::RowModel(QStringList headers, QObject* parent)
    : QAbstractItemModel(parent), m_headers(std::move(headers))
{
    setRows({});
}

void RowModel::setRows(std::vector<Row> rows)
{
    beginResetModel();
    m_root.children = std::move(rows);
    m_nodes = {{&m_root, 0, 0}};
    for (std::size_t i = 0; i < m_nodes.size(); ++i) {
        m_nodes[i].firstChild = m_nodes.size();
        const Row* row = m_nodes[i].row;
        for (const Row& child : row->children)
            m_nodes.push_back({&child, i, 0});
    }
    endResetModel();
}

QModelIndex RowModel::indexOf(std::size_t node, int column) const
{
    return node == 0 ? QModelIndex()
                     : createIndex(toInt(node - m_nodes[m_nodes[node].parent].firstChild), column, node);
}

QModelIndexList RowModel::allIndexes() const
{
    QModelIndexList indexes;
    for (std::size_t node = 1; node < m_nodes.size(); ++node)
        indexes.append(indexOf(node, 0));
    return indexes;
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, m_nodes[parent.internalId()].firstChild + row)
               : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const
{
    return indexOf(m_nodes[child.internalId()].parent, 0);
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : toInt(rowAt(parent).children.size());
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const
{
    return toInt(m_headers.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole: return row.cells.value(index.column()).simplified();
    case Qt::ToolTipRole: return plainToolTip(row.cells.value(index.column()));
    case Qt::ForegroundRole:
        if (flags(index).testFlag(Qt::ItemIsEditable))
            return QApplication::palette().link();
        return row.emphasis == Row::Emphasis::Faint ? QApplication::palette().placeholderText() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(row.emphasis == Row::Emphasis::Strong && index.column() == 0);
        return font;
    }
    default: return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    return flags.setFlag(Qt::ItemIsEditable,
                         index.isValid() && rowAt(index).editor && index.column() == m_headers.size() - 1);
}

} // namespace hexlens
