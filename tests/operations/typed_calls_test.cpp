#include "tests/operations/client.h"

namespace hexlens::test {

class TypedCallsTest : public QObject {
    Q_OBJECT

private slots:
    void aCallDoesWhatItSaysOrTellsWhyNot_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("err");
        const auto row = [](const char* call, int exit, const char* out, const char* err) {
            QTest::newRow(call) << QString::fromUtf8(call) << exit << QString::fromUtf8(out)
                                << QString::fromUtf8(err);
        };
        row("pieces @.vsav --where {LocationName==\"0704\"}", 0, "3rd Foot", "");
        row("pieces @.vsav --where {LocationName==704}", 0, "3rd Foot", "");
        row("pieces @.vsav --where {Side==Red}", 0, "", "put it in quotes");
        row("pieces @.vsav --where {side==\"Red\"}", 0, "", "Did you mean \"Side\"");
        row("pieces @.vsav --where side=Red", 0, "", "Did you mean \"Side\"");
        row("pieces @.vsav --where {Side=\"Red\"}", 0, "", "Write ==");
        row("pieces @.vsav --where prny --json", 0, "\"tag\":\"prny\"", "");
        row("pieces @.vsav --at 704 --csv -o -", 0, "Battlefield,0704,", "");
        row("pieces @.vlog", 0, "", "start of the log");
        row("pieces @.vsav @.vsav", 2, "", "is a save");
        row("pieces @.vsav --map Nope", 1, "", "Battlefield");
        row("diff @.vsav missing.vsav", 2, "", "missing.vsav");
        row("catalog @.vmod --csv --json", 2, "", "--json");
        row("steps @.vlog --json", 0, "\"rolls\":[{\"dice\":[", "");
        row("new @.vmod --side Red -o new.vsav", 1, "", "HEXLENS_PASSWORD");
    }

    void aCallDoesWhatItSaysOrTellsWhyNot()
    {
        QFETCH(QString, call);
        const QFETCH(QString, out);
        const QFETCH(QString, err);
        const SampleFolder sample;
        const VerbRun run = runVerb(sample.path(), call.replace(u'@', "millers-ford"_L1).split(u' '));
        QTEST(run.exit, "exit");
        VERIFY_CONTAINS(run.out, out);
        VERIFY_CONTAINS(run.err, err);
        QCOMPARE(run.err.isEmpty(), err.isEmpty());
    }

    void aPacksDetectedEncodingIsNamedBeforeItIsRewritten()
    {
        const SampleFolder sample;
        const QByteArray old = readFile(sample.pack().modelFile())
                                   .replace("No effect", "No \xe9"
                                                         "ffect");
        for (const QString& call :
             {u"report millers-ford.vsav"_s, u"pack check"_s, u"pack import --terrain -"_s}) {
            writeFile(sample.pack().modelFile(), old);
            VERIFY_CONTAINS(runVerb(sample.path(), call.split(u' '), {}, "hex,terrain\n0101,woods").err,
                            "was read as"_L1);
        }
        writeFile(sample.pack().modelFile(), old);
        VERIFY_CONTAINS(
            Client(sample.path()).call("pack_write", "{'section': 'supply', 'value': false}"_ba).text,
            "was read as"_L1);
    }

    void aPictureHasTheFormatOfItsName()
    {
        const SampleFolder sample;
        QCOMPARE(
            runVerb(sample.path(),
                    u"picture millers-ford.vsav --near 0704 --terrain --no-pieces -o a.jpg"_s.split(u' '))
                .exit,
            0);
        QVERIFY(readFile(sample.path(u"a.jpg"_s)).startsWith("\xff\xd8"));
    }

    void ordersAreReadAsPeopleSaveThem()
    {
        const SampleFolder sample;
        const auto tried = [&](const QByteArray& orders) {
            return runVerb(sample.path(), u"apply millers-ford.vsav --dry-run --orders -"_s.split(u' '),
                           u"red"_s, orders);
        };
        const VerbRun lines =
            tried("{\"do\": \"say\", \"text\": \"Sch\xf6ne Gr\xfc\xdf"
                  "e\"}\r\n\r\n{\"do\": \"move\", \"piece\": \"3rd Foot\", \"dy\": -92}\r\n");
        VERIFY_CONTAINS(lines.out, u"Schöne Grüße"_s);
        VERIFY_CONTAINS(lines.out, u"0704 → 0703"_s);
        VERIFY_CONTAINS(lines.err, "was read as"_L1);
        VERIFY_CONTAINS(tried("{\"do\": \"roll\"}\n\n{oops}\n").err, "line 3"_L1);
        VERIFY_CONTAINS(
            tried(R"({"do": "delete", "where": "{BasicName == \"Hussars\" && Side != Blue}"})").out,
            "property \\\"Blue\\\""_L1);
    }
};

HEXLENS_TEST(TypedCallsTest, typed_calls)

} // namespace hexlens::test

#include "typed_calls_test.moc"
