#include "tests/render/drawing.h"
#include "tests/ui/window.h"
#include "ui/record/record_view.h"

#include <QScrollBar>
#include <QTextBlock>

namespace hexlens::test {

/// Steps and chat in one column.
class RecordTest : public QObject {
    Q_OBJECT

    static QList<QList<QByteArray>> longTalk()
    {
        QList<QList<QByteArray>> steps;
        for (int line = 1; line <= 400; ++line)
            steps.append(
                {"CHAT<Bob> - line " + QByteArray::number(line) + " and more"_ba.repeated(line % 17)});
        return steps;
    }

    static bool showsLastRow(const RecordView* record)
    {
        return record->viewport()->rect().contains(
            record->visualRect(record->model()->index(record->model()->rowCount() - 1, 0)));
    }

private slots:
    static void aStepIsToldInTheBestWordsThatItHas_data()
    {
        QTest::addColumn<QList<QByteArray>>("step");
        QTest::addColumn<QString>("told");
        const QByteArray move = movePiece("1", "Main;150;50");
        QTest::newRow("our caption") << QList{move} << u"Scout moves A1 → B1"_s;
        QTest::newRow("the module's report")
            << QList{move, "CHAT* Scout creeps forward *"_ba} << u"Scout creeps forward"_s;
        QTest::newRow("an empty report") << QList{move, "CHAT* "_ba} << u"Scout moves A1 → B1"_s;
        QTest::newRow("talk and a move")
            << QList{move, "CHAT<Bob> - hm"_ba} << u"Scout moves A1 → B1\nBob: hm"_s;
        QTest::newRow("dice") << QList{"CHAT*** 2d6 = 5,2 *** <Rosa>"_ba} << u"Rosa rolls 2d6 7"_s;
        QTest::newRow("a new player") << QList{"PLAYER\tpw-blue\tBruno\tBlue"_ba} << u"Bruno joins as Blue"_s;
    }
    static void aStepIsToldInTheBestWordsThatItHas()
    {
        QFETCH(const QList<QByteArray>, step);
        QFETCH(const QString, told);
        Window window;
        window.openMade(plainMap("Main")
                            + "<DiceButton name='2d6' nDice='2' nSides='6' reportFormat='** $name$ = "
                              "$result$ *** &lt;$PlayerName$&gt;'/>",
                        {addPiece("1", "<b>Scout</b>", "Main;50;50", {}, "red.png")}, counterImages(),
                        {step});
        QTRY_COMPARE(window.recordText(), told);
    }

    static void diceAreFaces()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        window.pressButton(u"2d6"_s);
        QTRY_VERIFY(window.recordText().contains(u"rolls 2d6"));
        const QTextDocument& row = window.find<RecordView>()->pageOf(0);
        QCOMPARE(row.toPlainText().count(QChar::ObjectReplacementCharacter), 2);
        QVERIFY(
            row.resource(QTextDocument::ImageResource, QUrl(StepWords::dieName(1))).value<QImage>().width()
            > 10);
    }

    static void theSelectedPieceIsNamedAmongOthers()
    {
        Window window;
        window.openMade(plainMap("Main"),
                        {addPiece("1", "First", "Main;50;50", {}, "red.png"),
                         addPiece("2", "Second", "Main;150;50", {}, "red.png"),
                         addPiece("3", "Third", "Main;250;50", {}, "red.png")},
                        counterImages(), {{"-/1", "-/2", "-/3"}});
        window.click(u"C1"_s);
        Window::clickButton(&window.main(), u"Selected piece"_s);
        QTRY_COMPARE(window.recordText(), u"Third is gone from C1");
    }

    static void itWrapsAndStaysAtItsEndUnlessScrolledAway()
    {
        Window window;
        window.openMade(plainMap("Main"), {}, {}, longTalk());
        auto* record = window.find<RecordView>();
        window.press(Qt::Key_End);
        QTRY_VERIFY(record->model()->rowCount() == 400 && showsLastRow(record));
        QVERIFY(record->rowHeight(389) > 2 * record->rowHeight(390));
        window.press(Qt::Key_F10); // the LOS panel takes half of the column
        QTest::qWait(100);
        QTRY_VERIFY(showsLastRow(record));

        for (int pages = 0; pages < 3; ++pages)
            record->verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepSub);
        const int top = record->rowAt(0);
        window.press(Qt::Key_F10);
        QTest::qWait(100);
        QCOMPARE(record->rowAt(0), top);
        window.press(Qt::Key_PageUp);
        QVERIFY(showsLastRow(record));
    }

    static void theFirstRowsComeBeforeTheRest()
    {
        Window window;
        QList<qsizetype> known;
        connect(&window.document(), &Document::changed, &window.main(),
                [&] { known.append(window.document().reports().size()); });
        window.openMade(plainMap("Main"), {}, {}, longTalk());
        QVERIFY(std::ranges::any_of(known, [](qsizetype count) { return count > 0 && count < 400; }));
        window.document().disconnect(&window.main());
    }

    static void theViewFollowsAtAZoomThatCanBeRead()
    {
        Window window;
        window.openMade("<Map mapName='Main'><BoardPicker><Board name='Board' width='20000' "
                        "height='20000'/></BoardPicker></Map>",
                        {addPiece("1", "Scout", "Main;500;500", {}, "red.png")}, counterImages(),
                        {{movePiece("1", "Main;900;900")}, {movePiece("1", "Main;700;700")}});
        QVERIFY(window.map().camera().zoom() < 0.1);
        window.press(Qt::Key_PageDown);
        QVERIFY(window.map().camera().zoom() > 0.5);
        QVERIFY(window.map().camera().visibleArea().contains(900, 900));
        window.press(Qt::CTRL | Qt::Key_0); // but a zoom that the user chose stays
        window.press(Qt::Key_PageDown);
        QVERIFY(window.map().camera().zoom() < 0.1);
    }
};

HEXLENS_TEST(RecordTest, record)

} // namespace hexlens::test

#include "record_test.moc"
