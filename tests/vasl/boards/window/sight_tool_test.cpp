#include "tests/ui/window.h"
#include "ui/document/editor.h"
#include "ui/los/sights.h"
#include "ui/los/visibility_map.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

#include <ranges>

namespace hexlens::test {

/// The sample's board in VASL's format, with the tool in hand.
class MillWindow : public Window {
public:
    MillWindow()
    {
        openSample();
        while (pane().map() != document().game()->module->vaslMap())
            press(Qt::CTRL | Qt::Key_Tab);
        waitForBoard();
        waitFor("the LOS map", [this] { return find<TerrainModel>()->map() != nullptr; });
        press(Qt::Key_F10);
        QCoreApplication::processEvents();
    }

    void look(const char* from, const char* to)
    {
        drag(pointOf(QString::fromLatin1(from)), pointOf(QString::fromLatin1(to)));
    }
    QString verdict() { return find<QLabel>("sightVerdict")->text(); }
    QString details() { return find<QLabel>("sightDetails")->text(); }
    QString end(const char* name) { return find<QLineEdit>(name)->text(); }
};

class SightToolTest : public QObject {
    Q_OBJECT

private slots:
    void dragsALineChangesALevelAndReadsThePanel()
    {
        MillWindow window;
        window.look("G2", "L2");
        VERIFY_CONTAINS(window.verdict(), u"Hindered");
        VERIFY_CONTAINS(window.verdict(), u"range 5");
        VERIFY_CONTAINS(window.details(), u"+1 Grain in");

        window.look("H4", "L5");
        QCOMPARE(window.end("sightFrom"), u"H4");
        VERIFY_CONTAINS(window.verdict(), u"Blocked");
        VERIFY_CONTAINS(window.details(), u"Wall");
        VERIFY_CONTAINS(window.details(), u"B9.2");

        window.look("K1", "K5");
        VERIFY_CONTAINS(window.verdict(), u"Blocked");
        QTest::keyClick(&window.map(), Qt::Key_Up);
        QCOMPARE(window.end("sightTo"), u"K5@1");
        VERIFY_CONTAINS(window.verdict(), u"Clear");
        QTest::keyClick(&window.map(), Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(window.end("sightFrom"), u"K1@1");
        QTest::keyClick(window.find<QComboBox>("sightToLevel"), Qt::Key_Up);
        QCOMPARE(window.end("sightTo"), u"K5@roof");

        QTest::keyClick(&window.map(), Qt::Key_Escape);
        QCOMPARE(window.end("sightTo"), QString());
        QTest::keyClick(&window.map(), Qt::Key_Escape);
        QVERIFY(window.map().toolInHand() == nullptr);
        QVERIFY(!window.find<QAction>("losTool")->isChecked());
    }

    void answersWhileTheMouseMoves()
    {
        MillWindow window;
        QTest::mousePress(&window.map(), Qt::LeftButton, {}, window.pointOf(u"M2"_s));
        QTest::mouseMove(&window.map(), window.pointOf(u"M4"_s));
        VERIFY_CONTAINS(window.verdict(), u"Clear");
        QTest::mouseMove(&window.map(), window.pointOf(u"Q2"_s));
        VERIFY_CONTAINS(window.verdict(), u"Blocked");
        VERIFY_CONTAINS(window.details(), u"Woods");
        QTest::mouseMove(&window.map(),
                         (window.pointOf(u"M4"_s) + window.pointOf(u"N3"_s) + window.pointOf(u"N4"_s)) / 3);
        QCOMPARE(window.end("sightTo"), u"M4/N3/N4");
        QTest::mouseRelease(&window.map(), Qt::LeftButton);
    }

    void takesTypedEndsAndNight()
    {
        MillWindow window;
        QTest::keyClicks(window.find<QLineEdit>("sightFrom"), u"d5"_s);
        QTest::keyClicks(window.find<QLineEdit>("sightTo"), u"z99"_s);
        QTest::keyClick(window.find<QLineEdit>("sightTo"), Qt::Key_Return);
        QVERIFY(window.details().contains(u"z99", Qt::CaseInsensitive));
        window.find<QLineEdit>("sightTo")->selectAll();
        QTest::keyClicks(window.find<QLineEdit>("sightTo"), u"k5@roof"_s);
        QTest::keyClick(window.find<QLineEdit>("sightTo"), Qt::Key_Return);
        VERIFY_CONTAINS(window.verdict(), u"Clear");
        QTest::keyClick(window.find<QCheckBox>("night"), Qt::Key_Space);
        VERIFY_CONTAINS(window.details(), u"E1.101");
    }

    void followsTheGamesNightUntilItIsSwitchedOff()
    {
        MillWindow window;
        window.look("G2", "L2");
        const QString night = u"INFO\tAxis\tAxis\t1\t?\t?\t?\t?\t?\t?\tClear\t0\tNone\tNone\tYes\t2"_s;
        window.find<Editor>()->edit({order::Record{must(command::parse(Slice(night.toUtf8()))), u"Night"_s}});
        QTRY_VERIFY(window.find<QCheckBox>("night")->isChecked());
        QCOMPARE(window.find<QSpinBox>("nightRange")->value(), 2);
        VERIFY_CONTAINS(window.details(), u"E1.101");
        QTest::keyClick(window.find<QCheckBox>("night"), Qt::Key_Space);
        VERIFY_CONTAINS(window.verdict(), u"Hindered");
    }

    void tellsTheExactAnswerWhereItDiffers()
    {
        MillWindow window;
        const std::shared_ptr<const los::Battlefield> field = window.find<TerrainModel>()->field();
        const los::End from = los::baseEnd(field->map(), must(field->map().findHex(u"G2"_s)));
        const std::vector<los::End> ends = los::allEnds(*field);
        const auto to = std::ranges::find_if(ends, [&](const los::End& end) {
            return los::areDifferentAnswers(los::trace(*field, from, end),
                                            los::trace(*field, from, end, {.rules = los::RuleSet::Exact}));
        });
        QVERIFY(to != ends.end());
        window.find<Sights>()->look(from, *to);
        VERIFY_CONTAINS(window.details(), u"By the exact thread the line is");
    }

    void pinsCopiesAndRecords()
    {
        MillWindow window;
        window.look("M2", "Q2");
        Window::clickButton(&window.main(), u"Copy"_s);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), u"Woods");
        Window::clickButton(&window.main(), u"Add to Log"_s);
        const Timeline& timeline = window.document().game()->timeline;
        QCOMPARE(timeline.stepCount(), 3);
        QCOMPARE(timeline[1].state.threads.size(), 1);
        VERIFY_CONTAINS(timeline[2].outcome.chat.first(), u"from M2 to Q2, range 4");
        QVERIFY(timeline[3].state.threads.isEmpty());

