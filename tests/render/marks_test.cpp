#include "core/render/vasl/sight_marks.h"
#include "tests/render/drawing.h"

namespace hexlens::test {
namespace {

QList<ActionMarks> oneOfEachMark()
{
    const QRect piece(80, 80, 40, 40);
    const QLine line(60, 60, 140, 140);
    return {{.arrows = {line}},
            {.changed = {piece}},
            {.appeared = {piece}},
            {.gone = {{100, 100}}},
            {.flares = {{100, 100}}},
            {.threads = {line}},
            {.path = QList<QPoint>{{60, 60}, {140, 60}, {140, 140}}}};
}

/// The map's point (100, 100) lies at the centre.
QTransform markView(double zoom)
{
    return QTransform::fromTranslate(250, 250).scale(zoom, zoom).translate(-100, -100);
}

QImage markPicture(const ActionMarks& marks, double zoom, const QColor& board)
{
    QImage image(500, 500, QImage::Format_ARGB32_Premultiplied);
    image.fill(board);
    QPainter painter(&image);
    painter.setWorldTransform(markView(zoom));
    paintActionMarks(painter, marks);
    return image;
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void aLinesTagNeverHidesItsEnd()
    {
        const QPoint centre(200, 100);
        for (int x = 10; x < 400; x += 38) {
            for (const int y : {40, 95, 160}) {
                QImage picture(400, 200, QImage::Format_RGB32);
                picture.fill(Qt::gray);
                QPainter painter(&picture);
                paintSightMark(painter,
                               {.line = {centre, {x, y}}, .targetTag = u"T8 · range 16 · Blocked"_s});
                QCOMPARE(picture.pixelColor(x, y), QColor(Qt::white));
            }
        }
    }

    void differInShape()
    {
        QList<QImage> shapes;
        for (const ActionMarks& marks : oneOfEachMark()) {
            const QImage shape = markPicture(marks, 1, Qt::transparent).createAlphaMask();
            QVERIFY(!shapes.contains(shape));
            shapes.append(shape);
        }
    }

    void showOnAnyBoardAndStayWithinReach()
    {
        for (const ActionMarks& marks : oneOfEachMark()) {
            for (const auto& [zoom, board] : {std::pair(0.1, Qt::white), {1, Qt::black}, {4, Qt::yellow}}) {
                QImage image = markPicture(marks, zoom, board);
                const QImage bare = markPicture({}, zoom, board);
                QVERIFY(image != bare);
                const QMargins reach = QMargins() + actionMarkReach;
                QPainter(&image).fillRect(markView(zoom).mapRect(marks.bounds()) + reach, board);
                QCOMPARE(image, bare);
            }
        }
    }
};

HEXLENS_TEST(MarksTest, marks)

} // namespace hexlens::test

#include "marks_test.moc"
