#include "tests/play/table.h"
#include "tests/render/drawing.h"
#include "tests/support/trial.h"

namespace hexlens::test {

/// Where a piece comes to lie when it is dropped in play.
class LandingTest : public QObject {
    Q_OBJECT

    static QByteArray bareMap(const QByteArray& attributes = {}, const QByteArray& members = {})
    {
        return "<Map mapName='Main' " + attributes
               + "><BoardPicker><Board name='Board' width='800' height='600'/></BoardPicker>" + members
               + "</Map>";
    }

    static GameState dropped(const QByteArray& map, const Commands& commands, QPoint point)
    {
        return lastState(must(
            ordered(Session(makeGame(makeModule(map, counterImages()), commands)),
                    u"{'do':'move','piece':1,'map':'Main','x':%1,'y':%2,'play':true}"_s.arg(point.x()).arg(
                        point.y()))));
    }

    static QPoint positionOf(const GameState& state)
    {
        return state.entities.placeOf(*state.entities.find(PieceId(u"1"_s))).position;
    }

    static QByteArray mover(const QList<TraitText>& traits = {})
    {
        return addPiece("1", "Mover", "Main;50;50", traits, "red.png");
    }

private slots:
    static void aDropOnAPieceJoinsIt_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QList<TraitText>>("traits");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<bool>("joins");
        const TraitText neverStacks{"immob;;N;R", ""};
        const TraitText stacks{"immob;;N;L", ""};
        QTest::newRow("on its end") << bareMap() << QList<TraitText>() << QPoint(335, 305) << true;
        QTest::newRow("beside it") << bareMap() << QList<TraitText>() << QPoint(305, 315) << false;
        QTest::newRow("where stacking is off") << bareMap({}, "<StackMetrics disabled='true'/>")
                                               << QList<TraitText>() << QPoint(335, 305) << false;
        QTest::newRow("one that does not stack")
            << bareMap() << QList{neverStacks} << QPoint(335, 305) << false;
        QTest::newRow("an outer trait lets it stack")
            << bareMap() << QList{stacks, neverStacks} << QPoint(335, 305) << true;
        QTest::newRow("an inner trait does not")
            << bareMap() << QList{neverStacks, stacks} << QPoint(335, 305) << false;
    }
    static void aDropOnAPieceJoinsIt()
    {
        QFETCH(const QByteArray, map);
        QFETCH(const QList<TraitText>, traits);
        QFETCH(const QPoint, point);
        QFETCH(const bool, joins);
        const GameState after =
            dropped(map, {mover(), addPiece("2", "Bar", "Main;300;300", traits, "bar.png")}, point);
        QCOMPARE(positionOf(after), joins ? QPoint(300, 300) : point);
        QCOMPARE(whereIs(after, "1") == whereIs(after, "2"), joins);
    }

    static void onAGridOnlyThePieceAtTheSnappedPointTakesADrop()
    {
        const GameState after = dropped(
            plainMap("Main"), {mover(), addPiece("2", "Bar", "Main;290;250", {}, "bar.png")}, {310, 250});
        QCOMPARE(positionOf(after), QPoint(350, 250));
    }

    static void aGridThatSnapsToNothingStillWantsTheExactPoint()
    {
        const auto landing = [](const QByteArray& snaps) {
            const QByteArray map =
                "<Map mapName='Main'><BoardPicker><Board name='Board' width='800' height='600'>"
                "<RegionGrid snapto='"
                + snaps + "'/></Board></BoardPicker></Map>";
            return positionOf(
                dropped(map, {mover(), addPiece("2", "Bar", "Main;300;300", {}, "bar.png")}, {335, 305}));
        };
        QCOMPARE(landing("true"), QPoint(335, 305));
        QCOMPARE(landing("false"), QPoint(300, 300));
    }

    static void ofTwoSetsOfLayersTheLastCounts()
    {
        const auto landing = [](const QByteArray& first, const QByteArray& last) {
            const QByteArray layers = "<LayeredPieceCollection property='" + first
                                      + "' layerOrder='low'/><LayeredPieceCollection property='" + last
                                      + "' layerOrder='low'/>";
            return positionOf(
                dropped(bareMap({}, layers),
                        {mover({{"mark;Level", "low"}}), addPiece("2", "Bar", "Main;300;300", {}, "bar.png")},
                        {335, 305}));
        };
        QCOMPARE(landing("Other", "Level"), QPoint(335, 305));
        QCOMPARE(landing("Level", "Other"), QPoint(300, 300));
    }

    static void laterPiecesOfADropFollowTheFirst()
    {
        const Commands pieces{mover(), addPiece("2", "Bar", "Main;300;300", {}, "bar.png"),
                              addPiece("3", "Flag", "Main;50;50", {{"immob;;N;R", ""}}, "blue.png")};
        const Session after =
            must(ordered(Session(makeGame(makeModule(bareMap(), counterImages()), pieces)),
                         u"{'do':'move','pieces':[1,3],'map':'Main','x':335,'y':305,'play':true}"_s));
        QCOMPARE(textOf({lastState(after), referee()}, "3", u"$CurrentX$"_s), u"300");
    }

    static void aPieceThatFallsBackOnTopOfItsStackIsNotReported()
    {
        const auto reports = [](const QByteArray& members) {
            const Module::Pointer module =
                makeModule(bareMap() + "<GlobalOptions autoReport='Always'/>", counterImages());
            const Commands pieces{mover(), addPiece("2", "Other", "Main;50;50", {}, "blue.png"),
                                  addStack("s", "Main;50;50;" + members)};
            const Session after =
                must(ordered(Session(makeGame(module, pieces)),
                             u"{'do':'move','piece':1,'map':'Main','x':55,'y':55,'play':true}"_s));
            return after.game().timeline[after.lastStep()].outcome.chat.size();
        };
        QCOMPARE(reports("2;1"), 0);
        QCOMPARE(reports("1;2"), 1);
    }

    static void aDeckIsAsLargeAsItsTopCard_data()
    {
        QTest::addColumn<bool>("hasCard");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<bool>("isTaken");
        QTest::newRow("on the card, outside the deck's own size") << true << QPoint(335, 300) << true;
        QTest::newRow("off the card, inside the deck's own size") << true << QPoint(300, 317) << false;
        QTest::newRow("inside an empty deck") << false << QPoint(300, 317) << true;
        QTest::newRow("outside an empty deck") << false << QPoint(335, 300) << false;
    }
    static void aDeckIsAsLargeAsItsTopCard()
    {
        QFETCH(const bool, hasCard);
        QFETCH(const QPoint, point);
        QFETCH(const bool, isTaken);
        const Commands deck = hasCard ? Commands{addPiece("2", "Bar", "Main;300;300", {}, "bar.png"),
                                                 addDeck("d", "Main;300;300;false;2")}
                                      : Commands{addDeck("d", "Main;300;300;false;")};
        QCOMPARE(positionOf(dropped(bareMap(), Commands{mover()} + deck, point)),
                 isTaken ? QPoint(300, 300) : point);
    }

    static void aMapThatNeverMarksMovesClearsTheMark()
    {
        QCOMPARE(stateOf(dropped(bareMap("markMoved='Never'"), {mover({{"markmoved;", "true"}})}, {200, 200}),
                         "1", 0),
                 "false");
        QCOMPARE(
            stateOf(dropped(bareMap("markMoved='Always'"), {mover({{"markmoved;", "false"}})}, {200, 200}),
                    "1", 0),
            "true");
    }
};

HEXLENS_TEST(LandingTest, landing)

} // namespace hexlens::test

#include "landing_test.moc"
