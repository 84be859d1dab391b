#include "tests/ui/window.h"
#include "tests/vasl/boards/vasl_table.h"
#include "ui/table/piece_grid.h"
#include "ui/vasl/artillery_panel.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>

namespace hexlens::test {

/// VASL's everyday tools in the window.
class EverydayToolsTest : public QObject {
    Q_OBJECT

    void play(Window& window, const Commands& more = {}) const
    {
        window.open(
            {m_table.writeSave(Commands{addPiece("1", "4-6-7", VaslTable::at(VaslTable::c2), {}, "squad"),
                                        addPiece("2", "Gun", VaslTable::at(VaslTable::e3), {}, "squad")}
                               + more)});
        window.lookAs(u"red-pw"_s);
        window.enter(Workspace::Play);
        window.waitForBoard();
        window.map().setFocus();
    }

    static PieceGrid* quickCounters(Window& window, int count)
    {
        Window::waitFor("the quick counters", [&] {
            return window.find<PieceGrid>("quickCounters")->model()->rowCount() == count;
        });
        return window.find<PieceGrid>("quickCounters");
    }

    static QPoint middleOf(const PieceGrid* grid, int row)
    {
        return grid->visualRect(grid->model()->index(row, 0)).center();
    }

    static void clickEntry(QMenu* menu, const QString& text)
    {
        const QList<QAction*> actions = menu->actions();
        QAction* entry = *std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().startsWith(text); });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    }

    /// A toolbar's menu waits for its answer, so that is queued before the button is pressed.
    static void chooseFromButton(Window& window, const QString& button, const QString& entry)
    {
        QTimer::singleShot(0, &window.main(), [entry] {
            clickEntry(qobject_cast<QMenu*>(QApplication::activePopupWidget()), entry);
        });
        window.pressButton(button);
        QCoreApplication::processEvents(); // a later Qt does not wait for the menu
    }

    static bool isRed(QColor colour) { return colour.red() > 200 && colour.green() < 60; }

    VaslTable m_table;

