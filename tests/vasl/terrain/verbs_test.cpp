#include "tests/cli/program.h"
#include "tests/vasl/terrain/own_board.h"

#include <QJsonDocument>

namespace hexlens::test {

using namespace los;

class LosVerbsTest : public QObject {
    Q_OBJECT

private slots:
    void explainsOneLine()
    {
        const Run text = run(u"los --board V c1 C4"_s);
        QCOMPARE(text.exit, 0);
        VERIFY_CONTAINS(text.out, u"C1 to C4, range 3: Blocked"_s);
        VERIFY_CONTAINS(text.out, u"Woods on level 0 in C2"_s);
        const QJsonObject json = run(u"los --board v E1 E3 --json"_s).json().value(0);
        QCOMPARE(json["verdict"_L1].toString(), u"hindered"_s);
        QCOMPARE(json["hindered_by"_L1][0]["hex"_L1].toString(), u"E2"_s);
        QCOMPARE(json["from"_L1]["x"_L1].toInt(), 225);
        VERIFY_CONTAINS(run(u"los --board plain A1 A6 --night 2"_s).out, u"E1.101"_s);
    }

    void givesVaslsAnswerAndTheExactOne()
    {
        m_boards.add(u"graze"_s,
                     OwnBoards::dataOf(TinyMap().paint({103, 150, 10, 10}, u"Woods"_s)).toBytes());
        VERIFY_CONTAINS(run(u"los --board graze C1 C6"_s).out, u"By the exact thread the line is clear."_s);
        const QJsonObject json = run(u"los --board graze C1 C6 --json"_s).json().value(0);
        QCOMPARE(json["verdict"_L1].toString(), u"blocked"_s);
        QCOMPARE(json["rules"_L1].toString(), u"vasl-2025"_s);
        QCOMPARE(json["exact"_L1]["verdict"_L1].toString(), u"clear"_s);
        QCOMPARE(json["exact"_L1]["hindrances"_L1].toInt(-1), 0);
        VERIFY_CONTAINS(run(u"los --board graze C1 C6 --rules exact"_s).out, u"range 5: Clear"_s);
        QVERIFY(!run(u"visible --board graze C1 --rules vasl"_s).out.contains("\nC6 "_L1));
        VERIFY_CONTAINS(run(u"visible --board graze C1 --rules exact"_s).out, u"\nC6 "_s);
        QCOMPARE(run(u"los --board v --one-way --rules exact --json"_s).out, QString());
        QCOMPARE(run(u"los --board v C1 C6 --rules mine"_s).exit, 2);
    }

    void takesTheGamesNight()
    {
        const QString path = m_boards.folder().filePath(u"night.vsav"_s);
        const QByteArray sides = "INFO\tAxis\tAxis\t1\t?\t?\t?\t?\t?\t?\t";
        writeFile(
            path,
            must(m_boards.game("bd 0 0 plain", {sides + "Clear\t0\tNone\tNone\tYes\t2"}).save.toBytes()));
        VERIFY_CONTAINS(run(u"los %1 A1 A6"_s.arg(path)).out, u"the night visibility range is 2."_s);
        QCOMPARE(
            run(u"los %1 A1 A6 --night 5 --json"_s.arg(path)).json().value(0).value("verdict"_L1).toString(),
            u"clear"_s);
        QVERIFY(!run(u"visible %1 A1"_s.arg(path)).out.contains("\nA4 "_L1));
        const QByteArray switches =
            "true\tfalse\tfalse\tfalse\tfalse\tfalse\tNONE\tNONE\tNONE\tNONE\tNONE\tNONE\t";
        writeFile(path, must(m_boards.game("bd 0 0 plain", {sides + switches}).save.toBytes()));
        VERIFY_CONTAINS(run(u"los %1 A1 A6"_s.arg(path)).err, u"--night"_s);
        VERIFY_CONTAINS(run(u"los %1 A1 A6"_s.arg(path)).out, u"the answer by day"_s);
    }

    void gameIsInMapPixels()
    {
        const QString path = m_boards.folder().filePath(u"game.vsav"_s);
        writeFile(path, must(m_boards.game("bd 0 0 v bd 0 1 old").save.toBytes()));
        QCOMPARE(run(u"los %1 vE1 vE3 --json"_s.arg(path)).json().value(0).value("from"_L1)["x"_L1].toInt(),
                 625);
        const Run legacy = run(u"los %1 vA1 oldA3"_s.arg(path));
        VERIFY_CONTAINS(legacy.out, u"No LOS data"_s);
        VERIFY_CONTAINS(legacy.err, u"legacy board"_s);
    }

