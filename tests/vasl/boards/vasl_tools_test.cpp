#include "core/queries/dice.h"
#include "core/queries/health.h"
#include "core/queries/piece_list.h"
#include "core/queries/vasl_report.h"
#include "core/render/export.h"
#include "core/session/reversal.h"
#include "core/session/writers.h"
#include "tests/play/table.h"
#include "tests/vasl/boards/vasl_table.h"

namespace hexlens::test {

/// The commands of VASL 6.7, and its everyday tools as orders.
class VaslToolsTest : public QObject {
    Q_OBJECT

    static QByteArray counter(const QByteArray& id, const QByteArray& name,
                              const QList<TraitText>& traits = {}, QPoint point = VaslTable::c2)
    {
        return addPiece(id, name, VaslTable::at(point), traits, "squad");
    }

    static QStringList namesSeen(const GameState& state, const Viewpoint& viewpoint,
                                 const QString& words = {})
    {
        const GameView view(state, viewpoint);
        Evaluation evaluation;
        QStringList names;
        for (const Entity* entity : view.pieces()) {
            if (const PieceInPlay piece(view.asSeen(evaluation), *entity);
                piece.place().map && must(PieceSearch::parse(words)).finds(piece))
                names.append(piece.name());
        }
        return names;
    }

    static QString factsSeen(const GameState& state, const Viewpoint& viewpoint)
    {
        QString facts;
        for (const auto& [name, text] : scenarioFacts({state, viewpoint}))
            facts += u"%1: %2\n"_s.arg(name, text);
        return facts;
    }

    static QList<QByteArray> lastCommands(const Session& session)
    {
        return textsOf(session.game().timeline[session.lastStep()].step);
    }

    /// With each die as given.
    static Session rolled(const Session& session, const QString& button, QList<int> dice)
    {
        return must(session.edit(session.lastStep(), player("red-pw"), {action::Press{button}},
                                 QDateTime::currentDateTime(),
                                 [&dice](int /*bound*/) { return dice.takeFirst() - 1; }));
    }

    QColor colourAt(const GameState& state, QPoint point, const Viewpoint& viewpoint = player("red-pw")) const
    {
        const GameView view(state, viewpoint);
        ImageStore images(m_table.module->assets());
        return must(renderScene(buildScene(view, *view.mainMap(), images), images, {})).pixel(point);
    }

    GameState saved(const Session& session) const
    {
        return endOf(reopened(must(bytesOfStep(session, session.lastStep())), m_table.module));
    }

    VaslTable m_table;

private slots:
    void removesAGroupOfMarkersAndTellsNothingOfHiddenOnes()
    {
        const Commands open{counter("1", "Prep Fire"), counter("2", "Adv. Fire"), counter("3", "DM"),
                            counter("4", "4-6-7")};
        const QString order = u"{'do':'remove-markers','group':'prep fire'}"_s;
        const Session plain = must(ordered(Session(m_table.game(open)), order));
        const Session secret = must(
            ordered(Session(m_table.game(open + Commands{counter("5", "Prep Fire", {{"hide;", "blue-pw"}})})),
                    order));
        QCOMPARE(namesSeen(lastState(secret), referee()), (QStringList{u"DM"_s, u"4-6-7"_s}));
        QCOMPARE(secret.game().timeline[1].outcome.chat, plain.game().timeline[1].outcome.chat);
        QCOMPARE(must(ordered(plain, order)).lastStep(), 2);
        VERIFY_CONTAINS(errorOf(ordered(plain, u"{'do':'remove-markers','group':'-'}"_s)), u"Prep Fire, DM");
    }

