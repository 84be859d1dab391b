#include "core/archive/zip_writer.h"
#include "tests/cli/program.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

/// Scout has two hits, and the module's Scout has these traits. The save is also the module's one set-up.
void writeVersions(const Program& cli, const QList<TraitText>& traits)
{
    const QByteArray scout =
        addPiece("1", "Scout", "Main;50;50", {{"PROP;Hits;false", "2"}}).replace("50;;0", "50;7;0");
    const QByteArray save = must(packZip({{gameEntry, gameText({scout})}}));
    writeFile(cli.path(u"old.vsav"_s), save);
    writeFile(cli.path(u"test.vmod"_s),
              moduleBytes(plainMap("Main")
                              + "<PredefinedSetup name='Dawn' useFile='true' "
                                "file='dawn.vsav'/><PieceWindow><PieceSlot gpid='7'>"
                              + addPiece("null", "Scout", "null;0;0", traits) + "</PieceSlot></PieceWindow>",
                          {{u"dawn.vsav"_s, save}, {u"notes/für mich.txt"_s, "kept"}, {u"empty"_s, ""}}));
}

} // namespace

class RefreshVerbTest : public QObject {
    Q_OBJECT

private slots:
    static void aLossIsWrittenOnlyOnRequest()
    {
        const Program cli;
        writeVersions(cli, {});
        const Run refused = cli.run(u"refresh old.vsav -o new.vsav --json"_s);
        QCOMPARE(refused.exit, 1);
        QCOMPARE(refused.json().first()["outcome"_L1], u"loss"_s);
        QVERIFY(!QFileInfo::exists(cli.path(u"new.vsav"_s)));
        QCOMPARE(cli.run(u"refresh old.vsav -o new.vsav --allow-loss"_s).exit, 0);
        QVERIFY(!cli.run(u"inspect new.vsav --piece 1"_s).out.contains(u"Hits"));
        QCOMPARE(cli.run(u"refresh old.vsav -o new.vlog"_s).exit, 2);
    }

    static void aModulesSetUpsAreUpdatedAndAllElseIsKept()
    {
        const Program cli;
        writeVersions(cli, {{"PROP;Hits;false", "0"}, {"PROP;Morale;false", "3"}});
        const Run run = cli.run(u"refresh test.vmod -o next.vmod --json"_s);
        QCOMPARE(run.exit, 0);
        QCOMPARE(run.json().first()["setup"_L1], u"Dawn"_s);
        const QJsonValue properties =
            cli.run(u"pieces next.vmod --setup Dawn --json"_s).json().first()["properties"_L1];
        QCOMPARE(properties["Hits"_L1], u"2"_s);
        QCOMPARE(properties["Morale"_L1], u"3"_s);
        const Archive::Pointer before = must(Archive::open(cli.path(u"test.vmod"_s)));
        const Archive::Pointer after = must(Archive::open(cli.path(u"next.vmod"_s)));
        QCOMPARE(after->names(), before->names());
        for (const QString& name : before->names())
            QCOMPARE(must(after->read(name)) == must(before->read(name)), name != u"dawn.vsav");
    }
};

HEXLENS_TEST(RefreshVerbTest, refresh_verb)

} // namespace hexlens::test

#include "refresh_verb_test.moc"
