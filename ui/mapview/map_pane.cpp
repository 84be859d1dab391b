#include "ui/mapview/map_pane.h"

#include "core/animation/action.h"
#include "ui/mapview/map_panes.h"
#include "ui/mapview/map_tabs.h"
#include "ui/widgets/controls.h"

#include <QToolButton>

namespace hexlens {

MapPane::MapPane(MapPanes& panes, PaneRole role)
    : m_role(role),
      m_panes(&panes),
      m_document(&panes.document()),
      m_tabs(new MapTabs(*this)),
      m_view(new MapView(*this))
{
    QVBoxLayout* column = tightColumn(this);
    auto* header = new QHBoxLayout;
    header->addWidget(m_tabs, 1);
    header->addWidget(m_tabs->listButton());
    column->addLayout(header);
    column->addWidget(m_view, 1);
}

MapPane::~MapPane()
{
    // They read the scene, which as a member would otherwise go first.
    delete m_view;
    delete m_tabs;
}

void MapPane::closeEvent(QCloseEvent* /*event*/)
{
    m_panes->close(*this);
}

void MapPane::showMap(MapIndex map)
{
    const GameView& view = *m_document->view();
    const MapDefinition& wanted = view.module().map(map);
    if (&wanted == m_map || !view.canSee(wanted))
        return;
    catchUp(&wanted, {});
    m_panes->announce();
}

void MapPane::catchUp(const MapDefinition* map, ChangeSet what)
{
    if (std::exchange(m_map, map) != map || what.testFlag(Change::Game))
        what |= Change::Map;
    m_untold |= what;
    if (what.testAnyFlags(Change::Viewpoint | Change::Preferences))
        discardElsewhere(std::exchange(m_figures, {}));
    if (m_role == PaneRole::Window)
        setWindowTitle(m_map ? m_document->view()->module().glossary().map(m_map->name) : QString());
    if (!m_map) {
        m_scene = {};
        m_marks = {};
        return;
    }
    if (what.testAnyFlags(Change::State | Change::Map | Change::Selection)) {
        SceneOptions options = m_document->sceneOptions(m_map->index);
        options.memo = &m_figures;
        m_scene = buildScene(*m_document->view(), *m_map, *m_document->images(), options);
    }
    rebuildMarks();
}

/// Players know what they did to their own hand, and taking a seat only brings pieces into view.
bool MapPane::isWorthMarking(const StepReport& report) const
{
    return m_role != PaneRole::Hand
           && std::ranges::count(report.changes.others, OtherChange::Kind::Player, &OtherChange::kind) == 0;
}

void MapPane::rebuildMarks()
{
    m_marks = {};
    if (const std::optional<Comparison>& comparison = m_document->comparison())
        m_marks = marksOf(comparison->changes, m_map->index, &m_scene);
    else if (const std::optional<StepReport>& report = m_document->currentReport();
             report && isWorthMarking(*report))
        m_marks = marksOf(*report, m_map->index, &m_scene);
    // A cross where one has just taken a marker away would look like a loss of the unit under it.
    if (const QString actor = m_document->currentReport().value_or(StepReport{}).player;
        m_document->isPlayed() && m_document->isAtEnd() && !m_document->comparison()
        && (actor.isEmpty() || actor == m_document->view()->viewer().name))
        m_marks.gone.clear();
    if (const std::optional<PieceId> piece = m_document->tracedPiece())
        m_marks.path =
            pathOf(*piece, m_document->reports().mid(0, m_document->lastKnownStep()), m_map->index);
}

void MapPane::announce()
{
    if (const ChangeSet what = std::exchange(m_untold, {}); what != ChangeSet())
        emit changed(what);
}

} // namespace hexlens
