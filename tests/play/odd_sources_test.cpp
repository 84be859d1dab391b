#include "core/module/known_components.h"
#include "core/render/module_pictures.h"
#include "tests/play/table.h"
#include "tests/support/sketch.h"

#include <QTemporaryDir>

namespace hexlens::test {

/// Where a module, its extensions and the places that it names are found.
class OddSourcesTest : public QObject {
    Q_OBJECT

    static Result<Game> opened(const QByteArray& module)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"test.vmod"_s), module);
        return Game::open({folder.filePath(u"test.vmod"_s)}, {measureImage});
    }

    static QByteArray withBuildFile(const QByteArray& xml)
    {
        return must(packZip({{u"buildFile.xml"_s, xml},
                             {u"moduledata"_s, Metadata{u"Test"_s, u"1"_s, u"3.7.26"_s}.toXml()}}));
    }

    static QByteArray mapWithZones(const QByteArray& zones, const QByteArray& members)
    {
        return "<Map mapName='Main'><BoardPicker><Board name='Board' width='800' height='600'><ZonedGrid>"
               + zones + "</ZonedGrid></Board></BoardPicker>" + members + "</Map>";
    }

private slots:
    static void aPlaceIsFoundByItsZonesFormat_data()
    {
        QTest::addColumn<QByteArray>("zones");
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QPoint>("position");
        const auto zone = [](const QByteArray& path, const QByteArray& format, const QByteArray& grid = {}) {
            return "<Zone name='Box' path='" + path + "' locationFormat='" + format + "'>" + grid
                   + "</Zone>"_ba;
        };
        const QByteArray square = "100,100;300,100;300,300;100,300";
        const QByteArray regions =
            "<RegionGrid><Region name='Box' originx='120' originy='130'/></RegionGrid>";
        QTest::newRow("a square") << QByteArray(zone(square, "$name$")) << "Box"_ba << QPoint(200, 200);
        QTest::newRow("the mean of the corners")
            << QByteArray(zone("0,0;300,0;0,300", "$name$")) << "Box"_ba << QPoint(100, 100);
        QTest::newRow("the first corner, if the mean lies outside")
            << QByteArray(zone("10,10;300,10;300,20;20,20;20,300;10,300", "$name$")) << "Box"_ba
            << QPoint(10, 10);
        QTest::newRow("a format with other words")
            << QByteArray(zone(square, "The $name$")) << "The Box"_ba << QPoint(200, 200);
        QTest::newRow("a region with its zone's name")
            << QByteArray(zone(square, "$gridLocation$", regions)) << "Box"_ba << QPoint(120, 130);
        QTest::newRow("a region after its zone's name")
            << QByteArray(zone(square, "$name$: $gridLocation$", regions)) << "Box: Box"_ba
            << QPoint(120, 130);
    }
    static void aPlaceIsFoundByItsZonesFormat()
    {
        QFETCH(const QByteArray, zones);
        QFETCH(const QByteArray, name);
        QFETCH(const QPoint, position);
        const Game fresh = must(opened(moduleBytes(mapWithZones(
            zones, "<DrawPile name='Draw' x='5' y='5' useGridLocation='true' location='" + name + "'/>"))));
        const GameView view(endOf(fresh), referee());
        const Place place = view.entities().decks().front()->place;
        QCOMPARE(place.position, position);
        Evaluation evaluation;
        QCOMPARE(locationName(view.asSeen(evaluation), place), u"Draw");

        const TraitText sending{"sendto;Go;0,0,Go;Main;Board;0;0;;;0;0;0;0;;G;;;;" + name, ";;"};
        const Session sent =
            must(ordered(Session(makeGame(makeModule(mapWithZones(zones, {})),
                                          {addPiece("1", "Unit", "Main;700;500", {sending})})),
                         u"{'do':'command','piece':1,'text':'Go'}"_s));
        const Entities& entities = lastState(sent).entities;
        QCOMPARE(entities.placeOf(*entities.find(PieceId(u"1"_s))).position, position);
    }

    static void extensionsComeFromTheFolderThatIsNamed()
    {
        const QTemporaryDir folder;
        const QString module = folder.filePath(u"test.vmod"_s);
        const QString shared = folder.filePath(u"elsewhere"_s);
        writeFile(module, moduleBytes(plainMap("Main")));
        for (const QByteArray name : {"Test", "Another"})
            writeFile(shared + u'/' + QString::fromUtf8(name) + ".vmdx"_L1,
                      must(packZip({{u"extensiondata"_s, ""},
                                    {u"buildFile.xml"_s,
                                     "<ModuleExtension module='" + name + "'><ExtensionElement target=''>"
                                         + plainMap(name) + "</ExtensionElement></ModuleExtension>"}})));
        const auto lastMap = [](const Result<Game>& game) { return must(game).module->maps().back().name; };
        QCOMPARE(lastMap(Game::open({module}, {measureImage})), u"Main");
        QCOMPARE(lastMap(Game::open({.path = module, .extensionsFolder = shared}, {measureImage})), u"Test");
        OpenServices remembered{measureImage};
        remembered.library.extensionsFolder = shared;
        QCOMPARE(must(Game::open({module}, remembered)).module->maps().size(), 2U);
        VERIFY_CONTAINS(
            errorOf(Game::open({.path = module, .extensionsFolder = shared + u'2'}, {measureImage})),
            u"elsewhere2");
    }

    static void aModuleIsFoundUnderTheNameThatADownloadGaveIt()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"Test.vmod.zip"_s), moduleBytes(plainMap("Main")));
        writeFile(folder.filePath(u"game.vsav"_s),
                  must(packZip({{u"savedGame"_s, gameText({})},
                                {u"moduledata"_s, Metadata{u"Test"_s, u"1"_s, u"3.7.26"_s}.toXml()}})));
        QVERIFY(openGame(folder.filePath(u"game.vsav"_s)).module->path().endsWith(u"Test.vmod.zip"));
    }

    static void aBuildFileWithAWrongChecksumOpens()
    {
        QByteArray module = withBuildFile("<VASSAL.build.GameModule name='Test'>" + plainMap("Main")
                                          + "</VASSAL.build.GameModule>");
        for (const qsizetype checksum : {qsizetype{14}, module.indexOf("PK\x01\x02") + 16})
            module[checksum] = static_cast<char>(~module[checksum]);
        QCOMPARE(must(opened(module)).module->maps().size(), 1U);
    }

    static void whatIsPassedOverIsNamed()
    {
        const auto named = [](const QByteArray& members) {
            const Module::Pointer module = makeModule(plainMap("Main", members));
            return passedOverIn(module->root(), module->assets()).join(u' ');
        };
        QCOMPARE(named("<MassKeyCommand name='Rally' condition='Always'/>"), QString());
        VERIFY_CONTAINS(named("<MassKeyCommand name='Rally' condition='If layer is active'/>"), u"Rally");
        VERIFY_CONTAINS(named("<VASSAL.build.module.map.TextSaver/>"), u"TextSaver");
    }

    static void aNewGameHasNoFileName()
    {
        QCOMPARE(endOf(must(opened(moduleBytes(plainMap("Main"))))).fileName, QString());
    }

    static void aBuildFileHasNoNamespaces()
    {
        QCOMPARE(must(opened(moduleBytes(plainMap("Main", {}, "Map odd:name='1'")))).module->maps().size(),
                 1U);
    }

    static void aByteThatIsNotUtf8IsNamedWithItsLine()
    {
        VERIFY_CONTAINS(errorOf(opened(withBuildFile(
                            "<?xml version='1.0' encoding='UTF-8'?>\n<VASSAL.build.GameModule>\n\n"
                            "<Map mapName='K\xf6ln'/>\n</VASSAL.build.GameModule>"))),
                        u"line 4");
    }
};

HEXLENS_TEST(OddSourcesTest, odd_sources)

} // namespace hexlens::test

#include "odd_sources_test.moc"
