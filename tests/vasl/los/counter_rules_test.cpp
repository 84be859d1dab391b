#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

class CounterRulesTest : public QObject {
    Q_OBJECT

private slots:
    static void smokeHindersMoreFromWithin()
    {
        Battlefield field = TinyMap().field();
        field.addSmoke(hexIdOf(field, u"C3"_s), {2, 2});
        QCOMPARE(answer(field, u"C1 C5"_s), u"+2"_s);
        QCOMPARE(answer(field, u"C1 C3"_s), u"+2"_s);
        QCOMPARE(answer(field, u"C3 C5"_s), u"+3"_s);
        QCOMPARE(answer(field, u"C3 C3:e"_s), u"+5"_s);
        QCOMPARE(answer(field, u"C1@3 C5@3"_s), clear);
        QCOMPARE(answer(field, u"E1 E5"_s), clear);
    }

    static void smokeOfOneHexIsCapped()
    {
        Battlefield field = TinyMap().field();
        field.addSmoke(hexIdOf(field, u"C3"_s), {3, 2});
        field.addSmoke(hexIdOf(field, u"C3"_s), {2, 4});
        QCOMPARE(answer(field, u"C1 C5"_s), u"+3"_s);
        QCOMPARE(answer(field, u"C3 C5"_s), u"+4"_s);
    }

    static void burningWreckHindersByTwo()
    {
        Battlefield field = TinyMap().field();
        field.addSmoke(hexIdOf(field, u"C3"_s), {3, 2, true});
        QCOMPARE(answer(field, u"C1 C5"_s), u"+3"_s);
        field.addVehicle(hexIdOf(field, u"C3"_s));
        QCOMPARE(answer(field, u"C1 C5"_s), u"+2"_s);
    }

    static void vehicleHindersAtItsOwnLevel()
    {
        Battlefield field = TinyMap().field();
        field.addVehicle(hexIdOf(field, u"C3"_s));
        QCOMPARE(answer(field, u"C1 C5"_s), u"+1"_s);
        QCOMPARE(answer(field, u"C1 C3"_s), clear);
        QCOMPARE(answer(field, u"C1@1 C5"_s), clear);
    }

    static void vehicleHindersOnlyIfBothEndsSeeIt()
    {
        TinyMap map;
        const auto withVehicle = [&] {
            Battlefield field = map.field();
            field.addVehicle(hexIdOf(field, u"D2"_s));
            return answer(field, u"A3 G3"_s);
        };
        QCOMPARE(withVehicle(), u"+1"_s);
        map.paint({90, 130, 20, 20}, u"Woods"_s);
        QCOMPARE(withVehicle(), clear);
    }

    static void vehicleInBypassHindersAtItsHexside()
    {
        Battlefield field = TinyMap().field();
        field.addVehicle(hexIdOf(field, u"C3"_s), 0);
        field.addVehicle(hexIdOf(field, u"E3"_s), 1);
        QCOMPARE(answer(field, u"C1 C5"_s), u"+1"_s);
        QCOMPARE(answer(field, u"E1 E5"_s), clear);
    }

    static void artilleryHindersOnceForEachConcentration()
    {
        Battlefield field = TinyMap().field();
        field.addBarrage(hexIdOf(field, u"C3"_s), field.hexesAround(hexIdOf(field, u"C3"_s), 1));
        QCOMPARE(answer(field, u"C1 C6"_s), u"+1"_s);
        QCOMPARE(answer(field, u"C1@3 C6@3"_s), clear);
        field.addBarrage(hexIdOf(field, u"C4"_s), field.hexesAround(hexIdOf(field, u"C4"_s), 1));
        QCOMPARE(answer(field, u"C1 C6"_s), u"+2"_s);
    }

    static void rubbleReplacesTheBoardsTerrain()
    {
        TinyMap map;
        Battlefield field = map.spot(u"C3"_s, u"Stone Building, 2 Level"_s).field();
        field.addTerrain(hexIdOf(field, u"C3"_s), {map.code(u"Stone Rubble"_s)});
        QCOMPARE(answer(field, u"C1 C5"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(field, u"C1@1 C5"_s), clear);
    }

    static void entrenchmentHidesBehindItsOwnWall()
    {
        Battlefield field = TinyMap().side(u"C2"_s, 3, u"Wall"_s).field();
        field.addEntrenchment(hexIdOf(field, u"C2"_s));
        QCOMPARE(answer(field, u"C2 C5"_s), clear);
        QCOMPARE(answer(field, u"C2@foxhole C3"_s), clear);
        QCOMPARE(answer(field, u"C2@foxhole C5"_s), blockedBy(Reason::FromEntrenchment));
        QCOMPARE(answer(field, u"C5 C2@foxhole"_s), blockedBy(Reason::IntoEntrenchment));
        QCOMPARE(answer(field, u"C2@foxhole C5@1"_s), clear);
    }

    static void deirHidesAnEntrenchment()
    {
        Battlefield field = TinyMap().fill(u"C1 C2"_s, u"Dier"_s).field();
        field.addEntrenchment(hexIdOf(field, u"C1"_s));
        QCOMPARE(answer(field, u"C1 C5"_s), clear);
        QCOMPARE(answer(field, u"C1@foxhole C5"_s), blockedBy(Reason::DeirLip));
        QCOMPARE(answer(field, u"C5 C1@foxhole"_s), blockedBy(Reason::DeirLip));
    }

    static void nightLimitsTheRangeToTheDark()
    {
        Battlefield field = TinyMap().field();
        field.setNightRange(3);
        QCOMPARE(answer(field, u"C1 C4"_s), clear);
        QCOMPARE(answer(field, u"C1 C5"_s), blockedBy(Reason::BeyondNightRange));
        field.addLight(hexIdOf(field, u"C6"_s), 1, Light::Lit);
        QCOMPARE(answer(field, u"C1 C5"_s), clear);
        QCOMPARE(answer(field, u"C5 C4"_s), blockedBy(Reason::Dazzled));
        QVERIFY(!explain(field, baseEnd(field.map(), hexIdOf(field, u"C5"_s)),
                         baseEnd(field.map(), hexIdOf(field, u"C4"_s)))
                     .isMarginal);
        field.addLight(hexIdOf(field, u"C1"_s), 0, Light::Seen);
        QCOMPARE(answer(field, u"C5 C1"_s), clear);
        QCOMPARE(answer(field, u"C1 C2"_s), clear);
    }
};

HEXLENS_TEST(CounterRulesTest, counter_rules)

} // namespace hexlens::test

#include "counter_rules_test.moc"
