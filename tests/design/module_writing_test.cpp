#include "core/design/module_folder.h"
#include "core/session/safe_writer.h"
#include "tests/design/drafting.h"

#include <QDir>

namespace hexlens::test {
namespace {

constexpr QByteArrayView oddlySpelt =
    "<?xml version='1.0' encoding='UTF-8'?>\r\n<!DOCTYPE x [<!ENTITY e 'v>'>]>\r\n<!-- <not/> -->"
    "<VASSAL.build.GameModule  version = '1' name=\"A&#38;B\" mine='a>b' nextPieceSlotId='2'>\r\n"
    "\t<my.Own b='&e;' a=\"1\"><inner>te&lt;xt</inner><?pi <x> ?></my.Own >\r\n"
    "\t<VASSAL.build.module.DiceButton name='d'\r\n\t\tnDice='2' /><!-- end "
    "-->\r\n</VASSAL.build.GameModule>\r\n";

Drafting draftingOf(const QByteArray& xml)
{
    return Drafting(must(ModuleDraft::fromBytes(
        must(packZip(
            {{u"buildFile.xml"_s, xml},
             {u"moduledata"_s, "<data><name lang='fr'>Z</name><version>1</version><name>A</name></data>"}})),
        u"a.vmod"_s)));
}

QMap<QString, QByteArray> entriesOf(const QByteArray& zip)
{
    const Archive::Pointer archive = must(Archive::fromBytes(zip, {}));
    QMap<QString, QByteArray> entries;
    for (const QString& name : archive->names())
        entries.insert(name, must(archive->read(name, Archive::Checksum::Ignored)));
    return entries;
}

} // namespace

class ModuleWritingTest : public QObject {
    Q_OBJECT

private slots:
    static void anEditChangesOnlyItsOwnBytes()
    {
        Drafting module = draftingOf(oddlySpelt.toByteArray());
        const QByteArray opened = module.bytes();
        QCOMPARE(module.buildFile(), oddlySpelt.toByteArray());
        module.run("{'do':'set','component':'d','field':'nDice','value':3}");
        QCOMPARE(module.buildFile(), oddlySpelt.toByteArray().replace("nDice='2' />", "nDice='3'/>"));
        module.run("{'do':'set','component':'d','field':'nDice','value':2}");
        QCOMPARE(module.bytes(), opened);
    }

    static void anyTextReadsBackInAnyEncoding()
    {
        const QString text = u"a\"b'c <&> \t\r\n ]]> é 東 \U0001F600"_s;
        for (const char* encoding : {"UTF-8", "ISO-8859-1"}) {
            const Drafting module = draftingOf(oddlySpelt.toByteArray().replace("UTF-8", encoding));
            const QJsonObject order{{"do"_L1, "set"_L1},
                                    {"component"_L1, "module"_L1},
                                    {"fields"_L1, QJsonObject{{"mine"_L1, text}, {"description"_L1, text}}}};
            const Drafting edited(must(applyDesignOrder(module.design, order)).design.draft());
            const Element root = must(Element::parse(edited.buildFile()));
            QCOMPARE(root.value("mine"), text);
            QCOMPARE(root.value("description"), text);
        }
        VERIFY_CONTAINS(Drafting().refusalOf("{'do':'set','slot':1,'field':'name','value':'a\\u001bb'}"),
                        u"control character");
    }

    static void theMetadataFollowsTheModule()
    {
        Drafting module = draftingOf(oddlySpelt.toByteArray());
        module.run("{'do':'set','component':'module','fields':{'version':'2.0','name':'New'}}");
        QCOMPARE(entriesOf(module.bytes()).value(u"moduledata"_s),
                 "<data><name lang='fr'>Z</name><version>2.0</version><name>New</name></data>");
    }

    static void unchangedEntriesAreCopiedAsTheyArePacked()
    {
        Drafting module = Drafting::ofTraits();
        const QByteArray opened = module.bytes();
        module.run("{'do':'rename','image':'field.png','to':'meadow.png'}");
        // Our packer would give other bytes than VASSAL's, which made this file.
        for (const char* name : {"images/field.png", "sounds/beep.wav"})
            QVERIFY(module.bytes().contains(opened.mid(opened.indexOf(name) + 60, 100)));
        QMap<QString, QByteArray> expected = entriesOf(opened);
        expected.insert(u"images/meadow.png"_s, expected.take(u"images/field.png"_s));
        expected.insert(u"buildFile.xml"_s,
                        expected.value(u"buildFile.xml"_s).replace("field.png", "meadow.png"));
        QCOMPARE(entriesOf(module.bytes()), expected);
    }

    static void everyCorpusModuleIsWrittenBackAsItWas()
    {
        REQUIRE_CORPUS();
        for (const QString& path : corpusModules()) {
            ModuleDraft draft = must(ModuleDraft::open(path));
            const VassalFile file = must(VassalFile::open(path));
            const QByteArray xml =
                must(file.archive->read(file.buildFileEntry(), Archive::Checksum::Ignored));
            QVERIFY2(must(BuildFile::parse(xml)).toBytes() == xml, qPrintable(path));
            QVERIFY(must(draft.toBytes()) == readFile(path));
            draft.write(u"added"_s, "new");
            QMap<QString, QByteArray> written = entriesOf(must(draft.toBytes()));
            QCOMPARE(written.take(u"added"_s), "new");
            QVERIFY2(written == entriesOf(readFile(path)), qPrintable(path));
        }
    }

    static void aModuleReplacesOnlyAModuleThatIsAsItWasOpened()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.vmod"_s);
        const QByteArray old = Drafting().bytes();
        const QByteArray next = Drafting::ofTraits().bytes();
        writeFile(path, next);
        QVERIFY(must(SafeWriter::forModule(path, old).write(path, old)).isRefusedAsChanged);
        QVERIFY(readFile(must(SafeWriter::forModule(path, next).write(path, old)).backup) == next);
        QVERIFY(readFile(path) == old);
        writeFile(path, readFile(fixturePath(u"traits/posed.vsav"_s)));
        VERIFY_CONTAINS(errorOf(SafeWriter::forModule({}, {}).write(path, old)), u"is a game");
    }

    static void aFolderHoldsAnyEntryAndNoneLeavesIt()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath(u"in/side"_s);
        QList<ZipEntry> entries{{u"buildFile.xml"_s, "<a/>"}};
        for (const char* name : {"../up", "/abs", "a//b", ".dot", "c:\\x", "100%", "%41", "end.",
                                 "images/ü ß.png", "images/AUX.png", "con"})
            entries.append({QString::fromUtf8(name), name});
        const QByteArray zip = must(packZip(entries));
        writeFile(home.filePath(u"a.vmod"_s), zip);
        must(unpackModule(home.filePath(u"a.vmod"_s), folder));
        QCOMPARE(QDir(home.filePath(u"in"_s)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{u"side"_s});
        QCOMPARE(QDir(folder + "/images"_L1).entryList({u"*UX*"_s}),
                 QStringList{u"%41UX.png"_s}); // a device, to Windows
        writeFile(folder + "/.git/HEAD"_L1, "left out");
        QCOMPARE(entriesOf(must(repackModule(folder))), entriesOf(zip));
        writeFile(folder + "/buildFile.xml"_L1, "<a>\n<b></a>");
        VERIFY_CONTAINS(errorOf(repackModule(folder)), u"line 2");
    }
};

HEXLENS_TEST(ModuleWritingTest, module_writing)

} // namespace hexlens::test

#include "module_writing_test.moc"
