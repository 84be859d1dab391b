#include "core/render/figure_memo.h"
#include "tests/render/drawing.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

QByteArray boardWith(const QByteArray& grid)
{
    return "<Map mapName='Main'><BoardPicker><Board name='Board' width='800' height='600' "
           "color='200,200,200'>"
           + grid + "</Board></BoardPicker></Map>";
}

QByteArray counter(const QByteArray& id, const QByteArray& image, const QList<TraitText>& traits = {})
{
    return addPiece(id, "Unit", "Main;150;150", traits, image + ".png");
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void remembersOnlyWhatStillHolds()
    {
        const Game game = openGame(fixturePath(u"traits/long.vlog"_s));
        ImageStore images(game.module->assets());
        FigureMemo memo;
        QRandomGenerator random(1815);
        for (int jump = 0; jump < 12; ++jump) {
            const GameView view(game.timeline[random.bounded(game.timeline.stepCount())].state,
                                player("red"));
            for (const MapDefinition* map : view.maps()) {
                const auto drawn = [&](FigureMemo* used) {
                    return must(
                        renderScene(buildScene(view, *map, images, {.memo = used}), images, {.zoom = 0.25}));
                };
                QCOMPARE(drawn(&memo), drawn(nullptr));
            }
        }
    }

    void drawsAgainWhatFollowsItsSurroundings_data()
    {
        QTest::addColumn<QByteArray>("label");
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("a global") << "$Score$"_ba << "MutableProperty\tScore\t1\t77\tModule"_ba;
        QTest::newRow("its place") << "$LocationName$"_ba << movePiece("1", "Main;350;150");
        QTest::newRow("other pieces") << "{CountMap(\"Gone\")}"_ba << "-/2"_ba;
    }

    void drawsAgainWhatFollowsItsSurroundings()
    {
        QFETCH(const QByteArray, label);
        QFETCH(const QByteArray, command);
        const Game game = makeGame(
            makeModule(
                plainMap("Main")
                + "<GlobalProperties><GlobalProperty name='Score' initialValue='1'/></GlobalProperties>"),
            {addPiece("1", "A", "Main;150;150", {{"label;;;20;255,255,255", label}}),
             addPiece("2", "B", "Main;550;550", {{"mark;Gone", "1"}})},
            {{command}});
        ImageStore images(game.module->assets());
        FigureMemo memo;
        const auto labelAt = [&](qsizetype step) {
            const GameView view(game.timeline[step].state, {});
            const Scene scene = buildScene(view, *view.mainMap(), images, {.memo = &memo});
            return std::get<Picture::Pointer>(scene.itemOf(PieceId(u"1"_s))->figure.marks.back().content);
        };
        const Picture::Pointer before = labelAt(0);
        QVERIFY(labelAt(1) != before);
        QCOMPARE(labelAt(0), before);
    }

    void paintsTraits_data()
    {
        QTest::addColumn<QByteArray>("image");
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QPoint>("probe");
        QTest::addColumn<QColor>("colour");
        const auto row = [](const char* name, const QByteArray& image, const TraitText& trait, QPoint offset,
                            const QColor& colour) {
            QTest::newRow(name) << image << trait.first << trait.second << QPoint(150, 150) + offset
                                << colour;
        };
        const QByteArray layer =
            "emb2;;0;;;0;;;0;;;;1;false;0;0;blue.png,green.png;,;true;L;;;false;;1;1;false";
        row("layer, level 1", "red", {layer, "1"}, {}, Qt::blue);
        row("layer, level 2", "red", {layer, "2"}, {}, Qt::green);
        row("layer, off", "red", {layer, "-1"}, {}, Qt::red);
        row("not turned", "bar", {"rotate;4;;;;", "0"}, {0, 30}, bareBoard);
        row("turned", "bar", {"rotate;4;;;;", "1"}, {0, 30}, Qt::red);
        row("turned freely", "bar", {"rotate;1;;", "-45"}, {20, 20}, Qt::red);
        row("masked", "red", {"obs;;blue.png;Mask;I;?;player:", "red;"}, {}, Qt::blue);
        row("unmasked", "red", {"obs;;blue.png;Mask;I;?;player:", "null;"}, {}, Qt::red);
        row("invisible", "red", {"hide;;Hide;;player:", "red"}, {}, bareBoard);
        row("label's background", "red", {"label;;;20;0,255,0;0,255,0;t;0;c;0;b;c", "text"}, {0, -30},
            Qt::green);
        row("border", "red", {"border;;;6;0,0,255", ""}, {0, -21}, Qt::blue);
        row("area of effect", "red", {"AreaOfEffect;0,0,255;100;1;true", ""}, {100, 100}, Qt::blue);
        row("beyond the area", "red", {"AreaOfEffect;0,0,255;100;1;true", ""}, {200, 0}, bareBoard);
        row("unknown trait", "red", {"custom;1", "2"}, {}, Qt::red);
    }

    void paintsTraits()
    {
        QFETCH(const QByteArray, image);
        QFETCH(const QByteArray, type);
        QFETCH(const QByteArray, state);
        QFETCH(const QPoint, probe);
        QTEST(Drawing({counter("1", image, {{type, state}})}).at(probe.x(), probe.y()), "colour");
    }

    void offsetsAndSpreadsStacks()
    {
        Drawing drawn({counter("1", "red"), counter("2", "blue"), "+/9/stack/Main;150;150;1;2"});
        QCOMPARE(drawn.scene.itemOf(PieceId(u"2"_s))->position, QPoint(152, 146));
        QCOMPARE(drawn.at(150, 150), QColor(Qt::blue));
        QCOMPARE(drawn.idAt(150, 150), u"2");
        QCOMPARE(drawn.idAt(131, 168), u"1");
        QCOMPARE(drawn.idAt(200, 150), QString());
        const Scene spread =
            buildScene(drawn.view, *drawn.view.mainMap(), drawn.images, {.expanded = {PieceId(u"1"_s)}});
        QCOMPARE(spread.itemOf(PieceId(u"2"_s))->position, QPoint(156, 132));
    }

    void aPlaceInTheHexSticksOutOfAVaslStack()
    {
        const auto topOfStack = [](const QList<TraitText>& traits) {
            const Drawing drawn(
                {counter("1", "red"), counter("2", "blue", traits), "+/9/stack/Main;150;150;1;2"}, {},
                plainMap("Main", "<ASLStackMetrics/>"));
            return drawn.scene.itemOf(PieceId(u"2"_s))->position;
        };
        QCOMPARE(topOfStack({}), QPoint(152, 146));
        QCOMPARE(topOfStack({{"mark;Location", "true"}}), QPoint(137, 146));
        QCOMPARE(topOfStack({{"mark;Location", ""}}), QPoint(137, 146));
    }

    void leavesNoRoomForAnInvisiblePiece()
    {
        const Drawing with({counter("1", "red", {{"hide;;Hide;;player:", "red"}}), counter("2", "blue"),
                            "+/9/stack/Main;150;150;1;2"});
        QCOMPARE(with.picture, Drawing({counter("2", "blue"), "+/9/stack/Main;150;150;2"}).picture);
    }

    void showsOnlyTheBackOfAFaceDownDeck()
    {
        const auto deck = [](const QByteArray& isFaceDown) {
            return Drawing({counter("1", "red", {{"obs;;blue.png;Mask;I;?;player:", "null;"}}),
                            "+/9/deck;true;0,0,0;40;40;Via right-click Menu;Never/Main;150;150;" + isFaceDown
                                + ";1"})
                .at(150, 150);
        };
        QCOMPARE(deck("true"), QColor(Qt::blue));
        QCOMPARE(deck("false"), QColor(Qt::red));
    }

    void centresAnAreaOfEffectOnThePiece()
    {
        const Drawing drawn(
            {addPiece("1", "Unit", "Main;280;250", {{"AreaOfEffect;0,0,255;100;1;true", ""}})});
        QCOMPARE(drawn.at(420, 250), QColor(Qt::blue));
        QCOMPARE(drawn.at(120, 250), bareBoard);
    }

    void drawsTheSharedGridWhereZonesOverlap()
    {
        const Drawing drawn(
            {}, {},
            boardWith(
                "<ZonedGrid><SquareGrid x0='50' y0='50' dx='100' dy='100' visible='true' color='0,0,0'/>"
                "<Zone name='Bare' path='0,0;450,0;450,450;0,450'/>"
                "<Zone name='Shared' path='250,0;650,0;650,450;250,450' useParentGrid='true'/></ZonedGrid>"));
        QCOMPARE(drawn.at(100, 130), bareBoard);
        QCOMPARE(drawn.at(300, 130), QColor(Qt::black));
    }

    void hitsTheTurnedShape()
    {
        const Drawing drawn({counter("1", "bar", {{"rotate;1;;", "-45"}})});
        QCOMPARE(drawn.idAt(170, 170), u"1");
        QCOMPARE(drawn.idAt(170, 130), QString());
    }

    void highlightsZonesByTheirProperty()
    {
        const auto zoned = [](const QByteArray& coverage) {
            return boardWith(
                "<ZonedGrid><ZonedGridHighlighter><ZoneHighlight name='Hot' color='255,0,0' opacity='100' "
                "width='10' style='Plain' coverage='"
                + coverage
                + "'/></ZonedGridHighlighter>"
                  "<Zone name='Z' path='100,100;300,100;300,300;100,300' useHighlight='true' "
                  "highlightProperty='Heat'><ZoneProperty name='Heat' "
                  "initialValue='Hot'/></Zone></ZonedGrid>");
        };
        const Drawing whole({}, {}, zoned("Entire Zone"));
        QCOMPARE(whole.at(200, 200), QColor(Qt::red));
        QCOMPARE(whole.at(400, 200), bareBoard);
        const Drawing border({}, {}, zoned("Zone Border"));
        QCOMPARE(border.at(200, 200), bareBoard);
        QCOMPARE(border.at(200, 102), QColor(Qt::red));
        QCOMPARE(Drawing({"MutableProperty\tHeat\tHot\tCold\tMain:Z"}, {}, zoned("Entire Zone")).at(200, 200),
                 bareBoard);
    }

    void shadesAroundPiecesOrAllElse()
    {
        const auto shaded = [](const QByteArray& attributes) {
            const Drawing drawn(
                {counter("1", "red", {{"AreaOfEffect;0,255,0;100;1;true;;;Fog", ""}})}, {},
                plainMap("Main", "<MapShader name='Fog' pattern='100% (Solid)' color='0,0,255' opacity='100' "
                                     + attributes + "/>"));
            return QList{drawn.at(150, 150), drawn.at(250, 150), drawn.at(550, 150)};
        };
        QCOMPARE(shaded("alwaysOn='true' type='Foreground'"), (QList<QColor>{Qt::red, Qt::blue, bareBoard}));
        QCOMPARE(shaded("alwaysOn='true' type='Background'"), (QList<QColor>{Qt::red, bareBoard, Qt::blue}));
        QCOMPARE(shaded("alwaysOn='true' type='Foreground' drawOver='true'"),
                 (QList<QColor>{Qt::blue, Qt::blue, bareBoard}));
        QCOMPARE(shaded("type='Background'"), (QList<QColor>{Qt::red, bareBoard, bareBoard}));
    }

    void drawsLinesOnAReversedBoardAsVassalDoes()
    {
        Drawing drawn(
            {"MainBoardPicker\tBoard/rev\t0\t0"}, {},
            boardWith("<SquareGrid x0='10' y0='10' dx='100' dy='100' visible='true' color='0,0,0'/>")
                .replace("<Board ", "<Board reversible='true' "));
        QCOMPARE(drawn.at(160, 130), QColor(Qt::black));
        QCOMPARE(drawn.at(140, 130), bareBoard);
        const QImage overlaid =
            must(renderScene(drawn.scene, drawn.images, {.overlays = {.showsGrid = true}}));
        QVERIFY(overlaid.pixelColor(140, 130) != bareBoard);
    }

    void stampsAndLimitsExports()
    {
        Drawing drawn({});
        QVERIFY(must(renderScene(drawn.scene, drawn.images, {.hasRefereeStamp = true})).pixelColor(799, 0)
                != bareBoard);
        VERIFY_CONTAINS(errorOf(renderScene(drawn.scene, drawn.images, {.zoom = 32})), u"too large");
    }
};

HEXLENS_TEST(SceneTest, scene)

} // namespace hexlens::test

#include "scene_test.moc"
