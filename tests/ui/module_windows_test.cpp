#include "core/queries/clocks_and_locks.h"
#include "tests/render/drawing.h"
#include "tests/support/sketch.h"
#include "tests/ui/window.h"
#include "ui/table/piece_grid.h"
#include "ui/widgets/picture_view.h"

#include <QBuffer>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPdfWriter>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolBar>

namespace hexlens::test {

/// The module's own charts, palettes, lists, options, clocks, help and sounds.
class ModuleWindowsTest : public QObject {
    Q_OBJECT

    static QByteArray slot(const QByteArray& gpid, const QByteArray& name)
    {
        return "<PieceSlot entryName='" + name + "' gpid='" + gpid + "'>"
               + addPiece("null", name, "null;0;0", {}, "red.png") + "</PieceSlot>";
    }

    static void play(Window& window, const QByteArray& components, const QList<QByteArray>& commands = {},
                     const QList<ZipEntry>& files = {})
    {
        window.openMade(components, commands, counterImages() + files);
        window.lookAs(u"pw-red"_s);
        window.waitForBoard();
    }

    static void turnToTab(const QTabWidget* tabs, int tab)
    {
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tab).center());
    }

    static QStringList namesIn(const PieceGrid* grid)
    {
        QStringList names;
        for (int row = 0; row < grid->model()->rowCount(); ++row)
            names.append(grid->model()->index(row, 0).data().toString());
        return names;
    }

    static QByteArray wave(const QByteArray& samples) { return "RIFF\x24\x01\x01\x01WAVEfmt " + samples; }

