#include "core/play/menus.h"
#include "core/session/new_session.h"
#include "core/session/outcome.h"
#include "tests/play/table.h"
#include "tests/render/drawing.h"
#include "tests/support/sketch.h"

#include <QJsonArray>

namespace hexlens::test {

/// What VASSAL does besides the obvious when a key is sent or a piece is moved, and modules rely on.
class SideEffectsTest : public QObject {
    Q_OBJECT

    static Session played(const Commands& commands, const QString& orders,
                          const QByteArray& components = plainMap("Main"))
    {
        return must(ordered(Session(makeGame(makeModule(components, counterImages()), commands)), orders));
    }

    static QString go(const QString& piece)
    {
        return u"{'do':'command','piece':'%1','key':'Go'}"_s.arg(piece);
    }

    static QString drag(int x, int y, const QString& pieces = u"'1'"_s)
    {
        return u"{'do':'move','pieces':[%1],'map':'Main','x':%2,'y':%3,'play':true}"_s.arg(pieces).arg(x).arg(
            y);
    }

    static TraitText placesMarker(const QList<TraitText>& traits)
    {
        const QByteArray marker = addPiece("null", "Marker", "null;0;0", traits, "blue.png");
        return {"placemark;" + joinSequence(QList{"Go"_ba, "0,0,Go"_ba, marker, "null"_ba}, ';'), ""};
    }

    static QByteArray zonedMap(const QByteArray& name, const QByteArray& members = {})
    {
        return "<Map mapName='" + name
               + "'><BoardPicker><Board name='Board' width='800' height='600'><ZonedGrid>"
                 "<Zone name='West' path='0,0;400,0;400,600;0,600' locationFormat='$name$'/>"
                 "<Zone name='East' path='400,0;800,0;800,600;400,600' locationFormat='$name$'/>"
                 "</ZonedGrid></Board></BoardPicker>"
               + members + "</Map>";
    }

private slots:
    static void anArrowKeyMovesAPieceInItsPile_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("metrics");
        QTest::addColumn<QString>("order");
        QTest::newRow("up: to the top") << "38"_ba << ""_ba << u"a b d e c"_s;
        QTest::newRow("down: to the bottom") << "40"_ba << ""_ba << u"c a b d e"_s;
        QTest::newRow("right: one up") << "39"_ba << ""_ba << u"a b d c e"_s;
        QTest::newRow("left: one down") << "37"_ba << ""_ba << u"a c b d e"_s;
        QTest::newRow("the map's own key") << "66"_ba << "<StackMetrics bottom='66,0'/>"_ba << u"c a b d e"_s;
        QTest::newRow("an arrow that it replaces")
            << "40"_ba << "<StackMetrics bottom='66,0'/>"_ba << u"a b c d e"_s;
    }
    static void anArrowKeyMovesAPieceInItsPile()
    {
        QFETCH(const QByteArray, key);
        QFETCH(const QByteArray, metrics);
        QFETCH(const QString, order);
        Commands pieces;
        for (const QByteArray id : {"a", "b", "c", "d", "e"})
            pieces.append(addPiece(id, id, "Main;50;50", {{"macro;;Go;0,0,Go;;;" + key + "\\,0", ""}}));
        for (const QByteArray& pile :
             {addStack("s", "Main;50;50;a;b;c;d;e"), addDeck("s", "Main;50;50;false;a,b,c,d,e")}) {
            const Session after = played(pieces + Commands{pile}, go(u"c"_s), plainMap("Main", metrics));
            QCOMPARE(sketch({lastState(after), referee()}), u"A1 [%1]"_s.arg(order));
        }
    }

    static void aMarkerThatDoesNotStackStaysOutOfADeck()
    {
        // The cards in the deck, and then the things that lie at its point.
        const auto deckOfMarker = [](const QList<TraitText>& traits) {
            const Session after =
                played({addDeck("d", "Main;50;50;false;"),
                        addPiece("1", "Post", "Main;50;50", {placesMarker(traits), {"immob;;N;R", ""}})},
                       go(u"1"_s));
            const GameView view(lastState(after), referee());
            return QString::number(view.entities().find(PieceId(u"d"_s))->members.size()) + u' '
                   + QString::number(view.entities().lyingAt({MapIndex{}, {50, 50}}).size());
        };
        QCOMPARE(deckOfMarker({}), u"1 2");
        QCOMPARE(deckOfMarker({{"immob;;N;R", ""}}), u"0 3");
    }

