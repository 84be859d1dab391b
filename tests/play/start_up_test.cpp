#include "core/play/menus.h"
#include "core/play/start_up.h"
#include "core/session/apply_orders.h"
#include "tests/play/table.h"
#include "tests/render/drawing.h"
#include "tests/support/locked_module.h"

#include <QJsonDocument>

namespace hexlens::test {

/// What a module does when play begins, and the commands that belong to no piece.
class StartUpTest : public QObject {
    Q_OBJECT

    static Result<OrdersRun> run(const Game& game, QByteArray orders, StartUp startUp)
    {
        return playOrders(Session(game), 0, player("red-pw"),
                          QJsonDocument::fromJson('[' + orders.replace('\'', '"') + ']').array(), {},
                          startUp);
    }

    static QByteArray dismiss() { return "{'do':'command','piece':1,'text':'Dismiss'}"; }

    static QStringList menuTexts(const GameState& state, const Viewpoint& viewpoint)
    {
        QStringList texts;
        for (const MenuRow& row : must(menuOf(state, viewpoint, PieceId(u"1"_s))))
            texts.append(row.text);
        return texts;
    }

private slots:
    static void playBeginsWithTheStartUpCommands()
    {
        const Game game = makeGame(makeModule(lockedComponents()), {addLockedUnit()});
        QVERIFY(!run(game, dismiss(), StartUp::Skipped));
        const OrdersRun played = must(run(game, dismiss(), StartUp::Played));
        QCOMPARE(played.session.lastStep(), 2);
        QCOMPARE(played.firstStep, 1);
        VERIFY_CONTAINS(played.session.game().timeline[1].outcome.chat.join(u' '), u"Good morning");
        QCOMPARE(played.preferences.value(u"Ready"_s), u"true");
    }

    static void aTurnThatGoesOnDoesNotRepeatThem()
    {
        const Game game = makeGame(makeModule(lockedComponents()), {addLockedUnit()});
        QCOMPARE(must(run(game, dismiss(), StartUp::Rehearsed)).session.lastStep(), 1);
    }

    static void anEditByHandRunsNone()
    {
        const Game game = makeGame(makeModule(lockedComponents()), {addLockedUnit()});
        QCOMPARE(must(run(game, "{'do':'move','piece':1,'to':'B2'}", StartUp::Played)).session.lastStep(), 1);
    }

    static void aMenuIsThatOfAGameThatHasStartedUp()
    {
        const GameState state = endOf(makeGame(makeModule(lockedComponents()), {addLockedUnit()}));
        QVERIFY(!menuTexts(state, player("red-pw")).contains(u"Dismiss"));
        const StartedUp started = StartedUp::of(state, player("red-pw"));
        QVERIFY(menuTexts(started.truth, started.viewpoint).contains(u"Dismiss"));
    }

    static void ofTwoCommandsWithOneKeyTheFirstNamesTheEntry()
    {
        const GameState state = endOf(makeGame(
            makeModule(), {addPiece("1", "Unit", "Main;50;50",
                                    {{"delete;Gone for good;68,130", ""}, {"clone;Copy;68,130", ""}})}));
        const GameState swapped = endOf(makeGame(
            makeModule(), {addPiece("1", "Unit", "Main;50;50",
                                    {{"clone;Copy;68,130", ""}, {"delete;Gone for good;68,130", ""}})}));
        QCOMPARE(menuTexts(state, player("red-pw")), QStringList{u"Gone for good"_s});
        QCOMPARE(menuTexts(swapped, player("red-pw")), QStringList{u"Copy"_s});
    }

    static void aGlobalKeyCommandInsideAMapReachesAllMaps()
    {
        const QByteArray button =
            " name='Clear' buttonText='Clear' hotkey='68,130' singleMap='true' deckCount='-1'/>";
        const QByteArray unit = addPiece("1", "Unit", "Side;50;50", {{"delete;Dismiss;68,130", ""}});
        for (const auto& [kind, reaches] : {std::pair("<VASSAL.build.module.GlobalKeyCommand"_ba, true),
                                            {"<VASSAL.build.module.map.MassKeyCommand"_ba, false}}) {
            const Game game =
                makeGame(makeModule(plainMap("Main", kind + button) + plainMap("Side")), {unit});
            const Session after = must(ordered(Session(game), u"{'do':'press','button':'Clear'}"_s));
            QCOMPARE(lastState(after).entities.find(PieceId(u"1"_s)) == nullptr, reaches);
        }
    }

    static void aKeyThatNoCardOfAShuffledDeckTakesLeavesNoStep()
    {
        const Game game = makeGame(
            makeModule(
                plainMap("Main")
                + "<GlobalKeyCommand name='Ready' buttonText='Ready' hotkey='68,130' deckCount='-1'/>"),
            {addPiece("1", "Ace", "Main;50;50"), addPiece("2", "King", "Main;50;50"),
             addDeck("d", "Main;50;50;true;1,2")});
        QCOMPARE(must(ordered(Session(game), u"{'do':'press','button':'Ready'}"_s)).lastStep(), 0);
    }

    static void aButtonWithoutANameGoesByItsDescription()
    {
        const Game game = makeGame(makeModule(plainMap("Main")
                                              + "<DiceButton name='Die' text='Die'/><MultiActionButton "
                                                "description='Roll it all' text='Go' menuItems='Die'/>"),
                                   {});
        QCOMPARE(must(ordered(Session(game), u"{'do':'press','button':'Roll it all'}"_s)).lastStep(), 1);
    }

    static void recenterMovesAllPiecesToTheMiddle()
    {
        const Game game =
            makeGame(makeModule(plainMap("Main", "<PieceRecenterer text='Recenter'/>"), counterImages()),
                     {addPiece("1", "Unit", "Main;50;50", {}, "red.png"),
                      addPiece("2", "Unit", "Main;150;50", {}, "red.png")});
        const GameState after =
            lastState(must(ordered(Session(game), u"{'do':'press','button':'Recenter'}"_s)));
        const auto positionOf = [&](const QString& id) {
            return after.entities.placeOf(*after.entities.find(PieceId(id))).position;
        };
        QCOMPARE(positionOf(u"1"_s), QPoint(350, 300));
        QCOMPARE(positionOf(u"2"_s), QPoint(450, 300));
    }

    static void aDeckGoesByItsNameOrItsNumber_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<bool>("exists");
        QTest::newRow("name") << "Pile"_ba << true;
        QTest::newRow("number") << "Deck0"_ba << true;
        QTest::newRow("neither") << "Deck1"_ba << false;
    }
    static void aDeckGoesByItsNameOrItsNumber()
    {
        QFETCH(const QByteArray, name);
        QFETCH(const bool, exists);
        const Game game =
            makeGame(makeModule(plainMap("Main", "<DrawPile name='Pile' x='750' y='550'/>")),
                     {addPiece("1", "Card", "Main;50;50", {{"return;Discard;68,130;" + name + ";;", ""}}),
                      addDeck("d", "Main;750;550;false;")});
        const OrdersRun played =
            must(run(game, "{'do':'command','piece':1,'text':'Discard'}", StartUp::Played));
        QCOMPARE(whereIs(lastState(played.session), "1").startsWith(u"Main;750;550"), exists);
        QCOMPARE(played.warnings.join(u' ').contains(u"names a deck"), !exists);
    }
};

HEXLENS_TEST(StartUpTest, start_up)

} // namespace hexlens::test

#include "start_up_test.moc"
