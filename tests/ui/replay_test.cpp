#include "tests/render/drawing.h"
#include "tests/support/trial.h"
#include "tests/ui/window.h"
#include "ui/record/step_model.h"
#include "ui/widgets/step_slider.h"

#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace hexlens::test {

class ReplayTest : public QObject {
    Q_OBJECT

    /// A piece walks from A1 to C1, with one step undone, and then goes to another map.
    static void openWalk(Window& window)
    {
        const QList<TraitText> label{{"label;;;20;255,255,255", "Scout"}};
        writeFile(window.path(u"walk/test.vmod"_s), moduleBytes(plainMap("Main") + plainMap("Other")));
        writeFile(window.path(u"walk/1.vlog"_s),
                  gameText({addPiece("1", "Scout", "Main;50;50", label), "PLAYER\tred\tAnn\tRed",
                            "PLAYER\tblue\tBob\tBlue"},
                           {{movePiece("1", "Main;150;50")},
                            {movePiece("1", "Main;750;550")},
                            {"UNDO\ttrue", movePiece("1", "Main;150;50"), "UNDO\tfalse"},
                            {"CHAT<Bob> - <b>your</b> move"},
                            {movePiece("1", "Main;250;50", "null", "blue")},
                            {movePiece("1", "Other;50;50")}}));
        window.open({window.path(u"walk/1.vlog"_s)});
    }

