#include "core/vasl/terrain/board_ground.h"
#include "core/vasl/terrain/map_plan.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

namespace {

/// What random layouts are made of.
struct Stock {
    Module::Pointer module;
    QStringList boards;
    QStringList rules;
    QList<OverlayChoice> overlays;
};

int anyBelow(qsizetype count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, toInt(count)));
}

/// One to four boards that fit together: those of a row or column share their crop.
QList<BoardChoice> anyLayout(const Stock& stock)
{
    const BoardArchive& model = *must(stock.module->shelf().board(stock.boards.first()));
    const QSize cells(1 + anyBelow(2), 1 + anyBelow(2));
    CropLimits limits;
    if (anyBelow(3) > 0) {
        const int left = anyBelow(5);
        // Boards side by side must meet in columns of one kind.
        const int right = cells == QSize(1, 1) ? anyBelow(5) : left;
        limits = {left, model.columns - 1 - right, {}, {}, cells.width() == 1 && anyBelow(2) == 0};
    }
    if (anyBelow(2) == 0) {
        limits.firstRow = 1 + anyBelow(2);
        limits.lastRow = model.rows - anyBelow(2);
    }
    QList<BoardChoice> layout;
    for (int i = 0; i < cells.width() * cells.height(); ++i) {
        BoardChoice choice{stock.boards[anyBelow(stock.boards.size())],
                           {i % cells.width(), i / cells.width()},
                           anyBelow(2) == 0,
                           limits.rectangle(model),
                           limits.hasFullHexes};
        for (int n = anyBelow(3); n > 0; --n)
            choice.rules.append(stock.rules[anyBelow(stock.rules.size())]);
        for (int n = anyBelow(3); n > 0; --n)
            choice.overlays.append(stock.overlays[anyBelow(stock.overlays.size())]);
        layout.append(choice);
    }
    return layout;
}

std::pair<MapPlan, LosMap::Pointer> mapOf(const Stock& stock, const QList<BoardChoice>& choices)
{
    const Game game = makeGame(stock.module, {boardsCommandFor(choices).toUtf8()});
    Diagnostics ignored;
    return {must(MapPlan::of(VaslCorpus::layoutOf(game))),
            must(buildLosMap(VaslCorpus::layoutOf(game), ignored))};
}

/// The board alone has its own rules and overlays only, so this also shows that the others' do not touch it,
/// but for an overlay that hangs over the seam.
void checkAgainstBoardAlone(const Stock& stock, const Placement& placement, const LosMap& map)
{
    const BoardChoice& choice = placement.board->choice;
    const LosMap::Pointer alone =
        mapOf(stock, {{.name = choice.name, .overlays = choice.overlays, .rules = choice.rules}}).second;
    const QRect crop = placement.board->crop;
    const QRect area = placement.area;
    const auto isUnderNeighbours = [&](const QRect& own) {
        return std::ranges::any_of(placement.board->decals, [&](const Decal& decal) {
            return decal.isBorrowed
                   && QRect(decal.corner, decal.size).adjusted(-12, -12, 12, 12).intersects(own);
        });
    };
    for (int x = 0; x < crop.width(); x += 1 + x % 3) {
        for (int y = x % 7; y < crop.height(); y += 7) {
            const QPoint onMap =
                choice.isReversed ? area.bottomRight() - QPoint(x, y) : area.topLeft() + QPoint(x, y);
            if (map.pixels()[onMap] != alone->pixels()[crop.topLeft() + QPoint(x, y)]
                && !isUnderNeighbours({crop.topLeft() + QPoint(x, y), QSize(1, 1)}))
                RC_FAIL("a pixel differs");
        }
    }
    int compared = 0;
    for (const Hex& hex : alone->hexes()) {
        const QPoint centre = placement.toMap(hex.centre).toPoint();
        if (!area.adjusted(40, 40, -40, -40).contains(centre) || isUnderNeighbours(hex.reach.bounds()))
            continue;
        const HexFacts& facts = map.hexAt(centre);
        if ((choice.isReversed ? facts.turned() : facts) != static_cast<const HexFacts&>(hex))
            RC_FAIL(hex.name.toStdString() + " differs");
        ++compared;
    }
    RC_ASSERT(compared > 5);
}

