#include "tests/support/sample_folder.h"
#include "tests/ui/window.h"
#include "ui/pack/pack_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hexlens::test {

class PackPanelsTest : public QObject {
    Q_OBJECT

    static pack::PackFolder packOf(const Window& window)
    {
        return pack::PackFolder::beside(window.path(u"millers-ford.vmod"_s));
    }

    static const PackMarks& openWithPack(Window& window)
    {
        writeSamplePack(window.path(u"millers-ford.vmod"_s));
        window.openSample();
        window.press(Qt::ALT | Qt::Key_9);
        const PackMarks& layer = window.find<PackPanel>()->marks();
        Window::waitFor("the pack", [&] { return layer.ground != nullptr; });
        return layer;
    }

    static QString terrainIn(const PackMarks& layer, const QString& hex)
    {
        return layer.ground
                   ? pack::terrainNames((*layer.ground)[must(layer.ground->find(hex))].terrain).join(u'+')
                   : QString();
    }

    static void takeBrush(Window& window, const QString& kind)
    {
        QTest::keyClicks(window.find<QComboBox>("terrainKinds"), kind);
        QTest::mouseClick(window.find<QPushButton>("paintTerrain"), Qt::LeftButton);
    }

private slots:
    void aSelectedUnitShowsItsRatingsAndReach()
    {
        Window window;
        const PackMarks& layer = openWithPack(window);
        window.row("packList", u"Check: all is well"_s);
        const QImage before = window.map().grab().toImage();
        window.click(u"0704"_s);
        window.row("packList", u"strength"_s);
        window.row("packList", u"Red (11)"_s);
        VERIFY_CONTAINS(window.allText("packList"), "points left: 4"_L1);
        const auto bridge =
            std::ranges::find(layer.reached, must(layer.ground->find(u"0903"_s)), &ReachedHex::hex);
        QVERIFY(bridge != layer.reached.end() && bridge->cost == 1 && bridge->mustStop);
        const QPoint reached = window.pointOf(u"0604"_s) + QPoint(0, 14);
        QVERIFY(window.map().grab().toImage().pixel(reached) != before.pixel(reached));
        QVERIFY(!window.allText("packList").contains("Lancers"_L1));
    }

    void theTerrainShowsOnlyWithThePanel()
    {
        Window window;
        openWithPack(window);
        const QPoint marsh = window.pointOf(u"0809"_s);
        const QRgb tinted = window.map().grab().toImage().pixel(marsh);
        window.press(Qt::ALT | Qt::Key_4);
        QTRY_VERIFY(window.map().grab().toImage().pixel(marsh) != tinted);
    }

    void theBrushPaintsErasesAndIsUndone()
    {
        Window window;
        const PackMarks& layer = openWithPack(window);
        const QJsonObject first = must(packOf(window).readJson());
        takeBrush(window, u"woods"_s);
        window.drag(window.pointOf(u"0605"_s), window.pointOf(u"0604"_s));
        QTRY_COMPARE(terrainIn(layer, u"0604"_s), "woods"_L1);
        QCOMPARE(terrainIn(layer, u"0605"_s), "woods"_L1);
        QCOMPARE(window.document().stepCount(), 0);
        window.click(u"0604"_s);
        QTRY_COMPARE(terrainIn(layer, u"0604"_s), "clear"_L1);
        for (int stroke = 0; stroke < 2; ++stroke)
            QTest::mouseClick(window.find<QPushButton>("undoPaint"), Qt::LeftButton);
        QCOMPARE(must(packOf(window).readJson()), first);
        QTest::keyClick(&window.map(), Qt::Key_Escape);
        QVERIFY(!window.find<QPushButton>("paintTerrain")->isChecked());
    }

    void theRestIsGuessedAndAStrokeCorrectsIt()
    {
        Window window;
        const PackMarks& layer = openWithPack(window);
        QJsonObject json = must(packOf(window).readJson());
        json.insert("maps"_L1, jsonOf("{'all': [{'name': 'Battlefield', 'default': 'clear', 'hexes': "
                                      "{'clear': ['0102', '0604'], 'woods': ['0501', '1301']}}]}")
                                   .value("all"_L1));
        must(packOf(window).store(json));
        QTRY_COMPARE(terrainIn(layer, u"0502"_s), "clear"_L1);
        QTest::mouseClick(window.find<QPushButton>("guessTerrain"), Qt::LeftButton);
        window.row("packList", u"Doubtful guesses"_s);
        QCOMPARE(terrainIn(layer, u"0502"_s), "woods"_L1);
        takeBrush(window, u"clear"_s);
        window.click(u"0502"_s);
        QTRY_COMPARE(terrainIn(layer, u"0502"_s), "clear"_L1);
    }

    void aHexsideIsPaintedWhereTheClickIsNearest()
    {
        Window window;
        openWithPack(window);
        takeBrush(window, u"river"_s);
        QTest::mouseClick(&window.map(), Qt::LeftButton, {},
                          (2 * window.pointOf(u"0604"_s) + window.pointOf(u"0605"_s)) / 3);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(packOf(window).modelFile())), "0604|0605"_L1);
    }

    void thePanelFollowsWhatAnAgentWrites()
    {
        Window window;
        window.openSample();
        window.press(Qt::ALT | Qt::Key_9);
        QTest::mouseClick(window.find<QPushButton>("createPack"), Qt::LeftButton);
        window.row("packList", u"Check: to mend"_s);
        writeSamplePack(window.path(u"millers-ford.vmod"_s));
        window.row("packList", u"Check: all is well"_s);
        writeFile(packOf(window).modelFile(), "{");
        QTRY_VERIFY(window.allText("packList").contains("not JSON"_L1));
        QTRY_VERIFY(!window.find<PackPanel>()->marks().ground);
    }

    void rulesAreSearchedAndTakeErrata()
    {
        Window window;
        openWithPack(window);
        window.press(Qt::ALT | Qt::Key_B);
        const auto* text = window.find<QPlainTextEdit>("ruleText");
        QTRY_VERIFY(window.find<QLineEdit>("ruleSearch")->hasFocus());
        QTest::keyClicks(window.main().focusWidget(), u"stacking"_s);
        QTRY_VERIFY(text->toPlainText().startsWith("[rules 3.5]"_L1));
        writeFile(window.path(u"faq.txt"_s), "3.5 <b>Four</b> may stack.");
        QTest::mouseClick(window.find<QPushButton>("addErrata"), Qt::LeftButton);
        window.chooseFile(window.path(u"faq.txt"_s));
        QTRY_VERIFY(text->toPlainText().contains("ERRATUM: <b>Four</b>"_L1));
    }

    void theBuiltInSampleHasItsPack()
    {
        Window window;
        window.choose("openSample");
        window.waitForBoard();
        window.press(Qt::ALT | Qt::Key_9);
        window.row("packList", u"Check: all is well"_s);
        QVERIFY(!window.find<QPushButton>("paintTerrain")->isEnabled());
    }
};

HEXLENS_TEST(PackPanelsTest, pack_panels)

} // namespace hexlens::test

#include "pack_panels_test.moc"
