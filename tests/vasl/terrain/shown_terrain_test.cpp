#include "core/render/vasl/board_picture.h"
#include "core/vasl/los/end_text.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

#include <QPainter>

namespace hexlens::test {

using namespace los;

namespace {

/// A picture of the whole board that is transparent but for what `paint` draws.
QByteArray ruleArt(const std::function<void(QPainter&)>& paint)
{
    QImage image = filledImage({900, 387}, 0);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return pngBytes(image);
}

QByteArray patchArt(const QRect& area, QRgb colour)
{
    return ruleArt([&](QPainter& painter) { painter.fillRect(area, QColor::fromRgba(colour)); });
}

} // namespace

/// What rules and overlays do to the picture, they do to the terrain.
class ShownTerrainTest : public QObject {
    Q_OBJECT

private slots:
    void imageOfABoardsOwnRuleRemovesABuilding()
    {
        // As on real boards, it leaves a hole for the centre dot.
        const QByteArray art = ruleArt([](QPainter& painter) {
            painter.fillRect(95, 145, 36, 34, QColor(colour::open));
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(111, 160, 3, 3, Qt::black);
        });
        const TinyMap house = TinyMap().spot(u"C3"_s, u"Stone Building, 1 Level"_s);
        const Battlefield field = withRule(house, "BSO_NoHouse", "x_BSO_NoHouse.png", art);
        QCOMPARE(groundOf(field, u"C3"_s), u"Open Ground 0"_s);
        QCOMPARE(answer(field, u"C2 C4"_s), clear);
        QVERIFY(m_warnings.isEmpty());
    }

    void repaintedBuildingKeepsItsFloors()
    {
        const TinyMap house = TinyMap().raise(u"C3"_s, 1).spot(u"C3"_s, u"Stone Building, 2 Level"_s);
        const Battlefield field =
            withRule(house, "AllStone", "stone.png", patchArt({100, 149, 25, 25}, colour::stone));
        QCOMPARE(groundOf(field, u"C3"_s), u"Stone Building, 2 Level 1"_s);
        VERIFY_CONTAINS(m_warnings, u"AllStone changes only the picture"_s);
    }

    void guttedFactoryLosesItsRoofAndKeepsItsStairs()
    {
        TinyMap works;
        works.fill(u"C2 C3 C4 G3"_s, u"Stone Factory, 1.5 Level"_s, 1).notes(u"C2"_s).hasStairway = true;
        const Battlefield field =
            withRule(works, "C3", "RB_Gutted_c3.png", pngBytes(filledImage({200, 387}, 0xff553311)));
        QCOMPARE(groundOf(field, u"C3"_s), u"Gutted Stone Factory, 1.5 Level 1"_s);
        QCOMPARE(groundOf(field, u"G3"_s), u"Stone Factory, 1.5 Level 1"_s);
        QCOMPARE(answer(field, u"C2 C4"_s), u"+2"_s);
        QVERIFY(!parseEnd(field, u"C3@roof"_s));
        QCOMPARE(must(parseEnd(field, u"C2@1"_s)).location.kind, LocationKind::Upper);
    }

    void imageInTheOldTerrainsColoursDoesNotUndoItsRule()
    {
        const Battlefield field = withRule(TinyMap().spot(u"C3"_s, u"Woods"_s), "LightWoods", "thin.png",
                                           patchArt({100, 149, 25, 25}, colour::open));
        QCOMPARE(groundOf(field, u"C3"_s), u"Light Woods 0"_s);
        QCOMPARE(answer(field, u"C2 C4"_s), u"+2"_s);
    }

    void splintersInABuildingsColourAreRubble()
    {
        const QByteArray art = ruleArt([](QPainter& painter) {
            for (int x = 90; x < 136; x += 5)
                painter.fillRect(x, 138, 4, 46, QColor(colour::stone));
            painter.fillRect(203, 138, 45, 46, QColor(colour::stone));
        });
        const Battlefield field = withRule(TinyMap().raise(u"C3"_s, 1), "Shelled", "shelled.png", art);
        QCOMPARE(groundOf(field, u"C3"_s), u"Stone Rubble 1"_s);
        QCOMPARE(groundOf(field, u"E3"_s), u"Stone Building 0"_s);
        QCOMPARE(answer(field, u"B2@1 D2@1"_s), blockedBy(Reason::HalfLevelTerrain));
    }

    void strangeColoursLeaveNoLosData()
    {
        const TinyMap woods = TinyMap().spot(u"C3"_s, u"Woods"_s);
        const Battlefield field = withRule(woods, "Odd", "odd.png", patchArt({95, 145, 36, 34}, 0xff123456));
        QCOMPARE(answers(field, u"C2 C4"_s), u"no-data no-data no-data"_s);
        QCOMPARE(answer(field, u"E2 E4"_s), clear);
        VERIFY_CONTAINS(m_warnings, u"Odd is drawn in colours that the module's table lacks"_s);
        // Lettering and shading hide nothing.
        for (const QByteArray& art :
             {patchArt({100, 160, 30, 3}, 0xff123456), patchArt({95, 145, 36, 34}, 0x80123456)})
            QCOMPARE(answer(withRule(woods, "Odd", "odd.png", art), u"C2 C4"_s),
                     blockedBy(Reason::TerrainHigher));
    }

