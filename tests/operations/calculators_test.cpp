#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/calculators/sight.h"
#include "core/gamepack/calculators/threats.h"
#include "core/gamepack/setup/sections.h"
#include "core/operations/game_in_memory.h"
#include "tests/operations/hex_field.h"

#include <rapidcheck.h>

namespace hexlens::test {
namespace {

/// The same hexes, woods and rivers for any test of them.
pack::Pack::Pointer randomGround(const Game& game)
{
    const pack::Situation bare = situationOf(game, hexRules({}));
    QJsonArray woods;
    QJsonArray rivers;
    for (const pack::Space& hex : bare.ground().hexes()) {
        if (*rc::gen::resize(100, rc::gen::inRange(0, 4)) == 0)
            woods.append(hex.name);
        if (*rc::gen::resize(100, rc::gen::inRange(0, 2)) == 0)
            rivers.append(
                hex.name + u'|'
                + bare.ground()[(*rc::gen::elementOf(std::vector(hex.sides.begin(), hex.sides.end()))).to]
                      .name);
    }
    const QJsonObject map{{"name"_L1, "Main"_L1},
                          {"hexes"_L1, QJsonObject{{"woods"_L1, woods}}},
                          {"hexsides"_L1, QJsonObject{{"river"_L1, rivers}}}};
    return must(pack::Pack::read(
        pack::merged(hexRulesJson("'zones_of_control': {}"), QJsonObject{{"maps"_L1, QJsonArray{map}}})
            .toObject()));
}

/// Tries every way, with none of the search's short cuts.
void walkEveryWay(const pack::Situation& situation, pack::SpaceIndex from, double spent,
                  QHash<pack::SpaceIndex, double>& cheapest)
{
    for (const pack::Hexside& side : situation.ground()[from].sides) {
        const double cost =
            spent + (pack::terrainNames(situation.terrainAt(side.to)).contains("woods"_L1) ? 2 : 1);
        if (cost > 5 || !side.terrain.isEmpty() || !situation.enemiesAt(side.to, u"Red"_s).isEmpty())
            continue;
        cheapest[side.to] = std::min(cost, cheapest.value(side.to, cost));
        if (!situation.isInEnemyZone(side.to, u"Red"_s))
            walkEveryWay(situation, side.to, cost, cheapest);
    }
}

} // namespace

class CalculatorsTest : public QObject {
    Q_OBJECT

private slots:
    void reachFollowsEachRule_data()
    {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("outcome");
        // A stands in 0101 and B, a friend, in 0201; the enemy E is in 0203, next to 0103, 0104 and 0202.
        const QByteArray zones = "'zones_of_control': ";
        QTest::newRow("clear") << QByteArray() << "0104"_ba << u"for 3: 0102 0103 0104"_s;
        QTest::newRow("too far") << QByteArray() << "0105"_ba << u"costs 4, and the unit has 3. [M]"_s;
        QTest::newRow("by class") << onMain("'hexes': {'woods': ['0102']}") << "0102"_ba << u"for 2"_s;
        QTest::newRow("extra on the default")
            << onMain("'hexes': {'hill': ['0102']}") << "0102"_ba << u"for 2"_s;
        QTest::newRow("extra on woods")
            << onMain("'hexes': {'hill': ['0102'], 'woods': [102]}") << "0102"_ba << u"for 3"_s;
        QTest::newRow("impassable") << onMain("'hexes': {'lake': ['0102']}") << "0102"_ba
                                    << u"barred by lake. [L]"_s;
        QTest::newRow("around a river")
            << onMain("'hexsides': {'river': ['0102|0101']}") << "0102"_ba << u"for 2: 0201 0102"_s;
        QTest::newRow("bridge") << onMain("'hexsides': {'river': ['0102|0101'], 'bridge': ['0101|0102']}")
                                << "0102"_ba << u"for 1"_s;
        QTest::newRow("road") << onMain(
            "'hexes': {'bog': ['0102']}, 'hexsides': {'road': ['0101|0102|0103|0104']}")
                              << "0106"_ba << u"for 3"_s;
        QTest::newRow("one hex too dear") << onMain("'hexes': {'bog': ['0102']}") << "0102"_ba << u"cannot"_s;
        QTest::newRow("always one hex")
            << onMain("'hexes': {'bog': ['0102']}") + ", 'movement': {'always_one_hex': true}" << "0102"_ba
            << u"for 5"_s;
        QTest::newRow("terrain stops")
            << onMain("'hexes': {'mines': ['0102']}") << "0102"_ba << u"must stop"_s;
        QTest::newRow("enemy's hex") << QByteArray() << "0203"_ba << u"Enemy units"_s;
        QTest::newRow("enters it") << "'movement': {'enters_enemy_hexes': true}"_ba << "0203"_ba
                                   << u"for 3"_s;
        QTest::newRow("zone stops") << zones + "{'cite': 'Z'}" << "0103"_ba << u"must stop there. [Z]"_s;
        QTest::newRow("beyond a zone")
            << zones + "{'cite': 'Z'}" << "0104"_ba << u"zones of control are in the way. [Z]"_s;
        QTest::newRow("no zone over a river")
            << zones + "{}, " + onMain("'hexsides': {'river': ['0103|0203']}") << "0104"_ba << u"for 3"_s;
        QTest::newRow("exerts none") << zones + "{'where': 'attack > 2'}" << "0104"_ba << u"for 3"_s;
        QTest::newRow("soft zone") << zones + "{'stops': false, 'enter_cost': 1}" << "0103"_ba << u"for 3"_s;
        QTest::newRow("zone to zone")
            << zones + "{'stops': false, 'zone_to_zone': false}" << "0104"_ba << u"zones of control"_s;
        QTest::newRow("full") << "'stacking': [{'limit': 3, 'size': '{attack}', 'cite': 'S'}]"_ba << "0201"_ba
                              << u"stacking limit. [S]"_s;
        QTest::newRow("through a full hex")
            << "'stacking': [{'limit': 1}]"_ba << "0302"_ba << u"for 2: 0201 0302"_s;
    }