        QTest::keyClick(&window.map(), Qt::Key_Return);
        window.press(Qt::Key_F10);
        QCOMPARE(window.find<QListWidget>("sightList")->count(), 1);
        QCoreApplication::processEvents();
        const QPoint onLine = window.pointOf(u"M2"_s) + QPoint(12, 0);
        const QImage shown = window.map().grab(QRect(onLine - QPoint(0, 3), QSize(1, 7))).toImage();
        QVERIFY(std::ranges::any_of(std::views::iota(0, 7),
                                    [&](int y) { return shown.pixel(0, y) == sightInk::clear; }));

        Scene scene;
        ActionMarks marks;
        for (const std::unique_ptr<MapLayer>& layer : window.map().layers())
            layer->addToExport(scene, marks, *window.document().view());
        QCOMPARE(marks.sights.size(), 1);
    }

    void theLineGetsItsKeysThoughAPieceIsSelected()
    {
        MillWindow window;
        window.enter(Workspace::Edit);
        const MapIndex mill = window.pane().map()->index;
        window.press(Qt::CTRL | Qt::Key_Tab);
        const PieceId piece = window.pane().scene().items.back().id;
        window.find<Editor>()->edit({order::Move{{piece}, {mill, {300, 300}}}});
        window.pane().showMap(mill);
        window.waitForBoard();
        if (window.map().toolInHand() == nullptr)
            window.press(Qt::Key_F10);
        window.document().select({piece});
        QVERIFY(window.find<QAction>("upOne")->isEnabled());
        window.look("K5", "K1");
        window.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(window.end("sightFrom"), u"K5@1");
        QCOMPARE(window.document().stepCount(), 1);
    }