    static void aMarkersPathOutlivesARenaming_data()
    {
        QTest::addColumn<QString>("placed");
        QTest::addColumn<int>("warnings");
        QTest::newRow("List:Foot/PieceSlot:Guard") << u"Guard"_s << 0;
        QTest::newRow("List:Renamed/PieceSlot:Guard") << u"Scout"_s << 1;
        QTest::newRow("List:Horse/PieceSlot:Renamed") << u"Scout"_s << 1;
        QTest::newRow("List:Empty/PieceSlot:Guard") << QString() << 1;
    }
    static void aMarkersPathOutlivesARenaming()
    {
        QFETCH(const int, warnings);
        const auto list = [](const QByteArray& name, const QByteArray& piece) {
            return "<List name='" + name + "'><PieceSlot entryName='" + piece + "'>"
                   + addPiece("null", piece, "null;0;0") + "</PieceSlot></List>"_ba;
        };
        const Game game =
            makeGame(makeModule(plainMap("Main") + "<List name='Empty'/>" + list("Horse", "Scout")
                                + list("Foot", "Guard")),
                     {addPiece("1", "Unit", "Main;50;50",
                               {{"placemark;Go;0,0,Go;"_ba + QTest::currentDataTag() + ";null", ""}})});
        const QJsonArray orders{
            QJsonObject{{"do"_L1, "command"_L1}, {"piece"_L1, "1"_L1}, {"text"_L1, "Go"_L1}}};
        const Preview preview = must(previewOrders(Session(game), 0, player("red"), orders));
        QTEST(preview.outcome["added"_L1][0]["name"_L1].toString(), "placed");
        QCOMPARE(preview.outcome["warnings"_L1].toArray().size() + preview.run.warnings.size(), warnings);
    }

    static void aMarkerInTheStackOfASelectedPieceIsSelectedToo()
    {
        const auto selected = [](const QList<TraitText>& traits) {
            const Game game =
                makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50", {placesMarker(traits)})});
            const action::Choose command{{PieceId(u"1"_s)}, qsizetype{0}};
            return must(planEdit(endOf(game), player("red"), command))
                .selection.value_or(QList<Handle>())
                .size();
        };
        QCOMPARE(selected({}), 2);
        QCOMPARE(selected({{"immob;;N;R", ""}}), 1);
        QCOMPARE(selected({{"immob;n;N;L", ""}}), 1);
    }

    static void aCardThatIsDroppedBackOnItsDeckIsDrawnAllTheSame()
    {
        const QByteArray deck = "+/d/deck;true;0,0,0;40;40;Always;Never;true;true;true;;;;Pile"
                                + QByteArray(12, ';') + "true;0,0,Empty/Main;50;50;true;1";
        const QList<TraitText> traits{{"obs;70,130;;Turn;B;Back;player:", "null;"},
                                      {"report;0\\,0\\,Landed;Landed", "-1"}};
        const Session after =
            played({addPiece("1", "Card", "Main;50;50", traits, "red.png"), deck},
                   u"{'do':'draw','deck':'Pile','map':'Main','x':52,'y':52}"_s,
                   plainMap("Main", {}, "Map moveKey='0,0,Landed'")
                       + "<DoActionButton hotkey='0,0,Empty' doReport='true' reportFormat='Empty'/>");
        QCOMPARE(lastChat(after), u"* Landed");
        QVERIFY(stateOf(lastState(after), "1", 0).startsWith("red-pw;"));
        QCOMPARE(sketch({lastState(after), referee()}), u"A1 [1]");
    }

    static void aDecksCommandWithoutATextIsNotListed()
    {
        const auto entries = [](const QByteArray& ending) {
            const Game game =
                makeGame(makeModule(),
                         {"+/d/deck;true;0,0,0;40;40;Always;Via right-click Menu;false;false;false;;;;Pile"
                          + ending + "/Main;50;50;true;"});
            return must(menuOf(endOf(game), player("red"), PieceId(u"d"_s))).size();
        };
        QCOMPARE(entries({}), 1);
        QCOMPARE(entries(QByteArray(18, ';') + "Mix"), 1);
        QCOMPARE(entries(QByteArray(18, ';')), 0);
    }

