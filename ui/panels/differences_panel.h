#pragma once

#include "ui/panels/document_panel.h"

class QLabel;

namespace hexlens {

class RowView;

/// What differs from another save or step, or else all that the present step changes.
class DifferencesPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit DifferencesPanel(Document& document);

protected:
    void refresh() override;
    void clear() override;

private:
    void list(const QString& title, const Changes& changes);

    QLabel* m_title;
    RowView* m_list;
    Job m_job;
};

} // namespace hexlens
