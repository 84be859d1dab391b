#include "tests/render/drawing.h"
#include "tests/ui/window.h"
#include "ui/commands/menu_commands.h"

#include <QMenuBar>
#include <QTextBrowser>

namespace hexlens::test {

/// A key has one meaning at a time, and the menus show that one.
class KeysTest : public QObject {
    Q_OBJECT

    /// The module has Ctrl+S for a card, Ctrl+G for its dice, and Alt+F for its charts.
    static void open(Window& window)
    {
        window.openMade(
            plainMap("Main")
                + "<DiceButton text='Roll' hotkey='71,130'/>"
                  "<ChartWindow name='Tables' hotkey='70,520'><Chart chartName='Fire' "
                  "fileName='red.png'/></ChartWindow>",
            {addPiece("1", "Landwehr", "Main;50;50", {{"delete;Play for SR;83,130", ""}}, "red.png")},
            counterImages());
    }

    static QKeySequence keyOf(Window& window, const char* action)
    {
        return window.find<QAction>(action)->shortcut();
    }

    static void play(Window& window)
    {
        open(window);
        window.lookAs(u"pw-red"_s);
        Window::waitFor("the keys", [&] { return keyOf(window, "save") != QKeySequence::Save; });
        window.map().setFocus();
    }

private slots:
    static void inPlayOurCommandsGetKeysThatTheModuleLeaves()
    {
        Window window;
        play(window);
        QCOMPARE(keyOf(window, "save"), QKeySequence(Qt::CTRL | Qt::ALT | Qt::Key_S));
        VERIFY_CONTAINS(window.find<QAction>("save")->toolTip(), u"Save (Ctrl+Alt+S)");
        QHash<QString, QString> meanings;
        window.click(u"A1"_s);
        for (const MenuEntry& command : commandsOf(*window.main().menuBar())) {
            for (const QString& key : command.keys) {
                QVERIFY2(!meanings.contains(key), qPrintable(key));
                meanings.insert(key, command.path.last());
            }
        }
        QCOMPARE(meanings.value(u"Ctrl+S"_s), u"Play for SR");
        QCOMPARE(meanings.value(u"Ctrl+G"_s), u"Roll");

        window.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(window.document().stepCount(), 1);
        window.press(Qt::CTRL | Qt::ALT | Qt::Key_S);
        QTRY_VERIFY(!window.main().isWindowModified());
        window.enter(Workspace::Edit);
        QCOMPARE(keyOf(window, "save"), QKeySequence(QKeySequence::Save));
    }

    static void aKeyPressedOutOfHabitSaysWhatItDidAndIsUndone()
    {
        Window window;
        play(window);
        window.click(u"A1"_s);
        window.press(QKeySequence::Save);
        QVERIFY(window.namesAt(u"A1"_s).isEmpty());
        auto* notice = window.find<Banner>("notice");
        VERIFY_CONTAINS(notice->text(), u"Ctrl+S: Landwehr");
        VERIFY_CONTAINS(notice->text(), u"Save has the key Ctrl+Alt+S");
        Window::clickButton(notice, u"Undo"_s);
        QCOMPARE(window.namesAt(u"A1"_s), QStringList{u"Landwehr"_s});
    }

    static void aClaimedKeyThatNoPieceTakesOffersOurCommand()
    {
        Window window;
        play(window);
        window.pressButton(u"Roll"_s);
        window.press(QKeySequence::Save);
        QVERIFY(window.main().isWindowModified());
        Window::clickButton(window.find<Banner>("notice"), u"Save"_s);
        QTRY_VERIFY(!window.main().isWindowModified());
    }

    static void theModulesKeysWorkFromTheRecordToo()
    {
        Window window;
        play(window);
        window.click(u"A1"_s);
        window.press(Qt::ALT | Qt::Key_6);
        QVERIFY(!window.map().hasFocus());
        window.press(QKeySequence::Save);
        QVERIFY(window.namesAt(u"A1"_s).isEmpty());
    }

    static void aChartsKeyIsTheModulesInEveryWorkspace()
    {
        Window window;
        open(window);
        QCOMPARE(window.main().menuBar()->actions().first()->text(), u"File");
        window.press(Qt::ALT | Qt::Key_F);
        QVERIFY(window.find<QWidget>("Test/0")->isVisible());
        window.openSample();
        QCOMPARE(window.main().menuBar()->actions().first()->text(), u"&File");
    }

    static void theKeyThatDeletesInPlayMakesNothingInEdit()
    {
        Window window;
        window.openMade(plainMap("Main"),
                        {addPiece("1", "Tank", "Main;50;50", {{"delete;Delete;68,130", ""}}, "red.png")},
                        counterImages());
        window.enter(Workspace::Edit);
        window.click(u"A1"_s);
        window.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(window.document().stepCount(), 0);
    }
};

HEXLENS_TEST(KeysTest, keys)

} // namespace hexlens::test

#include "keys_test.moc"
