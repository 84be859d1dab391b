#include "core/gamepack/model/json_text.h"
#include "tests/operations/client.h"
#include "tests/support/answers.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hexlens::test {
namespace {

/// The released sample, in a folder that calls may write to.
class ReleasedSample {
public:
    ReleasedSample()
    {
        const QDir source(fixturePath(u"released/sample"_s));
        for (QDirIterator file(source.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString name = source.relativeFilePath(file.next());
            writeFile(folder().filePath(name), readFile(file.filePath()));
        }
        // The tool `files` lists the newest game first.
        QFile save(folder().filePath(u"millers-ford.vsav"_s));
        if (!save.open(QIODevice::ReadWrite)
            || !save.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime))
            failTest(save.errorString());
    }

    QDir folder() const { return QFileInfo(m_outer.path()).canonicalFilePath() + "/game"_L1; }

private:
    QTemporaryDir m_outer;
};

/// Sentences are for people, and may be reworded.
bool isSentence(const QString& field)
{
    return QStringList{u"caption"_s, u"text"_s, u"message"_s, u"description"_s, u"reason"_s, u"explanation"_s}
        .contains(field);
}

/// The changelog names this break: a masked piece has another id, tag and place in lists, and so has its
/// stack.
bool isStandIn(const QJsonValue& value)
{
    static const QRegularExpression standIn(u"^s?m[0-9a-f]{10}$"_s);
    return standIn.match((value.isObject() ? value["id"_L1] : value).toString()).hasMatch();
}

bool followsFromStandIn(const QJsonValue& row, const QString& field)
{
    return isStandIn(row[field]) || (field == "tag"_L1 && isStandIn(row));
}

/// The sample's masked units are called "Red unit" and "Blue unit". They come last, under other tags.
QStringList withoutMaskedTags(const QJsonArray& changes)
{
    static const QRegularExpression tag(u"^[a-z]{4} (?=(Red|Blue) unit )"_s);
    QStringList lines = QVariant(changes.toVariantList()).toStringList();
    const auto masked =
        std::ranges::stable_partition(lines, [](const QString& line) { return !line.contains(tag); });
    lines.replaceInStrings(tag, QString());
    std::ranges::sort(masked);
    return lines;
}

/// The changelog also names the mark of a typed report, and the version of a new pack.
QString asReleased(QString text)
{
    return text.remove(u"Typed by Red player: "_s).replace("\"version\": 2,"_L1, "\"version\": 1,"_L1);
}

QStringList lostFrom(const QJsonValue& released, const QJsonValue& now, const QString& place);

/// A list without its stand-ins, and the released one without the rows that they stand for.
std::pair<QJsonArray, QJsonArray> withoutStandIns(QJsonArray released, const QJsonArray& now)
{
    QJsonArray open;
    for (const QJsonValue row : now) {
        const auto isTheSame = [&](const QJsonValue& old) { return lostFrom(old, row, {}).isEmpty(); };
        // NOLINTNEXTLINE(modernize-use-ranges): Qt 6.4's iterator is none
        const auto match = std::find_if(released.begin(), released.end(), isTheSame);
        if (isStandIn(row) && match != released.end())
            released.erase(match);
        else if (row.isObject() || !isStandIn(row)) // `removed` lists the stand-in of a revealed piece
            open.append(row);
    }
    return {released, open};
}

/// Where an answer has lost or changed something that the released one had. New fields are no change.
/// In the record, `*` stands for a date or an id that comes from the clock.
QStringList lostFrom(const QJsonValue& released, const QJsonValue& now, const QString& place)
{
    QStringList lost;
    if (released.isObject() && now.isObject()) {
        for (const QString& field : released.toObject().keys()) {
            if (!followsFromStandIn(now, field)
                && (!isSentence(field) || !released[field].isString() || !now[field].isString()))
                lost += lostFrom(released[field], now[field], place + u'.' + field);
        }
    } else if (place.endsWith(".enum"_L1)) {
        lost = released.toVariant().toStringList();
        lost.removeIf([&](const QString& choice) { return now.toArray().contains(choice); });
    } else if (place.endsWith(".since.changes"_L1) && released.isArray() && now.isArray()) {
        if (withoutMaskedTags(released.toArray()) != withoutMaskedTags(now.toArray()))
            lost.append(u"%1 is %2"_s.arg(place, pack::compactJson(now)));
    } else if (const auto [was, is] = withoutStandIns(released.toArray(), now.toArray());
               released.isArray() && now.isArray() && was.size() == is.size()) {
        for (qsizetype i = 0; i < was.size(); ++i)
            lost += lostFrom(was[i], is[i], u"%1[%2]"_s.arg(place).arg(i));
    } else if (released == "*"_L1 ? !now.isString()
                                  : released != (now.isString() ? asReleased(now.toString()) : now)) {
        lost.append(u"%1 was %2, and is %3"_s.arg(place, pack::compactJson(released).left(300),
                                                  pack::compactJson(now).left(300)));
    }
    return lost;
}

QJsonArray sizeOfPicture(const QByteArray& bytes)
{
    const QSize size = QImage::fromData(bytes).size();
    return {size.width(), size.height()};
}

QJsonObject entryNamed(const QJsonArray& entries, const QJsonValue& name)
{
    for (const QJsonValue entry : entries) {
        if (entry["name"_L1] == name)
            return entry.toObject();
    }
    return {};
}

/// The changelog names both: standard output has no byte order mark, and the catalogue gives a layer's image.
QString tableAsReleased(const QString& released, const QString& now)
{
    static const QRegularExpression image(uR"(^((?:[^,]*,){3})([^,]*),)"_s);
    if (!released.startsWith(QChar::ByteOrderMark))
        return now;
    const QStringList oldRows = released.split(u'\n');
    QStringList rows = now.split(u'\n');
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (image.match(oldRows.value(i)).captured(2).isEmpty())
            rows[i].replace(image, u"\\1,"_s);
    }
    return QChar(QChar::ByteOrderMark) + rows.join(u'\n');
}

