#include "tests/render/drawing.h"
#include "tests/support/sketch.h"

#include <QBuffer>
#include <QColorSpace>

namespace hexlens::test {

/// Pictures and pieces that VASSAL draws otherwise than one might expect.
class OddPicturesTest : public QObject {
    Q_OBJECT

    static Drawing counterOf(const QList<ZipEntry>& files)
    {
        return Drawing(
            {addPiece("1", "Unit", "Main;50;50", {}, files.first().name.section(u'/', 1).toUtf8())}, {},
            plainMap("Main"), files);
    }

    static QByteArray svgWith(const QByteArray& content)
    {
        return "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='40'>" + content + "</svg>";
    }

private slots:
    static void boardsMeetAtEveryZoom()
    {
        const QByteArray board = "<Board name='Tile' image='tile.png'/>";
        Drawing drawing(
            {"MainBoardPicker\tTile\t0\t0\tTile\t1\t0\tTile\t0\t1\tTile\t1\t1"}, {},
            "<Map mapName='Main' allowMultiple='true' edgeWidth='41' edgeHeight='43'><BoardPicker>" + board
                + "</BoardPicker></Map>",
            {{u"images/tile.png"_s, plainPng(Qt::black, {181, 65})}});
        for (int percent = 40; percent < 140; ++percent) {
            const double zoom = percent / 100.0;
            const QImage picture = must(renderScene(drawing.scene, drawing.images, {.zoom = zoom}));
            const QPoint cross = (QPointF(41 + 181, 43 + 65) * zoom).toPoint();
            for (int step = -3; step <= 3; ++step)
                QVERIFY2(picture.pixelColor(cross + QPoint(step, step)) == Qt::black,
                         qPrintable(QString::number(percent)));
        }
    }

    static void onlyAJpegsColourProfileIsApplied_data()
    {
        QTest::addColumn<int>("red");
        QTest::newRow("jpg") << 0;
        QTest::newRow("png") << 60;
    }
    static void onlyAJpegsColourProfileIsApplied()
    {
        QFETCH(const int, red);
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(QColor(60, 160, 70));
        image.setColorSpace(QColorSpace::AdobeRgb);
        QBuffer file;
        QVERIFY(image.save(&file, QTest::currentDataTag(), 100));
        QCOMPARE_LE(std::abs(counterOf({{u"images/a.png"_s, file.data()}}).at(50, 50).red() - red), 3);
    }

    static void aGifIsItsFirstFrame()
    {
        // A screen of 90 × 90 with the colours red and black, and one red pixel at 5,5.
        const QByteArray gif =
            "GIF89a" + QByteArray::fromHex("5a005a00800100 ff0000000000 2c050005000100010000 02024401003b");
        const Drawing drawing = counterOf({{u"images/a.gif"_s, gif}});
        QCOMPARE(drawing.scene.items.at(0).figure.bounds.size(), QSize(1, 1));
        QCOMPARE(drawing.at(50, 50), QColor(Qt::red));
    }

    static void anSvgTakesAPaintFromAnotherFile()
    {
        QCOMPARE(counterOf(
                     {{u"images/a.svg"_s, svgWith("<rect width='80' height='40' fill='url(paints.svg#p)'/>")},
                      {u"images/paints.svg"_s,
                       svgWith("<linearGradient id='p'><stop stop-color='red'/></linearGradient>")}})
                     .at(50, 50),
                 QColor(Qt::red));
    }

    static void anSvgsTextIsSansSerifUnlessItSaysOtherwise()
    {
        const auto drawn = [](const QByteArray& family) {
            return counterOf({{u"images/a.svg"_s,
                               svgWith("<text y='30' font-size='30' " + family + ">Ilk</text>")}})
                .picture;
        };
        QVERIFY(drawn({}) == drawn("font-family='sans-serif'"));
    }

    static void aTabInAPlainLabelHasNoWidth()
    {
        const auto sizeOf = [](const QByteArray& text) {
            const TraitText label{"label;;;12;;0,0,0;c;0;c;0;c;c;$label$;Dialog;0;0;", text};
            return Drawing({addPiece("1", "Sign", "Main;400;300", {label})})
                .scene.items.at(0)
                .figure.bounds.size();
        };
        QCOMPARE(sizeOf("M\tM"), sizeOf("MM"));
    }

    static void aFaceUpDeckDrawsEachCardAsItself()
    {
        const Drawing drawing({addPiece("1", "Wide", "Main;300;300", {}, "bar.png"),
                               addPiece("2", "Small", "Main;300;300", {}, "blue.png"),
                               addDeck("d", "Main;300;300;false;1,2")});
        QCOMPARE(drawing.at(300, 300), QColor(Qt::blue));
        QCOMPARE(drawing.at(266, 300), QColor(Qt::red));
    }

    static void aLayerThatItsPropertyHoldsBackCountsInTheBounds()
    {
        const auto drawn = [](const QByteArray& level) {
            const QByteArray layer =
                "emb2;" + QByteArray(15, ';') + "bar.png;;true;L;;;true;{1};1;1;true;;;;;1.0;Wanted;true";
            return Drawing({addPiece("1", "Unit", "Main;50;50", {{layer, level}}, "blue.png")});
        };
        QCOMPARE(drawn("1").at(50, 50), QColor(Qt::blue));
        QCOMPARE(drawn("1").scene.items.at(0).figure.bounds.size(), QSize(80, 40));
        QCOMPARE(drawn("-1").scene.items.at(0).figure.bounds.size(), QSize(40, 40));
    }

    static void aPrototypeLeftInASaveIsDrawnButGivesNoProperties()
    {
        const QByteArray definition =
            addPiece("null", "", "null;0;0",
                     {{"emb2;" + QByteArray(15, ';') + "blue.png;;true;L", "1"}, {"mark;Kind", "Foot"}});
        const Drawing drawing({addPiece("1", "Unit", "Main;50;50", {{"prototype;Coat", ""}}, "red.png")}, {},
                              plainMap("Main") + "<PrototypeDefinition name='Coat'>" + definition
                                  + "</PrototypeDefinition>");
        QCOMPARE(drawing.at(50, 50), QColor(Qt::blue));
        QCOMPARE(textOf(drawing.view, "1", u"$Kind$"_s), QString());
        QCOMPARE(drawing.view.pieces().front()->piece.traitCount(), 2);
    }
};

HEXLENS_TEST(OddPicturesTest, odd_pictures)

} // namespace hexlens::test

#include "odd_pictures_test.moc"
