#include "tests/cli/program.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

Run editModule(const Program& cli, const QString& arguments, QByteArray orders)
{
    return cli.run("edit --orders - "_L1 + arguments, '[' + orders.replace('\'', '"') + ']');
}

/// `a.vmod` has Foot, with two of three hits, in its set-up Dawn. So has `dawn.vsav`.
void makeModuleWithSetUp(const Program& cli)
{
    QCOMPARE(
        editModule(cli, u"--blank -o a.vmod"_s,
                   "{'do':'add-trait','prototype':'Counter','trait':'PROP','fields':{'name':'Hits','value':2,"
                   "'numeric':true,'most':3}},"
                   "{'do':'add','kind':'SetupStack'},{'do':'clone','slot':1,'name':'Foot','to':'SetupStack'}")
            .exit,
        0);
    QCOMPARE(cli.run(u"save a.vmod -o dawn.vsav"_s).exit, 0);
    QCOMPARE(editModule(cli, u"a.vmod -o a.vmod"_s, "{'do':'setup','file':'dawn.vsav','name':'Dawn'}").exit,
             0);
}

} // namespace

class ModuleVerbsTest : public QObject {
    Q_OBJECT

private slots:
    static void allOrdersAreCarriedOutOrNone()
    {
        const Program cli;
        const Run refused =
            editModule(cli, u"--blank -o a.vmod"_s, "{'do':'clone','slot':1},{'do':'delete','slot':9}");
        QCOMPARE(refused.exit, 1);
        VERIFY_CONTAINS(refused.err, u"Order 2: The module has no slot");
        const Run dry =
            editModule(cli, u"--blank -o a.vmod --dry-run --json"_s, "{'do':'clone','slot':1,'name':'Foot'}");
        QCOMPARE(dry.json().value(0).value("added"_L1)[0]["component"_L1],
                 u"Pieces/TabWidget/Counters/Foot"_s);
        QVERIFY(!QFileInfo::exists(cli.path(u"a.vmod"_s)));
        QCOMPARE(cli.run(u"edit --blank -o a.vsav"_s).exit, 2);
        QCOMPARE(cli.run(u"edit game.vsav -o a.vmod"_s).exit, 1);
        QCOMPARE(cli.run(u"edit --blank -o a.vmod"_s).exit, 0);
        QCOMPARE(cli.run(u"check a.vmod"_s).exit, 0);
    }

    static void setUpsFollowAnEditAndOldSavesAreStale()
    {
        const Program cli;
        makeModuleWithSetUp(cli);
        QVERIFY(QFileInfo::exists(cli.path(u"a.vmod.bak"_s)));
        const QByteArray lower =
            "{'do':'set','prototype':'Counter','trait':'PROP','fields':{'most':1,'value':0}}";
        const Run refused = editModule(cli, u"a.vmod -o b.vmod"_s, lower);
        QCOMPARE(refused.exit, 1);
        VERIFY_CONTAINS(refused.out, u"Dawn: Foot");
        QVERIFY(!QFileInfo::exists(cli.path(u"b.vmod"_s)));
        QCOMPARE(editModule(cli, u"a.vmod -o b.vmod --allow-loss"_s, lower).exit, 0);
        QCOMPARE(
            cli.run(u"pieces b.vmod --setup Dawn --json"_s).json().value(0).value("properties"_L1)["Hits"_L1],
            u"1"_s);

        QCOMPARE(cli.run(u"check dawn.vsav --module a.vmod --json"_s).out, QString());
        const Run stale = cli.run(u"check dawn.vsav --module b.vmod --json"_s);
        QCOMPARE(stale.json().value(0).value("problem"_L1), u"stale-piece"_s);
        QCOMPARE(stale.exit, 0);
    }

    static void usesAreListed()
    {
        const Program cli;
        makeModuleWithSetUp(cli);
        QStringList uses;
        for (const QJsonObject& row : cli.run(u"catalog a.vmod --uses hits --json"_s).json())
            uses.append(row["role"_L1].toString() + u' ' + row["component"_L1].toString());
        QCOMPARE(uses, (QStringList{u"defines PrototypesContainer/Counter"_s, u"uses Dawn"_s}));
        VERIFY_CONTAINS(cli.run(u"catalog a.vmod --uses ctrl+d"_s).out, u"Delete, key");
        VERIFY_CONTAINS(cli.run(u"catalog a.vmod --uses Hitz"_s).err, u"Hits");
    }

    static void modulesAreComparedAlsoForGit()
    {
        const Program cli;
        makeModuleWithSetUp(cli);
        QCOMPARE(cli.run(u"unpack a.vmod -o folder"_s).exit, 0);
        QCOMPARE(cli.run(u"repack folder -o b.vmod"_s).exit, 0);
        QCOMPARE(cli.run(u"diff a.vmod b.vmod"_s).exit, 0);
        QCOMPARE(editModule(cli, u"a.vmod -o b.vmod"_s,
                            "{'do':'set','component':'1d6','field':'nSides','value':10}")
                     .exit,
                 0);
        const Run run = cli.run(u"diff a.vmod b.vmod --json"_s);
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.json().value(0).value("changes"_L1)[0]["field"_L1], u"nSides"_s);
        const Run git = cli.run(u"diff game.vmod a.vmod 1f 100644 b.vmod 2f 100644"_s);
        QCOMPARE(git.exit, 0);
        QCOMPARE(git.out, u"== game.vmod\n1d6\n  nSides: \"6\" → \"10\"\n"_s);
        VERIFY_CONTAINS(cli.run(u"diff game.vmod /dev/null . . b.vmod 2f 100644"_s).out,
                        u"Main Map\n  added");
    }
};

HEXLENS_TEST(ModuleVerbsTest, module_verbs)

} // namespace hexlens::test

#include "module_verbs_test.moc"
