#include "core/session/writers.h"
#include "tests/operations/client.h"

#include <QJsonDocument>

namespace hexlens::test {
namespace {

constexpr const char* onSave = "{'file': 'millers-ford.vsav', ";

int errorCodeIn(const QByteArray& line)
{
    return QJsonDocument::fromJson(line)["error"_L1]["code"_L1].toInt();
}

QJsonObject statelessRequest(const QByteArray& version)
{
    return jsonOf("{'_meta': {'io.modelcontextprotocol/protocolVersion': '" + version
                  + "', 'io.modelcontextprotocol/clientCapabilities': {}}}");
}

QByteArray applyCall(const QByteArray& file, const QByteArray& orders, const QByteArray& output)
{
    return "{'file': '" + file + "', 'orders': [" + orders + "], 'output': '" + output + "'}";
}

} // namespace

class McpTest : public QObject {
    Q_OBJECT

private slots:
    void versionsAreNegotiated()
    {
        const SampleFolder sample;
        Client client(sample.path());
        const auto agreed = [&](const QByteArray& wanted) {
            return QJsonValue(client.request(
                "initialize",
                jsonOf("{'protocolVersion': '" + wanted + "'}")))["result"_L1]["protocolVersion"_L1];
        };
        QCOMPARE(agreed("2024-11-05"), "2024-11-05"_L1);
        QCOMPARE(agreed("1999-01-01"), "2025-11-25"_L1);
        const QJsonValue found =
            client.request("server/discover", statelessRequest("2026-07-28")).value("result"_L1);
        QCOMPARE(found["supportedVersions"_L1][0], "2026-07-28"_L1);
        QCOMPARE(found["resultType"_L1], "complete"_L1);
        const QJsonValue refused =
            client.request("tools/list", statelessRequest("2099-01-01")).value("error"_L1);
        QCOMPARE(refused["code"_L1], -32022);
        QCOMPARE(refused["data"_L1]["requested"_L1], "2099-01-01"_L1);
    }

    void badMessagesGetErrorsAndTheServerGoesOn()
    {
        const SampleFolder sample;
        Client client(sample.path());
        QCOMPARE(errorCodeIn(client.exchange("{oops")), -32700);
        QCOMPARE(errorCodeIn(client.exchange("[]")), -32600);
        QCOMPARE(errorCodeIn(client.exchange("{\"id\": 1, \"method\": \"ping\"}")), -32600);
        QCOMPARE(QJsonValue(client.request("resources/list"))["error"_L1]["code"_L1], -32601);
        QCOMPARE(QJsonValue(client.request("tools/call", jsonOf("{'name': 'raech'}")))["error"_L1]["code"_L1],
                 -32602);
        client.send("\r");
        client.send("{\"jsonrpc\": \"2.0\", \"method\": \"notifications/cancelled\"}");
        client.request("initialize", jsonOf("{'protocolVersion': '2025-03-26'}")); // the one with batches
        QCOMPARE(client.exchange("[{\"jsonrpc\": \"2.0\", \"id\": \"a\", \"method\": \"ping\"}]\r"),
                 "[{\"id\":\"a\",\"jsonrpc\":\"2.0\",\"result\":{}}]\n"_ba);
        const ToolReply wrong = client.call("reach", onSave + "'peice': 'x'}"_ba);
        QVERIFY(wrong.isError);
        VERIFY_CONTAINS(wrong.text, "Did you mean \"piece\""_L1);
    }

