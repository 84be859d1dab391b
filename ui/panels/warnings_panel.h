#pragma once

#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

class MapPanes;
class RowView;

/// What `check` reports, kept up to date. While hidden it works only for the count in the status bar: it
/// checks each game and edit, but of a step of the replay only what is drawn.
class WarningsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WarningsPanel(MapPanes& panes);

    QSize sizeHint() const override { return {400, 150}; }

signals:
    void countChanged(int count);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Finding them means building the LOS map, so they are kept while the boards stay.
    struct BoardFindings {
        std::shared_ptr<const BoardLayout> layout;
        Diagnostics found;
    };

    void check();
    /// Some damage shows only once a picture has been drawn.
    void checkDamage();
    void present(const Diagnostics& found);

    const MapPanes* m_panes;
    Document* m_document;
    RowView* m_list;
    QTimer m_settling;
    Job m_job;
    Diagnostics m_found;
    BoardFindings m_boards;
    qsizetype m_checkedStep = 0;
    bool m_isCheckDue = false;
    bool m_includesModule = false;
};

} // namespace hexlens
