#include "ui/mapview/map_tabs.h"

#include "ui/mapview/map_pane.h"
#include "ui/widgets/controls.h"

namespace hexlens {

MapTabs::MapTabs(MapPane& pane) : QTabBar(&pane), m_pane(&pane)
{
    setObjectName("mapTabs"_L1);
    setAccessibleName(tr("Maps"));
    setDocumentMode(true);
    setExpanding(false);
    setAutoHide(true);
    setAcceptDrops(true);
    setChangeCurrentOnDrag(true);
    connect(&pane, &MapPane::changed, this, &MapTabs::onChanged);
    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab >= 0)
            m_pane->showMap(m_maps[tab]->index);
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
    const GameView& view = *m_pane->document().view();
    const QList<const MapDefinition*> maps = view.maps();
    if (what.testFlag(Change::Game) || maps != m_maps) {
        m_maps = maps;
        while (count() > 0)
            removeTab(0);
        for (const MapDefinition* map : maps)
            addTab(withoutMnemonics(view.module().glossary().map(map->name)));
    }
    setCurrentIndex(toInt(m_maps.indexOf(m_pane->map())));
}

} // namespace hexlens
