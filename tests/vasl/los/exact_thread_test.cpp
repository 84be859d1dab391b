#include "core/vasl/los/end_text.h"
#include "core/vasl/los/exact_walk.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

namespace {

Explanation explained(const Battlefield& field, const QString& from, const QString& to)
{
    return explain(field, must(parseEnd(field, from)), must(parseEnd(field, to)));
}

/// Such as `A1 B0|B1 C1`.
QString hexesBetween(const QString& from, const QString& to)
{
    const Battlefield field = TinyMap().field();
    const ExactMap& map = field.map().exact();
    const auto nodeNamed = [&](const QString& text) {
        const End end = must(parseEnd(field, text));
        return map.groundOf(map.hex(end.hex)).node + (end.isBypass() ? toCorner[end.vertex] : Node());
    };
    QStringList names;
    HexWalk walk(map, nodeNamed(from), nodeNamed(to));
    while (const std::optional<Stretch> stretch = walk.next())
        names.append(stretch->hex->label
                     + (stretch->partner == nullptr ? QString() : u'|' + stretch->partner->label));
    return names.join(u' ');
}

} // namespace

class ExactThreadTest : public QObject {
    Q_OBJECT

private slots:
    static void walkFindsTheHexesOfTheIdealGrid()
    {
        QCOMPARE(hexesBetween(u"C1"_s, u"C3"_s), u"C1 C2 C3"_s);
        QCOMPARE(hexesBetween(u"A1"_s, u"E1"_s), u"A1 B0|B1 C1 D0|D1 E1"_s);
        QCOMPARE(hexesBetween(u"C3"_s, u"D4"_s), u"C3 D3|C4 D4"_s);
        // It goes through two vertices, and meets neither of the hexes that it only touches there.
        QCOMPARE(hexesBetween(u"A2"_s, u"F3"_s), u"A2 B2 C3 D2 E3 F3"_s);
        QCOMPARE(hexesBetween(u"C3:N.nw"_s, u"F2"_s), u"C2|C3 D2 E2|E3 F2"_s);
        QCOMPARE(hexesBetween(u"C3:N.nw"_s, u"C3:S.sw"_s), u"C3"_s);
    }

    static void terrainCountsOnlyOnBothSides()
    {
        // The thread runs down the middle of the pixels at x = 112.
        const auto withWoods = [](int left, int width) {
            return answers(TinyMap().paint({left, 150, width, 10}, u"Woods"_s).field(), u"C1 C6"_s);
        };
        QCOMPARE(withWoods(103, 10), u"terrain-higher terrain-higher clear"_s);
        QCOMPARE(withWoods(103, 11), u"terrain-higher terrain-higher terrain-higher"_s);
        QCOMPARE(withWoods(113, 10), u"clear clear clear"_s);
    }

    static void twoObstaclesLeaveNoGap()
    {
        const Battlefield field = TinyMap()
                                      .paint({103, 150, 10, 10}, u"Woods"_s)
                                      .paint({113, 150, 10, 10}, u"Stone Building"_s)
                                      .field();
        QCOMPARE(answers(field, u"C1 C6"_s).section(u' ', 2), blockedBy(Reason::TerrainHigher));
    }

    static void thinWallIsFoundAtASlant()
    {
        TinyMap map;
        for (int x = 109; x <= 116; ++x)
            map.paint({x, 185 + 2 * (x - 109), 1, 2}, u"Wall"_s);
        QCOMPARE(answers(map.field(), u"C1 C6"_s).section(u' ', 2), blockedBy(Reason::HexsideTerrain));
    }

    static void inherentTerrainCountsAlongASideAndNotAtAVertex()
    {
        QCOMPARE(answers(TinyMap().fill(u"B1"_s, u"Orchard"_s).field(), u"A1 C1"_s), u"+1 +1 +1"_s);
        for (const QString& touched : {u"C2"_s, u"D3"_s})
            QCOMPARE(answers(TinyMap().fill(touched, u"Orchard"_s).field(), u"A2 F3"_s).section(u' ', 2),
                     clear);
    }