    void reachFollowsEachRule()
    {
        QFETCH(const QByteArray, rules);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, outcome);
        const Game game =
            hexGame({unitIn("A", "Red", 101), unitIn("B", "Red", 201), unitIn("E", "Blue", 203)});
        VERIFY_CONTAINS(
            must(ask(pack::reachOperation(), game, hexRules(rules), "{'piece': 'A', 'to': '" + to + "'}"))
                .text,
            outcome);
    }

    void reachIsTheCheapestOfAllWays()
    {
        const Game game =
            hexGame({unitIn("A", "Red", 404), unitIn("E", "Blue", 203), unitIn("F", "Blue", 605)});
        QVERIFY(rc::check([&] {
            const pack::Situation situation = situationOf(game, randomGround(game));
            const pack::Reach reach =
                must(pack::Reach::of(situation, *must(situation.findUnit(u"A"_s)), {.allowance = 5}));
            QHash<pack::SpaceIndex, double> cheapest;
            walkEveryWay(situation, reach.start, 0, cheapest);
            cheapest.remove(reach.start);
            RC_ASSERT(cheapest.size() == reach.arrivals.size());
            for (const auto& [hex, cost] : cheapest.asKeyValueRange())
                RC_ASSERT(reach.arrivals.value(hex).cost == cost);
        }));
    }

    void regionsAreJoinedByThePack()
    {
        const Module::Pointer module =
            makeModule("<Map mapName='Main'><BoardPicker><Board name='Board' width='500' height='200' "
                       "color='9,9,9'><RegionGrid>"
                       "<Region name='Paris' originx='50' originy='50'/><Region name='Sedan' originx='200' "
                       "originy='50'/>"
                       "<Region name='Metz' originx='400' originy='50'/><Region name='Dover' originx='60' "
                       "originy='150'/></RegionGrid></Board></BoardPicker></Map>");
        const Game game = makeGame(module, {"MainBoardPicker\tBoard\t0\t0",
                                            addPiece("1", "A", "Main;58;45", {{"mark;Side", "Red"}})});
        const pack::Pack::Pointer rules = hexRules("'hexsides': [{'name': 'link'}], "
                                                   + onMain("'hexsides': {'link': ['Paris|Sedan|Metz']}"));
        VERIFY_CONTAINS(must(ask(pack::reachOperation(), game, rules, "{'piece': 'A'}")).text + u'$',
                        "1: Sedan\n2: Metz$"_L1);
    }

