#include "tests/ui/designer.h"

#include "ui/design/board_editor.h"
#include "ui/design/component_list.h"
#include "ui/design/field_form.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTimer>
#include <QToolBar>

namespace hexlens::test {

void Designer::designTraits()
{
    writeFile(path(u"traits.vmod"_s), readFile(fixturePath(u"traits/traits.vmod"_s)));
    open({path(u"traits.vmod"_s)});
    pressButton(u"Design"_s);
    waitForPage();
}

void Designer::waitForPage()
{
    waitFor("the design",
            [this] { return main().findChild<DesignPage*>() != nullptr && find<DesignPage>()->isVisible(); });
    main().activateWindow();
    waitFor("the window", [this] { return main().isActiveWindow(); });
}

void Designer::select(const QString& name)
{
    auto* search = find<QLineEdit>("componentSearch");
    auto* list = find<ComponentList>();
    search->selectAll();
    QTest::keyClicks(search, name);
    const QList<QTreeWidgetItem*> items = list->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
    if (items.isEmpty())
        failTest(u"the list has no \"%1\""_s.arg(name));
    list->scrollToItem(items.last());
    list->setFocus();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(items.last()).center());
    search->selectAll();
    QTest::keyClick(search, Qt::Key_Backspace);
    QCoreApplication::processEvents();
}

void Designer::selectTrait(const QString& start)
{
    auto* list = find<QListWidget>("traitList");
    const QList<QListWidgetItem*> items = list->findItems(start, Qt::MatchStartsWith);
    if (items.isEmpty())
        failTest(u"the piece has no trait \"%1\""_s.arg(start));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(items.first()).center());
}

QWidget* Designer::field(const char* name)
{
    auto* editor = find<FieldForm>()->widget()->findChild<QWidget*>(QLatin1StringView(name));
    if (editor == nullptr)
        failTest(u"the form has no field \"%1\""_s.arg(QLatin1StringView(name)));
    return editor;
}

void Designer::type(const char* name, const QString& text, bool enters)
{
    auto* line = qobject_cast<QLineEdit*>(field(name));
    line->setFocus();
    line->setCompleter(nullptr); // its list would take the keys
    line->selectAll();
    QTest::keyClicks(line, text);
    if (enters)
        QTest::keyClick(line, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Designer::tick(const char* name)
{
    QTest::keyClick(field(name), Qt::Key_Space);
}

void Designer::chooseFrom(QWidget* button, const char* entry)
{
    bool isChosen = false;
    QTimer poll; // a button's menu runs an event loop of its own
    QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr)
            return;
        auto* action = menu->findChild<QAction*>(QLatin1StringView(entry));
        menu->setActiveAction(action);
        isChosen = action != nullptr;
        QTest::keyClick(menu, isChosen ? Qt::Key_Return : Qt::Key_Escape);
    });
    poll.start(10);
    QTest::mouseClick(button, Qt::LeftButton);
    waitFor(entry, [&] { return isChosen; });
}

void Designer::add(const char* kind)
{
    chooseFrom(find<DesignPage>()->toolBar().widgetForAction(find<QAction>("addComponent")), kind);
}

void Designer::dragOnBoard(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    auto* board = find<BoardEditor>();
    const QPoint start = board->camera().transform().map(from).toPoint();
    const QPoint end = board->camera().transform().map(to).toPoint();
    QTest::mousePress(board, Qt::LeftButton, modifiers, start);
    QTest::mouseMove(board, start + QPoint(9, 9));
    QTest::mouseMove(board, end);
    board->repaint();
    QTest::mouseRelease(board, Qt::LeftButton, modifiers, end);
}

} // namespace hexlens::test
