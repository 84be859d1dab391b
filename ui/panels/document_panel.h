#pragma once

#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

namespace hexlens {

/// A panel that follows the document. It refreshes once the changes have settled, and only while
/// it shows, so that dragging through a log costs no more than the map.
///
/// A panel turns the document's view into plain `Row`s, with the functions of ui/models, and shows them in a
/// `RowView`. `MainWindow::buildPanels` gives each panel its dock.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    DocumentPanel(Document& document, ChangeSet interests);

    QSize sizeHint() const override { return {280, 400}; }

protected:
    Document& document() const { return *m_document; }
    void refreshSoon();
    bool isStale() const { return m_isStale; }
    void paintEvent(QPaintEvent* event) override;

    virtual void refresh() = 0;
    /// At once, for another game or viewpoint: what the panel shows may now be a secret.
    virtual void clear() = 0;

private:
    Document* m_document;
    QTimer m_settling;
    bool m_isStale = true;
};

} // namespace hexlens
