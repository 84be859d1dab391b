#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

class TerrainRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void rangeCountsHexesAndNoLevels()
    {
        const Battlefield field = TinyMap().field();
        QCOMPARE(traceOf(field, u"C1 C6"_s).range, 5);
        QCOMPARE(traceOf(field, u"A1@3 Q6"_s).range, 16);
        QCOMPARE(traceOf(field, u"B0 C6"_s).range, 6);
        QCOMPARE(answer(field, u"C3 C3"_s), clear);
    }

    static void obstacleBlocksBetweenTheEndsOnly()
    {
        const Battlefield field = TinyMap().spot(u"C1 C3 C6"_s, u"Woods"_s).field();
        QCOMPARE(answer(field, u"C1 C3"_s), clear);
        QCOMPARE(answer(field, u"C1 C6"_s), blockedBy(Reason::TerrainHigher));
        const Trace blocked = traceOf(field, u"C1 C6"_s);
        QCOMPARE(blocked.point, QPoint(112, 149));
        QCOMPARE(obstacleText(field.map(), blocked), u"Woods on level 0 in C3"_s);
    }

    static void higherGroundBlocks()
    {
        QCOMPARE(TinyMap().raise(u"C3"_s, 1).answer(u"C1 C5"_s), blockedBy(Reason::GroundHigher));
        QCOMPARE(TinyMap().raise(u"C1 C3 C5"_s, 1).answer(u"C1 C5"_s), clear);
    }

    static void plateauHidesWhatLiesBelowIt()
    {
        const Battlefield field = TinyMap().raise(u"C1 C2"_s, 1).field();
        QCOMPARE(answer(field, u"C1 C6"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(answer(field, u"C6 C1"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(answer(field, u"C2 C6"_s), clear);
    }

    static void obstacleCastsBlindHexes()
    {
        const Battlefield field = TinyMap().spot(u"C3"_s, u"Woods"_s).field();
        QCOMPARE(answer(field, u"C1@1 C6"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(answer(field, u"C1@2 C4"_s), blockedBy(Reason::BlindBehindObstacle));
        QCOMPARE(answer(field, u"C4 C1@2"_s), blockedBy(Reason::BlindBehindObstacle));
        QCOMPARE(answer(field, u"C1@2 C5"_s), clear);
    }

    static void everyFiveHexesOfRangeAddABlindHex()
    {
        const Battlefield field = TinyMap().spot(u"G4"_s, u"Woods"_s).field();
        QCOMPARE(answer(field, u"A1@2 I5"_s), blockedBy(Reason::BlindBehindObstacle));
        QCOMPARE(answer(field, u"C2@2 I5"_s), clear);
        QCOMPARE(answer(field, u"A1@3 I5"_s), clear);
    }

    static void crestLineCastsBlindHexes()
    {
        const Battlefield field = TinyMap().raise(u"C1"_s, 3).raise(u"C2 C3"_s, 2).field();
        QCOMPARE(answer(field, u"C1 C4"_s), blockedBy(Reason::BlindBehindCrest));
        QCOMPARE(answer(field, u"C1 C5"_s), clear);
    }

    static void cliffHidesItsFootWhereACrestDoesNot()
    {
        TinyMap map;
        map.raise(u"C1"_s, 2).raise(u"C2 C3"_s, 1);
        QCOMPARE(map.answer(u"C1 C4"_s), clear);
        QCOMPARE(map.side(u"C3"_s, 3, u"Cliff"_s).answer(u"C1 C4"_s), blockedBy(Reason::BlindBehindCrest));
        QCOMPARE(map.answer(u"C3 C4"_s), clear);
    }

    static void lineAlongACliffIsAtItsFoot()
    {
        TinyMap map;
        map.raise(u"D2"_s, 1);
        QCOMPARE(map.answer(u"C3@1 E3"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(map.answer(u"C3 E3"_s), blockedBy(Reason::GroundHigher));
        QCOMPARE(map.side(u"D2"_s, 3, u"Cliff"_s).answer(u"C3@1 E3"_s), clear);
    }

    static void hindrancesAddUpToABlock()
    {
        const Battlefield field = TinyMap().fill(u"A1 B1 C2 D2 E3 F3 G4 H4"_s, u"Grain"_s).field();
        QCOMPARE(answer(field, u"A1 B1"_s), clear);
        QCOMPARE(answer(field, u"A1 D2"_s), u"+2"_s);
        QCOMPARE(answer(field, u"A1 G4"_s), u"+5"_s);
        QCOMPARE(answer(field, u"A1 H4"_s), blockedBy(Reason::TooHindered));
        QCOMPARE(answer(field, u"A1@1 H4"_s), clear);
    }

    static void twoHexesAlongAHexsideHinderOnce()
    {
        QCOMPARE(TinyMap().fill(u"D2 D3"_s, u"Grain"_s).answer(u"C3 E3"_s), u"+1"_s);
    }

    static void lightGrainCountsHalfAndLightWoodsDouble()
    {
        const Battlefield field =
            TinyMap().spot(u"C2 C3 C4"_s, u"Light Grain"_s).spot(u"E2"_s, u"Light Woods"_s).field();
        QCOMPARE(answer(field, u"C1 C3"_s), clear);
        QCOMPARE(answer(field, u"C1 C5"_s), u"+1"_s);
        QCOMPARE(answer(field, u"E1 E3"_s), u"+2"_s);
    }

    static void halfLevelObstacleBlocksItsOwnLevel()
    {
        const Battlefield field = TinyMap().spot(u"C3"_s, u"Stone Rubble"_s).field();
        QCOMPARE(answer(field, u"C1 C5"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(field, u"C1@1 C5"_s), clear);
    }

    static void orchardHindersBelowAndBlocksAbove()
    {
        const Battlefield field = TinyMap()
                                      .spot(u"C3"_s, u"Orchard"_s)
                                      .spot(u"E3"_s, u"Orchard, Out of Season"_s)
                                      .spot(u"G3"_s, u"Thorn Arbour"_s)
                                      .field();
        QCOMPARE(answer(field, u"C1 C5"_s), u"+1"_s);
        QCOMPARE(answer(field, u"C1@1 C5"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(answer(field, u"E1@1 E5"_s), u"+1"_s);
        QCOMPARE(answer(field, u"G1 G5"_s), blockedBy(Reason::CanopyLevel));
    }

    static void inherentTerrainReachesItsHexsides()
    {
        QCOMPARE(TinyMap().spot(u"D3"_s, u"Crags"_s).answer(u"C3 E3"_s), u"+1"_s);
        QCOMPARE(TinyMap().spot(u"D2"_s, u"Crags"_s).answer(u"C3 E3"_s), u"+1"_s);
        QCOMPARE(TinyMap().spot(u"D3"_s, u"Grain"_s).answer(u"C3 E3"_s), clear);
    }

    static void strayPixelsOfInherentTerrainAreIgnored()
    {
        QCOMPARE(TinyMap().paint({110, 130, 5, 3}, u"Crags"_s).answer(u"C1 C5"_s), clear);
        QCOMPARE(TinyMap().paint({110, 130, 5, 3}, u"Grain"_s).answer(u"C1 C5"_s), u"+1"_s);
    }

    static void wallBlocksUnlessItIsAnEndsOwn()
    {
        const Battlefield field = TinyMap().side(u"C3"_s, 0, u"Wall"_s).field();
        QCOMPARE(answer(field, u"C1 C4"_s), blockedBy(Reason::HexsideTerrain));
        QCOMPARE(answer(field, u"C1 C3"_s), clear);
        QCOMPARE(answer(field, u"C2 C6"_s), clear);
        QCOMPARE(answer(field, u"C1@1 C4"_s), clear);
    }

    static void wallOnAHexspineOfAnEndIsIgnored()
    {
        const Battlefield field = TinyMap().side(u"F3"_s, 0, u"Hedge"_s).field();
        QCOMPARE(answer(field, u"E3 I3"_s), clear);
        QCOMPARE(answer(field, u"C3 I3"_s), blockedBy(Reason::HexsideTerrain));
    }

    static void bocageIsALevelHigh()
    {
        const Battlefield field = TinyMap().side(u"C3"_s, 3, u"Bocage"_s).field();
        QCOMPARE(answer(field, u"C1@1 C6"_s), blockedBy(Reason::Bocage));
        QCOMPARE(answer(field, u"C1@2 C5"_s), blockedBy(Reason::BlindBehindBocage));
        QCOMPARE(answer(field, u"C1@2 C6"_s), clear);
        QCOMPARE(answer(field, u"C1 C4"_s), clear);
    }

    static void embankmentAndPartialOrchardComeFromTheBoardsNotes()
    {
        TinyMap map;
        map.notes(u"C3"_s).embankments.add(3);
        map.notes(u"E3"_s).partialOrchards.add(3);
        const Battlefield field = map.field();
        QCOMPARE(answer(field, u"C1 C6"_s), blockedBy(Reason::HexsideTerrain));
        QCOMPARE(answer(field, u"C1 C4"_s), clear);
        QCOMPARE(answer(field, u"E1 E6"_s), u"+1"_s);
        QCOMPARE(answer(field, u"E1@2 E4"_s), blockedBy(Reason::BlindBehindOrchard));
    }

    static void depressionIsSeenFromNextDoorOrFromAbove()
    {
        const Battlefield field = TinyMap().fill(u"C4 E5"_s, u"Gully"_s, -1).field();
        QCOMPARE(answer(field, u"C3 C4"_s), clear);
        QCOMPARE(answer(field, u"C4 C1"_s), blockedBy(Reason::ExitsDepression));
        QCOMPARE(answer(field, u"E1@1 E5"_s), blockedBy(Reason::EntersDepression));
        QCOMPARE(answer(field, u"C1@2 C4"_s), clear);
    }

    static void lineMayRunAlongADepression()
    {
        QCOMPARE(TinyMap().fill(u"C2 C3 C4"_s, u"Gully"_s, -1).answer(u"C2 C4"_s), clear);
    }

    static void crestAtAVertexClosesADepression()
    {
        const Battlefield field = TinyMap().fill(u"C3 E3 D3"_s, u"Gully"_s, -1).field();
        QCOMPARE(answer(field, u"C3 E3"_s), blockedBy(Reason::ExitsCrestAtVertex));
        QCOMPARE(answer(field, u"C3@-2 E3"_s), blockedBy(Reason::EntersCrestAtVertex));
    }

    static void bridgeHindersAlongItsRoadAndHidesWhatIsBelow()
    {
        TinyMap map;
        map.fill(u"E3"_s, u"Water"_s, -1).paint({205, 150, 12, 22}, u"Stone Bridge"_s);
        const Battlefield field = map.field();
        QCOMPARE(answer(field, u"C3 G3"_s), u"+1"_s);
        QCOMPARE(answer(field, u"E3@bridge E3"_s), blockedBy(Reason::UnderBridge));
    }

    static void floorsOfOneHexNeedAStairway()
    {
        TinyMap map;
        map.spot(u"C3 E3"_s, u"Stone Building, 2 Level"_s).notes(u"C3"_s).hasStairway = true;
        const Battlefield field = map.field();
        QCOMPARE(answer(field, u"C3 C3@1"_s), clear);
        QCOMPARE(answer(field, u"C3 C3@2"_s), blockedBy(Reason::NoStairway));
        QCOMPARE(answer(field, u"E3 E3@1"_s), blockedBy(Reason::NoStairway));
    }

    static void lineToAnotherLevelMustLeaveTheBuilding()
    {
        const Battlefield field = TinyMap().fill(u"C2 C3"_s, u"Stone Building, 1 Level"_s).field();
        QCOMPARE(answer(field, u"C2 C3"_s), clear);
        QCOMPARE(answer(field, u"C2@1 C3"_s), blockedBy(Reason::InsideBuilding));
        QCOMPARE(answer(field, u"C3@1 C6"_s), clear);
    }

    static void roofIsHalfALevelAboveTheTopFloor()
    {
        const Battlefield field =
            TinyMap().fill(u"C1"_s, u"Stone Building, 1 Level"_s).spot(u"C3"_s, u"Woods"_s).field();
        QCOMPARE(answer(field, u"C1@1 C6"_s), blockedBy(Reason::NoHeightAdvantage));
        QCOMPARE(answer(field, u"C1@roof C6"_s), clear);
    }

    static void cellarSeesOverNoDistantWall()
    {
        const Battlefield field = TinyMap()
                                      .spot(u"C1"_s, u"Stone Building, 1 Level"_s)
                                      .paint({105, 0, 15, 30}, u"Stone Building, 1 Level"_s)
                                      .side(u"C4"_s, 3, u"Wall"_s)
                                      .field();
        QCOMPARE(answer(field, u"C1@cellar C5"_s), blockedBy(Reason::FromCellar));
        QCOMPARE(answer(field, u"C5 C1@cellar"_s), blockedBy(Reason::IntoCellar));
        QCOMPARE(answer(field, u"C1@cellar C3"_s), clear);
    }

    static void partyWallPartsARowhouse()
    {
        TinyMap map;
        map.fill(u"C2 C3"_s, u"Stone Building, 1 Level"_s).side(u"C3"_s, 0, u"Rowhouse Wall, 1 Level"_s);
        QCOMPARE(map.answer(u"C2 C3"_s), blockedBy(Reason::PartyWall));
        QCOMPARE(map.answer(u"C2@roof C3@roof"_s), clear);
    }

    static void factoryHindersInsideAndBlocksFromOutside()
    {
        TinyMap map;
        map.fill(u"C2 C3 C4"_s, u"Stone Factory, 1.5 Level"_s)
            .fill(u"G2 G3 G4"_s, u"Roofless Stone Factory, 1.5 Level"_s);
        const Battlefield field = map.field();
        QCOMPARE(answer(field, u"C2 C4"_s), u"+1"_s);
        QCOMPARE(answer(field, u"G2 G4"_s), u"+2"_s);
        QCOMPARE(answer(field, u"C2@roof C4"_s), blockedBy(Reason::FactoryRoof));
        QCOMPARE(answer(field, u"C1@1 C6@1"_s), blockedBy(Reason::TerrainHigher));
    }

    static void innerFactoryWallBlocksAlongItself()
    {
        TinyMap map;
        map.fill(u"C3 D2 D3 E3 F2 F3 G3"_s, u"Stone Factory, 1.5 Level"_s)
            .side(u"D3"_s, 0, u"Interior Factory Wall, 1 Level"_s);
        QCOMPARE(map.answer(u"C3 G3"_s), blockedBy(Reason::PartyWall));
        QCOMPARE(map.answer(u"E3 G3"_s), u"+1"_s);
    }

    static void hutsHinder() { QCOMPARE(TinyMap().spot(u"C3"_s, u"Huts"_s).answer(u"C1@1 C5"_s), u"+1"_s); }

    static void vertexIsHiddenByItsOwnHex()
    {
        const Battlefield field = TinyMap().spot(u"C3"_s, u"Stone Building"_s, 20).field();
        QCOMPARE(answer(field, u"C3 G3"_s), clear);
        QCOMPARE(answer(field, u"C3:w G3"_s), blockedBy(Reason::TerrainHigher));
        QCOMPARE(answer(field, u"C3:e G3"_s), clear);
    }

    static void upSlopeSeesOverWallsAndIntoTreetops()
    {
        TinyMap map;
        map.side(u"C3"_s, 3, u"Wall"_s)
            .spot(u"E3"_s, u"Orchard"_s)
            .spot(u"G3"_s, u"Woods"_s)
            .raise(u"G1"_s, 1);
        for (const QString& hex : {u"C1"_s, u"E1"_s, u"G1"_s})
            map.notes(hex).slopes.add(3);
        const Battlefield field = map.field();
        QCOMPARE(answer(field, u"C1 C6"_s), clear);
        QCOMPARE(answer(field, u"E1 E6"_s), blockedBy(Reason::CanopyUpSlope));
        QCOMPARE(answer(field, u"G1 G4"_s), blockedBy(Reason::BlindUpSlope));
        QCOMPARE(answer(field, u"G1 G6"_s), clear);
    }

    static void upSlopeCountsOnlyTheFirstGrain()
    {
        TinyMap map;
        map.raise(u"C1"_s, 1).fill(u"C2 C3"_s, u"Grain"_s, 1).notes(u"C1"_s).slopes.add(3);
        QCOMPARE(map.answer(u"C1 C6"_s), u"+1"_s);
    }

    static void hillockBlocksUnlessAnEndIsNextToIt()
    {
        const Battlefield field = TinyMap().fill(u"C3"_s, u"Hillock"_s).field();
        QCOMPARE(answer(field, u"C1 C6"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(field, u"C2 C6"_s), clear);
    }

    static void hillockSeesOverOneOfEachKind()
    {
        const auto from = [] { return TinyMap().fill(u"A1"_s, u"Hillock"_s); };
        QCOMPARE(from().fill(u"C2"_s, u"Hillock"_s).answer(u"A1 K6"_s), clear);
        QCOMPARE(from().fill(u"C2 E3"_s, u"Hillock"_s).answer(u"A1 K6"_s), blockedBy(Reason::Hillock));
        QCOMPARE(from().side(u"C2"_s, 2, u"Wall"_s).answer(u"A1 K6"_s), clear);
        QCOMPARE(from().side(u"C2"_s, 2, u"Wall"_s).side(u"F3"_s, 2, u"Hedge"_s).answer(u"A1 K6"_s),
                 blockedBy(Reason::SecondWall));
        QCOMPARE(from().fill(u"C2"_s, u"Wooden Rubble"_s).answer(u"A1 K6"_s), clear);
        QCOMPARE(from().fill(u"C2 F3"_s, u"Wooden Rubble"_s).answer(u"A1 K6"_s),
                 blockedBy(Reason::SecondRubble));
        QCOMPARE(from().fill(u"E3"_s, u"Hillock Summit"_s).answer(u"A1 K6"_s), blockedBy(Reason::Hillock));
    }
};

HEXLENS_TEST(TerrainRulesTest, terrain_rules)

} // namespace hexlens::test

#include "terrain_rules_test.moc"
