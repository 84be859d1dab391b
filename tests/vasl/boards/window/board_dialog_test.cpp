#include "tests/support/boards.h"
#include "tests/ui/window.h"
#include "ui/vasl/board_dialog.h"
#include "ui/vasl/board_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace hexlens::test {
namespace {

template <typename T>
T* fieldOf(QWidget* dialog, const char* name)
{
    return dialog->findChild<T*>(QLatin1StringView(name));
}

void typeAndEnter(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class BoardDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.addBoard(u"01"_s, filledImage(smallBoardSize, colour::grain));
        m_folder.addBoard(u"02"_s, filledImage(smallBoardSize, colour::woods));
        m_folder.addArchive(u"overlays/ovrX"_s,
                            {{u"ovrx1a.gif"_s, pngBytes(filledImage({160, 160}, colour::stone))}});
        m_folder.module();
        // The two squads, one of them hidden, change places when their board is flipped.
        const QByteArray text = gameText({"bd\t0\t0\t01\tVER\t1.0\t", addPiece("1", "First", "Main;512;496"),
                                          addPiece("2", "Second", "Main;738;562", {{"hide;", "blue"}})});
        writeFile(savePath(), must(must(SaveFile::fromText(text, savePath())).toBytes()));
    }

    void aTypedBoardIsNotLost()
    {
        Window window;
        window.open({savePath()});
        window.choose("editBoards");
        auto* dialog = window.dialog<BoardDialog>();
        QTest::keyClicks(fieldOf<QComboBox>(dialog, "boardName"), u"0"_s);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        Window::clickButton(dialog, u"OK"_s);
        QVERIFY(dialog->isVisible());
        QTest::keyClicks(fieldOf<QComboBox>(dialog, "boardName"), u"2"_s);
        Window::clickButton(dialog, u"OK"_s);
        QCOMPARE(window.document().view()->state().layout(MapIndex{}).boards().size(), 2);
    }

    void editsTheBoardsAsOneUndoStep()
    {
        const QString path = m_folder.filePath(u"edited.vsav"_s);
        QVERIFY(QFile::copy(savePath(), path));
        Window window;
        window.open({path});
        window.choose("editBoards");
        auto* dialog = window.dialog<BoardDialog>();
        QTest::keyClick(fieldOf<QCheckBox>(dialog, "reversed"), Qt::Key_Space);
        typeAndEnter(fieldOf<QComboBox>(dialog, "boardName"), u"77"_s);
        VERIFY_CONTAINS(fieldOf<QLabel>(dialog, "problem")->text(), u"no board \"77\"");
        fieldOf<QComboBox>(dialog, "boardName")->clearEditText();
        typeAndEnter(fieldOf<QComboBox>(dialog, "boardName"), u"2"_s);
        QTest::keyClick(fieldOf<QComboBox>(dialog, "lastColumn"), Qt::Key_Up);
        QTest::keyClick(fieldOf<QComboBox>(dialog, "lastColumn"), Qt::Key_Up);

        auto* tabs = dialog->findChild<QTabWidget*>();
        tabs->setCurrentIndex(1);
        typeAndEnter(fieldOf<QLineEdit>(dialog, "rules"), u"WoodsToGrain; NoGrain"_s);
        auto* preview = dialog->findChild<BoardPreview*>();
        const QPoint onSecond = preview->transform().map(QPoint(700, 880));
        QTRY_COMPARE(preview->grab().toImage().pixel(onSecond), colour::open);

        tabs->setCurrentIndex(2);
        QTest::keyClicks(fieldOf<QComboBox>(dialog, "overlayName"), u"x1"_s);
        QTest::mouseClick(preview, Qt::LeftButton, {}, preview->transform().map(QPoint(512, 819)));
        Window::clickButton(dialog, u"Place"_s);
        Window::clickButton(dialog, u"OK"_s);

        const auto layout = [&] { return window.document().view()->state().vasl.layout; };
        QCOMPARE(layout(), u"bd\t0\t0\tr01\tVER\t1.0\tbd\t0\t1\t02\t0\t0\t338\t-1\tVER\t1."
                           u"0\tOVR\tx1\tC3\tC3\tSSR\tWoodsToGrain\tNoGrain\t");
        QCOMPARE(hexOf(window, u"1"_s), u"01C2");
        QCOMPARE(hexOf(window, u"2"_s), u"01G3");
        window.press(QKeySequence::Undo);
        QCOMPARE(layout(), u"bd\t0\t0\t01\tVER\t1.0\t");
        QCOMPARE(hexOf(window, u"1"_s), u"C2");
        window.press(Qt::CTRL | Qt::Key_Y);

        const QString edited = layout();
        window.press(QKeySequence::Save);
        QTRY_VERIFY(!window.main().isWindowModified());
        QCOMPARE(openGame(path).timeline[0].state.vasl.layout, edited);
    }

    void asksOnceForTheBoardsFolder()
    {
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::copy(m_folder.modulePath(), elsewhere.filePath(u"vasl.vmod"_s)));
        QVERIFY(QFile::copy(savePath(), elsewhere.filePath(u"game.vsav"_s)));
        const auto problem = [](Window& window) {
            return window.pane().scene().boards.front().picture->problem();
        };
        {
            Window window;
            window.open({elsewhere.filePath(u"game.vsav"_s)});
            VERIFY_CONTAINS(problem(window), u"Board 01 is left blank");
            Window::clickButton(window.find<Banner>("boardsNotice"), u"Choose…"_s);
            window.chooseFile(m_folder.path());
            QTRY_COMPARE(problem(window), QString());
        }
        Window later(Window::Settings::Kept);
        later.open({elsewhere.filePath(u"game.vsav"_s)});
        QCOMPARE(problem(later), QString());
        QVERIFY(!later.find<Banner>("boardsNotice")->isVisible());
    }

    void opensABareBoard()
    {
        Window window;
        window.open({m_folder.path() + "/bd02"_L1});
        QCOMPARE(window.map().grab().toImage().pixel(window.pointOf(u"C3"_s)), colour::woods);
    }

private:
    QString savePath() const { return m_folder.filePath(u"game.vsav"_s); }

    static QString hexOf(Window& window, const QString& id)
    {
        const GameView view(window.document().game()->timeline[window.document().step()].state, referee());
        Evaluation evaluation;
        return PieceInPlay(view.asSeen(evaluation), *view.entities().find(PieceId(id)))
            .text(u"LocationName"_s);
    }

    BoardsFolder m_folder;
};

HEXLENS_TEST(BoardDialogTest, board_dialog)

} // namespace hexlens::test

#include "board_dialog_test.moc"
