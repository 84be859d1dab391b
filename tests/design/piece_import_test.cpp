#include "core/game/piece_in_play.h"
#include "core/queries/catalog.h"
#include "tests/design/drafting.h"

#include <QDir>

namespace hexlens::test {
namespace {

class Importing : public Drafting {
public:
    using Drafting::Drafting;

    QByteArray orderFor(const QByteArray& csv) const
    {
        writeFile(folder.filePath(u"pieces.csv"_s), csv);
        return "{'do':'import','file':'" + folder.filePath(u"pieces.csv"_s).toUtf8() + "'}";
    }
    void take(const QByteArray& csv) { run(orderFor(csv)); }
    QByteArray table() const { return Catalog::of(design.module()).piecesCsv(); }

    QTemporaryDir folder;
};

constexpr auto twoCounters = "gpid,name,Strength,Code,Elite\n1,Foot,4,007,true\n,Horse,2.5,+1,false\n";

} // namespace

class PieceImportTest : public QObject {
    Q_OBJECT

private slots:
    static void theCataloguesOwnTableChangesNothing()
    {
        const QStringList paths = QStringList{fixturePath(u"traits/traits.vmod"_s)} + corpusModules();
        for (const QString& path : paths) {
            const Importing module(must(ModuleDraft::open(path)));
            if (module.table().contains("\r\n,")
                || QFileInfo(path).size() > 8'000'000) // a row with no gpid is a new piece
                continue;
            const Result<Edited> edited =
                applyDesignOrder(module.design, ordersOf(module.orderFor(module.table())).first());
            QVERIFY2(edited && edited->design.draft().holdsTheSameAs(module.design.draft()),
                     qPrintable(path + u' ' + (edited ? edited->report.text() : edited.error().message)));
        }
    }

    static void aDetectedEncodingIsNamed()
    {
        const Importing module;
        const QByteArray order = module.orderFor("name,Strength\nThe l\xe9gion of the north,4\n");
        VERIFY_CONTAINS(must(applyDesignOrder(module.design, ordersOf(order).first())).report.text(),
                        "was read as"_L1);
    }

    static void aSpreadsheetsWayOfSavingChangesNothing()
    {
        Importing module;
        module.take(twoCounters);
        QCOMPARE(module.traitField("Foot", "mark:Code", "value1"), u"007");
        const ModuleDraft before = module.design.draft();
        module.take("Our counters\r\n\r\nGPID;Name;strength;Code;Elite;\r\n1; Foot "
                    ";4,0;7;TRUE;\r\n;;;;;\r\n2;Horse;2,5;1;FALSE;\r\n");
        QVERIFY(module.design.draft().holdsTheSameAs(before));
        module.take("gpid;Strength\n2;3,5\n;Total\n```\n");
        QCOMPARE(module.traitField("Horse", "mark:Strength", "value1"), u"3.5");
    }

    static void rowsChangeMoveAndMakePieces()
    {
        Importing module("{'do':'add','kind':'prototype','name':'Mounted'}");
        writeFile(module.folder.filePath(u"horse.png"_s),
                  must(module.design.draft().read(u"images/counter.png"_s)));
        module.take("gpid,name,place,image,prototypes,Move,location\n"
                    "1,Foot,Pieces / Red,counter.png,Counter,4,\n"
                    ",\"Horse, light\",Pieces / Red,horse.png,\"Counter, Mounted\",8,\n"
                    ",Guns,,,,2,305\n,Train,,,,1,0305\n");
        QCOMPARE(
            QString::fromUtf8(module.table()),
            u"gpid,name,place,image,prototypes,Move\r\n"
            "3,Guns,Main Map / 0305,counter.png,Counter,2\r\n4,Train,Main Map / "
            "0305,counter.png,Counter,1\r\n"
            "1,Foot,Pieces / Red,counter.png,Counter,4\r\n2,\"Horse, light\",Pieces / Red,horse.png,\"Counter, Mounted\",8\r\n"_s);
        const GameView view(module.start().timeline[0].state, referee());
        Evaluation evaluation;
        QCOMPARE(PieceInPlay(view.asSeen(evaluation), *view.pieces().front()).text(u"LocationName"_s),
                 u"0305");
    }

    static void anImageFromOutsideTheFolderIsRefused()
    {
        const Importing module;
        const QTemporaryDir namesake(module.folder.path() + "-XXXXXX"_L1);
        writeFile(namesake.filePath(u"a.png"_s), must(module.design.draft().read(u"images/counter.png"_s)));
        VERIFY_CONTAINS(module.refusalOf(module.orderFor(
                            "gpid,image\n1,../" + QDir(namesake.path()).dirName().toUtf8() + "/a.png\n")),
                        u"nor beside the table");
    }

    static void aCloneKeepsAPercentSignInItsName()
    {
        const Importing module(
            "{'do':'add','kind':'prototype','name':'A%1'},{'do':'clone','component':'A%1'}");
        QVERIFY(module.design.names().defines(NameKind::Prototype, u"A%1 2"_s));
    }

    static void everyWrongRowIsNamed()
    {
        Importing module;
        module.take(twoCounters);
        const QString refusal = module.refusalOf(
            module.orderFor("gpid,name,image,prototypes,Strength,location,model\n9,A,,,,,\n1,Foot,lost.png,"
                            "Counter,,,\n2,Horse,,Counter,04-Mar,,\n2,B,,,,,\n"
                            ",C,,Gone,,,1\n,D,,,,9999,1\n,E,,,,,\n,F,../../etc/hostname,,,,1\n"));
        const QStringList causes =
            u"line 2: no slot has the gpid 9|line 3: the image \"lost.png\"|line 4: \"04-Mar\" looks like a "
            u"date|"
            "line 5: an earlier row|line 6: The module has no prototype|line 7: Main Map has no place|"
            "line 8: a new piece needs a model|line 9: the image"_s.split(u'|');
        for (const QString& cause : causes)
            VERIFY_CONTAINS(refusal, cause);
    }
};

HEXLENS_TEST(PieceImportTest, piece_import)

} // namespace hexlens::test

#include "piece_import_test.moc"
