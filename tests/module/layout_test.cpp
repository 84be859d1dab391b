#include "core/module/made_up_names.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

/// Squares of 100: "Wide" is 4 × 2, "Small" 2 × 1, and the centres of "Edged" lie on its edges.
BoardLayout layOut(const QByteArray& choices)
{
    const auto board = [](const QByteArray& attributes, const QByteArray& origin) {
        return "<Board reversible='true' color='1,2,3' " + attributes + "><SquareGrid dx='100' dy='100' "
               + origin + "><SquareGridNumbering hType='A' hOff='0' vLeading='0'/></SquareGrid></Board>";
    };
    const Module::Pointer module = makeModule(
        "<Map mapName='Main' edgeWidth='10' edgeHeight='20'><BoardPicker>"
        + board("name='Wide' width='400' height='200'", "x0='50' y0='50'")
        + board("name='Small' width='200' height='100'", "x0='50' y0='50'")
        + board("name='Edged' width='200' height='200'", "x0='0' y0='0'") + "</BoardPicker></Map>");
    // A board borrows its element, so it keeps the module alive here.
    QList<PlacedBoard> boards =
        makeGame(module, {"MainBoardPicker\t" + choices}).timeline[0].state.layout({}).boards();
    for (PlacedBoard& placed : boards)
        placed.board = {placed.board.get(), [module, owner = placed.board](const Board* /*board*/) {}};
    return {boards, module->map({}).padding, {}};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void placesBoardsWithPaddingAndGaps()
    {
        const BoardLayout layout = layOut("Small\t0\t0\tWide\t2\t0\tWide\t0\t1");
        QCOMPARE(layout.boards()[1].bounds, QRect(210, 20, 400, 200));
        QCOMPARE(layout.boards()[2].bounds, QRect(10, 120, 400, 200));
        QCOMPARE(layout.size(), QSize(620, 340));
        QVERIFY(layout.boards()[0].board->colour() == (Rgba{1, 2, 3}));
        QCOMPARE(layout.boardAt({300, 150}), &layout.boards()[1]);
        QCOMPARE(layout.locationName({5, 5}, FixedScope()), u"offboard");
        QCOMPARE(layout.snap({5, 5}), QPoint(5, 5));
    }

    void turnsAReversedBoard()
    {
        const BoardLayout layout = layOut("Wide/rev\t0\t0");
        QCOMPARE(layout.locationName({60, 70}, FixedScope()), u"D2");
        QCOMPARE(layout.locationName({360, 170}, FixedScope()), u"A1");
        QCOMPARE(layout.snap({340, 190}), QPoint(360, 170));
    }

    void measuresAcrossSeams()
    {
        for (const char* choices :
             {"Wide\t0\t0\tWide\t1\t0", "Wide/rev\t0\t0\tWide\t1\t0", "Wide\t0\t0\tWide/rev\t1\t0"}) {
            const BoardLayout layout = layOut(choices);
            QCOMPARE(layout.range({60, 70}, {760, 170}), 7);
            QCOMPARE(layout.range({760, 170}, {60, 70}), 7);
            QVERIFY(layout.neighbours({360, 70}).contains(QPoint(460, 70)));
            QVERIFY(layout.neighbours({460, 70}).contains(QPoint(360, 70)));
        }
    }

    void countsHalfCellsOnEveryEdgeAsNeighbours()
    {
        const qsizetype inTheOpen = layOut("Wide\t0\t0\tWide\t0\t1").neighbours({160, 170}).size();
        QCOMPARE(layOut("Edged\t0\t0").neighbours({110, 120}).size(), inTheOpen);
        QCOMPARE(layOut("Edged/rev\t0\t0").neighbours({110, 120}).size(), inTheOpen);
    }

    void findsEveryPlaceByItsName()
    {
        const GameState state = openGame(fixturePath(u"traits/start.vsav"_s)).timeline[0].state;
        const FixedScope globals;
        qsizetype checked = 0;
        for (const MapDefinition& map : state.module->maps()) {
            const BoardLayout& layout = state.layout(map.index);
            for (const NamedPlace& place : QList(layout.namedPlaces(globals)->all())) {
                // A zone is found at its centre, which may have a finer name.
                const auto hasZone = [&](const PlacedBoard& placed) {
                    return std::ranges::count(placed.board->grid().zones(), place.name, &Zone::name) > 0;
                };
                if (std::ranges::any_of(layout.boards(), hasZone))
                    continue;
                const auto nameAt = [&](QPoint point) {
                    return madeUpNameAt(layout, point).value_or(layout.locationName(point, globals));
                };
                QCOMPARE(nameAt(place.position), place.name);
                ++checked;
            }
        }
        QVERIFY(checked > 200);
    }
};

HEXLENS_TEST(LayoutTest, layout)

} // namespace hexlens::test

#include "layout_test.moc"