    static void overlaidHillIsOnOneSideOfItsHexside()
    {
        const TinyMap map;
        Battlefield field = map.field();
        field.addTerrain(map.shape(u"B1"_s).id, {map.code(u"Open Ground"_s), 1});
        QCOMPARE(answers(field, u"A1 C1"_s), u"ground-higher ground-higher clear"_s);
        field.addTerrain(map.shape(u"B0"_s).id, {map.code(u"Open Ground"_s), 1});
        QCOMPARE(answers(field, u"A1 C1"_s), u"ground-higher ground-higher ground-higher"_s);
    }

    static void oneWayRulesKnowWhoFires()
    {
        const TinyMap map;
        Battlefield field = map.field();
        field.setRules(RuleSet::Exact);
        field.addSmoke(map.shape(u"C1"_s).id, {2, 2});
        QCOMPARE(answer(field, u"C1 C4"_s), u"+3"_s);
        QCOMPARE(answer(field, u"C4 C1"_s), u"+2"_s);
        field.setNightRange(2);
        field.addLight(map.shape(u"E1"_s).id, 0, Light::Lit);
        QCOMPARE(answer(field, u"E4 E1"_s), clear);
        QCOMPARE(answer(field, u"E1 E4"_s), blockedBy(Reason::BeyondNightRange));
        QCOMPARE(answer(field, u"E1 E2"_s), blockedBy(Reason::Dazzled));
    }

    static void reasonsAndHindrancesAreToldFromTheFirer()
    {
        Battlefield field =
            TinyMap().side(u"C2"_s, 3, u"Wall"_s).spot(u"E2"_s, u"Grain"_s).spot(u"E3"_s, u"Brush"_s).field();
        field.setRules(RuleSet::Exact);
        field.addEntrenchment(must(field.map().findHex(u"C4"_s)));
        QCOMPARE(answer(field, u"C4@foxhole C1"_s), blockedBy(Reason::FromEntrenchment));
        QCOMPARE(answer(field, u"C1 C4@foxhole"_s), blockedBy(Reason::IntoEntrenchment));
        QCOMPARE(field.map().hex(traceOf(field, u"E1 E5"_s).hindrances.all().front().hex).name, u"E2"_s);
        const Hindrance first = traceOf(field, u"E5 E1"_s).hindrances.all().front();
        QCOMPARE(field.map().hex(first.hex).name, u"E3"_s);
        QCOMPARE(field.map().hexAt(first.point).name, u"E3"_s);
    }

    static void explanationTellsTheExactAnswerOnlyIfItDiffers()
    {
        const Battlefield field = TinyMap().paint({103, 150, 10, 10}, u"Woods"_s).field();
        VERIFY_CONTAINS(explanationText(field.map(), explained(field, u"C1"_s, u"C6"_s)),
                        u"By the exact thread the line is clear."_s);
        QVERIFY(!explanationText(field.map(), explained(field, u"E1"_s, u"E6"_s)).contains("exact"_L1));
    }

    static void decidingPointIsWhereTheAnswersPart()
    {
        const Battlefield field =
            TinyMap().spot(u"C2"_s, u"Grain"_s).paint({103, 220, 10, 10}, u"Brush"_s).field();
        QCOMPARE(decidingPoint(explained(field, u"C1"_s, u"C6"_s)), QPoint(112, 220));
        QCOMPARE(decidingPoint(explained(field, u"C1"_s, u"C3"_s)), QPoint(112, 84));
        QVERIFY(!decidingPoint(explained(field, u"E1"_s, u"E3"_s)));
    }

    static void marginalCoversTheHindrances()
    {
        const auto isMarginalWith = [](int left) {
            return explained(TinyMap().paint({left, 150, 10, 10}, u"Grain"_s).field(), u"C1"_s, u"C6"_s)
                .isMarginal;
        };
        QVERIFY(isMarginalWith(112) && isMarginalWith(113));
        QVERIFY(!isMarginalWith(108) && !isMarginalWith(115));
        // Looking out of smoke costs one more by rule.
        const TinyMap map;
        Battlefield field = map.field();
        field.addSmoke(map.shape(u"C1"_s).id, {2, 2});
        QVERIFY(!explained(field, u"C1"_s, u"C4"_s).isMarginal);
    }
};

HEXLENS_TEST(ExactThreadTest, exact_thread)

} // namespace hexlens::test

#include "exact_thread_test.moc"
