#include "core/play/free_sides.h"
#include "core/play/menus.h"
#include "core/play/toolbar.h"
#include "core/queries/dice.h"
#include "core/session/apply_orders.h"
#include "core/session/new_session.h"
#include "core/session/outcome.h"
#include "tests/play/table.h"

namespace hexlens::test {
namespace {

Module::Pointer arenaModule()
{
    static const Module::Pointer module = makeModule(
        plainMap("Main",
                 "<MassKeyCommand name='Rest' buttonText='Rest' buttonHotkey='82,130' hotkey='0,0,Rest' "
                 "filter='{Moved==true}' reportFormat='All rest'/>",
                 "Map moveKey='0,0,Arrived' moveWithinFormat='$pieceName$: $previousLocation$ to $location$'")
        + plainMap("Camp", {}, "PrivateMap side='Blue' visible='true'")
        + plainMap("Hand", {}, "PlayerHand side='Red' moveToFormat=''")
        + "<GlobalProperties><GlobalProperty name='VP' initialValue='0' isNumeric='true' min='0' max='2'>"
          "<ChangePropertyButton text='Score' propChanger='I,1' reportFormat='VP $oldValue$ to "
          "$newValue$'/></GlobalProperty>"
          "<GlobalProperty name='Shut' initialValue='true'/></GlobalProperties>"
          "<DiceButton name='Best' text='Best' nDice='3' nSides='6' plus='1' keepDice='true' keepOption='l' "
          "keepCount='2' reportFormat='$result$ of $rawRolls$'/>"
          "<DiceButton name='Any' text='Any' prompt='true' lockPlus='true' lockAdd='true' reportTotal='true' "
          "reportFormat='$nDice$d$nSides$ = $result$'/>"
          "<SpecialDiceButton name='Omen' text='Omen' format='$result1$'><SpecialDie><SpecialDieFace "
          "text='Sun' value='1'/>"
          "<SpecialDieFace text='Moon' value='7'/></SpecialDie></SpecialDiceButton>"
          "<DoActionButton name='Gate' text='Gate' canDisable='true' propertyGate='Shut'/>"
          "<DoActionButton name='Count' text='Count' doReport='true' reportFormat='n=$n$' doLoop='true' "
          "loopType='counted' loopCount='2' index='true' indexProperty='n'/>"
          "<DoActionButton name='Empty' hotkey='0,0,Empty' doReport='true' reportFormat='No cards'/>"
          "<ToolbarMenu text='More' menuItems='Score'/><MultiActionButton text='Both' menuItems='Count'/>"
          "<StartupGlobalKeyCommand whenToApply='startOfGameOnly' reportFormat='Welcome $PlayerName$'/>"
          "<TurnTracker name='Turn' reportFormat='$oldTurn$ to $newTurn$'><CounterTurnLevel property='Round' "
          "start='1'/>"
          "<TurnGlobalHotkey hotkey='82,130' match='{Round==2}'/></TurnTracker>"
          "<PrototypeDefinition "
          "name='Mortal'>+/null/delete;Die;68,130\tpiece;;;;/\tnull;0;0;;0</PrototypeDefinition>"
          "<com.example.Oracle/>");
    return module;
}

QList<QByteArray> arenaCommands()
{
    const TraitText back{"obs;;;;I;Card;side:", "null;"};
    const auto deck = [](const QByteArray& id, const QByteArray& rules, const QByteArray& state) {
        return "+/" + id + "/deck;true;0,0,0;80;80;" + rules + '/' + state;
    };
    return {
        addPiece("1", "Scout", "Main;50;50",
                 {{"report;0\\,0\\,Arrived;left $OldLocationName$", "-1"},
                  {"markmoved;;0;0;;;;false;;;;0,0,Rest", "false"},
                  {"footprint;;;true;true", "true;;0"},
                  {"PROP;Ammo;true,0,5,false;Load:76\\,130:R\\,How many?", "3"}}),
        addPiece("2", "Echo", "Main;150;50", {{"macro;Again;Shout;83,130;;;83\\,130", ""}}),
        addPiece("3", "Wheel", "Main;250;50", {{"macro;Spin;Spin;83,130;;;;true;;;while;{true}", ""}}),
        addPiece("4", "Tower", "Main;350;50", {{"restrict;Blue;false;true", ""}, {"delete;Raze;68,130", ""}}),
        addPiece("5", "Relic", "Main;450;50", {{"prototype;Mortal", ""}}),
        addPiece("6", "Bomb", "Main;550;50", {{"globalkey;Blast;71,130;68,130;{Soft==true}", ""}}),
        addPiece("7", "Spy", "Main;650;50",
                 {{"hide;;;;player:", "blue-pw"}, {"mark;Soft", "true"}, {"delete;;68,130", ""}}),
        addPiece("a", "Ace", "Main;750;550", {back}),
        addPiece("k", "King", "Main;750;550", {back}),
        addPiece("q", "Queen", "Main;550;550", {back}),
        addPiece("j", "Jack", "Main;550;550", {back}),
        deck("11", "Always;Always;true;false;false;;;;Bag;;;;false;false;;;10;;false;;true;0,0,Empty",
             "Main;750;550;true;a,k"),
        deck("12",
             "Via right-click Menu;Via right-click Menu;true;true;true;Refill;Bag;;Pile;$deckName$ shuffled",
             "Main;550;550;true;q,j"),
        "PLAYER\tred-pw\tAlice\tRed"};
}

Session arena()
{
    return Session(makeGame(arenaModule(), arenaCommands()));
}

QJsonArray orderArray(const char* orders)
{
    return must(parseOrders(u'[' + QString::fromUtf8(orders).replace(u'\'', u'"') + u']'));
}

/// `luck` is what the generator gives, over and over.
Result<Session> tried(const Session& session, const char* orders, const QList<int>& luck = {0},
                      const char* password = "red-pw")
{
    const Chance chance = [luck, next = std::make_shared<qsizetype>()](int bound) {
        return luck[(*next)++ % luck.size()] % bound;
    };
    return applyOrders(session, session.lastStep(), player(password), orderArray(orders),
                       QDateTime::currentDateTime(), chance);
}

Session vaslTable()
{
    const auto unit = [](const char* id, const char* name) {
        return addPiece(id, name, "Main;50;50",
                        {{"moved;moved", "false"},
                         {"conceal;C;ge\\/q;ge;;", "null;"},
                         {"turr;a;b;S;A", "6\\;;false"},
                         {"placeDM;Break;70,130;+/null/piece\\;\\;\\;\\;DM/null\\;0\\;0", ""}});
    };
    return Session(makeGame(makeModule(plainMap("Main") + "<VASL.build.module.ASLDiceBot/>"),
                            {unit("1", "Squad"), unit("2", "Leader"), "+/10/stack/Main;50;50;1;2",
                             "INFO\tAxis\tAxis\t1\t3\t4\t3\t2\t?\t?\t"}));
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const char* orders, const char* expected)
    {
        QTest::newRow(name) << QByteArray(orders) << QString::fromUtf8(expected);
    }

private slots:
    void reports_data()
    {
        QTest::addColumn<QByteArray>("orders");
        QTest::addColumn<QString>("expected");
        row("drag", "{'do':'move','piece':1,'to':'B2','play':true}", "* Scout: A1 to B2|* left A1");
        row("kept dice", "{'do':'roll','dice':'best'}", "* 5,7 of 2, 6, 4");
        row("asked dice", "{'do':'roll','dice':'Any','answers':[2,10]}", "* 2d10 = 8");
        row("symbolic dice", "{'do':'press','button':'Omen'}", "* Moon");
        row("property", "{'do':'press','button':'Score'}", "* VP 0 to 1");
        row("loop, by another button", "{'do':'press','button':'Both'}", "* n=1|* n=2");
        row("hotkey", "{'do':'press','key':'ctrl+r'}", "* All rest");
        row("turn", "{'do':'turn','to':'next','play':true}", "* All rest|* 1 to 2");
        row("shuffle", "{'do':'command','deck':'Pile','text':'Shuffle'}", "* Pile shuffled");
        row("empty deck", "{'do':'draw','deck':'Bag','count':2,'map':'Hand'}", "* No cards");
        row("leave", "{'do':'leave'}", "* Alice leaves the side Red");
    }
    void reports()
    {
        QFETCH(const QByteArray, orders);
        const Session played = must(tried(arena(), orders.constData(), {1, 5, 3}));
        QCOMPARE(played.lastStep(), 1);
        QTEST(lastChat(played), "expected");
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("orders");
        QTest::addColumn<QString>("expected");
        row("recursion", "{'do':'command','piece':'Echo','text':'Shout'}",
            "Trigger \"Again\" of Echo sets itself off without end");
        row("loop", "{'do':'command','piece':'Wheel','text':'Spin'}",
            "Trigger \"Spin\" of Wheel loops more than 500");
        row("restricted menu", "{'do':'command','piece':'Tower','text':'Raze'}", "has no entry");
        row("restricted drag", "{'do':'move','piece':'Tower','to':'B2','play':true}",
            "does not let your side");
        row("another side's map", "{'do':'move','piece':1,'map':'Camp','to':'B2','play':true}",
            "Only its owner");
        row("question", "{'do':'command','piece':1,'text':'Load'}", "asks \"How many?\"");
        row("answer out of range", "{'do':'command','piece':1,'text':'Load','answers':[9]}", "How many?");
        row("answer too many", "{'do':'press','button':'Score','answers':['x']}", "asked no question");
        row("near match", "{'do':'command','piece':1,'text':'Loud'}", "Load");
        row("entry", "{'do':'command','piece':1,'entry':9}", "no entry 9");
        row("gate", "{'do':'press','button':'Gate'}", "cannot be pressed");
        row("hidden button", "{'do':'press','button':'Empty'}", "no button");
        row("which dice", "{'do':'roll'}", "Best, Any, Omen");
        row("too many cards", "{'do':'draw','deck':'Bag','count':3,'map':'Hand'}", "has 2 left");
        row("choosing", "{'do':'draw','deck':'Bag','cards':['Ace'],'map':'Hand'}", "does not let you choose");
    }
    void refusals()
    {
        QFETCH(const QByteArray, orders);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(errorOf(tried(arena(), orders.constData())), expected);
    }

