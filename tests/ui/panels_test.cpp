#include "tests/ui/window.h"
#include "ui/record/step_model.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>

namespace hexlens::test {

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchTakesNamesHexesAndExpressions_data()
    {
        QTest::addColumn<QString>("search");
        QTest::addColumn<QString>("note");
        QTest::newRow("name") << u"BATTERY"_s << u"Found: 4"_s;
        QTest::newRow("hex") << u"0908"_s << u"Found: 3"_s;
        QTest::newRow("expression") << u"{Type == \"Artillery\" && Side == \"Red\"}"_s << u"Found: 2"_s;
        QTest::newRow("masked") << u"Dragoons"_s << u"Found: 0"_s;
        QTest::newRow("broken") << u"{Type == }"_s << u"cannot be read"_s;
    }

    void theSearchTakesNamesHexesAndExpressions()
    {
        QFETCH(const QString, search);
        QFETCH(const QString, note);
        Window window;
        window.editSample();
        window.press(QKeySequence::Find);
        QTest::keyClicks(window.main().focusWidget(), search);
        auto* said = window.find<QLabel>("searchNote");
        QTRY_VERIFY2(said->text().contains(note), qPrintable(said->text()));
    }

    void enterSelectsWhatIsFoundHoweverSoonItComes()
    {
        Window window;
        window.editSample();
        window.row("pieceList", u"Heavy Battery"_s);
        window.press(QKeySequence::Find);
        QTest::keyClicks(window.main().focusWidget(), u"heavy"_s);
        QTest::keyClick(window.main().focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(!window.selectedNames().isEmpty());
        QCOMPARE(window.selectedNames(), QStringList{u"Heavy Battery"_s});
    }

    void theListMarksEverySelectedPieceAndNoOther()
    {
        Window window;
        window.editSample();
        window.row("pieceList", u"Heavy Battery"_s);
        const auto* list = window.find<RowView>("pieceList");
        for (const QString& corner : {u"1410"_s, u"0807"_s}) {
            window.drag(window.pointOf(u"0101"_s), window.pointOf(corner));
            QSet<PieceId> marked;
            for (const QModelIndex& row : list->selectionModel()->selectedRows())
                marked.insert(list->rows().rowAt(row).pieces.first());
            const QList<PieceId> selection = window.document().selection();
            QVERIFY(selection.size() > 3);
            QVERIFY(marked == QSet<PieceId>(selection.begin(), selection.end()));
        }
    }

    void listMapAndInspectorShareTheSelection()
    {
        Window window;
        window.editSample();
        window.clickRow("pieceList", u"Heavy Battery"_s);
        QCOMPARE(window.selectedNames(), QStringList{u"Heavy Battery"_s});
        QTRY_COMPARE(window.find<QLabel>("inspectedName")->text(), u"Heavy Battery");

        window.click(u"0704"_s);
        const QModelIndexList rows = window.find<RowView>("pieceList")->selectionModel()->selectedRows();
        QCOMPARE(rows.size(), 1);
        VERIFY_CONTAINS(rows.first().data().toString(), u"3rd Foot");
    }

    void theInspectorExplainsAPiece()
    {
        Window window;
        window.editSample();
        window.click(u"0704"_s);
        window.row("traitList", u"Basic piece"_s);
        VERIFY_CONTAINS(window.allText("traitList"), u"Layer|Strength: level 1 of 2");
        VERIFY_CONTAINS(window.allText("traitList"), u"From prototype|Red Infantry");
        VERIFY_CONTAINS(window.allText("propertyList"), u"Side|Marker (Red Unit)|Red");
        QVERIFY(!window.allText("traitList").contains(u"emb2;"));
        Window::clickButton(&window.main(), u"Raw text"_s);
        QTRY_VERIFY(window.allText("traitList").contains(u"Raw type|emb2;"));
    }

    void theInspectorTellsNothingOfAMaskedPiece()
    {
        Window window;
        window.editSample();
        Window::clickButton(&window.main(), u"Raw text"_s);
        window.click(u"0602"_s);
        window.row("traitList", u"Mask"_s);
        const QString shown = window.allText("traitList") + window.allText("propertyList");
        for (const QString& secret : {u"Dragoons"_s, u"avalry"_s, u"Strength|"_s})
            QVERIFY2(!shown.contains(secret), qPrintable(secret));
    }

    void theModuleBrowserShowsPiecesChartsAndHelp()
    {
        Window window;
        window.editSample();
        window.press(Qt::ALT | Qt::Key_2);
        window.clickRow("moduleTree", u"Red Unit"_s);
        QTRY_COMPARE(window.find<QLabel>("inspectedName")->text(), u"Red Unit");
        VERIFY_CONTAINS(window.allText("moduleFacts"), u"Grenadiers");

        window.clickRow("moduleTree", u"Quick rules"_s);
        QTest::keyClick(window.find<RowView>("moduleTree"), Qt::Key_Return);
        VERIFY_CONTAINS(window.dialog()->findChild<QTextBrowser*>()->toPlainText(), u"Miller");
    }

    void exportsTheCatalogue()
    {
        Window window;
        window.editSample();
        window.choose("exportCsv");
        window.chooseFile(window.path(u"pieces.csv"_s));
        QTRY_VERIFY(QFileInfo::exists(window.path(u"pieces.csv"_s)));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(window.path(u"pieces.csv"_s))), u"Grenadiers");
    }

    void theGamePanelShowsNoPassword()
    {
        Window window;
        window.editSample();
        window.lookAs(u"blue"_s);
        window.press(Qt::ALT | Qt::Key_5);
        window.row("gameList", u"Weather"_s);
        const QString shown = window.allText("gameList");
        for (const QString& line :
             {u"Blue|Blue player (you)"_s, u"Phase|Red Movement"_s, u"Scenario notes|Noon"_s})
            VERIFY_CONTAINS(shown, line);
        QVERIFY(!shown.contains(u"blue"));
    }

    void theModelsKeepQtsRules()
    {
        RowModel rows({u"a"_s, u"b"_s}, nullptr);
        const QAbstractItemModelTester rowTester(&rows);
        rows.setRows({{.cells = {u"1"_s},
                       .children = {{{u"1.1"_s}}, {.cells = {u"1.2"_s}, .children = {{{u"<b>"_s}}}}}},
                      {{u"2"_s}}});
        QCOMPARE(rows.allIndexes().size(), 5);
        VERIFY_CONTAINS(rows.allIndexes().last().data(Qt::ToolTipRole).toString(), u"&lt;b&gt;");

        StepModel steps;
        const QAbstractItemModelTester stepTester(&steps);
        const auto game = std::make_shared<const Game>(openGame(samplePath(u"millers-ford.vlog"_s)));
        const QList<StepReport> reports = must(reportSteps(*game, {}));
        steps.setSteps({game, reports}, StepFilter().stepsIn(reports));
        steps.setLastStep(9);
        steps.setLastStep(4);
        QCOMPARE(steps.rowCount({}), 4);
    }

    void everyControlHasAName()
    {
        Window window;
        window.editSample(u"vlog"_s);
        for (const QWidget* widget : window.main().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isQts = widget->objectName().startsWith("qt_"_L1)
                               || (widget->parentWidget() == &window.main() && widget->inherits("QTabBar"))
                               || widget->inherits("QTabWidget")
                               || widget->parentWidget()->inherits("QTabBar");
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isQts)
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         widget->metaObject()->className());
        }
    }
};

HEXLENS_TEST(PanelsTest, panels)

} // namespace hexlens::test

#include "panels_test.moc"
