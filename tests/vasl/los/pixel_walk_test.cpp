#include "core/vasl/los/pixel_walk.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

namespace {

/// A rule set of one rule, which is none of VASL's: the first pixel of some terrain ends the line.
class StopsAt final : public PixelJudge {
public:
    StopsAt(TerrainCode terrain, const Leeway& leeway) : m_terrain(terrain) { m_leeway = leeway; }

    bool judge(QPoint point, Pixel pixel) override
    {
        judged.append(point);
        return pixel.terrain != m_terrain;
    }

    QList<QPoint> judged;

private:
    TerrainCode m_terrain;
};

} // namespace

class PixelWalkTest : public QObject {
    Q_OBJECT

private slots:
    static void withoutLeewayEachPixelIsJudged()
    {
        const TinyMap map = TinyMap().fill(u"E3"_s, u"Woods"_s);
        const Battlefield field = map.field();
        for (const QPoint to : {QPoint(450, 290), QPoint(5, 380), QPoint(950, 40)}) {
            StopsAt plain(map.code(u"Water"_s), {});
            StopsAt quick(map.code(u"Water"_s), {});
            walkPlainly(field, {5, 30}, to, plain);
            walkQuickly(field, {5, 30}, to, quick);
            QVERIFY(plain.judged.size() > 350); // the woods are nothing to this judge
            QCOMPARE(quick.judged, plain.judged);
        }
    }

    static void leewayLeavesOutOnlyWhatIsInert()
    {
        const TinyMap map = TinyMap().paint({200, 0, 50, 387}, u"Woods"_s);
        const Battlefield field = map.field();
        const auto judgedAt = [&](int level) {
            StopsAt judge(map.code(u"Woods"_s), {.passesInert = true, .level = level});
            walkQuickly(field, {5, 30}, {450, 30}, judge);
            return judge.judged;
        };
        QCOMPARE(judgedAt(0), (QList{QPoint(200, 30)}));
        QCOMPARE(judgedAt(1), QList<QPoint>());
        QCOMPARE(judgedAt(-1).size(), 196);
    }
};

HEXLENS_TEST(PixelWalkTest, pixel_walk)

} // namespace hexlens::test

#include "pixel_walk_test.moc"
