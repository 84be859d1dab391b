#include "ui/pack/packs.h"

#include "ui/pack/pack_panel.h"
#include "ui/pack/rules_panel.h"
#include "ui/window/docks.h"

#include <QApplication>
#include <QDockWidget>

namespace hexlens {

void addPacks(const Desk& desk, const WindowParts& parts)
{
    auto* store = new PackStore(desk);
    auto* packPanel = new PackPanel(desk, *store);
    auto* rulesPanel = new RulesPanel(*store);
    const QDockWidget* packDock = parts.addPanel("packDock", Tr::tr("Pack"), packPanel, Qt::ALT | Qt::Key_9);
    QDockWidget* rulesDock = parts.addPanel("rulesDock", Tr::tr("Rules"), rulesPanel, Qt::ALT | Qt::Key_B);
    QObject::connect(packDock, &QDockWidget::visibilityChanged, packPanel, &PackPanel::setInSight);
    // Queued, since the window gives the keys to a panel's list once it has shown it.
    QObject::connect(
        rulesDock, &QDockWidget::visibilityChanged, rulesPanel,
        [=](bool isVisible) {
            if (isVisible)
                store->startReading();
            if (isVisible && rulesPanel->isAncestorOf(QApplication::focusWidget()))
                rulesPanel->setFocus();
        },
        Qt::QueuedConnection);
    QObject::connect(packPanel, &PackPanel::ruleRequested, rulesPanel, [=](const QString& cite) {
        Docks::bringForward(rulesDock);
        rulesPanel->lookUp(cite);
    });
}

} // namespace hexlens
