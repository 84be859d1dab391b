#include "core/render/module_pictures.h"
#include "core/render/shrinking.h"
#include "core/render/svg.h"
#include "core/render/svg_links.h"
#include "tests/render/drawing.h"

#include <QBuffer>
#include <QRandomGenerator>

namespace hexlens::test {
namespace {

QByteArray svgOf(const QByteArray& attributes, const QByteArray& body = {})
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " + attributes
           + ">" + body + "</svg>";
}

} // namespace

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    static void aBoardWithAPaletteLooksTheSameAtEverySize()
    {
        QRandomGenerator random(11);
        QImage board(700, 500, QImage::Format_Indexed8);
        for (int index = 0; index < 200; ++index)
            board.setColor(index, random.generate());
        for (int i = 0; i < board.width() * board.height(); ++i)
            board.setPixel(i % board.width(), i / board.width(), random.bounded(200));
        QBuffer file;
        QVERIFY(board.save(&file, "png"));
        ImageStore images(makeModule({}, {{u"images/board.png"_s, file.data()}})->assets());
        const QImage whole = withFullColour(QImage::fromData(file.data()));
        for (const QSize size : {QSize(70, 50), QSize(333, 238), board.size()}) {
            const Sprite sprite{images.image(u"board.png"_s), size};
            QCOMPARE(images.pixels(sprite), shrunkImage(whole, size));
            QCOMPARE(images.readyPixels({sprite.picture, board.size()}).depth(), 32);
        }
    }

    void shrinkingAveragesAsQtDoes()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            QImage source(random.bounded(1, 90), random.bounded(1, 90), QImage::Format_ARGB32_Premultiplied);
            for (int i = 0; i < source.width() * source.height(); ++i)
                source.setPixel(i % source.width(), i / source.width(), qPremultiply(random.generate()));
            const QSize size(random.bounded(source.width()) + 1, random.bounded(source.height()) + 1);
            const QImage ours = shrunkImage(source, size);
            const QImage qts = source.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QCOMPARE(ours.size(), size);
            for (qsizetype i = 0; i < ours.sizeInBytes(); ++i)
                QVERIFY(std::abs(ours.constBits()[i] - qts.constBits()[i]) <= 8);
        }
    }

    void shrinkingKeepsAPlainColourExactly()
    {
        QImage source(3001, 777, QImage::Format_RGB32);
        source.fill(QColor(255, 1, 128));
        for (const QSize size : {QSize(1, 1), QSize(7, 3), QSize(3000, 776)}) {
            QImage plain(size, source.format());
            plain.fill(QColor(255, 1, 128));
            QCOMPARE(shrunkImage(source, size), plain);
        }
    }

    void aCounterGetsOnlyThePartsOfALibraryThatItUses()
    {
        const QByteArray unused = "<path id='other' d='" + QByteArray("M 0 0 L 1 1 ").repeated(1000) + "'/>";
        const QByteArray parts =
            "<linearGradient id='ink'><stop stop-color='#0000ff'/></linearGradient><!-- \xc3\xa9 -->"
            "<rect id='box' width='9' height='9' fill='url(#ink)'/><g id='unit'><use href='#box'/></g>";
        const QByteArray open = "<svg xmlns='http:/"
                                "/www.w3.org/2000/svg' width='9' height='9'>";
        // A file with a style sheet cannot be cut up, and is linked whole.
        for (const QByteArray& style : {QByteArray(), "<style>#box { fill: #0000ff }</style>"_ba}) {
            const QByteArray used = style.isEmpty() ? "unit" : "box";
            const Module::Pointer module = makeModule(
                {}, {{u"images/parts.svg"_s, open + style + unused + parts + "</svg>"},
                     {u"images/a.svg"_s, open + "<g id='box'/><use href='parts.svg#" + used + "'/></svg>"}});
            const QByteArray svg = must(SvgLinks(module->assets()).standAlone(u"images/a.svg"_s));
            QCOMPARE(must(renderSvg(svg, {9, 9}, {0, 0, 9, 9}, {9, 9})).pixelColor(4, 4), QColor(Qt::blue));
            QCOMPARE(svg.size() < unused.size(), style.isEmpty());
        }
    }

    void drawsTheRestAroundABadImage_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("missing") << "gone.png"_ba << QByteArray();
        QTest::newRow("not a picture") << "bad.png"_ba << "words"_ba;
        QTest::newRow("cut short") << "bad.png"_ba << plainPng(Qt::red).first(70);
        QTest::newRow("huge GIF") << "bad.gif"_ba
                                  << QByteArray::fromHex(
                                         "474946383961 ff7fff7f 000000 2c00000000ff7fff7f00 0200 3b");
        QTest::newRow("huge SVG") << "bad.svg"_ba << svgOf("width='100000' height='100000'");
        QTest::newRow("SVG with no size") << "bad.svg"_ba << svgOf("");
        QTest::newRow("SVG not closed") << "bad.svg"_ba << svgOf("width='9' height='9'", "<g>");
    }

    void drawsTheRestAroundABadImage()
    {
        QFETCH(const QByteArray, name);
        QFETCH(const QByteArray, content);
        QList<ZipEntry> files = counterImages();
        if (!content.isEmpty())
            files.append({u"images/"_s + QString::fromUtf8(name), content});
        Drawing drawn({addPiece("1", "Bad", "Main;150;150", {}, name),
                       addPiece("2", "Good", "Main;450;450", {}, "red.png")},
                      {}, plainMap("Main"), files);
        QVERIFY(drawn.at(150, 150) != bareBoard);
        QCOMPARE(drawn.at(450, 450), QColor(Qt::red));
        const Diagnostics problems = problemsOf(drawn.scene, drawn.images);
        QCOMPARE(problems.all().size(), 1);
        VERIFY_CONTAINS(problems.all().first().message, QString::fromUtf8(name));
    }

    void measuresSvg_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QSize>("size");
        QTest::newRow("pixels") << "width='30px' height='20'"_ba << QSize(30, 20);
        QTest::newRow("units") << "width='1in' height='36pt'"_ba << QSize(96, 48);
        QTest::newRow("view box") << "viewBox='5,5 60,40'"_ba << QSize(60, 40);
        QTest::newRow("percent") << "width='100%' height='100%' viewBox='0 0 60 40'"_ba << QSize(60, 40);
        QTest::newRow("one side") << "width='30' viewBox='0 0 60 40'"_ba << QSize(30, 40);
        QTest::newRow("half") << "width='50%' height='50%' viewBox='0 0 60 40'"_ba << QSize(30, 20);
    }

    void measuresSvg()
    {
        QFETCH(const QByteArray, attributes);
        QTEST(must(measureSvg(svgOf(attributes))), "size");
    }

    void followsSvgReferencesWithinTheModule()
    {
        const auto showing = [](const QByteArray& name) {
            return svgOf("width='9' height='9'", "<image width='9' height='9' xlink:href='" + name + "'/>");
        };
        const Module::Pointer module =
            makeModule({}, counterImages() << ZipEntry{u"images/a.svg"_s, showing("b.svg")}
                                           << ZipEntry{u"images/b.svg"_s, showing("blue.png")}
                                           << ZipEntry{u"images/loop.svg"_s, showing("loop.svg")});
        QCOMPARE(must(renderSvg(must(SvgLinks(module->assets()).standAlone(u"images/a.svg"_s)), {9, 9},
                                {0, 0, 9, 9}, {18, 18}))
                     .pixelColor(9, 9),
                 QColor(Qt::blue));
        QCOMPARE(must(renderSvg(must(SvgLinks(module->assets()).standAlone(u"images/loop.svg"_s)), {9, 9},
                                {0, 0, 9, 9}, {9, 9}))
                     .pixelColor(4, 4)
                     .alpha(),
                 0);
    }

    void dropsTheLeastUsedPixelsOverBudget()
    {
        constexpr qsizetype counterBytes = qsizetype{40} * 40 * 4;
        ImageStore images(makeModule({}, counterImages())->assets(), counterBytes * 29 / 10);
        const auto sprite = [&](const QString& name) { return Sprite::at(images.image(name), 1); };
        for (const QString& name : {u"red.png"_s, u"blue.png"_s, u"red.png"_s, u"green.png"_s})
            images.pixels(sprite(name));
        QVERIFY(images.readyPixels(sprite(u"blue.png"_s)).isNull());
        QVERIFY(!images.readyPixels(sprite(u"red.png"_s)).isNull());
        QCOMPARE(images.pixels(sprite(u"blue.png"_s)).pixelColor(0, 0), QColor(Qt::blue));
    }

    void dropsTheSizesThatAZoomHasLeftBehind()
    {
        constexpr qsizetype counterBytes = qsizetype{40} * 40 * 4;
        ImageStore images(makeModule({}, counterImages())->assets(), counterBytes * 32);
        const auto sprite = [&](const QString& name, int size) {
            return Sprite{images.image(name), {size, size}};
        };
        const auto isKept = [&](const Sprite& kept) {
            return images.readyPixels(kept).size() == kept.pixels;
        };
        images.pixels(sprite(u"blue.png"_s, 20));
        for (int size = 25; size < 40; ++size)
            images.pixels(sprite(u"red.png"_s, size));
        QVERIFY(!isKept(sprite(u"red.png"_s, 25)));
        QVERIFY(isKept(sprite(u"red.png"_s, 38)) && isKept(sprite(u"red.png"_s, 39)));
        // Older than all of those, but a picture's latest size, and one that would have to be decoded again.
        QVERIFY(isKept(sprite(u"blue.png"_s, 20)));
        QVERIFY(isKept(sprite(u"blue.png"_s, 40)));
    }

    void drawsInFullWithNoBudgetAtAll()
    {
        const Drawing drawn({addPiece("1", "A", "Main;150;150", {}, "red.png"),
                             addPiece("2", "B", "Main;350;150", {}, "blue.png")});
        ImageStore starved(drawn.game.module->assets(), 1);
        QCOMPARE(must(renderScene(buildScene(drawn.view, *drawn.view.mainMap(), starved), starved, {})),
                 drawn.picture);
    }
};

HEXLENS_TEST(ImagesTest, images)

} // namespace hexlens::test

#include "images_test.moc"