    void anotherSidesMapTakesNoOrderInPlay()
    {
        const Session camp =
            must(ordered(arena(), u"{'do':'move','pieces':[1,2],'map':'Camp','to':'B2'}"_s, referee()));
        for (const char* order : {"{'do':'restack','piece':1,'to':'top','play':true}",
                                  "{'do':'move','piece':1,'to':'C2','play':true}",
                                  "{'do':'command','piece':1,'text':'Load','answers':[1]}"})
            VERIFY_CONTAINS(errorOf(tried(camp, order)), u"Only its owner");
    }

    void onlyADragInPlayMarksThePiece()
    {
        const Session played = must(tried(arena(), "{'do':'move','piece':1,'to':'B2','play':true}"));
        QCOMPARE(stateOf(lastState(played), "1", 1), "true");
        QCOMPARE(stateOf(lastState(played), "1", 2), "true;Map0;1;50,50;true");
        QCOMPARE(stateOf(lastState(must(tried(played, "{'do':'press','button':'Rest'}"))), "1", 1), "false");
        QCOMPARE(
            stateOf(lastState(must(tried(played, "{'do':'press','button':'Clear moved marks'}"))), "1", 1),
            "false");
        QCOMPARE(stateOf(lastState(must(tried(arena(), "{'do':'move','piece':1,'to':'B2'}"))), "1", 1),
                 "false");
    }

