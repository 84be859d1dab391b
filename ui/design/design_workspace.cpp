#include "ui/design/design_workspace.h"

#include "core/design/parts/blank_module.h"
#include "core/design/set_ups.h"
#include "core/render/vasl/spotting.h"
#include "ui/design/design_commands.h"
#include "ui/design/design_page.h"
#include "ui/design/design_saving.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/document/document.h"
#include "ui/document/identity.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/window/open_actions.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace hexlens {
namespace {

Result<Design> loadDesign(const QString& path, bool isNew)
{
    const Result<ModuleDraft> draft = isNew ? blankModule(path) : ModuleDraft::open(path);
    TRY(draft);
    if (isNew)
        TRY(SafeWriter::forModule({}, {}).write(path, draft->openedBytes()));
    const ModuleLibrary library = ModuleLibrary::load();
    return Design(*draft, {library.findBoards(path), library.extensionsFolder, lineOfSightSpotter()});
}

/// As `OpenRequest` names it. Empty if the component is no set-up.
QString setUpNameOf(const Design& design, const Element* element)
{
    QStringList path;
    if (element == nullptr || savedEntryOf(*element).isEmpty())
        return {};
    for (; element->is("PredefinedSetup"); element = design.tree().parentOf(*element))
        path.prepend(element->value("name"));
    return path.join(u'/');
}

} // namespace

DesignWorkspace::DesignWorkspace(const Desk& desk, QMainWindow& window, OpenActions& opening, Guard gameGuard)
    : QObject(&window),
      m_desk(desk),
      m_window(&window),
      m_opening(&opening),
      m_gameGuard(std::move(gameGuard))
{
    const auto addAfter = [&](const char* previous, const ActionSpec& spec, const Then& run) {
        QAction* neighbour = desk.actions->find(previous);
        auto* menu = qobject_cast<QMenu*>(neighbour->parent());
        QAction* action = desk.actions->add(menu, spec, this, run);
        menu->insertAction(menu->actions().value(menu->actions().indexOf(neighbour) + 1), action);
        return action;
    };
    addAfter("newGame", {"newModule", tr("New Mo&dule…"), {}, "design"}, [this] { newModule(); });
    QAction* mode = addAfter("handMode", {"designMode", tr("Design"), {}, "design"}, [this] { enter(); });
    mode->setToolTip(tr("Change the module itself: its pieces, maps and rules"));
    mode->setEnabled(false);
    connect(desk.document, &Document::changing, this, [this, mode](ChangeSet what) {
        if (!what.testFlag(Change::Game))
            return;
        leave();
        mode->setEnabled(!m_desk.document->game()->module->isStandIn());
    });
}

QString DesignWorkspace::fileName() const
{
    return m_page ? QFileInfo(m_saving->path()).fileName() : QString();
}

bool DesignWorkspace::hasUnsavedEdits() const
{
    return !m_page.isNull() && !m_page->document().history().isClean();
}

void DesignWorkspace::whenSafeToClose(const Then& then)
{
    if (!m_page) {
        then();
        return;
    }
    m_page->commit();
    m_saving->whenSafeToClose(then);
}

bool DesignWorkspace::takeFiles(const QStringList& paths)
{
    if (!m_isShown || paths.value(0).endsWith(".vmod"_L1, Qt::CaseInsensitive)) {
        leave();
        return false;
    }
    m_commands->takeFiles(paths);
    return true;
}

void DesignWorkspace::enter()
{
    const QString path = m_desk.document->game()->module->path();
    if (!m_page.isNull()
        && (QFileInfo(path) == QFileInfo(m_saving->path())
            || path == m_page->document().design().draft().path()))
        show();
    else
        whenSafeToClose([this, path] { open(path, false); });
}

void DesignWorkspace::newModule()
{
    whenSafeToClose([this] {
        askWhereToWrite(m_window, tr("Name the new module"), tr("VASSAL modules (*.vmod)"),
                        tr("My Game") + ".vmod"_L1, [this](const QString& path) { open(path, true); });
    });
}

