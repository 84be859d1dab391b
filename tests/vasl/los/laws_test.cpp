#include "core/vasl/los/end_text.h"
#include "core/vasl/los/survey.h"
#include "tests/vasl/los/tiny_map.h"

#include <QRandomGenerator>

namespace hexlens::test {

using namespace los;

namespace {

/// Makes maps that hold a little of everything, with a few kinds of terrain on each so that lines get far.
class Chance {
public:
    explicit Chance(quint32 seed) : m_random(seed) {}

    Battlefield field()
    {
        TinyMap map;
        const QList<Terrain> all = madeUpTerrain();
        const std::array kinds{all[below(all.size())], all[below(all.size())], all[below(all.size())],
                               all[below(all.size())],
                               TerrainTable(all)[map.code(below(2) == 0 ? u"Hillock"_s : u"Wall"_s)]};
        for (int i = below(45); i > 0; --i)
            addFeature(map, kinds[below(kinds.size())]);
        Battlefield made = map.field();
        for (int i = below(3) * 4; i > 0; --i)
            addCounter(made, map);
        made.setRules(static_cast<RuleSet>(below(3)));
        if (below(10) == 0)
            made.setNightRange(below(9));
        return made;
    }

    End end(const Battlefield& field)
    {
        const HexId hex = below(field.map().hexes().size());
        const int side = below(sideCount);
        const QList<Location> stack = field.stackOf(hex);
        switch (below(6)) {
        case 0: return bypassEnd(field.map(), hex, side, turnedSide(side, below(2)));
        case 1: return endAtLevel(field, hex, below(4)).value_or(End{});
        default: return {hex, stack[below(stack.size())]};
        }
    }

private:
    int below(std::integral auto count) { return m_random.bounded(toInt(count)); }

    void addFeature(TinyMap& map, const Terrain& terrain)
    {
        const int column = below(17);
        const QString hex = QChar(u'A' + column) + QString::number(1 + below(6) - (column % 2) * below(2));
        if (terrain.isSideTerrain()) {
            map.side(hex, below(sideCount), terrain.name);
            return;
        }
        switch (below(10)) {
        case 0: map.notes(hex).slopes.add(below(sideCount)); break;
        case 1:
            (below(2) == 0 ? map.notes(hex).embankments : map.notes(hex).partialOrchards)
                .add(below(sideCount));
            break;
        case 2: map.fill(hex, terrain.name, below(4) - 1); break;
        case 3: map.raise(hex, below(3)); break;
        case 4: map.paint({below(900), below(387), below(60), below(60)}, terrain.name); break;
        case 5:
        case 6: map.spot(hex, terrain.name, below(35)); break;
        default: map.fill(hex, terrain.name, terrain.is(Category::Depression) ? -1 : 0);
        }
    }

    void addCounter(Battlefield& field, const TinyMap& map)
    {
        const HexId hex = below(field.map().hexes().size());
        switch (below(9)) {
        case 0: field.addSmoke(hex, {1 + below(3), 2, below(2) == 0}); break;
        case 1: field.addVehicle(hex, below(7) - 1); break;
        case 2: field.addVehicle(hex); break;
        case 3: field.addBarrage(hex, field.hexesAround(hex, 1)); break;
        case 4: field.addTerrain(hex, {map.code(u"Stone Rubble"_s)}); break;
        case 5: field.addLight(hex, below(3), Light::Lit); break;
        case 6: field.addTerrain(hex, {map.code(u"Open Ground"_s), below(3)}); break;
        case 7: field.addSideTerrain(hex, {map.code(u"Wall"_s), std::nullopt, below(sideCount)}); break;
        default: field.addEntrenchment(hex);
        }
    }

