#include "tests/ui/window.h"
#include "ui/mapview/minimap.h"

#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace hexlens::test {

class LookingTest : public QObject {
    Q_OBJECT

    static void turnWheel(MapView& view, QPoint at, int notches, Qt::ScrollPhase phase = Qt::NoScrollPhase)
    {
        QWheelEvent wheel(at, view.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, phase, false);
        QCoreApplication::sendEvent(&view, &wheel);
    }

private slots:
    void theWheelZoomsAboutThePointer()
    {
        Window window;
        window.openSample();
        const QPoint pointer = window.pointOf(u"0605"_s);
        const double before = window.map().camera().zoom();
        turnWheel(window.map(), pointer, 3);
        QVERIFY(window.map().camera().zoom() > before * 1.4);
        QVERIFY((window.pointOf(u"0605"_s) - pointer).manhattanLength() <= 3);

        window.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(window.map().camera().zoom(), 1.0);
        window.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(window.map().camera().visibleArea().contains(window.pane().scene().extent));
    }

    void pansByMiddleButtonSpaceTrackpadAndArrows()
    {
        Window window;
        window.openSample();
        const auto shiftBy = [&](const std::function<void()>& pan) {
            const QPoint before = window.pointOf(u"0605"_s);
            pan();
            return window.pointOf(u"0605"_s) - before;
        };
        QCOMPARE(shiftBy([&] { window.drag({300, 300}, {340, 280}, Qt::MiddleButton); }), QPoint(40, -20));
        QCOMPARE(shiftBy([&] { QTest::keyClick(&window.map(), Qt::Key_Right); }), QPoint(-80, 0));
        QCOMPARE(shiftBy([&] { turnWheel(window.map(), {9, 9}, 1, Qt::ScrollUpdate); }), QPoint(0, 120));
        QTest::keyPress(&window.map(), Qt::Key_Space);
        QCOMPARE(shiftBy([&] { window.drag({300, 300}, {330, 300}); }), QPoint(30, 0));
        QTest::keyRelease(&window.map(), Qt::Key_Space);
        QVERIFY(window.selectedNames().isEmpty());
    }

    void goesToAHexAndByTheMinimap()
    {
        Window window;
        window.editSample();
        window.press(Qt::CTRL | Qt::Key_G);
        window.answer(u"13o3"_s);
        VERIFY_CONTAINS(window.dialog()->findChild<QLabel*>("problem"_L1)->text(), u"1303");
        window.answer(u" 1303 "_s);
        QVERIFY((window.pointOf(u"1303"_s) - window.map().rect().center()).manhattanLength() <= 3);

        auto* minimap = window.find<Minimap>();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->transform().map(QPoint(200, 900)));
        QVERIFY((window.map().camera().centre() - QPointF(200, 900)).manhattanLength() < 20);
    }

    void overlaysChangeThePicture()
    {
        Window window;
        window.openSample();
        const QImage plain = window.map().grab().toImage();
        window.press(Qt::Key_G);
        const QImage withGrid = window.map().grab().toImage();
        window.press(Qt::Key_N);
        QVERIFY(withGrid != plain);
        QVERIFY(window.map().grab().toImage() != withGrid);
        window.press(Qt::Key_G);
        window.press(Qt::Key_N);
        QCOMPARE(window.map().grab().toImage(), plain);
    }

    void hoveringFansAStackOutAndNamesTheHex()
    {
        Window window;
        window.openSample();
        QTest::mouseMove(window.main().windowHandle(),
                         window.map().mapTo(&window.main(), window.pointOf(u"0908"_s)));
        auto* popup = window.find<QWidget>("stackPopup");
        QTRY_VERIFY(popup->isVisible());
        VERIFY_CONTAINS(popup->accessibleName(), u"0908, 4th Foot, Grenadiers, Red General");
        VERIFY_CONTAINS(window.find<QLabel>("place")->text(), u"0908");
        QTest::mouseMove(window.main().windowHandle(),
                         window.map().mapTo(&window.main(), window.pointOf(u"0202"_s)));
        QVERIFY(!popup->isVisible());
    }

    void selectsByClickShiftAndBand()
    {
        Window window;
        window.openSample();
        window.click(u"1003"_s);
        QCOMPARE(window.selectedNames(), (QStringList{u"11th Line"_s, u"12th Line"_s}));
        window.click(u"0704"_s, Qt::ShiftModifier);
        QCOMPARE(window.selectedNames().size(), 3);
        window.click(u"1003"_s, Qt::ShiftModifier);
        QCOMPARE(window.selectedNames(), QStringList{u"3rd Foot"_s});
        window.drag(window.pointOf(u"0504"_s), window.pointOf(u"0706"_s) - QPoint(15, 0));
        QCOMPARE(window.selectedNames(), QStringList{u"A Battery"_s});
        QTest::keyClick(&window.map(), Qt::Key_Escape);
        QVERIFY(window.selectedNames().isEmpty());
    }

    void aDoubleClickExpandsAStack()
    {
        Window window;
        window.openSample();
        QTest::mouseDClick(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0908"_s));
        QCOMPARE(window.selectedNames(), QStringList{u"Red General"_s});
        window.click(u"0202"_s);
        QTest::mouseClick(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0908"_s) + QPoint(-10, 14));
        QCOMPARE(window.selectedNames(), QStringList{u"4th Foot"_s});
    }

    void theViewpointDecidesWhatShows()
    {
        Window window;
        window.editSample();
        auto* tabs = window.find<QTabBar>("mapTabs");
        QCOMPARE(tabs->count(), 3);
        QVERIFY(!window.namesAt(u"0602"_s).first().contains(u"Dragoons"));

        window.lookAs(u"red"_s);
        QCOMPARE(tabs->tabText(2), u"Red hand");
        VERIFY_CONTAINS(window.namesAt(u"0602"_s).first(), u"Dragoons");
        QVERIFY(!window.namesAt(u"1109"_s).first().contains(u"Lancers"));

        window.lookAsReferee();
        auto* banner = window.find<Banner>("referee");
        QVERIFY(banner->isVisible());
        window.clickRow("pieceList", u"Lancers"_s);
        window.row("traitList", u"Basic piece"_s);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(3).center());
        QCOMPARE(window.pane().map()->name, u"Blue hand");

        // Not even for a moment may a secret stay on the screen.
        window.choose("asObserver");
        QVERIFY(!banner->isVisible());
        QCOMPARE(window.pane().map()->name, u"Battlefield");
        QVERIFY(!(window.allText("pieceList") + window.allText("traitList")
                  + window.find<QLabel>("inspectedName")->text())
                     .contains(u"Lancers"));
    }

    void exportsAPicture()
    {
        Window window;
        window.openSample();
        window.press(Qt::CTRL | Qt::Key_E);
        QTest::keyClick(window.dialog()->findChild<QWidget*>("area"_L1), Qt::Key_Down);
        Window::clickButton(window.dialog(), u"Export"_s);
        window.chooseFile(window.path(u"map"_s));
        QTRY_VERIFY(QFileInfo::exists(window.path(u"map.png"_s)));
        QCOMPARE(QImage(window.path(u"map.png"_s)).size(), window.pane().scene().extent.size());
    }
};

HEXLENS_TEST(LookingTest, looking)

} // namespace hexlens::test

#include "looking_test.moc"
