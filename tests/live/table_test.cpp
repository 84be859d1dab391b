#include "core/game/state_writer.h"
#include "core/session/apply_orders.h"
#include "tests/live/club.h"

#include <QRegularExpression>

namespace hexlens::test {
namespace {

using Kind = live::Event::Kind;

QString moveOrder(const char* piece, const char* hex)
{
    return u"{'do': 'move', 'piece': '%1', 'to': '%2'}"_s.arg(QLatin1StringView(piece),
                                                              QLatin1StringView(hex));
}

bool agree(const Listener& one, const Listener& other)
{
    return live::differences(one.session().endState(), other.session().endState()).isEmpty();
}

/// Alice hosts with Hexlens, and Bob has joined her with the program of the test's row.
struct TwoPlayers {
    static Club::Program bobsProgram()
    {
        QFETCH_GLOBAL(const bool, isBobOnVassal);
        return isBobOnVassal ? Club::Program::LikeVassal : Club::Program::Hexlens;
    }

    Club club;
    Club::Member& alice = club.host();
    Club::Member& bob = club.guest(u"Bob"_s, "blue-pw", bobsProgram());
};

} // namespace

class LiveTableTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data()
    {
        QTest::addColumn<bool>("isBobOnVassal");
        QTest::newRow("with Hexlens") << false;
        QTest::newRow("with VASSAL") << true;
    }

