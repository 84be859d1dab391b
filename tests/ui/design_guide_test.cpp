#include "tests/ui/designer.h"
#include "ui/design/piece_table.h"

#include <QListWidget>
#include <QPushButton>

namespace hexlens::test {
namespace {

constexpr QSizeF hexPitch(62.35, 72);
constexpr QPointF firstHex(52, 46);

QPointF hexCentre(QPointF first, QSizeF pitch, int column, int row)
{
    return first + QPointF(column * pitch.width(), (row + (column % 2) / 2.0) * pitch.height());
}

/// A map as a scanner gives it, with its hexes printed on it.
QImage scannedMap()
{
    QImage map(730, 560, QImage::Format_RGB32);
    map.fill(QColor(226, 222, 186));
    QPainter painter(&map);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int column = 0; column < 11; ++column) {
        for (int row = 0; row < 7; ++row) {
            QPolygonF corners;
            for (int corner = 0; corner < 6; ++corner)
                corners << hexCentre(firstHex, hexPitch, column, row)
                               + QLineF::fromPolar(hexPitch.width() * 2 / 3, corner * 60).p2();
            painter.setPen(QColor(140, 130, 100));
            painter.setBrush((column * 5 + row * row) % 7 == 3 ? QColor(150, 185, 125)
                                                               : QColor(226, 222, 186));
            painter.drawPolygon(corners);
        }
    }
    QPainterPath river({330, 0});
    river.cubicTo(420, 180, 270, 340, 400, 560);
    painter.strokePath(river, QPen(QColor(95, 150, 205), 9));
    return map;
}

QImage counterPicture(const QColor& colour)
{
    QImage counter(50, 50, QImage::Format_RGB32);
    counter.fill(colour);
    QPainter painter(&counter);
    painter.drawRects(QList<QRect>{{0, 0, 49, 49}, {13, 8, 24, 16}});
    painter.drawLines(QList<QLine>{{13, 8, 37, 24}, {13, 24, 37, 8}});
    return counter;
}

} // namespace

/// Follows docs/guides/first-module.md. With HEXLENS_PICTURES naming a folder, its pictures are written
/// there.
class DesignGuideTest : public QObject {
    Q_OBJECT

    static void picture(Designer& window, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("HEXLENS_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(1000); // pictures are decoded
            QVERIFY(window.main().grab().save(folder + u'/' + name + ".png"_L1, nullptr, 0));
        }
    }

    static void layOutTheMap(Designer& window)
    {
        window.select(u"Board"_s);
        window.field("image")->actions().first()->trigger();
        window.chooseFile(window.path(u"map.png"_s));
        QTRY_COMPARE(window.at(u"Board"_s).value("image"), u"map.png");

        window.select(u"Hex grid"_s);
        const QSizeF usualPitch(55.4256, 64);
        window.dragOnBoard({40, 32}, firstHex);
        window.dragOnBoard(hexCentre(firstHex, usualPitch, 10, 6), hexCentre(firstHex, hexPitch, 10, 6),
                           Qt::ShiftModifier);
        const Element& grid = window.at(u"HexGrid"_s);
        const QPointF far = hexCentre(QPointF(grid.number("x0"), grid.number("y0")),
                                      {grid.real("dx", 0), grid.real("dy", 0)}, 10, 6);
        QVERIFY(QLineF(far, hexCentre(firstHex, hexPitch, 10, 6)).length() < 3);
        QVERIFY(QLineF(QPointF(grid.number("x0"), grid.number("y0")), firstHex).length() < 3);
        picture(window, u"design-grid"_s);
        window.tick("visible");
    }

    static void makeTheCounters(Designer& window)
    {
        window.pressButton(u"Import CSV"_s);
        window.chooseFile(window.path(u"counters.csv"_s));
        QTRY_COMPARE(window.design().design().module()->allSlots().size(), 7);

        window.select(u"Guards"_s);
        window.selectTrait(u"Prototype"_s);
        QTest::keyClick(window.find<QListWidget>("traitList"), Qt::Key_Return);
        window.chooseFrom(window.find<QPushButton>("addTrait"), "label");
        window.type("text", u"$Attack$-$Move$"_s);
        window.type("size", u"15"_s);
        window.type("verticalOffset", u"48"_s);
        window.type("nameFormat", u"$pieceName$"_s);
        picture(window, u"design-piece"_s);

        window.select(u"Sides"_s);
        window.type("sides", u"Red, Blue"_s);
        window.select(u"River Crossing"_s);
        QTRY_COMPARE(window.find<PieceTable>()->model()->rowCount(), 7);
        picture(window, u"design-table"_s);
    }

private slots:
    static void aSmallHexGame()
    {
        Designer window;
        QVERIFY(scannedMap().save(window.path(u"map.png"_s)));
        QVERIFY(counterPicture({225, 130, 115}).save(window.path(u"red.png"_s)));
        QVERIFY(counterPicture({140, 175, 225}).save(window.path(u"blue.png"_s)));
        writeFile(window.path(u"counters.csv"_s),
                  "name,image,Side,Attack,Move,location,place\n1st Foot,red.png,Red,4,4,0203,\n2nd "
                  "Foot,red.png,Red,3,4,0205,\n"
                  "Guards,blue.png,Blue,6,4,0903,\nMilitia,blue.png,Blue,2,3,0905,\n"
                  "Red reserve,red.png,Red,2,4,,Pieces / Reserves\nBlue reserve,blue.png,Blue,2,4,,Pieces / "
                  "Reserves\n");
        const QString module = window.path(u"River Crossing.vmod"_s);
        Window::clickButton(&window.main(), u"New Module"_s);
        window.chooseFile(module);
        window.waitForPage();
        layOutTheMap(window);
        makeTheCounters(window);

        window.press(Qt::Key_F5);
        QTRY_COMPARE(window.workspace(), Workspace::Play);
        window.waitForBoard();
        window.drag(window.pointOf(u"0203"_s), window.pointOf(u"0404"_s));
        QTRY_COMPARE(window.namesAt(u"0404"_s), QStringList{u"1st Foot"_s});

        window.pressButton(u"Design"_s);
        window.waitForPage();
        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());
        QCOMPARE(GameView(openGame(module).timeline[0].state, {}).pieces().size(), 4);
        if (const QString kept = qEnvironmentVariable("HEXLENS_GUIDE_MODULE");
            !kept.isEmpty()) // to play in VASSAL
            writeFile(kept, readFile(module));
    }
};

HEXLENS_TEST(DesignGuideTest, design_guide)

} // namespace hexlens::test

#include "design_guide_test.moc"
