#include "tests/cli/program.h"

#include <QImageReader>
#include <QJsonArray>

namespace hexlens::test {

class VerbsTest : public QObject {
    Q_OBJECT

private slots:
    void answersInTextAndJson_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<int>("exit");
        QTest::newRow("info game.vlog")
            << u"Rosa (Red)"_s
            << u"description envelope globals kind later_logs maps module module_version notes pieces players saved sides steps turn vassal_version"_s
            << 0;
        QTest::newRow("pieces game.vlog --step 1 --at c1")
            << u"Hussars"_s << u"bounds deck id index location map name properties stack traits x y"_s << 0;
        QTest::newRow("inspect game.vlog --piece hussars --step end")
            << u"Main C1"_s << u"id location map name properties traits"_s << 0;
        QTest::newRow("grid game.vsav --at a1 --to c1")
            << u"Range: 2"_s << u"location map neighbours range snap x y"_s << 0;
        QTest::newRow("catalog test.vmod --section dice")
            << u"Dice 2d6"_s << u"description dice name version"_s << 0;
        QTest::newRow("steps game.vlog")
            << u"1 Rosa Hussars moves A1 → C1"_s
            << u"caption changed chat globals kinds player problems removed step"_s << 0;
        QTest::newRow("diff game.vlog") << u"Hussars moves A1 → C1"_s << u"others pieces"_s << 1;
        QTest::newRow("diff game.vsav game.vlog --step 0")
            << u"Nothing in view differs"_s << u"others pieces"_s << 0;
        QTest::newRow("check game.vsav gone.vsav")
            << u"game.vsav: nothing is missing"_s << u"file message problem"_s << 1;
        QTest::newRow("dice game.vlog")
            << u"2d6, Rosa: 1 roll, mean 11.00 against 7.00"_s
            << u"all_types bars chance count everyone expected_mean mean player text type undone verdict"_s
            << 0;
    }

    void answersInTextAndJson()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, fields);
        const QString call = QString::fromUtf8(QTest::currentDataTag());
        const Run plain = m_cli.run(call);
        QTEST(plain.exit, "exit");
        QCOMPARE(plain.err, QString());
        VERIFY_CONTAINS(plain.out.simplified(), text);
        const Run json = m_cli.run(call + " --json --referee"_L1);
        QTEST(json.exit, "exit");
        for (const QString& field : fields.split(u' '))
            QVERIFY2(json.json().value(0).contains(field), qPrintable(field));
        QVERIFY(!(json.out + json.err).contains(u"hunter2"));
    }

    void showsSecretsOnlyToTheirOwnerAndTheReferee()
    {
        QVERIFY(!m_cli.run(u"steps game.vlog"_s).out.contains(u"Spy"));
        VERIFY_CONTAINS(m_cli.run(u"steps game.vlog"_s, {}, u"hunter2"_s).out, u"Spy");
        VERIFY_CONTAINS(m_cli.run(u"steps game.vlog --referee"_s).out, u"Spy");
    }

    void readsPointsFromStandardInput()
    {
        const QString call = u"grid game.vsav --points - --json"_s;
        const QList<QJsonObject> rows =
            m_cli.run(call, "\xEF\xBB\xBF{\"x\":160,\"y\":40}\r\n\r\n{\"location\":\"b2\"}").json();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["snap"_L1].toArray(), (QJsonArray{150, 50}));
        QCOMPARE(rows[1]["y"_L1].toInt(), 150);
        VERIFY_CONTAINS(m_cli.run(call, "\n{\"x\":1}").err, u"line 2");
    }

    void drawsMapsAndDifferences()
    {
        QCOMPARE(m_cli.run(u"render game.vlog --step end --rect 0,0,400,200 --zoom 0.5 -o end.png"_s).exit,
                 0);
        QCOMPARE(m_cli.run(u"diff game.vlog --rect 0,0,400,200 --zoom 0.5 --picture diff.png"_s).exit, 1);
        const QImage plain(m_cli.path(u"end.png"_s));
        QCOMPARE(plain.size(), QSize(200, 100));
        QVERIFY(QImage(m_cli.path(u"diff.png"_s)).pixel(75, 25) != plain.pixel(75, 25));
    }

    void animates()
    {
        const Run run = m_cli.run(u"animate game.vlog --from 1 --delay 0.3 --json -o a.gif"_s);
        QCOMPARE(run.json().value(0).value("frames"_L1).toInt(), 3);
        QImageReader gif(m_cli.path(u"a.gif"_s));
        QCOMPARE(gif.imageCount(), 3);
        QVERIFY(!gif.read().isNull());
        QCOMPARE(gif.nextImageDelay(), 300);
    }

    void countsARepeatedRollOnce()
    {
        const auto rolls = [this](const QString& arguments) {
            return m_cli.run("dice --json "_L1 + arguments).json().value(0).value("count"_L1).toInt();
        };
        QCOMPARE(rolls(u"game.vlog game.vlog"_s), 1);
        QCOMPARE(rolls(u"game.vlog game.vlog --separate"_s), 2);
        QCOMPARE(rolls(u"game.vlog --step 1"_s), 0);
        VERIFY_CONTAINS(m_cli.run(u"dice game.vlog --csv"_s).out, u"2d6,Rosa,1,11,1,0.056,0,1");
        const Run unrelated = m_cli.run(u"dice --json game.vlog "_s + fixturePath(u"traits/long.vlog"_s));
        QCOMPARE(unrelated.json().value(0).value("count"_L1).toInt(), 179);
    }

    void worksWithoutTheModule()
    {
        const Program alone;
        QVERIFY(QFile::remove(alone.path(u"test.vmod"_s)));
        for (const QString& verb :
             {u"info"_s, u"pieces"_s, u"steps"_s, u"render -o a.png"_s, u"animate -o a.webp"_s}) {
            const Run run = alone.run(verb + " game.vlog"_L1);
            QCOMPARE(run.exit, 0);
            VERIFY_CONTAINS(run.err, u"\"Test\" was not found");
            for (const QString& line : run.err.split(u'\n', Qt::SkipEmptyParts))
                QVERIFY2(line.startsWith("hexlens-cli: "_L1), qPrintable(line));
        }
        QCOMPARE(alone.run(u"dice game.vlog --json"_s).json().value(0).value("verdict"_L1).toString(),
                 u"unknown-odds");
        VERIFY_CONTAINS(alone.run(u"check game.vlog --json"_s).out, u"missing-module");
        VERIFY_CONTAINS(alone.run(u"grid game.vlog --at A1"_s).err, u"--module");
        VERIFY_CONTAINS(alone.run(u"catalog game.vlog"_s).err, u"--module");
    }

private:
    Program m_cli;
};

HEXLENS_TEST(VerbsTest, verbs)

} // namespace hexlens::test

#include "verbs_test.moc"
