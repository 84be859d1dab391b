#include "tests/support/trial.h"
#include "tests/ui/window.h"
#include "ui/document/preferences.h"
#include "ui/live/live_game.h"
#include "ui/window/open_actions.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace hexlens::test {
namespace {

void typeInto(QWidget* dialog, const char* name, const QString& text)
{
    auto* field = dialog->findChild<QWidget*>(QString::fromLatin1(name));
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void bringToFront(Window& window)
{
    window.main().activateWindow();
    if (!QTest::qWaitForWindowActive(&window.main()))
        failTest(u"the window did not come to the front"_s);
}

/// Rosa hosts a game in one window, and Bruno has joined it from another.
struct TwoWindows {
    Trial trial;
    Window rosa;
    Window bruno{Window::Settings::Kept};

    TwoWindows()
    {
        trial.writeGame(u"game.vsav"_s, twoUnits() + deckOfCards());
        bringToFront(rosa);
        rosa.open({trial.path(u"game.vsav"_s)});
        rosa.lookAs(u"pw-red"_s);
        rosa.choose("playLive");
        QDialog* hosting = rosa.dialog();
        QTest::keyClick(hosting->findChild<QComboBox*>(u"how"_s), Qt::Key_Down);
        typeInto(hosting, "port", u"0"_s);
        Window::clickButton(hosting, u"Connect"_s);
        Window::waitFor("the room", [&] { return table(rosa).isSeated(); });

        bringToFront(bruno);
        bruno.open({trial.path(u"game.vsav"_s)});
    }

    static live::Table& table(Window& window) { return *window.find<LiveGame>()->table(); }

    void letBrunoIn()
    {
        bruno.choose("playLive");
        QDialog* joining = bruno.dialog();
        typeInto(joining, "address", rosa.find<LiveGame>()->address().toString());
        typeInto(joining, "name", u"Bruno"_s);
        typeInto(joining, "password", u"pw-blue"_s);
        Window::clickButton(joining, u"Connect"_s);
        auto* rooms = bruno.find<QTreeWidget>("liveRooms");
        Window::waitFor("the rooms", [&] { return rooms->isVisible() && rooms->topLevelItemCount() == 2; });
        QTest::mouseClick(rooms->viewport(), Qt::LeftButton, {},
                          rooms->visualItemRect(rooms->topLevelItem(1)).center());
        QTest::mouseClick(bruno.find<QPushButton>("liveJoin"), Qt::LeftButton);
        Window::waitFor("the game",
                        [&] { return table(bruno).hasGame() && bruno.workspace() == Workspace::Play; });
        bruno.waitForBoard();
    }

    static void move(Window& window, const QString& from, const QString& to)
    {
        window.drag(window.pointOf(from), window.pointOf(to));
    }
};

} // namespace

class LiveWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void bothSeeEachOthersStepsAndKeepALog()
    {
        TwoWindows game;
        auto& [trial, rosa, bruno] = game;
        game.letBrunoIn();
        const QStringList hers = rosa.namesAt(u"A1"_s);
        TwoWindows::move(rosa, u"A1"_s, u"B3"_s);
        QTRY_COMPARE(bruno.namesAt(u"B3"_s), hers);
        QTRY_VERIFY(bruno.recordText().contains(u"B3"));
        QVERIFY(!bruno.find<Editor>()->undoStack().canUndo());
        QTRY_COMPARE(Game::open({bruno.find<LiveGame>()->logPath()}, {.library = ModuleLibrary::load()})
                         .map([](const Game& log) { return log.timeline.stepCount(); })
                         .value_or(0),
                     1);

        bruno.document().goTo(0);
        bringToFront(rosa);
        rosa.press(QKeySequence::Undo);
        QTRY_COMPARE(bruno.document().stepCount(), 2);
        QCOMPARE(bruno.document().step(), 0);
        QString shown = bruno.find<QPlainTextEdit>("liveTalk")->toPlainText();
        for (QTreeWidgetItemIterator item(bruno.find<QTreeWidget>("liveRooms")); *item != nullptr; ++item)
            shown += (*item)->text(0) + (*item)->toolTip(0);
        QVERIFY(shown.contains(u"Rosa") && !shown.contains(u"pw-"));
    }

