#include "core/queries/changes.h"
#include "tests/ui/window.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace hexlens::test {

class SavingTest : public QObject {
    Q_OBJECT

    static void moveThirdFoot(Window& window)
    {
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s));
    }

    static bool isSameGame(const GameState& state, const QString& path, qsizetype step)
    {
        const Game written = must(Game::open({.path = path, .module = state.module}, {}));
        return !Changes::between({state, referee()}, {written.timeline[step].state, referee()})
                    .isNoticeable();
    }

private slots:
    void closingAsksAboutUnsavedEdits()
    {
        Window window;
        window.editSample();
        const QString path = window.path(u"millers-ford.vsav"_s);
        const QByteArray before = readFile(path);
        moveThirdFoot(window);
        window.press(Qt::CTRL | Qt::Key_Q);
        Window::clickButton(window.dialog(), u"Cancel"_s);
        QVERIFY(window.main().isVisible());

        window.press(Qt::CTRL | Qt::Key_Q);
        Window::clickButton(window.dialog(), u"Save"_s);
        QTRY_VERIFY(!window.main().isVisible());
        QVERIFY(readFile(path) != before);
        const QFileInfoList files = QDir(window.path({})).entryInfoList(QDir::Files);
        QVERIFY2(std::ranges::any_of(
                     files, [&](const QFileInfo& file) { return readFile(file.filePath()) == before; }),
                 "there is no backup");
    }

    void openingAnotherGameAsksToo()
    {
        Window window;
        window.editSample();
        moveThirdFoot(window);
        window.drop({window.path(u"millers-ford.vlog"_s)});
        auto* question = window.dialog<QMessageBox>();
        QTest::mouseClick(question->button(QMessageBox::Discard), Qt::LeftButton);
        QTRY_COMPARE(window.document().game()->kind, Game::Kind::Log);
        QVERIFY(!window.main().isWindowModified());
    }

    void anEditMadeWhileAnotherGameLoadsIsNotLostUnasked()
    {
        Window window;
        window.editSample();
        window.drop({window.path(u"millers-ford.vlog"_s)});
        window.find<Editor>()->edit({order::Say{u"Wait!"_s}}); // before any event can tell that it has loaded
        auto* question = window.dialog<QMessageBox>();
        QCOMPARE(window.document().game()->kind, Game::Kind::Save);
        QTest::mouseClick(question->button(QMessageBox::Discard), Qt::LeftButton);
        QTRY_COMPARE(window.document().game()->kind, Game::Kind::Log);
    }

    void choosingTheBoardsReopensWhatWasLastSaved()
    {
        Window window;
        window.editSample();
        moveThirdFoot(window);
        window.choose("saveAs");
        window.chooseFile(window.path(u"later.vsav"_s));
        Window::waitFor("the save", [&] { return !window.main().isWindowModified(); });
        auto* choose = window.find<QAction>("chooseBoardsFolder");
        choose->setEnabled(true);
        choose->trigger();
        window.chooseFile(window.path({}));
        QTRY_COMPARE(QFileInfo(window.document().game()->save.path).fileName(), u"later.vsav"_s);
    }

    void aFileThatChangedIsNotOverwrittenUnasked()
    {
        Window window;
        window.editSample();
        const QString path = window.path(u"millers-ford.vsav"_s);
        moveThirdFoot(window);
        writeFile(path, "someone else's work");
        window.press(QKeySequence::Save);
        auto* notice = window.find<Banner>("notice");
        QTRY_VERIFY(notice->isVisible());
        QCOMPARE(readFile(path), "someone else's work");
        Window::clickButton(notice, u"Overwrite"_s);
        QTRY_VERIFY(!window.main().isWindowModified());
        QVERIFY(isSameGame(window.document().game()->timeline[1].state, path, 0));
    }

    void aDamagedFileIsSavedUnderANewName()
    {
        Window window;
        const QString path = window.path(u"millers-ford.vlog"_s);
        const QByteArray whole = readFile(path);
        const QByteArray cut = whole.first(whole.indexOf("PK\x03\x04", 4) - 200);
        writeFile(path, cut);
        window.editSample(u"vlog"_s);
        auto* notice = window.find<Banner>("notice");
        QVERIFY(notice->isVisible());
        VERIFY_CONTAINS(notice->text(), u"cut short");
        VERIFY_CONTAINS(notice->text(), u"Any later steps are missing");

        window.press(QKeySequence::Save);
        const QString copy = window.path(u"millers-ford-recovered.vlog"_s);
        QCOMPARE(window.dialog<QFileDialog>()->selectedFiles(), QStringList{copy});
        window.chooseFile(copy);
        QTRY_VERIFY(QFileInfo::exists(copy));
        QVERIFY(openGame(copy).save.damage.isEmpty());
        QCOMPARE(readFile(path), cut);
    }

    void theEmbeddedSampleIsSavedUnderANewName()
    {
        Window window;
        Window::clickButton(&window.main(), u"Edit the Pieces"_s);
        window.waitForBoard();
        moveThirdFoot(window);
        window.press(QKeySequence::Save);
        window.chooseFile(window.path(u"mine"_s));
        QTRY_VERIFY(!window.main().isWindowModified());
        VERIFY_CONTAINS(window.main().windowTitle(), u"mine.vsav");
    }

    void aStepIsSavedAsAGame()
    {
        Window window;
        window.editSample(u"vlog"_s);
        window.document().goTo(20);
        window.choose("saveStep");
        const QString path = window.path(u"step.vsav"_s);
        window.chooseFile(path);
        QTRY_VERIFY(QFileInfo::exists(path));
        QVERIFY(isSameGame(window.document().game()->timeline[20].state, path, 0));
    }

    void aReplyIsRecordedFromTheEndOfTheLog()
    {
        Window window;
        window.openSample(u"vlog"_s);
        const qsizetype received = window.document().stepCount();
        window.lookAs(u"red"_s);
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(window.document().step(), received);
        window.press(Qt::CTRL | Qt::Key_T);
        window.press(Qt::CTRL | Qt::Key_T);
        const QString path = window.path(u"reply.vlog"_s);
        window.finishTurn(path);

        const Timeline& timeline = window.document().game()->timeline;
        QCOMPARE(openGame(path).timeline.stepCount(), 2);
        QVERIFY(isSameGame(timeline[received].state, path, 0));
        QVERIFY(isSameGame(timeline[received + 2].state, path, 2));
    }

    void editsAreOfferedBackAfterACrash()
    {
        const QTemporaryDir folder;
        for (const QString& name : {u"millers-ford.vmod"_s, u"millers-ford.vsav"_s})
            writeFile(folder.filePath(name), readFile(samplePath(name)));
        {
            Window crashing; // it goes without being closed
            crashing.open({folder.filePath(u"millers-ford.vsav"_s)});
            crashing.enter(Workspace::Edit);
            moveThirdFoot(crashing);
        }
        {
            Window window(Window::Settings::Kept);
            Window::clickButton(window.find<Banner>("recovery"), u"Recover"_s);
            QTRY_VERIFY(window.main().isWindowModified());
            QCOMPARE(window.namesAt(u"0504"_s), QStringList{u"3rd Foot"_s});
            window.press(QKeySequence::Save);
            QTRY_VERIFY(!window.main().isWindowModified());
        }
        Window later(Window::Settings::Kept);
        QVERIFY(!later.find<Banner>("recovery")->isVisible());
    }
};

HEXLENS_TEST(SavingTest, saving)

} // namespace hexlens::test

#include "saving_test.moc"
