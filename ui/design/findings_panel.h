#pragma once

#include "ui/design/design_document.h"
#include "ui/document/job.h"
#include "ui/widgets/row_view.h"

namespace hexlens {

/// The uses of what is selected, the module's faults, and what the last order has left for the designer.
class FindingsPanel : public RowView {
    Q_OBJECT

public:
    explicit FindingsPanel(DesignDocument& document);

private:
    void refresh();

    DesignDocument* m_document;
    Job m_job;
};

} // namespace hexlens
