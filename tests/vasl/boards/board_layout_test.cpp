#include "core/game/state_writer.h"
#include "core/vasl/boards/transformations.h"
#include "tests/support/boards.h"

namespace hexlens::test {
namespace {

QString warningsOf(const Game& game)
{
    return messagesOf(game.diagnostics);
}

const BoardLayout& layoutOf(const Game& game)
{
    return game.timeline[0].state.layout(game.module->vaslMap()->index);
}

QString hexAt(const Game& game, QPoint point)
{
    return layoutOf(game).locationName(point, FixedScope());
}

BoardChoice anyChoice()
{
    const auto number = [](int end) { return *rc::gen::inRange(0, end); };
    BoardChoice choice{*rc::gen::element(u"04"_s, u"RB"_s, u"r"_s, u"MC1 Snow"_s, u"1b"_s),
                       {number(3), number(3)}};
    choice.isReversed = number(2) == 1;
    if (number(2) == 1)
        choice.crop = {number(900), number(300), number(900) - 1, number(300) + 1};
    choice.hasFullHexes = number(2) == 1;
    choice.version = u"6.%1"_s.arg(number(9));
    choice.overlays =
        QList<OverlayChoice>{{u"x1"_s, u"R9"_s, u"R9"_s}, {u"wd3"_s, u"H4"_s, u"H3"_s}}.mid(number(3));
    choice.rules = QStringList{u"NoGrain"_s, u"Winter"_s}.mid(number(3));
    choice.magnification = *rc::gen::element(1.0, 3.0, 1.5);
    return choice;
}

} // namespace

class BoardLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.addBoard(u"a"_s, filledImage(smallBoardSize, colour::open));
        m_folder.addBoard(u"b"_s, filledImage(smallBoardSize, colour::open));
        m_folder.addArchive(u"bdOld"_s,
                            {{u"bdOld.gif"_s, pngBytes(filledImage({300, 200}, colour::open))},
                             {u"data"_s, "Made long ago\r\nDX 100\r\n\r\ndy 100\r\ny0 50\r\nVersion 2.0"}});
        m_folder.addArchive(u"bdBare"_s, {{u"data"_s, "version 1"}});
        m_folder.addArchive(u"bdTorn"_s, {{u"bdTorn.gif"_s, pngBytes(filledImage({300, 200}, colour::open))},
                                          {u"BoardMetadata.xml"_s, "<boardMetadata"}});
        m_folder.addArchive(u"overlays/ovrX"_s,
                            {{u"ovrx1a.gif"_s, pngBytes(filledImage({9, 9}, colour::stone))},
                             {u"ovrx1d.gif"_s, pngBytes(filledImage({9, 9}, colour::stone))}});
        writeFile(m_folder.path() + "/bd7z"_L1, "7z\xbc\xaf");
        m_module = m_folder.module(
            BoardsFolder::defaultTables(),
            {{u"boardData/SSRControls"_s,
              "<SSRControls><Basic><Menu name='Month'><entry name='June'/><entry name='January'/></Menu>"
              "</Basic><Option name='Fields'><Checkbox name='Bare'><entry name='Bare' rule='NoGrain,Winter'>"
              "<Target sourceName='Month'><activate sourceProperty='January'/></Target></entry>"
              "</Checkbox></Option></SSRControls>"}});
    }

    void readsWhatItWrites()
    {
        QVERIFY(rc::check([] {
            QList<BoardChoice> boards;
            for (int count = *rc::gen::inRange(0, 4); count > 0; --count)
                boards.append(anyChoice());
            RC_ASSERT(must(parseBoardsCommand(boardsCommandFor(boards))) == boards);
        }));
    }

    void readsVaslsOddities()
    {
        const QList<BoardChoice> boards = must(parseBoardsCommand(
            u"bd\t0\t0\tr03\t0\t0\t872\t-1\tVER\t7.2\t\t\tSSR\tMud\tFH\ttrue\t\tFH\ttruebd\t0\t1\trdx\tSSR\tWinter"_s));
        QCOMPARE(boards.size(), 2);
        QVERIFY(boards[0].isReversed && boards[0].hasFullHexes && !boards[1].isReversed);
        QCOMPARE(boards[0].rules, {u"Mud"_s});
        QCOMPARE(boards[1].name, u"rdx");
        QCOMPARE(boards[1].rules, {u"Winter"_s});
    }

    void cropsAsVaslDoes()
    {
        const BoardArchive board;
        QCOMPARE((CropLimits{8, 24}.rectangle(board)), QRect(450, 0, 900, -1));
        QCOMPARE((CropLimits{8, 24, {}, {}, true}.rectangle(board)), QRect(422, 0, 956, -1));
        QCOMPARE((CropLimits{17, {}, {}, {}, true}.rectangle(board)), QRect(928, 0, 872, -1));
        QCOMPARE((CropLimits{{}, {}, 3, 8}.rectangle(board)), QRect(0, 129, -1, 387));
        QCOMPARE((CropLimits{8, 24, 2, 9}.rectangle(board)), QRect(450, 65, 900, 515));
        QVERIFY(rc::check([&] {
            const int column = *rc::gen::inRange(1, 30);
            const int row = *rc::gen::inRange(2, 9);
            const CropLimits kept{column, *rc::gen::inRange(column + 1, 32), row, *rc::gen::inRange(row, 10),
                                  *rc::gen::arbitrary<bool>()};
            RC_ASSERT(CropLimits::of({.name = {}, .crop = kept.rectangle(board)}, board) == kept);
        }));
    }

    void namesHexesAndTheirNeighbours()
    {
        QVERIFY(rc::check([] {
            const DisplayGrid grid{.hasAlternateGrain = *rc::gen::arbitrary<bool>()};
            const HexLabel hex{*rc::gen::inRange(-30, 90), *rc::gen::inRange(-5, 60)};
            const int side = *rc::gen::inRange(0, 6);
            RC_ASSERT(HexLabel::parse(hex.text().toLower()) == hex);
            RC_ASSERT(grid.hexAt(grid.centre(hex)) == hex);
            RC_ASSERT(grid.neighbour(grid.neighbour(hex, side), (side + 3) % 6) == hex);
            RC_ASSERT(std::abs(QLineF(grid.centre(hex), grid.centre(grid.neighbour(hex, side))).length() - 65)
                      < 3);
        }));
    }

    void namesHexesWhereverTheBoardLies_data()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QString>("name");
        QTest::newRow("alone") << "bd\t0\t0\ta\t"_ba << QPoint(513, 561) << "C3";
        QTest::newRow("hexside") << "bd\t0\t0\ta\t"_ba << QPoint(512, 528) << "C2/C3";
        QTest::newRow("below another") << "bd\t0\t0\ta\tbd\t0\t1\tb\t"_ba << QPoint(513, 819) << "bC3";
        QTest::newRow("flipped") << "bd\t0\t0\tra\t"_ba << QPoint(737, 497) << "C3";
        QTest::newRow("cropped") << "bd\t0\t0\ta\t56\t65\t225\t129\t"_ba << QPoint(457, 496) << "C3";
        QTest::newRow("magnified") << "bd\t0\t0\ta\t\tZOOM\t3.0"_ba << QPoint(739, 883) << "C3";
        QTest::newRow("legacy") << "bd\t0\t0\tOld\t"_ba << QPoint(603, 553) << "C2";
        QTest::newRow("missing") << "bd\t0\t0\t99\t"_ba << QPoint(2085, 561) << "EE3";
    }

    void namesHexesWhereverTheBoardLies()
    {
        QFETCH(const QByteArray, layout);
        QFETCH(const QPoint, point);
        QFETCH(const QString, name);
        const Game game = makeGame(m_module, {layout});
        QCOMPARE(hexAt(game, point), name);
        QCOMPARE(hexAt(game, layoutOf(game).snap(point + QPoint(3, -2))), name);
        QVERIFY(saveText(game.timeline[0].state).contains(layout));
    }

    void namesTheBoardAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing") << "99\t"_ba << "Board 99 is left blank. There is no file bd99";
        QTest::newRow("out of the folder") << "/../../vasl.vmod\t"_ba << "There is no file";
        QTest::newRow("no zip") << "7z\t"_ba << "bd7z: this is not a ZIP archive";
        QTest::newRow("no picture") << "Bare\t"_ba << "holds no picture bdBare.gif";
        QTest::newRow("torn metadata") << "Torn\t"_ba << "Board Torn has no line of sight";
        QTest::newRow("crop") << "b\t900\t0\t100\t-1\t"_ba << "Board b is shown whole: its crop";
        QTest::newRow("negative crop") << "b\t-9\t0\t-7\t-1\t"_ba << "Board b is shown whole: its crop";
        QTest::newRow("rule") << "b\tSSR\tLava\t"_ba << "Board b: neither the module nor the board knows";
        QTest::newRow("overlay family")
            << "b\tOVR\tzz1\tC3\tC2\t"_ba << "Board b lacks its overlay zz1. There is no file ovrZZ";
        QTest::newRow("overlay") << "b\tOVR\tx9\tC3\tC2\t"_ba << "ovrX does not hold the overlay";
        QTest::newRow("overlay hexes") << "b\tOVR\tx1\tC3\tG1\t"_ba << "C3 and G1 are not neighbours";
        QTest::newRow("overlay turn") << "b\tOVR\tx1\tC3\tD2\t"_ba << "cannot be turned that way";
        QTest::newRow("version") << "b\tVER\t0.9\t"_ba << "version 0.9 of board b, and version 1.0 is loaded";
    }

    void namesTheBoardAndTheCause()
    {
        QFETCH(const QByteArray, board);
        QFETCH(const QString, message);
        const Game game = makeGame(m_module, {"bd\t0\t0\ta\tbd\t0\t1\t" + board});
        VERIFY_CONTAINS(warningsOf(game), message);
        QCOMPARE(layoutOf(game).boards().size(), 2);
        QCOMPARE(hexAt(game, {513, 561}), u"aC3");
    }

    void opensABoardByItself()
    {
        const Game game = openGame(m_folder.path() + "/bdOld"_L1);
        QCOMPARE(game.kind, Game::Kind::Board);
        QCOMPARE(game.module->path(), m_folder.modulePath());
        QCOMPARE(layoutOf(game).boards().first().bounds.size(), QSize(300, 200));
        QCOMPARE(warningsOf(game), QString());
    }

    void offersTheModulesTransformations()
    {
        const QList<Transformation> offered = transformationsFor(
            *layoutOf(makeGame(m_module, {"bd\t0\t0\ta\t"})).boards().first().board->vasl());
        QCOMPARE(offered.size(), 2);
        QCOMPARE(offered[0].title, u"Month: January");
        QCOMPARE(offered[0].rules, (QStringList{u"NoGrain"_s, u"Winter"_s}));
        QCOMPARE(offered[1].group, u"Fields");
    }

private:
    BoardsFolder m_folder;
    Module::Pointer m_module;
};

HEXLENS_TEST(BoardLayoutTest, board_layout)

} // namespace hexlens::test

#include "board_layout_test.moc"
