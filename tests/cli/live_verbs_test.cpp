#include "tests/cli/program.h"
#include "tests/support/games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hexlens::test {
namespace {

/// A program that stays, and is talked to line by line.
class Talker {
public:
    Talker(const Program& cli, const QString& arguments, const QString& password = {})
        : m_process(cli.start(arguments, password))
    {
    }
    ~Talker()
    {
        m_process->kill();
        m_process->waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Talker)

    /// Passes over other rows.
    QJsonObject next(const QStringList& events = {})
    {
        while (m_process->canReadLine() || m_process->waitForReadyRead()) {
            if (!m_process->canReadLine())
                continue;
            const QByteArray line = m_process->readLine();
            printed += QString::fromUtf8(line);
            const QJsonObject row = QJsonDocument::fromJson(line).object();
            if (events.isEmpty() || events.contains(row["event"_L1].toString()))
                return row;
        }
        failTest(u"no %1 came: %2%3"_s.arg(events.join(u'/'), printed,
                                           QString::fromUtf8(m_process->readAllStandardError())));
    }

    /// JSON with single quotes.
    void send(QByteArray line)
    {
        m_process->write(line.replace('\'', '"') + '\n');
        m_process->waitForBytesWritten();
    }

    QJsonObject order(const QByteArray& line)
    {
        send(line);
        return next({u"done"_s, u"error"_s});
    }

    QJsonObject callTool(const QByteArray& name, const QByteArray& arguments)
    {
        send("{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': '" + name
             + "', 'arguments': " + arguments + "}}");
        return next()["result"_L1].toObject();
    }

    QString printed;

private:
    std::unique_ptr<QProcess> m_process;
};

/// Rosa hosts the log's game in the room Ford.
struct Hosted {
    Program cli;
    Talker rosa{cli, u"live game.vlog --host --listen 127.0.0.1:0 --room Ford -o rosa.vlog --json"_s,
                u"hunter2"_s};
    QString server = u"--server 127.0.0.1:%1"_s.arg(rosa.next({u"listening"_s})["port"_L1].toInt());

    Hosted() { rosa.order("{'do': 'info'}"); }
};

QString textOfResult(const QJsonObject& result)
{
    return result["content"_L1][0]["text"_L1].toString();
}

} // namespace

class LiveVerbsTest : public QObject {
    Q_OBJECT

private slots:
    static void twoScriptsPlayAndEachHasTheLog()
    {
        Hosted game;
        Talker bruno(game.cli,
                     u"live test.vmod %1 --room Ford --name Bruno -o bruno.vlog --json"_s.arg(game.server),
                     u"blue"_s);
        QCOMPARE(bruno.next({u"synchronized"_s})["player"_L1], u"Rosa"_s);
        QVERIFY(
            !openGame(game.cli.path(u"bruno.vlog"_s)).save.moduleData.value_or(Metadata{}).name.isEmpty());
        QCOMPARE(game.rosa.next({u"asked"_s})["player"_L1], u"Bruno"_s);

        QCOMPARE(game.rosa.order("{'do': 'move', 'where': 'Hussars', 'to': 'D4'}")["step"_L1], 4);
        VERIFY_CONTAINS(bruno.next({u"step"_s})["caption"_L1].toString(), u"Hussars");
        QCOMPARE(openGame(game.cli.path(u"bruno.vlog"_s)).timeline.stepCount(), 1);
        QCOMPARE(bruno.order("{'do': 'pieces', 'at': 'D4'}")["pieces"_L1].toArray().size(), 1);
        VERIFY_CONTAINS(bruno.order("{'do': 'undo'}")["text"_L1].toString(), u"nothing");

        game.rosa.order("{'do': 'move', 'where': 'Spy', 'to': 'E5'}");
        game.rosa.order("{'do': 'undo'}");
        game.rosa.order("{'do': 'undo'}");
        QCOMPARE(bruno.order("{'do': 'wait', 'after': 3}")["timed_out"_L1], false);
        QCOMPARE(bruno.order("{'do': 'pieces', 'at': 'C1'}")["pieces"_L1].toArray().size(), 1);
        QVERIFY(bruno.order("{'do': 'compare'}")["crossing"_L1].isNull());
        bruno.order("{'do': 'whisper', 'player': 'rosa', 'text': 'psst'}");
        QCOMPARE(game.rosa.next({u"whisper"_s})["text"_L1], u"psst"_s);
        QCOMPARE(openGame(game.cli.path(u"rosa.vlog"_s)).timeline.stepCount(), 7);
        QVERIFY2(!bruno.printed.contains(QRegularExpression(u"Spy|E5|hunter2|127\\.0"_s)),
                 qUtf8Printable(bruno.printed));
    }

