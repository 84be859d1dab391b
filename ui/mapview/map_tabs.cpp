#include "ui/mapview/map_tabs.h"

#include "ui/widgets/controls.h"

namespace hexlens {

MapTabs::MapTabs(Document& document, QWidget* parent) : QTabBar(parent), m_document(&document)
{
    setObjectName("mapTabs"_L1);
    setAccessibleName(tr("Maps"));
    setDocumentMode(true);
    setExpanding(false);
    setAutoHide(true);
    setAcceptDrops(true);
    setChangeCurrentOnDrag(true);
    connect(&document, &Document::changed, this, &MapTabs::onChanged);
    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab >= 0)
            m_document->showMap(m_maps[tab]->index);
    });
}

void MapTabs::turnToTabAt(QPoint onScreen)
{
    if (const int tab = tabAt(mapFromGlobal(onScreen)); tab >= 0 && isVisible())
        setCurrentIndex(tab);
}

void MapTabs::turnBy(int tabs)
{
    if (count() > 0)
        setCurrentIndex((currentIndex() + tabs + count()) % count());
}

void MapTabs::onChanged(ChangeSet what)
{
    const QSignalBlocker quiet(this);
    const QList<const MapDefinition*> maps = m_document->view()->maps();
    if (what.testFlag(Change::Game) || maps != m_maps) {
        m_maps = maps;
        while (count() > 0)
            removeTab(0);
        for (const MapDefinition* map : maps)
            addTab(withoutMnemonics(m_document->view()->module().glossary().map(map->name)));
    }
    setCurrentIndex(toInt(m_maps.indexOf(m_document->map())));
}

} // namespace hexlens