    static int listedSteps(Window& window)
    {
        return window.find<QTableView>("stepList")->model()->rowCount({});
    }

private slots:
    void keysStepBackAndForth()
    {
        Window window;
        openWalk(window);
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.namesAt(u"B1"_s).size(), 1);
        VERIFY_CONTAINS(window.find<QLabel>("stepCaption")->text(), u"moves A1 → B1");
        QCOMPARE(window.pane().marks().arrows, (QList{QLine(50, 50, 150, 50)}));
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.namesAt(u"A1"_s).size(), 1);
        window.press(Qt::Key_End);
        QCOMPARE(window.document().step(), 6);
        window.press(Qt::Key_Home);
        QCOMPARE(window.document().step(), 0);
        window.press(Qt::CTRL | Qt::Key_J);
        window.answer(u"4"_s);
        QCOMPARE(window.document().step(), 4);
    }

    void theViewFollowsTheAction()
    {
        Window window;
        openWalk(window);
        window.map().setZoom(6);
        window.press(Qt::Key_PageDown);
        QVERIFY(window.map().camera().visibleArea().contains(150, 50));
        window.press(Qt::Key_PageDown);
        QVERIFY(window.map().camera().visibleArea().contains(750, 550));
        window.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(window.pane().map()->name, u"Other");
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.pane().map()->name, u"Main");
    }

    void undoneMovesCanBeSkipped()
    {
        Window window;
        openWalk(window);
        window.choose("skipUndone");
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.document().step(), 4);
        QTRY_COMPARE(listedSteps(window), 4);
    }

    void spacePlaysToTheEnd()
    {
        Window window;
        openWalk(window);
        auto* speed = window.find<QComboBox>("speed");
        for (int i = 0; i < speed->count(); ++i)
            QTest::keyClick(speed, Qt::Key_Down);
        QTest::keyClick(&window.map(), Qt::Key_Space);
        QTRY_COMPARE(window.document().step(), 6);
        VERIFY_CONTAINS(window.find<QAction>("play")->text(), u"Watch");
    }

    void theSliderAndTheListJump()
    {
        Window window;
        openWalk(window);
        auto* slider = window.find<StepSlider>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, {qRound(slider->xOf(5)), 10});
        QCOMPARE(window.document().step(), 5);

        auto* list = window.find<QTableView>("stepList");
        QTRY_COMPARE(listedSteps(window), 6);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(2, 0)).center());
        QCOMPARE(window.document().step(), 3);
        QTest::keyClick(list, Qt::Key_Down);
        QCOMPARE(window.document().step(), 4);
        QTRY_VERIFY(window.recordText().contains(u"Bob: <b>your</b> move"));
    }

    void listKeepsTheCurrentStepInSight()
    {
        Window window;
        QList<QList<QByteArray>> talk;
        for (int line = 1; line <= 300; ++line)
            talk.append({"CHAT<Bob> - line " + QByteArray::number(line) + (line % 2 == 0 ? " even" : "")});
        writeFile(window.path(u"talk/test.vmod"_s), moduleBytes(plainMap("Main")));
        writeFile(window.path(u"talk/1.vlog"_s), gameText({}, talk));
        window.open({window.path(u"talk/1.vlog"_s)});
        const auto* list = window.find<QTableView>("stepList");
        const auto showsRow = [&](int row) {
            return list->currentIndex().row() == row
                   && list->viewport()->rect().intersects(list->visualRect(list->currentIndex()));
        };

        window.press(Qt::Key_End);
        QTRY_VERIFY(showsRow(299));
        auto* search = window.find<QLineEdit>("stepSearch");
        QTest::keyClicks(search, u"even"_s);
        QTRY_VERIFY(showsRow(149));
        QTest::keyClick(search, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(search, Qt::Key_Backspace);
        QTRY_VERIFY(showsRow(299));
    }

    void chatLoadsNoLocalFile()
    {
        Window window;
        QImage secret(200, 40, QImage::Format_RGB32);
        secret.fill(Qt::magenta);
        QVERIFY(secret.save(window.path(u"secret.png"_s)));
        const QByteArray chat = "CHAT*! look <img src='" + window.path(u"secret.png"_s).toUtf8() + "'>";
        writeFile(window.path(u"chat/test.vmod"_s), moduleBytes(plainMap("Main")));
        writeFile(window.path(u"chat/1.vlog"_s), gameText({}, {{chat}}));
        window.open({window.path(u"chat/1.vlog"_s)});
        window.press(Qt::Key_End);
        QTRY_VERIFY(window.recordText().contains(u"look"));
        auto* view = window.find<QTableView>("stepList");
        const QImage shown = view->grab().toImage();
        for (int y = 0; y < shown.height(); ++y)
            QVERIFY(shown.pixelColor(100, y) != QColor(Qt::magenta));
    }

    void stepsAreSearchedAndFiltered()
    {
        Window window;
        openWalk(window);
        QTRY_COMPARE(listedSteps(window), 6);
        auto* search = window.find<QLineEdit>("stepSearch");
        QTest::keyClicks(search, u"YOUR"_s);
        QTRY_COMPARE(listedSteps(window), 1);
        search->clear();
        QTest::keyClicks(window.find<QComboBox>("stepPlayer"), u"Bob"_s);
        QTRY_COMPARE(listedSteps(window), 2);
        QTest::keyClick(window.find<QComboBox>("stepKind"), Qt::Key_Down);
        QTRY_COMPARE(listedSteps(window), 1);
    }

    void aPiecesHistoryIsListedAndDrawn()
    {
        Window window;
        openWalk(window);
        window.press(Qt::ALT | Qt::Key_1);
        window.clickRow("pieceList", u"Scout"_s);
        Window::clickButton(&window.main(), u"Selected piece"_s);
        QTRY_COMPARE(listedSteps(window), 5);
        QCOMPARE(window.pane().marks().path.first(), QPoint(50, 50));
        QCOMPARE(window.pane().marks().path.last(), QPoint(250, 50));
    }

    void aPieceWhoseHistoryIsListedStaysInView()
    {
        Window window;
        window.openMade(plainMap("Main") + plainMap("Other"),
                        {addPiece("1", "Guard", "Main;50;50", {}, "red.png"),
                         addPiece("2", "Scout", "Other;50;50", {}, "red.png")},
                        counterImages(), {{movePiece("2", "Other;150;50")}});
        window.click(u"A1"_s);
        Window::clickButton(&window.main(), u"Selected piece"_s);
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.document().step(), 1);
        QCOMPARE(window.pane().map()->name, u"Main");
    }

    void theBarNamesTheLogOfTheStep()
    {
        const Trial trial;
        trial.writeSeries();
        Window window;
        window.open({trial.path(u"logs"_s)});
        QCOMPARE(window.find<QLabel>("stepLog")->text(), u"1");
        window.press(Qt::Key_End);
        QCOMPARE(window.find<QLabel>("stepLog")->text(),
                 QFileInfo(window.document().game()->chapters.last().path).baseName());
    }

    void stepsNotYetReachedCanBeHidden()
    {
        Window window;
        openWalk(window);
        window.choose("hideSpoilers");
        QTRY_COMPARE(listedSteps(window), 0);
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_PageDown);
        window.press(Qt::Key_PageUp);
        QTRY_COMPARE(listedSteps(window), 2);
    }

    void aFolderIsOneGameAndABreakIsShown()
    {
        Window window;
        openWalk(window);
        writeFile(window.path(u"walk/2.vlog"_s),
                  gameText({addPiece("1", "Scout", "Other;350;50", {{"label;;;20;255,255,255", "Scout"}})},
                           {{"CHAT<Bob> - hm"}}));
        window.open({window.path(u"walk"_s)});
        QCOMPARE(window.document().stepCount(), 8);
        window.press(Qt::SHIFT | Qt::Key_PageDown);
        VERIFY_CONTAINS(window.find<QLabel>("stepCaption")->text(), u"does not follow on");
        window.press(Qt::ALT | Qt::Key_7);
        QVERIFY(window.row("differenceList", u"moves A1 → D1"_s).isValid());
    }

    void comparesWithAStepAndWithAFile()
    {
        Window window;
        openWalk(window);
        window.document().goTo(5);
        window.choose("compareWithStep");
        window.answer(u"0"_s);
        QVERIFY(window.row("differenceList", u"moves A1 → C1"_s).isValid());
        QCOMPARE(window.pane().marks().arrows, (QList{QLine(50, 50, 250, 50)}));

        window.choose("compareWithFile");
        window.chooseFile(window.path(u"walk/1.vlog"_s));
        QVERIFY(window.row("differenceList", u"(Other) → C1"_s).isValid());
        window.choose("stopComparing");
        QCOMPARE(window.pane().marks().arrows, (QList{QLine(150, 50, 250, 50)}));
    }

    void showsTheDice()
    {
        Window window;
        window.openSample(u"vlog"_s);
        window.choose("dice");
        window.row("diceList", u"2d6"_s);
        VERIFY_CONTAINS(window.allText("diceList"), u"Red player");
        QVERIFY(!window.find<QLabel>("diceVerdict")->text().isEmpty());
    }

    void exportsAnAnimation()
    {
        Window window;
        openWalk(window);
        window.choose("exportAnimation");
        Window::clickButton(window.dialog(), u"Export"_s);
        window.chooseFile(window.path(u"walk.gif"_s));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(window.path(u"walk.gif"_s)), 60'000);
        QCOMPARE(QImageReader(window.path(u"walk.gif"_s)).imageCount(), 5);
    }
};

HEXLENS_TEST(ReplayTest, replay)

} // namespace hexlens::test

#include "replay_test.moc"
