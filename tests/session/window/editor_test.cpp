#include "tests/play/table.h"
#include "ui/document/editor.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>

namespace hexlens::test {
namespace {

/// An editor with a game in which the Scout's command "Name" asks for a new label.
struct Bench {
    explicit Bench(const QList<QList<QByteArray>>& steps = {})
    {
        const TraitText label{"label;76,130;Name;10", ""};
        const Game game =
            makeGame(tableModule(),
                     {addPiece("1", "Scout", "Main;50;50", {label}), addPiece("2", "Guard", "Main;250;50"),
                      "PLAYER\tred-pw\tAlice\tRed", "MainBoardPicker\tBoard\t0\t0"},
                     steps);
        window.show();
        document.open(game, std::make_shared<ImageStore>(Assets()), player("red-pw"), 0);
        editor.enter(Workspace::Play);
    }

    QDialog* dialog() const
    {
        const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
        return shown == dialogs.end() ? nullptr : *shown;
    }
    void answer(const QString& text) const
    {
        QTRY_VERIFY(dialog());
        auto* field = dialog()->findChild<QLineEdit*>();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }
    void editFromHere() const
    {
        QTRY_VERIFY(dialog());
        const auto* box = qobject_cast<QMessageBox*>(dialog());
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == QMessageBox::AcceptRole)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    void receive(const QByteArray& command) { must(editor.receive({{Slice(command)}}, u"Bob"_s)); }
    void move(const QString& id, int x)
    {
        editor.perform({order::Move{{PieceId(id)}, {MapIndex{0}, {x, 150}}}});
    }
    QString where(const char* id) const
    {
        return whereIs(editor.session().endState(), id).section(u' ', 0, 0);
    }

    Document document;
    QWidget window;
    Editor editor{document, &window};
    QSignalSpy refusals{&editor, &Editor::refused};
};

action::Choose naming()
{
    return {{PieceId(u"1"_s)}, u"Name"_s};
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aStepThatArrivesDuringAQuestionStays()
    {
        Bench bench;
        bench.editor.play(naming());
        bench.receive(movePiece("2", "Main;350;350"));
        bench.answer(u"Pip"_s);
        QCOMPARE(bench.document.step(), 2);
        QCOMPARE(stateOf(bench.editor.truth(), "1", 0), "Pip");
        QCOMPARE(bench.where("2"), u"Main;350;350");

        bench.editor.undoStack().undo();
        QCOMPARE(stateOf(bench.editor.truth(), "1", 0), "");
        QCOMPARE(bench.where("2"), u"Main;350;350");
        QVERIFY(!bench.editor.undoStack().isClean());
    }

    void anAnswerAboutAPieceThatHasGoneIsRefused()
    {
        Bench bench;
        bench.editor.play(naming());
        bench.receive("-/1");
        bench.answer(u"Pip"_s);
        QCOMPARE(bench.refusals.size(), 1);
        QCOMPARE(bench.where("1"), u"gone");
    }

    void aQuestionInMidReplayIsPutOnce()
    {
        Bench bench({{"CHAT* one"}, {"CHAT* two"}});
        bench.editor.play(naming());
        bench.answer(u"Pip"_s);
        bench.editFromHere();
        QCOMPARE(bench.document.stepCount(), 1);
        QCOMPARE(stateOf(bench.editor.truth(), "1", 0), "Pip");
        QVERIFY(!bench.dialog());
    }

    void aForkCannotDropAStepThatArrivedMeanwhile()
    {
        Bench bench({{"CHAT* one"}, {"CHAT* two"}});
        bench.move(u"1"_s, 150);
        bench.receive(movePiece("2", "Main;350;350"));
        QCOMPARE(bench.document.step(), 0);
        bench.editFromHere();
        QCOMPARE(bench.refusals.size(), 1);
        QCOMPARE(bench.document.stepCount(), 3);
        QCOMPARE(bench.where("2"), u"Main;350;350");
    }

    void aRefusedUndoMakesWayForEarlierOnes()
    {
        Bench bench;
        bench.move(u"1"_s, 150);
        bench.move(u"2"_s, 450);
        bench.receive(movePiece("2", "Main;350;350"));
        bench.editor.undoStack().undo();
        QCOMPARE(bench.refusals.size(), 1);
        bench.editor.undoStack().undo();
        QCOMPARE(bench.where("1"), u"Main;50;50");
        QCOMPARE(bench.where("2"), u"Main;350;350");
    }

    void recoveredStepsOfOthersCannotBeUndone()
    {
        Bench bench;
        bench.editor.adopt(must(bench.editor.session().receive({{Slice("-/1"_ba)}}, u"Bob"_s)), u"Recover"_s);
        QCOMPARE(bench.document.step(), 1);
        QVERIFY(!bench.editor.undoStack().canUndo());
        QVERIFY(!bench.editor.undoStack().isClean());
    }

    void anyOrderCanBePerformedInPlay()
    {
        Bench bench;
        QVERIFY(bench.editor.isPlaying());
        bench.editor.perform({order::Delete{{PieceId(u"1"_s)}}});
        QCOMPARE(bench.where("1"), u"gone");
    }
};

HEXLENS_TEST(EditorTest, editor)

} // namespace hexlens::test

#include "editor_test.moc"
