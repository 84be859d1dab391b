#pragma once

#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

class RowView;

/// What `check` reports, kept up to date. It works while hidden too, for the count in the status bar.
class WarningsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WarningsPanel(Document& document, QWidget* parent = nullptr);

    /// Some damage shows only once a picture has been drawn.
    void checkDamage();
    QSize sizeHint() const override { return {400, 150}; }

signals:
    void countChanged(int count);

private:
    void check();
    void present(const Diagnostics& found);

    Document* m_document;
    RowView* m_list;
    QTimer m_settling;
    Job m_job;
    Diagnostics m_found;
    bool m_includesModule = false;
};

} // namespace hexlens