    void artilleryPilesGoByTheirPosition()
    {
        const Game game = m_table.game({}, {{"OBA/+/0/red-pw,81mm,3,8,,,0"},
                                            {"OBA/+/1/red-pw,105mm,2,5,,,0"},
                                            {"OBA/-/0"},
                                            {"OBA/D/0/red-pw,105mm,2,4,b,R9,2"},
                                            {"OBA/D/7/x,y,1,1,", "OBA/-/-1"}});
        QCOMPARE(factsSeen(endOf(game), player("red-pw")),
                 u"Artillery 1: 105mm; 4 black and 2 red left; drawn: black; observer in R9 at level 2\n");
        QCOMPARE(factsSeen(endOf(game), player("blue-pw")), u"Artillery 1: drawn: black\n");
    }

    void drawsForBatteryAccess()
    {
        Session session =
            must(ordered(Session(m_table.game({})),
                         u"{'do':'artillery','action':'add','label':'81mm, smoke','black':1,'red':1}"_s));
        QCOMPARE(lastCommands(session), {"OBA/+/0/red-pw,81mm\\, smoke,1,1,,,0"_ba});
        const QString draw = u"{'do':'artillery','action':'draw'}"_s;
        VERIFY_CONTAINS(errorOf(ordered(session, draw, player("blue-pw"))), u"another player's");
        VERIFY_CONTAINS(errorOf(ordered(session, u"{'do':'artillery','action':'draw','pile':2}"_s)),
                        u"no artillery pile 2");
        session = must(session.edit(1, player("red-pw"), {order::Artillery{order::Artillery::Deed::Draw}},
                                    QDateTime::currentDateTime(), [](int bound) { return bound - 1; }));
        QCOMPARE(lastCommands(session).last(), "CHAT *** Battery Access Draw = Red ***");
        session = must(ordered(session, draw));
        QCOMPARE(saved(session).vasl.artillery.first().drawn, u"rb");
        VERIFY_CONTAINS(errorOf(ordered(session, draw)), u"no chit to draw");
        session = must(ordered(session, u"{'do':'artillery','action':'put-back','chit':1}"_s));
        VERIFY_CONTAINS(factsSeen(lastState(session), player("red-pw")),
                        u"0 black and 1 red left; drawn: black");
        QVERIFY(saved(must(ordered(session, u"{'do':'artillery','action':'remove'}"_s)))
                    .vasl.artillery.isEmpty());
    }

    static void scenarioInformationKeepsItsLayoutAndOthersNotes_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("6.6") << "Dusk|falls\tblue-pw\tMines"_ba;
        QTest::newRow("early 6.7") << "true\t" + "false\t"_ba.repeated(5) + "NONE\t"_ba.repeated(6)
                                          + "Dusk\tblue-pw\tMines";
        QTest::newRow("later 6.7") << "Overcast\t0\tNone\tNone\tYes\t2\t\tblue-pw\tMines"_ba;
        QTest::newRow("unknown") << "Dusk\tFoggy\tblue-pw\tMines"_ba;
    }
    void scenarioInformationKeepsItsLayoutAndOthersNotes()
    {
        QFETCH(const QByteArray, rest);
        const Session start(m_table.game({"INFO\tAxis\tAllied\t3\t3\t4\t2\t5\t?\tB\t" + rest}));
        const Session next = must(ordered(start, u"{'do':'scenario','turn':'next','allied_san':6}"_s));
        QCOMPARE(lastCommands(next).first(), "INFO\tAxis\tAxis\t4\t3\t4\t2\t6\t?\tB\t" + rest);
        QVERIFY(saved(next).vasl.scenario == lastState(next).vasl.scenario);
        QVERIFY(!next.game().timeline[1].outcome.chat.join(u' ').contains("Mines"_L1));
        QCOMPARE(must(ordered(start, u"{'do':'scenario','turn':3}"_s)).lastStep(), 0);
    }

