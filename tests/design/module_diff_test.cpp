#include "core/design/module_diff.h"
#include "core/session/settled_fields.h"
#include "tests/design/drafting.h"

#include <QRegularExpression>

namespace hexlens::test {
namespace {

QStringList differencesOf(const Module& before, const Module& after)
{
    QStringList lines;
    for (const ModuleChange& change : changesBetween(before, after))
        lines.append(change.component.section(u'/', -1) + u' ' + change.describe());
    return lines;
}

Module::Pointer moduleWithTrait(const QByteArray& type, const QByteArray& state = {})
{
    return makeModule("<PieceWindow><PieceSlot entryName='A' gpid='1'>"
                      + addPiece("null", "A", "null;0;0", {{type, state}}) + "</PieceSlot></PieceWindow>");
}

} // namespace

class ModuleDiffTest : public QObject {
    Q_OBJECT

private slots:
    static void changesAreToldByNamedFields()
    {
        Drafting module("{'do':'clone','slot':1,'name':'Foot'},{'do':'add','kind':'DrawPile','name':'Pool'}");
        const Module::Pointer before = module.design.module();
        module.run("{'do':'set','prototype':'Counter','trait':'delete','field':'key','value':'Alt+X'},"
                   "{'do':'rename','slot':2,'to':'Guards'},{'do':'move','slot':2,'to':'Pool'},{'do':'delete',"
                   "'component':'1d6'},"
                   "{'do':'add-trait','slot':1,'trait':'rotate'},{'do':'set','component':'PlayerRoster','"
                   "field':'sides','value':'Red, Blue'}");
        QCOMPARE(differencesOf(*before, *module.design.module()),
                 (QStringList{u"PlayerRoster sides: \"\" → \"Red,Blue\""_s,
                              u"Counter [Delete: Delete] key: \"Ctrl+D\" → \"Alt+X\""_s,
                              u"Guards moved from Pieces/TabWidget/Counters/Foot to Main Map/Pool/Guards"_s,
                              u"Guards entryName: \"Foot\" → \"Guards\""_s,
                              u"Guards [Basic piece: Guards] name: \"Foot\" → \"Guards\""_s,
                              u"Counter [Rotation] added"_s, u"1d6 removed"_s}));
    }

    static void whatVassalRewritesIsNoChange_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("rewritten");
        const auto row = [](const char* old, const char* rewritten) {
            QTest::newRow(old) << QByteArray(old) << QByteArray(rewritten);
        };
        row("delete;Go;57345,0,Named", "delete;Go;57999,0,Named;");
        row("return;Back;;Pool;Where?", "return;Back;;Pool;Where?;;2;false;Pool");
        row("globalkey;;;;;false;1;true;true;;;-1",
            "globalkey;;;;;false;1;true;true;;;-1;COUNTER|false|MAP|||||0|0||false|||EQUALS||;false;");
        row("button;;-4;-4;8;8;", "button;;-4;-4;8;8;;false;false;1;4;-4;-4;4;-4;4;4;-4;4");
        row("hide;;Hide;;;0.3", "hide;;Hide;;player:;0.30000001192092896;;false");
        row("nonRect;m,0,0", "nonRect2;1.0;m,0,0");
        row("emb2;;2;;Up;2;X;;2;;;;1;false;0;0;a;",
            "emb2;;2;;Up;2;X;;2;;;;1;false;0;0;a;;true;;;;false;;1;1;true;;88,130;;;1.0;;true");
    }

    static void whatVassalRewritesIsNoChange()
    {
        QFETCH(const QByteArray, old);
        QFETCH(const QByteArray, rewritten);
        QCOMPARE(differencesOf(*moduleWithTrait(old), *moduleWithTrait(rewritten)), QStringList());
        const TraitRegistry traits;
        QVERIFY(TraitReadings().areSame(*traits.parse(old), *traits.parse(rewritten)));
        QVERIFY(!TraitReadings().areSame(*traits.parse(old), *traits.parse(QByteArray(rewritten).insert(
                                                                 rewritten.indexOf(';') + 1, '2'))));
    }

    static void aDesignersPasswordIsNotShown()
    {
        for (const char* type : {"hide;;;;player:", "obs;;;;I;?;player:", "restrict;;true", "mine;"})
            QVERIFY(!differencesOf(*moduleWithTrait(type, "null"), *moduleWithTrait(type, "hunter2"))
                         .join(u' ')
                         .contains(u"hunter2"));
    }

    static void vassalsEditorChangesOnlyTheFaultyGpids()
    {
        REQUIRE_CORPUS();
        const Module::Pointer before = openGame(corpusPath(u"refresh/small/faults.vmod"_s)).module;
        const Module after({},
                           {must(Element::parse(readFile(corpusPath(u"refresh/small/faults.resaved.xml"_s)))),
                            before->assets()},
                           {});
        QStringList told;
        for (const QString& line : differencesOf(*before, after))
            told.append(line.section(u':', 0, 0));
        QCOMPARE(told.filter(QRegularExpression(u"^(?!Cdata)"_s)),
                 (QStringList{u"Main mine"_s, u"Twin gpid"_s, u"None gpid"_s, u"Word gpid"_s}));
    }
};

HEXLENS_TEST(ModuleDiffTest, module_diff)

} // namespace hexlens::test

#include "module_diff_test.moc"