    void anAgentCanLearnAGameWithTheToolsAlone()
    {
        const SampleFolder sample(SampleFolder::Pack::None);
        Client client(sample.path(), u"red"_s);
        QSet<QString> called;
        const auto text = [&](const char* tool, const QByteArray& arguments = "{}") {
            called.insert(QLatin1StringView(tool));
            const ToolReply reply = client.call(tool, arguments);
            return (reply.isError ? u"ERROR "_s + reply.text.toUpper() : reply.text)
                   + (QImage::fromData(reply.picture).isNull() ? QString() : u" and a picture"_s);
        };
        VERIFY_CONTAINS(text("guide"), "# Playing Miller's Ford"_L1);
        VERIFY_CONTAINS(text("files"), "no pack yet"_L1);
        VERIFY_CONTAINS(text("pack_init"), "Made the pack millers-ford_pack."_L1);
        VERIFY_CONTAINS(text("pack_read", "{'part': 'module'}"), "sheets/red-cavalry.png"_L1);
        VERIFY_CONTAINS(text("picture", "{'image': 'sheets/red-cavalry.png'}"), "and a picture"_L1);
        VERIFY_CONTAINS(text("picture", "{'image': 'red-elite-reduced.svg'}"), "and a picture"_L1);
        VERIFY_CONTAINS(text("rules_add", "{'text': '3.2 Marsh costs 4.', 'name': 'faq', 'errata': true}"),
                        "Numbered rules: 1"_L1);
        VERIFY_CONTAINS(text("rules_search", "{'words': 'marsh'}"), "[faq 3.2] ERRATUM"_L1);
        VERIFY_CONTAINS(text("rules_show", "{'rule': 3.5}"), "Stacking"_L1);
        VERIFY_CONTAINS(text("pack_write", "{'section': 'movement', 'value': {'allowance': '{Movement}'}}"),
                        "Wrote"_L1);
        VERIFY_CONTAINS(text("pack_write", "{'section': 'stacking', 'value': [{'limt': 3}]}"),
                        "LEFT AS IT IS"_L1);
        VERIFY_CONTAINS(
            text("pack_import", "{'kind': 'terrain', 'csv': 'hex,terrain\\n0703,woods\\n0101,clear'}"),
            "costs still to fill: clear, woods"_L1);
        text("pack_write", "{'section': 'terrain', 'value': [{'name': 'clear', 'cost': 1}, {'name': 'woods', "
                           "'cost': 3, 'blocks_sight': true}]}");
        text("pack_write",
             "{'section': 'maps', 'merge': true, 'value': [{'name': 'Battlefield', 'default': 'clear'}]}");
        text("pack_import", "{'kind': 'table', 'dice': '2d6', 'csv': 'd,1:1\\n2-6,miss\\n7+,hit'}");
        VERIFY_CONTAINS(text("pack_check"), "missing: victory"_L1);
        VERIFY_CONTAINS(text("report", onSave + "'near': '0704', 'range': 1}"_ba), "3rd Foot"_L1);
        VERIFY_CONTAINS(text("piece", onSave + "'piece': '3rd Foot'}"_ba), "Flip"_L1);
        VERIFY_CONTAINS(text("piece", onSave + "'step': 0}"_ba), "2d6"_L1);
        VERIFY_CONTAINS(text("reach", onSave + "'piece': '3rd Foot', 'to': '0703'}"_ba),
                        "reaches 0703 for 3"_L1);
        text("pack_write", "{'section': 'supply', 'value': [{'side': 'Red', 'sources': ['0103']}]}");
        VERIFY_CONTAINS(text("supply", onSave + "'piece': '3rd Foot'}"_ba), "is in supply: 0704"_L1);
        VERIFY_CONTAINS(text("threats", onSave + "'at': '0803'}"_ba), "adjacent"_L1);
        VERIFY_CONTAINS(text("odds", onSave + "'attack': 1, 'defence': 1}"_ba), "hit, 21/36"_L1);
        VERIFY_CONTAINS(text("los", onSave + "'from': '3rd Foot', 'to': '0702'}"_ba),
                        "blocked by woods in 0703"_L1);
        VERIFY_CONTAINS(text("picture", onSave + "'near': '0704', 'terrain': true}"_ba), "and a picture"_L1);
        VERIFY_CONTAINS(
            text("apply", applyCall("millers-ford.vsav", "{'do': 'move', 'piece': '3rd Foot', 'to': '0101'}",
                                    "a.vlog")),
            "Warning"_L1);
        VERIFY_CONTAINS(text("pack_terrain", "{'mark': ['woods=0501']}"), "Guessed hexes: clear"_L1);
        for (const QJsonValue tool :
             QJsonValue(client.request("tools/list"))["result"_L1]["tools"_L1].toArray())
            QVERIFY2(called.contains(tool["name"_L1].toString()), qPrintable(tool["name"_L1].toString()));
        QVERIFY(!client.transcript().contains(sample.path()));
    }

    void onVaslsBoardsTheLineOfSightIsVasls()
    {
        const SampleFolder sample;
        Client client(sample.path());
        const QJsonValue line = client.ask(
            "los", jsonOf(onSave + "'map': 'The Mill (line of sight)', 'from': 'B2', 'to': 'T9'}"_ba));
        const QJsonValue same = parseJsonLines(runVerb(sample.path(), {u"los"_s, u"millers-ford.vsav"_s,
                                                                       u"B2"_s, u"T9"_s, u"--json"_s})
                                                   .out.toUtf8())
                                    .value(0);
        QVERIFY(line["verdict"_L1].isString());
        QCOMPARE(line["verdict"_L1], same["verdict"_L1]);
        QCOMPARE(line["blocked_at"_L1].toString(), same["blocked_at"_L1]["hex"_L1].toString());
    }

