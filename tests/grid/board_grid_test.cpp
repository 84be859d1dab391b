#include "core/grid/board_grid.h"
#include "core/grid/region_grid.h"
#include "core/grid/square_grid.h"
#include "tests/support/test.h"

namespace hexlens::test {

class BoardGridTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Grid> squares(double size)
    {
        return std::make_shared<SquareGrid>(GridSpacing{.origin = {0, 0}, .dx = size, .dy = size},
                                            SquareGrid::Metric::Manhattan, std::nullopt, GridStyle{});
    }

    static BoardGrid zonedBoard()
    {
        return {squares(50),
                {{.name = u"Town"_s, .outline = parseZonePath(u"0,0;99,0;99,99;0,99"), .grid = squares(10)},
                 {.name = u"Sea"_s, .outline = parseZonePath(u"0,0;200,0;200,99;0,99")}}};
    }

    static QString regionAt(const QList<Region>& regions, QPoint point)
    {
        return RegionGrid(regions, false, {}).name(point).value_or(GridName{}).text;
    }

private slots:
    void readsZonePaths()
    {
        QCOMPARE(parseZonePath(u"1,2; -3 , 4;;5;x,1;6,7,8;1.5,2"), (QList<QPoint>{{1, 2}, {-3, 4}, {6, 7}}));
    }

    void zonesOwnTheirLeftAndTopBorders()
    {
        const Zone zone{.name = {}, .outline = parseZonePath(u"0,0;10,0;0,10")};
        QCOMPARE(zone.bounds(), QRect(0, 0, 10, 10));
        for (const QPoint inside : {QPoint(0, 0), QPoint(9, 0), QPoint(0, 9), QPoint(4, 5)})
            QVERIFY(zone.contains(inside));
        for (const QPoint outside : {QPoint(10, 0), QPoint(0, 10), QPoint(5, 5), QPoint(-1, 5)})
            QVERIFY(!zone.contains(outside));
        QVERIFY(!Zone{}.contains({0, 0}));
    }

    void theFirstZoneRules()
    {
        const BoardGrid board = zonedBoard();
        QCOMPARE(board.zoneAt({12, 12})->name, u"Town");
        QCOMPARE(board.snap({12, 12}), QPoint(10, 10));
        QCOMPARE(board.snap({98, 98}), QPoint(100, 100));
        QCOMPARE(board.snap({112, 12}), QPoint(112, 12));
        QCOMPARE(board.snap({212, 12}), QPoint(200, 0));
    }

    void measuresByTheGridThatHoldsBothEnds()
    {
        QCOMPARE(zonedBoard().range({0, 0}, {50, 50}), 10);
        QCOMPARE(zonedBoard().range({0, 0}, {150, 50}), 4);
        QCOMPARE(BoardGrid().range({0, 0}, {30, 40}), 50);
    }

    void listsNeighbours()
    {
        QCOMPARE(zonedBoard().neighbours({21, 21}), (QList<QPoint>{{10, 20}, {20, 10}, {20, 30}, {30, 20}}));
        QVERIFY(zonedBoard().neighbours({150, 50}).isEmpty());
    }

    void regionsNameEveryPointButNeedNotSnap()
    {
        const QList<Region> regions{{u"Metz"_s, {10, 10}}, {u"Sedan"_s, {90, 10}}};
        QCOMPARE(regionAt(regions, {900, 900}), u"Sedan");
        QCOMPARE(RegionGrid(regions, true, {}).snap({900, 900}), QPoint(90, 10));
        QCOMPARE(RegionGrid(regions, false, {}).snap({900, 900}), QPoint(900, 900));
        QVERIFY(!RegionGrid({}, true, {}).name({}));
    }

    void theLastRegionAtAPositionCounts()
    {
        QCOMPARE(regionAt({{u"Metz"_s, {10, 10}}, {u"Sedan"_s, {10, 10}}}, {0, 0}), u"Sedan");
    }

    void regionsTieInJavaHashOrder()
    {
        // 0,0 falls into bucket 0 and 10,0 into bucket 4.
        const Region metz{u"Metz"_s, {0, 0}};
        const Region sedan{u"Sedan"_s, {10, 0}};
        QCOMPARE(regionAt({metz, sedan}, {5, 0}), u"Metz");
        QCOMPARE(regionAt({sedan, metz}, {5, 0}), u"Metz");
    }
};

HEXLENS_TEST(BoardGridTest, board_grid)

} // namespace hexlens::test

#include "board_grid_test.moc"
