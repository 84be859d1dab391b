#include "core/game/finding.h"
#include "core/grid/zone.h"
#include "tests/ui/designer.h"
#include "ui/design/piece_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/figure_view.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace hexlens::test {

class DesignTest : public QObject {
    Q_OBJECT

    static QImage piecePicture(Designer& window)
    {
        return window.find<FigureView>("piecePicture")->grab().toImage();
    }

    static QStringList shownParts(Designer& window)
    {
        QStringList names;
        for (const QDockWidget* dock : window.main().findChildren<QDockWidget*>())
            names.append(!dock->visibleRegion().isEmpty()
                             ? u"%1 %2"_s.arg(dock->objectName()).arg(dock->width())
                             : QString());
        names.sort();
        for (const QAction* menu : window.main().menuBar()->actions())
            names.append(menu->text());
        names.removeAll(QString());
        return names;
    }

private slots:
    static void theGameComesBackAsItWas()
    {
        Designer window;
        window.editSample();
        QTest::qWait(200); // the panels settle
        const QStringList before = shownParts(window);
        window.pressButton(u"Design"_s);
        window.waitForPage();
        QCOMPARE(shownParts(window), (QStringList{u"&File"_s, u"&Edit"_s, u"&Module"_s}));
        window.press(Qt::ALT | Qt::Key_1); // the game's keys are off
        QCOMPARE(shownParts(window).size(), 3);
        window.pressButton(u"Edit"_s);
        QTRY_COMPARE(shownParts(window).join(u' '), before.join(u' '));
    }

    static void thePieceIsRedrawnAsOneTypes()
    {
        Designer window;
        window.designTraits();
        window.select(u"Label"_s);
        window.selectTrait(u"Text label"_s);
        QTest::qWait(200);
        const QImage before = piecePicture(window);
        window.type("text", u"Other words"_s, false);
        QTRY_VERIFY(piecePicture(window) != before);
        QCOMPARE(window.design().history().count(), 0);
        QTest::keyClick(window.field("text"), Qt::Key_Escape);
        QTRY_COMPARE(piecePicture(window), before);

        window.type("text", u"Kept"_s, false);
        window.select(u"Plain PNG"_s); // leaving the field enters it, for the piece that it was typed for
        QCOMPARE(window.design().history().count(), 1);
        VERIFY_CONTAINS(window.at(u"Label"_s).text, u"Kept");
    }

    static void everythingIsUndone()
    {
        Designer window;
        window.designTraits();
        const QByteArray opened = readFile(window.path(u"traits.vmod"_s));
        window.select(u"Plain PNG"_s);
        window.pressButton(u"Clone"_s);
        window.chooseFrom(window.find<QPushButton>("addTrait"), "rotate");
        QTest::mouseClick(window.find<QPushButton>("deleteTrait"), Qt::LeftButton);
        window.select(u"red.png"_s);
        window.press(Qt::Key_F2);
        window.answer(u"rot.png"_s);
        window.select(u"Felt"_s);
        window.add("Zone");
        window.type("name", u"Corner"_s);
        QCOMPARE(window.design().history().count(), 6);
        QVERIFY(window.main().isWindowModified());
        for (int step = 0; step < 6; ++step)
            window.press(QKeySequence::Undo); // though a field has the focus
        QVERIFY(!window.main().isWindowModified());
        QVERIFY(must(window.design().design().draft().toBytes()) == opened);
        window.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(window.design().history().index(), 1);
    }

    static void deletingWhatIsInUseListsTheUses()
    {
        Designer window;
        window.designTraits();
        window.select(u"Wounds"_s);
        VERIFY_CONTAINS(window.row("findings", u"Unit"_s).data().toString(), u"PrototypesContainer/Unit");
        window.press(Qt::Key_Delete);
        VERIFY_CONTAINS(window.find<Banner>("notice")->text(), u"PrototypesContainer/Unit");
        QCOMPARE(window.design().history().count(), 0);
        Window::clickButton(window.find<Banner>("notice"), u"Do It Anyway"_s);
        QTRY_COMPARE(window.design().history().count(), 1);
        window.row("findings", u"Problems in the module"_s);
    }

    static void aCellGoesToAllSelectedRows()
    {
        Designer window;
        window.designTraits();
        window.select(u"Gallery"_s);
        auto* table = window.find<PieceTable>();
        QTRY_VERIFY(table->model()->rowCount() > 3 && table->model()->columnCount() > 4);
        const auto cell = [&](int row) { return table->model()->index(row, 2); };
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell(0)).center());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, Qt::ShiftModifier,
                          table->visualRect(cell(1)).center());
        QTest::keyClick(table, 'e');
        QTest::keyClicks(table->findChild<QLineEdit*>(), u"ye.png"_s);
        QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(cell(0).data().toString() + cell(1).data().toString(), u"eye.pngeye.png");
        QVERIFY(cell(2).data() != u"eye.png"_s);
    }

    static void zonesAndStacksAreDraggedOverTheBoard()
    {
        Designer window;
        window.designTraits();
        window.select(u"Felt"_s);
        window.add("Zone");
        const auto corners = [&] { return parseZonePath(window.at(u"Felt/Zone"_s).value("path")); };
        window.dragOnBoard({220, 220}, {400, 300});
        QVERIFY((corners().value(2) - QPoint(400, 300)).manhattanLength() < 5);
        window.dragOnBoard({20, 120}, {60, 120});
        QCOMPARE(corners().size(), 5);

        const QPoint deck(window.at(u"Table/Cup"_s).number("x"), window.at(u"Table/Cup"_s).number("y"));
        window.dragOnBoard(deck, {600, 600});
        QVERIFY(std::abs(window.at(u"Table/Cup"_s).number("y") - 600) < 4);
    }

    static void unsavedWorkIsAskedAboutAndAChangedFileIsKept()
    {
        Designer window;
        window.designTraits();
        window.type("version", u"7"_s, false);
        window.main().close();
        writeFile(window.path(u"traits.vmod"_s), readFile(samplePath(u"millers-ford.vmod"_s)));
        Window::clickButton(window.dialog<QMessageBox>(), u"Save"_s);
        QTRY_VERIFY(window.find<Banner>("notice")->text().contains(u"changed on disk"));
        QVERIFY(window.main().isVisible());
        Window::clickButton(window.find<Banner>("notice"), u"Overwrite It"_s);
        QTRY_VERIFY(!window.main().isVisible());
        QCOMPARE(openGame(window.path(u"traits.vmod"_s)).module->version(), u"7");
        QVERIFY(readFile(window.path(u"traits.vmod.bak"_s)) == readFile(samplePath(u"millers-ford.vmod"_s)));
    }

    static void aSetUpIsTriedWithTheEdits()
    {
        Designer window;
        window.designTraits();
        window.drop({fixturePath(u"traits/start.vsav"_s)});
        window.select(u"Plain PNG"_s);
        window.type("name", u"Renamed"_s);
        for (int round = 0; round < 2; ++round) { // the second time, the tried game goes without a question
            window.select(u"start"_s);
            window.press(Qt::Key_F5);
            QTRY_VERIFY(!window.find<DesignPage>()->isVisible());
            QTRY_COMPARE(window.document().game()->origin, Origin::Setup);
            window.waitForBoard();
            QVERIFY(findPiece(*window.document().view(), u"Renamed"_s));
            window.pressButton(u"Design"_s);
            window.waitForPage();
        }
    }
};

HEXLENS_TEST(DesignTest, design)

} // namespace hexlens::test

#include "design_test.moc"