    void sightFollowsEachRule_data()
    {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("blockedAt");
        // From 0102. The line to 0302 runs between 0201 and 0202.
        QTest::newRow("woods") << onMain("'hexes': {'woods': ['0104']}") << "0106"_ba << u"0104"_s;
        QTest::newRow("the ends do not block")
            << onMain("'hexes': {'woods': ['0102', '0106']}") << "0106"_ba << QString();
        QTest::newRow("one side") << onMain("'hexes': {'woods': ['0201']}") << "0302"_ba << QString();
        QTest::newRow("either side") << onMain("'hexes': {'woods': ['0202']}")
                                            + ", 'sight': {'along_hexside': 'either'}"
                                     << "0302"_ba << u"0202"_s;
        QTest::newRow("both sides") << onMain("'hexes': {'woods': ['0201', '0202']}") << "0302"_ba
                                    << u"0201"_s;
        QTest::newRow("hill") << onMain("'hexes': {'hill': ['0104']}") << "0106"_ba << u"0104"_s;
        QTest::newRow("from a hill") << onMain("'hexes': {'hill': ['0102', '0104'], 'scrub': ['0105']}")
                                     << "0106"_ba << QString();
        QTest::newRow("scrub on a hill")
            << onMain("'hexes': {'hill': ['0102', '0104'], 'scrub': ['0104']}") << "0106"_ba << u"0104"_s;
        QTest::newRow("wall") << onMain("'hexsides': {'wall': ['0102|0103', '0104|0105']}") << "0106"_ba
                              << u"0104|0105"_s;
        QTest::newRow("unit") << "'sight': {'units_block': true}"_ba << "0106"_ba << u"0103"_s;
    }

