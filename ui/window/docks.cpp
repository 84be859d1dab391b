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

QDockWidget* Docks::make(const QString& name, QWidget* panel, Home home)
{
    QDockWidget* dock = m_docks.emplace_back(new QDockWidget(m_window));
    m_homes.insert(dock, home);
    dock->setObjectName(name);
    dock->setWidget(panel);
    putAway(dock);
    connect(dock, &QDockWidget::visibilityChanged, &m_settling, [this] { m_settling.start(); });
    connect(dock, &QDockWidget::dockLocationChanged, &m_settling, [this] { m_settling.start(); });
    return dock;
}

QDockWidget* Docks::addOfModule(const QString& name, QWidget* panel, Home home)
{
    panel->setMinimumWidth(15 * panel->fontMetrics().height());
    return make(name, panel, home);
}

void Docks::remove(QDockWidget* dock)
{
    m_docks.removeAll(dock);
    m_homes.remove(dock);
    m_window->removeDockWidget(dock);
    delete dock;
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* panel, const QKeySequence& key)
{
    QDockWidget* dock = make(QLatin1StringView(name), panel, Home::Right);
    dock->setWindowTitle(title);
    if (!key.isEmpty())
        m_actions->add(m_menu, {name, title, {key}}, dock, [dock] {
            bringForward(dock);
            if (auto* list = dock->findChild<QAbstractItemView*>(); list != nullptr && list->isVisible())
                list->setFocus();
        });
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
    const Home home = m_homes.value(dock);
    m_window->addDockWidget(home == Home::Right ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, dock);
    if (home == Home::Floating) {
        // Over a corner of the board, so that the record and most of the map stay in sight.
        dock->setFloating(true);
        dock->setGeometry({m_window->mapToGlobal(QPoint(m_window->width() / 40, m_window->height() / 6)),
                           QSize(m_window->width() / 2, m_window->height() * 3 / 5)});
        return;
    }
    QDockWidget* first =
        *std::ranges::find(m_docks, home, [this](const QDockWidget* each) { return m_homes.value(each); });
    if (dock != first && m_window->dockWidgetArea(first) == m_window->dockWidgetArea(dock)
        && !first->isFloating())
        m_window->tabifyDockWidget(first, dock);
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

void Docks::toggle(QDockWidget* dock)
{
    // A dock behind another tab counts as visible, but has no part on the screen.
    if (dock->visibleRegion().isEmpty())
        bringForward(dock);
    else
        dock->hide();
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
