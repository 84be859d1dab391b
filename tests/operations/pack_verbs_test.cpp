#include "tests/operations/client.h"

namespace hexlens::test {

class PackVerbsTest : public QObject {
    Q_OBJECT

    static VerbRun run(const SampleFolder& sample, const QString& line, const QString& password = {})
    {
        return runVerb(sample.path(), line.split(u' '), password);
    }

private slots:
    void aPackIsMadeFilledAndChecked()
    {
        const SampleFolder sample(SampleFolder::Pack::None);
        VERIFY_CONTAINS(run(sample, u"reach millers-ford.vsav --piece Grenadiers"_s).err,
                        "\"pack init\" makes one"_L1);
        QCOMPARE(run(sample, u"pack init millers-ford.vmod"_s).exit, 0);
        writeFile(sample.path(u"crt.csv"_s), "\xef\xbb\xbf;1:1;2:1\r\n2-7;-;D\r\n8-12;D;E\r\n");
        QCOMPARE(run(sample, u"pack import --table crt.csv --dice 2d6"_s).exit, 0);
        VERIFY_CONTAINS(run(sample, u"odds millers-ford.vsav --attack 9 --defence 4"_s).out,
                        "Dice 8-12: E, 15/36"_L1);
        const VerbRun check = run(sample, u"pack check millers-ford_pack --json"_s);
        QCOMPARE(check.exit, 1);
        QCOMPARE(parseJsonLines(check.out.toUtf8()).first().value("section"_L1), "units"_L1);
        VERIFY_CONTAINS(run(sample, u"rules show 3.5"_s).out, "Up to three units"_L1);
        QCOMPARE(run(sample, u"pack frobnicate"_s).exit, 2);
        QCOMPARE(run(sample, u"reach millers-ford.vsav"_s).exit, 2);
    }

    void theReportTellsWhatChangedSinceAFileOrAStep()
    {
        const SampleFolder sample;
        const QString sinceFile =
            run(sample, u"report millers-ford.vlog --since millers-ford.vsav"_s, u"blue"_s).out;
        VERIFY_CONTAINS(sinceFile, "You are Blue"_L1);
        VERIFY_CONTAINS(sinceFile, "3rd Foot moves 0704"_L1);
        VERIFY_CONTAINS(sinceFile, "Cuirassiers"_L1);
        QVERIFY(!sinceFile.contains("Dragoons"_L1));
        QVERIFY(!run(sample, u"report millers-ford.vlog --since 30"_s).out.contains("3rd Foot moves"_L1));
        QVERIFY(!run(sample, u"report millers-ford.vlog --side Red"_s).out.contains("Dragoons"_L1));
    }

    void applyTakesTagsAndWarnsWithTheCitation()
    {
        const SampleFolder sample;
        const QJsonValue report =
            parseJsonLines(run(sample, u"report millers-ford.vsav --json"_s, u"red"_s).out.toUtf8()).first();
        const QByteArray tag = report["own"_L1][0]["tag"_L1].toString().toUtf8();
        writeFile(sample.path(u"o.json"_s),
                  QByteArray("[{'do': 'move', 'piece': '" + tag + "', 'to': '0101'}]").replace('\'', '"'));
        const VerbRun applied =
            run(sample, u"apply millers-ford.vsav --orders o.json -o reply.vlog"_s, u"red"_s);
        QCOMPARE(applied.exit, 0);
        VERIFY_CONTAINS(applied.err, "[3.1]"_L1);
        QCOMPARE(QJsonValue(parseJsonLines(applied.out.toUtf8()).first())["pack_warnings"_L1][0]["rule"_L1],
                 "allowance"_L1);
        QVERIFY(QFileInfo::exists(sample.path(u"reply.vlog"_s)));
    }

    void labelsPutATagUnderEachPile()
    {
        const SampleFolder sample;
        const auto yellowPixels = [&](const QString& options) {
            run(sample, "render millers-ford.vsav --rect 510,300,100,110 -o x.png "_L1 + options);
            const QImage image(sample.path(u"x.png"_s));
            int count = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                count +=
                    image.pixelColor(i % image.width(), i / image.width()) == QColor(255, 236, 130) ? 1 : 0;
            return image.isNull() ? -1 : count;
        };
        QVERIFY(yellowPixels(u"--labels"_s) > 100);
        QCOMPARE(yellowPixels(u"--labels --no-tags"_s), 0);
    }
};

HEXLENS_TEST(PackVerbsTest, pack_verbs)

} // namespace hexlens::test

#include "pack_verbs_test.moc"
