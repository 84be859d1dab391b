#include "ui/widgets/row_view.h"

#include "core/render/paint.h"
#include "ui/document/sprite_loader.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hexlens {

class RowView::Delegate final : public QStyledItemDelegate {
public:
    Delegate(RowView* view, int pictureSize)
        : QStyledItemDelegate(view), loader(new SpriteLoader(this)), m_view(view), m_pictureSize(pictureSize)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!hasPicture(index))
            return;
        const QRect box(option.rect.x() + 3, option.rect.center().y() - m_pictureSize / 2 + 1, m_pictureSize,
                        m_pictureSize);
        ScenePainter figures(*painter, *images, ScenePainter::Patience::DrawsReady);
        figures.paint(rowAt(index).figure(*images), box);
        missing += figures.missing();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(),
                std::max(option.fontMetrics.height() + 2, m_pictureSize) + 4};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        QWidget* editor = rowAt(index).editor->make(parent);
        editor->setAccessibleName(rowAt(index).cells.value(0));
        editor->setAutoFillBackground(true);
        if (auto* choice = qobject_cast<QComboBox*>(editor))
            connect(choice, &QComboBox::activated, m_view,
                    [view = m_view, choice] { view->finishEditing(choice); });
        if (auto* box = qobject_cast<QAbstractButton*>(editor))
            connect(box, &QAbstractButton::clicked, m_view,
                    [view = m_view, box] { view->finishEditing(box); });
        return editor;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        const std::shared_ptr<const CellEditor> cell = rowAt(index).editor;
        cell->apply(editor);
    }

    std::shared_ptr<ImageStore> images;
    SpriteLoader* loader;
    mutable QList<Sprite> missing;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (hasPicture(index)) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = {m_pictureSize, m_pictureSize};
        }
    }

private:
    const Row& rowAt(const QModelIndex& index) const { return m_view->rows().rowAt(index); }
    bool hasPicture(const QModelIndex& index) const
    {
        return index.column() == 0 && images && rowAt(index).figure;
    }

    RowView* m_view;
    int m_pictureSize;
};

RowView::RowView(const char* name, const QStringList& headers, int pictureSize)
    : m_model(new RowModel(headers, this)), m_delegate(new Delegate(this, pictureSize))
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(headers.first());
    setModel(m_model);
    setItemDelegate(m_delegate);
    setHeaderHidden(headers.size() == 1);
    setIndentation(14);
    setUniformRowHeights(true); // or every row is measured, in sight or not
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed);
    header()->setDefaultSectionSize(135);

    connect(m_delegate->loader, &SpriteLoader::progressed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const std::function<void()> activate = m_model->rowAt(index).activate)
            activate();
    });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(this, signal, this, [this](const QModelIndex& index) {
            if (!m_isRestoring)
                m_expansion.insert(pathOf(index), isExpanded(index));
        });
    }
}

QString RowView::pathOf(const QModelIndex& index) const
{
    const Row& row = m_model->rowAt(index);
    return index.isValid()
               ? pathOf(index.parent()) + u'\n' + (row.key.isEmpty() ? row.cells.value(0) : row.key)
               : QString();
}

void RowView::setRows(std::vector<Row> rows, std::shared_ptr<ImageStore> images)
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    const int scrolled = verticalScrollBar()->value();
    const QString current = pathOf(currentIndex());
    const int column = currentIndex().column();
    m_delegate->images = std::move(images);
    m_model->setRows(std::move(rows));
    for (const QModelIndex& index : m_model->allIndexes()) {
        const Row& row = m_model->rowAt(index);
        if (!row.children.empty() && m_expansion.value(pathOf(index), row.startsExpanded))
            expand(index);
        if (current.endsWith(row.key.isEmpty() ? row.cells.value(0) : row.key) && pathOf(index) == current)
            selectionModel()->setCurrentIndex(index.siblingAtColumn(column), QItemSelectionModel::NoUpdate);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void RowView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void RowView::setDragData(std::function<QMimeData*(const Row&)> pack)
{
    m_packForDrag = std::move(pack);
}

void RowView::finishEditing(QWidget* editor)
{
    commitData(editor);
    closeEditor(editor, QAbstractItemDelegate::NoHint);
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    m_delegate->loader->request(std::exchange(m_delegate->missing, {}), m_delegate->images);
    if (m_model->rowCount({}) == 0)
        paintPlaceholder(*this, m_placeholder);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    const bool isEditKey =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2;
    if (isEditKey && state() != EditingState && currentIndex().isValid()
        && m_model->rowAt(currentIndex()).editor)
        edit(currentIndex().siblingAtColumn(m_model->columnCount({}) - 1));
    else
        QTreeView::keyPressEvent(event);
}

void RowView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position().toPoint();
    QTreeView::mousePressEvent(event);
}

void RowView::mouseMoveEvent(QMouseEvent* event)
{
    const QModelIndex pressed = indexAt(m_pressedAt);
    if (!m_packForDrag || event->buttons() != Qt::LeftButton || !pressed.isValid()) {
        QTreeView::mouseMoveEvent(event);
        return;
    }
    if ((event->position().toPoint() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    const Row& row = m_model->rowAt(pressed);
    if (QMimeData* dragged = m_packForDrag(row))
        dragFigure(this, dragged, row.figure(*m_delegate->images), *m_delegate->images, 56);
}

} // namespace hexlens
