#include "core/codec/save_file.h"
#include "core/codec/sequence.h"
#include "core/codec/xz.h"
#include "tests/support/test.h"

namespace hexlens::test {
namespace {

constexpr const char* leastSave = "begin_save\033NOTES\tGrüße\033end_save";

Result<SaveFile> readSave(const QByteArray& bytes)
{
    Diagnostics ignored;
    const Result<VassalFile> file = VassalFile::fromBytes(bytes, u"a.vsav"_s);
    TRY(file);
    return SaveFile::read(*file, ignored);
}

QByteArray zipped(const QByteArray& stored)
{
    return must(packZip({{u"savedGame"_s, stored}}));
}

VassalFile zipOf(const QList<ZipEntry>& entries)
{
    return must(VassalFile::fromBytes(must(packZip(entries)), u"a"_s));
}

} // namespace

class SaveFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndKeepsEveryEnvelope()
    {
        using enum Envelope::Kind;
        QCOMPARE(must(unwrap("!VCSK5a383f3d3334")).text.bytes, "begin");
        QCOMPARE(must(unwrap("VOBS\001cd")).text.bytes, "be");
        for (const Envelope envelope : {Envelope{Plain},
                                        {Hex, 0},
                                        {Hex, 0xa7},
                                        {Hex, 0xa7, true},
                                        {Binary, 9},
                                        {BangBinary, 200},
                                        {Xz}}) {
            const QByteArray stored = must(wrap(leastSave, envelope));
            QCOMPARE(must(must(readSave(stored)).toBytes()), stored);
            const SaveFile again = must(readSave(must(must(readSave(zipped(stored))).toBytes())));
            QCOMPARE(again.commands.text.view().toByteArray(), leastSave);
            QVERIFY(again.envelope == envelope && !again.isBare);
        }
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray xz = must(packXz(leastSave));
        QByteArray deep = leastSave;
        for (int level = 0; level < 201; ++level)
            deep = joinSequence(QList{"x"_ba, deep}, commandSeparator);
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("picture") << "GIF89a"_ba << "not a VASSAL";
        QTest::newRow("deck") << "DECK\t"_ba << "saved deck";
        QTest::newRow("download") << must(packZip({{u"game.vmod"_s, ""}})) << "unpack it";
        QTest::newRow("module") << must(packZip({{u"buildFile"_s, "<a/>"}})) << "not a save";
        QTest::newRow("bad digit") << zipped("!VCSK5a38g3") << "byte 9 is 0x67";
        QTest::newRow("bad key") << "!VCSK5x38"_ba << "byte 6";
        QTest::newRow("half a pair") << zipped("!VCSK5a383") << "cut short";
        QTest::newRow("no key") << "VOBS"_ba << "cut short";
        QTest::newRow("truncated XZ") << zipped(xz.first(30)) << "XZ stream is cut short";
        QTest::newRow("damaged XZ") << QByteArray(xz).replace(30, 2, "??") << "XZ stream is damaged";
        QTest::newRow("no beginning") << zipped("end_save") << "does not begin";
        QTest::newRow("no end") << "begin_save\033+/1"_ba << "no end";
        QTest::newRow("deep") << zipped(deep) << "nested";
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf(readSave(bytes)), u"a.vsav");
        VERIFY_CONTAINS(errorOf(readSave(bytes)), cause);
    }

    void knowsAFileByItsContent()
    {
        using enum VassalFile::Kind;
        QCOMPARE(zipOf({{u"buildFile"_s, "<a/>"}, {u"savedGame"_s, ""}}).kind, Game);
        QCOMPARE(zipOf({{u"buildFile"_s, "<VASSAL.launch.BasicModule/>"}}).kind, Module);
        QCOMPARE(zipOf({{u"buildFile"_s, "<VASSAL.build.module.ModuleExtension/>"}}).kind, Extension);
        QCOMPARE(zipOf({{u"buildFile.xml"_s, ""}, {u"moduledata"_s, ""}, {u"extensiondata"_s, ""}}).kind,
                 Extension);
        const auto entryFor = [](const QString& version) {
            return zipOf({{u"buildFile"_s, ""},
                          {u"buildFile.xml"_s, ""},
                          {u"moduledata"_s, Metadata{.vassalVersion = version}.toXml()}})
                .buildFileEntry();
        };
        QCOMPARE(entryFor(u"3.4.13"_s), u"buildFile");
        QCOMPARE(entryFor(u"3.5.0-beta1"_s), u"buildFile.xml");
    }

    void survivesDamagedMetadata()
    {
        Diagnostics diagnostics;
        const SaveFile save = must(SaveFile::read(
            zipOf({{u"savedGame"_s, leastSave},
                   {u"savedata"_s, "<data"},
                   {u"moduledata"_s, "<data><name> A </name><name lang='de'>B</name></data>"}}),
            diagnostics));
        QCOMPARE(save.moduleData->name, u"A");
        QCOMPARE(save.otherEntries.size(), 2);
        VERIFY_CONTAINS(diagnostics.all().value(0).message, u"savedata");
    }

    void groupsALogIntoSteps()
    {
        const QByteArray group = joinSequence(QList{"LOG\tb"_ba, "LOG\tnull\033LOG\tc"_ba}, commandSeparator);
        const SaveFile log = must(readSave(
            leastSave
            + ("\033LOG\ta\033" + group.split('\033').join("\\\033") + "\033LOG\tnull\033LOG\t\033at once")));
        QCOMPARE(log.steps.size(), 3);
        QCOMPARE(log.steps[1].commands.size(), 2);
        QCOMPARE(log.steps[1].commands[1].toString(), u"c");
        QCOMPARE(log.start.commands.last().toString(), u"at once");
    }

    void writesWhatItRead()
    {
        const SaveFile log = must(readSave(readFile(fixturePath(u"traits/long.vlog"_s))));
        QCOMPARE(log.steps.size(), 2480);
        QVERIFY(must(readSave(must(log.toBytes()))).commands.text.view() == log.commands.text.view());
    }
};

HEXLENS_TEST(SaveFileTest, save_file)

} // namespace hexlens::test

#include "save_file_test.moc"