private slots:
    static void chartsOpenAsTheModulesTabs()
    {
        Window window;
        play(window,
             plainMap("Main")
                 + "<ChartWindow name='Charts'><TabWidget><Chart chartName='Fire' fileName='bar.png'/>"
                   "<HtmlChart chartName='Terrain' fileName='terrain.html'/><MapWidget entryName='Reserve'>"
                 + plainMap("Reserve", {}, "WidgetMap") + "</MapWidget></TabWidget></ChartWindow>",
             {addPiece("1", "Tank", "Reserve;50;50", {}, "red.png"), "ReserveBoardPicker\tBoard\t0\t0"},
             {{u"terrain.html"_s, "<p>Woods cost 2"}});
        MapPane& board = window.pane();
        window.pressButton(u"Charts"_s);
        auto* picture = window.dialog<PictureView>();
        const int width = picture->widget()->width();
        QTest::keyClick(picture, Qt::Key_Plus);
        QVERIFY(picture->widget()->width() > width);

        const auto* tabs = window.find<QDockWidget>("Test/0")->findChild<QTabWidget*>();
        turnToTab(tabs, 1);
        VERIFY_CONTAINS(window.dialog<QTextBrowser>()->toPlainText(), u"Woods cost 2");
        turnToTab(tabs, 2);
        QTRY_COMPARE(window.main().panes().withRole(PaneRole::Page).size(), 1);
        window.waitForBoard();
        MapPane* page = window.main().panes().withRole(PaneRole::Page).first();
        window.main().panes().activate(*page);
        window.drag(window.pointOf(u"A1"_s),
                    page->view().mapFromGlobal(board.view().mapToGlobal(window.pointOf(board, u"H1"_s))));
        QCOMPARE(&window.pane(), &board);
        QCOMPARE(window.namesAt(u"H1"_s), QStringList{u"Tank"_s});

        window.pressButton(u"Charts"_s);
        QTRY_COMPARE(window.main().panes().all().size(), 1);
    }

    static void aPaletteIsAGridThatCanBeSearched()
    {
        Window window;
        play(window,
             plainMap("Main") + "<PieceWindow name='Counters'><TabWidget><PanelWidget entryName='Red'>"
                 + slot("1", "Rifles") + slot("2", "Guns") + "</PanelWidget><ListWidget entryName='Blue'>"
                 + slot("3", "Rifles") + slot("4", "Tank")
                 + "</ListWidget></TabWidget></PieceWindow><PieceWindow name='Workshop' hidden='true'/>");
        QCOMPARE(window.find<QToolBar>("playBar")->actions().first()->iconText(), u"Counters");
        QVERIFY(window.main().findChild<QDockWidget*>("Test/1"_L1) == nullptr);
        window.pressButton(u"Counters"_s);
        QTRY_COMPARE(namesIn(window.dialog<PieceGrid>()), (QStringList{u"Rifles"_s, u"Guns"_s}));
        QTest::keyClicks(window.find<QLineEdit>("paletteSearch"), u"BLUE rif"_s);
        auto* found = window.dialog<PieceGrid>();
        QTRY_COMPARE(namesIn(found), QStringList{u"Rifles"_s});
        const QPoint cell = found->visualRect(found->model()->index(0, 0)).center();
        QTest::mouseClick(found->viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(found->viewport(), Qt::LeftButton, {}, cell);
        QCOMPARE(window.pane().scene().items.size(), 1);
        QCOMPARE(window.document().view()->pieces().front()->piece.states.last().split(';').value(3), "3");
    }

    static void anInventoryGroupsSumsAndSelects()
    {
        const auto unit = [](const QByteArray& id, const QByteArray& name, const QByteArray& marks) {
            return addPiece(id, name, "Main;" + id + "50;50", {{"mark;Army,Steps", marks}}, "red.png");
        };
        Window window;
        play(window,
             plainMap("Main")
                 + "<Inventory name='Forces' groupBy='Army' include='{Steps&gt;0}' sorting='numeric' "
                   "nonLeafFormat='$PropertyValue$: $sum_Steps$ steps' leafFormat='$PieceName$ in "
                   "$LocationName$'/>"
                   "<Inventory name='Spies' sides='Blue'/>",
             {unit("1", "Corps 10", "North,2"), unit("2", "Corps 9", "North,3"),
              unit("3", "Guards", "East,1"), unit("4", "Dead", "East,0")});
        QVERIFY(!window.find<QToolBar>("playBar")->actions().at(1)->isEnabled());
        window.pressButton(u"Forces"_s);
        window.clickRow("inventoryList", u"Guards"_s);
        QCOMPARE(window.allText("inventoryList"),
                 u"East: 1 steps\nNorth: 5 steps\nGuards in D1\nCorps 9 in C1\nCorps 10 in B1");
        QCOMPARE(window.selectedNames(), QStringList{u"Guards"_s});
    }

    static void piecesCanBeHiddenWhileReviewing()
    {
        Window window;
        window.openMade(plainMap("Main", "<HidePiecesButton showingIcon='/images/globe_selected.gif'/>")
                            + "<DiceButton text='Roll'/>",
                        {addPiece("1", "Tank", "Main;50;50", {}, "red.png")}, counterImages());
        QCOMPARE(window.find<QToolBar>("playBar")->actions().size(), 1);
        for (const bool areShown : {false, true}) {
            window.pressButton(u"Hide Pieces"_s);
            QCOMPARE(!window.pane().scene().items.empty(), areShown);
        }
    }

    static void theModulesButtonsStayWhereTheyAre()
    {
        Window window;
        play(window, plainMap("Main", "<MassKeyCommand buttonText='A long text that would push the dice'/>")
                         + plainMap("Other") + "<DiceButton text='Roll'/>");
        const auto* bar = window.find<QToolBar>("playBar");
        const auto placeOfDice = [bar] {
            const QList<QAction*> actions = bar->actions();
            return bar->widgetForAction(*std::ranges::find(actions, u"Roll"_s, &QAction::iconText))->x();
        };
        const qsizetype count = bar->actions().size();
        const int place = placeOfDice();
        window.press(Qt::CTRL | Qt::Key_Tab);
        QTRY_COMPARE(bar->actions().size(), count - 1);
        QCoreApplication::processEvents();
        QCOMPARE(placeOfDice(), place);
    }

    static void aScenarioOptionIsChangedReportedAndLocked()
    {
        Window window;
        play(window,
             plainMap("Main")
                 + "<DoActionButton hotkey='57350,0,changed' doReport='true' reportFormat='Set up again'/>"
                   "<GlobalProperties><ScenarioPropertiesOptionTab name='Rules' report='$propertyPrompt$ is "
                   "now $newValue$'>"
                   "<BooleanScenarioProperty name='Fog' description='Fog of war' initialValue='false' "
                   "hotkey='57350,0,changed'/>"
                   "</ScenarioPropertiesOptionTab></GlobalProperties>");
        window.choose("scenarioOptions");
        Window::clickButton(window.dialog(), u"Fog of war"_s);
        Window::clickButton(window.dialog(), u"Lock these"_s);
        Window::clickButton(window.dialog(), u"OK"_s);
        QTRY_VERIFY(window.recordText().contains(u"Fog of war is now true\nSet up again"));

        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());
        window.open({window.path(u"test.vsav"_s)});
        window.choose("scenarioOptions");
        const auto* fog = window.dialog()->findChild<QCheckBox*>("Fog"_L1);
        QVERIFY(fog->isChecked() && !fog->isEnabled());
        Window::clickButton(window.dialog(), u"Locked by Rosa"_s);
        QVERIFY(fog->isEnabled());
    }

    static void aChessClockRunsAndItsTimeIsSaved()
    {
        using namespace std::chrono_literals;
        Window window;
        play(window,
             plainMap("Main")
                 + "<ChessClockControl name='Clocks' nextHotkey='78,195'><ChessClock side='Red'/><ChessClock "
                   "side='Blue'/></ChessClockControl>",
             {"CLOCK\tRed\tRed\t3723000\t3723000\tfalse\ttrue"});
        window.pressButton(u"Chess Clocks"_s);
        const auto* time = window.find<QLabel>("clockTime");
        QCOMPARE(time->text(), u"1:02:03");
        Window::clickButton(window.find<QDockWidget>("Test/0"), u"Red"_s);
        QTRY_VERIFY(time->text() != u"1:02:03");
        window.map().setFocus();
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QTRY_VERIFY(window.recordText().contains(u"A chess clock's time is recorded"));
        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());
        QVERIFY(clockTimes(openGame(window.path(u"test.vsav"_s)).timeline, 0).value(u"Red"_s) >= 3724s);
    }

    static void noTimeOfARunningClockIsLost()
    {
        using namespace std::chrono_literals;
        Window window;
        play(window, plainMap("Main") + "<ChessClockControl><ChessClock side='Red'/></ChessClockControl>");
        window.pressButton(u"Chess Clocks"_s);
        Window::clickButton(window.find<QDockWidget>("Test/0"), u"Red"_s);
        const auto* time = window.find<QLabel>("clockTime");
        QTRY_VERIFY(time->text() != u"0:00:00");
        window.choose("save");
        const auto saved = [&] {
            return clockTimes(openGame(window.path(u"test.vsav"_s)).timeline, 0).value(u"Red"_s);
        };
        QTRY_VERIFY(saved() >= 1s);
        const QString whenSaved = time->text();
        QTRY_VERIFY(time->text() != whenSaved);
        window.enter(Workspace::Review);
        QVERIFY(clockTimes(window.document().game()->timeline, window.document().stepCount()).value(u"Red"_s)
                > saved());
    }

    static void aFinishedTurnHasTheTimeOfTheRunningClock()
    {
        using namespace std::chrono_literals;
        Window window;
        play(
            window,
            plainMap("Main")
                + "<DiceButton text='Roll'/><ChessClockControl><ChessClock side='Red'/></ChessClockControl>");
        window.pressButton(u"Roll"_s);
        window.pressButton(u"Chess Clocks"_s);
        Window::clickButton(window.find<QDockWidget>("Test/0"), u"Red"_s);
        QTRY_VERIFY(window.find<QLabel>("clockTime")->text() != u"0:00:00");
        window.finishTurn(window.path(u"turn.vlog"_s));
        const Game sent = openGame(window.path(u"turn.vlog"_s));
        QVERIFY(clockTimes(sent.timeline, sent.timeline.stepCount()).value(u"Red"_s) >= 1s);
    }

    static void theModulesOwnKeysWorkItsClocks()
    {
        Window window;
        play(window, plainMap("Main")
                         + "<ChessClockControl nextHotkey='78,195'><ChessClock side='Red'/><ChessClock "
                           "side='Blue'/></ChessClockControl>"
                           "<DoActionButton text='Twice' doHotkey='true' hotkeys='78\\,195,78\\,195'/>");
        window.pressButton(u"Twice"_s);
        QTRY_VERIFY(window.recordText().contains(u"A chess clock's time is recorded"));
    }

    static void theHelpHasPagesAndPdfs()
    {
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        {
            QPdfWriter writer(&pdf);
            const QPainter painter(&writer);
            writer.newPage();
            writer.newPage();
        }
        Window window;
        window.openMade(plainMap("Main")
                            + "<Documentation><BrowserPDFFile title='Rules' pdfFile='rules.pdf'/>"
                              "<BrowserPDFFile title='Errata' pdfFile='errata.pdf'/></Documentation>",
                        {}, {{u"rules.pdf"_s, pdf.data()}, {u"errata.pdf"_s, "no PDF"}});
        for (const QString& title : {u"Rules"_s, u"Errata"_s}) {
            window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
            QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "help "_L1 + title + u'\r');
            QDialog* reader = window.dialog();
            if (!hasPdf())
                VERIFY_CONTAINS(reader->findChild<QLabel*>()->text(), u"without Qt PDF");
            else if (title == "Rules"_L1)
                QCOMPARE(reader->findChild<QSpinBox*>("pdfPage"_L1)->maximum(), 3);
            else
                VERIFY_CONTAINS(reader->findChild<QLabel*>()->text(), u"damaged");
            reader->close();
        }
    }

    static void soundsPlayOnAStepButNotOnAJump()
    {
        QList<QByteArray> heard;
        Window window(Window::Settings::Fresh,
                      {.playSounds = [&](const QList<QByteArray>& clips) { heard += clips; }});
        window.openMade(
            plainMap("Main"),
            {addPiece("1", "Bell", "Main;50;50", {{"playSound;own.wav;Ring;66,130;false", ""}}, "red.png")},
            counterImages()
                + QList<ZipEntry>{{u"sounds/a.wav"_s, wave("a")},
                                  {u"sounds/b.wav"_s, wave("b")},
                                  {u"sounds/own.wav"_s, wave("own")},
                                  {u"sounds/list.wav"_s, "#EXTM3U\nhttp://127.0.0.1/x"}},
            {{"AUDIO\tlist.wav", "AUDIO\ta.wav"}, {"AUDIO\tb.wav"}, {"AUDIO\tb.wav"}});
        window.press(Qt::Key_PageDown);
        QTRY_COMPARE(heard, QList{wave("a")});
        window.press(Qt::Key_End);
        window.press(Qt::Key_PageUp);
        window.choose("mute");
        window.press(Qt::Key_PageDown);
        window.choose("mute");

        window.lookAs(u"pw-red"_s);
        window.pressButton(u"Your Turn"_s);
        window.click(u"A1"_s);
        window.press(Qt::CTRL | Qt::Key_B);
        QTRY_COMPARE(heard, (QList{wave("a"), wave("own")}));
    }

    static void aDeckIsSavedWithoutItsOrderOrOwnersAndLoaded()
    {
        const auto card = [](const QByteArray& id, const QByteArray& name) {
            return addPiece(id, name, "Main;350;250",
                            {{"obs;70,130;blue.png;Turn;B;?;player:;Peek;;false;;", "pw-blue;"}}, "red.png");
        };
        const QByteArray deck =
            "+/d/deck;false;0,0,0;40;40;Always;Never;false;false;false;;;;Pile;;;;false;true/"
            "Main;350;250;true;";
        QList<QByteArray> files;
        for (const QByteArray& order : {"1,2"_ba, "2,1"_ba}) {
            Window window;
            play(window, plainMap("Main", "<DrawPile name='Pile' x='350' y='250'/>"),
                 {card("1", "Ace"), card("2", "King"), deck + order});
            window.chooseAt(window.pointOf(u"D3"_s), u"Save Deck"_s);
            window.chooseFile(window.path(u"mine.deck"_s));
            QTRY_VERIFY(QFileInfo::exists(window.path(u"mine.deck"_s)));
            files.append(readFile(window.path(u"mine.deck"_s)));
        }
        QCOMPARE(files.first(), files.last());
        QVERIFY(files.first().startsWith("DECK\t") && !files.first().contains("pw-"));

        Window window;
        play(window, plainMap("Main", "<DrawPile name='Pile' x='350' y='250'/>"),
             {card("1", "Joker"), deck + "1"});
        for (const QByteArray& file : {"a letter"_ba, files.first()}) {
            writeFile(window.path(u"mine.deck"_s), file);
            window.chooseAt(window.pointOf(u"D3"_s), u"Load Deck"_s);
            window.chooseFile(window.path(u"mine.deck"_s));
            QTRY_VERIFY(file == files.first()
                            ? window.document().stepCount() == 1
                            : window.find<Banner>("notice")->text().contains(u"not a saved deck"));
        }
        window.lookAsReferee();
        QCOMPARE(window.namesAt(u"Pile"_s).join(u' ').remove(u"(?)"_s).simplified(), u"Ace King");
    }
};

HEXLENS_TEST(ModuleWindowsTest, module_windows)

} // namespace hexlens::test

#include "module_windows_test.moc"
