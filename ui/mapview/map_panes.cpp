#include "ui/mapview/map_panes.h"

#include "ui/mapview/map_tabs.h"
#include "ui/widgets/controls.h"

#include <QGuiApplication>

namespace hexlens {
namespace {

/// While the record lists one piece's history, the view stays with that piece.
std::optional<ActionArea> areaOfFollowedPiece(const Document& document)
{
    const std::optional<PieceId> id = document.tracedPiece();
    const Entities& entities = document.view()->entities();
    const Entity* piece = id ? entities.find(*id) : nullptr;
    const Place place = piece ? entities.placeOf(*piece) : Place();
    return place.map ? std::optional(ActionArea{*place.map, {place.position, place.position}}) : std::nullopt;
}

} // namespace

MapPanes::MapPanes(Document& document)
    : m_document(&document), m_row(new QSplitter), m_column(new QSplitter(Qt::Vertical))
{
    setObjectName("mapPanes"_L1);
    m_row->setChildrenCollapsible(false);
    m_column->setChildrenCollapsible(false);
    m_column->addWidget(m_row);
    m_column->setStretchFactor(0, 1);
    tightColumn(this)->addWidget(m_column);
    open(PaneRole::Board);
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

QList<MapPane*> MapPanes::withRole(PaneRole role) const
{
    QList<MapPane*> panes = m_panes;
    panes.removeIf([role](const MapPane* pane) { return pane->role() != role; });
    return panes;
}

MapPane& MapPanes::open(PaneRole role, const MapDefinition* map)
{
    map = map ? map : spareMap();
    MapPane* pane = m_panes.emplaceBack(new MapPane(*this, role));
    if (!m_active)
        m_active = m_board = pane;
    connect(&pane->view(), &MapView::used, this, [this, pane] { activate(*pane); });
    connect(&pane->tabs(), &QTabBar::tabBarClicked, this, [this, pane] { activate(*pane); });
    for (const auto& setUp : std::as_const(m_setUps))
        setUp(*pane);
    pane->view().setToolInHand(m_toolInHand);
    pane->catchUp(map, Change::Game);
    pane->announce();
    place(*pane);
    repaintViews();
    emit rearranged();
    return *pane;
}

void MapPanes::place(MapPane& pane)
{
    const int line = fontMetrics().height();
    switch (pane.role()) {
    case PaneRole::Board:
        m_row->addWidget(&pane);
        m_row->setSizes(QList<int>(m_row->count(), std::max(width(), 1000)));
        return;
    case PaneRole::Hand:
        m_column->addWidget(&pane);
        m_column->setSizes({std::max(height() - 8 * line, 1), 8 * line});
        return;
    case PaneRole::Window:
        pane.setParent(this, Qt::Tool); // in which the main window's shortcuts still work
        pane.resize(window()->size() / 2);
        pane.show();
        return;
    case PaneRole::Page: return;
    }
}

void MapPanes::close(MapPane& pane)
{
    QList<MapPane*> boards = withRole(PaneRole::Board);
    boards.removeAll(&pane);
    if (boards.isEmpty() || !m_panes.contains(&pane))
        return;
    for (const MapPane* each : std::as_const(m_panes))
        each->view().cancelDrag();
    m_board = m_board == &pane ? boards.first() : m_board;
    if (m_active == &pane)
        activate(*m_board);
    m_panes.removeAll(&pane);
    pane.view().disconnect(this);
    pane.catchUp(nullptr, {});
    pane.hide();
    if (pane.role() != PaneRole::Window)
        pane.setParent(this); // out of its splitter at once
    pane.deleteLater();       // it may be the sender of what led here
    repaintViews();
    emit rearranged();
}

void MapPanes::moveOut(MapIndex map, PaneRole role)
{
    MapPane& from = board();
    open(role, &m_document->view()->module().map(map));
    if (const MapDefinition* other = spareMap(); other != nullptr && from.shows(map))
        from.showMap(other->index);
}

void MapPanes::closeOtherBoards()
{
    for (MapPane* pane : withRole(PaneRole::Board)) {
        if (pane != m_board)
            close(*pane);
    }
}

MapPane& MapPanes::show(MapIndex map)
{
    const QList<MapPane*> panes = activeFirst();
    const auto showing = std::ranges::find_if(panes, [&](const MapPane* pane) { return pane->shows(map); });
    MapPane& pane = showing == panes.end() ? board() : **showing;
    pane.showMap(map);
    return pane;
}

void MapPanes::activate(MapPane& pane)
{
    Q_ASSERT(m_panes.contains(&pane));
    const MapPane* before = std::exchange(m_active, &pane);
    m_board = pane.role() == PaneRole::Board ? &pane : m_board;
    if (before == &pane)
        return;
    if (before->view().hasFocus())
        pane.view().setFocus();
    repaintViews();
    if (before->map() != pane.map())
        emit changed(Change::Map);
    emit activeChanged();
}

MapPane* MapPanes::paneAt(QPoint onScreen, const MapPane& from) const
{
    // Wayland tells no window where it is, so there a point means something only within its own window.
    const bool knowsPlaces = !QGuiApplication::platformName().startsWith("wayland"_L1);
    // Other windows lie over the main one.
    QList<MapPane*> panes = m_panes;
    std::ranges::stable_partition(panes, [this](const MapPane* pane) { return pane->window() != window(); });
    const auto found = std::ranges::find_if(panes, [&](const MapPane* pane) {
        return (knowsPlaces || pane->window() == from.window()) && pane->isVisible()
               && pane->rect().contains(pane->mapFromGlobal(onScreen));
    });
    return found == panes.end() ? nullptr : *found;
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

DrawnPiles MapPanes::drawnPiles() const
{
    const Entities& entities = m_document->view()->entities();
    DrawnPiles piles;
    for (const MapPane* pane : m_panes) {
        for (const SceneItem& item : pane->scene().items) {
            const Entity& pile = entities[item.pile];
            const QRect shape = item.figure.shapeBounds().adjusted(-1, -1, 1, 1);
            // A spread stack is somewhere between these two when it is closed.
            DrawnPile& drawn = piles.try_emplace(item.pile, DrawnPile{pile.members, {}}).first->second;
            drawn.area |= shape | shape.translated(item.position - pile.place.position);
        }
    }
    return piles;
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

/// A pane on whose map something happens, or else the board, which must then turn.
std::optional<MapPanes::Focus> MapPanes::focusOn(const StepReport& step) const
{
    const std::optional<ActionArea> followed = areaOfFollowedPiece(*m_document);
    std::optional<ActionArea> action;
    for (MapPane* pane : activeFirst()) {
        action = followed || pane->map() == nullptr ? followed : actionArea(step, pane->map()->index);
        if (action && pane->shows(action->map))
            return Focus{pane, *action};
    }
    return action ? std::optional(Focus{m_board, *action}) : std::nullopt;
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
    // In another game, the first board is the one that gets the main map.
    for (MapPane* pane : what.testFlag(Change::Game) ? m_panes : activeFirst()) {
        if (m_focus && m_focus->pane == pane)
            pane->catchUp(&view.module().map(m_focus->action.map), what);
        else
            pane->catchUp(
                pane->map() != nullptr || pane->role() != PaneRole::Board ? pane->map() : spareMap(), what);
    }
}

void MapPanes::announce()
{
    const std::optional<Focus> focus = std::exchange(m_focus, {});
    const ChangeSet ofActive = m_active->m_untold;
    for (MapPane* pane : QList(m_panes))
        pane->announce();
    if (ofActive != ChangeSet())
        emit changed(ofActive);
    if (focus) {
        const QRect& area = focus->action.area;
        const QList<QLine>& arrows = focus->pane->marks().arrows;
        if (focus->pane->view().isAtFirstZoom())
            focus->pane->view().makeLegible();
        focus->pane->view().bringIntoSight(area, arrows.isEmpty() ? area.center() : arrows.first().p2());
    }
}

void MapPanes::reveal(const Place& place)
{
    if (!place.map)
        return;
    MapView& view = show(*place.map).view();
    view.makeLegible();
    view.bringIntoSight(centredRect({80, 80}).translated(place.position), place.position);
}

} // namespace hexlens
