#include "ui/table/map_page.h"

#include "ui/widgets/controls.h"

namespace hexlens {

MapPage::MapPage(MapPanes& panes, MapIndex map)
    : m_panes(&panes), m_module(panes.document().game()->module), m_map(map)
{
    tightColumn(this);
    // Another game or viewpoint takes the map from the pane.
    connect(&panes.document(), &Document::changed, this, [this](ChangeSet what) {
        if (!what.testFlag(Change::Viewpoint) || !isVisible())
            return;
        closePane();
        openPane();
    });
}

MapPage::~MapPage()
{
    closePane();
}

void MapPage::openPane()
{
    const GameView& view = *m_panes->document().view();
    if (m_pane != nullptr || view.state().module != m_module || !view.canSee(m_module->map(m_map)))
        return;
    m_pane = &m_panes->open(PaneRole::Page, &m_module->map(m_map));
    layout()->addWidget(m_pane);
    if (m_camera)
        m_pane->view().setCamera(*m_camera);
}

void MapPage::closePane()
{
    MapPane* pane = std::exchange(m_pane, nullptr);
    if (!pane)
        return;
    if (!pane->view().isAtFirstZoom())
        m_camera = pane->view().camera();
    m_panes->close(*pane);
}

void MapPage::showEvent(QShowEvent* /*event*/)
{
    openPane();
}

void MapPage::hideEvent(QHideEvent* /*event*/)
{
    // Not at once: Qt is in the midst of hiding this widget's children.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!isVisible())
                closePane();
        },
        Qt::QueuedConnection);
}

} // namespace hexlens
