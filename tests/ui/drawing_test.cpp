#include "tests/render/drawing.h"
#include "tests/ui/window.h"

#include <QRandomGenerator>

namespace hexlens::test {

/// The window takes short cuts while the view moves. What it ends up showing must not tell.
class DrawingTest : public QObject {
    Q_OBJECT

    static QImage settledPicture(Window& window)
    {
        Window::waitFor("the whole picture", [&] {
            window.map().repaint();
            return window.map().isComplete();
        });
        return window.map().grab().toImage();
    }

    /// Other overlays make it forget what it has kept.
    static QImage freshPicture(Window& window)
    {
        window.press(Qt::Key_G);
        window.map().repaint();
        window.press(Qt::Key_G);
        return settledPicture(window);
    }

    static int differingPixels(const QImage& a, const QImage& b)
    {
        constexpr int visible = 12;
        int count = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > visible ? 1 : 0;
        }
        return count;
    }

private slots:
    void panningLeavesNoSeams_data()
    {
        QTest::addColumn<bool>("hasOverlays");
        QTest::addColumn<double>("shareThatMayDiffer");
        QTest::newRow("the board") << false << 0.0;
        // Qt shifts a line or a letter by up to a pixel where it crosses the picture's edge.
        QTest::newRow("grid and names") << true << 0.003;
    }

    void panningLeavesNoSeams()
    {
        QFETCH(const bool, hasOverlays);
        QFETCH(const double, shareThatMayDiffer);
        Window window;
        window.openSample();
        if (hasOverlays) {
            window.press(Qt::Key_G);
            window.press(Qt::Key_N);
        }
        QRandomGenerator random(3);
        for (const double zoom : {0.5, 1.0, 1.68}) {
            window.map().setZoom(zoom);
            settledPicture(window);
            for (int i = 0; i < 12; ++i) {
                const QPoint from(200, 200);
                window.drag(from, from + QPoint(random.bounded(-40, 41), random.bounded(-40, 41)),
                            Qt::MiddleButton);
                window.map().repaint();
            }
            const QImage scrolled = settledPicture(window);
            QCOMPARE_LE(differingPixels(scrolled, freshPicture(window)),
                        shareThatMayDiffer * scrolled.width() * scrolled.height());
        }
    }

    /// A crowd is kept as a picture too.
    void aCrowdIsShownAsItLies()
    {
        QRandomGenerator random(5);
        QList<QByteArray> crowd;
        for (int i = 0; i < 300; ++i)
            crowd.append(addPiece(QByteArray::number(i), "Unit",
                                  "Main;" + QByteArray::number(random.bounded(800)) + ';'
                                      + QByteArray::number(random.bounded(500)),
                                  {}, i % 2 == 0 ? "red.png" : "blue.png"));
        crowd.append(addPiece("last", "Flag", "Main;250;250", {}, "green.png"));
        Window window;
        window.openMade(plainMap("Main"), crowd, counterImages(), {{movePiece("last", "Main;450;250")}});
        window.map().setZoom(2);
        settledPicture(window);
        for (int i = 0; i < 8; ++i) {
            window.drag({200, 200},
                        QPoint(200, 200) + QPoint(random.bounded(-30, 31), random.bounded(-30, 31)),
                        Qt::MiddleButton);
            window.map().repaint();
        }
        const QImage scrolled = settledPicture(window);
        window.document().select({PieceId(u"last"_s)});
        window.document().select({});
        QCOMPARE(differingPixels(scrolled, settledPicture(window)), 0);
        window.press(Qt::Key_PageDown);
        const QPoint beside =
            (window.map().camera().transform().map(QPointF(460, 262)) * window.map().devicePixelRatio())
                .toPoint();
        QCOMPARE(settledPicture(window).pixelColor(beside), QColor(Qt::green));
    }

    void aPassingZoomIsSketchedAndThenFinished()
    {
        Window window;
        window.openSample();
        const QImage before = settledPicture(window);
        const double zoom = window.map().camera().zoom();
        window.press(Qt::CTRL | Qt::Key_Plus);
        const QImage sketch = window.map().grab().toImage();
        QVERIFY(window.map().camera().zoom() > zoom);
        QVERIFY(!window.map().isComplete());
        Window::waitFor("the end of the zoom", [&] { return window.map().isComplete(); });
        const QImage after = window.map().grab().toImage();
        QCOMPARE(differingPixels(after, freshPicture(window)), 0);
        QCOMPARE_LT(differingPixels(sketch, after), differingPixels(before, after));
    }
};

HEXLENS_TEST(DrawingTest, drawing)

} // namespace hexlens::test

#include "drawing_test.moc"