    void aLogIsAddedToButNeverOverwritten()
    {
        const SampleFolder sample;
        Client client(sample.path(), u"red"_s);
        const QByteArray received = readFile(sample.path(u"millers-ford.vlog"_s));
        QVERIFY(!client.call("apply", applyCall("millers-ford.vlog", "{'do': 'roll'}", "out/reply.vlog"))
                     .isError);
        VERIFY_CONTAINS(
            client.call("apply", applyCall("millers-ford.vlog", "{'do': 'roll'}", "out/reply.vlog")).text,
            "never overwritten"_L1);
        VERIFY_CONTAINS(
            client.call("apply", applyCall("out/reply.vlog", "{'do': 'roll'}", "millers-ford.vmod")).text,
            ".vlog"_L1);
        const QString added =
            client.call("apply", applyCall("out/reply.vlog", "{'do': 'roll'}", "out/reply.vlog")).text;
        VERIFY_CONTAINS(added, "2d6 = "_L1);
        QCOMPARE(openGame(sample.path(u"out/reply.vlog"_s)).timeline.stepCount(), 2);
        QCOMPARE(readFile(sample.path(u"millers-ford.vlog"_s)), received);
    }

    void aDryRunShowsNoRollAndNoCard()
    {
        const SampleFolder sample;
        Client client(sample.path(), u"red"_s);
        for (const QByteArray& chance :
             {"{'do': 'roll'}"_ba, "{'do': 'draw', 'deck': 'Events', 'map': 'Red hand'}"_ba,
              "{'do': 'move', 'deck': 'Events', 'map': 'Red hand'}"_ba}) {
            const QString text =
                client
                    .call(
                        "apply",
                        onSave
                            + "'dry_run': true, 'orders': [{'do': 'move', 'piece': '3rd Foot', 'to': '0101'}, "_ba
                            + chance + "]}")
                    .text;
            VERIFY_CONTAINS(text, "Warning"_L1);
            QVERIFY2(!text.contains("2d6 ="_L1) && !text.contains("Event card"_L1), qPrintable(text));
        }
    }

    void noPathLeadsOutOfTheFolder()
    {
        const SampleFolder sample;
        const QString outer = sample.path(u".."_s);
        QDir(outer).mkdir(u"game-2"_s);
        for (const QString& name : {u"x.vlog"_s, u"game-2/x.vlog"_s})
            writeFile(outer + u'/' + name, readFile(samplePath(u"millers-ford.vlog"_s)));
        writeFile(outer + "/x.txt"_L1, "name,a\nHussars,1\n");
        QFile::link(outer, sample.path(u"up"_s));
        for (const QString& name : {u"x.vlog"_s, u"x.txt"_s, u"absent.vlog"_s})
            QFile::link(outer + u'/' + name, sample.path("to-"_L1 + name));
        const QStringList before = QDir(outer).entryList();
        Client client(sample.path(), u"red"_s);
        for (const QByteArray& way :
             {"../"_ba, "../game-2/"_ba, "sub/../../"_ba, "up/"_ba, "to-"_ba, outer.toUtf8() + "/"}) {
            const QList<ToolReply> replies{
                client.call("report", "{'file': '" + way + "x.vlog'}"),
                client.call("report", "{'file': '" + way + "absent.vlog'}"),
                client.call("report", onSave + "'since': '"_ba + way + "x.vlog'}"),
                client.call("rules_add", "{'file': '" + way + "x.txt'}"),
                client.call("pack_import", "{'kind': 'ratings', 'csv_file': '" + way + "x.txt'}"),
                client.call("apply", applyCall("millers-ford.vsav", "{'do': 'say', 'text': 'x'}",
                                               way + "absent.vlog"))};
            for (const ToolReply& reply : replies)
                VERIFY_CONTAINS(reply.text, "outside the game's folder"_L1);
        }
        VERIFY_CONTAINS(client.call("report", "{'file': '.'}").text, "outside the game's folder"_L1);
        QVERIFY(!client.call("files").text.contains("x.vlog"_L1));
        QImage(4, 4, QImage::Format_RGB32).save(sample.path(u"../game-2/x.png"_s));
        QVERIFY(client.call("picture", "{'image': '../../game-2/x.png'}").isError);
        QCOMPARE(QDir(outer).entryList(), before);
        QCOMPARE(runVerb(outer, {u"mcp"_s, u"game"_s, u"--pack"_s, u"../game-2"_s}).exit, 2);
    }