    void setsTheNightOnlyWhereVaslKeepsIt()
    {
        const QString night =
            u"{'do':'scenario','night':true,'nvr':2,'weather':'overcast','private_notes':'Plan'}"_s;
        const GameState state = lastState(must(ordered(Session(m_table.game({})), night)));
        QCOMPARE(state.vasl.scenario.value_or(ScenarioInfo{}).nightRange(), 2);
        VERIFY_CONTAINS(factsSeen(state, player("blue-pw")), u"Overcast; EC 0; night, NVR 2");
        QVERIFY(!factsSeen(state, player("blue-pw")).contains("Plan"_L1));
        VERIFY_CONTAINS(factsSeen(state, player("red-pw")), u"Plan");
        VERIFY_CONTAINS(errorOf(ordered(Session(VaslTable(false).game({})), night)), u"keeps no weather");
        VERIFY_CONTAINS(errorOf(ordered(Session(m_table.game({})), u"{'do':'scenario','axis_san':9}"_s)),
                        u"Axis SAN cannot be");
    }

    void aRevealedFortificationShowsAndIsNotRevealedAgainByASave()
    {
        const Game game = m_table.game(
            {counter("1", "Foxhole", {{"hide;", "blue-pw"}})},
            {{"HIP_FORT:Bob:blue-pw:blue-pw", "HIP_QUERY:Bob:1:9"}, {"HIP_REVEAL:Bob:7:9:Bob:1:9"}});
        QCOMPARE(namesSeen(game.timeline[1].state, player("red-pw")), QStringList());
        QCOMPARE(namesSeen(endOf(game), player("red-pw")), {u"Foxhole"_s});
        QVERIFY(checkGame(game, {endOf(game), referee()}).all().isEmpty());
        const Session hiddenAgain = must(
            ordered(Session(game), u"{'do':'set','piece':1,'trait':0,'value':'me'}"_s, player("blue-pw")));
        QCOMPARE(namesSeen(saved(hiddenAgain), player("red-pw")), QStringList());
    }

