#include "ui/vasl/quick_counters.h"

#include "core/module/module_windows.h"
#include "core/module/vasl_tools.h"
#include "ui/document/preferences.h"
#include "ui/table/piece_grid.h"

#include <QDropEvent>
#include <QLayout>
#include <QMenu>
#include <QMimeData>

#include <ranges>

namespace hexlens {
namespace {

/// The palette's first page, and the first few markers of each group that is removed in bulk.
QStringList usualQuickCounters(const Module& module, const MapDefinition& map)
{
    const QList<ModuleWindow> windows = ModuleWindow::allOf(module.root());
    const auto palette = std::ranges::find(windows, ModuleWindow::Kind::Palette, &ModuleWindow::kind);
    if (palette == windows.end())
        return {};
    const WindowPart* page = &palette->content;
    while (!page->parts.empty() && page->parts.front().kind != WindowPart::Kind::Piece)
        page = &page->parts.front();
    QList<const Element*> counters = page->pieces();
    const QList<const Element*> all = palette->content.pieces();
    for (const MarkerGroup& group : MarkerGroup::allOf(map)) {
        constexpr int mostOfGroup = 4;
        const auto isOfGroup = [&](const Element* slot) {
            return group.markers.contains(slot->componentName());
        };
        for (const Element* marker : all | std::views::filter(isOfGroup) | std::views::take(mostOfGroup)) {
            if (std::ranges::count(counters, marker->componentName(), &Element::componentName) == 0)
                counters.append(marker);
        }
    }
    QStringList ids;
    for (const Element* slot : std::as_const(counters))
        ids.append(slot->value("gpid"));
    return ids;
}

} // namespace

QuickCounters::QuickCounters(const Desk& desk, QMenu* menu)
    : QToolBar(tr("Quick Counters"), desk.window),
      m_desk(desk),
      m_switch(desk.actions->add(menu, {"quickCounters", tr("&Quick Counters")}, this, [this] { refresh(); }))
{
    setObjectName("quickBar"_L1);
    setMovable(false);
    setAcceptDrops(true);
    layout()->setContentsMargins(2, 0, 2, 0);
    toggleViewAction()->setVisible(false);
    Preferences::remember(m_switch, u"window/quickCounters"_s, true);
    m_switch->setVisible(false);
    hide();
}

void QuickCounters::refresh()
{
    const Module::Pointer module = m_desk.document->game()->module;
    const MapDefinition* map = module->vaslMap();
    m_switch->setVisible(map != nullptr && map->element->member("QC") != nullptr);
    const bool isWanted = m_switch->isVisible() && m_switch->isChecked() && m_desk.editor->isPlaying();
    if (const Module::Pointer wanted = isWanted ? module : nullptr; std::exchange(m_module, wanted) != wanted)
        rebuild();
    setVisible(isWanted);
}

QString QuickCounters::settingsKey() const
{
    return "quickCounters/"_L1 + QString::fromLatin1(QUrl::toPercentEncoding(m_module->name()));
}

void QuickCounters::choose(const std::optional<QStringList>& counters)
{
    if (counters)
        Preferences().setValue(settingsKey(), *counters);
    else
        Preferences().remove(settingsKey());
    rebuild();
}

void QuickCounters::rebuild()
{
    qDeleteAll(actions()); // and with them their widget
    m_grid = nullptr;
    if (m_module == nullptr)
        return;
    m_counters = Preferences()
                     .value(settingsKey(), usualQuickCounters(*m_module, *m_module->vaslMap()))
                     .toStringList();
    QList<const Element*> chosen = m_module->root().descendants("PieceSlot");
    chosen.removeIf([this](const Element* slot) { return !m_counters.contains(slot->value("gpid")); });
    m_grid = new PieceGrid(m_desk, chosen, PieceGrid::Form::Strip);
    m_grid->setObjectName("quickCounters"_L1);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &QuickCounters::showMenu);
    addWidget(m_grid);
}

void QuickCounters::showMenu(QPoint inGrid)
{
    auto* menu = new QMenu(m_desk.window);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    QStringList others = m_counters;
    const bool isOnCounter = others.removeAll(m_grid->slotAt(inGrid)) > 0;
    menu->addAction(tr("Take This Counter off the Row"), this, [this, others] { choose(others); })
        ->setEnabled(isOnCounter);
    menu->addAction(tr("Bring Back the Usual Counters"), this, [this] { choose(std::nullopt); });
    menu->addSeparator();
    menu->addAction(tr("To add one, drag it here from a palette."))->setEnabled(false);
    menu->popup(m_grid->viewport()->mapToGlobal(inGrid));
}

void QuickCounters::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasFormat(MapView::slotMimeType) && event->source() != m_grid)
        event->acceptProposedAction();
}

void QuickCounters::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    if (const QString slot = QString::fromUtf8(event->mimeData()->data(MapView::slotMimeType));
        !m_counters.contains(slot))
        choose(m_counters + QStringList{slot});
}

} // namespace hexlens
