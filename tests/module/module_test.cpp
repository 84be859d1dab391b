#include "core/module/turn_track.h"
#include "tests/support/games.h"

#include <QUrl>

namespace hexlens::test {
namespace {

QByteArray definition(const QList<TraitText>& traits)
{
    return addPiece("null", "Unit", "null;0;0", traits);
}

QByteArray prototype(const QByteArray& name, const QList<TraitText>& traits)
{
    return "<PrototypeDefinition name='" + name + "'>" + definition(traits) + "</PrototypeDefinition>";
}

Result<ExpandedPiece> expandSlot(const QByteArray& prototypes, const QList<TraitText>& traits,
                                 Diagnostics& diagnostics)
{
    const Module::Pointer module =
        makeModule(prototypes + "<PieceSlot gpid='7'>" + definition(traits) + "</PieceSlot>");
    TraitPool pool(module->traits());
    return module->prototypes().expand(*module->pieceSlot(u"7"_s), pool, diagnostics);
}

QByteArray extensionBytes(const QByteArray& module, const QByteArray& target, const QByteArray& map)
{
    return must(
        packZip({{u"extensiondata"_s, ""},
                 {u"buildFile.xml"_s, "<ModuleExtension module='" + module + "'><ExtensionElement target=''>"
                                          + plainMap(map) + "</ExtensionElement><ExtensionElement target='"
                                          + target + "'><Flare/></ExtensionElement></ModuleExtension>"}}));
}

QByteArray withExternalEntity(const QString& path)
{
    return "<!DOCTYPE a [<!ENTITY e SYSTEM '" + QUrl::fromLocalFile(path).toEncoded()
           + "'>]><a><name>&e;</name></a>";
}

} // namespace

class ModuleTest : public QObject {
    Q_OBJECT

private slots:
    void expandsNestedPrototypes()
    {
        Diagnostics diagnostics;
        const ExpandedPiece expanded =
            must(expandSlot(prototype("Outer", {{"mark;$key$", "1"}, {"prototype;Inner", ""}})
                                + prototype("Inner", {{"cmt;x", ""}, {"mark;B", "2"}}),
                            {{"prototype;Outer;key=A", ""}, {"prototype;Gone", ""}}, diagnostics));
        QCOMPARE(expanded.piece.typeText(ChainForm::Flat), "mark;A\tmark;B\tpiece;;;;Unit");
        QCOMPARE(expanded.piece.stateText(ChainForm::Flat), "1\t2\tnull;0;0;7;0");
        QCOMPARE(expanded.origins, (QStringList{u"Outer"_s, u"Inner"_s, {}}));
        QCOMPARE(diagnostics.all().value(0).problem, Problem::MissingPrototype);
    }

    void refusesPrototypesWithoutEnd()
    {
        QByteArray twice;
        QByteArray longer;
        for (int i = 0; i < 60; ++i) {
            const QByteArray next = "prototype;" + QByteArray::number(i + 1);
            twice += prototype(QByteArray::number(i), {{next, ""}, {next, ""}});
            longer += prototype(QByteArray::number(i), {{next + ";k=$k$$k$", ""}});
        }
        const auto errorWith = [](const QByteArray& prototypes) {
            Diagnostics ignored;
            return errorOf(expandSlot(prototypes, {{"prototype;0;k=x", ""}}, ignored));
        };
        VERIFY_CONTAINS(
            errorWith(prototype("0", {{"prototype;1", ""}}) + prototype("1", {{"prototype;0", ""}})),
            u"contains itself");
        VERIFY_CONTAINS(errorWith(twice), u"traits");
        VERIFY_CONTAINS(errorWith(longer), u"replacements");
    }

