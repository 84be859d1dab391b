#include "core/vasl/los/end_text.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

namespace {

const Hex& hexNamed(const Battlefield& field, const QString& name)
{
    return field.map().hex(must(field.map().findHex(name)));
}

QString stackText(const Battlefield& field, const QString& name)
{
    QStringList texts;
    for (const Location& location : hexNamed(field, name).stack)
        texts.append(u"%1 %2"_s.arg(location.shownLevel()).arg(kindKey(location.kind)));
    return texts.join(", "_L1);
}

} // namespace

class HexFactsTest : public QObject {
    Q_OBJECT

private slots:
    static void buildingsHaveTheirFloors()
    {
        TinyMap map;
        map.fill(u"C2"_s, u"Stone Building, 2 Level"_s, 1)
            .spot(u"E2"_s, u"Stone Building, 1 Level"_s)
            .fill(u"G2"_s, u"Stone Building"_s);
        map.fill(u"I2"_s, u"Huts"_s)
            .fill(u"K2 M2"_s, u"Stone Factory, 1.5 Level"_s)
            .fill(u"O2"_s, u"Stone Market Place"_s);
        map.notes(u"M2"_s).hasStairway = true;
        const Battlefield field = map.field();
        QCOMPARE(stackText(field, u"C2"_s), u"-1 cellar, 0 base, 1 upper, 2 upper, 2.5 roof"_s);
        QCOMPARE(hexNamed(field, u"C2"_s).baseLevel, 1);
        QCOMPARE(stackText(field, u"E2"_s), u"0 base, 1 upper"_s);
        QVERIFY(hexNamed(field, u"E2"_s).hasStairway);
        QCOMPARE(stackText(field, u"G2"_s), u"0 base"_s);
        QCOMPARE(stackText(field, u"I2"_s), u"-1 cellar, 0 base, 1 roof"_s);
        QCOMPARE(stackText(field, u"K2"_s), u"0 base, 1.5 roof"_s);
        QCOMPARE(stackText(field, u"M2"_s), u"0 base, 1 upper, 1.5 roof"_s);
        QCOMPARE(hexNamed(field, u"O2"_s).base.terrain, map.code(u"Open Ground"_s));
    }

    static void buildingsAndInherentTerrainNeedNotCoverTheCentre()
    {
        TinyMap map;
        map.paint({115, 158, 6, 6}, u"Stone Building"_s)
            .paint({230, 165, 3, 3}, u"Orchard"_s)
            .paint({342, 165, 3, 3}, u"Woods"_s);
        const Battlefield field = map.field();
        QCOMPARE(hexNamed(field, u"C3"_s).base.terrain, map.code(u"Stone Building"_s));
        QCOMPARE(hexNamed(field, u"E3"_s).base.terrain, map.code(u"Orchard"_s));
        QCOMPARE(hexNamed(field, u"G3"_s).base.terrain, map.code(u"Open Ground"_s));
    }

    static void wallIsRecordedOnBothSidesEvenWithAGate()
    {
        TinyMap map;
        const Battlefield field =
            map.side(u"C3"_s, 3, u"Wall"_s).paint({108, 185, 9, 20}, u"Dirt Road"_s).field();
        QCOMPARE(hexNamed(field, u"C3"_s).sideTerrain[3], map.code(u"Wall"_s));
        QCOMPARE(hexNamed(field, u"C4"_s).sideTerrain[0], map.code(u"Wall"_s));
        QCOMPARE(hexNamed(field, u"C3"_s).sideGround[3], map.code(u"Dirt Road"_s));
        QVERIFY(!hexNamed(field, u"C3"_s).sideTerrain[0]);
    }

    static void bridgeIsAboveAGullyOrHasOneBelow()
    {
        TinyMap map;
        map.fill(u"C3"_s, u"Gully"_s, -1)
            .paint({120, 150, 5, 20}, u"Stone Bridge"_s)
            .fill(u"E3"_s, u"Gully"_s)
            .spot(u"E3"_s, u"Stone Bridge"_s);
        const Battlefield field = map.field();
        QCOMPARE(stackText(field, u"C3"_s), u"0 base, 1 bridge"_s);
        QCOMPARE(stackText(field, u"E3"_s), u"-1 under, 0 base"_s);
    }

    static void turningMovesEverySideHalfWayRound()
    {
        TinyMap map;
        map.side(u"C3"_s, 1, u"Cliff"_s).notes(u"C3"_s).slopes.add(5);
        const Battlefield field = map.field();
        const HexFacts& facts = hexNamed(field, u"C3"_s);
        QVERIFY(facts.turned().cliffs.has(4) && facts.turned().slopes.has(2));
        QCOMPARE(facts.turned().sideTerrain[4], map.code(u"Cliff"_s));
        QVERIFY(facts.turned().turned() == facts);
    }

    static void oldTableGetsTheTerrainThatTheEngineNeeds()
    {
        const TerrainTable table({{.code = 7, .name = u"Open Ground"_s}});
        QCOMPARE(table.stock().openGround, 7);
        QVERIFY(table[table.stock().cellar].is(Feature::Cellar));
        QVERIFY(!table.knows(8));
    }
};

HEXLENS_TEST(HexFactsTest, hex_facts)

} // namespace hexlens::test

#include "hex_facts_test.moc"
