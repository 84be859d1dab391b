#include "core/gamepack/setup/sections.h"
#include "tests/operations/client.h"
#include "tests/operations/hex_field.h"

namespace hexlens::test {
namespace {

QByteArray combatWith(const QByteArray& fields)
{
    return "'tables': [{'name': 'T', 'dice': 'd6', 'columns': ['1:2', '1:1'], 'rows': [['1-6', 'A', 'dr']], "
           + fields + "}]";
}

/// Two Reds north and north-west of a Blue, with a second Blue to the north-east.
Game skirmish()
{
    return hexGame({unitIn("a", "Red", 303), unitIn("b", "Red", 203), unitIn("x", "Blue", 304),
                    unitIn("y", "Blue", 403)});
}

QJsonObject answerIn(const Operation& question, const Game& game, const pack::Pack::Pointer& rules,
                     const QByteArray& arguments)
{
    return must(ask(question, game, rules, arguments)).json;
}

} // namespace

class GameRulesTest : public QObject {
    Q_OBJECT

private slots:
    void strengthsFollowHowUnitsStand_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QByteArray>("defenders");
        QTest::addColumn<double>("attack");
        QTest::addColumn<double>("defence");
        const auto row = [](const char* name, const QByteArray& table, const QByteArray& defenders,
                            double attack, double defence) {
            QTest::newRow(name) << table << defenders << attack << defence;
        };
        const QByteArray wall = R"('attack': '{attack - (across.contains(\"wall\") ? 1 : 0)}')";
        row("one attacker is across", wall, "'x'", 3, 2);
        row("the other way is free", wall, "'y'", 4, 2);
        row("behind what all cross", R"('defence': '{across == \"\" ? 2 : 9}')", "'x'", 4, 2);
        row("own terrain", R"('defence': '{terrain == \"woods\" ? 5 : 0}')", "'x'", 4, 5);
        row("their terrain", R"('attack': '{enemy_terrain == \"woods\" ? 1 : 0}')", "'x'", 2, 2);
        row("direction", R"('attack': '{direction == \"S\" ? 10 : direction == \"SE\" ? 1 : 0}')", "'x'", 11,
            2);
        row("distance", "'attack': '{distance}'", "'y'", 3, 2);
        row("a hex by its name", R"('attack': '{LocationName == \"0303\" ? 7 : 0}')", "'x'", 7, 2);
        const QByteArray cover =
            "'modifiers': [{'name': 'M', 'terrain': 'woods', 'defence': 2, 'defence_factor': 3}]";
        row("added after the factor", cover, "'x'", 4, 8);
        row("added for each hex", cover, "'x', 'y'", 4, 16);
    }

    void strengthsFollowHowUnitsStand()
    {
        const QFETCH(QByteArray, table);
        const QFETCH(QByteArray, defenders);
        const auto rules = hexRules(
            combatWith(table) + ','
            + onMain(
                "'hexes': {'woods': ['0304', '0403']}, 'hexsides': {'wall': ['0303>0304', '0403>0303']}"));
        const QJsonObject odds = answerIn(pack::oddsOperation(), skirmish(), rules,
                                          "{'attackers': ['a', 'b'], 'defenders': [" + defenders + "]}");
        QTEST(odds["attack"_L1].toDouble(), "attack");
        QTEST(odds["defence"_L1].toDouble(), "defence");
    }

    void oddsDoubtsTheDefendersAndSaysWhatResultsDo()
    {
        const auto rules =
            hexRules(combatWith("'results': {'DR': {'text': 'Back', 'defender_retreat': 2, 'advance': 1}}"));
        const auto odds = [&](const QByteArray& sides) {
            return QJsonValue(answerIn(pack::oddsOperation(), skirmish(), rules, sides));
        };
        const QJsonValue fair = odds("{'attackers': 'a', 'defenders': 'x'}");
        QCOMPARE(fair["warnings"_L1], QJsonArray());
        QCOMPARE(fair["results"_L1]["dr"_L1]["effects"_L1], jsonOf("{'defender_retreat': 2, 'advance': 1}"));
        VERIFY_CONTAINS(odds("{'attackers': 'a', 'defenders': 'a'}")["warnings"_L1][0].toString(),
                        "no enemy"_L1);
        VERIFY_CONTAINS(odds("{'attackers': 'a', 'defenders': 'b'}")["warnings"_L1][0].toString(),
                        "no enemy"_L1);
        VERIFY_CONTAINS(odds("{'attackers': 'b', 'defenders': 'x,y'}")["warnings"_L1][0].toString(),
                        "0403"_L1);
    }

    void aRetreatIsHeldAgainstTheResultsAndNotThePhase()
    {
        const auto rules = hexRules(combatWith("'results': {'dr': {'defender_retreat': 1}}") + ','
                                    + onMain("'hexes': {'lake': ['0404']}")
                                    + ", 'phases': [{'name': 'Fight', 'movement': false}]");
        const auto warnings = [&](const QByteArray& move) {
            return warningsFor(
                       afterOrders(skirmish(),
                                   "{'do': 'phase', 'to': 'Fight', 'turn': 1}, {'do': 'move', 'piece': 'x', "
                                       + move + "}"),
                       rules, 0, {})
                .join(u',')
                .trimmed();
        };
        QCOMPARE(warnings("'to': '0305'"), u"phase");
        QCOMPARE(warnings("'to': '0305', 'as': 'retreat'"), u"");
        QCOMPARE(warnings("'to': '0305', 'as': 'advance', 'play': true"), u"");
        QCOMPARE(warnings("'to': '0306', 'as': 'retreat'"), u"allowance");
        QCOMPARE(warnings("'to': '0404', 'as': 'retreat'"), u"terrain L");
        QCOMPARE(warnings("'to': '0303', 'as': 'retreat'"), u"enemy");
    }

