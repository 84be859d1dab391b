#include "app/mcp/pages.h"
#include "core/gamepack/model/json_text.h"
#include "tests/operations/client.h"

namespace hexlens::test {
namespace {

QJsonValue joinedPages(const QJsonValue& first, const QJsonValue& second)
{
    if (first.isString())
        return first.toString() + second.toString();
    if (first.isArray()) {
        QJsonArray rows = first.toArray();
        for (const QJsonValueRef row : second.toArray()) {
            const bool goesOn = !rows.isEmpty() && rows.last().toObject().contains("continues"_L1);
            QJsonObject open = goesOn ? rows.takeAt(rows.size() - 1).toObject() : QJsonObject();
            open.remove("continues"_L1);
            rows.append(goesOn ? joinedPages(open, row) : QJsonValue(row));
        }
        return rows;
    }
    if (!first.isObject())
        return second;
    QJsonObject fields = first.toObject();
    for (const QString& key : second.toObject().keys())
        fields.insert(key, joinedPages(first[key], second[key]));
    fields.remove("next_offset"_L1);
    return fields;
}

QJsonObject manyRolls(int count)
{
    QJsonArray orders;
    for (int i = 0; i < count; ++i)
        orders << jsonOf("{'do': 'roll'}") << jsonOf("{'do': 'say', 'text': '" + QByteArray(100, 'x') + "'}");
    return {{"file"_L1, "millers-ford.vsav"_L1}, {"orders"_L1, orders}, {"output"_L1, "1.vlog"_L1}};
}

QString allPagesOf(Client& client, const char* tool, QJsonObject arguments)
{
    QString whole;
    for (QJsonValue offset = 0; !offset.isUndefined();) {
        arguments.insert("offset"_L1, offset);
        const ToolReply page = client.call(tool, arguments);
        if (page.isError || page.text.size() > longestAnswer)
            failTest(page.text.left(200));
        whole += page.text;
        offset = page.json.value("next_offset"_L1);
    }
    return whole;
}

} // namespace

class McpPagesTest : public QObject {
    Q_OBJECT

private slots:
    void pagesOfJsonJoinToTheWhole()
    {
        QJsonArray rows;
        QJsonObject byName;
        for (int i = 0; i < 900; ++i) {
            rows.append(
                QJsonObject{{"n"_L1, i}, {"text"_L1, u"\"😀\n"_s.repeated(i % 400 == 7 ? 9000 : i % 13)}});
            byName.insert(QString::number(i), QJsonArray{i, u"x"_s.repeated(i % 50)});
        }
        const QJsonObject whole{
            {"turn"_L1, 3}, {"rows"_L1, rows}, {"since"_L1, QJsonObject{{"hexes"_L1, byName}}}};
        const QList<QJsonObject> pages = pagesOf(whole);
        QCOMPARE(pages.first().value("turn"_L1), 3);
        QJsonValue joined = QJsonObject();
        for (const QJsonObject& page : pages) {
            QVERIFY(pack::compactJson(page).size() <= longestAnswer);
            joined = joinedPages(joined, page);
        }
        QVERIFY(joined == whole);
    }

    void pagingReachesEveryRollAndRollsNoneAgain()
    {
        const SampleFolder sample;
        Client client(sample.path(), u"red"_s);
        QCOMPARE(allPagesOf(client, "apply", manyRolls(200)).count("2d6 = "_L1), 200);
        for (const char* form : {"{'file': '1.vlog'}", "{'file': '1.vlog', 'json': true}"})
            QCOMPARE(allPagesOf(client, "report", jsonOf(form)).count("2d6 = "_L1), 200);
        const QByteArray log = readFile(sample.path(u"1.vlog"_s));
        QVERIFY(
            client
                .call("apply",
                      "{'file': '1.vlog', 'output': '1.vlog', 'orders': [{'do': 'roll'}], 'offset': 9}"_ba)
                .isError);
        QCOMPARE(readFile(sample.path(u"1.vlog"_s)), log);
    }

    void answersFitTheirSchemas()
    {
        const SampleFolder sample;
        Client client(sample.path(), u"red"_s);
        QHash<QString, QJsonValue> schemas;
        for (const QJsonValueRef tool :
             QJsonValue(client.request("tools/list"))["result"_L1]["tools"_L1].toArray())
            schemas.insert(tool.toObject().value("name"_L1).toString(),
                           tool.toObject().value("outputSchema"_L1));
        const QList<std::pair<const char*, QByteArray>> calls{
            {"report", ""},
            {"reach", ", 'piece': '3rd Foot'"},
            {"reach", ", 'piece': '3rd Foot', 'to': '0101'"},
            {"threats", ""},
            {"odds", ", 'attack': 3, 'defence': 2"},
            {"apply", ", 'dry_run': true, 'orders': [{'do': 'roll'}]"}};
        const QHash<QJsonValue::Type, QString> typeNames{
            {QJsonValue::Null, u"null"_s},     {QJsonValue::Bool, u"boolean"_s},
            {QJsonValue::Double, u"number"_s}, {QJsonValue::String, u"string"_s},
            {QJsonValue::Array, u"array"_s},   {QJsonValue::Object, u"object"_s}};
        for (const auto& [tool, more] : calls) {
            const QJsonObject answer = client.ask(tool, jsonOf("{'file': 'millers-ford.vsav'" + more + "}"));
            for (const QString& field : answer.keys()) {
                QStringList types = schemas.value(QLatin1StringView(tool))["properties"_L1][field]["type"_L1]
                                        .toVariant()
                                        .toStringList();
                QVERIFY2(types.replaceInStrings(u"integer"_s, u"number"_s)
                             .contains(typeNames.value(answer[field].type())),
                         qPrintable(field));
            }
        }
    }
};

HEXLENS_TEST(McpPagesTest, mcp_pages)

} // namespace hexlens::test

#include "mcp_pages_test.moc"
