#include "core/render/bands.h"
#include "tests/render/drawing.h"

#include <QRandomGenerator>

namespace hexlens::test {

class BandsTest : public QObject {
    Q_OBJECT

    static QImage noise(QRandomGenerator& dice, QSize size)
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const int alpha = std::array{0, 255, 255, 255, 255, dice.bounded(256)}.at(dice.bounded(6));
                image.setPixel(
                    x, y,
                    qPremultiply(qRgba(dice.bounded(256), dice.bounded(256), dice.bounded(256), alpha)));
            }
        }
        return image;
    }

private slots:
    static void blendingGivesWhatQtDoes()
    {
        QRandomGenerator dice(7);
        for (int round = 0; round < 200; ++round) {
            const QImage counter = noise(dice, {dice.bounded(1, 20), dice.bounded(1, 20)})
                                       .convertToFormat(round % 3 == 0 ? QImage::Format_RGB32
                                                                       : QImage::Format_ARGB32_Premultiplied);
            const QRect target(QPoint(dice.bounded(-10, 30), dice.bounded(-10, 30)),
                               counter.size() * (1 + round % 2));
            const QRect clip(dice.bounded(10), dice.bounded(10), 20, 20);
            QImage ours = noise(dice, {30, 30});
            QImage theirs = ours.copy();
            Canvas{ours.bits(), ours.bytesPerLine(), clip}.blend(target, counter);
            QPainter painter(&theirs);
            painter.setClipRect(clip);
            painter.drawImage(target.topLeft(), counter.scaled(target.size()));
            painter.end();
            QCOMPARE(ours, theirs);
        }
    }

    static void bandsGiveWhatOnePainterDoes()
    {
        const Game game = openGame(fixturePath(u"traits/posed.vsav"_s));
        const GameView view(game.timeline[0].state, referee());
        ImageStore images(game.module->assets());
        const Scene scene = buildScene(view, *view.mainMap(), images);
        for (const auto& [zoom, ratio] : {std::pair(1.0, 1.0), {0.4, 1.0}, {0.7, 1.5}}) {
            const QTransform toImage = QTransform::fromScale(zoom, zoom);
            QImage whole(900, 700, QImage::Format_RGB32);
            QImage banded = whole.copy();
            whole.fill(Qt::white);
            whole.setDevicePixelRatio(ratio);
            QPainter painter(&whole);
            painter.setWorldTransform(toImage);
            ScenePainter(painter, images, ScenePainter::Patience::Waits).paintPieces(scene, scene.extent);
            painter.end();
            const auto draw = [&](ScenePainter& pieces, QPainter& /*painter*/, const QRectF& area) {
                pieces.paintPieces(scene, area);
            };
            BandPainting{toImage, ratio, &images, ScenePainter::Patience::Waits, Qt::white, draw}.paint(
                banded, banded.rect());
            int differing = 0;
            for (int y = 0; y < whole.height(); ++y) {
                for (int x = 0; x < whole.width(); ++x)
                    differing += std::abs(qGray(whole.pixel(x, y)) - qGray(banded.pixel(x, y))) > 12 ? 1 : 0;
            }
            QCOMPARE_LE(differing, 20); // Qt rounds a slanted edge anew where a band cuts it
        }
    }

    static void aLargeSvgBoardShowsThePartInViewFirst()
    {
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='3000' height='2000'>"
                               "<rect x='1000' y='1000' width='100' height='100' fill='blue'/></svg>";
        const Game game = makeGame(
            makeModule(
                "<Map mapName='Main'><BoardPicker><Board name='Board' image='b.svg'/></BoardPicker></Map>",
                {{u"images/b.svg"_s, svg}}),
            {});
        const GameView view(game.timeline[0].state, {});
        ImageStore images(game.module->assets());
        const Scene scene = buildScene(view, *view.mainMap(), images);
        QImage shown(400, 300, QImage::Format_RGB32);
        const auto paint = [&] {
            shown.fill(Qt::white);
            QPainter painter(&shown);
            painter.translate(-900, -900);
            ScenePainter parts(painter, images, ScenePainter::Patience::DrawsReady);
            parts.paintPartsOfBoards(scene, {900, 900, 400, 300});
            return parts.missing();
        };
        const QList<Sprite> wanted = paint();
        QCOMPARE(wanted.size(), 1);
        QCOMPARE_LT(wanted.first().pixels.width(), 500);
        prepareSprites(wanted, images);
        QVERIFY(paint().isEmpty());
        QCOMPARE(shown.pixelColor(100, 100), QColor(Qt::blue));
        QCOMPARE(shown.pixelColor(99, 99), QColor(Qt::white));
    }
};

HEXLENS_TEST(BandsTest, bands)

} // namespace hexlens::test

#include "bands_test.moc"