    static void shadesTintTheBoards_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<int>("percent");
        QTest::newRow("night") << u"'name':'night','level':'on'"_s << 50;
        QTest::newRow("light dust") << u"'name':'Dust','level':'light'"_s << 5;
        QTest::newRow("very heavy dust") << u"'name':'dust','level':'very heavy'"_s << 20;
        QTest::newRow("fog") << u"'name':'fog','level':'heavy_fogl0'"_s << 45;
        QTest::newRow("fog below the ground") << u"'name':'fog','level':'heavy_fogm1'"_s << 0;
    }
    void shadesTintTheBoards()
    {
        QFETCH(const QString, order);
        QFETCH(const int, percent);
        const Session shaded = must(ordered(Session(m_table.game({})), u"{'do':'shade',%1}"_s.arg(order)));
        QVERIFY(!QStringList(QString::fromUtf8(lastCommands(shaded).join('\n')))
                     .filter(u"command.shader."_s)
                     .isEmpty());
        for (const GameState& state : {lastState(shaded), saved(shaded)})
            QVERIFY(std::abs(colourAt(state, VaslTable::e3).green()
                             - qGreen(colour::open) * (100 - percent) / 100)
                    <= 2);
        const QString off = u"{'do':'shade',%1,'level':'off'}"_s.arg(order.section(u',', 0, 0));
        QCOMPARE(colourAt(saved(must(ordered(shaded, off))), VaslTable::e3), QColor(colour::open));
    }

    void anUndoThatIsAStepRestoresAllOfVaslsState()
    {
        const Session start(
            m_table.game({counter("1", "Gun"), counter("2", "ACQ", {}, VaslTable::e3),
                          "OBA/+/0/red-pw,81mm,3,8,,,0", "INFO\tAxis\tAxis\t1\t3\t4\t2\t5\t?\t?\t"}));
        const Session changed = must(
            ordered(start, u"{'do':'artillery','action':'draw'},{'do':'artillery','action':'add'},{'do':'"
                           u"link','pieces':[1,2]},"
                           "{'do':'scenario','turn':'next'},{'do':'shade','name':'night','level':'on'}"_s));
        QCOMPARE(lastState(changed).vasl.links.size(), 1);
        const Session undone = must(changed.undone(start, changed));
        QVERIFY(undone.lastStep() > changed.lastStep());
        QVERIFY(lastCommands(undone).contains("command.shader.night|false"));
        for (const GameState& state : {lastState(undone), saved(undone)}) {
            QCOMPARE(factsSeen(state, referee()), factsSeen(lastState(start), referee()));
            QVERIFY(state.vasl.links.isEmpty());
        }
    }

    void noLinkFollowsAConcealedUnit()
    {
        const Game game =
            m_table.game({counter("1", "ACQ"), counter("2", "Tank", {{"conceal;C;qmark;ge;;", "blue-pw;"}}),
                          "LINK_PIECE:1,2"});
        QCOMPARE(GameView(endOf(game), player("blue-pw")).state().vasl.links.size(), 1);
        QVERIFY(GameView(endOf(game), player("red-pw")).state().vasl.links.isEmpty());
    }

    static void diceTellWhatTheyTrigger_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QList<int>>("dice");
        QTest::addColumn<QByteArray>("dust");
        QTest::addColumn<QString>("remark");
        QTest::newRow("plain") << u"IFT DR"_s << QList{3, 3} << QByteArray() << QString();
        QTest::newRow("sniper") << u"MC DR"_s << QList{3, 1} << QByteArray() << u"Axis SAN"_s;
        QTest::newRow("no sniper in a rally") << u"Rally DR"_s << QList{3, 1} << "MODERATE"_ba << QString();
        QTest::newRow("booby trap") << u"TC DR"_s << QList{5, 6} << QByteArray() << u"Allied Booby Trap"_s;
        QTest::newRow("turret") << u"TH DR"_s << QList{1, 5} << QByteArray() << u"Turret"_s;
        QTest::newRow("light dust") << u"IFT DR"_s << QList{3, 3, 5} << "LIGHT"_ba << u"total with dust: 8"_s;
        QTest::newRow("moderate dust")
            << u"TH DR"_s << QList{3, 3, 5} << "MODERATE"_ba << u"total with dust: 9; Hull"_s;
    }
    void diceTellWhatTheyTrigger()
    {
        QFETCH(const QString, button);
        QFETCH(const QList<int>, dice);
        QFETCH(const QByteArray, dust);
        Commands commands{"INFO\tAxis\tAxis\t1\t3\t4\t2\t5\t?\tB\t"};
        if (!dust.isEmpty())
            commands +=
                Commands{"GlobalProperty\t;DustShaderLevel;" + dust + ";Module", "command.shader.dust|true"};
        const Roll roll = rollsOf(rolled(Session(m_table.game(commands)), button, dice).game()).value(0);
        QCOMPARE(roll.player, u"Alice");
        QCOMPARE(roll.result, dice[0] + dice[1]);
        QTEST(roll.remark, "remark");
    }

    void countsVaslsOwnRollWithoutItsDustDie()
    {
        const Roll roll =
            rollsOf(
                m_table.game(
                    {}, {{"CHAT*** (IFT DR) 3,1,4 *** - total with Moderate Dust (F11.72): 6     <Axis>      "
                          "Axis SAN    [1 / 1   avg   4.00 (4.00)]    (01.84)"}}))
                .value(0);
        QCOMPARE(roll.dice, (QList{3, 1}));
        QCOMPARE(roll.dustDie, 4);
        QCOMPARE(roll.player, u"Axis");
        QCOMPARE(roll.remark, u"total with Moderate Dust (F11.72): 6; Axis SAN");
    }

    void placesOneAcquisition()
    {
        const TraitText acquires{"placeACQ;Add ACQ;69,130;"
                                     + addPiece("null", "ACQ", "null;0;0").replace(';', "\\;")
                                     + ";null;0;0;false;;;9;0;false",
                                 ""};
        const QString order = u"{'do':'command','piece':1,'key':'Ctrl+E'}"_s;
        const Session once = must(ordered(Session(m_table.game({counter("1", "Gun", {acquires})})), order));
        QCOMPARE(namesSeen(lastState(must(ordered(once, order))), referee()),
                 (QStringList{u"Gun"_s, u"ACQ"_s}));
    }

    void findsOnlyTheSnipersAndBrokenUnitsInView()
    {
        const TraitText broken{"mark;BRK_Active", "true"};
        const GameState state = endOf(m_table.game(
            {counter("1", "German Sniper"), counter("2", "4-6-7", {broken}), counter("3", "DM"),
             counter("4", "9-1"), counter("5", "4-4-7", {{"conceal;C;qmark;ge;;", "blue-pw;"}, broken})}));
        QCOMPARE(namesSeen(state, player("red-pw"), u"is:sniper"_s), {u"German Sniper"_s});
        QCOMPARE(namesSeen(state, player("red-pw"), u"IS:BROKEN"_s), (QStringList{u"4-6-7"_s, u"DM"_s}));
    }

    void ownCountersShowWhatIsUnderThem()
    {
        const Commands stack{
            counter("1", "4-6-7", {{"conceal;C;qmark;ge;;", "red-pw;"}}),
            addPiece("2", "?", VaslTable::at(VaslTable::c2), {{"concealment;red-pw;ge", ""}}, "qmark"),
            addStack("s", VaslTable::at(VaslTable::c2) + ";1;2")};
        const GameState state = endOf(m_table.game(stack));
        QCOMPARE(colourAt(state, VaslTable::c2, player("blue-pw")), QColor(colour::woods));
        // A blank at 60% over the owner's mark, which this module has only as a drawing.
        QVERIFY(std::abs(colourAt(state, VaslTable::c2).blue()
                         - (6 * qBlue(colour::snow) + 4 * qBlue(colour::hill)) / 10)
                <= 2);
        Viewpoint plain = player("red-pw");
        plain.preferences.insert(u"hideconcealmentcounter"_s, u"false"_s);
        QCOMPARE(colourAt(state, VaslTable::c2, plain), QColor(colour::woods));
    }

    void aHiddenStackSticksOutFromAnother()
    {
        const QByteArray place = VaslTable::at(VaslTable::c2);
        const GameView view(
            endOf(m_table.game({counter("1", "Gun", {{"hide;", "red-pw"}}), addStack("s", place + ";1"),
                                counter("2", "4-4-7"), addStack("t", place + ";2")})),
            player("red-pw"));
        ImageStore images(m_table.module->assets());
        const Scene scene = buildScene(view, *view.mainMap(), images);
        QCOMPARE(scene.itemOf(PieceId(u"1"_s))->position, VaslTable::c2 - QPoint(15, 15));
        QCOMPARE(scene.itemOf(PieceId(u"2"_s))->position, VaslTable::c2);
    }

    void aSoundSaveRaisesNoAlarm()
    {
        const Commands sound{"EXT\tOld Charts\t1.0", counter("1", "4-6-7"),
                             addPiece("2", "?", "null;0;0", {{"concealment;red-pw;ge", ""}}, "qmark")};
        const auto warnings = [&](const Commands& commands, const Viewpoint& viewpoint) {
            const Game game = m_table.game(commands);
            return messagesOf(checkGame(game, {endOf(game), viewpoint}));
        };
        QCOMPARE(warnings(sound, {}), QString());
        QCOMPARE(warnings(sound, referee()), QString());
        VERIFY_CONTAINS(warnings(sound + Commands{addPiece("3", "9-1", "null;0;0")}, referee()),
                        u"is on no map");
        VERIFY_CONTAINS(warnings(sound + Commands{"+/4/piece;;;squad;Tank/Main;512;496;a1:7;0"}, {}),
                        u"Old Charts");
    }
};

HEXLENS_TEST(VaslToolsTest, vasl_tools)

} // namespace hexlens::test

#include "vasl_tools_test.moc"
