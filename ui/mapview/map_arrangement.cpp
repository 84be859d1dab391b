#include "ui/mapview/map_arrangement.h"

#include "ui/document/preferences.h"
#include "ui/mapview/map_tabs.h"

#include <QScopedValueRollback>

namespace hexlens {
namespace {

constexpr auto arrangementsKey = "window/maps"_L1;

} // namespace

MapArrangement::MapArrangement(MapPanes& panes, const Editor& editor)
    : QObject(&panes), m_panes(&panes), m_editor(&editor)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(300));
    connect(&m_settling, &QTimer::timeout, this, &MapArrangement::store);
    connect(&panes, &MapPanes::rearranged, this, &MapArrangement::store);
    connect(&panes.row(), &QSplitter::splitterMoved, &m_settling, qOverload<>(&QTimer::start));
    connect(&panes.column(), &QSplitter::splitterMoved, this, [this] {
        m_handHeight = m_panes->column().sizes().last();
        m_settling.start();
    });
    panes.forEveryPane([this](MapPane& pane) {
        if (pane.role() == PaneRole::Window)
            pane.installEventFilter(this);
        connect(&pane, &MapPane::changed, this, [this](ChangeSet what) {
            if (what == Change::Map && m_panes->isSplit())
                store();
        });
    });
    connect(&editor, &Editor::workspaceChanged, this, &MapArrangement::followHand);
    connect(&panes.document(), &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game))
            restore();
        else if (what.testFlag(Change::Viewpoint))
            followViewpoint();
        if (what.testFlag(Change::State))
            followHand();
    });
}

void MapArrangement::setShowsHand(bool shows)
{
    m_showsHand = shows;
    followHand();
}

bool MapArrangement::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        m_settling.start();
    return false;
}

QVariantMap MapArrangement::describe(const MapPane& pane) const
{
    const bool isWindow = pane.role() == PaneRole::Window;
    return {{u"map"_s, pane.map()->numberedName()},
            {u"isWindow"_s, isWindow},
            {u"place"_s, isWindow ? pane.saveGeometry() : m_panes->row().saveState()}};
}

void MapArrangement::store()
{
    if (m_isArranging || m_module.isEmpty())
        return;
    m_stored = m_withheld;
    for (const MapPane* pane :
         m_panes->withRole(PaneRole::Board).mid(1) + m_panes->withRole(PaneRole::Window)) {
        if (pane->map())
            m_stored.append(describe(*pane));
    }
    Preferences preferences;
    QVariantMap modules = preferences.value(arrangementsKey).toMap();
    modules.insert(m_module, QVariantMap{{u"panes"_s, m_stored}, {u"handHeight"_s, m_handHeight}});
    preferences.setValue(arrangementsKey, modules);
}

void MapArrangement::restore()
{
    const Module& module = *m_panes->document().game()->module;
    m_module = module.isStandIn() ? QString() : module.name();
    const QVariantMap kept = Preferences().value(arrangementsKey).toMap().value(m_module).toMap();
    m_stored = kept.value(u"panes"_s).toList();
    m_handHeight = kept.value(u"handHeight"_s).toInt();
    m_settling.stop();
    const QScopedValueRollback arranging(m_isArranging, true);
    for (MapPane* pane : m_panes->withRole(PaneRole::Board).mid(1))
        m_panes->close(*pane);
    followViewpoint();
}

void MapArrangement::followViewpoint()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    const GameView& view = *m_panes->document().view();
    for (MapPane* pane : m_panes->withRole(PaneRole::Window))
        m_panes->close(*pane);
    qsizetype boardsOpen = m_panes->withRole(PaneRole::Board).size() - 1;
    m_withheld.clear();
    for (const QVariant& entry : std::as_const(m_stored)) {
        const QVariantMap pane = entry.toMap();
        const MapDefinition* map = view.module().findMap(pane.value(u"map"_s).toString());
        const bool isWindow = pane.value(u"isWindow"_s).toBool();
        if (map == nullptr || (!isWindow && boardsOpen-- > 0))
            continue;
        if (!view.canSee(*map)) {
            m_withheld.append(entry);
        } else if (isWindow) {
            m_panes->open(PaneRole::Window, map).restoreGeometry(pane.value(u"place"_s).toByteArray());
        } else {
            m_panes->open(PaneRole::Board, map);
            m_panes->row().restoreState(pane.value(u"place"_s).toByteArray());
        }
    }
}

void MapArrangement::followHand()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    const QList<const MapDefinition*> hands = m_showsHand && m_editor->isPlaying()
                                                  ? ownHands(*m_panes->document().view())
                                                  : QList<const MapDefinition*>();
    MapPane* strip = m_panes->withRole(PaneRole::Hand).value(0);
    if (strip != nullptr && hands.contains(strip->map()))
        return;
    if (strip)
        m_panes->close(*strip);
    if (hands.isEmpty())
        return;
    m_panes->open(PaneRole::Hand, hands.first());
    if (m_handHeight > 0)
        m_panes->column().setSizes({std::max(m_panes->height() - m_handHeight, 1), m_handHeight});
}

} // namespace hexlens
