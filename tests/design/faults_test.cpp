#include "core/design/module_faults.h"
#include "tests/design/drafting.h"

namespace hexlens::test {
namespace {

QString faultsText(const Module::Pointer& module)
{
    QStringList lines;
    const Diagnostics found = checkDesign(module);
    for (const Diagnostic& fault : found.all())
        lines.append(problemKey(fault.problem) + u' ' + fault.message);
    return lines.join(u'\n');
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    static void soundModulesHaveNone()
    {
        QCOMPARE(faultsText(Drafting().design.module()), QString());
        QCOMPARE(faultsText(Drafting::ofTraits().design.module()), QString());
        QCOMPARE(faultsText(openGame(samplePath(u"millers-ford.vmod"_s)).module), QString());
    }

    static void eachIsFound_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* sound, const char* faulty, const char* problem) {
            QTest::addRow("%s to %s", sound, faulty)
                << QByteArray(sound) << QByteArray(faulty) << QString::fromUtf8(problem);
        };
        row("gpid=\"2\"", "gpid=\"1\"", "duplicate-gpid");
        row("gpid=\"2\"", "gpid=\"3\"", "duplicate-gpid"); // that of a trait
        row("gpid=\"2\"", "gpid=\"two\"", "duplicate-gpid");
        row("gpid=\"2\"", "", "duplicate-gpid");
        row("owningBoard=\"Board\"", "owningBoard=\"Gone\"", "broken-reference");
        row("entryName=\"Wreck\"", "entryName=\"Hulk\"", "broken-reference");
        row("name=\"Spare\"", "name=\"Counter\"", "broken-reference");
        row("useFile=\"false\"", "", "broken-reference");
        row("<VASSAL.build.module.BasicCommandEncoder/>", "", "unplayable");
        row("module.GlobalOptions", "module.Chatter", "unplayable");
        row("<VASSAL.build.module.map.PieceMover/>", "", "unplayable");
        row("+/null/piece;;;;/null;0;0;;0", "<![CDATA[+/null/piece;;;;/null;0;0;;0]]>", "unplayable");
    }

    static void eachIsFound()
    {
        QFETCH(const QByteArray, sound);
        QFETCH(const QByteArray, faulty);
        QFETCH(const QString, problem);
        const Drafting module(
            "{'do':'clone','slot':1,'name':'Wreck'},{'do':'add-trait','slot':1,'trait':'replace','fields':{'"
            "marker':2}},"
            "{'do':'add','kind':'SetupStack','fields':{'owningBoard':'Board'}},"
            "{'do':'add','kind':'prototype','name':'Spare'},{'do':'add','kind':'PredefinedSetup'}");
        QCOMPARE(faultsText(module.design.module()), QString());
        const QByteArray zip =
            must(packZip({{u"buildFile.xml"_s, module.buildFile().replace(sound, faulty)}}));
        QCOMPARE(faultsText(Design(must(ModuleDraft::fromBytes(zip, u"a.vmod"_s)), {}).module())
                     .section(u' ', 0, 0),
                 problem);
    }

    static void thoseThatVassalShowsAreFound()
    {
        REQUIRE_CORPUS();
        const auto faultsOfSmall = [](const QString& name) {
            return faultsText(openGame(corpusPath("refresh/small/"_L1 + name)).module);
        };
        QCOMPARE(faultsOfSmall(u"smallest.vmod"_s), QString());
        const QString all = faultsOfSmall(u"faults.vmod"_s) + faultsOfSmall(u"unplayable.vmod"_s);
        for (const QString& sign :
             u"Twin|None|Word|Cdata|Gone|Old name|later prototype|Encoder|GlobalOptions|PieceMover"_s.split(
                 u'|'))
            VERIFY_CONTAINS(all, sign);
    }
};

HEXLENS_TEST(FaultsTest, faults)

} // namespace hexlens::test

#include "faults_test.moc"