    void movementIsSpentUntilThePhaseChanges()
    {
        const auto rules = hexRules("'phases': [{'name': 'One'}, {'name': 'Two'}]");
        const auto pointsAfter = [&](const QByteArray& more) {
            const Game game = afterOrders(skirmish(), "{'do': 'move', 'piece': 'a', 'to': '0301'}" + more);
            return answerIn(pack::reachOperation(), game, rules, "{'piece': 'a'}")
                .value("points"_L1)
                .toDouble();
        };
        QCOMPARE(pointsAfter({}), 1);
        QCOMPARE(pointsAfter(", {'do': 'phase', 'to': 'Two', 'turn': 1}"), 3);
    }

    void theSequenceOfPlayIsKeptAcrossLogs()
    {
        const SampleFolder sample;
        QJsonObject json = must(sample.pack().readJson());
        json.insert("phases"_L1, jsonOf("{'all': [{'name': 'Dawn'}, {'name': 'Dusk'}]}").value("all"_L1));
        json.insert("victory"_L1, jsonOf("{'all': [{'text': 'Lost', 'after_turn': 1, 'holds': [{'side': "
                                         "'Red', 'places': ['0704'], 'at_most': 0}]},"
                                         "{'text': 'Held', 'winner': 'Red', 'after_turn': 1, 'holds': "
                                         "[{'side': 'Red', 'places': ['0704', '0101'], 'at_least': 1}]}]}")
                                      .value("all"_L1));
        must(sample.pack().store(json));
        Client client(sample.path(), u"red"_s);
        const auto after = [&](const QByteArray& file, const QByteArray& order, const QByteArray& output) {
            client.ask("apply", jsonOf("{'file': '" + file + "', 'orders': [" + order + "], 'output': '"
                                       + output + "'}"));
            return QJsonValue(client.ask("report", jsonOf("{'file': '" + output + "'}")));
        };
        const QByteArray next = "{'do': 'phase', 'to': 'next'}";
        QCOMPARE(after("millers-ford.vsav", next + ',' + next, "1.vlog")["phase"_L1], "Dusk"_L1);
        const QJsonValue carried = after("1.vlog", "{'do': 'say', 'text': 'Hello'}", "2.vlog");
        QCOMPARE(carried["phase"_L1], "Dusk"_L1);
        QVERIFY(carried["victory"_L1].isNull());
        const QJsonValue over = after("2.vlog", next, "3.vlog");
        QCOMPARE(over["phase"_L1], "Dawn"_L1);
        QCOMPARE(over["victory"_L1]["text"_L1], "Held"_L1);
    }

    void supplyIsTracedAroundEnemiesAndBarriers()
    {
        const auto pathWith = [](const QByteArray& rule, const QByteArray& more = {}) {
            const auto rules = hexRules("'supply': [{'side': 'Red', " + rule + "}]" + more);
            return answerIn(pack::supplyOperation(), skirmish(), rules, "{'piece': 'a'}")
                .value("path"_L1)
                .toArray()
                .size();
        };
        QCOMPARE(pathWith("'sources': ['0301']"), 3);
        QCOMPARE(pathWith("'sources': ['0301'], 'length': 1"), 0);
        QCOMPARE(pathWith("'sources': ['0305']"), 4);
        QCOMPARE(pathWith("'sources': ['0305']", ", 'zones_of_control': {}"), 0);
        QCOMPARE(pathWith("'sources': ['0301'], 'blocked_by': ['lake']",
                          ',' + onMain("'hexes': {'lake': ['0302']}")),
                 4);
        QCOMPARE(pathWith("'source_pieces': {'name': 'b'}"), 2);
    }

    void hexesOfBoardsThatAreNotInUseAreNoFault()
    {
        const auto situationWith = [](const QByteArray& otherBoard) {
            const Game game =
                makeGame(makeModule("<Map mapName='Main'><BoardPicker><Board name='Board' width='200' "
                                    "height='200'><HexGrid dx='80' dy='92'/></Board>"
                                    + otherBoard + "</BoardPicker></Map>"),
                         {"MainBoardPicker\tBoard\t0\t0"_ba});
            return situationOf(game, hexRules(onMain("'hexes': {'woods': ['c9r9']}")));
        };
        QCOMPARE(situationWith({}).ground().problemsInPlay().size(), 1);
        const pack::Situation scenario = situationWith("<Board name='Large' width='900' height='900'/>");
        QCOMPARE(scenario.ground().problemsInPlay().size(), 0);
        VERIFY_CONTAINS(scenario.ground().problems().value(0), "name a saved game"_L1);
    }

    void packCheckListsWhatIsNotModelled()
    {
        const SampleFolder sample;
        must(
            sample.pack().store(pack::merged(must(sample.pack().readJson()),
                                             jsonOf("{'not_modelled': [{'text': 'Rallies', 'cite': '2.3'}]}"))
                                    .toObject()));
        const VerbRun run = runVerb(sample.path(), {u"pack"_s, u"check"_s});
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.out, "not modelled: rules: Rallies [2.3]"_L1);
    }
};

HEXLENS_TEST(GameRulesTest, game_rules)

} // namespace hexlens::test

#include "game_rules_test.moc"
