#include "core/animation/animation.h"
#include "core/animation/palette.h"
#include "tests/support/games.h"

#include <QDir>
#include <QImageReader>

#include <webp/demux.h>

namespace hexlens::test {
namespace {

Result<AnimationSummary> animate(const QString& path, const AnimationOptions& options = {},
                                 const Progress& progress = {},
                                 const QByteArray& secretPlace = "Main;750;550")
{
    const Game game = makeGame(makeModule(),
                               {addPiece("1", "A", "Main;50;50"),
                                addPiece("2", "Spy", "Main;50;150", {{"hide;;Hide;;player:", "red"}})},
                               {{movePiece("1", "Main;250;50")},
                                {movePiece("1", "Main;250;250")},
                                {"UNDO\ttrue", movePiece("1", "Main;250;50"), "UNDO\tfalse"},
                                {movePiece("2", secretPlace)}});
    ImageStore images(game.module->assets());
    return exportAnimation(game, images, options, path, progress);
}

QImage frameIn(const QString& folder, int number)
{
    return QImage(u"%1/frame-000%2.png"_s.arg(folder).arg(number)).convertToFormat(QImage::Format_RGB32);
}

int distanceBetween(QRgb a, QRgb b)
{
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

int worstPixel(const QImage& a, const QImage& b)
{
    int worst = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            worst = std::max(worst, distanceBetween(a.pixel(x, y), b.pixel(x, y)));
    }
    return worst;
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void gifShowsTheFrames()
    {
        const AnimationOptions options{.delay = std::chrono::milliseconds(500)};
        QCOMPARE(must(animate(path("frames"), options)).frames, 5);
        const QSize size = must(animate(path("a.gif"), options)).size;
        QImageReader gif(path("a.gif"));
        QCOMPARE(gif.imageCount(), 5);
        for (int number = 1; number <= 5; ++number) {
            const QImage frame = gif.read();
            QCOMPARE(frame.size(), size);
            QCOMPARE_LE(worstPixel(frame, frameIn(path("frames"), number)), 24);
            QCOMPARE(gif.nextImageDelay(), number == 5 ? 1000 : 500);
        }
        QCOMPARE(gif.loopCount(), -1);
    }

    void webpShowsTheFramesExactly()
    {
        must(animate(path("frames")));
        const QSize size = must(animate(path("a.WEBP"))).size;
        const QByteArray bytes = readFile(path("a.WEBP"));
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                            static_cast<std::size_t>(bytes.size())};
        const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
            WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
        std::uint8_t* pixels = nullptr;
        int end = 0;
        for (int number = 1; number <= 5; ++number) {
            QVERIFY(WebPAnimDecoderGetNext(decoder.get(), &pixels, &end));
            QCOMPARE(worstPixel(QImage(pixels, size.width(), size.height(), QImage::Format_RGBA8888),
                                frameIn(path("frames"), number)),
                     0);
        }
        QCOMPARE(end, 6 * 1200);
    }

    void writesFramesThatDoNotDiffer()
    {
        must(animate(path("a.gif"), {.picture = {.area = {500, 400, 50, 50}}, .showsCaptions = false}));
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 5);
    }

    void takesARangeARegionAndSkipsUndoneSteps()
    {
        QCOMPARE(must(animate(path("a"), {.skipsUndone = true})).frames, 3);
        QCOMPARE(must(animate(path("b"), {.from = 1, .to = 2, .skipsUndone = true})).frames, 2);
        QCOMPARE(
            must(animate(path("c"),
                         {.picture = {.area = {0, 0, 400, 200}}, .longestSide = 100, .showsCaptions = false}))
                .size,
            QSize(100, 50));
        VERIFY_CONTAINS(errorOf(animate(path("d"), {.to = 5})), u"from 0 to 4");
    }

    void keepsSecretsOrIsStamped()
    {
        must(animate(path("a.gif")));
        must(animate(path("b.gif"), {}, {}, "Main;150;350"));
        QCOMPARE(readFile(path("a.gif")), readFile(path("b.gif")));
        must(animate(path("stamped"), {.viewpoint = referee()}));
        must(animate(path("bare"), {.viewpoint = referee(), .omitsStamp = true}));
        for (int number = 1; number <= 5; ++number)
            QVERIFY(frameIn(path("stamped"), number) != frameIn(path("bare"), number));
    }

    void leavesAllAsItWasWhenCancelled()
    {
        const Progress impatient(
            [](const QString& task, double share) { return !task.contains(u"frames") || share < 0.5; });
        writeFile(path("a.gif"), "old");
        for (const char* name : {"a.gif", "a.webp", "frames"})
            QCOMPARE(errorOf(animate(path(name), {}, impatient)), u"Cancelled.");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"a.gif"_s});
        QCOMPARE(readFile(path("a.gif")), "old");
    }

    void refusesWhatItCannotWrite()
    {
        writeFile(path("notes"), "mine");
        VERIFY_CONTAINS(errorOf(animate(m_folder->path())), u"new or empty folder");
        VERIFY_CONTAINS(errorOf(animate(path("notes"))), u"already exists");
        VERIFY_CONTAINS(errorOf(animate(path("a.mp4"))), u".webp");
        for (const char* name : {"no/a.gif", "no/a.webp", "no/frames"})
            VERIFY_CONTAINS(errorOf(animate(path(name))), path(name));
    }

    void paletteKeepsARareColour()
    {
        std::vector<QRgb> pixels(10, qRgb(255, 0, 255));
        for (int i = 0; i < 100'000; ++i)
            pixels.push_back(qRgb(i % 100, 100 + i / 1000, 50));
        const Palette palette(pixels, 64);
        QCOMPARE(palette.colours().size(), 64);
        QCOMPARE(palette.colours()[palette.indexOf(pixels.front())], pixels.front());
        for (const QRgb pixel : pixels)
            QCOMPARE_LE(distanceBetween(palette.colours()[palette.indexOf(pixel)], pixel), 12);
    }

private:
    QString path(const char* name) const { return m_folder->filePath(QString::fromUtf8(name)); }

    std::optional<QTemporaryDir> m_folder;
};

HEXLENS_TEST(AnimationTest, animation)

} // namespace hexlens::test

#include "animation_test.moc"
