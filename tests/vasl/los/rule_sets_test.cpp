#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

/// Each clause of the table, as the answers of VASL of 2025, of VASL 6.7 and of the exact thread.
class RuleSetsTest : public QObject {
    Q_OBJECT

private slots:
    static void bridgeIsClearAlongItsRoad()
    {
        // The road runs across the strips in which VASL looks for the parapets.
        TinyMap map;
        map.fill(u"C3"_s, u"Gully"_s, -1)
            .paint({70, 150, 85, 4}, u"Stone Bridge"_s)
            .paint({70, 155, 85, 13}, u"Dirt Road"_s);
        QCOMPARE(answers(map.field(), u"A3 E3"_s), u"+1 clear clear"_s);
        QCOMPARE(answers(map.field(), u"C1 C5"_s), u"clear clear +1"_s);
        map.side(u"C3"_s, 1, u"Railroad, Embankment"_s);
        QCOMPARE(answers(map.field(), u"B2 D3"_s), u"+1 clear clear"_s);
    }

    static void linePassesUnderABridgeButNotThroughItsBank()
    {
        // Boards give the water beside a deck the deck's level.
        TinyMap map;
        map.fill(u"C2 C3 C4"_s, u"Water"_s, -1).carve({80, 135, 65, 8}, u"Stone Bridge"_s, 0);
        QCOMPARE(answers(TinyMap(map).carve({100, 143, 25, 4}, u"Water"_s, 0).field(), u"C2 C4"_s),
                 u"+1 +1 +1"_s);
        QCOMPARE(answers(map.carve({100, 175, 25, 4}, u"Open Ground"_s, 0).field(), u"C2 C4"_s),
                 u"+1 +1 ground-higher"_s);
    }

    static void woodsInADepressionBlock()
    {
        TinyMap map;
        map.fill(u"C2 C3"_s, u"Gully"_s, -1).paint({100, 100, 25, 12}, u"Woods"_s);
        QCOMPARE(answers(map.field(), u"C1 C3"_s), u"clear no-height-advantage no-height-advantage"_s);
    }

    static void embankmentLiftsAnEndOverWallsAndGrain()
    {
        TinyMap map;
        map.fill(u"C1"_s, u"Railroad, Embankment"_s);
        QCOMPARE(answers(TinyMap(map).side(u"C3"_s, 3, u"Wall"_s).field(), u"C1 C6"_s),
                 u"hexside-terrain clear clear"_s);
        QCOMPARE(answers(map.spot(u"C3"_s, u"Grain"_s).field(), u"C1 C6"_s), u"+1 clear clear"_s);
    }

    static void endOnAHillockIsHalfALevelHigher()
    {
        const Battlefield field = TinyMap().fill(u"C1"_s, u"Hillock"_s).spot(u"C3 C4"_s, u"Grain"_s).field();
        QCOMPARE(answers(field, u"C1 C6"_s), u"+2 +1 +1"_s);
    }

    static void cliffHidesOneHexFewer()
    {
        TinyMap map;
        map.raise(u"C1"_s, 3).fill(u"C3"_s, u"Open Ground"_s, 2).side(u"C3"_s, 3, u"Cliff"_s);
        QCOMPARE(answers(map.field(), u"C1 C5"_s), u"blind-behind-crest clear clear"_s);
    }

    static void bocageFromWellAboveHidesNothing()
    {
        QCOMPARE(answers(TinyMap().raise(u"C1"_s, 3).side(u"C4"_s, 0, u"Bocage"_s).field(), u"C1 C5"_s),
                 u"blind-behind-bocage clear clear"_s);
    }

    static void deirHidesAnEntrenchmentOutright()
    {
        Battlefield field = TinyMap().fill(u"C1 C2 C3"_s, u"Dier"_s).field();
        field.addEntrenchment(hexIdOf(field, u"C1"_s));
        QCOMPARE(answers(field, u"C1@foxhole C3"_s), u"clear deir-lip deir-lip"_s);
    }

    static void dunesDoNotPartEndsOnDunes()
    {
        const Battlefield field = TinyMap().fill(u"C1 C2 C3"_s, u"Sand Dune, Low"_s).field();
        QCOMPARE(answers(field, u"C1 C3"_s), u"+1 clear clear"_s);
        QCOMPARE(answers(field, u"C1 C4"_s), u"+2 +2 +2"_s);
    }

    static void secondRubbleByTheTargetIsFree()
    {
        const Battlefield field =
            TinyMap().fill(u"C1"_s, u"Hillock"_s).fill(u"C3 C4"_s, u"Wooden Rubble"_s).field();
        QCOMPARE(answers(field, u"C1 C5"_s), u"second-rubble clear clear"_s);
        QCOMPARE(answers(field, u"C1 C6"_s), u"second-rubble second-rubble second-rubble"_s);
    }

    static void pierHindersOnlyOverWater()
    {
        TinyMap map;
        map.fill(u"C2"_s, u"Volga Pier"_s);
        QCOMPARE(answers(map.field(), u"C1 C3"_s), u"+1 clear clear"_s);
        QCOMPARE(answers(map.fill(u"C1 C3"_s, u"Water"_s).field(), u"C1 C3"_s), u"+1 +1 +1"_s);
    }

