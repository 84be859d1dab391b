#include "ui/panels/document_panel.h"

namespace hexlens {

DocumentPanel::DocumentPanel(Document& document, ChangeSet interests) : m_document(&document)
{
    using namespace std::chrono_literals;
    m_settling.setSingleShot(true);
    m_settling.setInterval(50ms);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        // A dock behind another tab counts as visible, but has no part on the screen.
        if (!visibleRegion().isEmpty() && std::exchange(m_isStale, false))
            refresh();
    });
    connect(&document, &Document::changed, this, [this, interests](ChangeSet what) {
        const bool startsAnew = what.testAnyFlags(Change::Game | Change::Viewpoint);
        if (startsAnew)
            clear();
        if (startsAnew || what.testAnyFlags(interests))
            refreshSoon();
    });
}

void DocumentPanel::refreshSoon()
{
    m_isStale = true;
    m_settling.start();
}

void DocumentPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (m_isStale && !m_settling.isActive())
        m_settling.start();
}

} // namespace hexlens