    void ruleWithoutAnEntryGoesByItsColours()
    {
        QCOMPARE(groundOf(m_boards.field("bd 0 0 v SSR Uplift"), u"C2"_s), u"Woods 1"_s);
        QCOMPARE(groundOf(m_boards.field("bd 0 0 v SSR Uplift"), u"O2"_s), u"Gully 0"_s);
        QCOMPARE(groundOf(m_boards.field("bd 0 0 v SSR Felled"), u"K2"_s), u"Grain 1"_s);
        Diagnostics diagnostics;
        QCOMPARE(answer(m_boards.field("bd 0 0 v SSR Striped Winter", diagnostics), u"C1 C4"_s),
                 blockedBy(Reason::NoData));
        VERIFY_CONTAINS(messagesOf(diagnostics), u"what terrain the transformation Striped makes"_s);
        VERIFY_CONTAINS(messagesOf(diagnostics), u"Winter changes only the picture"_s);
    }

    static void overlaysKeepTheLevelsIfTheGameSaysSo()
    {
        const OwnBoards boards;
        const Module::Pointer module =
            boards.moduleWith({}, "<GlobalProperties><GlobalProperty name='PersistElevation' "
                                  "initialValue='false'/></GlobalProperties>");
        for (const bool isOn : {false, true}) {
            const Game game =
                makeGame(module, {"bd\t0\t0\tv\tOVR\tog1\tK2\tK2\t",
                                  "command.los.persistelevation|"_ba + (isOn ? "true" : "false")});
            Diagnostics ignored;
            const BuildOptions options{.keepsLevels =
                                           overlaysKeepLevels(GameView(game.timeline[0].state, {}))};
            QCOMPARE(groundOf(Battlefield(must(buildLosMap(VaslCorpus::layoutOf(game), ignored, options))),
                              u"K2"_s),
                     isOn ? u"Open Ground 1"_s : u"Open Ground 0"_s);
        }
    }

    void overlayLiesOnBothSidesOfASeam()
    {
        // The owner's half hex H6 is at the bottom of the first board, or at the top of the second if that is
        // reversed.
        for (const QByteArray& layout :
             {"bd 0 0 plain OVR wd1 H6 H6 bd 0 1 v"_ba, "bd 0 0 plain OVR wd1 H6 H6 bd 0 1 rv"_ba,
              "bd 0 0 v bd 0 1 rplain OVR wd1 J6 J6"_ba}) {
            const Game game = m_boards.game(layout);
            const Battlefield field = m_boards.field(layout);
            const QList<PlacedBoard>& boards = VaslCorpus::layoutOf(game).boards();
            for (const int y : {387 - 28, 387 + 28}) {
                QCOMPARE(field.map().terrain(field.map().pixels()[{394, y}].terrain).name, u"Woods"_s);
                const Picture::Pointer picture = boardPicture(boards[y / 387].board->vasl());
                QCOMPARE(must(picture->render(picture->size())).pixel(394, y % 387), colour::woods);
            }
        }
    }

    void overlayThatACropCutsStaysOffTheNextBoard()
    {
        const Battlefield field = m_boards.field("bd 0 0 plain 0 0 -1 258 OVR wd1 F4 F4 bd 0 1 v");
        QCOMPARE(field.map().terrain(field.map().pixels()[{281, 258 - 20}].terrain).name, u"Woods"_s);
        QCOMPARE(field.map().terrain(field.map().pixels()[{281, 258 + 20}].terrain).name, u"Open Ground"_s);
    }

    void boardThatStartsWithPK00Opens()
    {
        const QString path = m_boards.folder().path() + "/bdspanned"_L1;
        writeFile(path, "PK00" + readFile(m_boards.folder().path() + "/bdv"_L1));
        const Game game =
            must(Game::open({.path = path, .modulePath = m_boards.folder().modulePath()}, {measureImage}));
        QCOMPARE(game.kind, Game::Kind::Board);
        QCOMPARE(groundOf(m_boards.field("bd 0 0 spanned"), u"K2"_s), u"Woods 1"_s);
    }

    void everyHexOfABoardWithoutDataHasAName()
    {
        m_boards.folder().addBoard(u"bare"_s, filledImage({460, 232}, colour::open));
        const Battlefield field = m_boards.field("bd 0 0 bare");
        for (const Hex& hex : field.map().hexes())
            QVERIFY2(HexLabel::parse(hex.name) && !field.map().knows(hex), qPrintable(hex.name));
        QVERIFY(field.map().findHex(u"B4"_s));
    }

    void stairwaysOfEqualColumnsCountFromTheTopHalfHex()
    {
        LosData data = OwnBoards::dataOf(TinyMap());
        data.stairways.assign(std::size_t{17} * 6, false);
        data.stairways[2 * 6 + 2] = data.stairways[3 * 6 + 2] = true;
        m_boards.add(u"equal"_s, data.toBytes(), {}, "A1CenterY='65'");
        const Battlefield field = m_boards.field("bd 0 0 equal");
        QVERIFY(field.map().hexAt({112, 129}).hasStairway && field.map().hexAt({168, 161}).hasStairway);
    }

private:
    Battlefield withRule(const TinyMap& map, const QByteArray& rule, const QByteArray& image,
                         const QByteArray& art)
    {
        const QByteArray name = "b" + QByteArray::number(++m_boardCount);
        m_boards.folder().addBoard(
            QString::fromLatin1(name), filledImage({900, 387}, colour::open),
            {{u"LOSData"_s, OwnBoards::dataOf(map).toBytes()}, {QString::fromLatin1(image), art}},
            "<overlaySSRules><overlaySSRule name='" + rule + "' image='" + image
                + "' x='0' y='0'/></overlaySSRules>",
            "width='17' height='6'");
        Diagnostics diagnostics;
        Battlefield field = m_boards.field("bd 0 0 " + name + " SSR " + rule, diagnostics);
        m_warnings = messagesOf(diagnostics);
        return field;
    }

    OwnBoards m_boards;
    int m_boardCount = 0;
    QString m_warnings;
};

HEXLENS_TEST(ShownTerrainTest, shown_terrain)

} // namespace hexlens::test

#include "shown_terrain_test.moc"
