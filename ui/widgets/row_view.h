#pragma once

#include "ui/models/row_model.h"

#include <QTreeView>

namespace hexlens {

/// A tree of rows with their pictures. It keeps what is expanded when the rows are replaced.
class RowView : public QTreeView {
    Q_OBJECT

public:
    /// One header is not shown, and only names the view. `pictureSize` is 0 if rows have no pictures.
    RowView(const char* name, const QStringList& headers, int pictureSize);

    void setRows(std::vector<Row> rows, std::shared_ptr<ImageStore> images = {});
    /// For the rows of another game.
    void forgetExpansion() { m_expansion.clear(); }
    const RowModel& rows() const { return *m_model; }
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// Lets rows be dragged out, as whatever `pack` makes of them; null for a row that cannot be.
    void setDragData(std::function<QMimeData*(const Row&)> pack);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    class Delegate;

    QString pathOf(const QModelIndex& index) const;
    void finishEditing(QWidget* editor);

    RowModel* m_model;
    Delegate* m_delegate;
    QHash<QString, bool> m_expansion; ///< as the user left it
    bool m_isRestoring = false;
    QString m_placeholder;
    std::function<QMimeData*(const Row&)> m_packForDrag;
    QPoint m_pressedAt;
};

} // namespace hexlens
