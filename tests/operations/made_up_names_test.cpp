#include "core/game/place_name.h"
#include "tests/operations/hex_field.h"

namespace hexlens::test {
namespace {

Game unnumberedGame(const QByteArray& grid)
{
    const Module::Pointer module = makeModule(
        "<Map mapName='Main' moveWithinFormat='$previousLocation$ to $location$'><BoardPicker><Board "
        "name='Board' width='2000' height='1500' color='200,200,200'>"
        + grid + "</Board></BoardPicker></Map>");
    return makeGame(module, {"MainBoardPicker\tBoard\t0\t0"_ba, unitIn("a", "Red", 101)});
}

} // namespace

class MadeUpNamesTest : public QObject {
    Q_OBJECT

private slots:
    void eachCellHasANameOfItsOwn_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::newRow("hexes") << "<HexGrid x0='50' y0='46' dx='80' dy='92'/>"_ba;
        QTest::newRow("uneven hexes") << "<HexGrid x0='0' y0='0' dx='55.37' dy='63.91'/>"_ba;
        QTest::newRow("sideways") << "<HexGrid x0='-7' y0='0' dx='55.37' dy='63.91' sideways='true'/>"_ba;
        QTest::newRow("squares") << "<SquareGrid x0='0' y0='24' dx='48.3' dy='61.7'/>"_ba;
    }

    void eachCellHasANameOfItsOwn()
    {
        const QFETCH(QByteArray, grid);
        const pack::Situation situation = situationOf(unnumberedGame(grid), hexRules({}));
        const pack::Ground& ground = situation.ground();
        QVERIFY(ground.hexes().size() > 300);
        for (pack::SpaceIndex hex = 0; hex < ground.hexes().size(); ++hex) {
            QCOMPARE(must(ground.find(ground[hex].name)), hex);
            QCOMPARE(placeName(situation.asSeen(), {ground.map().index, ground[hex].centre}),
                     ground[hex].name);
        }
        QVERIFY(ground[must(ground.find(u"c5r5"_s))].sideTo(must(ground.find(u"c5r6"_s))) != nullptr);
    }

    void aSearchTakesThemInAnyLetterCase()
    {
        const Game game = afterOrders(unnumberedGame("<HexGrid x0='50' y0='46' dx='80' dy='92'/>"),
                                      "{'do': 'delete', 'where': 'C1R1'}");
        QCOMPARE(GameView(game.timeline[game.timeline.stepCount()].state, {}).pieces().size(), 0U);
    }

    void ordersTakeThemAndLogsDoNot()
    {
        const Game game = afterOrders(unnumberedGame("<HexGrid x0='50' y0='46' dx='80' dy='92'/>"),
                                      "{'do': 'move', 'piece': 'a', 'to': 'C3R2', 'play': true}, {'do': "
                                      "'move', 'piece': 'a', 'to': 'c3r3'}");
        const QString report = must(ask(pack::reportOperation(), game, hexRules({}), "{'since': '0'}")).text;
        VERIFY_CONTAINS(report, u"c1r1 → c3r3"_s);
        QString chat;
        for (qsizetype step = 1; step <= game.timeline.stepCount(); ++step)
            chat += game.timeline[step].outcome.chat.join(u' ');
        QVERIFY(!chat.isEmpty());
        QVERIFY2(!chat.contains("c3r"_L1), qPrintable(chat));
    }
};

HEXLENS_TEST(MadeUpNamesTest, made_up_names)

} // namespace hexlens::test

#include "made_up_names_test.moc"