void DesignWorkspace::open(const QString& path, bool isNew)
{
    m_desk.task->start([=](const Progress&) { return loadDesign(path, isNew); },
                       [this](const Result<Design>& design) {
                           if (design)
                               adopt(*design);
                           else
                               m_desk.notice->say(design.error().message);
                       });
}

void DesignWorkspace::adopt(const Design& design)
{
    leave();
    m_desk.notice->hide(); // its buttons may be the old design's
    delete m_page;
    m_page = new DesignPage(design);
    m_page->hide();
    qobject_cast<QBoxLayout*>(m_window->centralWidget()->layout())->addWidget(m_page, 1);
    m_page->lower(); // under the banners
    DesignDocument& document = m_page->document();
    m_saving = new DesignSaving(m_desk, document);
    buildMenus();
    connect(m_saving, &DesignSaving::saved, this, &DesignWorkspace::statusChanged);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DesignWorkspace::statusChanged);
    connect(&document, &DesignDocument::changed, this, [this] {
        const EditReport& report = m_page->document().report();
        m_desk.notice->hide();
        m_desk.tell(report.changed.size() + report.added.size() + report.removed.size() < 2
                        ? QString()
                        : tr("%1 changed, %2 added, %3 removed.")
                              .arg(report.changed.size())
                              .arg(report.added.size())
                              .arg(report.removed.size()));
    });
    connect(&document, &DesignDocument::refused, this, [this](const QString& message, const Then& anyway) {
        constexpr qsizetype mostLines = 8;
        const QString shown =
            message.count(u'\n') > mostLines ? message.section(u'\n', 0, mostLines - 1) + u"\n…"_s : message;
        if (anyway)
            m_desk.notice->say(shown, {{tr("Do It Anyway"), anyway}, {tr("Cancel")}});
        else
            m_desk.notice->say(shown);
    });
    show();
}

void DesignWorkspace::buildModeButtons()
{
    QToolBar& bar = m_page->toolBar();
    bar.setIconSize({20, 20});
    for (QAction* mode : m_desk.actions->find({"reviewMode", "playMode", "handMode", "designMode"})) {
        auto* button = new QAction(mode->icon(), mode->text(), m_page);
        const bool isOwn = mode->objectName() == "designMode"_L1;
        button->setObjectName(mode->objectName() + "FromDesign"_L1);
        button->setToolTip(mode->toolTip());
        button->setCheckable(isOwn);
        button->setChecked(isOwn);
        addLabelledButton(bar, button);
        connect(this, &DesignWorkspace::statusChanged, button,
                [=, this] { button->setEnabled(isOwn || (m_desk.document->isOpen() && mode->isEnabled())); });
        connect(button, &QAction::triggered, this, [=, this] {
            button->setChecked(isOwn);
            if (isOwn)
                return;
            leave();
            if (!mode->isChecked())
                mode->trigger();
        });
    }
    bar.addSeparator();
}

