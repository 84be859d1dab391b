#include "ui/window/status_bar.h"

#include "core/queries/summary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QProgressBar>
#include <QToolButton>

namespace hexlens {

StatusBar::StatusBar(MapPanes& panes, Job& task)
    : m_document(&panes.document()), m_place(plainLabel()), m_warnings(new QToolButton)
{
    QLabel* turn = plainLabel();
    QLabel* zoom = plainLabel();
    m_place->setObjectName("place"_L1);
    turn->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    turn->setObjectName("turn"_L1);
    zoom->setMinimumWidth(fontMetrics().horizontalAdvance(u"0000%"_s));
    zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_warnings->setObjectName("warningCount"_L1);
    m_warnings->setIcon(themedIcon("warning"));
    m_warnings->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_warnings->setAutoRaise(true);
    m_warnings->setIconSize({14, 14});
    setMinimumHeight(m_warnings->sizeHint().height() + 4); // or the board would jump when a button comes
    addWidget(steadyHolder(m_place), 5);
    addPermanentWidget(progressOf(task));
    auto* row = new QHBoxLayout(m_aboutGame);
    row->setContentsMargins({});
    row->addWidget(steadyHolder(turn), 1);
    row->addWidget(m_warnings);
    row->addWidget(zoom);
    addPermanentWidget(m_aboutGame, 3);
    setWarningCount(0);

    connect(m_warnings, &QToolButton::clicked, this, &StatusBar::warningsRequested);
    const auto showZoom = [zoom, &panes] {
        const MapPane& pane = panes.active().role() == PaneRole::Hand ? panes.board() : panes.active();
        zoom->setText(pane.map() ? u"%1%"_s.arg(qRound(pane.view().camera().zoom() * 100)) : QString());
    };
    connect(&panes, &MapPanes::activeChanged, zoom, showZoom);
    panes.forEveryPane([=, this](const MapPane& pane) {
        connect(&pane.view(), &MapView::pointerMoved, this,
                [this, &pane](std::optional<QPoint> onMap) { showPlace(pane, onMap); });
        connect(&pane.view(), &MapView::cameraChanged, zoom, showZoom);
    });
    connect(m_document, &Document::changed, turn, [this, turn](ChangeSet what) {
        if (!what.testFlag(Change::State))
            return;
        const QString text = turnText(*m_document->view());
        const bool isBare =
            !text.isEmpty() && std::ranges::none_of(text, [](QChar each) { return each.isLetter(); });
        turn->setText(isBare ? tr("Turn %1").arg(text) : text);
    });
}

QWidget* StatusBar::progressOf(Job& task)
{
    auto* strip = new QWidget;
    QLabel* name = plainLabel();
    auto* bar = new QProgressBar;
    auto* cancel = new QToolButton;
    bar->setMaximumWidth(140);
    bar->setAccessibleName(tr("Progress"));
    cancel->setObjectName("cancelTask"_L1);
    cancel->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addWidget(name);
    row->addWidget(bar);
    row->addWidget(cancel);
    strip->hide();

    connect(cancel, &QToolButton::clicked, &task, &Job::cancel);
    connect(&task, &Job::runningChanged, strip, [=](bool isRunning) {
        name->setText(tr("Working"));
        bar->setMaximum(0);
        strip->setVisible(isRunning);
    });
    connect(&task, &Job::progressed, strip, [=](const QString& text, int percent) {
        name->setText(text);
        bar->setMaximum(percent > 0 ? 100 : 0);
        bar->setValue(percent);
    });
    return strip;
}

void StatusBar::tell(const QString& text)
{
    constexpr int milliseconds = 6000;
    showMessage(text, milliseconds);
}

void StatusBar::setWarningCount(int count)
{
    m_warnings->setText(tr("%n warnings", nullptr, count));
    m_warnings->setVisible(count > 0);
}

void StatusBar::showPlace(const MapPane& pane, std::optional<QPoint> onMap)
{
    const MapDefinition* map = pane.map();
    if (!onMap || !map) {
        m_place->clear();
        return;
    }
    Evaluation evaluation;
    const QString location = shownLocation(m_document->view()->asSeen(evaluation), {map->index, *onMap});
    const Zone* zone = m_document->view()->state().layout(map->index).zoneAt(*onMap);
    const QString zoneName = zone ? m_document->view()->module().glossary().place(zone->name) : QString();
    QStringList parts{location, location.contains(zoneName) ? QString() : zoneName};
    for (const std::unique_ptr<MapLayer>& layer : pane.view().layers())
        parts.append(layer->describe(*onMap));
    parts.append(u"(%1, %2)"_s.arg(onMap->x()).arg(onMap->y()));
    parts.removeIf([](const QString& part) { return part.isEmpty() || part == "offboard"_L1; });
    m_place->setText(parts.join(u" · "_s));
}

} // namespace hexlens
