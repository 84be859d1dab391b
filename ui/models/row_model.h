#pragma once

#include "core/game/game_view.h"
#include "core/render/figure.h"
#include "core/render/image_store.h"

#include <QAbstractItemModel>

namespace hexlens {

/// Edits a cell in place.
struct CellEditor {
    std::function<QWidget*(QWidget* parent)> make;
    std::function<void(const QWidget* editor)> apply;
};

/// One line of a tree, as a plain value that a worker can build.
struct Row {
    enum class Emphasis : std::uint8_t { Normal, Strong, Faint };
    using MakeFigure = std::function<Figure(ImageStore& images)>;

    QStringList cells;
    /// Tells the row from its siblings when the tree is built again. The first cell, if empty.
    QString key{};
    std::vector<Row> children{};
    Emphasis emphasis = Emphasis::Normal;
    bool startsExpanded = false;
    MakeFigure figure{};
    QList<PieceId> pieces{};
    /// What a double click or Enter does.
    std::function<void()> activate{};
    /// For the last cell.
    std::shared_ptr<const CellEditor> editor{};
    const void* source = nullptr;
};

/// The piece's picture, for a row.
Row::MakeFigure pieceFigure(std::shared_ptr<const GameView> view, Handle piece);
Row::MakeFigure imageFigure(const QString& image);

/// Shows rows. It holds no logic: a panel builds the rows anew when the game changes.
class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    RowModel(QStringList headers, QObject* parent);

    void setRows(std::vector<Row> rows);
    const Row& rowAt(const QModelIndex& index) const { return *m_nodes[index.internalId()].row; }
    /// Every index, parents before their children.
    QModelIndexList allIndexes() const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Siblings lie side by side, and the root is the first.
    struct Node {
        const Row* row;
        std::size_t parent;
        std::size_t firstChild;
    };

    QModelIndex indexOf(std::size_t node, int column) const;

    QStringList m_headers;
    Row m_root;
    std::vector<Node> m_nodes;
};

} // namespace hexlens