private slots:
    void aQuickCounterGoesOnTheSelectedStackAndIsRemovedInBulk()
    {
        Window window;
        play(window);
        const PieceGrid* counters = quickCounters(window, 3); // the first page, and DM
        window.click(u"C2"_s);
        QTest::mouseClick(counters->viewport(), Qt::LeftButton, {}, middleOf(counters, 0));
        QCOMPARE(window.namesAt(u"C2"_s), (QStringList{u"4-6-7"_s, u"Prep Fire"_s}));
        chooseFromButton(window, u"Remove"_s, u"Prep Fire"_s);
        QCOMPARE(window.namesAt(u"C2"_s), {u"4-6-7"_s});
        QVERIFY(window.pane().marks().gone.isEmpty());
        window.enter(Workspace::Review);
        QVERIFY(!window.find<QToolBar>("quickBar")->isVisible());
    }

    void theQuickCountersAreThePlayersChoice()
    {
        {
            Window window;
            play(window);
            const PieceGrid* counters = quickCounters(window, 3);
            QContextMenuEvent asking(QContextMenuEvent::Mouse, middleOf(counters, 1), {});
            QApplication::sendEvent(counters->viewport(), &asking);
            clickEntry(window.dialog<QMenu>(), u"Take This Counter"_s);
            quickCounters(window, 2);
            QMimeData slot;
            slot.setData(MapView::slotMimeType, "3");
            QDragEnterEvent entering(QPoint(5, 5), Qt::CopyAction, &slot, Qt::LeftButton, {});
            QDropEvent dropping({5, 5}, Qt::CopyAction, &slot, Qt::LeftButton, {});
            QApplication::sendEvent(window.find<QToolBar>("quickBar"), &entering);
            QApplication::sendEvent(window.find<QToolBar>("quickBar"), &dropping);
        }
        Window window(Window::Settings::Kept);
        play(window);
        QCOMPARE(quickCounters(window, 3)->model()->index(1, 0).data().toString(), u"ACQ");
    }

    void diceHaveVaslsKeysAndARunningAverage()
    {
        Window window;
        play(window, {"INFO\tAxis\tAxis\t1\t3\t4\t2\t5\t?\t?\t"});
        QList dice{2, 2, 6, 5, 3};
        window.find<Editor>()->setChance([&dice](int /*bound*/) { return dice.takeFirst() - 1; });
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        window.press(Qt::Key_F2);
        window.press(Qt::Key_F1);
        const QString record = window.recordText().replace(QChar::Nbsp, u' ');
        VERIFY_CONTAINS(record, u"Alice rolls IFT DR 4 · Axis SAN");
        VERIFY_CONTAINS(record, u"Alice rolls Other DR 11 avg 7.50");
        VERIFY_CONTAINS(record, u"Alice rolls Other dr 3");
        QVERIFY(!record.contains("***"_L1));
    }

    void editsTheScenarioInformation()
    {
        Window window;
        play(window, {"INFO\tAxis\tAllied\t1\t3\t4\t2\t5\t?\t?\t\tblue-pw\tMines"});
        window.press(Qt::Key_F7);
        QDialog* dialog = window.dialog();
        QCOMPARE(window.find<QPlainTextEdit>("private_notes")->toPlainText(), QString());
        Window::clickButton(dialog, u"Next Player Turn"_s);
        QTest::keyClick(window.find<QComboBox>("night"), Qt::Key_Down);
        QTest::keyClick(window.find<QComboBox>("nvr"), Qt::Key_3);
        Window::clickButton(dialog, u"OK"_s);
        const ScenarioInfo info = window.find<Editor>()->truth().vasl.scenario.value_or(ScenarioInfo{});
        QCOMPARE(info.turn + info.phasingSide, u"2Axis");
        QCOMPARE(info.nightRange(), 3);
        QCOMPARE(info.privateNotes.values(), {u"Mines"_s});
    }

    void drawsFromAnArtilleryPileThatTheOpponentCannotCount()
    {
        Window window;
        play(window);
        window.press(Qt::Key_F6);
        auto* panel = window.dialog<ArtilleryPanel>();
        const auto shown = [panel] {
            QStringList texts;
            for (const QLabel* label : panel->findChildren<QLabel*>())
                texts.append(label->isVisible() ? label->text() : QString());
            return texts.join(u' ');
        };
        Window::clickButton(panel, u"Add a Pile…"_s);
        window.answer(u"81mm"_s);
        QTRY_VERIFY(shown().contains("8 black and 3 red"_L1));
        window.find<Editor>()->setChance([](int /*bound*/) { return 0; });
        Window::clickButton(panel, u"Draw"_s);
        QTRY_VERIFY(shown().contains("7 black and 3 red"_L1));
        QTRY_VERIFY(window.recordText().contains(u"Battery Access Draw = Black"));
        window.lookAs(u"blue-pw"_s);
        QVERIFY(!shown().contains("7 black"_L1));
        QTRY_VERIFY(shown().contains("another player's"_L1));
    }

    void linksTwoPiecesAndSwitchesTheNight()
    {
        Window window;
        play(window);
        window.click(u"C2"_s);
        window.click(u"E3"_s, Qt::ShiftModifier);
        window.press(Qt::CTRL | Qt::ALT | Qt::Key_L);
        QCOMPARE(window.document().view()->state().vasl.links.size(), 1);
        window.press(Qt::CTRL | Qt::ALT | Qt::Key_U);
        QVERIFY(window.document().view()->state().vasl.links.isEmpty());
        const auto isNight = [&] {
            return window.document().view()->state().moduleProperty(u"NightShaderVisibility"_s) == "true"_L1;
        };
        window.press(Qt::Key_F9);
        QVERIFY(isNight());
        chooseFromButton(window, u"Shades"_s, u"Night"_s);
        QVERIFY(!isNight());
    }

    void ringsFollowTheBrokenUnits()
    {
        Window window;
        play(window, {addPiece("3", "DM", VaslTable::at(VaslTable::e3), {}, "marker")});
        const auto ringIsThere = [&] {
            const QPointF onRing =
                window.map().camera().transform().map(QPointF(VaslTable::e3 + QPoint(46, 0)));
            return isRed(window.map().grab().toImage().pixelColor(onRing.toPoint()));
        };
        QVERIFY(!ringIsThere());
        chooseFromButton(window, u"Find"_s, u"Ring the Broken"_s);
        QVERIFY(ringIsThere());
        chooseFromButton(window, u"Remove"_s, u"DM"_s);
        QVERIFY(!ringIsThere());
    }
};

HEXLENS_TEST(EverydayToolsTest, everyday_tools)

} // namespace hexlens::test

#include "everyday_tools_test.moc"