    static void aLogThatAnotherProgramHasChangedIsBackedUp()
    {
        TwoWindows game;
        const QString log = game.rosa.find<LiveGame>()->logPath();
        QTRY_VERIFY(QFileInfo(log).size() > 0);
        const QDir folder = QFileInfo(log).dir();
        const qsizetype files = folder.entryList(QDir::Files).size();
        writeFile(log, "edited elsewhere");
        game.rosa.find<Editor>()->perform({order::Say{u"Hello"_s}});
        QTRY_VERIFY(readFile(log) != "edited elsewhere");
        const QFileInfoList after = folder.entryInfoList(QDir::Files);
        QCOMPARE(after.size(), files + 1);
        QVERIFY(std::ranges::any_of(
            after, [](const QFileInfo& file) { return readFile(file.filePath()) == "edited elsewhere"; }));
    }

    static void aDragSurvivesTheOpponentsMove()
    {
        TwoWindows game;
        auto& [trial, rosa, bruno] = game;
        game.letBrunoIn();
        const QStringList carried = bruno.namesAt(u"A1"_s);
        const QPoint target = bruno.pointOf(u"C4"_s);
        QTest::mousePress(&bruno.map(), Qt::LeftButton, {}, bruno.pointOf(u"A1"_s));
        QTest::mouseMove(&bruno.map(), target - QPoint(20, 0));
        rosa.find<Editor>()->perform({order::Move{{PieceId(u"2"_s)}, {MapIndex{0}, {650, 550}}}});
        QTRY_COMPARE(bruno.document().step(), 1);
        QTest::mouseMove(&bruno.map(), target);
        QTest::mouseRelease(&bruno.map(), Qt::LeftButton, {}, target);
        QTRY_COMPARE(rosa.namesAt(u"C4"_s), carried);
    }

    static void aCrossingIsNamedAndSettledByAButton()
    {
        TwoWindows game;
        auto& [trial, rosa, bruno] = game;
        game.letBrunoIn();
        const QStringList piece = rosa.namesAt(u"A1"_s);
        // No event is handled between the two, so neither has heard of the other.
        rosa.find<Editor>()->perform({order::Move{{PieceId(u"1"_s)}, {MapIndex{0}, {150, 250}}}});
        bruno.find<Editor>()->perform({order::Move{{PieceId(u"1"_s)}, {MapIndex{0}, {350, 350}}}});
        QTRY_VERIFY(rosa.find<Banner>("crossing")->isVisible()
                    && bruno.find<Banner>("crossing")->isVisible());
        VERIFY_CONTAINS(bruno.find<Banner>("crossing")->text(), piece.first());
        Window::clickButton(bruno.find<Banner>("crossing"), u"Keep Mine"_s);
        QTRY_VERIFY(!rosa.find<Banner>("crossing")->isVisible());
        QCOMPARE(rosa.namesAt(u"D4"_s), piece);
        QCOMPARE(bruno.namesAt(u"D4"_s), piece);
    }

    static void unsavedStepsAreKeptWhenAGameArrives()
    {
        TwoWindows game;
        auto& [trial, rosa, bruno] = game;
        bruno.enter(Workspace::Edit);
        TwoWindows::move(bruno, u"A1"_s, u"E5"_s);
        game.letBrunoIn();
        QVERIFY(bruno.namesAt(u"E5"_s).isEmpty());
        const QString kept = Preferences().recentFiles().filter(u"unsaved"_s).value(0);
        VERIFY_CONTAINS(bruno.find<QPlainTextEdit>("liveTalk")->toPlainText(), kept);
        QCOMPARE(must(Game::open({kept}, {.library = ModuleLibrary::load()})).timeline.stepCount(), 1);
    }

    static void openingAnotherGameLeavesTheTableAndSendsNothingOfIt()
    {
        TwoWindows game;
        auto& [trial, rosa, bruno] = game;
        game.letBrunoIn();
        trial.writeGame(u"other.vlog"_s, twoUnits(), {{"CHAT* private"}, {"CHAT* notes"}});
        bruno.main().opening().open({trial.path(u"other.vlog"_s)}, {}, u"end"_s);
        QTRY_COMPARE(TwoWindows::table(rosa).rooms().last().people.size(), 1);
        QCOMPARE(rosa.document().stepCount(), 0);
        VERIFY_CONTAINS(bruno.find<QLabel>("liveState")->text(), u"not connected");
    }
};

HEXLENS_TEST(LiveWindowTest, live)

} // namespace hexlens::test

#include "live_test.moc"