    static void theKeyAfterAMoveKnowsHowManyPiecesMove()
    {
        const TraitText counts{"report;0\\,0\\,Landed;$UiPieceIndex$ of $UiPieceCount$", "-1"};
        QCOMPARE(lastChat(played(
                     {addPiece("1", "A", "Main;50;50", {counts}), addPiece("2", "B", "Main;50;50", {counts})},
                     drag(250, 250, u"'1','2'"_s), plainMap("Main", {}, "Map moveKey='0,0,Landed'"))),
                 u"* A, B moves A1 -> C3 *|* 1 of 2|* 2 of 2");
    }

    static void aPlaceOnANamedMapIsReachedFromAnyMap()
    {
        const auto reached = [](const QByteArray& target) {
            const QByteArray button =
                "<MassKeyCommand name='Call' buttonText='Call' hotkey='0,0,Hit' singleMap='true' "
                "reportFormat='$CurrentMap$ calls' target='MAP|true|"
                + target + "'/>";
            return lastChat(
                played({addPiece("1", "Far", "Other;550;50", {{"report;0\\,0\\,Hit;Here", "-1"}})},
                       u"{'do':'press','button':'Call'}"_s, zonedMap("Main", button) + zonedMap("Other")));
        };
        QCOMPARE(reached("ZONE|Other||East"), u"* Main calls|* Here");
        QCOMPARE(reached("LOCATION|Other|||East"), u"* Main calls|* Here");
        QCOMPARE(reached("MAP|Other"), u"* Main calls");
    }

    static void aHiddenTrailKeepsThePointsOfAnotherMap()
    {
        const auto trailAfter = [](const QByteArray& isVisible) {
            return stateOf(
                lastState(played({addPiece("1", "Unit", "Main;50;50",
                                           {{"footprint;;;false;true", isVisible + ";Map7;1;9,9;true"}})},
                                 drag(250, 250))),
                "1", 0);
        };
        QCOMPARE(trailAfter("true"), "true;Map0;1;50,50;true");
        QCOMPARE(trailAfter("false"), "false;Map0;2;9,9;50,50;true");
    }

    static void aTrailCanKeepOnlyTheLastPointOfEachLocation()
    {
        const auto trailAfter = [](const QByteArray& option) {
            const TraitText trail{"footprint;;;true;true" + QByteArray(13, ';') + option, "true;Map0;0;true"};
            const QStringList drags{drag(100, 100), drag(200, 200), drag(500, 200), drag(600, 300)};
            return stateOf(lastState(played({addPiece("1", "Unit", "Main;50;50", {trail})}, drags.join(u','),
                                            zonedMap("Main"))),
                           "1", 0);
        };
        QCOMPARE(trailAfter("true"), "true;Map0;1;200,200;true");
        QCOMPARE(trailAfter("false"), "true;Map0;4;50,50;100,100;200,200;500,200;true");
    }