    void sightFollowsEachRule()
    {
        QFETCH(const QByteArray, rules);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, blockedAt);
        const QJsonObject answer = must(ask(pack::sightOperation(), hexGame({unitIn("A", "Red", 103)}),
                                            hexRules(rules), "{'from': '0102', 'to': '" + to + "'}"))
                                       .json;
        QCOMPARE(answer["blocked_at"_L1].toString(), blockedAt);
    }

    void sightIsTheSameBothWaysAndLeavesNoGap()
    {
        const Game game = hexGame({});
        QVERIFY(rc::check([&] {
            const pack::Situation situation = situationOf(game, randomGround(game));
            const auto anyHex =
                rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, situation.ground().hexes().size()));
            const pack::SpaceIndex from = *anyHex;
            const pack::SpaceIndex to = *anyHex;
            const pack::Sight there = must(pack::Sight::between(situation, from, to));
            RC_ASSERT(there.obstacle.has_value()
                      == must(pack::Sight::between(situation, to, from)).obstacle.has_value());
            RC_ASSERT(there.through.size() >= there.range - 1);
        }));
    }

    void oddsAreExactAndRoundDown()
    {
        const SampleFolder sample;
        const Game game = sample.game();
        const pack::Pack::Pointer rules = must(sample.pack().load());
        const auto odds = [&](const QByteArray& arguments) {
            return QJsonValue(must(ask(pack::oddsOperation(), game, rules, arguments)).json);
        };
        QCOMPARE(odds("{'attack': 6, 'defence': 4}")["column"_L1], "3:2"_L1);
        QCOMPARE(odds("{'attack': 5.9, 'defence': 4}")["column"_L1], "1:1"_L1);
        QCOMPARE(odds("{'attack': 1, 'defence': 9}")["column"_L1], "1:2"_L1);
        QCOMPARE(odds("{'attack': 1, 'defence': 0, 'shift': -1}")["column"_L1], "2:1"_L1);
        for (const auto& [call, cause] :
             {std::pair("{'attack': 4, 'defence': 2, 'modifier': 2147483647}", "-1000 to 1000"_L1),
              {"{'attack': 4, 'defence': 2, 'shift': -2000}", "-1000 to 1000"_L1},
              {"{'attackers': '0101', 'defence': 2}", "No unit is in view in 0101"_L1}})
            VERIFY_CONTAINS(errorOf(ask(pack::oddsOperation(), game, rules, call)), cause);
        const QJsonValue village = odds("{'attackers': '0908', 'defenders': '1104', 'with': 'sabres out'}");
        QCOMPARE(village["attack"_L1], 12);
        QCOMPARE(village["defence"_L1], 8);
        QCOMPARE(village["column"_L1], "1:1"_L1);
        // With +2, the dice 10 to 12 reach the last row.
        QCOMPARE(village["results"_L1]["DR"_L1]["ways"_L1], 6);
        QCOMPARE(village["outcomes"_L1], 36);
        VERIFY_CONTAINS(village["warnings"_L1][0].toString(), "cannot attack 1104 from 0908"_L1);
        VERIFY_CONTAINS(
            errorOf(ask(pack::oddsOperation(), game, rules, "{'attack': 4, 'defenders': '1303'}")),
            "is concealed"_L1);
    }

    void aTableMayGoByDifference()
    {
        const pack::Pack::Pointer rules =
            hexRules("'tables': [{'name': 'T', 'dice': 'd10-1', 'by': 'difference', 'below_first': "
                     "'forbidden', 'columns': ['-1', '0', '+1 to +2', '3+'],"
                     " 'rows': [['0-6', 'a', 'b', 'c', 'd'], ['7+', 'x', 'x', 'x', 'x']],"
                     " 'modifiers': [{'name': 'Long', 'when': 'distance > 1', 'attack_factor': 2}]}]");
        const Game game = hexGame({unitIn("A", "Red", 101), unitIn("E", "Blue", 103)});
        VERIFY_CONTAINS(
            must(ask(pack::oddsOperation(), game, rules, "{'attackers': 'A', 'defenders': 'E'}")).text,
            "Dice 0-6: c, 7/10"_L1);
        VERIFY_CONTAINS(must(ask(pack::oddsOperation(), game, rules, "{'attack': 1, 'defence': 3}")).text,
                        "below -1 is not allowed"_L1);
    }

    void threatsAreSortedByHowNearTheyAre()
    {
        const Game game =
            hexGame({unitIn("A", "Red", 101), unitIn("Far", "Blue", 706), unitIn("Walker", "Blue", 105),
                     unitIn("Gun", "Blue", 301), unitIn("Near", "Blue", 201)});
        const pack::Pack::Pointer rules =
            hexRules("'units': [{'where': {'name': 'Gun'}, 'ratings': {'range': 2}}]");
        QStringList found;
        for (const QJsonValue enemy :
             QJsonValue(must(ask(pack::threatsOperation(), game, rules, "{'piece': 'A'}"))
                            .json)["places"_L1][0]["enemies"_L1]
                 .toArray())
            found.append(enemy["name"_L1].toString() + u' ' + enemy["threat"_L1].toString()
                         + enemy["from"_L1].toString());
        QCOMPARE(found, (QStringList{u"Near adjacent"_s, u"Gun in-range"_s, u"Walker after-moving0102"_s}));
    }

    void noEnemyThatCouldAttackIsOverlooked()
    {
        const Game game = hexGame(
            {unitIn("Walker", "Blue", 101), unitIn("Gun", "Blue", 707), unitIn("Stranger", "Blue", 107)});
        const pack::Situation situation =
            situationOf(game, hexRules("'units': [{'where': 'true', 'ratings': {'movement': 2}}, {'where': "
                                       "{'name': 'Gun'}, 'ratings': {'range': 3}},"
                                       " {'where': {'name': 'Stranger'}, 'ratings': {'movement': ''}}]"));
        const pack::Threats threats(situation, u"Red"_s);
        for (pack::SpaceIndex target = 0; target < situation.ground().hexes().size(); ++target) {
            QStringList expected;
            for (const pack::Unit& enemy : situation.units()) {
                // On open ground: its move, and then its range. An unknown move is taken for the longest
                // known.
                if (situation.ground().distance(enemy.hex.value_or(0), target) <= 2 + enemy.range())
                    expected.append(enemy.name);
            }
            QStringList found;
            for (const pack::Threat& threat : threats.to(target))
                found.append(threat.enemy->name);
            found.sort();
            QCOMPARE(found, expected);
        }
    }

    void entriesApplyInTheirOrderHoweverTheySelect_data()
    {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("trail");
        const auto adding = [](const QByteArray& where, const QByteArray& digit) {
            return ", {'where': " + where + ", 'ratings': {'trail': '{trail * 10 + " + digit + "}'}}";
        };
        QTest::newRow("mixed") << adding("{'name': ['B', ' a ', 'A']}", "2") + adding("{'Side': 'red'}", "3")
                                      + adding("{'name': 'B'}", "9")
                                      + adding("{'name': 'A', 'Side': 'Blue'}", "9")
                                      + adding("{'name': 'A'}", "4")
                               << u"1234"_s;
        QTest::newRow("renamed on the way")
            << ", {'where': {'name': 'A'}, 'ratings': {'name': 'B'}}" + adding("{'name': 'B'}", "2")
                   + adding("{'name': 'A'}", "9")
            << u"12"_s;
    }

    void entriesApplyInTheirOrderHoweverTheySelect()
    {
        QFETCH(const QByteArray, entries);
        QFETCH(const QString, trail);
        const pack::Situation situation =
            situationOf(hexGame({unitIn("A", "Red", 101)}),
                        must(pack::Pack::read(packJson("'units': [{'where': 'true', 'ratings': {'trail': 1}}"
                                                       + entries + "]"))));
        QCOMPARE(situation.units().front().ratings.value(u"trail"_s), trail);
    }

    void onlyTheFirstUnknownHexesGetHints()
    {
        QByteArrayList names;
        for (int hex = 801; hex < 831; ++hex)
            names.append("'0" + QByteArray::number(hex) + "'");
        const QStringList problems =
            situationOf(hexGame({}), hexRules(onMain("'hexes': {'woods': [" + names.join(',') + "]}")))
                .ground()
                .problems();
        QCOMPARE(problems.size(), names.size());
        VERIFY_CONTAINS(problems.first(), "Did you mean"_L1);
        QCOMPARE(problems.mid(pack::Ground::problemsToShow).filter(u"Did you mean"_s), QStringList());
    }

    void aPiecesSpendingIsTheSameWhenItAloneIsFollowed()
    {
        const SampleFolder sample;
        const pack::Pack::Pointer rules = must(sample.pack().load());
        const Timeline timeline = sample.game(u"vlog"_s).timeline;
        int compared = 0;
        for (qsizetype step = 0; step <= timeline.stepCount(); ++step) {
            const pack::MoveAudit audit = pack::MoveAudit::of(timeline, step, step, referee(), rules);
            for (const auto& [piece, spent] : audit.spent.asKeyValueRange()) {
                const pack::Spent alone = pack::MoveAudit::spentBy(piece, timeline, step, referee(), rules);
                QCOMPARE(alone.points, spent.points);
                QVERIFY(alone.stoppedBy == spent.stoppedBy);
                ++compared;
            }
        }
        QVERIFY(compared > 0);
    }

    void longQuestionsCanBeCancelled()
    {
        const SampleFolder sample;
        const Game game = sample.game(u"vlog"_s);
        GameInMemory impatient(game, must(sample.pack().load()), player("red"),
                               Progress([](const QString&, double) { return false; }));
        for (const Operation& question : {pack::reportOperation(), pack::threatsOperation()})
            QCOMPARE(errorOf(impatient.ask(question, {})), u"Cancelled."_s);
    }

    void aMoveThatBreaksARuleIsMadeAndWarnedOf_data()
    {
        QTest::addColumn<QByteArray>("orders");
        QTest::addColumn<QString>("warnings");
        const auto move = [](const QByteArray& piece, const QByteArray& to) {
            return "{'do': 'move', 'piece': '" + piece + "', 'to': '" + to + "'}";
        };
        const QByteArray next = "{'do': 'turn', 'to': 'next'}";
        QTest::newRow("legal") << move("3rd Foot", "0903") << QString();
        QTest::newRow("too far") << move("3rd Foot", "0101") << u"allowance 3.1"_s;
        QTest::newRow("river") << move("3rd Foot", "0804") << u"terrain 3.4"_s;
        QTest::newRow("past the enemy") << move("3rd Foot", "1002") << u"zone 3.6"_s;
        QTest::newRow("only the river") << move("A Battery", "0805") << u"terrain 3.4"_s;
        QTest::newRow("in two goes") << move("3rd Foot", "0203") + "," + move("3rd Foot", "0704")
                                     << u"allowance 3.1"_s;
        QTest::newRow("after a stop")
            << move("3rd Foot", "0903") + "," + move("3rd Foot", "0803") << u"stopped 3.6"_s;
        QTest::newRow("overstacked") << move("3rd Foot", "0803") + "," + move("A Battery", "0803")
                                     << u"stacking 3.5"_s;
        QTest::newRow("makes room") << move("3rd Foot", "0803") + "," + move("A Battery", "0803") + ","
                                           + move("1st Foot", "0704")
                                    << QString();
        QTest::newRow("out of turn") << next + "," + next + "," + move("3rd Foot", "0803") << u"phase 2.1"_s;
        QTest::newRow("a marker") << move("Cannon smoke", "1510") << QString();
    }

    void aMoveThatBreaksARuleIsMadeAndWarnedOf()
    {
        QFETCH(const QByteArray, orders);
        QFETCH(const QString, warnings);
        const SampleFolder sample;
        QCOMPARE(warningsFor(afterOrders(sample.game(), orders, player("red")), must(sample.pack().load()), 0,
                             player("red"))
                     .join(u','),
                 warnings);
    }

    void pointsSpentEarlierInThePhaseAreGone()
    {
        const SampleFolder sample;
        const pack::Pack::Pointer rules = must(sample.pack().load());
        const Game moved = afterOrders(sample.game(), "{'do': 'move', 'piece': '3rd Foot', 'to': '0203'}");
        QCOMPARE(
            must(ask(pack::reachOperation(), moved, rules, "{'piece': '3rd Foot'}")).json.value("points"_L1),
            1.5);
        const Game back = afterOrders(moved, "{'do': 'move', 'piece': '3rd Foot', 'to': '0704'}");
        QCOMPARE(warningsFor(back, rules, 1, {}), QStringList{u"allowance 3.1"_s});
        const Game later = afterOrders(moved, "{'do': 'turn', 'to': {'Turn': 2}}");
        QCOMPARE(
            must(ask(pack::reachOperation(), later, rules, "{'piece': '3rd Foot'}")).json.value("points"_L1),
            4);
    }

    void ratingsFollowTheGameFromStepToStep()
    {
        const Module::Pointer module =
            makeModule(plainMap("Main")
                       + "<GlobalProperties><GlobalProperty name='Mud' initialValue='0'/>"
                         "<GlobalProperty name='Low' initialValue='CurrentY &gt; 100'/></GlobalProperties>");
        const Game game =
            makeGame(module,
                     {addPiece("own", "own", "Main;50;50"), addPiece("mud", "mud", "Main;150;50"),
                      addPiece("count", "count", "Main;250;50"), addPiece("side", "side", "Main;350;50")},
                     {{movePiece("own", "Main;50;150")},
                      {"MutableProperty\tMud\t0\t1\tModule"},
                      {"PLAYER\tred\tRosa\tRed"}});
        const auto rules =
            hexRules("'units': [{'where': {'name': 'own'}, 'ratings': {'value': '{CurrentY}'}},"
                     "{'where': {'name': 'mud'}, 'ratings': {'value': '{Mud}'}},"
                     "{'where': {'name': 'count'}, 'ratings': {'value': '{Count(Low)}'}},"
                     "{'where': {'name': 'side'}, 'ratings': {'value': '{PlayerSide}'}}]");
        const auto viewAt = [&](qsizetype step) {
            return GameView(game.timeline[step].state, player("red"));
        };
        pack::Situation situation(
            viewAt(0), std::make_shared<const pack::Ground>(viewAt(0), module->maps().front(), rules));
        QStringList seen;
        for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step) {
            situation.moveOnTo(viewAt(step), {});
            QStringList values;
            for (const pack::Unit& unit : situation.units())
                values.append(unit.ratings.value(u"value"_s));
            seen.append(values.join(u','));
        }
        QCOMPARE(seen, (QStringList{u"0,0,50,"_s, u"1,0,150,"_s, u"1,1,150,"_s, u"1,1,150,Red"_s}));
    }

    void theSampleLogKeepsTheSampleRules()
    {
        const SampleFolder sample;
        QCOMPARE(warningsFor(sample.game(u"vlog"_s), must(sample.pack().load()), 0, referee()),
                 QStringList());
    }
};

HEXLENS_TEST(CalculatorsTest, calculators)

} // namespace hexlens::test

#include "calculators_test.moc"
