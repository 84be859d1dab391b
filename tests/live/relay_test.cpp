#include "core/live/relay.h"
#include "tests/support/test.h"

namespace hexlens::test {
namespace {

/// Ann owns the room Ford, Ben is in it, and Cy is in the lobby.
struct Hall {
    static constexpr live::Relay::Caller ann{1};
    static constexpr live::Relay::Caller ben{2};
    static constexpr live::Relay::Caller cy{3};

    QHash<live::Relay::Caller, QList<QByteArray>> got;
    live::Relay relay{[this](live::Relay::Caller to, const QByteArray& line) { got[to].append(line); }};

    Hall()
    {
        relay.hear(ann, "REG\tann\tM/Main Room\tid=ann");
        relay.hear(ben, "REG\tben\tM/Main Room\tid=ben");
        relay.hear(cy, "REG\tcy\tM/Main Room\tid=cy");
        relay.hear(ann, "JOIN\tM/Ford\tnull");
        relay.hear(ben, "JOIN\tM/Ford\tnull");
    }

    /// What a newcomer would be told.
    QString lists()
    {
        constexpr live::Relay::Caller probe{9};
        relay.hear(probe, "REG\tprobe\tM/Main Room\tid=probe");
        relay.sendLists([](live::Relay::Caller caller) { return caller == probe; });
        relay.forget(probe);
        return QString::fromUtf8(got.take(probe).join('\n'));
    }
};

} // namespace

class RelayTest : public QObject {
    Q_OBJECT

private slots:
    static void aMessageGoesToThoseUnderItsPath()
    {
        Hall hall;
        hall.relay.hear(Hall::ann, "FWD\tM/Ford/~ann\tone\\\ttwo");
        hall.relay.hear(Hall::ann, "FWD\tM/Ford\tto all here");
        hall.relay.hear(Hall::ann, "FWD\tM/*/cy\tpsst");
        hall.relay.hear(Hall::ann, "FWD\tOther/*\tastray");
        QCOMPARE(hall.got[Hall::ann], QList<QByteArray>{"to all here"});
        QCOMPARE(hall.got[Hall::ben], (QList<QByteArray>{"one\ttwo", "to all here"}));
        QCOMPARE(hall.got[Hall::cy], QList<QByteArray>{"psst"});
    }

    static void nobodyCanSpeakAsTheServer()
    {
        Hall hall;
        for (const QByteArray& forged : {"LIST\\\tM/Ford/x=id"_ba, "ROOM_INFO\\\t"_ba, "!BYE"_ba})
            hall.relay.hear(Hall::cy, "FWD\tM/Ford\t" + forged);
        QVERIFY(hall.got.isEmpty());
    }

    static void onlyTheOwnerLocksAndKicks()
    {
        Hall hall;
        hall.relay.hear(Hall::ben, "ROOM_INFO\tFord=owner\\=ben\\|locked\\=true");
        hall.relay.hear(Hall::ben, "KICK\tann");
        QVERIFY(hall.lists().contains(u"M/Ford/ann") && !hall.lists().contains(u"locked"));
        hall.relay.hear(Hall::ann, "ROOM_INFO\tFord=locked\\=true");
        hall.relay.hear(Hall::ann, "KICK\tben");
        QVERIFY(hall.lists().contains(u"M/Main Room/ben") && hall.lists().contains(u"locked"));
    }

    static void aLockKeepsOutPlayersAndTheirMoves()
    {
        Hall hall;
        hall.relay.hear(Hall::ann, "ROOM_INFO\tFord=locked\\=true");
        hall.relay.hear(Hall::cy, "JOIN\tM/Ford\tnull");
        hall.relay.hear(Hall::cy, "FWD\tM/*/ann\tSYNCid=cy");
        hall.relay.hear(Hall::cy, "FWD\tM/*/ann\tPRIV_CHAT/id=cy/May I?");
        QCOMPARE(hall.got[Hall::ann], QList<QByteArray>{"PRIV_CHAT/id=cy/May I?"});
        VERIFY_CONTAINS(hall.lists(), u"M/Main Room/cy");
        hall.relay.hear(Hall::cy, "JOIN\tM/Ford\tann");
        VERIFY_CONTAINS(hall.lists(), u"M/Ford/cy");
    }

    static void theNextPlayerInheritsTheRoom()
    {
        Hall hall;
        QVERIFY(!hall.relay.hear(Hall::ann, "!BYE"));
        hall.relay.forget(Hall::ann);
        VERIFY_CONTAINS(hall.lists(), u"Ford=owner\\=ben");
    }

    static void aBadStartEndsOnlyItsOwnConnection()
    {
        Hall hall;
        const QString before = hall.lists();
        for (const QByteArray& line : {"GET / HTTP/1.1"_ba, "REG\tann\tM/Main Room\tid=ann"_ba,
                                       "REG\tx\tM/Main Room\tid=y"_ba, "REG\tx"_ba, "FWD\tM/*\thello"_ba,
                                       "REG\tx\tM/Main Room\tid=x|name="_ba.append(live::longestInfo, 'n')})
            QVERIFY2(!hall.relay.hear(live::Relay::Caller{7}, line), line.left(40).constData());
        hall.relay.hear(Hall::cy, "STATS\tid=ann");
        QCOMPARE(hall.lists(), before);
    }
};

HEXLENS_TEST(RelayTest, relay)

} // namespace hexlens::test

#include "relay_test.moc"
