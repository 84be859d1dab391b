#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/support/games.h"
#include "ui/live/live_game.h"
#include "ui/window/open_actions.h"

#include <QDeadlineTimer>

namespace hexlens::bench {
namespace {

void spinUntil(const std::function<bool()>& isDone)
{
    const QDeadlineTimer deadline(60'000);
    while (!isDone() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!isDone())
        test::failTest(u"the live game has come to a stop"_s);
}

LiveGame& seatOf(TimedWindow& window)
{
    auto* editor = window.findChild<Editor*>();
    const Desk desk{
        &window, &window.document(), editor, &window.panes(), nullptr, nullptr, nullptr, nullptr, nullptr,
        {}};
    return *new LiveGame(desk, window.opening());
}

/// Both windows share one thread here, so the other's time includes all of one's own.
void benchReachingTheOther()
{
    const QString what = u"A move in Paths of Glory, until the other player's window shows it, median"_s;
    const QString save = test::corpusPath(u"vassal/paths-of-glory/played.vsav"_s);
    if (!QFileInfo::exists(save)) {
        reportSkipped(what);
        return;
    }
    TimedWindow own;
    TimedWindow other;
    own.open(save);
    other.open(save);
    LiveGame& host = seatOf(own);
    LiveGame& guest = seatOf(other);
    test::must(
        host.call({live::Destination::Kind::OwnServer, live::Address::onThisComputer(0)}, u"Ann"_s, {}));
    test::must(host.openRoom(u"Room"_s));
    test::must(guest.call({live::Destination::Kind::Server, host.address()}, u"Ben"_s, {}));
    test::must(guest.table()->join(u"Room"_s));
    spinUntil([&] { return guest.table()->hasGame(); });
    other.longestPause([] {});

    auto* editor = own.findChild<Editor*>();
    editor->enter(Workspace::Play);
    editor->startUp();
    const GameView view = *own.document().view();
    std::vector<double> here;
    std::vector<double> there;
    for (const Entity* piece : view.pieces()) {
        const Place place = view.entities().placeOf(*piece);
        const Entity* pile = view.entities().containerOf(*piece);
        if (place.map != view.mainMap()->index || pile == nullptr || pile->isDeck() || here.size() == 40)
            continue;
        QTest::qWait(700); // the logs are written meanwhile
        const qsizetype before = other.document().step();
        const double shown = TimedWindow::frame([&] {
            editor->perform({order::Move{{piece->id}, {place.map, place.position + QPoint(40, 40)}}});
        });
        if (own.document().step() == before)
            continue;
        here.push_back(shown);
        there.push_back(
            shown + TimedWindow::frame([&] { spinUntil([&] { return other.document().step() > before; }); }));
    }
    report(what, percentile(there, 0.5), u"until one's own does"_s, percentile(here, 0.5), u"ms"_s, 2);
}

struct Load {
    double arriving; ///< in milliseconds
    double relaying;
    double bytes;
};

/// The callers connect, pair off in rooms, and each sends 50 steps. Their sockets are counted too.
Load serveCallers(int count)
{
    constexpr int steps = 50;
    const double before = heapBytes();
    live::Server server;
    test::must(server.listen(live::Address::onThisComputer(0)));
    std::vector<std::unique_ptr<QTcpSocket>> callers;
    int listed = 0;
    int heard = 0;
    const double arriving = cpuMilliseconds([&] {
        for (int number = 0; number < count; ++number) {
            QTcpSocket* socket = callers.emplace_back(std::make_unique<QTcpSocket>()).get();
            QObject::connect(socket, &QTcpSocket::readyRead, [&, socket] {
                while (socket->canReadLine()) {
                    const QByteArray line = socket->readLine();
                    heard += line.startsWith("CHAT") ? 1 : 0;
                    listed += line.startsWith("LIST") && line.count("M/Room ") == count ? 1 : 0;
                }
            });
            socket->connectToHost(QHostAddress::LocalHost, server.ownAddress().port);
            socket->write(u"REG\t%1\tM/Main Room\tid=%1|name=Player %1\nJOIN\tM/Room %2\tnull\n"_s.arg(number)
                              .arg(number / 2)
                              .toUtf8());
        }
        spinUntil([&] { return listed == count; });
    });
    const double relaying = cpuMilliseconds([&] {
        for (int step = 1; step <= steps; ++step) {
            for (int number = 0; number < count; ++number)
                callers[number]->write(u"FWD\tM/Room %2/~%1\tCHAT%3\n"_s.arg(number)
                                           .arg(number / 2)
                                           .arg(QString(500, u'x'))
                                           .toUtf8());
            spinUntil([&] { return heard == step * count; });
        }
    });
    return {arriving, relaying, heapBytes() - before};
}

} // namespace

void benchLive()
{
    benchReachingTheOther();
    const auto measure = [](int count) {
        const Load load = serveCallers(count);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return load;
    };
    measure(20);
    const Load few = measure(20);
    const Load many = measure(200);
    const QString baseline = u"ten times that for 20 in 10"_s;
    report(u"The server's time for the steps of 200 players in 100 rooms"_s, many.relaying, baseline,
           10 * few.relaying, u"ms"_s, 1.5);
    // The protocol sends each player a list of all, so this grows with the square of their number.
    report(u"Its time for their arrival"_s, many.arriving, u"a hundred times that for 20"_s,
           100 * few.arriving, u"ms"_s, 1);
    report(u"The server's memory for them"_s, many.bytes / 1024, baseline, 10 * few.bytes / 1024, u"KiB"_s,
           1.5);
}

} // namespace hexlens::bench
