#include "core/render/export.h"
#include "tests/support/boards.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

constexpr QPoint inWoods(20, 20);
constexpr QPoint inGrain(120, 20);
constexpr QPoint inTheOpen(300, 200);

QImage farmPicture()
{
    QImage picture = filledImage(smallBoardSize, colour::open);
    QPainter painter(&picture);
    painter.fillRect(0, 0, 100, 50, colour::woods);
    painter.fillRect(100, 0, 100, 50, colour::grain);
    // Specks, so that no shift or turn goes unseen.
    QRandomGenerator random(7);
    for (int i = 0; i < 400; ++i)
        painter.fillRect(random.bounded(450), 60 + random.bounded(100), 1, 1, colour::hill);
    return picture;
}

} // namespace

class BoardPictureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.addBoard(u"a"_s, farmPicture(),
                          {{u"barn.png"_s, pngBytes(filledImage({10, 10}, colour::grain))},
                           {u"pit.png"_s, pngBytes(filledImage({10, 10}, colour::hill))}},
                          "<overlaySSRules><overlaySSRule name='Barn' image='barn.png' x='295' y='195'/>"
                          "<overlaySSRuleSet name='Pit'><overlaySSRuleImage image='PIT.png' x='295' y='195'/>"
                          "</overlaySSRuleSet></overlaySSRules>");
        m_folder.addArchive(
            u"overlays/ovrX"_s,
            {{u"data"_s, "x1 a1;;;a1;;"},
             {u"ovrx1a.gif"_s, pngBytes(filledImage({40, 40}, colour::woods))},
             {u"ovrx1d.gif"_s, pngBytes(filledImage({40, 40}, colour::stone))},
             {u"mark.png"_s, pngBytes(filledImage({4, 4}, colour::snow))},
             {u"BoardMetadata.xml"_s,
              "<boardMetadata><overlaySSRule name='Mark' image='mark.png' x='1' y='1'/></boardMetadata>"}});
        m_module = m_folder.module();
    }

    void transforms_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QRgb>("expected");
        QTest::newRow("plain") << ""_ba << inWoods << colour::woods;
        QTest::newRow("recoloured") << "SSR\tNoGrain"_ba << inGrain << colour::open;
        QTest::newRow("chained in the table's order")
            << "SSR\tWinter\tNoGrain\tWoodsToGrain"_ba << inWoods << colour::snow;
        QTest::newRow("underlay") << "SSR\tStriped"_ba << inWoods << colour::stone;
        QTest::newRow("underlay's black") << "SSR\tStriped"_ba << inWoods + QPoint(1, 0) << colour::woods;
        QTest::newRow("underlay elsewhere") << "SSR\tStriped"_ba << inGrain << colour::grain;
        QTest::newRow("image") << "SSR\tPit"_ba << inTheOpen << colour::hill;
        QTest::newRow("the first image on top") << "SSR\tPit\tBarn"_ba << inTheOpen << colour::grain;
        QTest::newRow("image, recoloured") << "SSR\tBarn\tNoGrain\tWinter"_ba << inTheOpen << colour::snow;
        QTest::newRow("overlay") << "OVR\tx1\tE4\tE3"_ba << QPoint(226, 195) << colour::woods;
        QTest::newRow("beside an overlay") << "OVR\tX1\te4\te3"_ba << QPoint(224, 195) << colour::open;
        QTest::newRow("overlay, turned") << "OVR\tx1\tE4\tE5"_ba << QPoint(226, 195) << colour::stone;
        QTest::newRow("overlay's image")
            << "OVR\tx1\tE4\tE3\tSSR\tMark"_ba << QPoint(227, 196) << colour::snow;
        QTest::newRow("overlay's image, turned")
            << "OVR\tx1\tE4\tE5\tSSR\tMark"_ba << QPoint(262, 231) << colour::snow;
    }

    void transforms()
    {
        QFETCH(const QByteArray, changes);
        QFETCH(const QPoint, point);
        QFETCH(const QRgb, expected);
        QCOMPARE(QColor(drawn("bd\t0\t0\ta\t" + changes).pixel(point)), QColor(expected));
    }

    void keepsItsPixelsHoweverItIsCutOrTurned()
    {
        const QList<OverlayChoice> overlays{{u"x1"_s, u"E3"_s, u"E2"_s}};
        const QStringList rules{u"Winter"_s, u"Barn"_s};
        const QImage plain =
            drawn(boardsCommandFor({{.name = u"a"_s, .overlays = overlays, .rules = rules}}).toUtf8());
        QVERIFY(rc::check([&] {
            const QRect crop(*rc::gen::inRange(0, 200), *rc::gen::inRange(0, 100), *rc::gen::inRange(8, 250),
                             *rc::gen::inRange(8, 150));
            const bool isReversed = *rc::gen::arbitrary<bool>();
            const BoardChoice choice{
                .name = u"a"_s, .isReversed = isReversed, .crop = crop, .overlays = overlays, .rules = rules};
            RC_ASSERT(drawn(boardsCommandFor({choice}).toUtf8())
                      == plain.copy(crop).mirrored(isReversed, isReversed));
        }));
    }

    void magnifies()
    {
        const QImage picture = drawn("bd\t0\t0\ta\t\tZOOM\t2.0");
        QCOMPARE(picture.size(), smallBoardSize * 2);
        QCOMPARE(picture.pixel(inGrain * 2), colour::grain);
    }

    void drawsAMissingBoardWithItsGrid()
    {
        const QImage picture = drawn("bd\t0\t0\t99\t");
        QCOMPARE(picture.size(), QSize(1800, 645));
        QVERIFY(picture.pixel(112, 129) != picture.pixel(112, 161));
    }

private:
    /// The first board's part of the map.
    QImage drawn(const QByteArray& layout) const
    {
        const GameView view(makeGame(m_module, {layout}).timeline[0].state, {});
        ImageStore images(m_module->assets());
        const Scene scene = buildScene(view, *m_module->vaslMap(), images);
        return must(renderScene(scene, images, {.area = scene.boards.front().placed.bounds}));
    }

    BoardsFolder m_folder;
    Module::Pointer m_module;
};

HEXLENS_TEST(BoardPictureTest, board_picture)

} // namespace hexlens::test

#include "board_picture_test.moc"
