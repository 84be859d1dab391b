#include "tests/support/trial.h"
#include "tests/ui/window.h"
#include "ui/document/preferences.h"
#include "ui/start/game_list.h"
#include "ui/start/turn_names.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace hexlens::test {

/// A turn by mail, from the start page and back to it.
class StartPageTest : public QObject {
    Q_OBJECT

    static void receive(const Trial& trial, const QString& name)
    {
        trial.writeGame(name, twoUnits(),
                        {{movePiece("2", "Main;250;50", "null", "pw-blue")}, {"CHAT<Bruno> - Your turn"}});
    }

    static void openFirstGame(Window& window)
    {
        auto* games = window.find<GameList>();
        QTest::mouseClick(games->viewport(), Qt::LeftButton, {},
                          games->visualItemRect(games->item(0)).center());
        window.waitForBoard();
    }

    static Desktop keyringIn(QString& kept)
    {
        return {[&kept](const std::function<void(const QString&)>& use) { use(kept); },
                [&kept](const QString& password, const std::function<void(bool)>& done) {
                    kept = password;
                    done(true);
                }};
    }

private slots:
    static void aTurnIsWatchedPlayedAndSent()
    {
        const Trial trial;
        QString keyring;
        receive(trial, u"turn09.vlog"_s);
        {
            Window window(Window::Settings::Fresh, keyringIn(keyring));
            window.open({trial.path(u"turn09.vlog"_s)});
            window.press(Qt::Key_PageDown);
            window.pressButton(u"Your Turn"_s);
            QTest::keyClicks(window.dialog()->findChild<QLineEdit*>("password"_L1), u"pw-red"_s);
            QCOMPARE(window.dialog()->findChild<QComboBox*>("side"_L1)->currentText(), u"Red");
            Window::clickButton(window.dialog(), u"Start My Turn"_s);
            window.waitForBoard();
            window.drag(window.pointOf(u"A1"_s), window.pointOf(u"B3"_s));
            window.pressButton(u"2d6"_s);

            window.pressButton(u"Finish Turn"_s);
            QDialog* finish = window.dialog();
            QTRY_COMPARE(finish->findChild<QLabel*>("summary"_L1)->text(),
                         u"Your turn has 2 steps, with 1 move and 1 roll.");
            QCOMPARE(finish->findChild<QLineEdit*>("file"_L1)->text(), trial.path(u"turn10.vlog"_s));
            window.answer(u"Over to you"_s);
            QTRY_VERIFY(window.find<Banner>("notice")->text().contains(u"turn10.vlog"));
            QCOMPARE(trial.open(u"turn10.vlog"_s).timeline.stepCount(), 3);
            QTRY_VERIFY(!KnownGame::all().first().thumbnail().isNull());
        }
        QCOMPARE(keyring, u"pw-red");
        {
            Window window(Window::Settings::Kept);
            QCOMPARE(window.find<GameList>()->count(), 1);
            VERIFY_CONTAINS(window.find<GameList>()->item(0)->text(), u"turn10.vlog\nYou are waiting");
        }
        receive(trial, u"Turn11.vlog"_s);
        Window window(Window::Settings::Kept, keyringIn(keyring));
        VERIFY_CONTAINS(window.find<GameList>()->item(0)->text(), u"A new log has come: Turn11.vlog");
        openFirstGame(window);
        QCOMPARE(window.document().game()->save.path, trial.path(u"Turn11.vlog"_s));
        QCOMPARE(KnownGame::all().first().move, KnownGame::Move::Mine);
        window.pressButton(u"Your Turn"_s);
        QVERIFY(!window.hasDialog());
        QCOMPARE(window.document().view()->viewer().name, u"Rosa");
    }

    static void aLogThatWasThereAllAlongIsNoNews()
    {
        const Trial trial;
        receive(trial, u"turn1.vlog"_s);
        receive(trial, u"turn2.vlog"_s);
        Window().open({trial.path(u"turn1.vlog"_s)});
        QCOMPARE(KnownGame::all().first().pathToOpen(), trial.path(u"turn1.vlog"_s));
        receive(trial, u"turn3.vlog"_s);
        QCOMPARE(KnownGame::all().first().pathToOpen(), trial.path(u"turn3.vlog"_s));
    }

    static void aTurnReplacesNoFileUnasked()
    {
        const Trial trial;
        receive(trial, u"turn1.vlog"_s);
        const QByteArray received = readFile(trial.path(u"turn1.vlog"_s));
        Window window;
        window.open({trial.path(u"turn1.vlog"_s)});
        window.lookAs(u"pw-red"_s);
        window.pressButton(u"Your Turn"_s);
        window.pressButton(u"2d6"_s);
        window.pressButton(u"Finish Turn"_s);
        window.dialog()->findChild<QLineEdit*>("file"_L1)->setText(u"turn1"_s);
        Window::clickButton(window.dialog(), u"Write the Log"_s);
        VERIFY_CONTAINS(window.dialog()->findChild<QLabel*>("problem"_L1)->text(),
                        u"already a file turn1.vlog");
        QCOMPARE(readFile(trial.path(u"turn1.vlog"_s)), received);
    }

    static void thePasswordLeavesTheKeyringOnRequest()
    {
        QString keyring;
        Window window(Window::Settings::Fresh, keyringIn(keyring));
        window.openSample();
        window.lookAs(u"red"_s);
        QCOMPARE(keyring, u"red");
        window.choose("asPlayer");
        Window::clickButton(window.dialog(), u"keyring"_s);
        Window::clickButton(window.dialog(), u"Look"_s);
        QCOMPARE(keyring, QString());
    }

    static void theNextLogTakesTheNextNumber_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("next");
        for (const auto& [last, next] : {std::pair("0606-1.vlog", "0606-2.vlog"),
                                         {"turn09.VLOG", "turn10.vlog"},
                                         {"T3 allies.vlog", "T4 allies.vlog"},
                                         {"game.vlog", "game-2.vlog"},
                                         {"1914.vsav", "1914-1.vlog"},
                                         {"taken1.vlog", "taken3.vlog"},
                                         {"v1.2 turn 7.vlog", "v1.2 turn 8.vlog"}})
            QTest::newRow(last) << QString::fromLatin1(last) << QString::fromLatin1(next);
    }
    static void theNextLogTakesTheNextNumber()
    {
        QFETCH(const QString, last);
        QFETCH(const QString, next);
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"taken2.vlog"_s), {});
        QCOMPARE(nextLogName(folder.filePath(last)), folder.filePath(next));
    }

    static void theSampleOffersALineOfSight()
    {
        Window window;
        Window::clickButton(&window.main(), u"Draw a Line of Sight"_s);
        window.waitForBoard();
        QCOMPARE(window.pane().map(), window.document().game()->module->vaslMap());
        QVERIFY(window.find<QLabel>("sightVerdict")->isVisible());
    }

    static void aLogThatNamesNoModuleIsOfferedThoseUsedBefore()
    {
        const Trial trial;
        receive(trial, u"turn1.vlog"_s);
        Window window;
        window.open({trial.path(u"turn1.vlog"_s)});
        writeFile(window.path(u"far/away/turn2.vlog"_s), gameText(twoUnits(), {{"CHAT* hm"}}));
        window.open({window.path(u"far/away/turn2.vlog"_s)});
        QVERIFY(window.document().game()->module->isStandIn());
        Window::clickButton(window.find<Banner>("notice"), u"Use "_s);
        QTRY_VERIFY(!window.document().game()->module->isStandIn());
    }
};

HEXLENS_TEST(StartPageTest, start_page)

} // namespace hexlens::test

#include "start_page_test.moc"
