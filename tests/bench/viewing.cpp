#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/support/games.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QDockWidget>
#include <QRandomGenerator>

namespace hexlens::bench {
namespace {

using namespace test;

constexpr QSize crowdedBoard(10'000, 7'000);
constexpr int crowd = 10'000;
constexpr int counterKinds = 300;

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray countryside(QRandomGenerator& random)
{
    QImage fields(crowdedBoard / 40, QImage::Format_RGB32);
    for (int y = 0; y < fields.height(); ++y) {
        for (int x = 0; x < fields.width(); ++x)
            fields.setPixelColor(x, y,
                                 QColor::fromHsv(random.bounded(40, 140), 90, random.bounded(150, 230)));
    }
    return encoded(fields.scaled(crowdedBoard, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "JPEG");
}

QByteArray counterPicture(int kind)
{
    QImage image(72, 72, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(QColor::fromHsv(kind, 120, 220));
    painter.drawRoundedRect(QRectF(1, 1, 70, 70), 6, 6);
    painter.drawText(image.rect(), Qt::AlignCenter, QString::number(kind));
    return encoded(image, "PNG");
}

/// VASSAL draws the board's hexes and their numbers. Each counter has a label, and every tenth is turned.
QString writeCrowdedGame(const QTemporaryDir& folder)
{
    QRandomGenerator random(1944);
    QList<ZipEntry> images{{u"images/board.jpg"_s, countryside(random)}};
    for (int kind = 0; kind < counterKinds; ++kind)
        images.append({u"images/%1.png"_s.arg(kind), counterPicture(kind)});
    writeFile(
        folder.filePath(u"test.vmod"_s),
        moduleBytes("<Map mapName='Main'><BoardPicker><Board name='Board' image='board.jpg'>"
                    "<HexGrid x0='0' y0='0' dx='87' dy='100' visible='true'>"
                    "<HexGridNumbering visible='true' fontSize='12'/></HexGrid></Board></BoardPicker></Map>",
                    images));
    QList<QByteArray> commands;
    for (int i = 0; i < crowd; ++i) {
        const QByteArray place = "Main;" + QByteArray::number(random.bounded(crowdedBoard.width())) + ';'
                                 + QByteArray::number(random.bounded(crowdedBoard.height()));
        commands.append(addPiece(QByteArray::number(i), "Unit", place,
                                 {{"rotate;6;;;;", i % 10 == 0 ? "1" : "0"},
                                  {"label;;;10;255,255,255", QByteArray::number(i % 100)}},
                                 QByteArray::number(i % counterKinds) + ".png"));
    }
    QString path = folder.filePath(u"crowded.vsav"_s);
    writeFile(path, must(must(SaveFile::fromText(gameText(commands), path)).toBytes()));
    return path;
}

/// One move in each 60 Hz frame, while the decoding that it causes goes on beside it.
void reportFrames(const QString& what, int count, const std::function<void(int)>& move)
{
    using namespace std::chrono_literals;
    std::vector<double> times;
    for (int i = 0; i < count; ++i) {
        const QDeadlineTimer next(16ms, Qt::PreciseTimer);
        times.push_back(TimedWindow::frame([&] { move(i); }));
        QThread::usleep(next.remainingTimeNSecs() / 1000);
    }
    reportTime(u"%1, 95th percentile of %2 frames (the slowest took %3 ms)"_s.arg(what).arg(count).arg(
                   percentile(times, 1), 0, 'f', 0),
               percentile(times, 0.95), u"a 60 Hz frame"_s, frameMilliseconds);
}

} // namespace

void benchViewing()
{
    const QTemporaryDir folder;
    TimedWindow window;
    window.open(writeCrowdedGame(folder));
    MapView& board = window.board();
    window.longestPause([&] {
        for (QDockWidget* dock : window.findChildren<QDockWidget*>())
            dock->hide();
        QCoreApplication::processEvents();
        window.resize(window.size() + QSize(1920, 1080) - board.size());
    });

    for (const double zoom : {0.15, 0.35, 0.7, 1.0, 2.0}) {
        window.longestPause([&] {
            board.setZoom(zoom);
            board.centreOn(QRectF(QPointF(), crowdedBoard).center());
        });
        reportFrames(u"Panning over 10,000 pieces on 10,000 × 7,000, at %1%"_s.arg(zoom * 100), 120,
                     [&](int i) { board.panBy(QPointF(std::cos(i / 15.0), std::sin(i / 15.0)) * 25); });
    }
    constexpr int notches = 15;
    reportFrames(u"Zooming there between 200% and 15%, a notch in each frame"_s, 8 * notches,
                 [&](int i) { board.zoomBy(i / notches % 2 == 0 ? -1 : 1); });
}

} // namespace hexlens::bench
