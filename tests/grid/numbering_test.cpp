#include "core/grid/hex_grid.h"
#include "core/grid/square_grid.h"
#include "tests/support/test.h"

namespace hexlens::test {

class NumberingTest : public QObject {
    Q_OBJECT

    static constexpr GridSpacing spacing{.origin = {0, 0}, .dx = 60, .dy = 80};
    static constexpr QSize area{800, 1200};

    static QString nameOn(const Grid& grid, QPoint point)
    {
        return grid.name(point).value_or(GridName{}).text;
    }

    static QString hexName(const Numbering& numbering, QPoint point,
                           HexGrid::Orientation orientation = HexGrid::Orientation::Upright)
    {
        return nameOn(HexGrid(spacing, orientation, numbering, {}), point);
    }

    static QString squareName(const Numbering& numbering, QPoint point)
    {
        return nameOn(SquareGrid(spacing, SquareGrid::Metric::Chebyshev, numbering, {}), point);
    }

private slots:
    void padsNumbers()
    {
        QCOMPARE(spellCell({}, {2, 11}).text, u"0312");
        QCOMPARE(spellCell({}, {-4, 122}).text, u"-03123");
        QCOMPARE(spellCell({.horizontal = {.leading = 2}, .vertical = {.leading = -1}}, {2, 3}).text,
                 u"0034");
    }

    void repeatsLetters()
    {
        const Numbering lettered{.horizontal = {.letters = true, .offset = 0}};
        const QList<std::pair<int, QString>> labels{{0, u"A"_s},   {25, u"Z"_s},   {26, u"AA"_s},
                                                    {27, u"BB"_s}, {52, u"AAA"_s}, {-1, u"-B"_s}};
        for (const auto& [column, label] : labels)
            QCOMPARE(spellCell(lettered, {column, 0}).column, label);
    }

    void ordersAndSeparatesTheParts()
    {
        const GridName name =
            spellCell({.columnFirst = false, .separator = u"."_s, .format = u"$row$"_s}, {2, 11});
        QCOMPARE(name.text, u"12.03");
        QCOMPARE(name.column, u"03");
        QCOMPARE(name.row, u"12");
        QCOMPARE(name.format, u"$row$");
    }

    void givesNoNameWithoutNumbering()
    {
        QVERIFY(!HexGrid(spacing, HexGrid::Orientation::Upright, {}, {}).name({}));
        QVERIFY(!SquareGrid(spacing, SquareGrid::Metric::Chebyshev, {}, {}).name({}));
    }

    void staggersOddColumns()
    {
        QCOMPARE(hexName({}, {0, 0}), u"0101");
        QCOMPARE(hexName({}, {60, 40}), u"0202");
        QCOMPARE(hexName({}, {-60, 40}), u"0002");
        QCOMPARE(hexName({.stagger = false}, {60, 40}), u"0201");
    }

    void countsHexesDownWithCrossedPitches()
    {
        QCOMPARE(hexName({.horizontal = {.descends = true}, .area = area}, {60, 40}), u"1002");
        QCOMPARE(hexName({.vertical = {.descends = true}, .area = area}, {60, 40}), u"0220");
    }

    void descendsAlongTheBoardWhenSideways()
    {
        constexpr auto sideways = HexGrid::Orientation::Sideways;
        QCOMPARE(hexName({}, {120, 60}, sideways), u"0203");
        QCOMPARE(hexName({.horizontal = {.descends = true}, .area = area}, {120, 60}, sideways), u"0209");
        QCOMPARE(hexName({.vertical = {.descends = true}, .area = area}, {120, 60}, sideways), u"2003");
    }

    void slantsObliqueRows()
    {
        QCOMPARE(hexName({.oblique = true}, {240, 400}), u"0508");
        QCOMPARE(hexName({.stagger = false, .oblique = true}, {240, 400}), u"0505");
    }

    void countsSquares()
    {
        QCOMPARE(squareName({}, {60, 160}), u"0203");
        QCOMPARE(squareName({.horizontal = {.descends = true}, .area = area}, {60, 160}), u"1303");
        QCOMPARE(squareName({.vertical = {.descends = true}, .area = area}, {60, 160}), u"0214");
    }

    void namesTheSquareAboveTheOriginAsVassalDoes() { QCOMPARE(squareName({}, {-60, -80}), u"0001"); }

    void keepsAbsurdNamesShort()
    {
        constexpr int most = std::numeric_limits<int>::max();
        const Numbering absurd{.horizontal = {.letters = true, .offset = most},
                               .vertical = {.leading = most}};
        QVERIFY(hexName(absurd, {most, most}).size() < 1000);
    }
};

HEXLENS_TEST(NumberingTest, numbering)

} // namespace hexlens::test

#include "numbering_test.moc"