    void shadesWhatThePointerSees()
    {
        MillWindow window;
        const auto* layer = window.find<VisibilityMap>();
        const auto blocked = [&] {
            Window::waitFor("the survey", [&] { return !layer->isSurveying(); });
            return std::ranges::count(layer->sightings(), los::Verdict::Blocked, &los::VisibleEnd::verdict);
        };
        QTest::mouseMove(&window.map(), window.pointOf(u"K5"_s));
        QVERIFY(layer->sightings().empty());
        window.press(Qt::Key_V);
        QTest::mouseMove(&window.map(), window.pointOf(u"L5"_s));
        const auto fromTheGround = blocked();
        QTest::keyClick(&window.map(), Qt::Key_Up);
        QVERIFY(blocked() > 0 && blocked() < fromTheGround);
        window.press(Qt::Key_F10);
        QVERIFY(layer->sightings().empty());
    }

    void onlyThePaneWithTheBoardShowsItsTerrain()
    {
        MillWindow window;
        MapPane& mill = window.pane();
        MapPane& other = window.split();
        const auto hilltop = [&] {
            return mill.view().grab().toImage().pixelColor(window.pointOf(mill, u"D5"_s) + QPoint(8, 8));
        };
        const auto placeIn = [&](MapPane& pane, const QString& place) {
            QTest::mouseMove(&pane.view(), window.pointOf(pane, place));
            return window.find<QLabel>("place")->text();
        };
        window.waitForBoard();
        const QColor plain = hilltop();
        window.press(Qt::Key_E);
        QTRY_VERIFY(hilltop() != plain);

        QTest::mouseClick(&other.view(), Qt::LeftButton, {}, window.pointOf(other, u"0101"_s));
        QCOMPARE(window.verdict(), u"Range 0");
        QVERIFY(hilltop() != plain);
        VERIFY_CONTAINS(placeIn(mill, u"K5"_s), u"Stone Building");
        QVERIFY(!placeIn(other, u"0101"_s).contains("level"_L1));
    }

    void showsTerrainAndElevation()
    {
        MillWindow window;
        QTest::mouseMove(&window.map(), window.pointOf(u"K5"_s));
        VERIFY_CONTAINS(window.find<QLabel>("place")->text(),
                        u"K5 · Stone Building, 1 Level, level 0 · locations at -1, 0, 1, 1.5");
        const auto hilltop = [&] {
            return window.map().grab().toImage().pixelColor(window.pointOf(u"D5"_s) + QPoint(8, 8));
        };
        const QColor plain = hilltop();
        window.press(Qt::Key_E);
        QTRY_VERIFY(hilltop() != plain);
        const QColor elevation = hilltop();
        window.press(Qt::Key_T);
        QTRY_VERIFY(hilltop() != plain && hilltop() != elevation);
        window.press(Qt::Key_T);
        QCOMPARE(hilltop(), plain);
    }

    void listsLinesForBoardMakers()
    {
        MillWindow window;
        const QString path = window.path(u"bdMill"_s);
        writeFile(path, must(window.document().game()->module->assets().read(u"boards/bdMill"_s)));
        window.choose("listChangedLines");
        window.chooseFile(path);
        const auto* notice = window.find<Banner>("notice");
        Window::waitFor("the comparison", [&] { return notice->text().contains(u"differ"); });
        VERIFY_CONTAINS(notice->text(), u"differ in the other version: 0");
        window.choose("listOneWayLines");
        auto* list = window.find<QListWidget>("sightList");
        Window::waitFor("the lines", [&] { return list->count() > 0; });
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        VERIFY_CONTAINS(window.verdict(), u"marginal");
    }

    void isARulerOnOtherMaps()
    {
        Window window;
        window.openSample();
        window.press(Qt::Key_F10);
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(window.find<QLabel>("sightDetails")->text(), u"The Mill");
        window.drag(window.pointOf(u"0503"_s) + QPoint(5, 5), window.pointOf(u"0506"_s) - QPoint(4, 3));
        QCOMPARE(window.find<QLabel>("sightVerdict")->text(), u"Range 3");
        VERIFY_CONTAINS(window.find<QLabel>("sightDetails")->text(), u"Crosses 0504, 0505");
        QCOMPARE(window.document().stepCount(), 0);
    }
};

HEXLENS_TEST(SightToolTest, sight_tool)

} // namespace hexlens::test

#include "sight_tool_test.moc"
