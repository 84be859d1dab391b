#include "core/play/turn_levels.h"
#include "core/queries/chat.h"
#include "tests/play/table.h"

namespace hexlens::test {

class OrdersTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const char* orders, const char* id, const char* expected)
    {
        QTest::newRow(name) << QString::fromUtf8(orders) << QByteArray(id) << QString::fromUtf8(expected);
    }
    static void addColumns()
    {
        QTest::addColumn<QString>("orders");
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QString>("expected");
    }
    static QString chatOf(const Session& session)
    {
        QStringList lines;
        for (qsizetype step = 1; step <= session.lastStep(); ++step) {
            for (const QString& line : session.game().timeline[step].outcome.chat)
                lines.append(ChatLine::parse(line, *session.game().module).plainText());
        }
        return lines.join(u'\n');
    }

private slots:
    void places_data()
    {
        addColumns();
        row("snaps and splits", "{'do':'move','piece':'Scout','x':140,'y':160}", "1", "Main;150;150 1");
        row("exact", "{'do':'move','piece':1,'x':140,'y':160,'exact':true}", "1", "Main;140;160 1");
        row("whole stack", "{'do':'move','piece':10,'to':'b2'}", "1", "Main;150;150 1 2");
        row("by expression", "{'do':'move','where':'CurrentX == 50','to':'B2'}", "1", "Main;150;150 1 2");
        row("merges with a piece", "{'do':'move','piece':2,'to':'C1'}", "2", "Main;250;50 3 2");
        row("not with a hidden one", "{'do':'move','piece':2,'to':'D1'}", "2", "Main;350;50 2");
        row("other map", "{'do':'move','piece':2,'map':'Side','to':'A1'}", "2", "Side;50;50 2");
        row("into a deck", "{'do':'move','piece':2,'x':720,'y':530}", "2", "Main;750;550 6 5 2");
        row("top card", "{'do':'move','deck':'Cards','map':'Hand','to':'A1'}", "5", "Hand;50;50 5");
        row("mat carries cargo", "{'do':'move','piece':'Raft','to':'B2'}", "8", "Main;160;170 8");
        row("cargo leaves", "{'do':'move','piece':8,'x':60,'y':260},{'do':'move','piece':7,'to':'B2'}", "8",
            "Main;50;250 8");
        row("cargo stays on",
            "{'do':'move','piece':8,'x':440,'y':440,'mat':7},{'do':'move','piece':7,'to':'B2'}", "8",
            "Main;140;140 8");
        row("up", "{'do':'restack','piece':1,'to':'up'}", "1", "Main;50;50 2 1");
        row("bottom",
            "{'do':'move','piece':'Unknown','to':'A1'},{'do':'restack','piece':'Unknown','to':'bottom'}", "1",
            "Main;50;50 3 1 2");
        row("in a stack without an id",
            "{'do':'move','piece':10,'to':'C1'},{'do':'restack','piece':2,'index':1}", "1",
            "Main;250;50 3 2 1");
        row("delete", "{'do':'delete','pieces':['Scout']}", "2", "Main;50;50 2");
    }
    void places()
    {
        QFETCH(const QString, orders);
        QFETCH(const QByteArray, id);
        QTEST(whereIs(lastState(must(ordered(tableSession(), orders))), id.constData()), "expected");
    }

    void fields_data()
    {
        addColumns();
        row("label", "'trait':'Text label','value':'a;b'", "0", "a;b");
        row("level keeps later fields", "'trait':'Step','value':'hurt'", "1", "2;later");
        row("marker past the state's end", "'trait':'Size','value':'a,b'", "2", "foot,a\\,b");
        row("property", "'trait':'ammo','value':5", "3", "5");
        row("facing", "'trait':'Rotation','value':'120°'", "4", "2");
        row("flag", "'trait':5,'field':'moved','value':true", "5", "true");
        row("owner me", "'trait':'Mask','value':'me'", "6", "red-pw;");
        row("owner by side", "'trait':'Mask','value':'Blue'", "6", "blue-pw;");
        row("owner by alias", "'trait':'Mask','value':'‹player:Bob›'", "6", "blue-pw;");
        row("no owner", "'trait':'Mask','value':'nobody'", "6", "null;");
        row("raw text with an alias", "'trait':'custom','value':'8;‹player:Bob›'", "7", "8;blue-pw");
        row("an alias in a label is text", "'trait':0,'value':'‹player:Bob›'", "0", "‹player:Bob›");
    }
    void fields()
    {
        QFETCH(const QString, orders);
        QFETCH(const QByteArray, id);
        const Session edited = must(ordered(tableSession(), "{'do':'set','piece':1,"_L1 + orders + u'}'));
        QTEST(QString::fromUtf8(stateOf(lastState(edited), "1", id.toInt())), "expected");
    }

    void refusals_data()
    {
        addColumns();
        const auto refuse = [](const char* orders, const char* message) { row(orders, orders, "", message); };
        refuse("{'do':'say','text':'x'},{'do':'move','piece':'Scot','to':'A1'}",
               "order 2 (move): There is no piece \"Scot\" in view. Did you mean \"Scout\"");
        refuse("{'do':'mvoe'}", "Did you mean \"move\"");
        refuse("7", "An order is an object");
        refuse("{'do':'delete','peice':1}", "Did you mean \"piece\"");
        refuse("{'do':'move','piece':1}", "\"to\" is missing");
        refuse("{'do':'move','piece':1,'x':5000,'y':1}", "outside the map");
        refuse("{'do':'move','piece':3,'to':'A1'}", "no piece \"3\"");
        refuse("{'do':'move','piece':4,'to':'A1'}", "no piece \"4\"");
        refuse("{'do':'move','piece':5,'to':'A1'}", "no piece \"5\"");
        refuse("{'do':'move','piece':'11#1','to':'A1'}", "face down");
        refuse("{'do':'move','piece':'Unknown','to':'H6'}", "masked from you");
        refuse("{'do':'clone','piece':'Unknown'}", "masked from you");
        refuse("{'do':'delete','piece':'Unknown'}", "masked from you");
        refuse("{'do':'store','piece':'Unknown','name':'a','value':1}", "masked from you");
        refuse("{'do':'set','piece':'Unknown','trait':'Mask','value':'nobody'}", "no trait");
        refuse("{'do':'set','piece':'Unknown','trait':2,'value':2}", "no trait");
        refuse("{'do':'set','piece':1,'trait':'Step','value':3}", "from 1 to 2");
        refuse("{'do':'set','piece':1,'trait':'Step','value':0}", "from 1 to 2");
        refuse("{'do':'set','piece':1,'trait':'Ammo','value':6}", "from 0 to 5");
        refuse("{'do':'set','piece':1,'trait':'Rotation','value':6}", "from 0 to 5");
        refuse("{'do':'set','piece':1,'trait':5,'value':'maybe'}", "true or false");
        refuse("{'do':'set','piece':1,'trait':'Mask','value':'Green'}", "is none of");
        refuse("{'do':'set','piece':1,'trait':7,'value':'x‹player:Bob›'}", "a field of its own");
        refuse("{'do':'global','name':'VP','value':10}", "from 0 to 9");
        refuse("{'do':'turn','to':{'Phase':'Rest'}}", "none of: Move, Fight");
        refuse("{'do':'add','slot':'Recrut','to':'A1'}", "Did you mean \"Recruit\"");
        refuse("{'do':'say','text':'a\\u001b-/1'}", "Escape");
        refuse("{'do':'free','side':'Blue'}", "Only the referee");
        refuse("{'do':'hand-over','player':'Blue','password':'x'}", "Only the referee");
    }
    void refusals()
    {
        QFETCH(const QString, orders);
        QFETCH(const QString, expected);
        const QString error = errorOf(ordered(tableSession(), orders));
        VERIFY_CONTAINS(error, expected);
        for (const QLatin1StringView secret : {"-pw"_L1, "Assassin"_L1, "Ghost"_L1, "Queen"_L1})
            QVERIFY2(!error.contains(secret), qUtf8Printable(error));
    }

    void whatVassalReadsAsANumberTakesNoText_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("state");
        QTest::newRow("backX") << "sendto;"_ba << ";;"_ba;
        QTest::newRow("backY") << "sendto;"_ba << "Main;1;2"_ba;
        QTest::newRow("cycle") << "report;"_ba << "-1"_ba;
    }
    void whatVassalReadsAsANumberTakesNoText()
    {
        QFETCH(const QByteArray, type);
        QFETCH(const QByteArray, state);
        const Session start(makeGame(
            tableModule(), tableCommands() + QList{addPiece("9", "Runner", "Main;50;250", {{type, state}})}));
        const QString order = u"{'do':'set','piece':9,'trait':0,'field':'%1','value':'%2'}"_s.arg(
            QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_CONTAINS(errorOf(ordered(start, order.arg(u"far"))), u"not a whole number");
        QVERIFY(stateOf(lastState(must(ordered(start, order.arg(120)))), "9", 0).contains("120"));
    }

    void whatLiesBeyondTheEdgeCanBeJoined()
    {
        const Session start(
            makeGame(tableModule(), tableCommands() + QList{addPiece("9", "Far", "Main;900;-5")}));
        const Session edited = must(ordered(start, u"{'do':'move','piece':2,'x':900,'y':-5,'exact':true}"_s));
        QCOMPARE(whereIs(lastState(edited), "2"), u"Main;900;-5 9 2"_s);
    }

    void closedMapsAreOutOfReach()
    {
        const Session held =
            must(ordered(tableSession(), u"{'do':'move','piece':2,'map':'Hand','to':'A1'}"_s));
        const Place hand{held.game().module->findMap(u"Hand"_s)->index, {50, 50}};
        VERIFY_CONTAINS(errorOf(held.edit(1, player("blue-pw"), {order::Move{{PieceId(u"1"_s)}, hand}})),
                        "private"_L1);
        VERIFY_CONTAINS(errorOf(held.edit(1, player("blue-pw"), {order::Delete{{PieceId(u"2"_s)}}})),
                        "no piece"_L1);
    }

    void reportsTellOnlyWhatAnObserverSees()
    {
        const Session edited = must(ordered(
            tableSession(),
            u"{'do':'move','pieces':[3,4],'to':'B2'},{'do':'set','piece':3,'trait':'Step','value':2},"
            "{'do':'set','piece':4,'trait':1,'value':'x'},{'do':'clone','piece':4},{'do':'delete','piece':4},"
            "{'do':'move','deck':'Cards','to':'C3'},{'do':'note','kind':'private','text':'x'}"_s,
            player("blue-pw")));
        QCOMPARE(chatOf(edited), u"* Unknown moves from C1 to B2\n* Face-down card moves from H6 to C3"_s);
        QCOMPARE(stateOf(lastState(edited), "5", 0), "blue-pw;false|0");
    }

    void markupStaysText()
    {
        const Session edited = must(
            ordered(tableSession(), u"{'do':'report','text':'!<b>a</b> &lt;'},{'do':'say','text':'<i>'}"_s));
        QCOMPARE(chatOf(edited), u"* Typed by Alice: !<b>a</b> &lt;\n<Alice> - <i>"_s);
    }

    void aDragIsLoggedAsVassalLogsIt()
    {
        const Session start = tableSession();
        const order::Move move{{PieceId(u"2"_s)}, {MapIndex{0}, {150, 150}}};
        const Edit edit = must(
            planEdit(lastState(start), player("red-pw"), move, {.time = QDateTime::fromMSecsSinceEpoch(10)}));
        QCOMPARE(edit.title, u"Move Guard"_s);
        QCOMPARE(textsOf(edit.step),
                 (QList{"M/2/Main/150/150/null/Main/50/50/1/red-pw"_ba, "+/12/stack/Main;150;150;2"_ba,
                        "CHAT* Guard moves from A1 to B2"_ba}));
    }

    void storedPropertiesComeAndGo()
    {
        const Session stored = must(ordered(
            tableSession(),
            u"{'do':'store','piece':2,'name':'a','value':1},{'do':'store','piece':2,'name':'b','value':2}"_s));
        QCOMPARE(stateOf(lastState(stored), "2", 1), "Main;50;50;;2;a;1;b;2");
        QCOMPARE(
            stateOf(lastState(must(ordered(stored, u"{'do':'unstore','piece':2,'name':'a'}"_s))), "2", 1),
            "Main;50;50;;1;b;2");
    }

    void theTurnRunsLikeAnOdometer()
    {
        const auto turnAfter = [](const QString& orders) {
            const QList<TurnLevel> levels = turnLevels(lastState(must(ordered(tableSession(), orders))), 0);
            return levels[0].value + levels[1].value;
        };
        QCOMPARE(turnAfter(u"{'do':'turn','to':'next'}"_s), u"1Fight"_s);
        QCOMPARE(turnAfter(u"{'do':'turn','to':'next'},{'do':'turn','to':'next'}"_s), u"2Move"_s);
        QCOMPARE(turnAfter(u"{'do':'turn','to':{'Round':5}},{'do':'turn','to':'previous'}"_s), u"4Fight"_s);
    }

    void aSideIsHandedOverWithItsSecrets()
    {
        const GameState state = lastState(
            must(ordered(tableSession(), u"{'do':'hand-over','player':'Blue','password':'new','name':'Cy'}"_s,
                         referee())));
        QCOMPARE(state.viewerFor(PlayerId(u"new"_s)).side, u"Blue"_s);
        QCOMPARE(state.players.size(), 2);
        QCOMPARE(stateOf(state, "3", 1), "new;");
        QCOMPARE(stateOf(state, "4", 0), "new");
        QCOMPARE(stateOf(state, "1", 7), "7;new");
        QCOMPARE(GameView(state, player("new")).state().notes.value(0).text, u"Ambush"_s);
        QCOMPARE(GameView(state, player("blue-pw")).state().notes.value(0).text, QString());
    }

    void aFreedSideIsStillKnownByItsNumberedAlias()
    {
        const Session freed = must(ordered(tableSession(), u"{'do':'free','side':'Blue'}"_s, referee()));
        QCOMPARE(lastState(freed).players.size(), 1);
        const Session given =
            must(ordered(freed, u"{'do':'hand-over','player':'‹player:2›','password':'new'}"_s, referee()));
        QCOMPARE(stateOf(lastState(given), "4", 0), "new");
    }

    void anEditInMidReplayForks()
    {
        const Session log = tableSession({{"CHAT* one"}, {"CHAT* two"}, {"CHAT* three"}});
        Session session = log;
        session.startRecording(3);
        session = must(session.edit(1, {}, {order::Report{u"a"_s}, order::Report{u"b"_s}}));
        QCOMPARE(session.recordingStart(), 1);
        session = must(session.edit(2, {}, {order::Report{u"c"_s}}));
        QCOMPARE(chatOf(Session(reopened(must(bytesAsOpened(session)), tableModule()))),
                 u"* one\n* Typed by Observer: a\n* Typed by Observer: c"_s);
        session = must(session.undone(log, session));
        QCOMPARE(chatOf(session), u"* one\n* two\n* three"_s);
        QCOMPARE(session.recordingStart(), 3); // the log's own steps are no part of the reply
    }

    void anOrderThatChangesNothingIsNoEdit()
    {
        const Session start = tableSession();
        QVERIFY(
            must(ordered(start,
                         u"{'do':'move','piece':10,'x':55,'y':45},{'do':'global','name':'VP','value':1}"_s))
                .isSameAs(start));
    }
};

HEXLENS_TEST(OrdersTest, orders)

} // namespace hexlens::test

#include "orders_test.moc"
