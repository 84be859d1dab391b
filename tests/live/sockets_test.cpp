#include "core/net/link.h"
#include "tests/live/club.h"

namespace hexlens::test {
namespace {

std::unique_ptr<live::Server> serverOnLoopback(quint16 port = 0)
{
    auto server = std::make_unique<live::Server>();
    must(server->listen(live::Address::onThisComputer(port)));
    return server;
}

std::unique_ptr<live::Link> linkTo(const live::Address& address, const QString& name, Listener& listener)
{
    return must(live::Link::open({live::Destination::Kind::Server, address}, tableModule(), name, listener));
}

std::unique_ptr<QTcpSocket> rawCaller(const live::Server& server, const QByteArray& id,
                                      const QByteArray& room)
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->connectToHost(QHostAddress::LocalHost, server.ownAddress().port);
    socket->write("REG\t" + id + "\tTest/Main Room\tid=" + id + "\nJOIN\tTest/" + room + "\tnull\n");
    return socket;
}

/// Alice and Bob at one game, over real connections.
struct Wired {
    std::unique_ptr<live::Server> server = serverOnLoopback();
    Listener alice{player("red-pw")};
    Listener bob{player("blue-pw")};
    std::unique_ptr<live::Link> hers = linkTo(server->ownAddress(), u"Alice"_s, alice);
    std::unique_ptr<live::Link> his = linkTo(server->ownAddress(), u"Bob"_s, bob);

    Wired()
    {
        alice.goOn(tableSession());
        must(hers->table().open(u"Ford"_s));
        must(his->table().join(u"Ford"_s));
        if (!QTest::qWaitFor([&] { return his->table().hasGame(); }, 20'000))
            failTest(u"Bob has not got the game"_s);
    }

    bool stillPlays()
    {
        alice.act(u"{'do': 'move', 'piece': '1', 'to': 'C3'}"_s);
        return QTest::qWaitFor([&] { return bob.where("1") == u"Main;250;250"; }, 20'000);
    }
};

} // namespace

class SocketsTest : public QObject {
    Q_OBJECT

private slots:
    static void playersComeBackToAServerThatHasStartedAgain()
    {
        Wired wired;
        const quint16 port = wired.server->ownAddress().port;
        wired.server.reset();
        QTRY_COMPARE(wired.bob.count(live::Event::Kind::Offline), 1);
        wired.bob.act(u"{'do': 'move', 'piece': '3', 'to': 'D4'}"_s);
        wired.server = serverOnLoopback(port);
        QTRY_COMPARE_WITH_TIMEOUT(wired.alice.where("3"), u"Main;350;350", 20'000);
        QVERIFY(wired.stillPlays());
    }

    static void theLastStepGoesOutBeforeLeaving()
    {
        Wired wired;
        wired.bob.act(u"{'do': 'say', 'text': 'Good night'}"_s);
        wired.his.reset();
        QTRY_COMPARE(wired.alice.chat().size(), 1);
    }

    static void aFirstCallThatFailsIsToldAndNotRepeated()
    {
        const live::Address closed = serverOnLoopback()->ownAddress();
        Listener listener;
        const auto link = linkTo(closed, u"Alice"_s, listener);
        QTRY_VERIFY(!listener.events.isEmpty());
        VERIFY_CONTAINS(listener.lastText(live::Event::Kind::Refused), closed.toString());
    }

    static void aPortInUseIsNamed()
    {
        const auto first = serverOnLoopback();
        VERIFY_CONTAINS(errorOf(live::Server().listen(first->ownAddress())), first->ownAddress().toString());
    }

    static void anEndlessLineEndsOnlyItsOwnConnection()
    {
        Wired wired;
        const auto caller = rawCaller(*wired.server, "endless", "Ford");
        caller->write(QByteArray(live::longestLine + 1, 'x'));
        QTRY_COMPARE_WITH_TIMEOUT(caller->state(), QAbstractSocket::UnconnectedState, 20'000);
        QCOMPARE(wired.server->connectionCount(), 2);
        QVERIFY(wired.stillPlays());
    }

    static void aFloodForAStalledReaderWaitsAtItsSender()
    {
        Wired wired;
        const auto reader = rawCaller(*wired.server, "reader", "Other");
        reader->setReadBufferSize(4096);
        QTRY_VERIFY(reader->bytesAvailable() > 0);
        const auto flooder = rawCaller(*wired.server, "flooder", "Other");
        const QByteArray line = "FWD\tTest/*/reader\t" + QByteArray(limits::mebibyte, 'x') + '\n';
        for (int count = 0; count < 100; ++count)
            flooder->write(line);
        QVERIFY(wired.stillPlays());
        for (qint64 before = 0; std::exchange(before, flooder->bytesToWrite()) != flooder->bytesToWrite();)
            QTest::qWait(300);
        QVERIFY(flooder->bytesToWrite() > 30 * limits::mebibyte);
        QCOMPARE(wired.server->connectionCount(), 4);
    }
};

HEXLENS_TEST(SocketsTest, sockets)

} // namespace hexlens::test

#include "sockets_test.moc"