    void anEditCopiesNeitherTheLogNorItsText()
    {
        const Session before = tableSession({{"CHATone"}, {"CHATtwo"}});
        const Session after = must(ordered(before, u"{'do':'say','text':'three'}"_s));
        QVERIFY(&after.game().timeline[1] == &before.game().timeline[1]);
        QVERIFY(after.game().save.commands.children.isSharedWith(before.game().save.commands.children));
    }

    void anAnswerIsStored()
    {
        QCOMPARE(stateOf(lastState(
                             must(tried(arena(), "{'do':'command','piece':1,'key':'Ctrl+L','answers':'5'}"))),
                         "1", 3),
                 "5");
        QVERIFY(!Prompt{}.accept(u"{Sum(\"Secret\", \"\")}"_s));
    }

    void anAnswerCannotLookUnderAMask()
    {
        const Session session(
            makeGame(arenaModule(), {addPiece("1", "Tiger", "Main;50;50",
                                              {{"PROP;Tag;false,0,5,false;Note:76\\,130:R\\,What?", ""},
                                               {"obs;;;;I;Unknown;player:", "blue-pw;"}})}));
        VERIFY_CONTAINS(
            errorOf(
                tried(session, "{'do':'command','piece':'Unknown','text':'Note','answers':'a $BasicName$'}")),
            u"dollar signs");
        QCOMPARE(
            stateOf(lastState(must(tried(
                        session, "{'do':'command','piece':'Unknown','text':'Note','answers':'$BasicName'}"))),
                    "1", 0),
            "BasicName");
    }

