#include "tests/ui/window.h"

#include "core/codec/metadata.h"
#include "core/game/finding.h"
#include "core/render/module_pictures.h"
#include "ui/document/preferences.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QStandardPaths>
#include <QTableView>
#include <QToolBar>

namespace hexlens::test {

Window::FreshSettings::FreshSettings(Settings settings)
{
    prepareImageReading();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    if (settings == Settings::Kept)
        return;
    Preferences().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hexlens"_L1)
        .removeRecursively();
}

Window::Window(Settings settings, const Desktop& desktop) : m_settings(settings), m_window(desktop)
{
    for (const QString& name : {u"millers-ford.vmod"_s, u"millers-ford.vsav"_s, u"millers-ford.vlog"_s})
        writeFile(path(name), readFile(samplePath(name)));
    m_window.resize(1600, 1000);
    m_window.show();
    m_window.activateWindow();
    waitFor("the window", [this] { return m_window.isActiveWindow(); });
}

void Window::waitFor(const char* what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 30'000))
        failTest("waited in vain for "_L1 + QString::fromUtf8(what));
}

void Window::drop(const QStringList& paths)
{
    QMimeData dropped;
    QList<QUrl> urls;
    for (const QString& file : paths)
        urls.append(QUrl::fromLocalFile(file));
    dropped.setUrls(urls);
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &release);
}

void Window::open(const QStringList& paths)
{
    const std::shared_ptr<const Game> before = document().game();
    drop(paths);
    waitFor("the game to open", [&] { return document().game() != before; });
    waitForBoard();
}

void Window::openMade(const QByteArray& components, const QList<QByteArray>& commands,
                      const QList<ZipEntry>& files, const QList<QList<QByteArray>>& steps)
{
    const QString game = path(steps.isEmpty() ? u"test.vsav"_s : u"test.vlog"_s);
    const QList<QByteArray> table{"PLAYER\tpw-red\tRosa\tRed", "MainBoardPicker\tBoard\t0\t0",
                                  "SETUP_STACK\t"};
    writeFile(path(u"test.vmod"_s), moduleBytes(components, files));
    writeFile(game, savedGameBytes(gameText(commands + table, steps)));
    open({game});
}

void Window::waitForBoard()
{
    waitFor("the board", [this] {
        return document().isOpen()
               && std::ranges::all_of(m_window.panes().all(),
                                      [](const MapPane* each) { return each->view().isComplete(); })
               && document().reports().size() == document().stepCount();
    });
}

bool Window::hasDialog() const
{
    return std::ranges::any_of(m_window.findChildren<QDialog*>(), &QWidget::isVisible);
}

void Window::press(const QKeySequence& keys)
{
    m_window.activateWindow();
    waitFor("the window", [this] { return m_window.isActiveWindow(); });
    QTest::keySequence(m_window.focusWidget() ? m_window.focusWidget() : &m_window, keys);
}

void Window::choose(const char* action)
{
    QList<std::pair<QMenu*, QAction*>> route;
    const auto menuWith = [](const QAction* entry) {
        const QObjectList holders = entry->associatedObjects();
        const auto menu =
            std::ranges::find_if(holders, [](const QObject* holder) { return holder->inherits("QMenu"); });
        return menu == holders.end() ? nullptr : qobject_cast<QMenu*>(*menu);
    };
    for (auto* step = find<QAction>(action); menuWith(step); step = menuWith(step)->menuAction())
        route.prepend({menuWith(step), step});
    m_window.menuBar()->setActiveAction(route.first().first->menuAction());
    for (const auto& [menu, entry] : std::as_const(route)) {
        waitFor("a menu", [shown = menu] { return shown->isVisible(); });
        if (!entry->isEnabled())
            failTest(u"\"%1\" is disabled"_s.arg(QLatin1StringView(action)));
        menu->setActiveAction(entry);
        if (!entry->menu() || !entry->menu()->isVisible())
            QTest::keyClick(menu, Qt::Key_Return);
    }
}

void Window::clickButton(QWidget* within, const QString& text)
{
    QAbstractButton* found = nullptr;
    waitFor(qPrintable(text), [&] {
        for (QAbstractButton* button : within->findChildren<QAbstractButton*>())
            found = !button->visibleRegion().isEmpty() && button->text().remove(u'&').contains(text) ? button
                                                                                                     : found;
        return found != nullptr;
    });
    QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
}

void Window::pressButton(const QString& text)
{
    QWidget* button = nullptr;
    waitFor(qPrintable(text), [&] {
        for (const QToolBar* bar : m_window.findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions())
                button =
                    action->iconText() == text && bar->isVisible() ? bar->widgetForAction(action) : button;
        }
        return button != nullptr && button->isVisible();
    });
    QTest::mouseClick(button, Qt::LeftButton);
}

