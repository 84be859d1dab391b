#include "app/mcp/live_agent.h"
#include "core/gamepack/model/json_text.h"
#include "tests/operations/client.h"

namespace hexlens::test {
namespace {

/// One call, as a verb's words with its standard input, and as a tool's arguments.
struct TwoWays {
    const char* verb;
    QByteArray input;
    QByteArray arguments;
};

QMap<QString, TwoWays> callsOfSharedOperations()
{
    const QByteArray onLog = "{'file': 'millers-ford.vlog', ";
    const QByteArray orders =
        "[{'do': 'move', 'piece': 'Grenadiers', 'to': '101', 'play': true}, {'do': 'say', 'text': 'Hello'}]";
    return {
        {u"report"_s,
         {"report millers-ford.vlog --since 2 --near Grenadiers",
          {},
          onLog + "'since': 2, 'near': 'Grenadiers'}"}},
        {u"reach"_s,
         {"reach millers-ford.vlog --piece Grenadiers --step 1",
          {},
          onLog + "'piece': 'Grenadiers', 'step': 1}"}},
        {u"threats"_s, {"threats millers-ford.vlog --at 803", {}, onLog + "'at': 803}"}},
        {u"odds"_s,
         {"odds millers-ford.vlog --attack 7 --defence 1/2", {}, onLog + "'attack': 7, 'defence': 0.5}"}},
        {u"sight"_s, {"sight millers-ford.vlog --from b2 --to t9", {}, onLog + "'from': 'b2', 'to': 't9'}"}},
        {u"apply"_s,
         {"apply millers-ford.vlog --orders - -o a.vlog", orders,
          onLog + "'output': 'a.vlog', 'orders': " + orders + "}"}},
        {u"rules_add"_s, {"rules add faq.txt --errata", {}, "{'file': 'faq.txt', 'errata': true}"}},
        {u"rules_search"_s,
         {"rules search zone control --limit 2", {}, "{'words': 'zone control', 'limit': 2}"}},
        {u"rules_show"_s, {"rules show 3", {}, "{'rule': 3}"}},
        {u"pack_init"_s, {"pack init", {}, "{}"}},
        {u"pack_check"_s, {"pack check", {}, "{}"}},
        {u"pack_terrain"_s, {"pack terrain --mark clear=0102,0604", {}, "{'mark': ['clear=0102,0604']}"}},
        {u"supply"_s, {"supply millers-ford.vlog --piece Grenadiers", {}, onLog + "'piece': 'Grenadiers'}"}},
        {u"pack_import"_s,
         {"pack import --terrain -", "hex,terrain\n101,woods\n",
          "{'kind': 'terrain', 'csv': 'hex,terrain\\n101,woods'}"}}};
}

/// The sample, with an erratum to add and a gap in its pack for `pack check` to find.
void prepareForCalls(const SampleFolder& sample)
{
    writeFile(sample.path(u"faq.txt"_s), "3.2 Marsh costs 4.");
    QJsonObject json = must(sample.pack().readJson());
    json.insert("supply"_L1, QJsonArray{jsonOf("{'side': 'Red', 'sources': ['0103']}")});
    json.remove("victory"_L1);
    must(sample.pack().store(json));
}

QStringList warningsIn(const VerbRun& run)
{
    QStringList warnings = run.err.split(u'\n', Qt::SkipEmptyParts);
    return warnings.replaceInStrings(u"hexlens-cli: warning: "_s, QString());
}

QStringList chatOf(const Game& game)
{
    QStringList chat;
    for (qsizetype step = 1; step <= game.timeline.stepCount(); ++step)
        chat.append(game.timeline[step].outcome.chat.join(u'|'));
    return chat;
}

constexpr auto joinAndTalk = "[{'do': 'join', 'side': 'Red', 'name': 'A'}, {'do': 'say', 'text': 'Hello'}]";

QByteArray inDoubleQuotes(QByteArray json)
{
    return json.replace('\'', '"');
}

} // namespace

/// A folder with a module that has a start-up command and Java code of its own.
class StartingModule {
public:
    explicit StartingModule(const QByteArray& report)
    {
        writeFile(
            path(u"test.vmod"_s),
            moduleBytes(plainMap("Main") + "<DiceButton name='1d6' nDice='1'/><com.example.Custom/>"
                        + "<StartupGlobalKeyCommand name='Greet' whenToApply='startOfGameOnly' reportFormat='"
                        + report + "'/>"));
    }

