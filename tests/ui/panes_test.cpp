#include "tests/ui/window.h"
#include "ui/mapview/map_tabs.h"
#include "ui/mapview/minimap.h"

#include <QAction>
#include <QLabel>

namespace hexlens::test {

class PanesTest : public QObject {
    Q_OBJECT

    /// A scout and a guard on "Main". The scout walks to B1, on to the map "Other", and on there.
    static void openTwoMaps(Window& window)
    {
        const QList<TraitText> label{{"label;;;20;255,255,255", "Unit"}};
        writeFile(window.path(u"two/test.vmod"_s), moduleBytes(plainMap("Main") + plainMap("Other")));
        writeFile(window.path(u"two/1.vlog"_s), gameText({addPiece("1", "Scout", "Main;50;50", label),
                                                          addPiece("2", "Guard", "Main;350;350", label)},
                                                         {{movePiece("1", "Main;150;50")},
                                                          {movePiece("1", "Other;50;50")},
                                                          {movePiece("1", "Other;150;50")}}));
        window.open({window.path(u"two/1.vlog"_s)});
    }

    static void clickOnBareBoard(MapPane& pane)
    {
        QTest::mouseClick(&pane.view(), Qt::LeftButton, {}, {6, 6});
    }

    /// Presses on 3rd Foot in the sample, and carries it to 0504.
    static void pickUp(Window& window)
    {
        QTest::mousePress(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0704"_s));
        QTest::mouseMove(&window.map(), window.pointOf(u"0504"_s));
    }

    /// As a step does that arrives from another player.
    static void moveMeanwhile(Window& window, const QString& from, const QString& to)
    {
        const auto onMap = [&](const QString& place) {
            return window.map().camera().toMap(window.pointOf(place)).toPoint();
        };
        const PieceId piece = window.pane().scene().itemAt(onMap(from))->id;
        window.find<Editor>()->edit({order::Move{{piece}, {window.pane().map()->index, onMap(to)}}});
    }

private slots:
    void aPieceIsDraggedFromOnePaneToTheOther()
    {
        Window window;
        window.editSample();
        MapPane& left = window.pane();
        MapPane& right = window.split();
        QCOMPARE(left.map()->name, u"Battlefield");
        QCOMPARE(right.map()->name, u"Casualties");
        window.press(Qt::Key_Minus);
        QVERIFY(left.view().camera().zoom() != right.view().camera().zoom());

        // As on a screen, the view that was pressed gets every event until the release.
        const QPoint inRight = window.pointOf(right, u"Red losses"_s) + QPoint(0, 20);
        const QPoint target = left.view().mapFromGlobal(right.view().mapToGlobal(inRight));
        const QImage before = right.view().grab().toImage();
        QTest::mousePress(&left.view(), Qt::LeftButton, {}, window.pointOf(u"0704"_s));
        const PieceId piece = window.document().selection().first();
        QTest::mouseMove(&left.view(), window.pointOf(u"0703"_s));
        QTest::mouseMove(&left.view(), target);
        QVERIFY(right.view().grab().toImage().pixel(inRight) != before.pixel(inRight));
        VERIFY_CONTAINS(window.find<QLabel>("place")->text(), u"Red losses");
        QTest::mouseRelease(&left.view(), Qt::LeftButton, {}, target);

        QCOMPARE(&window.pane(), &right);
        QCOMPARE(window.namesAt(u"Red losses"_s), QStringList{u"3rd Foot"_s});
        QVERIFY(left.scene().itemOf(piece) == nullptr);
        const QPoint landed = right.view().camera().transform().map(right.scene().itemOf(piece)->position);
        QCOMPARE_LE((landed - inRight).manhattanLength(), 6);

        const QPoint hex = left.view().mapToGlobal(window.pointOf(left, u"0703"_s));
        window.drag(landed, right.view().mapFromGlobal(hex) + QPoint(4, -3));
        QCOMPARE(&window.pane(), &left);
        QCOMPARE(window.namesAt(u"0703"_s), QStringList{u"3rd Foot"_s});
        QVERIFY(right.scene().itemOf(piece) == nullptr);
    }

    void aDropOutsideBothPanesMovesNothing()
    {
        Window window;
        window.editSample();
        window.split();
        window.drag(window.pointOf(u"0704"_s), {-40, 200});
        QCOMPARE(window.document().stepCount(), 0);
    }

    void menusAndPanelsActOnThePaneThatWasUsedLast()
    {
        Window window;
        window.editSample();
        MapPane& left = window.pane();
        MapPane& right = window.split();
        const double leftZoom = left.view().camera().zoom();
        const QTransform overview = window.find<Minimap>()->transform();
        clickOnBareBoard(right);
        QVERIFY(window.find<Minimap>()->transform() != overview);
        window.press(Qt::CTRL | Qt::Key_1);
        window.press(Qt::Key_Plus);
        QVERIFY(right.view().camera().zoom() > 1);
        QCOMPARE(left.view().camera().zoom(), leftZoom);
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab);
        QCOMPARE(right.map(), left.map());
        window.press(Qt::Key_G);
        QVERIFY(left.view().overlays().showsGrid && right.view().overlays().showsGrid);

        QTest::mouseClick(&left.tabs(), Qt::LeftButton, {}, left.tabs().tabRect(1).center());
        QCOMPARE(&window.pane(), &left);
        QCOMPARE(left.map()->name, u"Casualties");
        QCOMPARE(right.map()->name, u"Battlefield");
    }