    static void aRefusedUndoUndoesNothingWhenItIsRepeated()
    {
        Hosted game;
        Talker bruno(game.cli, u"live test.vmod %1 --room Ford --name Bruno --json"_s.arg(game.server),
                     u"blue"_s);
        bruno.next({u"synchronized"_s});
        game.rosa.order("{'do': 'move', 'where': 'Spy', 'to': 'E5'}");
        game.rosa.order("{'do': 'move', 'where': 'Hussars', 'to': 'D4'}");
        bruno.order("{'do': 'wait', 'after': 1}");
        bruno.order("{'do': 'move', 'where': 'Hussars', 'to': 'A4'}");
        game.rosa.order("{'do': 'wait', 'after': 5}");
        for (int attempt = 0; attempt < 2; ++attempt)
            QCOMPARE(game.rosa.order("{'do': 'undo'}")["event"_L1], u"error"_s);
    }

    static void pipedOrdersWaitForTheGameAndAreDelivered()
    {
        Hosted game;
        const Run run =
            game.cli.run(u"live test.vmod %1 --room Ford --json"_s.arg(game.server),
                         "{\"do\": \"say\", \"text\": \"Hello\"}\r\n\r\nnot json\n{\"do\": \"lock\"}");
        QCOMPARE(run.exit, 0);
        QCOMPARE(run.out.count(u"\"event\":\"error\""), 2);
        VERIFY_CONTAINS(game.rosa.next({u"step"_s})["caption"_L1].toString(), u"Hello");
    }

    static void withoutARoomTheRoomsAreListed()
    {
        const Hosted game;
        const Run run = game.cli.run("live test.vmod "_L1 + game.server);
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.out, u"Ford: Rosa");
    }

    static void serveRelaysWithoutAModule()
    {
        const Program cli;
        Talker server(cli, u"serve --listen 127.0.0.1:0 --json"_s);
        const int port = server.next()["port"_L1].toInt();
        const Run run =
            cli.run(u"live game.vsav --server 127.0.0.1:%1 --room Ford"_s.arg(port), "{\"do\": \"lock\"}\n");
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.out, u"Done.");
    }

    static void aWrongCallNamesItsCause()
    {
        const Program cli;
        for (const auto& [arguments, words] :
             {std::pair{u"live game.vsav"_s, u"no default server"_s},
              {u"live game.vsav --host --listen 127.0.0.1:0"_s, u"needs a room"_s},
              {u"live game.vsav --host --listen 127.0.0.1:0 --room A -o game.vsav"_s, u".vlog"_s},
              {u"serve --listen there:x"_s, u"not an address"_s},
              {u"serve --listen 127.0.0.1:0 --module test.vmod"_s, u"'module'"_s},
              {u"live game.vlog --host --listen 127.0.0.1:0 --room A --step 1"_s, u"'step'"_s},
              {u"mcp . --extensions more"_s, u"'extensions'"_s},
              {u"mcp . --room Ford"_s, u"go together"_s}}) {
            const Run run = cli.run(arguments);
            QVERIFY(run.exit > 0);
            VERIFY_CONTAINS(run.err, words);
        }
    }

    static void anAgentSitsAtTheTable()
    {
        Hosted game;
        Talker agent(game.cli, u"mcp . --side Blue %1 --room Ford"_s.arg(game.server), u"blue"_s);
        VERIFY_CONTAINS(textOfResult(agent.callTool("live", "{'orders': [{'do': 'say', 'text': 'Ready'}]}")),
                        u"live-1.vlog");
        VERIFY_CONTAINS(game.rosa.next({u"step"_s})["caption"_L1].toString(), u"Ready");
        game.rosa.order("{'do': 'move', 'where': 'Hussars', 'to': 'D4'}");
        VERIFY_CONTAINS(textOfResult(agent.callTool("live", "{'wait': 20}")), u"D4");
        VERIFY_CONTAINS(textOfResult(agent.callTool("report", "{'file': 'live-1.vlog'}")), u"D4");
        VERIFY_CONTAINS(textOfResult(agent.callTool("live", "{'orders': [{'do': 'join', 'side': 'Red'}]}")),
                        u"only as Blue");
        VERIFY_CONTAINS(textOfResult(agent.callTool("live", "{'orders': [{'do': 'WAIT', 'seconds': 0}]}")),
                        u"Use the argument");
        const QJsonObject aside = agent.callTool(
            "apply",
            "{'file': 'live-1.vlog', 'output': 'aside.vlog', 'orders': [{'do': 'say', 'text': 'x'}]}");
        QVERIFY(aside["isError"_L1].toBool() && !QFileInfo::exists(game.cli.path(u"aside.vlog"_s)));
        QVERIFY(!agent.printed.contains(u"Spy"));
    }
};

HEXLENS_TEST(LiveVerbsTest, live_verbs)

} // namespace hexlens::test

#include "live_verbs_test.moc"