    static void aGuestGetsTheGameAndBothPlayOn()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        QCOMPARE(bob.count(Kind::Synchronized), 1);
        VERIFY_CONTAINS(alice.lastText(Kind::Asked), u"Bob");
        QVERIFY(saveText(bob.session().endState()).contains("CUSTOM\tkeep me"));
        alice.act(moveOrder("1", "C3"));
        bob.act(moveOrder("3", "D4"));
        club.rest();
        QCOMPARE(bob.where("1"), u"Main;250;250");
        QCOMPARE(alice.where("3"), u"Main;350;350");
        QCOMPARE(alice.count(Kind::Crossed) + bob.count(Kind::Crossed), 0);
        QCOMPARE(alice.session().lastStep(), 2);
        QCOMPARE(alice.table->undeliveredSteps(), 0);
        QVERIFY(!alice.sent.first().contains("red-pw"));
    }

    static void everyKindOfCrossingIsNamedAndCanBeSettledEitherWay_data()
    {
        QTest::addColumn<QString>("hers");
        QTest::addColumn<QString>("his");
        QTest::addColumn<QString>("name");
        const QString global = u"{'do': 'global', 'name': 'VP', 'value': '%1'}"_s;
        const QString draw = u"{'do': 'draw', 'deck': 'Cards', 'to': '%1'}"_s;
        const QString field = u"{'do': 'set', 'piece': '2', 'trait': 0, 'field': 'text', 'value': '%1'}"_s;
        QTest::newRow("place") << moveOrder("2", "C3") << moveOrder("2", "D4") << u"Guard"_s;
        QTest::newRow("property") << global.arg(3) << global.arg(5) << u"VP"_s;
        QTest::newRow("trait") << field.arg(3) << field.arg(5) << u"Guard"_s;
        QTest::newRow("card") << draw.arg(u"C3") << draw.arg(u"D4") << QString();
    }

    static void everyKindOfCrossingIsNamedAndCanBeSettledEitherWay()
    {
        QFETCH(const QString, hers);
        QFETCH(const QString, his);
        QFETCH(const QString, name);
        for (const live::Choice choice : {live::Choice::Mine, live::Choice::Theirs}) {
            TwoPlayers table;
            auto& [club, alice, bob] = table;
            const auto actAlike = [](Listener& member, const QString& order) {
                const QJsonArray orders =
                    must(parseOrders(u'[' + QString(order).replace(u'\'', u'"') + u']'));
                member.goOn(
                    must(applyOrders(member.session(), member.session().lastStep(), member.viewpoint(),
                                     orders, QDateTime::currentDateTime(), [](int /*bound*/) { return 0; })));
                return member.session().endState();
            };
            const GameState herResult = actAlike(alice, hers);
            const GameState hisResult = actAlike(bob, his);
            club.deliver();
            QVERIFY(!agree(alice, bob));
            QCOMPARE(alice.count(Kind::Crossed), 1);
            VERIFY_CONTAINS(alice.lastText(Kind::Crossed), name);
            must(alice.table->settle(1, choice));
            club.rest();
            QVERIFY(agree(alice, bob));
            QVERIFY(live::differences(alice.session().endState(),
                                      choice == live::Choice::Mine ? herResult : hisResult)
                        .isEmpty());
            QVERIFY(alice.table->crossings().isEmpty());
            QVERIFY(bob.program == Club::Program::LikeVassal || bob.table->crossings().isEmpty());
        }
    }

    static void aCrossingNamesNoSecret()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        for (const char* id : {"3", "4", "5"})
            alice.table->hear(movePiece(id, "Main;650;50").replace("/null/0/0/", "/Main/1/1/")
                              + "\x1bHEXLENS\tstep\t" + id);
        QCOMPARE(alice.count(Kind::Crossed), 3);
        for (const live::Event& event : std::as_const(alice.events))
            QVERIFY2(!event.sentence().contains(QRegularExpression(u"Assassin|Ghost|Ace|-pw"_s)),
                     qUtf8Printable(event.sentence()));
    }

    static void nothingDoneWhileOfflineIsLost()
    {
        for (const bool isNoticed : {true, false}) {
            TwoPlayers table;
            auto& [club, alice, bob] = table;
            must(alice.table->setLocked(true));
            alice.act(moveOrder("1", "B2"));
            club.deliver();
            alice.act(moveOrder("1", "C3"));
            club.pass({});
            club.cut(alice, isNoticed);
            alice.act(u"{'do': 'say', 'text': 'Still there?'}"_s);
            bob.act(moveOrder("3", "D4"));
            club.deliver();
            club.connect(alice);
            club.rest();
            QCOMPARE(alice.count(Kind::Online), 1);
            QCOMPARE(bob.where("1"), u"Main;250;250");
            QCOMPARE(alice.where("3"), u"Main;350;350");
            QCOMPARE(bob.chat().filter(u"Still there?"_s).size(), 1);
            QCOMPARE(alice.count(Kind::Crossed), 0);
            QVERIFY(agree(alice, bob));
        }
    }

    static void whatBothDidToOnePieceDuringABreakIsNamed()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        club.cut(alice);
        alice.act(moveOrder("2", "C3"));
        bob.act(moveOrder("2", "D4"));
        club.deliver();
        club.connect(alice);
        club.rest();
        VERIFY_CONTAINS(alice.lastText(Kind::Crossed), u"Guard");
        must(alice.table->settle(alice.table->crossings().first().number, live::Choice::Theirs));
        club.rest();
        QCOMPARE(alice.where("2"), u"Main;350;350");
        QVERIFY(agree(alice, bob));
    }

    static void comparingKeepsTheGameAndSynchronizingKeepsTheLog()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        must(alice.table->compare());
        alice.act(moveOrder("1", "B2")); // while the question is on its way
        club.deliver();
        QCOMPARE(alice.count(Kind::Agreed), 1);

        bob.act(moveOrder("2", "D4"));
        club.pass({});
        bob.up.clear();
        must(alice.table->compare());
        club.pass(live::timeBetweenAnswers);
        bob.up.clear();
        club.deliver();
        VERIFY_CONTAINS(alice.lastText(Kind::Crossed), u"Guard");
        QCOMPARE(alice.where("2"), u"Main;50;50");

        must(alice.table->synchronize());
        club.rest();
        QVERIFY(agree(alice, bob));
        QCOMPARE(alice.where("2"), u"Main;350;350");
        QVERIFY(alice.session().lastStep() >= 2 && alice.table->crossings().isEmpty());
    }

    static void aMoveThatCrossesTheAnswerReachesTheNewcomer()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        Club::Member& zoe = club.enter(u"Zoë"_s, "green");
        must(zoe.table->join(u"Ford"_s));
        while (club.deliverUp(zoe) || club.deliverDown(zoe)) {
        }
        while (club.deliverDown(alice)) {
        }
        bob.act(moveOrder("3", "D4"));
        club.pass({});
        while (club.deliverUp(bob)) {
        }
        club.deliver();
        QCOMPARE(zoe.where("3"), u"Main;350;350");
    }

    static void anUnaskedGameIsOnlyOffered()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        alice.table->hear(saveText(lastState(must(ordered(tableSession(), moveOrder("1", "C3"))))));
        QCOMPARE(alice.count(Kind::Offered), 1);
        QCOMPARE(alice.session().lastStep(), 0);
        must(alice.table->answerOffer(live::Choice::Theirs));
        QCOMPARE(alice.where("1"), u"Main;250;250");
    }

    static void aBadMessageChangesNothing()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        for (const QByteArray& line :
             {"!ZIP!AAAA"_ba, "-/1\x1bM/2/Main"_ba,
              "-/1\x1b"
              "end_save"_ba,
              "begin_save\x1b-/1"_ba, "LOG\t-/1"_ba, "HEXLENS\tmissed\t%%%"_ba, "INVITE\t"_ba, "SYNC"_ba})
            QVERIFY(alice.table->hear(line));
        club.rest();
        QCOMPARE(alice.session().lastStep(), 0);
        QCOMPARE(alice.count(Kind::Notice), 1);
        QVERIFY(alice.table->isSeated() && !alice.table->hasOffer());
    }

    static void aFloodOfQuestionsGetsFewAnswers()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        const QByteArray id = bob.sent.first().split('\t')[1];
        const qsizetype before = alice.sent.size();
        for (int count = 0; count < 100; ++count) {
            alice.table->hear("SYNCid=" + id);
            alice.table->hear("HEXLENS\tlacking\t" + id);
        }
        QCOMPARE(alice.sent.size() - before, 3);
    }

    static void onlyThoseInTheRoomAreSentTheGame()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        const Club::Member& outsider = club.enter(u"Eve"_s, "green");
        alice.table->hear("SYNCid=" + outsider.sent.first().split('\t')[1]);
        club.rest();
        QCOMPARE(alice.count(Kind::Asked), 1);
    }

    static void aSilentOwnerIsToldOfAndTheNextPlayerAsked()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        club.cut(alice, false);
        const Club::Member& zoe = club.guest(u"Zoë"_s, "green");
        QCOMPARE(zoe.count(Kind::Synchronized), 0);
        club.rest();
        VERIFY_CONTAINS(zoe.lastText(Kind::Unanswered), u"Alice");
        VERIFY_CONTAINS(zoe.lastText(Kind::Synchronized), u"Bob");
    }

    static void theOwnerLocksInvitesAndKicks()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        VERIFY_CONTAINS(errorOf(bob.table->setLocked(true)), u"owner");
        must(alice.table->setLocked(true));
        club.deliver();
        const Club::Member& zoe = club.guest(u"Zoë"_s, "green");
        VERIFY_CONTAINS(zoe.lastText(Kind::Notice), u"locked");
        must(zoe.table->whisper(must(zoe.table->findPerson(u"alice"_s)), u"May I <b>watch</b>?"_s));
        club.deliver();
        QCOMPARE(alice.lastText(Kind::Whisper), u"Zoë, to you alone: May I <b>watch</b>?");
        must(alice.table->invite(must(alice.table->findPerson(u"Zoë"_s))));
        club.deliver();
        QCOMPARE(zoe.count(Kind::Synchronized), 1);
        must(alice.table->kick(must(alice.table->findPerson(u"Zoë"_s))));
        club.rest();
        QCOMPARE(zoe.count(Kind::Refused), 1);
        QVERIFY(!zoe.table->isSeated());
    }

    static void aRoomThatIsTakenIsNotOpenedAgain()
    {
        TwoPlayers table;
        Club::Member& zoe = table.club.enter(u"Zoë"_s, "green");
        must(zoe.table->open(u"Ford"_s));
        VERIFY_CONTAINS(zoe.lastText(Kind::Refused), u"already");
        for (const QString& name : {u"a/b"_s, u"*"_s, u"~a"_s, u"Main Room"_s, u" "_s})
            QVERIFY(!zoe.table->open(name));
    }

    static void aRoomIsFoundInAnyLetterCase()
    {
        TwoPlayers table;
        Club::Member& zoe = table.club.enter(u"Zoë"_s, "green");
        must(zoe.table->join(u"FORD"_s));
        table.club.deliver();
        QCOMPARE(zoe.count(Kind::Synchronized), 1);
    }

    static void stepsGoOutAtMostTenASecond()
    {
        TwoPlayers table;
        auto& [club, alice, bob] = table;
        for (int count = 0; count < 25; ++count)
            alice.act(u"{'do': 'say', 'text': 'again'}"_s);
        club.deliver();
        QCOMPARE(bob.session().lastStep(), 10);
        club.rest();
        QCOMPARE(bob.session().lastStep(), 25);
    }
};

HEXLENS_TEST(LiveTableTest, table)

} // namespace hexlens::test

#include "table_test.moc"
