#include "core/base/language.h"
#include "tests/ui/window.h"
#include "ui/record/record_view.h"

#include <QDockWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace hexlens::test {

class AppearanceTest : public QObject {
    Q_OBJECT

    static QStringList shownPanels(Window& window)
    {
        QCoreApplication::processEvents();
        QStringList names;
        for (const QDockWidget* dock : window.main().findChildren<QDockWidget*>()) {
            if (!dock->visibleRegion().isEmpty())
                names.append(dock->objectName());
        }
        names.sort();
        return names;
    }

private slots:
    void theThemeIsChosenAndKept()
    {
        const QColor system = QApplication::palette().window().color();
        {
            Window first;
            first.choose("darkTheme");
        }
        QApplication::setPalette({});
        Window second(Window::Settings::Kept);
        QVERIFY(second.main().grab().toImage().pixelColor(5, 300).lightness() < 80);
        second.choose("lightTheme");
        QCoreApplication::processEvents();
        QVERIFY(second.main().grab().toImage().pixelColor(5, 300).lightness() > 200);
        second.choose("darkTheme");
        second.choose("systemTheme");
        QCOMPARE(QApplication::palette().window().color(), system);
    }

    void everyToolbarIconIsLightInTheDark()
    {
        Window window;
        window.openSample();
        window.choose("darkTheme");
        for (const QToolButton* button : window.find<QWidget>("toolBar")->findChildren<QToolButton*>()) {
            const QImage icon = button->icon().pixmap(24).toImage();
            for (int i = 0; i < icon.width() * icon.height(); ++i) {
                const QColor ink = icon.pixelColor(i % icon.width(), i / icon.width());
                QVERIFY2(ink.alpha() < 128 || ink.lightness() > 160, qPrintable(button->objectName()));
            }
        }
    }

    void chatOfAnyColourIsLegibleInTheDark()
    {
        Window window;
        writeFile(window.path(u"chat/test.vmod"_s), moduleBytes(plainMap("Main")));
        writeFile(window.path(u"chat/1.vlog"_s), gameText({}, {{"CHAT* plain", "CHAT<Bob> - hello",
                                                                "CHAT*| <font color='navy'>navy</font>"}}));
        window.open({window.path(u"chat/1.vlog"_s)});
        window.press(Qt::Key_End);
        QTRY_VERIFY(window.recordText().contains(u"navy"));
        const auto* record = window.find<RecordView>();
        window.choose("darkTheme");
        QTRY_VERIFY(record->palette().base().color().lightness() < 80);
        QCOMPARE(record->pageOf(0).blockCount(), 3);
        for (QTextBlock line = record->pageOf(0).begin(); line.isValid(); line = line.next()) {
            for (const QTextLayout::FormatRange& run : line.textFormats())
                QVERIFY2(run.format.foreground().color().lightness() > 160, qPrintable(line.text()));
        }
    }

    void theWindowFitsItsScreen_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString& language : Language::available()) {
            QTest::addRow("%s, 1280 x 720", qPrintable(language)) << language << QSize(1272, 660);
            QTest::addRow("%s, the same at 200%%", qPrintable(language)) << language << QSize(636, 340);
        }
    }
    void theWindowFitsItsScreen()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        const Language spoken{QLocale(language)};
        Window window;
        window.main().resize(size);
        QTRY_COMPARE(window.main().size(), size);
        window.openSample(u"vlog"_s);
        window.click(u"0908"_s);
        for (const QKeySequence& key :
             QList<QKeySequence>{Qt::ALT | Qt::Key_4, Qt::ALT | Qt::Key_6, Qt::Key_F10}) {
            window.press(key);
            QTest::qWait(80);
            QCOMPARE(window.main().size(), size);
            QVERIFY2(window.map().width() > size.width() / 2,
                     qPrintable(QString::number(window.map().width())));
        }
    }

    void thePanelsGoOutOfTheWayAndComeBack()
    {
        Window window;
        window.editSample(u"vlog"_s);
        const QStringList atFirst = shownPanels(window);
        QCOMPARE(atFirst, u"inspectorDock overviewDock piecesDock stepsDock"_s.split(u' '));
        window.press(Qt::ALT | Qt::Key_5);
        const QStringList chosen = shownPanels(window);
        window.press(Qt::Key_F11);
        QCOMPARE(shownPanels(window), QStringList());
        window.press(Qt::Key_F11);
        QCOMPARE(shownPanels(window), chosen);

        window.find<QDockWidget>("overviewDock")->close();
        window.find<QDockWidget>("piecesDock")->setFloating(true);
        window.choose("resetLayout");
        QCOMPARE(shownPanels(window), atFirst);
        QVERIFY(!window.find<QDockWidget>("piecesDock")->isFloating());
    }

    void aPanelWithATabHasATitleBarOnlyOnRequest()
    {
        Window window;
        window.editSample();
        const auto hasTitleBar = [&](const char* dock) {
            return window.find<QDockWidget>(dock)->widget()->y() > 5;
        };
        QTRY_VERIFY(!hasTitleBar("piecesDock"));
        QVERIFY(hasTitleBar("overviewDock"));
        window.find<QDockWidget>("moduleDock")->close();
        QTRY_VERIFY(hasTitleBar("piecesDock"));
        window.choose("keepTitleBars");
        QTRY_VERIFY(hasTitleBar("inspectorDock"));
    }
};

HEXLENS_TEST(AppearanceTest, appearance)

} // namespace hexlens::test

#include "appearance_test.moc"