    void closingTheSplitKeepsTheActivePane()
    {
        Window window;
        window.editSample();
        MapPane& right = window.split();
        clickOnBareBoard(right);
        window.choose("splitView");
        QCOMPARE(window.main().panes().all(), QList{&right});
        QVERIFY(!window.find<QAction>("splitView")->isChecked());
        QCOMPARE(window.split().map()->name, u"Battlefield");
        window.editSample(u"vlog"_s);
        QCOMPARE(window.main().panes().all().size(), 2);
    }

    void noPaneKeepsAMapThatBecomesASecret()
    {
        Window window;
        window.editSample();
        window.lookAs(u"blue"_s);
        MapPane& right = window.split();
        right.showMap(must(window.document().view()->findMap(u"Blue hand"_s))->index);
        QCOMPARE(right.map()->name, u"Blue hand");
        window.choose("asObserver");
        QCOMPARE(right.map()->name, u"Casualties");
    }

    void theActionIsFollowedInThePaneThatShowsItsMap()
    {
        Window window;
        openTwoMaps(window);
        const MapPane& left = window.pane();
        const MapPane& right = window.split();
        window.press(Qt::Key_End);
        QCOMPARE(left.map()->name, u"Main");
        QVERIFY(left.marks().arrows.isEmpty());
        QCOMPARE(right.marks().arrows, (QList{QLine(50, 50, 150, 50)}));
    }

    void eachPaneHasItsOwnToolAndLayers()
    {
        Window window;
        openTwoMaps(window);
        const MapPane& left = window.pane();
        window.press(Qt::Key_L);
        const MapPane& right = window.split();
        const auto linesIn = [&](const MapPane& pane) {
            Scene scene;
            ActionMarks marks;
            for (const std::unique_ptr<MapLayer>& layer : pane.view().layers())
                layer->addToExport(scene, marks, *window.document().view());
            return marks.sights.size();
        };
        window.drag(window.pointOf(u"A1"_s), window.pointOf(u"C1"_s));
        window.press(Qt::Key_Return);
        QCOMPARE(linesIn(right), 0);

        QTest::mousePress(&right.view(), Qt::LeftButton, {}, window.pointOf(right, u"A2"_s));
        QTest::mouseRelease(&right.view(), Qt::LeftButton, {}, window.pointOf(right, u"E2"_s));
        QCOMPARE(window.find<QLabel>("sightVerdict")->text(), u"Range 4");
        QCOMPARE(linesIn(left), 1);
        QCOMPARE(linesIn(right), 1);
    }

    void aDragOutlastsAChangeToAnotherPiece()
    {
        Window window;
        window.editSample();
        pickUp(window);
        moveMeanwhile(window, u"0605"_s, u"0405"_s);
        QCOMPARE(window.namesAt(u"0405"_s), QStringList{u"A Battery"_s});
        QTest::mouseRelease(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0504"_s));
        QCOMPARE(window.namesAt(u"0504"_s), QStringList{u"3rd Foot"_s});
    }

    void aDragEndsWhenACarriedPieceChanges_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"moved", "flipped", "deleted", "seen by another"})
            QTest::newRow(change) << QString::fromLatin1(change);
    }
    void aDragEndsWhenACarriedPieceChanges()
    {
        QFETCH(const QString, change);
        Window window;
        window.editSample();
        pickUp(window);
        const QList<PieceId> carried = window.document().selection();
        if (change == "moved"_L1)
            moveMeanwhile(window, u"0704"_s, u"0405"_s);
        else if (change == "flipped"_L1)
            window.find<Editor>()->play({action::Choose{carried, u"Flip"_s}});
        else if (change == "deleted"_L1)
            window.find<Editor>()->edit({order::Delete{carried}});
        else
            window.document().setViewpoint(player("red"));
        const qsizetype steps = window.document().stepCount();
        QCOMPARE(steps, change == "seen by another"_L1 ? 0 : 1);
        window.document().select(carried);
        QTest::mouseRelease(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0504"_s));
        QCOMPARE(window.document().stepCount(), steps);
        QVERIFY(window.namesAt(u"0504"_s).isEmpty());
    }

    void aStepCanArriveWhileAnEarlierOneIsInView()
    {
        Window window;
        openTwoMaps(window);
        Document& document = window.document();
        window.press(Qt::Key_PageDown);
        const std::shared_ptr<const GameView> shown = document.view();
        const Session longer =
            must(Session(*document.game()).edit(3, {}, {order::Delete{{PieceId(u"2"_s)}}}));
        document.setGame(std::make_shared<const Game>(longer.game()));
        QCOMPARE(document.stepCount(), 4);
        QCOMPARE(document.step(), 1);
        QVERIFY(document.view() == shown);
        window.press(Qt::Key_End);
        QVERIFY(document.view()->entities().find(PieceId(u"2"_s)) == nullptr);
    }
};

HEXLENS_TEST(PanesTest, panes)

} // namespace hexlens::test

#include "panes_test.moc"
