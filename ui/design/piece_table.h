#pragma once

#include "ui/design/design_document.h"
#include "ui/document/job.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace hexlens {

/// The pieces inside the selected component, with a column for each marker. What is typed into a cell goes to
/// all selected rows.
class PieceTable : public QTableView {
    Q_OBJECT

public:
    struct Lines;

    explicit PieceTable(DesignDocument& document);

protected:
    void showEvent(QShowEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    class Model;
    class Pictures;

    void refresh();

    DesignDocument* m_document;
    Model* m_model;
    QSortFilterProxyModel* m_sorted;
    Job m_job;
};

} // namespace hexlens