    QRandomGenerator m_random;
};

} // namespace

class LawsTest : public QObject {
    Q_OBJECT

private slots:
    static void fastTraceIsThePlainOne()
    {
        QSet<Reason> met;
        QVERIFY(rc::check([&] {
            Chance chance(*rc::gen::resize(100, rc::gen::arbitrary<quint32>()));
            const Battlefield field = chance.field();
            for (int i = 0; i < 400; ++i) {
                const End from = chance.end(field);
                const End to = chance.end(field);
                const Trace fast = trace(field, from, to);
                met.insert(fast.reason);
                if (fast != trace(field, from, to, {.isPlain = true}))
                    RC_FAIL((endText(field.map(), from) + u' ' + endText(field.map(), to)).toStdString());
            }
        }));
        QVERIFY2(met.size() >= 25, "the random maps reach too few of the rules");
    }

    /// Darkness and looking out of smoke are one-way by nature.
    static void exactThreadIsTheSameFromBothEnds()
    {
        const auto isOneWay = [](const Battlefield& field, const End& end) {
            const HexCounters* counters = field.countersIn(end.hex);
            return counters != nullptr && !counters->smoke.isEmpty();
        };
        for (quint32 seed = 0; seed < 60; ++seed) {
            Chance chance(seed);
            Battlefield field = chance.field();
            field.setRules(RuleSet::Exact);
            field.setNightRange({});
            for (int i = 0; i < 400; ++i) {
                const End from = chance.end(field);
                const End to = chance.end(field);
                QVERIFY2(isOneWay(field, from) || isOneWay(field, to)
                             || !areDifferentAnswers(trace(field, from, to), trace(field, to, from)),
                         qPrintable(u"%1: %2 %3"_s.arg(seed).arg(endText(field.map(), from),
                                                                 endText(field.map(), to))));
            }
        }
    }

    static void visibilityIsOneTraceToEachLocation()
    {
        const Battlefield field =
            TinyMap().fill(u"C3"_s, u"Stone Building, 1 Level"_s).spot(u"E1"_s, u"Grain"_s).field();
        QHash<QString, Verdict> seen;
        for (const VisibleEnd& sighting : visibilityFrom(field, must(parseEnd(field, u"C1"_s))))
            seen.insert(endText(field.map(), sighting.end), sighting.verdict);
        QCOMPARE(seen.size(), 110 + 3);
        QCOMPARE(seen[u"C3@roof"_s], Verdict::Clear);
        QCOMPARE(seen[u"C5"_s], Verdict::Blocked);
        QCOMPARE(seen[u"G1"_s], Verdict::Hindered);
    }

    static void oneWayLinesAreOpenOneWayOnly()
    {
        QVERIFY(must(oneWayLines(TinyMap().field())).empty());
        // Smoke hinders by one more from within, which here makes the total six.
        Battlefield field = TinyMap().field();
        field.addSmoke(must(field.map().findHex(u"C3"_s)), {3, 2});
        field.addSmoke(must(field.map().findHex(u"C4"_s)), {2, 2});
        const std::vector<Line> lines = must(oneWayLines(field));
        QVERIFY(!lines.empty());
        for (const auto& [from, to] : lines) {
            QVERIFY(!trace(field, from, to).isBlocked() && trace(field, to, from).isBlocked());
            QVERIFY(explain(field, from, to).isMarginal);
        }
        VERIFY_CONTAINS(errorOf(oneWayLines(field, Progress([](const QString&, double) { return false; }))),
                        u"Cancelled"_s);
    }

    static void changesAreTheLinesThroughWhatChanged()
    {
        const Battlefield before = TinyMap().spot(u"C3"_s, u"Stone Building, 1 Level"_s).field();
        QVERIFY(must(changesBetween(before, before)).lines.empty());
        const MapChanges changes = must(changesBetween(before, TinyMap().spot(u"C3"_s, u"Grain"_s).field()));
        QCOMPARE(changes.lost.size(), 1U);
        QVERIFY(changes.gained.empty() && !changes.lines.empty());
        for (const LineChange& change : changes.lines) {
            QVERIFY(change.before == Verdict::Blocked && change.after == Verdict::Hindered);
            QCOMPARE(before.map().hex(trace(before, change.line.from, change.line.to).hex).name, u"C3"_s);
        }
    }
};

HEXLENS_TEST(LawsTest, laws)

} // namespace hexlens::test

#include "laws_test.moc"