    void nothingIsFoundOutsideOnTheAgentsBehalf_data()
    {
        QTest::addColumn<QString>("link");
        for (const char* name :
             {"millers-ford.vmod", "millers-ford_ext", "millers-ford_ext/a.vmdx", "boards/overlays",
              "millers-ford_pack/rules/more.txt", "millers-ford_pack/sheets"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void nothingIsFoundOutsideOnTheAgentsBehalf()
    {
        QFETCH(const QString, link);
        const SampleFolder sample;
        writeFile(sample.path(u"../millers-ford.vmod"_s), readFile(samplePath(u"millers-ford.vmod"_s)));
        QFile::remove(sample.path(link));
        QDir().mkpath(QFileInfo(sample.path(link)).path());
        QVERIFY(QFile::link(sample.path(link.contains(u'.') ? u"../millers-ford.vmod"_s : u".."_s),
                            sample.path(link)));
        Client client(sample.path());
        VERIFY_CONTAINS(client.call("report", onSave + "'step': 0}"_ba).text, "outside the game's folder"_L1);
        VERIFY_CONTAINS(client.call("pack_init").text, "outside the game's folder"_L1);
    }

    void theModuleInTheFolderAboveIsNotUsed()
    {
        const SampleFolder sample;
        QFile::rename(sample.path(u"millers-ford.vmod"_s), sample.path(u"../millers-ford.vmod"_s));
        VERIFY_CONTAINS(Client(sample.path()).call("report", onSave + "'step': 0}"_ba).text,
                        "has no module"_L1);
    }

    void noCallWidensTheViewpoint()
    {
        const SampleFolder sample;
        Client client(sample.path(), u"new"_s, {u"--side"_s, u"Red"_s});
        QVERIFY(client.call("report", onSave + "'referee': true}"_ba).isError);
        client.call("report", onSave + "'side': 'Blue'}"_ba);
        for (const QByteArray& order :
             {"{'do': 'free', 'side': 'Blue'}"_ba,
              "{'do': 'hand-over', 'player': 'Blue', 'password': 'new'}"_ba,
              "{'do': 'set', 'where': '1109', 'trait': 'Mask', 'value': 'nobody'}"_ba,
              "{'do': 'boards', 'layout': 'PLAYER\\tnew\\tx\\tBlue'}"_ba,
              "{'do': ' JOIN', 'side': 'Blue', 'name': 'x'}"_ba})
            QVERIFY2(client.call("apply", applyCall("millers-ford.vsav", order, "a.vlog")).isError,
                     order.constData());
        QVERIFY(!client.transcript().contains("Lancers"_L1));
        VERIFY_CONTAINS(client
                            .call("apply", applyCall("millers-ford.vmod",
                                                     "{'do': 'join', 'side': 'Blue', 'name': 'x'}", "a.vlog"))
                            .text,
                        "only as Red"_L1);
        VERIFY_CONTAINS(client
                            .call("apply", applyCall("millers-ford.vmod",
                                                     "{'do': 'join', 'side': 'Red', 'name': 'x'}", "a.vlog"))
                            .text,
                        "joins as Red"_L1);
    }

    void theOtherSidesSecretsChangeNoAnswer()
    {
        const auto answersIf = [](const QByteArray& secrets) {
            const SampleFolder sample;
            const Game game = afterOrders(sample.game(), secrets, player("blue"));
            writeFile(sample.path(u"millers-ford.vsav"_s),
                      must(bytesOfStep(Session(game), game.timeline.stepCount())));
            Client client(sample.path(), u"red"_s);
            client.call("report", onSave + "'json': true}"_ba);
            client.call("threats", onSave + "'json': true}"_ba);
            client.call("reach", onSave + "'piece': 'Grenadiers'}"_ba);
            client.call("odds", onSave + "'attackers': '0908', 'defenders': '1109'}"_ba);
            const QByteArray tag = QJsonValue(client.ask(
                "report", jsonOf(onSave + "'near': '1109', 'range': 0}"_ba)))["enemy"_L1][0]["tag"_L1]
                                       .toString()
                                       .toUtf8();
            client.call("piece", onSave + "'piece': '"_ba + tag + "'}");
            client.call("reach", onSave + "'piece': '"_ba + tag + "'}");
            const QByteArray picture = client.call("picture", onSave + "'near': '1109'}"_ba).picture;
            return client.transcript() + QString::fromLatin1(picture.toBase64());
        };
        const QByteArray note = "{'do': 'note', 'kind': 'private', 'text': 'Charge at dusk'}";
        QCOMPARE(
            answersIf(note
                      + ", {'do': 'set', 'piece': 'Lancers(Blue unit)', 'trait': 'Disrupted', 'value': 1}"),
            answersIf({}));
    }
};

HEXLENS_TEST(McpTest, mcp)

} // namespace hexlens::test

#include "mcp_test.moc"
