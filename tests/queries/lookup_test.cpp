#include "core/game/finding.h"
#include "core/queries/catalog.h"
#include "core/queries/csv.h"
#include "core/queries/inspection.h"
#include "core/queries/piece_list.h"
#include "tests/support/games.h"

#include <QJsonArray>

namespace hexlens::test {
namespace {

Module::Pointer moduleWithPalette()
{
    return makeModule(plainMap("Main") + "<PrototypesContainer><PrototypeDefinition name='Unit'>"
                      + addPiece("null", "", "null;0;0", {{"mark;Side", "Red"}})
                      + "</PrototypeDefinition></PrototypesContainer><PieceWindow name='Units'><PieceSlot "
                        "entryName='Sum' gpid='7'>"
                      + addPiece("null", "=1+1", "null;0;0", {{"prototype;Unit", ""}})
                      + "</PieceSlot></PieceWindow>");
}

GameView viewToSearch()
{
    return {makeGame(makeModule(), {addPiece("11", "Red Hussars", "Main;50;50", {{"mark;Strength", "4"}}),
                                    addPiece("12", "Guns", "Main;150;50", {{"mark;Strength", "2"}}),
                                    addPiece("13", "Guns", "Main;250;50"),
                                    addPiece("14", "Spy", "Main;50;50", {{"hide;;Hide;;player:", "red"}})})
                .timeline[0]
                .state,
            {}};
}

} // namespace

class LookupTest : public QObject {
    Q_OBJECT

private slots:
    void searches_data()
    {
        QTest::addColumn<QString>("ids");
        QTest::newRow(" hussar") << u"11"_s;
        QTest::newRow("b1") << u"12"_s;
        QTest::newRow("13") << u"13"_s;
        QTest::newRow("{Strength > 2}") << u"11"_s;
        QTest::newRow("Strength = 2") << u"12"_s;
        QTest::newRow("BasicName == \"Guns\"") << u"1213"_s;
        QTest::newRow("Spy") << QString();
    }

    void searches()
    {
        const GameView view = viewToSearch();
        const PieceSearch search = must(PieceSearch::parse(QString::fromUtf8(QTest::currentDataTag())));
        Evaluation evaluation;
        QString found;
        for (const Entity* entity : view.pieces()) {
            if (search.finds(PieceInPlay(view.asSeen(evaluation), *entity)))
                found += entity->id.text();
        }
        QTEST(found, "ids");
    }

    void saysWhyNothingIsFound()
    {
        const GameView view = viewToSearch();
        VERIFY_CONTAINS(errorOf(PieceSearch::parse(u"{Strength >"_s)), u"closing brace");
        VERIFY_CONTAINS(errorOf(findPiece(view, u"guns"_s)), u"2 pieces are called");
        VERIFY_CONTAINS(errorOf(findPiece(view, u"Red Husars"_s)), u"Red Hussars");
        QVERIFY(!errorOf(findPiece(view, u"Spyy"_s)).contains(u"\"Spy\""));
    }

    void tracesTraitsToTheirPrototypes()
    {
        const Catalog catalog = Catalog::of(moduleWithPalette());
        Evaluation evaluation;
        const Inspection inspection = inspect(PieceInPlay(
            catalog.view.asSeen(evaluation), catalog.view.entities()[catalog.slotPieces().first()]));
        QCOMPARE(inspection.traits.size(), 2);
        QCOMPARE(inspection.traits[0].prototype, u"Unit");
        QCOMPARE(inspection.traits[1].prototype, QString());
        QCOMPARE(std::ranges::find(inspection.properties, u"Side"_s, &Property::name)->value, u"Red");
    }

    void cataloguesPiecesAndTheirPrototypes()
    {
        const Catalog catalog = Catalog::of(moduleWithPalette());
        const QJsonObject json = catalog.toJson();
        QCOMPARE(json["prototypes"_L1][0]["used_by"_L1].toArray().size(), 1);
        QCOMPARE(json["palettes"_L1][0]["children"_L1][0]["markers"_L1]["Side"_L1].toString(), u"Red");
        QCOMPARE(catalog.piecesCsv().mid(3),
                 "gpid,name,place,image,prototypes,Side\r\n7,'=1+1,Units,,Unit,Red\r\n");
    }

    void keepsCsvCellsAsText()
    {
        QCOMPARE(toCsv({{u"@x"_s, u" +a"_s, u"-b"_s, u"-3"_s, u"a,\"b\"\n"_s, u"å"_s}}),
                 u"\uFEFF'@x,' +a,'-b,-3,\"a,\"\"b\"\"\n\",å\r\n"_s.toUtf8());
    }
};

HEXLENS_TEST(LookupTest, lookup)

} // namespace hexlens::test

#include "lookup_test.moc"
