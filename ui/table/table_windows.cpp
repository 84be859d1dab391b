#include "ui/table/table_windows.h"

#include "core/base/workers.h"
#include "core/module/scenario_options.h"
#include "core/queries/chat.h"
#include "ui/dialogs/page_viewer.h"
#include "ui/table/button_look.h"
#include "ui/table/clock_keeper.h"
#include "ui/table/inventory_panel.h"
#include "ui/table/part_widgets.h"
#include "ui/table/preferences_form.h"
#include "ui/vasl/vasl_tools.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/lazy_page.h"
#include "ui/window/docks.h"

#include <QMenu>

namespace hexlens {

TableWindows::TableWindows(const Desk& desk, Docks& docks, QMenu* menu, QMenu* helpMenu)
    : QObject(desk.window), m_desk(desk), m_docks(&docks), m_menu(menu), m_helpMenu(helpMenu)
{
    menu->setEnabled(false);
    helpMenu->setEnabled(false);
    connect(desk.document, &Document::changed, this, &TableWindows::follow);
    // A module may open a chart by sending its key.
    connect(desk.editor, &Editor::tookEffect, this, [this](const OwnEffects& own) {
        for (const auto& [key, dock] : std::as_const(m_ownDocks)) {
            if (own.hotkeys.contains(key))
                Docks::bringForward(dock);
        }
    });
}

void TableWindows::follow(ChangeSet what)
{
    if (what.testFlag(Change::Game) && m_module != m_desk.document->game()->module)
        rebuild();
    if (!what.testFlag(Change::State))
        return;
    const Viewer& viewer = m_desk.document->view()->viewer();
    for (const Opener& opener : std::as_const(m_openers)) {
        const QStringList sides = opener.action->data().toStringList();
        opener.action->setEnabled(sides.isEmpty() || viewer.isReferee || sides.contains(viewer.side));
    }
}

void TableWindows::rebuild()
{
    m_openers.clear();
    for (const auto& [key, dock] : std::exchange(m_ownDocks, {}))
        m_docks->remove(dock);
    delete std::exchange(m_owner, new QObject(this));
    m_helpMenu->clear();
    discardElsewhere(std::exchange(m_module, m_desk.document->game()->module));

    const Element& root = m_module->root();
    for (const ModuleWindow& window : ModuleWindow::allOf(root))
        addWindow(window);
    addClocks();
    addVaslTools(m_desk, *this);
    if (!ScenarioOption::allOf(root).isEmpty())
        addOpener({tr("Scenario Options…"), {}, {}, {}, {}}, "options", [this] {
            askForScenarioOptions(m_desk);
        })->setObjectName("scenarioOptions"_L1);
    addMapKeys();
    for (const HelpEntry& entry : HelpEntry::allOf(root))
        addHelp(entry);
    m_menu->setEnabled(!m_menu->isEmpty());
    m_helpMenu->setEnabled(!m_helpMenu->isEmpty());
    emit changed();
}

QAction* TableWindows::addOpener(const WindowButton& button, const char* icon,
                                 const std::function<void()>& run)
{
    const auto shown = [this](const QString& text) {
        return withoutMarkup(m_module->glossary().component(text));
    };
    QStringList names{shown(button.name), shown(button.text), shown(button.tooltip), tr("Charts")};
    names.removeAll(QString());
    const Key key = Key::parse(button.hotkey);
    auto* action = new QAction(m_owner);
    const QIcon own = moduleIcon(*m_desk.document->images(), button.icon);
    dressButton(*action, {.name = names.first(),
                          .text = own.isNull() && button.text.isEmpty() ? names.first() : shown(button.text),
                          .tooltip = shown(button.tooltip),
                          .icon = own.isNull() && icon != nullptr ? themedIcon(icon) : own,
                          .key = key});
    connect(action, &QAction::triggered, m_owner, run);
    m_menu->addAction(action);
    m_openers.append({action, key, button.text, icon != nullptr});
    return action;
}

QDockWidget* TableWindows::addDock(const WindowButton& button, const char* icon, bool floats,
                                   const std::function<QWidget*()>& make)
{
    const QString name = u"%1/%2"_s.arg(m_module->name()).arg(m_ownDocks.size());
    QDockWidget* dock =
        m_docks->addOfModule(name, new LazyPage(make), floats ? Docks::Home::Floating : Docks::Home::Left);
    const QAction* action = addOpener(button, icon, [dock] { Docks::toggle(dock); });
    dock->setWindowTitle(action->text().section(u'\t', 0, 0).replace("&&"_L1, "&"_L1));
    connect(action, &QAction::enabledChanged, dock,
            [dock](bool isEnabled) { dock->setVisible(isEnabled && !dock->isHidden()); });
    m_ownDocks.append({Key::parse(button.hotkey), dock});
    return dock;
}

void TableWindows::addWindow(const ModuleWindow& window)
{
    const Desk desk = m_desk;
    if (const std::optional<Inventory>& inventory = window.inventory) {
        addDock(window.button, "list", false,
                [desk, listed = *inventory] { return new InventoryPanel(desk, listed); });
        m_openers.last().action->setData(inventory->sides);
    } else if (window.kind == ModuleWindow::Kind::Palette) {
        addDock(window.button, "counters", false,
                [desk, window] { return paletteWidget(desk, window.content); });
    } else {
        addDock(window.button, "chart", true, [desk, window] { return partWidget(desk, window.content); });
    }
}

void TableWindows::addClocks()
{
    std::optional<ChessClocks> clocks = ChessClocks::of(m_module->root());
    if (!clocks)
        return;
    clocks->button.name = tr("Chess Clocks"); // the component's name is a designer's note
    auto* keeper = new ClockKeeper(m_desk, clocks->sides, m_owner);
    QDockWidget* dock = addDock(clocks->button, "clock", true, [keeper] { return keeper->makePanel(); });
    dock->widget()->setMaximumSize(QSize(16, 2 * toInt(clocks->sides.size()) + 2)
                                   * dock->fontMetrics().height());
    // Not at once, since stopping a clock is a step of its own.
    connect(m_desk.editor, &Editor::tookEffect, keeper,
            [keeper, next = Key::parse(clocks->nextKey),
             stop = Key::parse(clocks->stopKey)](const OwnEffects& own) {
                const auto obey = [=] {
                    for (const Key& key : own.hotkeys) {
                        if (key == next)
                            keeper->runNext();
                        else if (key == stop)
                            keeper->run({});
                    }
                };
                QMetaObject::invokeMethod(keeper, obey, Qt::QueuedConnection);
            });
    addOpener({tr("Start the Next Clock"), {}, {}, {}, clocks->nextKey}, nullptr, [keeper, dock] {
        Docks::bringForward(dock);
        keeper->runNext();
    });
    addOpener({tr("Stop the Clocks"), {}, {}, {}, clocks->stopKey}, nullptr, [keeper] { keeper->run({}); });
}

/// The tabs stand in for the buttons of the maps' windows, but the keys stay.
void TableWindows::addMapKeys()
{
    for (const MapDefinition& map : m_module->maps()) {
        const WindowButton button = WindowButton::read(*map.element);
        if (Key::parse(button.hotkey).code == 0 || map.onlyFor)
            continue;
        addOpener({m_module->glossary().map(map.name), {}, {}, {}, button.hotkey}, nullptr,
                  [panes = m_desk.panes, index = map.index] {
                      const MapDefinition* main = panes->document().view()->mainMap();
                      panes->show(panes->board().shows(index) && main != nullptr ? main->index : index);
                  });
    }
}

void TableWindows::addHelp(const HelpEntry& entry)
{
    const QString title = withoutMarkup(m_module->glossary().component(entry.title));
    m_helpMenu->addAction(withoutMnemonics(title.isEmpty() ? entry.file : title), this, [this, entry, title] {
        if (entry.kind == HelpEntry::Kind::Page)
            showModulePage(title, m_module->shownAssets(), entry.file, m_desk.window);
        else if (entry.kind == HelpEntry::Kind::Picture)
            showModuleImage(title, m_desk.document->images(), entry.file, m_desk.window);
        else if (const Result<QByteArray> pdf = m_module->shownAssets().read(entry.file))
            showModulePdf(title, *pdf, m_desk.window);
        else
            m_desk.notice->say(pdf.error().message);
    });
}

QList<Key> TableWindows::keys() const
{
    QList<Key> keys;
    for (const Opener& opener : m_openers) {
        if (opener.key.code != 0)
            keys.append(opener.key);
    }
    return keys;
}

bool TableWindows::press(const Key& key)
{
    bool isKnown = false;
    for (const Opener& opener : QList(m_openers)) {
        if (opener.key.matches(key)) {
            isKnown = true;
            opener.action->trigger();
        }
    }
    return isKnown;
}

} // namespace hexlens
