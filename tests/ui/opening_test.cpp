#include "tests/support/answers.h"
#include "tests/ui/window.h"
#include "ui/start/start_page.h"

#include <QDir>
#include <QDockWidget>
#include <QListWidget>
#include <QTabBar>
#include <QToolButton>

namespace hexlens::test {

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void startPageOpensTheSample()
    {
        Window window;
        QVERIFY(!window.map().isVisible());
        Window::clickButton(&window.main(), u"Look at a Position"_s);
        window.waitForBoard();
        VERIFY_CONTAINS(window.main().windowTitle(), u"Miller's Ford");
        QCOMPARE(window.namesAt(u"0908"_s), (QStringList{u"4th Foot"_s, u"Grenadiers"_s, u"Red General"_s}));
        QVERIFY(window.map().width() > window.main().width() / 2);
    }

    void opensThroughTheFileDialogAndRemembersIt()
    {
        Window first;
        first.press(QKeySequence::Open);
        first.chooseFile(first.path(u"millers-ford.vsav"_s));
        first.waitForBoard();
        first.press(Qt::ALT | Qt::Key_3);
        QVERIFY(first.main().close());

        Window second(Window::Settings::Kept);
        auto* recent = second.find<StartPage>()->findChild<QListWidget*>();
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->item(0)).center());
        second.waitForBoard();
        QCOMPARE(second.document().game()->save.path, first.path(u"millers-ford.vsav"_s));
        QVERIFY(second.find<QDockWidget>("overviewDock")->isVisible());
    }

    void aBadFileIsExplainedAndTheOpenGameStays_data()
    {
        const QByteArray save = readFile(samplePath(u"millers-ford.vsav"_s));
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << save.first(save.size() / 2) << u"cut short"_s;
        QTest::newRow("a picture") << "GIF89a and so on"_ba << u"not a VASSAL"_s;
        QTest::newRow("bad digit") << must(packZip({{u"savedGame"_s, "!VCSK00zz"_ba}})) << u"hex digit"_s;
    }

    void aBadFileIsExplainedAndTheOpenGameStays()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        Window window;
        window.openSample();
        writeFile(window.path(u"<b>bad.vsav"_s), content);
        window.drop({window.path(u"<b>bad.vsav"_s)});
        auto* notice = window.find<Banner>("notice");
        QTRY_VERIFY(notice->isVisible());
        VERIFY_CONTAINS(notice->text(), u"<b>bad.vsav");
        VERIFY_CONTAINS(notice->text(), cause);
        QVERIFY(!window.hasDialog());
        QCOMPARE(window.namesAt(u"0704"_s), QStringList{u"3rd Foot"_s});
    }

    void aLostModuleIsAskedForOnce()
    {
        Window window;
        const QString far = window.path(u"a/b/game.vsav"_s);
        writeFile(far, readFile(window.path(u"millers-ford.vsav"_s)));
        window.open({far});
        QVERIFY(window.document().game()->module->isStandIn());
        QVERIFY(window.pane().scene().items.empty());
        auto* notice = window.find<Banner>("notice");
        VERIFY_CONTAINS(notice->text(), u"Miller's Ford");
        VERIFY_CONTAINS(notice->text(), u"only the referee");
        window.lookAsReferee();
        QTRY_VERIFY(window.pane().scene().items.size() > 20);

        Window::clickButton(notice, u"Find the Module"_s);
        window.chooseFile(fixturePath(u"traits/traits.vmod"_s));
        QTRY_VERIFY(notice->isVisible() && notice->text().contains(u"Traits"));
        Window::clickButton(notice, u"Find the Module"_s);
        window.chooseFile(window.path(u"millers-ford.vmod"_s));
        QTRY_VERIFY(!window.document().game()->module->isStandIn());

        window.open({far});
        QVERIFY(!window.document().game()->module->isStandIn());
        QVERIFY(!notice->isVisible());
    }

    void whatIsMissingIsListedAndTheRestShows()
    {
        Window window;
        writeFile(window.path(u"test/test.vmod"_s), moduleBytes(plainMap("Main")));
        const QByteArray text =
            gameText({addPiece("1", "Tank", "Main;50;50", {{"sparkle;1", ""}}, "tank.png"), "EXT\tnaval\t1",
                      "WEATHER\train"});
        writeFile(window.path(u"test/game.vsav"_s), text);
        window.open({window.path(u"test/game.vsav"_s)});
        QCOMPARE(window.namesAt(u"A1"_s), QStringList{u"Tank"_s});
        auto* count = window.find<QToolButton>("warningCount");
        QTRY_COMPARE(count->text(), u"4 warnings");
        QTest::mouseClick(count, Qt::LeftButton);
        QVERIFY(window.find<RowView>("warningList")->isVisible());
        for (const QString& name : {u"tank.png"_s, u"sparkle"_s, u"naval"_s, u"WEATHER"_s})
            VERIFY_CONTAINS(window.allText("warningList"), name);
        QVERIFY(!window.hasDialog());
    }

    void aModuleOpensWithItsBrowserAndAScenarioWithOneClick()
    {
        Window window;
        window.openSample(u"vmod"_s);
        QCOMPARE(window.document().game()->kind, Game::Kind::Module);
        window.clickRow("moduleTree", u"The Action at"_s);
        QTRY_COMPARE(window.document().game()->kind, Game::Kind::Save);
        QCOMPARE(window.document().view()->state().players.size(), 2);
    }

    void everySaveOfTheCorpusOpens()
    {
        REQUIRE_CORPUS();
        Window window;
        int opened = 0;
        for (const QFileInfo& folder :
             QDir(corpusPath(u"vassal"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& save : QDir(folder.filePath()).entryInfoList({u"*.vsav"_s})) {
                window.open({save.filePath()});
                QVERIFY2(!window.document().game()->module->isStandIn(), qPrintable(save.filePath()));
                // A save's pieces may all lie on a map that its module lacks.
                const QString answers =
                    u"%1/expected/%2.pieces.jsonl.gz"_s.arg(folder.filePath(), save.baseName());
                const bool vassalShowsPieces = std::ranges::any_of(
                    readAnswers(answers), [](const QJsonObject& piece) { return !piece[u"map"].isNull(); });
                QVERIFY2(window.pane().scene().items.empty() != vassalShowsPieces,
                         qPrintable(save.filePath()));
                ++opened;
            }
        }
        QVERIFY(opened > 0);
    }
};

HEXLENS_TEST(OpeningTest, opening)

} // namespace hexlens::test

#include "opening_test.moc"
