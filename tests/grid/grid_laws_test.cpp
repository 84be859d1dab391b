#include "core/grid/board_grid.h"
#include "core/grid/hex_grid.h"
#include "core/grid/square_grid.h"
#include "tests/support/test.h"

namespace hexlens::test {

/// What holds for every hex and square grid.
class GridLawsTest : public QObject {
    Q_OBJECT

    static int anyNumber(int from, int to) { return *rc::gen::resize(100, rc::gen::inRange(from, to)); }
    static bool anyChoice() { return anyNumber(0, 2) == 1; }

    /// Below the origin, since squares above it share names.
    static QPoint anyPoint() { return {anyNumber(-2000, 2000), anyNumber(1000, 3000)}; }

    static std::shared_ptr<const Grid> anyGridOn(const GridSpacing& spacing)
    {
        const auto anyAxis = [] {
            return Numbering::Axis{anyChoice(), anyNumber(-30, 30), anyNumber(0, 3), anyChoice()};
        };
        const Numbering numbering{anyAxis(),   anyAxis(),   anyChoice(), u"."_s,
                                  anyChoice(), anyChoice(), {},          {900, 700}};
        if (anyChoice()) {
            const auto orientation =
                anyChoice() ? HexGrid::Orientation::Upright : HexGrid::Orientation::Sideways;
            return std::make_shared<HexGrid>(spacing, orientation, numbering, GridStyle{});
        }
        const auto metric = anyChoice() ? SquareGrid::Metric::Chebyshev : SquareGrid::Metric::Manhattan;
        return std::make_shared<SquareGrid>(spacing, metric, numbering, GridStyle{});
    }

    static std::shared_ptr<const Grid> anyGrid()
    {
        return anyGridOn({.origin = {anyNumber(-99, 99), anyNumber(-99, 99)},
                          .dx = anyNumber(200, 1200) / 10.0,
                          .dy = anyNumber(200, 1200) / 10.0});
    }

private slots:
    void rangeIsAMetric()
    {
        QVERIFY(rc::check([] {
            const auto grid = anyGrid();
            const QPoint a = grid->snap(anyPoint());
            const QPoint b = grid->snap(anyPoint());
            const QPoint c = grid->snap(anyPoint());
            RC_ASSERT((grid->range(a, b) == 0) == (a == b));
            RC_ASSERT(grid->range(a, b) == grid->range(b, a));
            RC_ASSERT(grid->range(a, c) <= grid->range(a, b) + grid->range(b, c));
        }));
    }

    void neighboursAreAtRangeOne()
    {
        QVERIFY(rc::check([] {
            const BoardGrid board(anyGrid(), {});
            const QPoint centre = board.snap(anyPoint());
            const QList<QPoint> neighbours = board.neighbours(centre);
            RC_ASSERT(neighbours.size() >= 4);
            for (const QPoint neighbour : neighbours)
                RC_ASSERT(board.range(centre, neighbour) == 1);
        }));
    }

    void centresSnapToThemselvesAndHaveUniqueNames()
    {
        QVERIFY(rc::check([] {
            const auto grid = anyGrid();
            const QList<Cell> cells = grid->cellsAround(anyPoint(), 3);
            QSet<QString> names;
            for (const Cell& cell : cells) {
                RC_ASSERT(grid->snap(cell.centre) == cell.centre);
                names.insert(grid->name(cell.centre).value_or(GridName{}).text);
            }
            RC_ASSERT(names.size() == cells.size());
        }));
    }

    void anAreaHasTheCellsOfItsPoints()
    {
        QVERIFY(rc::check([] {
            const auto grid = anyGrid();
            const QPoint point = anyPoint();
            // The margin allows for centres that are rounded while outlines are not.
            const QList<Cell> cells = grid->cellsIn(QRect(point - QPoint(3, 3), QSize(7, 7)));
            RC_ASSERT(cells.size() <= 6);
            RC_ASSERT(std::ranges::count(cells, grid->snap(point), &Cell::centre) == 1);
        }));
    }

    void survivesAbsurdNumbers()
    {
        QVERIFY(rc::check([] {
            const auto extreme = [] {
                return *rc::gen::element(std::numeric_limits<int>::min(), 0, std::numeric_limits<int>::max());
            };
            const auto pitch = [] { return *rc::gen::element(1.0, 1e9, std::numeric_limits<double>::max()); };
            const auto grid =
                anyGridOn({{extreme(), extreme()}, pitch(), pitch(), true, anyChoice(), anyChoice()});
            const QPoint point{extreme(), extreme()};
            RC_ASSERT(grid->range(grid->snap(point), {extreme(), extreme()}) >= 0);
            RC_ASSERT(grid->name(point).has_value());
            RC_ASSERT(grid->cellsAround(point, 1).size() <= 9);
        }));
    }

    void boundsAbsurdRequests()
    {
        constexpr int most = std::numeric_limits<int>::max();
        const HexGrid hexes({}, HexGrid::Orientation::Upright, {}, {});
        const SquareGrid squares({}, SquareGrid::Metric::Chebyshev, {}, {});
        for (const Grid* grid : std::initializer_list<const Grid*>{&hexes, &squares}) {
            QCOMPARE(grid->cellsIn(QRect(QPoint(-most, -most), QPoint(most, most))).size(), Grid::maxCells);
            QVERIFY(grid->cellsAround({}, most).size() <= Grid::maxCells);
            QVERIFY(grid->cellsAround({}, -most - 1).isEmpty());
        }
    }
};

HEXLENS_TEST(GridLawsTest, grid_laws)

} // namespace hexlens::test

#include "grid_laws_test.moc"