    QString path(const QString& name = {}) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// The command line and the MCP server are two ways to the same operations.
class AdaptersTest : public QObject {
    Q_OBJECT

private slots:
    static void anAgentIsKeptOffThePublicServer()
    {
        VERIFY_CONTAINS(errorOf(LiveAgent::addressOf(u"official"_s)), u"volunteers");
        QCOMPARE(must(LiveAgent::addressOf(u"127.0.0.1:7"_s)).port, 7);
    }

    static void bothGiveTheSameAnswer_data()
    {
        QTest::addColumn<QString>("name");
        for (const Operation& operation : allOperations()) {
            if (operation.verb && operation.tool
                && operation.name != "picture"_L1) // it has no JSON, and its own test
                QTest::newRow(qPrintable(operation.name)) << operation.name;
        }
    }

    static void bothGiveTheSameAnswer()
    {
        QFETCH(const QString, name);
        const QMap<QString, TwoWays> calls = callsOfSharedOperations();
        QVERIFY2(calls.contains(name), "Every operation that is both a verb and a tool needs a call here.");
        const QList<Tool> tools = allTools();
        const Tool& tool =
            *std::ranges::find(tools, name, [](const Tool& each) { return each.operation.name; });
        const TwoWays call = calls.value(name);
        const SampleFolder forVerb;
        const SampleFolder forTool;
        prepareForCalls(forVerb);
        prepareForCalls(forTool);

        const VerbRun run = runVerb(forVerb.path(), QString::fromUtf8(call.verb).split(u' ') << u"--json"_s,
                                    u"red"_s, inDoubleQuotes(call.input));
        const QList<QJsonObject> rows = parseJsonLines(run.out.toUtf8());
        QVERIFY2(!rows.isEmpty(), qUtf8Printable(run.err));
        QJsonObject reply =
            Client(forTool.path(), u"red"_s).ask(qPrintable(tool.name), jsonOf(call.arguments));
        QCOMPARE(reply.take("notices"_L1).toVariant().toStringList(), warningsIn(run));
        QJsonArray list;
        std::ranges::copy(rows, std::back_inserter(list));
        QJsonObject expected = tool.form.reshape ? tool.form.reshape(rows.first()) : rows.first();
        if (reply.contains(tool.form.rowsField))
            expected = {{tool.form.rowsField, list}};
        QCOMPARE(pack::compactJson(reply), pack::compactJson(expected));
        QCOMPARE(readFile(forTool.pack().modelFile()), readFile(forVerb.pack().modelFile()));
    }

    static void bothDrawTheSamePicture()
    {
        const SampleFolder sample;
        runVerb(sample.path(),
                u"picture millers-ford.vsav --near 0704 --range 1 --no-pieces -o a.png"_s.split(u' '));
        const ToolReply reply =
            Client(sample.path())
                .call("picture",
                      "{'file': 'millers-ford.vsav', 'near': '0704', 'range': 1, 'pieces': false}"_ba);
        QCOMPARE(reply.picture, readFile(sample.path(u"a.png"_s)));
    }

