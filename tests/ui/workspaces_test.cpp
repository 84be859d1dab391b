#include "core/queries/chat.h"
#include "tests/render/drawing.h"
#include "tests/ui/window.h"
#include "ui/mapview/map_tabs.h"
#include "ui/record/record_view.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace hexlens::test {

/// The three workspaces, and where the maps lie in them.
class WorkspacesTest : public QObject {
    Q_OBJECT

    static MapPane* strip(Window& window) { return window.main().panes().withRole(PaneRole::Hand).value(0); }

    static void chooseOnTab(Window& window, int tab, const QString& text)
    {
        MapTabs& tabs = window.main().panes().board().tabs();
        QContextMenuEvent click(QContextMenuEvent::Mouse, tabs.tabRect(tab).center(),
                                tabs.mapToGlobal(QPoint()));
        QCoreApplication::sendEvent(&tabs, &click);
        auto* menu = window.dialog<QMenu>();
        for (QAction* entry : menu->actions()) {
            if (entry->text().contains(text))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
        }
    }

private slots:
    static void inPlayClicksKeepToTheModulesRulesForSelecting_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<bool>("withShift");
        QTest::addColumn<QString>("selected");
        QTest::newRow("normally") << ""_ba << false << u"Panel"_s;
        QTest::newRow("never") << "n"_ba << true << u"Tank"_s;
        QTest::newRow("by Shift, without it") << "i"_ba << false << u"Tank"_s;
        QTest::newRow("by Shift") << "i"_ba << true << u"Panel"_s;
        QTest::newRow("by Alt and Shift") << "c"_ba << true << u"Tank"_s;
    }
    static void inPlayClicksKeepToTheModulesRulesForSelecting()
    {
        QFETCH(const QByteArray, rule);
        QFETCH(const bool, withShift);
        Window window;
        window.openMade(plainMap("Main"),
                        {addPiece("1", "Tank", "Main;150;150", {{"immob;;N", ""}}, "red.png"),
                         addPiece("2", "Panel", "Main;150;150", {{"immob;" + rule + ";V", ""}}, "red.png")},
                        counterImages());
        window.lookAs(u"pw-red"_s);
        window.click(u"B2"_s, withShift ? Qt::ShiftModifier : Qt::NoModifier);
        QTEST(window.selectedNames().join(u' '), "selected");
        window.enter(Workspace::Edit);
        window.click(u"B2"_s);
        QCOMPARE(window.selectedNames(), {u"Panel"_s});
    }

    static void aButtonUnderAnEmptyDeckTakesTheClick()
    {
        Window window;
        const TraitText button{"button;65,130;-20;-20;40;40", ""};
        const TraitText report{"report;65\\,130;Pressed", "-1"};
        window.openMade(
            plainMap("Main", "<LayeredPieceCollection property='Layer' layerOrder='Low'/>"),
            {addPiece("1", "Panel", "Main;150;150", {report, button, {"mark;Layer", "Low"}}, "red.png"),
             "+/2/deck;true;0,0,0;80;80;Always;false;false;false;false;;;Discards/Main;150;150;true"},
            counterImages());
        window.lookAs(u"pw-red"_s);
        window.click(u"B2"_s);
        QTRY_VERIFY(window.recordText().contains("Pressed"_L1));
    }

    static void aDropOffTheGridJoinsTheStackThatShowsThere()
    {
        Window window;
        window.openMade("<Map mapName='Main'><BoardPicker><Board name='Board' width='800' "
                        "height='600'/></BoardPicker></Map>",
                        {addPiece("1", "Tank", "Main;150;150", {}, "red.png"),
                         addPiece("2", "Gun", "Main;450;150", {}, "red.png")},
                        counterImages());
        window.lookAs(u"pw-red"_s);
        window.waitForBoard();
        const auto inView = [&](int x) { return window.map().camera().transform().map(QPoint(x, 150)); };
        const auto xOfGun = [&] {
            const Entities& entities = window.document().view()->entities();
            return entities.placeOf(*entities.find(PieceId(u"2"_s))).position.x();
        };
        window.drag(inView(450), inView(300));
        QVERIFY(std::abs(xOfGun() - 300) < 3);
        window.drag(inView(300), inView(158));
        QCOMPARE(xOfGun(), 150);
    }

    static void eachKindOfFileOpensInItsWorkspace()
    {
        Window window;
        window.openSample();
        QCOMPARE(window.workspace(), Workspace::Review);
        window.lookAs(u"red"_s);
        QCOMPARE(window.workspace(), Workspace::Play);
        window.openSample(u"vlog"_s);
        QCOMPARE(window.workspace(), Workspace::Review);
        window.openSample(u"vmod"_s);
        QCOMPARE(window.workspace(), Workspace::Edit);
        window.openSample();
        QCOMPARE(window.workspace(), Workspace::Play);
        window.choose("asObserver");
        QCOMPARE(window.workspace(), Workspace::Review);
    }

    static void inReviewNothingChanges_data()
    {
        QTest::addColumn<QKeySequence>("key");
        QTest::newRow("a drag") << QKeySequence();
        QTest::newRow("the module's key") << QKeySequence(Qt::CTRL | Qt::Key_D);
        QTest::newRow("Delete") << QKeySequence(Qt::Key_Delete);
        QTest::newRow("the turn") << QKeySequence(Qt::CTRL | Qt::Key_T);
    }
    static void inReviewNothingChanges()
    {
        QFETCH(const QKeySequence, key);
        Window window;
        window.openSample();
        const QRect board(window.map().mapToGlobal(QPoint()), window.map().size());
        window.click(u"0704"_s);
        if (key.isEmpty())
            window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s));
        else
            window.press(key);
        QCOMPARE(window.document().stepCount(), 0);
        auto* offer = window.find<Banner>("notice");
        QTRY_VERIFY(!offer->visibleRegion().isEmpty());
        QCOMPARE(QRect(window.map().mapToGlobal(QPoint()), window.map().size()), board);
        Window::clickButton(offer, u"Edit"_s);
        QCOMPARE(window.workspace(), Workspace::Edit);
    }

    static void eachWorkspaceKeepsItsOwnPanels()
    {
        const auto shows = [](Window& window, const char* dock) {
            return window.find<QDockWidget>(dock)->isVisible();
        };
        {
            Window window;
            window.openSample();
            QVERIFY(shows(window, "stepsDock") && !shows(window, "piecesDock"));
            window.press(Qt::ALT | Qt::Key_3);
            window.press(Qt::ALT | Qt::Key_Backspace);
            QVERIFY(shows(window, "piecesDock") && shows(window, "inspectorDock"));
            window.find<QDockWidget>("overviewDock")->close();
            QVERIFY(window.main().close());
        }
        Window window(Window::Settings::Kept);
        window.openSample();
        QVERIFY(shows(window, "overviewDock") && !shows(window, "piecesDock"));
        window.enter(Workspace::Edit);
        QVERIFY(!shows(window, "overviewDock") && shows(window, "piecesDock"));
    }

    static void aLaptopHasRoomForTheBoardAndTheRecord()
    {
        Window window;
        window.main().resize(1366, 768);
        window.openSample(u"vlog"_s);
        window.lookAs(u"red"_s);
        for (const Workspace workspace : {Workspace::Review, Workspace::Play}) {
            window.enter(workspace);
            double area = 0;
            for (const MapPane* pane : window.main().panes().all())
                area += pane->view().width() * pane->view().height();
            QCOMPARE_GE(area / (1366 * 768), 0.6);
            const auto* record = window.find<RecordView>();
            QCOMPARE_GE(record->viewport()->height() / record->fontMetrics().lineSpacing(), 15);
        }
    }

    static void theStripFramesTheCardsAndNotTheModulesHelpers()
    {
        Window window;
        window.openMade(plainMap("Main") + plainMap("Mine", {}, "PlayerHand side='Red'"),
                        {addPiece("1", "Helper", "Mine;5;5", {}, "dot.png"),
                         addPiece("2", "Card", "Mine;650;550", {}, "red.png"),
                         "MineBoardPicker\tBoard\t0\t0"},
                        counterImages() << ZipEntry{u"images/dot.png"_s, plainPng(Qt::black, {4, 4})});
        window.lookAs(u"pw-red"_s);
        window.waitForBoard();
        const MapView& hand = strip(window)->view();
        QCOMPARE(hand.camera().zoom(), 1);
        QVERIFY(hand.rect().contains(hand.camera().transform().map(QPoint(650, 550))));
    }

    static void aCardIsDrawnIntoTheStripAndPlayedFromIt()
    {
        Window window;
        window.openSample();
        QVERIFY(strip(window) == nullptr);
        window.lookAs(u"red"_s);
        window.waitForBoard();
        const MapPane& board = window.pane();
        MapPane* hand = strip(window);
        QVERIFY(hand != nullptr);
        QCOMPARE(hand->map()->name, u"Red hand");
        const std::size_t held = hand->scene().items.size();

        window.drag(window.pointOf(u"Events"_s),
                    board.view().mapFromGlobal(hand->view().mapToGlobal(QPoint(15, 15))));
        QCOMPARE(hand->scene().items.size(), held + 1);
        for (const SceneItem& card : hand->scene().items)
            QVERIFY(hand->view().camera().visibleArea().contains(
                card.figure.shapeBounds().translated(card.position)));

        const QPoint card = hand->view().camera().transform().map(hand->scene().items.back().position);
        window.drag(
            card, hand->view().mapFromGlobal(board.view().mapToGlobal(window.pointOf(board, u"Discards"_s))));
        QCOMPARE(hand->scene().items.size(), held);
        window.choose("myHand");
        QVERIFY(strip(window) == nullptr);
    }

    static void aMapsWindowTakesPiecesAndIsRemembered()
    {
        {
            Window window;
            window.editSample();
            MapPane& board = window.pane();
            chooseOnTab(window, 1, u"Window"_s);
            MapPane* own = window.main().panes().withRole(PaneRole::Window).value(0);
            QVERIFY(own != nullptr && own->isWindow());
            QCOMPARE(own->windowTitle(), u"Casualties");
            own->move(window.main().geometry().topRight() + QPoint(-300, 500));
            window.waitForBoard();
            window.main().panes().activate(board);
            window.drag(window.pointOf(u"0704"_s), board.view().mapFromGlobal(own->view().mapToGlobal(
                                                       window.pointOf(*own, u"Red losses"_s))));
            QCOMPARE(window.namesAt(u"Red losses"_s), QStringList{u"3rd Foot"_s});
        }
        Window window(Window::Settings::Kept);
        window.openSample();
        MapPane* own = window.main().panes().withRole(PaneRole::Window).value(0);
        QVERIFY(own != nullptr);
        QCOMPARE(own->map()->name, u"Casualties");
        window.openMade(plainMap("Main") + plainMap("Other"), {});
        QCOMPARE(window.main().panes().all().size(), 1);
        window.openSample();
        window.main().panes().withRole(PaneRole::Window).first()->close();
        window.openSample(u"vlog"_s);
        QCOMPARE(window.main().panes().all().size(), 1);
    }

    static void manyMapsGoIntoAList()
    {
        QByteArray maps = plainMap("Main");
        for (int i = 1; i <= 30; ++i)
            maps += plainMap("Reinforcements of turn " + QByteArray::number(i));
        Window window;
        window.openMade(maps, {});
        const MapTabs& tabs = window.pane().tabs();
        QVERIFY(!tabs.isTabVisible(30));
        QMenu* list = tabs.listButton()->menu();
        list->popup({});
        list->setActiveAction(list->actions().at(30));
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(window.pane().map()->name, u"Reinforcements of turn 30");
        QVERIFY(tabs.isTabVisible(0) && tabs.isTabVisible(30));
        QVERIFY(tabs.rect().contains(tabs.tabRect(30)));
    }

    static void theCardNamesWhatCanChange()
    {
        Window window;
        window.editSample();
        window.find<QDockWidget>("inspectorDock")->close();
        window.find<QDockWidget>("gameDock")->close();
        window.find<QDockWidget>("differencesDock")->close();
        window.click(u"0704"_s);
        auto* conditions = window.find<QLabel>("cardConditions");
        QTRY_COMPARE(window.find<QLabel>("cardName")->text(), u"3rd Foot");
        QCOMPARE(window.find<QLabel>("cardPlace")->text(), u"0704");
        QCOMPARE(withoutMarkup(conditions->text()), u"☐ Reduced ☐ Disrupted ☐ Masked ☐ Moved");
        QTest::mouseClick(conditions, Qt::LeftButton, {}, {12, 8});
        auto* menu = window.dialog<QMenu>();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        QCOMPARE(window.namesAt(u"0704"_s), QStringList{u"3rd Foot (reduced)"_s});

        Window::clickButton(window.find<QWidget>("pieceCard"), u"Traits"_s);
        const QModelIndex report = window.row("traitList", u"Report"_s);
        QCOMPARE(report.parent().data().toString(), u"Commands and automation");
        VERIFY_CONTAINS(window.allText("traitList").section(u'\n', 0, 0), u"Strength");
    }

    static void piecesAreListedBySideAndKind()
    {
        const auto unit = [](const QByteArray& id, const QByteArray& name, const QByteArray& marks) {
            return addPiece(id, name, "Main;" + id + "50;50", {{"mark;Side,Type", marks}});
        };
        Window window;
        window.openMade(plainMap("Main"), {unit("1", "Hussars", "Red,Horse"), unit("2", "Guards", "Red,Foot"),
                                           unit("3", "Line", "Blue,Foot"), unit("4", "", "Red,Helper")});
        window.enter(Workspace::Edit);
        QCOMPARE(window.row("pieceList", u"Hussars · B1"_s).parent().data().toString(), u"Horse (1)");
        QCOMPARE(window.row("pieceList", u"Horse"_s).parent().data().toString(), u"Red (2)");
        QCOMPARE(window.row("pieceList", u"Line"_s).parent().data().toString(), u"Blue (1)");
    }

    static void closingTheLosPanelBringsBackTheTabBeneath()
    {
        Window window;
        window.editSample();
        window.press(Qt::ALT | Qt::Key_5);
        window.press(Qt::Key_F10);
        QTRY_VERIFY(window.find<QDockWidget>("gameDock")->visibleRegion().isEmpty());
        window.press(Qt::Key_F10);
        QTRY_VERIFY(!window.find<QDockWidget>("gameDock")->visibleRegion().isEmpty());
    }

    static void aToolIsTakenWhileTheGameStillLoads()
    {
        Window window;
        window.drop({window.path(u"millers-ford.vsav"_s)});
        QTest::keyClick(&window.main(), Qt::Key_F10);
        window.waitForBoard();
        QVERIFY(window.main().panes().toolInHand().has_value());
        QVERIFY(window.find<QDockWidget>("sightDock")->isVisible());
    }

    static void savingAPositionDoesNotSilentlyDropTheTurn()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        window.pressButton(u"2d6"_s);
        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());
        QVERIFY(!window.main().close());
        Window::clickButton(window.dialog<QMessageBox>(), u"Finish Turn"_s);
        QTRY_VERIFY(window.main().findChild<QLineEdit*>("file"_L1) != nullptr);
        Window::clickButton(window.dialog(), u"Write the Log"_s);
        QTRY_VERIFY(!window.main().isVisible());
        QCOMPARE(openGame(window.path(u"millers-ford-1.vlog"_s)).timeline.stepCount(), 1);
    }
};

HEXLENS_TEST(WorkspacesTest, workspaces)

} // namespace hexlens::test

#include "workspaces_test.moc"
