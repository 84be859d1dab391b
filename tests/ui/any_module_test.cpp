#include "tests/render/drawing.h"
#include "tests/support/locked_module.h"
#include "tests/ui/window.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace hexlens::test {

/// Modules without a grid, with preferences, and with switches for the picture.
class AnyModuleTest : public QObject {
    Q_OBJECT

    static void play(Window& window, const QByteArray& components, const Commands& commands)
    {
        window.openMade(components, commands, counterImages());
        window.lookAs(u"pw-red"_s);
        window.map().setFocus();
    }

    static QByteArray bareMap(const QByteArray& members = {})
    {
        return "<Map mapName='Main'><BoardPicker><Board name='Board' width='800' height='600'/></BoardPicker>"
               + members + "</Map>";
    }

    static void dragOnMap(Window& window, QPoint from, QPoint to)
    {
        const QTransform toView = window.map().camera().transform();
        window.drag(toView.map(from), toView.map(to));
    }

    static const Entity* containerOfMover(Window& window)
    {
        const Entities& entities = window.document().view()->entities();
        return entities.containerOf(*entities.find(PieceId(u"1"_s)));
    }

private slots:
    static void twoPiecesStackOnAMapWithoutAGrid()
    {
        Window window;
        play(window, bareMap(),
             {addPiece("1", "Mover", "Main;100;100", {}, "blue.png"),
              addPiece("2", "Bar", "Main;300;300", {}, "bar.png")});
        dragOnMap(window, {100, 100}, {330, 303});
        const Entity* stack = containerOfMover(window);
        QVERIFY(stack != nullptr);
        QCOMPARE(stack->members.size(), 2);
        QCOMPARE(stack->place.position, QPoint(300, 300));
    }

    static void aCardIsDroppedOnTheEdgeOfADeck()
    {
        Window window;
        play(window, bareMap("<DrawPile name='Pile' x='300' y='300'/>"),
             {addPiece("1", "Mover", "Main;100;100", {}, "blue.png"),
              addPiece("2", "Bar", "Main;300;300", {}, "bar.png"), addDeck("d", "Main;300;300;false;2")});
        dragOnMap(window, {100, 100}, {335, 300});
        const Entity* deck = containerOfMover(window);
        QVERIFY(deck != nullptr && deck->isDeck());
    }

    static void lookingRunsNoStartUpCommandButPlayingDoes()
    {
        Window window;
        play(window, lockedComponents(), {addLockedUnit("red.png")});
        QTRY_COMPARE(window.document().viewpoint().preferences.value(u"Ready"_s), u"true");
        QCOMPARE(window.document().stepCount(), 0);
        window.click(u"A1"_s);
        window.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(window.document().stepCount(), 2);
        QVERIFY(window.namesAt(u"A1"_s).isEmpty());
    }

    static void yourTurnRunsTheStartUpCommands()
    {
        Window window;
        window.openMade(lockedComponents(), {addLockedUnit("red.png")}, counterImages(), {{"CHAT* hm"}});
        window.lookAs(u"pw-red"_s);
        QCOMPARE(window.document().stepCount(), 1);
        window.pressButton(u"Your Turn"_s);
        QCOMPARE(window.document().stepCount(), 2);
    }

    static void aPieceOfASpreadStackLandsWhereItIsShown()
    {
        Commands pile;
        for (const QByteArray id : {"1", "2", "3", "4", "5", "6", "7"})
            pile.append(addPiece(id, "Unit " + id, "Main;150;450", {}, "red.png"));
        Window window;
        play(window, plainMap("Main"), pile << addStack("s", "Main;150;450;1;2;3;4;5;6;7"));
        QTest::mouseDClick(&window.map(), Qt::LeftButton, {}, window.pointOf(u"B5"_s));
        const QPoint top = window.pane().scene().items.back().position;
        const QStringList taken = window.selectedNames();
        QVERIFY(top.y() < 400 && taken.size() == 1);
        window.drag(window.map().camera().transform().map(top), window.pointOf(u"F2"_s));
        QCOMPARE(window.namesAt(u"F2"_s), taken);
    }

    static void aMenuEntryKeepsItsMeaningWhenTheStartUpAddsAnother()
    {
        Window window;
        play(window,
             plainMap("Main")
                 + "<GlobalProperties><GlobalProperty name='Ready' initialValue='false'/></GlobalProperties>"
                   "<StartupGlobalKeyCommand hotkey='57358,0,wake' whenToApply='everyLaunchOfSession'/>",
             {addLockedUnit("red.png")});
        QTest::mouseClick(&window.map(), Qt::RightButton, {}, window.pointOf(u"A1"_s));
        QMenu* menu = nullptr;
        Window::waitFor("the menu", [&] {
            return (menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) != nullptr;
        });
        VERIFY_CONTAINS(menu->actions().first()->text(), u"Dismiss");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QVERIFY(window.namesAt(u"A1"_s).isEmpty());
    }

    static void aPreferenceIsKeptForTheUser()
    {
        const Commands sign{addPiece("1", "Sign", "Main;50;50",
                                     {{"label;;;12;;0,0,0;c;0;c;0;c;c;$label$;Dialog;0;0;", "Pace $Pace$"}},
                                     "red.png")};
        {
            Window window;
            play(window, lockedComponents(), sign);
            QCOMPARE(window.namesAt(u"A1"_s), QStringList{u"Pace 3"_s});
            window.choose("modulePreferences");
            QDialog* form = window.dialog();
            auto* pace = form->findChild<QLineEdit*>("Pace"_L1);
            QTest::keyClicks(pace, u"x"_s);
            Window::clickButton(form, u"OK"_s);
            QVERIFY(form->isVisible());
            pace->selectAll();
            QTest::keyClicks(pace, u"7"_s);
            Window::clickButton(form, u"OK"_s);
            QCOMPARE(window.namesAt(u"A1"_s), QStringList{u"Pace 7"_s});
            QVERIFY(!window.main().isWindowModified());
        }
        Window window(Window::Settings::Kept);
        play(window, lockedComponents(), sign);
        QCOMPARE(window.namesAt(u"A1"_s), QStringList{u"Pace 7"_s});
    }

    static void aLayerControlChangesThePictureAndNotTheGame()
    {
        Window window;
        play(
            window,
            bareMap(
                "<LayeredPieceCollection layerOrder='Ground,Air' property='Level'><LayerControl text='Hide "
                "air' "
                "command='Switch Layer between Active and Inactive' layers='Air'/></LayeredPieceCollection>"),
            {addPiece("1", "Plane", "Main;100;100", {{"mark;Level", "Air"}}, "blue.png"),
             addPiece("2", "Tank", "Main;300;300", {{"mark;Level", "Ground"}}, "red.png")});
        for (const bool showsPlane : {false, true}) {
            window.pressButton(u"Hide air"_s);
            QCOMPARE(window.pane().scene().itemAt(QPoint(100, 100)) != nullptr, showsPlane);
            QVERIFY(window.pane().scene().itemAt(QPoint(300, 300)) != nullptr);
        }
        QCOMPARE(window.document().stepCount(), 0);
    }
};

HEXLENS_TEST(AnyModuleTest, any_module)

} // namespace hexlens::test

#include "any_module_test.moc"
