#include "core/vasl/los/pixel_line.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

namespace {

QString pointsText(const std::array<QPoint, sideCount>& points)
{
    QStringList texts;
    for (const QPoint point : points)
        texts.append(u"%1,%2"_s.arg(point.x()).arg(point.y()));
    return texts.join(u' ');
}

LatticePlan deluxePlan()
{
    return {{675, 583}, 168.7857142857, 194.2, {0, 97.1}};
}

QList<LatticePlan> variedPlans()
{
    return {{{450, 258}},
            {{394, 258}, 56.25, 64.5, {28.125, 32.25}, true},
            {{343, 266}, 56.25, 64.25, {3, 34}},
            {{343, 266}, 56.25, 64.25, {2.5, 39.75}},
            {{395, 258}, 56.2245, 64.4528, {1, 32.25}},
            deluxePlan()};
}

bool isInAnothersCore(const Lattice& lattice, const HexShape& owner, QPoint pixel)
{
    const auto isInCore = [&](const HexShape& hex) {
        return lattice.core().holds(std::abs(pixel.x() - hex.centre.x()),
                                    std::abs(pixel.y() - hex.centre.y()));
    };
    const bool isInOwn = isInCore(owner);
    return std::ranges::any_of(owner.neighbours, [&](HexId other) {
        return other != noHex && (isInOwn ? lattice[other].reach.contains(pixel) : isInCore(lattice[other]));
    });
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    static void pointsAreRoundedAsInVasl()
    {
        const Lattice standard{LatticePlan{}};
        QCOMPARE(standard.shapes().size(), 346U);
        const HexShape& inner = standard[standard.idAt(2, 2)];
        QCOMPARE(inner.centre, QPoint(112, 161));
        QCOMPARE(pointsText(inner.vertices.corners), u"93,129 131,129 150,161 131,193 93,193 75,161"_s);
        QCOMPARE(pointsText(inner.border.corners), u"94,129 131,129 150,161 131,194 94,194 75,161"_s);
        QCOMPARE(pointsText(inner.reach.corners), u"92,128 132,128 151,161 132,194 92,194 74,161"_s);
        QCOMPARE(pointsText(inner.samples), u"112,130 139,146 139,176 112,192 85,176 85,146"_s);
        const HexShape& last = standard.shapes().back();
        QCOMPARE(last.centre, QPoint(1799, 612));
        QCOMPARE(pointsText(last.border.corners), u"1781,581 1819,581 1838,613 1819,644 1781,644 1763,613"_s);
        const Lattice deluxe(deluxePlan());
        QCOMPARE(pointsText(deluxe[deluxe.idAt(2, 2)].reach.corners),
                 u"279,386 395,386 452,485 395,584 279,584 223,485"_s);
    }

    static void neighboursFaceEachOtherAtRangeOne()
    {
        for (const LatticePlan& plan : variedPlans()) {
            const Lattice lattice(plan);
            for (const HexShape& hex : lattice.shapes()) {
                for (const HexShape& other : lattice.shapes()) {
                    const int side = hex.sideFacing(other.id);
                    QCOMPARE(hex.rangeTo(other) == 1, side != noSide);
                    QVERIFY(side == noSide || other.neighbours[oppositeSide(side)] == hex.id);
                }
            }
        }
    }

    /// The fast trace relies on both.
    static void extentHoldsAHexsPixelsAndCoreOnlyItsOwn()
    {
        for (const LatticePlan& plan : variedPlans()) {
            const Lattice lattice(plan);
            std::vector<QRect> extents;
            for (const HexShape& hex : lattice.shapes())
                extents.push_back(lattice.extentOf(hex.id));
            for (int i = 0; i < plan.size.width() * plan.size.height(); ++i) {
                const QPoint pixel(i % plan.size.width(), i / plan.size.width());
                const HexShape& owner = lattice[lattice.ownerOf(pixel)];
                if (!extents[owner.id].contains(pixel) || isInAnothersCore(lattice, owner, pixel))
                    QFAIL(qPrintable(u"%1,%2 at pitch %3"_s.arg(pixel.x()).arg(pixel.y()).arg(plan.pitch)));
            }
        }
    }

    static void lineLeavesNoDiagonalGap()
    {
        QList<QPoint> pixels;
        PixelLine({0, 0}, {2, 3}).walk([&](QPoint pixel) {
            pixels.append(pixel);
            return true;
        });
        QCOMPARE(pixels, (QList<QPoint>{{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 3}}));
    }

    static void shortCutToARowAgreesWithTheRunningSum()
    {
        QVERIFY(rc::check([] {
            const auto point = [] { return QPoint(*rc::gen::inRange(0, 3000), *rc::gen::inRange(0, 3000)); };
            const QPoint from = point();
            const QPoint to = point();
            PixelLine line(from, to);
            double sum = from.y();
            for (int column = 0; column <= line.columnCount(); ++column) {
                RC_ASSERT(line.rowOf(column) == static_cast<int>(sum));
                sum += static_cast<double>(to.y() - from.y()) / line.columnCount();
            }
        }));
    }

    static void frameGoesThereAndBack()
    {
        for (const MapFrame frame :
             {MapFrame{{400, 400}, 1}, MapFrame{{400, 400}, 3}, MapFrame{{0, 0}, 1.5}}) {
            for (int x = -5; x < 50; ++x)
                QCOMPARE(frame.toLos(frame.toMap(QPoint(x, 2 * x))), QPoint(x, 2 * x));
        }
        QCOMPARE((MapFrame{{400, 400}, 3}.toMap(QPoint(10, 20))), QPoint(430, 460));
    }
};

HEXLENS_TEST(GeometryTest, geometry)

} // namespace hexlens::test

#include "geometry_test.moc"