    void diceAreKeptAsTheTallyExpects_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("expected");
        row("largest", "keepDice='true' keepOption='l'", "4,6");
        row("largest, switched off", "keepOption='l'", "4,6");
        row("smallest, switched off", "keepOption='s'", "2,4");
        row("equal", "keepDice='true' keepOption='='", "2");
        row("equal, switched off", "keepOption='='", "2,6,4");
    }
    void diceAreKeptAsTheTallyExpects()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const QString, expected);
        const Session session(makeGame(
            makeModule("<DiceButton name='D' text='D' nDice='3' keepCount='2' " + settings + "/>"), {}));
        const Session rolled = must(tried(session, "{'do':'roll'}", {1, 5, 3}));
        VERIFY_CONTAINS(lastChat(rolled), u"= %1 *"_s.arg(expected));
        QCOMPARE(rollsOf(rolled.game()).size(), 1);
    }

    void aDeckThatAlwaysShufflesDealsAtRandom()
    {
        for (const char* orders :
             {"{'do':'draw','deck':'Bag','map':'Hand'}", "{'do':'move','deck':'Bag','map':'Hand'}"}) {
            QCOMPARE(whereIs(lastState(must(tried(arena(), orders, {0}))), "a"), u"Hand;150;150 a");
            QCOMPARE(whereIs(lastState(must(tried(arena(), orders, {1}))), "k"), u"Hand;150;150 k");
        }
    }

    void decksAreReversedSentAndSearched()
    {
        const auto queenAfter = [](const char* orders) {
            return whereIs(lastState(must(tried(arena(), orders))), "q");
        };
        QCOMPARE(queenAfter("{'do':'command','deck':'Pile','text':'Reverse'}"), u"Main;550;550 j q");
        QCOMPARE(queenAfter("{'do':'command','deck':'Pile','text':'Shuffle'}"), u"Main;550;550 j q");
        QCOMPARE(queenAfter("{'do':'command','deck':'Pile','text':'Refill'}"), u"Main;750;550 a k j q");
        QCOMPARE(queenAfter("{'do':'draw','deck':'Pile','cards':'queen','map':'Hand'}"), u"Hand;150;150 q");
        QCOMPARE(must(cardsToChoose(lastState(arena()), player("red-pw"), PieceId(u"12"_s))),
                 (QStringList{u"Jack"_s, u"Queen"_s}));
    }

    void automationReachesHiddenPiecesAndTellsNothingOfThem()
    {
        const Session played = must(tried(arena(), "{'do':'command','piece':'Bomb','text':'Blast'}"));
        QCOMPARE(whereIs(lastState(played), "7"), u"gone");
        QVERIFY(outcomeJson(played, 0, player("red-pw"))["removed"_L1].toArray().isEmpty());
    }

    void aCountSeesAMoveOfTheSameAction()
    {
        const TraitText count{"report;71\\,130;{CountLocation()}", "-1"};
        const Session start(makeGame(
            arenaModule(),
            {addPiece("1", "Scout", "Main;50;50",
                      {count, {"macro;;Go;71,130;;;77\\,130", ""}, count, {"translate;;77,130;100;0", ""}}),
             addPiece("2", "Guard", "Main;150;50")}));
        QCOMPARE(lastChat(must(tried(start, "{'do':'command','piece':1,'text':'Go'}"))), u"* 1|* 2");
    }

    void aPrototypeLeftInASaveActs()
    {
        QCOMPARE(
            whereIs(lastState(must(tried(arena(), "{'do':'command','piece':'Relic','text':'Die'}"))), "5"),
            u"gone");
    }

    void aDryRunShowsNoLuckAndNoCard()
    {
        for (const QByteArray& fateful :
             {"{'do':'roll','dice':'Best'}"_ba, "{'do':'draw','deck':'Pile','map':'Hand'}"_ba,
              "{'do':'move','deck':'Pile','map':'Hand'}"_ba,
              "{'do':'command','deck':'Pile','text':'Face up'}"_ba,
              "{'do':'command','deck':'Pile','text':'Shuffle'}"_ba}) {
            const QByteArray orders =
                "{'do':'press','button':'Score'}," + fateful + ",{'do':'delete','where':'Jack'}";
            const Preview preview =
                must(previewOrders(arena(), 0, player("red-pw"), orderArray(orders.constData())));
            QCOMPARE(preview.run.stoppedAt, 1);
            QCOMPARE(preview.outcome["chat"_L1].toArray(), QJsonArray{u"* VP 0 to 1"_s});
            QVERIFY(preview.outcome["added"_L1].toArray().isEmpty());
        }
    }

    void anUndoneRollOrDrawStaysInTheRecording()
    {
        for (const char* orders :
             {"{'do':'roll','dice':'Best'}", "{'do':'draw','deck':'Pile','map':'Hand'}"}) {
            Session start = arena();
            start.startRecording(0);
            const Session moved = must(tried(start, "{'do':'move','piece':1,'to':'B2','play':true}"));
            const Session fateful = must(tried(moved, orders));
            Session session = fateful;
            session = must(session.undone(moved, fateful));
            QCOMPARE(session.game().timeline[2].undoPartner, 3);
            QCOMPARE(lastChat(session).contains(u"UNDO"), !lastChat(fateful).isEmpty());
            session = must(session.undone(start, moved));
            const Game log = reopened(must(bytesOfRecording(session)), arenaModule());
            QCOMPARE(log.timeline.stepCount(), 4);
            QCOMPARE(whereIs(log.timeline[4].state, "j"), u"Main;550;550 q j");
            QCOMPARE(stateOf(log.timeline[4].state, "1", 1), "false");
            session = must(session.redone(start, moved));
            QCOMPARE(whereIs(lastState(session), "1"), u"Main;150;150 1");
            VERIFY_CONTAINS(errorOf(session.edit(0, {}, {})), u"must stay");
        }
    }

    void withoutARecordingAnUndoLeavesNoTrace()
    {
        const Session start = arena();
        const Session rolled = must(tried(start, "{'do':'roll','dice':'Best'}"));
        Session session = rolled;
        session = must(session.undone(start, rolled));
        QVERIFY(session.isSameAs(start));
    }

    void aSideIsJoinedOnlyIfFree()
    {
        VERIFY_CONTAINS(errorOf(tried(arena(), "{'do':'join','side':'Red','name':'Bob'}", {0}, "b")),
                        u"is taken");
        VERIFY_CONTAINS(errorOf(tried(arena(), "{'do':'join','side':'Blue'}", {0}, "b")), u"needs a name");
        QVERIFY(
            freeSides(lastState(must(tried(arena(), "{'do':'join','side':'blue','name':'Bob'}", {0}, "b"))))
                .isEmpty());
    }

    void startUpCommandsRunOnce()
    {
        const Session fresh =
            must(startNewGame(makeGame(arenaModule(), {}), {player("b"), u"Bob"_s, u"Blue"_s}));
        QCOMPARE(lastChat(fresh), u"* Welcome Bob");
        QVERIFY(!must(startNewGame(reopened(must(bytesAsOpened(fresh)), arenaModule()), {})).isEdited());
        VERIFY_CONTAINS(customCodeWarning(*arenaModule()), u"com.example.Oracle");
        QCOMPARE(customCodeWarning(*openGame(samplePath(u"millers-ford.vmod"_s)).module), QString());
    }

    void theToolbarHasItsMenus()
    {
        const QList<ToolbarButton> buttons = toolbarOf(lastState(arena()), player("red-pw"));
        QCOMPARE(std::ranges::find(buttons, u"Score"_s, &ToolbarButton::text)->path, QStringList{u"More"_s});
        QVERIFY(std::ranges::count(buttons, u"Empty"_s, &ToolbarButton::name) == 0);
    }

    void aQuestionDoesNotChangeTheLuck()
    {
        const RecordedChance luck(systemChance());
        QCOMPARE(luck.fromStart()(1'000'000), luck.fromStart()(1'000'000));
    }

    void vaslConcealsAStackUntilItsCounterGoes()
    {
        const Session hidden = must(tried(vaslTable(), "{'do':'command','piece':2,'text':'Conceal'}"));
        QVERIFY(stateOf(lastState(hidden), "1", 1).startsWith("red-pw;"));
        const Entities& entities = lastState(hidden).entities;
        const PieceId counter = entities[entities.find(PieceId(u"10"_s))->members.last()].id;
        const GameView opponents(lastState(hidden), player("blue-pw"));
        QCOMPARE(opponents.pieces().size(), 3U);
        for (const Entity* piece : opponents.pieces())
            QVERIFY(must(menuOf(lastState(hidden), player("blue-pw"), piece->id)).isEmpty());
        const Session open = must(hidden.edit(1, player("red-pw"), {action::Choose{{counter}, u"Delete"_s}}));
        QCOMPARE(stateOf(lastState(open), "1", 1), "null;");
    }

    void vaslUnitsStayConcealedWhenTheyLeaveTheirCounter()
    {
        const Session hidden = must(tried(vaslTable(), "{'do':'command','piece':2,'text':'Conceal'}"));
        for (const char* orders : {"{'do':'move','piece':1,'to':'B2','play':true}",
                                   "{'do':'move','pieces':[1,2],'to':'B2','play':true}",
                                   "{'do':'move','piece':1,'to':'B2','play':true},"
                                   "{'do':'move','piece':2,'to':'B2','play':true}"}) {
            const Session moved = must(tried(hidden, orders));
            for (const char* unit : {"1", "2"})
                QVERIFY2(stateOf(lastState(moved), unit, 1).startsWith("red-pw;"), orders);
        }
        const Entities& entities = lastState(hidden).entities;
        const QByteArray counter =
            entities[entities.find(PieceId(u"10"_s))->members.last()].id.text().toUtf8();
        const QByteArray uncover = "{'do':'move','piece':'" + counter + "','to':'B2','play':true}";
        QCOMPARE(stateOf(lastState(must(tried(hidden, uncover.constData()))), "1", 1), "null;");
    }

    void vaslTurretsMarksAndDiceAct()
    {
        const Session played = must(
            tried(vaslTable(),
                  "{'do':'command','piece':1,'text':'TCA "
                  "cw'},{'do':'command','piece':1,'text':'BU'},{'do':'command','piece':1,'text':'Moved'},"
                  "{'do':'command','piece':1,'text':'Break'},{'do':'command','piece':1,'text':'Break'},{'do':"
                  "'roll','dice':'MC'}",
                  {0, 2}));
        QCOMPARE(stateOf(lastState(played), "1", 2), "1\\;;true");
        QCOMPARE(stateOf(lastState(played), "1", 0), "true");
        QCOMPARE(lastState(played).entities.find(PieceId(u"10"_s))->members.size(), 3);
        QCOMPARE(lastChat(played), u"*** (MC DR) 1,3 ***   <Observer>      Axis SAN");
    }

    void aHiddenPieceOfAMoverInNoRosterStaysApartInAReplay()
    {
        QList<QByteArray> start{addPiece("1", "Spy", "Main;50;50", {{"hide;;;;player:", "red"}}),
                                addPiece("2", "Guard", "Main;150;50")};
        const auto spyAfterMove = [&] {
            return whereIs(makeGame(makeModule(), start, {{movePiece("1", "Main;150;50")}}).timeline[1].state,
                           "1");
        };
        QCOMPARE(spyAfterMove(), u"Main;150;50 1");
        start.append("PLAYER\tred\tAlice\tRed");
        QCOMPARE(spyAfterMove(), u"Main;150;50 1 2");
    }
};

HEXLENS_TEST(PlayingTest, playing)

} // namespace hexlens::test

#include "playing_test.moc"
