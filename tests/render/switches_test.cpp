#include "tests/render/drawing.h"
#include "tests/support/sketch.h"

namespace hexlens::test {

/// What one user's selection and buttons change in the picture.
class SwitchesTest : public QObject {
    Q_OBJECT

    static QColor colourAt(Drawing& drawing, QPoint point, const SceneOptions& options)
    {
        const Scene scene = buildScene(drawing.view, *drawing.view.mainMap(), drawing.images, options);
        return must(renderScene(scene, drawing.images, {.area = {0, 0, 800, 600}})).pixelColor(point);
    }

    /// As the button with that index does.
    static void press(const Drawing& drawing, qsizetype button, SceneOptions& options)
    {
        options.switches.take(std::get<ViewSwitch>(drawing.game.module->controls().buttons.at(button).effect),
                              drawing.view);
    }

    static qsizetype firstSwitch(const Drawing& drawing)
    {
        const auto& buttons = drawing.game.module->controls().buttons;
        return std::ranges::find_if(
                   buttons, [](const auto& each) { return std::holds_alternative<ViewSwitch>(each.effect); })
               - buttons.begin();
    }

private slots:
    static void peekShowsTheFaceOnlyToItsOwnerWhileItIsSelected()
    {
        const Commands masked{addPiece("1", "Unit", "Main;50;50",
                                       {{"obs;70,130;blue.png;Mask;P80,130;Back;player:;Peek", "red;"}},
                                       "red.png")};
        Drawing owners(masked, player("red"));
        const QSet<PieceId> unit{PieceId(u"1"_s)};
        QCOMPARE(colourAt(owners, {50, 50}, {.selected = unit}), QColor(Qt::blue));
        QCOMPARE(colourAt(owners, {50, 50}, {.selected = unit, .peeked = unit}), QColor(Qt::red));
        QCOMPARE(colourAt(owners, {50, 50}, {.peeked = unit}), QColor(Qt::blue));
        Drawing others(masked, player("blue"));
        const QSet<PieceId> either = unit + QSet{others.scene.items.at(0).id};
        QCOMPARE(colourAt(others, {50, 50}, {.selected = either, .peeked = either}), QColor(Qt::blue));
    }

    static void aShadersButtonSwitchesIt_data()
    {
        QTest::addColumn<bool>("startsOn");
        QTest::newRow("starts on") << true;
        QTest::newRow("starts off") << false;
    }
    static void aShadersButtonSwitchesIt()
    {
        QFETCH(const bool, startsOn);
        Drawing drawing(
            {}, {},
            plainMap("Main",
                     "<MapShader name='Night' buttonText='Night' type='Background' pattern='100% (Solid)' "
                     "color='0,0,255' opacity='100' startsOn='"
                         + flagText(startsOn).toUtf8() + "'/>"));
        SceneOptions options;
        for (const bool isOn : {startsOn, !startsOn, startsOn}) {
            QCOMPARE(colourAt(drawing, {30, 30}, options), isOn ? QColor(Qt::blue) : bareBoard);
            press(drawing, firstSwitch(drawing), options);
        }
    }

    static void aHighlighterMarksTheSelectedPiecesThatFit_data()
    {
        QTest::addColumn<QByteArray>("look");
        QTest::addColumn<QPoint>("offset");
        QTest::newRow("an outline") << "color='0,0,255' thickness='8'"_ba << QPoint(22, 0);
        QTest::newRow("an image") << "useImage='true' image='blue.png' xoffset='0' yoffset='45'"_ba
                                  << QPoint(0, 45);
    }
    static void aHighlighterMarksTheSelectedPiecesThatFit()
    {
        QFETCH(const QByteArray, look);
        QFETCH(const QPoint, offset);
        Drawing drawing({addPiece("1", "Gun", "Main;50;50", {}, "red.png"),
                         addPiece("2", "Cart", "Main;250;50", {}, "red.png")},
                        {},
                        plainMap("Main", "<SelectionHighlighters><SelectionHighlighter match='BasicName=Gun' "
                                             + look + "/></SelectionHighlighters>"));
        const SceneOptions both{.selected = {PieceId(u"1"_s), PieceId(u"2"_s)}};
        QCOMPARE(colourAt(drawing, QPoint(50, 50) + offset, both), QColor(Qt::blue));
        QCOMPARE(colourAt(drawing, QPoint(250, 50) + offset, both), bareBoard);
        QCOMPARE(colourAt(drawing, QPoint(50, 50) + offset, {}), bareBoard);
    }
};

HEXLENS_TEST(SwitchesTest, switches)

} // namespace hexlens::test

#include "switches_test.moc"