    void addsOnlySoundExtensions()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"m.vmod"_s), moduleBytes(plainMap("Main")));
        writeFile(folder.filePath(u"m_ext/a.vmdx"_s), extensionBytes("Other", "", "A"));
        writeFile(folder.filePath(u"m_ext/b.vmdx"_s), extensionBytes("Test", "Absent:x", "B"));
        writeFile(folder.filePath(u"m_ext/c.VMDX"_s), "damaged");
        writeFile(folder.filePath(u"m_ext/good.zip"_s), extensionBytes("Test", "Map:Main", "Good"));
        writeFile(folder.filePath(u"m_ext/readme.txt"_s), "stray");
        const Game game = openGame(folder.filePath(u"m.vmod"_s));
        QCOMPARE(game.module->maps().size(), 2U);
        QCOMPARE(game.module->findMap(u"Map1"_s)->name, u"Good");
        QCOMPARE(game.module->mapWith("Flare", u"Flare0"_s)->name, u"Main");
        QCOMPARE(game.diagnostics.all().size(), 3);
        VERIFY_CONTAINS(game.diagnostics.all()[0].message, u"Other");
        VERIFY_CONTAINS(game.diagnostics.all()[1].message, u"Absent");
        VERIFY_CONTAINS(game.diagnostics.all()[2].message, u"c.VMDX");
    }

    void readsATurnTrack()
    {
        const auto track = TurnTrack::read(
            must(Element::parse("<TurnTracker turnFormat='$level1$, $level2$'><CounterTurnLevel start='1' "
                                "turnFormat='Turn $value$'>"
                                "<ListTurnLevel list='Move,Fire'/></CounterTurnLevel></TurnTracker>")));
        const auto textAt = [&](const QString& state) { return track.turnAt(state, FixedScope()).text; };
        QCOMPARE(textAt({}), u"Turn 1, Move");
        QCOMPARE(textAt(track.firstState()), u"Turn 1, Move");
        QCOMPARE(textAt(u"0|3;0;false;-1;1\\;0\\;0\\;true,true"_s), u"Turn 3, Fire");
        QCOMPARE(textAt(u"0|3;0;false;-1;99"_s), u"Turn 3,");
    }

    void opensAnEmbeddedSetup()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"m.vmod"_s);
        writeFile(
            path,
            moduleBytes(
                plainMap("Main")
                    + "<PredefinedSetup name='Menu' isMenu='true'><PredefinedSetup name='Dawn' file='dawn'/>"
                      "<PredefinedSetup name='Lost' file='absent'/></PredefinedSetup>",
                {{u"dawn"_s,
                  must(packZip({{u"savedGame"_s, gameText({addPiece("1", "Unit", "Main;50;50")})}}))}}));
        QVERIFY(must(Game::open({.path = path, .setup = u"menu/dawn"_s}, {}))
                    .timeline[0]
                    .state.entities.find(PieceId(u"1"_s)));
        VERIFY_CONTAINS(errorOf(Game::open({.path = path, .setup = u"Lost"_s}, {})), u"absent");
        VERIFY_CONTAINS(errorOf(Game::open({.path = path, .setup = u"Dwn"_s}, {})), u"Dwn");
    }

    void findsTheModuleOfASave()
    {
        const QTemporaryDir folder;
        const auto put = [&](const QString& name, const QString& version) {
            writeFile(folder.filePath(name),
                      must(packZip(
                          {{u"buildFile"_s, ""}, {u"moduledata"_s, Metadata{u"Test"_s, version}.toXml()}})));
            return folder.filePath(name);
        };
        const QString beside = put(u"games/ONE.VMOD"_s, u"1"_s);
        const QString above = put(u"two.Mod"_s, u"2"_s);
        const QString shelved = put(u"shelf/three.vmod"_s, u"3"_s);
        const ModuleLibrary library{{folder.filePath(u"deleted.vmod"_s)}, {folder.filePath(u"shelf"_s)}};
        const auto find = [&](const QString& name, const QString& version) {
            const std::optional<Result<VassalFile>> found = library.find(
                {.path = folder.filePath(u"games/a.vsav"_s), .moduleData = Metadata{name, version}});
            return found ? must(*found).path : QString();
        };
        QCOMPARE(find(u"Test"_s, u"2"_s), above);
        QCOMPARE(find(u"Test"_s, u"3"_s), shelved);
        QCOMPARE(find(u"Test"_s, u"4"_s), beside);
        QCOMPARE(find({}, {}), beside);
        QCOMPARE(find(u"Other"_s, u"1"_s), QString());
    }

    void findsASlotByADeepPathWithoutDoublingTheWork()
    {
        constexpr int depth = 100;
        const Element root =
            must(Element::parse("<m>" + "<a name='x'>"_ba.repeated(depth) + "<PieceSlot entryName='Scout'/>"
                                + "</a>"_ba.repeated(depth) + "</m>"));
        QVERIFY(slotAt(root, u"a:x/"_s.repeated(depth) + "PieceSlot:Scout"_L1));
        QVERIFY(slotAt(root, u"a:renamed/"_s.repeated(depth) + "PieceSlot:Scout"_L1));
        QVERIFY(!slotAt(root, u"a:x/"_s.repeated(depth) + "CardSlot:Scout"_L1));
    }

    void loadsNothingFromOutsideItsXml()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"outside"_s), "outside");
        const QByteArray xml = withExternalEntity(folder.filePath(u"outside"_s));
        VERIFY_CONTAINS(errorOf(Element::parse(xml)), u"entity outside itself");
        VERIFY_CONTAINS(errorOf(Element::parse(QByteArray("<a>").repeated(1000))), u"nested");
        VERIFY_CONTAINS(errorOf(Element::parse("<a>\n<b></a>")), u"line 2");
        QVERIFY(!Metadata::parse(xml).value_or(Metadata{}).name.contains(u"outside"));
    }
};

HEXLENS_TEST(ModuleTest, module)

} // namespace hexlens::test

#include "module_test.moc"
