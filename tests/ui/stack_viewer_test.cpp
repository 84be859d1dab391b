#include "tests/render/drawing.h"
#include "tests/support/sketch.h"
#include "tests/ui/window.h"

namespace hexlens::test {

/// The module's mouse-over viewers.
class StackViewerTest : public QObject {
    Q_OBJECT

    /// A marker of the layer Top lies on a stack of two units.
    static QList<QByteArray> pile()
    {
        return {addPiece("1", "Foot", "Main;150;150", {{"mark;Level,Strength", "Units,4"}}, "red.png"),
                addPiece("2", "Horse", "Main;150;150", {{"mark;Level,Strength", "Units,3"}}, "red.png"),
                addStack("s", "Main;150;150;1;2"),
                addPiece("3", "Attack", "Main;150;150", {{"mark;Level", "Top"}}, "blue.png")};
    }

    static QString shownAt(Window& window, QPoint onMap)
    {
        window.rest(window.pane(), window.map().camera().transform().map(onMap));
        QTest::qWait(60);
        const auto* popup = window.find<QWidget>("stackPopup");
        return popup->isVisible() ? popup->accessibleName() : QString();
    }

    static QByteArray viewer(const QByteArray& attributes)
    {
        return "<CounterDetailViewer delay='0' zoomlevel='0' showtext='true' "
               "counterReportFormat='$PieceName$' "
               + attributes + "/>";
    }

private slots:
    static void itShowsWhatItsSettingsSay_data()
    {
        QTest::addColumn<QByteArray>("viewers");
        QTest::addColumn<QString>("shown");
        const QByteArray all = "display='from all layers' ";
        QTest::newRow("all layers") << viewer(all) << u"B2, Foot, Horse, Attack"_s;
        QTest::newRow("the top layer") << viewer("minDisplayPieces='1'") << u"B2, Attack"_s;
        QTest::newRow("too few") << viewer({}) << QString();
        QTest::newRow("listed layers")
            << viewer("display='from listed layers only' layerList='Units'") << u"B2, Foot, Horse"_s;
        QTest::newRow("other layers")
            << viewer("display='from layers other than those listed' layerList='Units' minDisplayPieces='1'")
            << u"B2, Attack"_s;
        QTest::newRow("a filter") << viewer(all + "minDisplayPieces='1' propertyFilter='{Strength==3}'")
                                  << u"B2, Horse"_s;
        QTest::newRow("the top of each stack")
            << viewer(all + "showOnlyTopOfStack='true'") << u"B2, Horse, Attack"_s;
        QTest::newRow("sums") << viewer(all + "summaryReportFormat='$sum(Strength)$ in $countPieces$'")
                              << u"7+? in 3, Foot, Horse, Attack"_s;
        QTest::newRow("two viewers") << viewer(all) + viewer("minDisplayPieces='1'")
                                     << u"B2, Foot, Horse, Attack, B2, Attack"_s;
        QTest::newRow("the first stops")
            << viewer(all + "stopAfterShowing='true'") + viewer("minDisplayPieces='1'")
            << u"B2, Foot, Horse, Attack"_s;
        QTest::newRow("HTML") << viewer(
            "minDisplayPieces='1' enableHTML='true' summaryReportFormat='&lt;b&gt;Here&lt;/b&gt;'")
                              << u"Here, Attack"_s;
    }
    static void itShowsWhatItsSettingsSay()
    {
        QFETCH(const QByteArray, viewers);
        QFETCH(const QString, shown);
        Window window;
        window.openMade(
            plainMap("Main", "<LayeredPieceCollection property='Level' layerOrder='Units,Top'/>" + viewers),
            pile(), counterImages());
        QTRY_COMPARE(shownAt(window, {150, 150}), shown);
    }

    static void anEmptyHexIsNamedIfTheModuleAsks()
    {
        Window window;
        window.openMade(
            plainMap("Main", viewer("minDisplayPieces='0' emptyHexReportForma='Hex $LocationName$'")), {});
        QTRY_COMPARE(shownAt(window, {350, 250}), u"Hex D3");
    }

    static void inAHandOnlyTheCardUnderThePointerShows()
    {
        Window window;
        window.openMade(plainMap("Main", viewer("minDisplayPieces='1'"), "PlayerHand side='Red'"),
                        pile().first(3), counterImages());
        window.lookAs(u"pw-red"_s);
        window.enter(Workspace::Review);
        QTRY_COMPARE(shownAt(window, window.pane().scene().items.back().position), u"B2, Horse");
    }

    static void aMapWithoutAViewerGetsOurs()
    {
        Window window;
        window.openMade(plainMap("Main"), pile().first(3), counterImages());
        QTRY_COMPARE(shownAt(window, {150, 150}), u"B2 · 2 pieces, Horse, Foot");
    }

    static void itsSummaryKeepsLeadingZerosIfTheModuleDoes()
    {
        Window window;
        window.openMade(plainMap("Main", viewer("minDisplayPieces='1' summaryReportFormat='{Code}'"))
                            + "<GlobalOptions storeLeadingZeroIntegersAsStrings='true'/>",
                        {addPiece("1", "Foot", "Main;150;150", {{"mark;Code", "0704"}}, "red.png")},
                        counterImages());
        QTRY_COMPARE(shownAt(window, {150, 150}), u"0704, Foot");
    }
};

HEXLENS_TEST(StackViewerTest, stack_viewer)

} // namespace hexlens::test

#include "stack_viewer_test.moc"