void DesignWorkspace::buildMenus()
{
    m_actions = {};
    m_menus.clear();
    const auto addMenu = [this](const QString& title) {
        auto* menu = new QMenu(title, m_page);
        m_menus.append(menu->menuAction());
        return menu;
    };
    const auto add = [this](QMenu* menu, const ActionSpec& spec, const Then& run) {
        return m_actions.add(menu, spec, m_page, [this, run] {
            m_page->commit();
            run();
        });
    };
    QMenu* file = addMenu(tr("&File"));
    file->addAction(m_desk.actions->find("newModule"));
    add(file, {"saveModule", tr("&Save the Module"), {QKeySequence::Save}, "save"},
        [this] { m_saving->save({}); });
    add(file, {"saveModuleAs", tr("Save the Module &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [this] { m_saving->saveAs({}); });
    file->addSeparator();
    add(file, {"leaveDesign", tr("&Leave Design")}, [this] { leave(); });
    file->addAction(m_desk.actions->find("quit"));

    QMenu* edit = addMenu(tr("&Edit"));
    const QUndoStack& history = m_page->document().history();
    QAction* undo = m_actions.add("undoDesign", history.createUndoAction(m_page, tr("&Undo")));
    QAction* redo = m_actions.add("redoDesign", history.createRedoAction(m_page, tr("&Redo")));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(themedIcon("undo"));
    redo->setIcon(themedIcon("redo"));
    edit->addActions({undo, redo});
    edit->addSeparator();

    QMenu* module = addMenu(tr("&Module"));
    QAction* trial = add(module, {"tryIt", tr("&Try It"), {Qt::Key_F5}, "play"}, [this] { tryIt(); });
    module->addSeparator();
    buildModeButtons();
    m_page->toolBar().addActions(m_actions.find({"saveModule", "undoDesign", "redoDesign"}));
    m_page->toolBar().addSeparator();
    m_commands = new DesignCommands(*m_page, m_actions, edit, module);
    m_page->toolBar().addSeparator();
    addLabelledButton(m_page->toolBar(), trial);
}

void DesignWorkspace::show()
{
    if (std::exchange(m_isShown, true))
        return;
    m_gameLayout = m_window->saveState();
    QList<QWidget*> parts = m_window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf(
        [](const QWidget* part) { return !part->inherits("QDockWidget") && !part->inherits("QToolBar"); });
    const QLayout* centre = m_window->centralWidget()->layout();
    for (int i = 0; i < centre->count(); ++i)
        parts.append(centre->itemAt(i)->widget());
    for (QWidget* part : std::as_const(parts)) {
        if (!part->isHidden())
            m_hiddenParts.emplaceBack(part)->hide();
    }
    // A menu that is not in the bar has no shortcuts.
    QMenuBar* bar = m_window->menuBar();
    m_hiddenMenus = bar->actions();
    bar->clear();
    bar->addActions(m_menus);
    m_page->show();
    m_page->setFocus();
    m_desk.notice->hide();
    emit statusChanged();
}

void DesignWorkspace::leave()
{
    if (!std::exchange(m_isShown, false))
        return;
    m_page->commit();
    m_page->hide();
    m_window->menuBar()->clear();
    m_window->menuBar()->addActions(std::exchange(m_hiddenMenus, {}));
    for (QWidget* part : std::exchange(m_hiddenParts, {})) {
        if (part != nullptr)
            part->show();
    }
    m_window->restoreState(m_gameLayout);
    emit statusChanged();
}

void DesignWorkspace::tryIt()
{
    const DesignDocument& document = m_page->document();
    const QString setUp = setUpNameOf(document.design(), document.selected());
    m_desk.task->start(
        [setUp, design = document.design(), opened = document.asOpened()](const Progress&) {
            ModuleDraft draft = design.draft();
            const bool isStale =
                !setUp.isEmpty() && concernsSetUps(opened.tree().root(), design.tree().root());
            return isStale && updateSetUps(design.module(), draft, {}, {.updatesDecks = true})
                       ? design.with(draft).module()
                       : design.module();
        },
        [this, setUp](const Module::Pointer& module) {
            const Then begin = [=, this] { start(module, setUp); };
            if (m_tried.lock() == m_desk.document->game()->module)
                begin();
            else
                m_gameGuard(begin);
        });
}

void DesignWorkspace::start(const Module::Pointer& module, const QString& setUp)
{
    NewGame wish;
    wish.viewpoint.password = m_desk.identity->password().value_or(PlayerId(u"designer"_s));
    wish.side = module->sides().value(0);
    wish.name = tr("Designer");
    m_tried = module;
    leave();
    m_opening->open({.path = module->path(), .setup = setUp, .module = module}, wish.viewpoint, {}, wish);
}

} // namespace hexlens
