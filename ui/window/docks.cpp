#include "ui/window/docks.h"

#include "ui/document/preferences.h"
#include "ui/window/action_registry.h"

#include <QAbstractItemView>
#include <QMainWindow>

namespace hexlens {

Docks::Docks(QMainWindow& window, ActionRegistry& actions, QMenu* menu)
    : QObject(&window), m_window(&window), m_actions(&actions), m_menu(menu)
{
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &Docks::showTitleBars);
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* panel, const QKeySequence& key)
{
    QDockWidget* dock = m_docks.emplace_back(new QDockWidget(title, m_window));
    dock->setObjectName(QLatin1StringView(name));
    dock->setWidget(panel);
    putAway(dock);

    if (!key.isEmpty())
        m_actions->add(m_menu, {name, title, {key}}, dock, [dock] {
            bringForward(dock);
            if (auto* list = dock->findChild<QAbstractItemView*>(); list != nullptr && list->isVisible())
                list->setFocus();
        });
    connect(dock, &QDockWidget::visibilityChanged, &m_settling, [this] { m_settling.start(); });
    connect(dock, &QDockWidget::dockLocationChanged, &m_settling, [this] { m_settling.start(); });
    return dock;
}

QDockWidget* Docks::named(const char* name) const
{
    const auto found = std::ranges::find(m_docks, QLatin1StringView(name), &QObject::objectName);
    Q_ASSERT(found != m_docks.end());
    return *found;
}

void Docks::putAway(QDockWidget* dock)
{
    dock->hide();
    dock->setFloating(false);
    m_window->addDockWidget(Qt::RightDockWidgetArea, dock);
    if (dock != m_docks.first())
        m_window->tabifyDockWidget(m_docks.first(), dock);
}

void Docks::gather()
{
    bringBack();
    for (QDockWidget* dock : std::as_const(m_docks))
        putAway(dock);
}

void Docks::addSwitches()
{
    m_boardOnly = m_actions->add(m_menu, {"boardOnly", tr("Board &Only"), {Qt::Key_F11}}, this, [this] {
        if (m_layoutBeforeHiding.isEmpty())
            hideAll();
        else
            bringBack();
    });
    m_boardOnly->setCheckable(true);
    m_keepsTitleBars = m_actions->add(m_menu, {"keepTitleBars", tr("&Title Bars, to Move or Close Them")},
                                      this, [this] { showTitleBars(); });
    Preferences::remember(m_keepsTitleBars, u"window/titleBars"_s, false);
}

void Docks::bringForward(QDockWidget* dock)
{
    dock->show();
    dock->raise();
}

void Docks::hideAll()
{
    m_layoutBeforeHiding = m_window->saveState();
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->hide();
}

void Docks::bringBack()
{
    m_boardOnly->setChecked(false);
    if (!m_layoutBeforeHiding.isEmpty())
        m_window->restoreState(std::exchange(m_layoutBeforeHiding, {}));
}

/// A tab already names its panel, and a small screen has no line to spare.
void Docks::showTitleBars()
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const bool hasTab = !dock->isFloating()
                            && !std::ranges::all_of(m_window->tabifiedDockWidgets(dock), &QWidget::isHidden);
        const bool isBare = hasTab && !m_keepsTitleBars->isChecked();
        QWidget* const blank = dock->titleBarWidget();
        if (isBare != (blank != nullptr)) {
            dock->setTitleBarWidget(isBare ? new QWidget : nullptr);
            delete blank;
        }
    }
}

} // namespace hexlens