    static void breachJoinsItsTwoHexes()
    {
        const Battlefield field =
            TinyMap().fill(u"C2 C3"_s, u"Stone Building, 1 Level"_s).side(u"C2"_s, 3, u"Breach"_s).field();
        QCOMPARE(answers(field, u"C2 C3"_s), u"party-wall clear clear"_s);
    }

    static void tunnelIsHiddenFromTheGroundAbove()
    {
        QCOMPARE(answers(TinyMap().fill(u"C2"_s, u"Tunnel"_s).field(), u"C2 C2@1"_s),
                 u"under-bridge under-bridge under-bridge"_s);
    }

    static void sideArtCountsOnlyAsWhatTheHexRecords()
    {
        const Battlefield field =
            TinyMap().paint({108, 190, 8, 8}, u"Hedge"_s).paint({117, 190, 13, 8}, u"Wall"_s).field();
        QCOMPARE(answers(field, u"B0 D5"_s), u"hexside-terrain clear hexside-terrain"_s);
    }

    static void roofLosesItsHalfLevelAndRangeCountsInFull()
    {
        const Battlefield field =
            TinyMap().fill(u"A1"_s, u"Stone Building, 1 Level"_s).spot(u"A4"_s, u"Woods"_s).field();
        QCOMPARE(answers(field, u"A1@roof A6"_s), u"clear blind-behind-obstacle clear"_s);
    }

    static void bypassSeesThroughItsOwnWoods()
    {
        const Battlefield field = TinyMap().spot(u"C3"_s, u"Woods"_s, 20).field();
        QCOMPARE(answers(field, u"C3:N.nw D5"_s), u"terrain-higher clear terrain-higher"_s);
    }

    static void alongAHexsideOnlyThatSideHinders()
    {
        // The line from this vertex runs through the middle of a hex at an odd range.
        QCOMPARE(answers(TinyMap().spot(u"D2"_s, u"Grain"_s, 8).field(), u"C3:N.nw F2"_s), u"+1 clear +1"_s);
    }

    static void gullyHexIsAsHighAsItsBanks()
    {
        TinyMap map;
        map.raise(u"C1 C2"_s, 2).raise(u"C3 C4"_s, 1).carve({90, 90, 45, 45}, u"Gully"_s, 1);
        QCOMPARE(answers(map.field(), u"C1 C4"_s), u"clear clear no-height-advantage"_s);
    }

    static void smokeInTheTargetsHexTestsTheTarget()
    {
        Battlefield field = TinyMap().field();
        field.addSmoke(hexIdOf(field, u"C4"_s), {3, 2});
        QCOMPARE(answers(field, u"C1@3 C4"_s), u"clear clear +3"_s);
        QCOMPARE(answers(field, u"C1 C4@3"_s), u"+3 +3 clear"_s);
    }

    static void barrageHasAHeight()
    {
        Battlefield field = TinyMap().field();
        field.addBarrage(hexIdOf(field, u"C3"_s), {}, {hexIdOf(field, u"C3"_s)});
        QCOMPARE(answers(field, u"C1 C5"_s), u"+1 +1 +1"_s);
        QCOMPARE(answers(field, u"C1@3 C5@3"_s), u"+1 +1 clear"_s);
    }

    static void wallTwoHexesOutBelongsToNoEnd()
    {
        // The line runs along a hexspine, and over the end of the wall at C3's western vertex.
        const Battlefield field =
            TinyMap().side(u"C3"_s, 4, u"Wall"_s).paint({76, 159, 6, 6}, u"Wall"_s).field();
        QCOMPARE(answers(field, u"A3 E3"_s).section(u' ', 2), blockedBy(Reason::HexsideTerrain));
    }

    static void lineIntoAGullyFollowsIt()
    {
        // Woods at its centre keep C3 from being a depression hex, though the gully runs through it.
        const Battlefield field =
            TinyMap().carve({100, 90, 25, 90}, u"Gully"_s, -1).spot(u"C3"_s, u"Woods"_s, 5).field();
        QCOMPARE(answers(field, u"C1 C3"_s), u"clear clear clear"_s);
    }

    static void bareTreesHinderFromUpSlope()
    {
        TinyMap map;
        map.raise(u"C1"_s, 1).spot(u"C3"_s, u"Orchard, Out of Season"_s).notes(u"C1"_s).slopes.add(3);
        QCOMPARE(answers(map.field(), u"C1 C4"_s), u"blind-up-slope +1 +1"_s);
    }

    static void continuousSlopeIsLevelGround()
    {
        TinyMap map;
        map.raise(u"C1"_s, 3).fill(u"C2"_s, u"Grain"_s, 2).fill(u"C3"_s, u"Grain"_s, 1);
        QCOMPARE(answers(map.field(), u"C1 C4"_s), u"clear clear +2"_s);
    }
};

HEXLENS_TEST(RuleSetsTest, rule_sets)

} // namespace hexlens::test

#include "rule_sets_test.moc"
