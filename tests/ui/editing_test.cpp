#include "tests/ui/window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

namespace hexlens::test {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void dragEditUndoRedoSaveAndReopen()
    {
        Window window;
        window.editSample();
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s) + QPoint(9, -7));
        QCOMPARE(window.namesAt(u"0504"_s), QStringList{u"3rd Foot"_s});
        QVERIFY(window.main().isWindowModified());
        window.pickNext(u"Strength"_s);
        QCOMPARE(window.namesAt(u"0504"_s), QStringList{u"3rd Foot (reduced)"_s});

        window.press(QKeySequence::Undo);
        window.press(QKeySequence::Undo);
        QCOMPARE(window.namesAt(u"0704"_s), QStringList{u"3rd Foot"_s});
        QVERIFY(!window.main().isWindowModified());
        window.press(Qt::CTRL | Qt::Key_Y);
        window.press(Qt::CTRL | Qt::Key_Y);
        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());

        window.editSample();
        QCOMPARE(window.namesAt(u"0504"_s), QStringList{u"3rd Foot (reduced)"_s});
        QVERIFY(window.namesAt(u"0704"_s).isEmpty());
    }

    void stacksMergeSplitAndReorder()
    {
        Window window;
        window.editSample();
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0605"_s));
        QCOMPARE(window.namesAt(u"0605"_s), (QStringList{u"A Battery"_s, u"3rd Foot"_s}));
        window.press(Qt::CTRL | Qt::Key_Down);
        QCOMPARE(window.namesAt(u"0605"_s), (QStringList{u"3rd Foot"_s, u"A Battery"_s}));
        window.drag(window.pointOf(u"0605"_s), window.pointOf(u"0405"_s));
        QCOMPARE(window.namesAt(u"0605"_s), QStringList{u"A Battery"_s});

        window.drag(window.pointOf(u"0908"_s), window.pointOf(u"0808"_s));
        QCOMPARE(window.namesAt(u"0808"_s), (QStringList{u"4th Foot"_s, u"Grenadiers"_s, u"Red General"_s}));
    }

    void aFormationKeepsItsShape()
    {
        Window window;
        window.editSample();
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0604"_s));
        window.click(u"0605"_s, Qt::ShiftModifier);
        window.drag(window.pointOf(u"0604"_s), window.pointOf(u"0605"_s));
        QCOMPARE(window.namesAt(u"0605"_s), QStringList{u"3rd Foot"_s});
        QCOMPARE(window.namesAt(u"0606"_s), QStringList{u"A Battery"_s});
    }

    void escapeCancelsADrag()
    {
        Window window;
        window.editSample();
        QTest::mousePress(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0704"_s));
        QTest::mouseMove(&window.map(), window.pointOf(u"0504"_s));
        QTest::keyClick(&window.map(), Qt::Key_Escape);
        QTest::mouseRelease(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0504"_s));
        QVERIFY(!window.main().isWindowModified());
    }

    void aDragOverATabGoesToThatMap()
    {
        Window window;
        window.editSample();
        auto* tabs = window.find<QTabBar>("mapTabs");
        QTest::mousePress(&window.map(), Qt::LeftButton, {}, window.pointOf(u"0704"_s));
        QTest::mouseMove(&window.map(),
                         window.map().mapFromGlobal(tabs->mapToGlobal(tabs->tabRect(1).center())));
        QCOMPARE(window.pane().map()->name, u"Casualties");
        QTest::mouseRelease(&window.map(), Qt::LeftButton, {}, window.pointOf(u"Red losses"_s));
        QCOMPARE(window.namesAt(u"Red losses"_s), QStringList{u"3rd Foot"_s});
    }

    void cardsLeaveAndJoinDecks()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        window.drag(window.pointOf(u"Events"_s), window.pointOf(u"Discards"_s));
        QCOMPARE(window.namesAt(u"Events"_s).size(), 4);
        QCOMPARE(window.namesAt(u"Discards"_s).size(), 2);
    }

    void piecesComeFromThePaletteAndAreClonedAndDeleted()
    {
        Window window;
        window.editSample();
        const Element* slot = window.document()
                                  .game()
                                  ->module->root()
                                  .descendants("PieceWindow")
                                  .first()
                                  ->descendants("PieceSlot")
                                  .first();
        QMimeData dragged;
        dragged.setData(MapView::slotMimeType, slot->value("gpid").toUtf8());
        QDragEnterEvent enter(window.pointOf(u"0202"_s), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release(window.pointOf(u"0202"_s), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window.map(), &enter);
        QCoreApplication::sendEvent(&window.map(), &release);
        QCOMPARE(window.namesAt(u"0202"_s).size(), 1);

        window.click(u"0202"_s);
        window.press(Qt::Key_Insert);
        QCOMPARE(window.namesAt(u"0202"_s).size(), 2);
        window.press(Qt::Key_Delete);
        QCOMPARE(window.namesAt(u"0202"_s).size(), 1);
    }

    void aPieceMovesByKeysAlone()
    {
        Window window;
        window.editSample();
        window.press(QKeySequence::Find);
        QTest::keyClicks(window.main().focusWidget(), u"3rd foot"_s);
        QTRY_COMPARE(window.find<QLabel>("searchNote")->text(), u"Found: 1");
        QTest::keyClick(window.main().focusWidget(), Qt::Key_Return);
        window.press(Qt::CTRL | Qt::Key_M);
        window.answer(u"0302"_s);
        QTRY_COMPARE(window.namesAt(u"0302"_s), QStringList{u"3rd Foot"_s});
    }

    void anEditCanApplyToTheWholeSelection()
    {
        Window window;
        window.editSample();
        window.click(u"1003"_s);
        Window::clickButton(&window.main(), u"Edit all 2"_s);
        window.pickNext(u"Strength"_s);
        QCOMPARE(window.namesAt(u"1003"_s),
                 (QStringList{u"11th Line (reduced)"_s, u"12th Line (reduced)"_s}));
    }

    void aRefusedEditSaysWhy()
    {
        Window window;
        window.editSample();
        window.click(u"1109"_s);
        window.press(Qt::Key_Insert);
        QVERIFY(window.find<Banner>("notice")->isVisible());
        VERIFY_CONTAINS(window.find<Banner>("notice")->text(), u"mask");
        QCOMPARE(window.namesAt(u"1109"_s).size(), 1);
    }

    void propertiesTheTurnNotesAndChatAreEdited()
    {
        Window window;
        window.editSample();
        window.press(Qt::ALT | Qt::Key_5);
        QWidget* points = window.editRow("gameList", u"RedVP"_s);
        QVERIFY(qobject_cast<QSpinBox*>(points));
        QTest::keyClick(points, Qt::Key_Up);
        QTest::keyClick(points, Qt::Key_Return);
        QTRY_VERIFY(window.allText("gameList").contains(u"RedVP|1"));

        window.press(Qt::CTRL | Qt::Key_T);
        VERIFY_CONTAINS(window.find<QLabel>("turn")->text(), u"Red Combat");

        window.choose("publicNotes");
        QTest::keyClicks(window.dialog()->findChild<QPlainTextEdit*>(), u"Mind the ford"_s);
        Window::clickButton(window.dialog(), u"OK"_s);
        QTRY_VERIFY(window.allText("gameList").contains(u"Public notes|Mind the ford"));

        window.press(Qt::ALT | Qt::Key_6);
        QTest::keyClicks(window.find<QLineEdit>("say"), u"Your turn\r"_s);
        VERIFY_CONTAINS(window.document().currentReport()->caption, u"Your turn");
    }

    void theRefereeHandsASideToANewPassword()
    {
        Window window;
        window.editSample();
        QVERIFY(!window.find<QAction>("repairRoster")->isEnabled());
        window.lookAsReferee();
        window.choose("repairRoster");
        window.answer(u"crimson"_s);
        QTRY_VERIFY(window.main().isWindowModified());
        window.lookAs(u"crimson"_s);
        VERIFY_CONTAINS(window.namesAt(u"0602"_s).first(), u"Dragoons");
    }

    void editingInMidReplayAsksFirst()
    {
        Window window;
        window.editSample(u"vlog"_s);
        const qsizetype steps = window.document().stepCount();
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s));
        Window::clickButton(window.dialog(), u"Cancel"_s);
        QCOMPARE(window.document().stepCount(), steps);

        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s));
        Window::clickButton(window.dialog(), u"Edit from Here"_s);
        QCOMPARE(window.document().stepCount(), 1);
        window.press(QKeySequence::Undo);
        QCOMPARE(window.document().stepCount(), steps);
    }
};

HEXLENS_TEST(EditingTest, editing)

} // namespace hexlens::test

#include "editing_test.moc"
