#include "core/grid/hex_grid.h"
#include "core/grid/square_grid.h"
#include "tests/support/test.h"

namespace hexlens::test {

class SnappingTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<bool>("edges");
        QTest::addColumn<bool>("corners");
        QTest::addColumn<QPoint>("dropped");
        QTest::addColumn<QPoint>("rests");
    }

    static GridSpacing spacingOfRow()
    {
        QFETCH(const bool, edges);
        QFETCH(const bool, corners);
        return {.origin = {0, 0}, .dx = 60, .dy = 80, .snapsToEdges = edges, .snapsToCorners = corners};
    }

private slots:
    void snapsToHexes_data()
    {
        addColumns();
        QTest::newRow("centre") << false << false << QPoint(70, 50) << QPoint(60, 40);
        QTest::newRow("negative") << false << false << QPoint(-70, -50) << QPoint(-60, -40);
        QTest::newRow("tip beyond the brick") << false << false << QPoint(36, 0) << QPoint(0, 0);
        QTest::newRow("on the lower side") << false << false << QPoint(0, 40) << QPoint(0, 80);
        QTest::newRow("last pixel of the tip") << false << false << QPoint(39, 0) << QPoint(0, 0);
        QTest::newRow("brick wins an overlap") << false << false << QPoint(40, 0) << QPoint(60, 40);
        QTest::newRow("flat side") << true << false << QPoint(5, 35) << QPoint(0, 40);
        QTest::newRow("slanted side") << true << false << QPoint(36, 5) << QPoint(30, 20);
        QTest::newRow("tip") << false << true << QPoint(36, 5) << QPoint(40, 0);
        QTest::newRow("lower corner") << false << true << QPoint(5, 35) << QPoint(20, 40);
        QTest::newRow("corner left of the origin") << false << true << QPoint(-40, 0) << QPoint(0, 0);
        QTest::newRow("side is nearer") << true << true << QPoint(5, 35) << QPoint(0, 40);
        QTest::newRow("corner is nearer") << true << true << QPoint(36, 5) << QPoint(40, 0);
        QTest::newRow("centre among both") << true << true << QPoint(62, 43) << QPoint(60, 40);
    }

    void snapsToHexes()
    {
        QFETCH(const QPoint, dropped);
        QFETCH(const QPoint, rests);
        const GridSpacing spacing = spacingOfRow();
        QCOMPARE(HexGrid(spacing, HexGrid::Orientation::Upright, {}, {}).snap(dropped), rests);
        QCOMPARE(HexGrid(spacing, HexGrid::Orientation::Sideways, {}, {}).snap(dropped.transposed()),
                 rests.transposed());
    }

    void snapsToSquares_data()
    {
        addColumns();
        QTest::newRow("centre") << false << false << QPoint(25, 35) << QPoint(0, 0);
        QTest::newRow("halves go up") << false << false << QPoint(-30, 40) << QPoint(0, 80);
        QTest::newRow("upright side") << true << false << QPoint(25, 5) << QPoint(30, 0);
        QTest::newRow("level side") << true << false << QPoint(25, 35) << QPoint(0, 40);
        QTest::newRow("corner") << false << true << QPoint(-5, 35) << QPoint(-30, 40);
        QTest::newRow("no side among corners") << false << true << QPoint(25, 5) << QPoint(0, 0);
        QTest::newRow("corner among both") << true << true << QPoint(25, 35) << QPoint(30, 40);
        QTest::newRow("side among both") << true << true << QPoint(5, 35) << QPoint(0, 40);
    }

    void snapsToSquares()
    {
        QFETCH(const QPoint, dropped);
        QFETCH(const QPoint, rests);
        QCOMPARE(SquareGrid(spacingOfRow(), SquareGrid::Metric::Chebyshev, {}, {}).snap(dropped), rests);
    }

    void findsCellsEvenWithoutSnapping()
    {
        const GridSpacing loose{.origin = {0, 0}, .dx = 60, .dy = 80, .snaps = false};
        const HexGrid hexes(loose, HexGrid::Orientation::Upright, {}, {});
        const SquareGrid squares(loose, SquareGrid::Metric::Chebyshev, {}, {});
        QCOMPARE(hexes.snap({70, 50}), QPoint(70, 50));
        QCOMPARE(squares.snap({70, 50}), QPoint(70, 50));
        QCOMPARE(hexes.cellAt({70, 50}).value_or(Cell{}).centre, QPoint(60, 40));
        QCOMPARE(squares.cellAt({70, 50}).value_or(Cell{}).centre, QPoint(60, 80));
    }
};

HEXLENS_TEST(SnappingTest, snapping)

} // namespace hexlens::test

#include "snapping_test.moc"