/// The call, with what it gives today in the fields of the record.
QJsonObject rerun(QJsonObject call, const QDir& folder)
{
    const QStringList before = folder.entryList();
    VerbRun run = runVerb(folder.path(), call.value("arguments"_L1).toVariant().toStringList(),
                          call.value("password"_L1).toString(), call.value("input"_L1).toString().toUtf8());
    run.out.replace(folder.path(), u"."_s);
    QStringList made = QDir(folder.path()).entryList();
    made.removeIf([&](const QString& name) { return before.contains(name); });
    QJsonArray rows;
    std::ranges::copy(parseJsonLines(run.out.toUtf8()), std::back_inserter(rows));
    call.insert("exit"_L1, run.exit);
    call.insert("makes"_L1, QJsonArray::fromStringList(made));
    call.insert("rows"_L1, rows);
    call.insert("table"_L1, tableAsReleased(call.value("table"_L1).toString(), run.out));
    call.insert("picture"_L1, made.value(0).endsWith(".png"_L1)
                                  ? sizeOfPicture(readFile(folder.filePath(made.first())))
                                  : QJsonArray());
    return call;
}

} // namespace

/// What the last release answered on its sample, in the order in which it was asked.
class ReleasedAnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void verbsAnswerAsReleased()
    {
        const ReleasedSample sample;
        QStringList lost;
        const QList<QJsonObject> calls = readAnswers(fixturePath(u"released/answers/verbs.jsonl.gz"_s));
        QVERIFY(!calls.isEmpty());
        for (const QJsonObject& call : calls)
            lost += lostFrom(call, rerun(call, sample.folder()),
                             call["arguments"_L1].toVariant().toStringList().join(u' '))
                        .mid(0, 3);
        QVERIFY2(lost.isEmpty(), qUtf8Printable(lost.join(u'\n')));
    }

    static void toolsAnswerAsReleased()
    {
        const ReleasedSample sample;
        Client client(sample.folder().path(), u"red"_s, {u"--side"_s, u"Red"_s});
        QStringList lost;
        const QList<QJsonObject> calls = readAnswers(fixturePath(u"released/answers/tools.jsonl.gz"_s));
        QVERIFY(!calls.isEmpty());
        for (const QJsonObject& call : calls) {
            const QString tool = call["tool"_L1].toString();
            const ToolReply reply = client.call(qPrintable(tool), call["arguments"_L1].toObject());
            QJsonObject now = call;
            now.insert("isError"_L1, reply.isError);
            now.insert("json"_L1, reply.json);
            now.insert("picture"_L1, sizeOfPicture(reply.picture));
            lost += lostFrom(call, now, tool).mid(0, 3);
            // A tool's text is all that most agents read, so it may grow but not lose a line.
            const QString text = asReleased(reply.text);
            for (const QString& line : call["text"_L1].toString().split(u'\n')) {
                if (!text.contains(line) && tool != "guide"_L1)
                    lost.append(u"%1 lacks the line: %2"_s.arg(tool, line));
            }
        }
        QVERIFY2(lost.isEmpty(), qUtf8Printable(lost.join(u'\n')));
    }

    static void toolsKeepTheirArguments()
    {
        const ReleasedSample sample;
        Client client(sample.folder().path());
        const QJsonArray tools = QJsonValue(client.request("tools/list"))["result"_L1]["tools"_L1].toArray();
        const QJsonArray released =
            QJsonDocument::fromJson(readFile(fixturePath(u"released/answers/tool-list.json"_s))).array();
        QVERIFY(!released.isEmpty());
        for (const QJsonValue tool : released) {
            const QJsonValue now = entryNamed(tools, tool["name"_L1]);
            const QStringList lost = lostFrom(tool, now, tool["name"_L1].toString());
            QVERIFY2(lost.isEmpty(), qUtf8Printable(lost.join(u'\n')));
            QCOMPARE(now["inputSchema"_L1]["required"_L1], tool["inputSchema"_L1]["required"_L1]);
        }
    }
};

HEXLENS_TEST(ReleasedAnswersTest, released_answers)

} // namespace hexlens::test

#include "released_answers_test.moc"
