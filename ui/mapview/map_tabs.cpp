#include "ui/mapview/map_tabs.h"

#include "ui/mapview/map_panes.h"
#include "ui/widgets/controls.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QToolButton>

namespace hexlens {

QList<const MapDefinition*> ownHands(const GameView& view)
{
    QList<const MapDefinition*> hands = view.maps();
    hands.removeIf([&](const MapDefinition* map) {
        return !map->stacking.isHand || !map->owners || view.viewer().side.isEmpty()
               || !map->owners->contains(view.viewer().side);
    });
    return hands;
}

MapTabs::MapTabs(MapPane& pane) : QTabBar(&pane), m_pane(&pane), m_listButton(new QToolButton(&pane))
{
    setObjectName("mapTabs"_L1);
    setAccessibleName(tr("Maps"));
    setDocumentMode(true);
    setExpanding(false);
    setAutoHide(true);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAcceptDrops(true);
    setChangeCurrentOnDrag(true);
    m_listButton->setObjectName("mapList"_L1);
    m_listButton->setText(tr("All Maps"));
    m_listButton->setAutoRaise(true);
    m_listButton->setPopupMode(QToolButton::InstantPopup);
    m_listButton->setMenu(new QMenu(m_listButton));
    m_listButton->hide();

    connect(m_listButton->menu(), &QMenu::aboutToShow, this, [this] { fillList(m_listButton->menu()); });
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

QList<const MapDefinition*> MapTabs::offeredMaps() const
{
    const GameView& view = *m_pane->document().view();
    if (m_pane->role() == PaneRole::Board)
        return view.maps();
    return m_pane->role() == PaneRole::Hand ? ownHands(view) : QList<const MapDefinition*>();
}

void MapTabs::onChanged(ChangeSet what)
{
    const QSignalBlocker quiet(this);
    const QList<const MapDefinition*> maps = offeredMaps();
    const bool isAnew = what.testFlag(Change::Game) || maps != m_maps;
    if (isAnew) {
        m_maps = maps;
        m_byUse.clear();
        while (count() > 0)
            removeTab(0);
        for (const MapDefinition* map : maps)
            m_byUse.append(
                addTab(withoutMnemonics(m_pane->document().view()->module().glossary().map(map->name))));
        m_listButton->setVisible(m_pane->role() == PaneRole::Board && maps.size() > 1);
        setVisible(maps.size() > 1);
    }
    if (!isAnew && !what.testFlag(Change::Map))
        return;
    const int shown = toInt(m_maps.indexOf(m_pane->map()));
    if (shown >= 0) {
        m_byUse.move(m_byUse.indexOf(shown), 0);
        setTabVisible(shown, true);
    }
    setCurrentIndex(shown);
    hideWhatDoesNotFit();
}

void MapTabs::hideWhatDoesNotFit()
{
    const QSignalBlocker quiet(this);
    int taken = 0;
    for (const int tab : std::as_const(m_byUse)) {
        taken += tabSizeHint(tab).width();
        if (const bool fits = taken <= width() || tab == currentIndex(); fits != isTabVisible(tab))
            setTabVisible(tab, fits);
    }
    setIconSize(iconSize()); // makes Qt lay the tabs out again
}

void MapTabs::resizeEvent(QResizeEvent* event)
{
    hideWhatDoesNotFit();
    QTabBar::resizeEvent(event);
}

void MapTabs::fillList(QMenu* menu)
{
    menu->clear();
    for (int tab = 0; tab < count(); ++tab) {
        QAction* action = menu->addAction(tabText(tab), this, [this, tab] { setCurrentIndex(tab); });
        action->setCheckable(true);
        action->setChecked(tab == currentIndex());
    }
    menu->addSeparator();
    if (m_pane->map())
        addPlacesFor(m_pane->map()->index, menu);
}

void MapTabs::addPlacesFor(MapIndex map, QMenu* menu)
{
    MapPanes* panes = &m_pane->panes();
    menu->addAction(tr("Show This Map &Beside the Others"), panes,
                    [panes, map] { panes->moveOut(map, PaneRole::Board); });
    menu->addAction(tr("Give This Map a &Window of Its Own"), panes,
                    [panes, map] { panes->moveOut(map, PaneRole::Window); });
    if (panes->isSplit())
        menu->addAction(tr("&Close This Part of the View"), m_pane,
                        [panes, pane = m_pane] { panes->close(*pane); });
}

void MapTabs::contextMenuEvent(QContextMenuEvent* event)
{
    const int tab = tabAt(event->pos());
    if (tab < 0 || m_pane->role() != PaneRole::Board)
        return;
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    addPlacesFor(m_maps[tab]->index, menu);
    menu->popup(event->globalPos());
}

} // namespace hexlens