void Window::answer(const QString& text)
{
    auto* field = dialog()->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void Window::chooseFile(const QString& path)
{
    auto* field = dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit"_L1);
    // Without the focus, typing would leave the suggested file selected.
    dialog<QFileDialog>()->findChild<QAbstractItemView*>("listView"_L1)->clearSelection();
    field->setText(path); // typed key by key, the dialog would complete it
    QTest::keyClick(field, Qt::Key_Return);
}

void Window::lookAs(const QString& password)
{
    choose("asPlayer");
    answer(password);
    QCoreApplication::processEvents(); // the workspace may have changed
}

void Window::lookAsReferee()
{
    choose("asReferee");
    clickButton(dialog(), u"Show Everything"_s);
}

void Window::enter(Workspace workspace)
{
    const std::array ids{"reviewMode", "playMode", "handMode"};
    QTest::mouseClick(
        find<QToolBar>("toolBar")->widgetForAction(find<QAction>(ids.at(qToUnderlying(workspace)))),
        Qt::LeftButton);
    QCoreApplication::processEvents();
    waitForBoard();
}

void Window::finishTurn(const QString& path)
{
    pressButton(u"Finish Turn"_s);
    auto* file = dialog()->findChild<QLineEdit*>("file"_L1);
    file->setText(path);
    QTest::keyClick(file, Qt::Key_Return);
    waitFor("the log", [this] { return !find<Editor>()->hasStepsToSend(); });
}

QString Window::recordText()
{
    waitForBoard();
    QTest::qWait(120);
    const QAbstractItemModel* rows = find<QTableView>("stepList")->model();
    QStringList lines;
    for (int row = 0; row < rows->rowCount(); ++row)
        lines.append(rows->index(row, 0).data().toString());
    return lines.join(u'\n');
}

void Window::chooseAt(QPoint inView, const QString& text)
{
    QTest::mouseClick(&map(), Qt::RightButton, {}, inView);
    auto* menu = dialog<QMenu>();
    const QList<QAction*> entries = menu->actions();
    const auto entry =
        std::ranges::find_if(entries, [&](const QAction* each) { return each->text().startsWith(text); });
    if (entry == entries.end())
        failTest(u"the menu that starts with \"%1\" has no entry %2"_s.arg(entries.first()->text(), text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
}

void Window::rest(const MapPane& pane, QPoint inView)
{
    // Qt drops a move to where the pointer already is.
    for (const QPoint point : {inView + QPoint(1, 0), inView})
        QTest::mouseMove(m_window.windowHandle(), pane.view().mapTo(&m_window, point));
}

MapPane& Window::split()
{
    choose("splitView");
    waitFor("the second pane", [this] { return m_window.panes().isSplit(); });
    waitForBoard();
    return *m_window.panes().withRole(PaneRole::Board).last();
}

QPoint Window::pointOf(const MapPane& pane, const QString& place)
{
    return pane.view().camera().transform().map(must(findPlace(*document().view(), *pane.map(), place)));
}

void Window::click(const QString& place, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&map(), Qt::LeftButton, modifiers, pointOf(place));
}

void Window::drag(QPoint from, QPoint to, Qt::MouseButton button)
{
    MapView& view = map();
    QTest::mousePress(&view, button, {}, from);
    QTest::mouseMove(&view, (from + to) / 2);
    QTest::mouseMove(&view, to);
    view.repaint();
    QTest::mouseRelease(&view, button, {}, to);
}

QModelIndex Window::row(const char* view, const QString& text)
{
    auto* tree = find<RowView>(view);
    QTest::qWait(80); // a panel refreshes once changes have settled
    QModelIndex found;
    waitFor(qPrintable(text), [&] {
        const QModelIndexList all = tree->rows().allIndexes();
        const auto match = std::ranges::find_if(
            all, [&](const QModelIndex& index) { return index.data().toString().contains(text); });
        found = match == all.end() ? QModelIndex() : *match;
        return found.isValid();
    });
    tree->scrollTo(found);
    return found;
}

void Window::clickRow(const char* view, const QString& text)
{
    auto* tree = find<RowView>(view);
    const QRect cell = tree->visualRect(row(view, text));
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, {cell.left() + 20, cell.center().y()});
}

QWidget* Window::editRow(const char* view, const QString& text)
{
    auto* tree = find<RowView>(view);
    const QModelIndex cell = row(view, text).siblingAtColumn(tree->rows().columnCount({}) - 1);
    const QPoint point = tree->visualRect(cell).topLeft() + QPoint(10, 8);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, point);
    QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, point);
    return tree->indexWidget(cell);
}

void Window::pickNext(const QString& layer)
{
    row("traitList", u"Layer"_s);
    auto* tree = find<RowView>("traitList");
    for (const QModelIndex& index : tree->rows().allIndexes()) {
        if (!index.parent().isValid() && index.siblingAtColumn(1).data().toString().startsWith(layer + u':'))
            tree->setCurrentIndex(index);
    }
    QTest::keyClick(tree, Qt::Key_Return);
    auto* box = tree->findChild<QComboBox*>();
    waitFor("the list", [&] { return box->view()->isVisible(); });
    QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
}

QString Window::allText(const char* view)
{
    const RowModel& rows = find<RowView>(view)->rows();
    QStringList lines;
    for (const QModelIndex& index : rows.allIndexes())
        lines.append(rows.rowAt(index).cells.join(u'|'));
    return lines.join(u'\n');
}

QStringList Window::selectedNames()
{
    Evaluation evaluation;
    const GameView& view = *document().view();
    QStringList names;
    for (const PieceId& id : document().selection())
        names.append(PieceInPlay(view.asSeen(evaluation), *view.entities().find(id)).name());
    names.sort();
    return names;
}

QStringList Window::namesAt(const QString& place)
{
    Evaluation evaluation;
    const GameView& view = *document().view();
    QStringList names;
    for (const Entity* pile : view.lyingOn(*pane().map(), evaluation)) {
        if (locationName(view.asSeen(evaluation), pile->place) != place)
            continue;
        for (const Handle member : pile->isPiece() ? QList{pile->handle} : pile->members)
            names.append(PieceInPlay(view.asSeen(evaluation), view.entities()[member]).name());
    }
    return names;
}

} // namespace hexlens::test