void checkLayouts(const Stock& stock, int count)
{
    int done = 0;
    QVERIFY(rc::check([&] {
        if (done >= count)
            return;
        const QList<BoardChoice> layout = anyLayout(stock);
        RC_LOG() << boardsCommandFor(layout).toStdString();
        const auto [plan, map] = mapOf(stock, layout);
        for (const Placement& placement : plan.placements)
            checkAgainstBoardAlone(stock, placement, *map);
        ++done; // only now, so that a failing case is shrunk in full
    }));
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void ownBoardIsTheSameInAnyLayout()
    {
        const Stock stock{
            m_boards.module(),
            {u"v"_s, u"w"_s},
            u"WoodsToGrain NoGrain Sink Copse DenseJungle Bamboo NoBridge AllBuildingsLevel1"_s.split(u' '),
            {{u"wd1"_s, u"M3"_s, u"M3"_s},
             {u"hi1"_s, u"G2"_s, u"G2"_s},
             {u"x1"_s, u"I4"_s, u"I4"_s},
             {u"og1"_s, u"F4"_s, u"F4"_s},
             {u"o1"_s, u"P5"_s, u"P5"_s},
             {u"wd1"_s, u"Q3"_s, u"Q3"_s},
             {u"d1"_s, u"J6"_s, u"J6"_s}}};
        checkLayouts(stock, 40);
    }

    static void corpusBoardsAreTheSameInAnyLayout()
    {
        REQUIRE_CORPUS();
        const Stock stock{
            VaslCorpus().open(u"bd04"_s).module,
            u"01 03 04 05 12 13 36 BFPD BFPDW2b"_s.split(u' '),
            u"NoGrain WallsToBocage Level2ToLevel1 DenseJungle PalmTrees BridgeToFord NoRoads"_s.split(u' '),
            {{u"wd3"_s, u"H4"_s, u"H3"_s},
             {u"x12"_s, u"N8"_s, u"O8"_s},
             {u"hi4"_s, u"K3"_s, u"K4"_s},
             {u"o3"_s, u"T2"_s, u"U3"_s}}};
        checkLayouts(stock, 12);
    }

    void readingHexesTwiceChangesNothing()
    {
        const Game game = m_boards.game("bd 0 0 v");
        const VaslBoard& board = *VaslCorpus::layoutOf(game).boards().first().board->vasl();
        const std::shared_ptr<const TerrainTable> table = terrainTableOf(*board.tables);
        Diagnostics ignored;
        BoardGround ground = must(BoardGround::read(*board.archive, *table, ignored));
        const std::vector<HexFacts> once = ground.readHexes();
        std::ranges::copy(once, ground.notes.begin());
        QVERIFY(ground.readHexes() == once);
    }

    void hexOnASeamIsOneHexWithBothNames()
    {
        const Battlefield field = m_boards.field("bd 0 0 plain bd 0 1 v bd 1 0 rw");
        QCOMPARE(hexOf(field, u"plainH6"_s).id, hexOf(field, u"vH0"_s).id);
        QCOMPARE(hexOf(field, u"plainQ1"_s).id, hexOf(field, u"wQ6"_s).id);
        QCOMPARE(groundOf(field, u"plainH6"_s), u"Woods 0"_s);
        QCOMPARE(traceOf(field, u"plainA1 vA1"_s).range, 6);
        VERIFY_CONTAINS(errorOf(field.map().findHex(u"C3"_s)), u"Several hexes"_s);
    }

    void magnifiedBoardKeepsItsOwnPixels()
    {
        const Battlefield field = m_boards.field("bd 0 0 v  ZOOM 3.0");
        QVERIFY(field.map().pixels() == m_boards.field("bd 0 0 v").map().pixels());
        QCOMPARE(field.map().frame().toMap(hexOf(field, u"C3"_s).centre),
                 QPoint(400 + 3 * 112, 400 + 3 * 161));
    }

private:
    OwnBoards m_boards;
};

HEXLENS_TEST(LayoutsTest, layouts)

} // namespace hexlens::test

#include "layouts_test.moc"
