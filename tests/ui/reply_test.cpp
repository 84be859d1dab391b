#include "tests/support/trial.h"
#include "tests/ui/window.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace hexlens::test {

/// A turn by mail loses nothing, in whatever order the player does things.
class ReplyTest : public QObject {
    Q_OBJECT

    static void receive(const Trial& trial)
    {
        trial.writeGame(u"received.vlog"_s, twoUnits() + deckOfCards(),
                        {{movePiece("2", "Main;250;50", "null", "pw-blue")}, {"CHAT<Bruno> - Your turn"}});
    }

    static void openAsRosa(Window& window, const QString& path)
    {
        window.open({path});
        window.lookAs(u"pw-red"_s);
        window.pressButton(u"Your Turn"_s);
    }

    static void moveAndRoll(Window& window)
    {
        window.drag(window.pointOf(u"A1"_s), window.pointOf(u"B3"_s));
        window.pressButton(u"Lot"_s);
    }

    static void verifyReply(const Trial& trial, const QList<QByteArray>& made)
    {
        const Game both = trial.openWithExtension({u"received.vlog"_s, u"reply.vlog"_s});
        QVERIFY(!both.chapters.first().isBreak);
        QCOMPARE(stepTexts(trial.open(u"reply.vlog"_s)), made);
    }

private slots:
    static void aReplyHoldsAllThatWasDoneInAnyWorkspace()
    {
        const Trial trial;
        receive(trial);
        Window window;
        openAsRosa(window, trial.path(u"received.vlog"_s));
        moveAndRoll(window);
        window.enter(Workspace::Edit);
        window.drag(window.pointOf(u"B3"_s), window.pointOf(u"B4"_s));
        window.finishTurn(trial.path(u"reply.vlog"_s));
        QCOMPARE(window.document().stepCount(), 5);
        verifyReply(trial, stepTexts(*window.document().game(), 2));
        QVERIFY(!window.main().isWindowModified());
    }

    static void aRecordingGoesOnAfterACrash()
    {
        const Trial trial;
        receive(trial);
        {
            Window crashing;
            openAsRosa(crashing, trial.path(u"received.vlog"_s));
            moveAndRoll(crashing);
        }
        Window window(Window::Settings::Kept);
        Window::clickButton(window.find<Banner>("recovery"), u"Recover"_s);
        QTRY_VERIFY(window.find<Editor>()->hasStepsToSend());
        window.finishTurn(trial.path(u"reply.vlog"_s));
        QCOMPARE(window.document().stepCount(), 4);
        verifyReply(trial, stepTexts(*window.document().game(), 2));
    }

    static void anUndoneRollIsInTheReply()
    {
        const Trial trial;
        receive(trial);
        Window window;
        openAsRosa(window, trial.path(u"received.vlog"_s));
        window.pressButton(u"Lot"_s);
        const QByteArray roll = stepTexts(*window.document().game()).last();
        window.press(QKeySequence::Undo);
        QVERIFY(window.main().isWindowModified());
        window.finishTurn(trial.path(u"reply.vlog"_s));
        QCOMPARE(stepTexts(trial.open(u"reply.vlog"_s)).first(), roll);
    }

    static void cancellingAReplyKeepsThePlace()
    {
        const Trial trial;
        receive(trial);
        Window window;
        window.open({trial.path(u"received.vlog"_s)});
        window.map().setFocus();
        window.press(Qt::Key_PageDown);
        window.pressButton(u"Your Turn"_s);
        QCOMPARE(window.document().step(), 1);
        Window::clickButton(window.dialog(), u"Cancel"_s);
        QCOMPARE(window.document().step(), 1);
        QCOMPARE(window.workspace(), Workspace::Review);
    }

    static void aPlayerWhomTheGameDoesNotKnowJoinsItByName()
    {
        const Trial trial;
        trial.writeGame(u"game.vsav"_s, twoUnits() << addCard("3", "Tiger", "Main;450;50", "pw-new"));
        for (const bool isNameKnown : {false, true}) {
            Window window(isNameKnown ? Window::Settings::Kept : Window::Settings::Fresh);
            window.open({trial.path(u"game.vsav"_s)});
            window.lookAs(u"pw-new"_s);
            window.pressButton(u"Play"_s);
            QDialog* seat = window.dialog();
            if (!isNameKnown)
                QTest::keyClicks(seat->findChild<QLineEdit*>(u"name"_s), u"Nina"_s);
            QTest::keyClick(seat->findChild<QComboBox*>(u"side"_s), Qt::Key_End);
            Window::clickButton(seat, u"Start My Turn"_s);
            window.pressButton(u"2d6"_s);
            QTRY_COMPARE(window.document().reports().size(), 2);
            QCOMPARE(window.document().reports().first().caption, u"Nina joins");
            QCOMPARE(window.document().reports().last().player, u"Nina");
        }
    }

    static void anEditInAnEarlyLogGetsANewName()
    {
        const Trial trial;
        trial.writeSeries();
        const QList<QByteArray> before = stepTexts(trial.open(u"logs"_s));
        Window window;
        window.open({trial.path(u"logs"_s)});
        window.enter(Workspace::Edit);
        window.map().setFocus();
        window.press(Qt::Key_PageDown);
        window.drag(window.pointOf(u"B1"_s), window.pointOf(u"D4"_s));
        Window::clickButton(window.dialog(), u"Edit from Here"_s);
        window.press(QKeySequence::Save);
        QCOMPARE(window.dialog<QFileDialog>()->selectedFiles(),
                 QStringList{trial.path(u"logs/1-edited.vlog"_s)});
        window.chooseFile(trial.path(u"branch.vlog"_s));
        QTRY_VERIFY(!window.main().isWindowModified());
        QCOMPARE(stepTexts(trial.open(u"branch.vlog"_s)), stepTexts(*window.document().game()));
        QCOMPARE(stepTexts(trial.open(u"logs"_s)), before);
    }

    static void aChatLineOfNestedTablesShowsItsWords()
    {
        const Trial trial;
        trial.writeGame(u"deep.vlog"_s, {}, {{"CHAT*| " + "<table><tr><td>"_ba.repeated(40) + "bottom"}});
        Window window;
        window.open({trial.path(u"deep.vlog"_s)});
        window.map().setFocus();
        window.press(Qt::Key_PageDown);
        QTRY_VERIFY(window.recordText().contains(u"bottom"));
    }
};

HEXLENS_TEST(ReplyTest, reply)

} // namespace hexlens::test

#include "reply_test.moc"