    static void aPlayerWhoWatchesHasASideOfThatName()
    {
        const GameState state = endOf(
            makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50"), "PLAYER\tolga\tOlga\t<observer>"}));
        QCOMPARE(textOf({state, player("olga")}, "1", u"$PlayerSide$"_s), u"<observer>");
        QCOMPARE(textOf({state, player("stranger")}, "1", u"$PlayerSide$"_s), QString());
    }

    static void aGameThatIsBegunWithoutASideIsBegunByAnObserver()
    {
        const Game game = makeGame(
            makeModule(plainMap("Main") + "<StartupGlobalKeyCommand reportFormat='$playerSide$'/>"), {});
        const Session started = must(Session(game).edit(0, player("olga"), {action::Start{}}));
        QCOMPARE(lastChat(started), u"* <observer>");
    }

    static void anObserverWhoTakesASideChangesSides()
    {
        const QByteArray components =
            plainMap("Main")
            + "<StartupGlobalKeyCommand reportFormat='Now $playerSide$' whenToApply='sideChange'/>";
        VERIFY_CONTAINS(lastChat(played({"PLAYER\tred-pw\tRosa\t<observer>"}, u"{'do':'join','side':'Red'}"_s,
                                        components)),
                        u"Now Red");
    }

    static void aWarningIsGivenThoughNothingHappens()
    {
        const Game game =
            makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50", {{"return;Go;0,0,Go;Nowhere", ""}})});
        const QJsonArray orders{
            QJsonObject{{"do"_L1, "command"_L1}, {"piece"_L1, "1"_L1}, {"text"_L1, "Go"_L1}}};
        const Preview preview = must(previewOrders(Session(game), 0, player("red"), orders));
        QCOMPARE(preview.run.session.lastStep(), 0);
        VERIFY_CONTAINS(preview.run.warnings.join(u' '), u"deck");
    }

    static void commandsForManyPlacesAreSortedAndKnowTheirPoints()
    {
        const QByteArray map =
            "<Map mapName='Main'><BoardPicker><Board name='Board' width='800' height='600'><RegionGrid>"
            "<Region name='Ulm' originx='90' originy='9'/><Region name='Aalen' originx='700' originy='9'/>"
            "<Region name='Linz' originx='600' originy='9'/></RegionGrid></Board></BoardPicker></Map>";
        const auto entries = [&](const QByteArray& sorting) {
            const TraitText trait{
                "locCommand;;locRegions;;$LocationOfCommand$ $XOfCommand$;0,0,Go;true;" + sorting, ""};
            QStringList texts;
            for (const MenuRow& row :
                 must(menuOf(endOf(makeGame(makeModule(map), {addPiece("1", "Unit", "Main;50;50", {trait})})),
                             player("red"), PieceId(u"1"_s))))
                texts.append(row.text);
            return texts.join(u',');
        };
        QCOMPARE(entries("$LocationOfCommand$;true;false"), u"Aalen 700,Linz 600,Ulm 90");
        QCOMPARE(entries("$XOfCommand$;false;true"), u"Aalen 700,Linz 600,Ulm 90");
        QCOMPARE(entries("$XOfCommand$;true;true"), u"Ulm 90,Linz 600,Aalen 700");
    }

    static void twoChangesInARowCarryWhatWasNotLoggedBetweenThem()
    {
        const QByteArray bare = "Main;50;50;;0";
        const QByteArray stored = "Main;50;50;;1;OldX;7";
        const Commands changes{changePiece("1", {"b", bare}, {"a", bare}), "null",
                               changePiece("1", {"c", stored}, {"b", stored})};
        const auto after = [](const Commands& step) {
            const Game game =
                makeGame(makeModule(), {addPiece("1", "Unit", "Main;50;50", {{"mark;Mark", "a"}})}, {step});
            return textOf({endOf(game), referee()}, "1", u"$Mark$$OldX$"_s);
        };
        QCOMPARE(after(changes), u"c7");
        QCOMPARE(after(Commands{"CHATFirst"} + changes), u"c");
    }

    static void propertiesOfTheProgram_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("$Main_isVisible$") << u"true"_s;
        QTest::newRow("$Side_Map_isVisible$ $Side Map_isVisible$") << u"false false"_s;
        QTest::newRow("$d6_result$ $d6_total$ $d6_keep$") << u"1 0 0"_s;
        QTest::newRow("$CurrentLanguageName$ $VassalVersionRunning$") << u"English 3.7.26"_s;
        QTest::newRow("$UiPieceCount$ $UiPieceIndex$") << u"0 0"_s;
        QTest::newRow("$ModuleGameFileName$") << u"test.vsav"_s;
        QTest::newRow("$AttachList$") << u"[2]"_s;
    }
    static void propertiesOfTheProgram()
    {
        const Game game =
            makeGame(makeModule(plainMap("Main") + plainMap("Side Map", {}, "Map launch='true'")
                                + "<DiceButton name='d6' text='d6'/>"),
                     {addPiece("1", "Unit", "Main;50;50", {{"attach;Friends", "2;2;3"}}),
                      addPiece("2", "Friend", "Main;150;50"), addPiece("3", "Gone", "null;0;0")});
        QTEST(textOf({endOf(game), player("red")}, "1", QString::fromUtf8(QTest::currentDataTag())),
              "expected");
    }
};

HEXLENS_TEST(SideEffectsTest, side_effects)

} // namespace hexlens::test

#include "side_effects_test.moc"