    void answersPairsInOrder()
    {
        const Run pairs =
            run(u"los --board v --pairs - --marginal"_s, "from_hex\tto_hex\nE1\tE3\nA1\tA2@roof\nC1\tC4\n");
        const QStringList rows = pairs.out.split(u'\n');
        QCOMPARE(
            rows.value(0).section(u'\t', 8),
            u"range\tblocked\tblocked_x\tblocked_y\thindrances\treason\tover_overlay\tmarginal\treason_code"_s);
        QCOMPARE(rows.value(1), u"E1\t0\tcentre\tbase\tE3\t0\tcentre\tbase\t2\t0\t\t\t1\t\t0\t0\t"_s);
        VERIFY_CONTAINS(rows.value(2), u"\t\t\tA2 has no location"_s);
        VERIFY_CONTAINS(rows.value(3), u"\t3\t1\t112\t76\t0\tThis obstacle is higher than both ends."_s);
        QCOMPARE(rows.value(3).section(u'\t', -1), u"terrain-higher"_s);
        VERIFY_CONTAINS(pairs.err, u"line 3"_s);
    }

    void answersALongTableInJsonToo()
    {
        const QByteArray rows = QByteArray("E1\tE3\nC1\tC4\nA1\tA2@roof\n").repeated(12'000);
        const Run pairs = run(u"los --board v --pairs - --json"_s, "from_hex\tto_hex\n" + rows);
        const QList<QJsonObject> json = pairs.json();
        QCOMPARE(json.size(), 36'000);
        QCOMPARE(QJsonDocument(json[35'998]).toJson(QJsonDocument::Compact),
                 pairs.out.section(u'\n', 1, 1).toUtf8());
        QCOMPARE(json[35'998]["blocked_x"_L1], 112);
        QVERIFY(json[35'997]["blocked_x"_L1].isNull() && json[35'999]["blocked"_L1].isNull());
        VERIFY_CONTAINS(pairs.err, u"without an answer: 11000");
        // Nothing is printed of a table that turns out to be wrong.
        QCOMPARE(run(u"los --board v --pairs -"_s, "from_hex\tto_hex\n" + rows + "Z99\tA1").out, QString());
    }

    void aResultNeverReplacesTheTableThatWasRead()
    {
        const QString path = m_boards.folder().filePath(u"pairs.tsv"_s);
        writeFile(path, "from_hex\tto_hex\nE1\tE3\n");
        VERIFY_CONTAINS(run(u"los --board v --pairs %1 -o %1"_s.arg(path)).err, u"files that are read");
        QCOMPARE(run(u"los --board v --pairs %1 -o %1.out"_s.arg(path)).exit, 0);
        QCOMPARE(readFile(path + ".out"_L1).count('\n'), 2);
        writeFile(path, R"({"x": 100, "y": 100})");
        VERIFY_CONTAINS(m_program.run(u"grid --sample --points %1 -o %1"_s.arg(path)).err,
                        u"files that are read");
    }

    void listsHexesAndWhatIsVisible()
    {
        VERIFY_CONTAINS(run(u"hexes --board v"_s).out, u"\nK2\t562\t96\t1\tWoods\t0:base:Woods\t0\t"_s);
        const QString seen = run(u"visible --board v C1"_s).out;
        QVERIFY(seen.contains("\nC2 "_L1) && !seen.contains("\nC4 "_L1));
        VERIFY_CONTAINS(run(u"visible --board v C1 --all"_s).out, u"\nC4 "_s);
    }

    void servesBoardMakers()
    {
        QVERIFY(!run(u"los --board v --one-way --json"_s).json().isEmpty());
        QCOMPARE(run(u"los --board v --json --compare %1/bdw"_s.arg(m_boards.folder().path())).out,
                 QString());
        const Run changed = run(u"los --board v --compare %1/bdplain"_s.arg(m_boards.folder().path()));
        VERIFY_CONTAINS(changed.out, u"C1\t0\tcentre\tbase\tC4\t0\tcentre\tbase\tblocked\t0\tclear\t0"_s);
        VERIFY_CONTAINS(changed.err, u"E4@roof"_s);
    }

    void wrongCallsNameTheCause()
    {
        QCOMPARE(run(u"los --board v C1"_s).exit, 2);
        QCOMPARE(run(u"hexes"_s).exit, 2);
        QCOMPARE(run(u"los --board v --one-way --pairs -"_s).exit, 2);
        QCOMPARE(run(u"los --board v A1 A2 --night dark"_s).exit, 2);
        VERIFY_CONTAINS(run(u"hexes --board plan"_s).err, u"plain"_s);
        VERIFY_CONTAINS(m_program.run(u"los game.vsav A1 B2"_s).err, u"no VASL game"_s);
    }

private:
    Run run(const QString& arguments, const QByteArray& input = {}) const
    {
        return m_program.run(arguments + " --module "_L1 + m_boards.folder().modulePath(), input);
    }

    OwnBoards m_boards;
    Program m_program;
};

HEXLENS_TEST(LosVerbsTest, verbs)

} // namespace hexlens::test

#include "verbs_test.moc"