    static void bothBeginANewGameWithItsStartUpCommands()
    {
        const StartingModule folder("Start-up ran");
        Client client(folder.path(), u"pw"_s, {u"--side"_s, u"Red"_s});
        const QByteArray arguments = "{'file': 'test.vmod', 'orders': "_ba + joinAndTalk;
        const auto apply = [&](const QString& options) {
            return runVerb(folder.path(), (u"apply test.vmod --orders - "_s + options).split(u' '), u"pw"_s,
                           inDoubleQuotes(joinAndTalk));
        };
        for (const QString& said : {client.call("apply", arguments + ", 'dry_run': true}").text,
                                    client.call("apply", arguments + ", 'output': 'tool.vlog'}").text}) {
            VERIFY_CONTAINS(said, "Start-up ran"_L1);
            VERIFY_CONTAINS(said, "com.example.Custom"_L1);
        }
        for (const VerbRun& run : {apply(u"--dry-run"_s), apply(u"-o verb.vlog"_s)}) {
            VERIFY_CONTAINS(run.out, "Start-up ran"_L1);
            VERIFY_CONTAINS(run.err, "com.example.Custom"_L1);
        }
        const QStringList steps = chatOf(openGame(folder.path(u"verb.vlog"_s)));
        QCOMPARE(steps.size(), 3);
        QCOMPARE(chatOf(openGame(folder.path(u"tool.vlog"_s))), steps);
    }

    static void aDryRunShowsNoRollOfTheStartUp()
    {
        const StartingModule folder("{\"Weather \" + Random(6)}");
        const VerbRun run = runVerb(folder.path(), u"apply test.vmod --orders - --dry-run"_s.split(u' '),
                                    u"pw"_s, inDoubleQuotes(joinAndTalk));
        VERIFY_CONTAINS(run.out, "withheld"_L1);
        QVERIFY2(!run.out.contains("Weather"_L1), qUtf8Printable(run.out));
    }

    static void bothWarnOfTheFileEvenIfTheCallFails()
    {
        const StartingModule folder("");
        writeFile(folder.path(u"odd.vsav"_s), gameText({"MainBoardPicker\tBoard\t0\t0", "WEATHER\train"}));
        Client client(folder.path());
        for (const QString& near : {u"A1"_s, u"Nowhere"_s}) {
            const VerbRun run =
                runVerb(folder.path(), u"report odd.vsav --module test.vmod --near"_s.split(u' ') << near);
            const ToolReply reply = client.call("report", {{"file"_L1, "odd.vsav"_L1}, {"near"_L1, near}});
            QCOMPARE(reply.isError, run.exit != 0);
            VERIFY_CONTAINS(run.err, "WEATHER"_L1);
            VERIFY_CONTAINS(reply.text, "WEATHER"_L1);
        }
    }

    static void noWarningNamesAPieceThatIsOutOfView()
    {
        const StartingModule folder("");
        writeFile(folder.path(u"odd.vlog"_s),
                  gameText({"MainBoardPicker\tBoard\t0\t0", "PLAYER\tred\tRosa\tRed",
                            addPiece("4711", "Spy", "Main;50;50", {{"hide;;Hide;;player:", "red"}})},
                           {{"D/4711/a\tb\tc\td"}}));
        const QByteArray arguments = "{'file': 'odd.vlog'}";
        VERIFY_CONTAINS(Client(folder.path(), u"red"_s).call("report", arguments).text, "piece 4711"_L1);
        const ToolReply reply = Client(folder.path(), u"blue"_s).call("report", arguments);
        QVERIFY2(!reply.isError && !reply.text.contains("4711"_L1), qUtf8Printable(reply.text));
    }

    static void anAgentThatAddsToItsLogLeavesNoBackup()
    {
        const SampleFolder sample;
        Client agent(sample.path(), u"red"_s);
        agent.ask(
            "apply",
            jsonOf("{'file': 'millers-ford.vlog', 'output': 'reply.vlog', 'orders': [{'do': 'roll'}]}"));
        const QStringList before = QDir(sample.path()).entryList();
        agent.ask("apply",
                  jsonOf("{'file': 'reply.vlog', 'output': 'reply.vlog', 'orders': [{'do': 'roll'}]}"));
        QCOMPARE(QDir(sample.path()).entryList(), before);
    }
};

HEXLENS_TEST(AdaptersTest, adapters)

} // namespace hexlens::test

#include "adapters_test.moc"
