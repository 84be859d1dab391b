#include "ui/mapview/map_panes.h"

#include "ui/mapview/map_tabs.h"

namespace hexlens {

MapPanes::MapPanes(Document& document) : m_document(&document)
{
    setObjectName("mapPanes"_L1);
    setChildrenCollapsible(false);
    addPane();
    connect(&document, &Document::changing, this, &MapPanes::catchUp);
    connect(&document, &Document::changed, this, &MapPanes::announce);
    connect(&document, &Document::revealRequested, this, &MapPanes::reveal);
}

MapPanes::~MapPanes()
{
    // The keyboard's focus moves on as each pane goes, and must activate none.
    for (const MapPane* pane : std::as_const(m_panes))
        pane->view().disconnect();
    qDeleteAll(m_panes);
}

void MapPanes::addPane()
{
    const MapDefinition* map = spareMap();
    MapPane* pane = m_panes.emplaceBack(new MapPane(*this));
    if (!m_active)
        m_active = pane;
    addWidget(pane);
    connect(&pane->view(), &MapView::used, this, [this, pane] { activate(*pane); });
    connect(&pane->tabs(), &QTabBar::tabBarClicked, this, [this, pane] { activate(*pane); });
    for (const auto& setUp : std::as_const(m_setUps))
        setUp(*pane);
    pane->view().setToolInHand(m_toolInHand);
    pane->catchUp(map, Change::Game);
    pane->announce();
}

void MapPanes::split()
{
    addPane();
    setSizes(QList<int>(m_panes.size(), width()));
    repaintViews();
}

void MapPanes::closeAllButActive()
{
    for (MapPane* pane : std::exchange(m_panes, {m_active})) {
        pane->view().cancelDrag();
        if (pane != m_active) {
            pane->view().disconnect(this);
            delete pane;
        }
    }
}

void MapPanes::activate(MapPane& pane)
{
    Q_ASSERT(m_panes.contains(&pane));
    const MapPane* before = std::exchange(m_active, &pane);
    if (before == &pane)
        return;
    if (before->view().hasFocus())
        pane.view().setFocus();
    repaintViews();
    if (before->map() != pane.map())
        emit changed(Change::Map);
    emit activeChanged();
}

MapPane* MapPanes::paneAt(QPoint onScreen) const
{
    const auto found = std::ranges::find_if(
        m_panes, [&](const MapPane* pane) { return pane->rect().contains(pane->mapFromGlobal(onScreen)); });
    return found == m_panes.end() ? nullptr : *found;
}

void MapPanes::forEveryPane(const std::function<void(MapPane&)>& setUp)
{
    m_setUps.append(setUp);
    for (MapPane* pane : std::as_const(m_panes))
        setUp(*pane);
}

void MapPanes::addLayer(const LayerFactory& make)
{
    forEveryPane([make](MapPane& pane) { pane.view().addLayer(make(pane)); });
}

ToolId MapPanes::addTool(const ToolFactory& make)
{
    const ToolId id{m_toolCount++};
    forEveryPane([id, make](MapPane& pane) { pane.view().addTool(id, make(pane)); });
    return id;
}

void MapPanes::takeTool(std::optional<ToolId> tool)
{
    for (const MapPane* pane : std::as_const(m_panes))
        pane->view().setToolInHand(tool);
    if (std::exchange(m_toolInHand, tool) != tool)
        emit toolInHandChanged();
}

void MapPanes::repaintViews() const
{
    for (const MapPane* pane : m_panes)
        pane->view().update();
}

QList<MapPane*> MapPanes::activeFirst() const
{
    QList<MapPane*> panes = m_panes;
    panes.move(panes.indexOf(m_active), 0);
    return panes;
}

/// The main map, unless a pane shows it and there is another that none shows.
const MapDefinition* MapPanes::spareMap() const
{
    const GameView& view = *m_document->view();
    const auto isSpare = [this](const MapDefinition* map) {
        return std::ranges::find(m_panes, map, &MapPane::map) == m_panes.end();
    };
    const MapDefinition* main = view.mainMap();
    if (isSpare(main))
        return main;
    const QList<const MapDefinition*> maps = view.maps();
    const auto spare = std::ranges::find_if(maps, isSpare);
    return spare == maps.end() ? main : *spare;
}

/// A pane on whose map something happens, or else the active one, which must then turn.
std::optional<MapPanes::Focus> MapPanes::focusOn(const StepReport& step) const
{
    std::optional<ActionArea> action;
    for (MapPane* pane : activeFirst()) {
        action = pane->map() ? actionArea(step, pane->map()->index) : std::nullopt;
        if (action && pane->shows(action->map))
            return Focus{pane, *action};
    }
    return action ? std::optional(Focus{m_active, *action}) : std::nullopt;
}

void MapPanes::catchUp(ChangeSet what)
{
    const GameView& view = *m_document->view();
    for (MapPane* pane : std::as_const(m_panes)) {
        if (pane->map() != nullptr && (what.testFlag(Change::Game) || !view.canSee(*pane->map())))
            pane->catchUp(nullptr, {});
    }
    if (const std::optional<StepReport>& step = m_document->currentReport();
        step && what.testFlag(Change::Action))
        m_focus = focusOn(*step);
    for (MapPane* pane : activeFirst()) {
        if (m_focus && m_focus->pane == pane)
            pane->catchUp(&view.module().map(m_focus->action.map), what);
        else
            pane->catchUp(pane->map() ? pane->map() : spareMap(), what);
    }
}

void MapPanes::announce()
{
    const std::optional<Focus> focus = std::exchange(m_focus, {});
    const ChangeSet ofActive = m_active->m_untold;
    for (MapPane* pane : std::as_const(m_panes))
        pane->announce();
    if (ofActive != ChangeSet())
        emit changed(ofActive);
    if (focus) {
        const QRect& area = focus->action.area;
        const QList<QLine>& arrows = focus->pane->marks().arrows;
        focus->pane->view().bringIntoSight(area, arrows.isEmpty() ? area.center() : arrows.first().p2());
    }
}

void MapPanes::reveal(const Place& place)
{
    if (!place.map)
        return;
    const MapIndex map = *place.map;
    const QList<MapPane*> panes = activeFirst();
    const auto showing = std::ranges::find_if(panes, [&](const MapPane* pane) { return pane->shows(map); });
    MapPane* pane = showing == panes.end() ? m_active : *showing;
    pane->showMap(map);
    pane->view().bringIntoSight(centredRect({80, 80}).translated(place.position), place.position);
}

} // namespace hexlens
