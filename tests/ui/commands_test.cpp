#include "core/base/language.h"
#include "tests/ui/window.h"
#include "ui/commands/command_palette.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTextBrowser>

namespace hexlens::test {

class CommandsTest : public QObject {
    Q_OBJECT

    /// Opens the palette, and types. Returns the field.
    static QWidget* lookFor(Window& window, const QString& words)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QWidget* field = window.find<CommandPalette>()->focusWidget();
        for (const QChar letter : words)
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), {});
        return field;
    }

    static QString listed(Window& window, const QString& words)
    {
        QWidget* field = lookFor(window, words);
        QString lines = window.allText("commandList");
        QTest::keyClick(field, Qt::Key_Escape);
        return lines;
    }

    static void run(Window& window, const QString& words)
    {
        QTest::keyClick(lookFor(window, words), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

private slots:
    void theBestMatchComesFirst_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("first");
        QTest::newRow("plain") << u"fit the map"_s << u"View ▸ Fit the Map|Ctrl+0"_s;
        QTest::newRow("case and order") << u"  MAP fIt "_s << u"View ▸ Fit the Map|Ctrl+0"_s;
        QTest::newRow("accents") << u"thème därk"_s << u"View ▸ Theme ▸ Dark|"_s;
        QTest::newRow("beginnings") << u"exp pic"_s << u"File ▸ Export a Picture…|Ctrl+E"_s;
        QTest::newRow("initials") << u"los"_s << u"Tools ▸ Line of Sight or Ruler|F10"_s;
        QTest::newRow("a key") << u"f10"_s << u"Tools ▸ Line of Sight or Ruler|F10"_s;
        QTest::newRow("the shortest") << u"save"_s << u"File ▸ Save|Ctrl+S"_s;
        QTest::newRow("a map") << u"casualties"_s << u"View ▸ Map ▸ Casualties|"_s;
        QTest::newRow("nothing") << u"fit the zebra"_s << QString();
    }
    void theBestMatchComesFirst()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, first);
        Window window;
        window.openSample();
        QCOMPARE(listed(window, words).section(u'\n', 0, 0), first);
    }

    void titlesAreFoundWithoutTheirAccents()
    {
        const QList<MenuEntry> commands{{nullptr, {u"Édition"_s, u"Größe der Manœuvre"_s}, {}, true}};
        QCOMPARE(findCommands(commands, u"manoeuvre GROSSE edition"_s).size(), 1);
    }

    void arrowsChooseAndEnterRuns()
    {
        Window window;
        window.openSample();
        const double before = window.map().camera().zoom();
        QWidget* field = lookFor(window, u"zoom"_s);
        QCOMPARE(window.allText("commandList"), u"View ▸ Zoom Out|Ctrl+-\nView ▸ Zoom In|Ctrl++");
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(field, key);
        QTRY_VERIFY(window.map().camera().zoom() > before);
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        run(window, u"find piece"_s);
        QTRY_COMPARE(window.main().focusWidget(), window.find<QLineEdit>("pieceSearch"));
    }

    void whatIsDisabledIsNotRun()
    {
        Window window;
        // This action is enabled, but its menu is not.
        run(window, u"panels inspector"_s);
        VERIFY_CONTAINS(window.find<QLabel>("commandNote")->text(), u"\"Inspector\" cannot");
        QVERIFY(!window.find<QWidget>("inspectorDock")->isVisible());
        QTest::keyClick(window.find<CommandPalette>(), Qt::Key_Escape);

        window.editSample();
        run(window, u"piece delete"_s);
        VERIFY_CONTAINS(window.find<QLabel>("commandNote")->text(), u"\"Delete\" cannot");
        QVERIFY(!window.main().isWindowModified());
    }

    void theSelectedPiecesOwnCommandsAreThere()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        window.click(u"0704"_s);
        VERIFY_CONTAINS(listed(window, u"commands"_s), u"Piece ▸ The Module's Commands ▸ Eliminate|Ctrl+E");
        run(window, u"eliminate"_s);
        QTRY_VERIFY(window.namesAt(u"0704"_s).isEmpty());
    }

    void nothingHiddenIsListed()
    {
        Window window;
        window.openSample();
        window.click(u"0602"_s);
        const QString ofObserver = listed(window, {});
        QVERIFY(!ofObserver.contains(u"Blue hand") && !ofObserver.contains(u"Dragoons"));

        window.lookAsReferee();
        window.click(u"0602"_s);
        VERIFY_CONTAINS(listed(window, {}), u"Piece ▸ Send to ▸ Blue hand");
        window.press(Qt::Key_F1);
        window.choose("asObserver");
        QVERIFY(!window.hasDialog());
        window.click(u"0602"_s);
        QCOMPARE(listed(window, {}), ofObserver);
    }

    void everyActionIsInThePaletteAndEveryKeyOnTheSheet()
    {
        Window window;
        window.openSample(u"vlog"_s);
        window.main().menuBar()->addMenu(u"&New"_s)->addAction(u"<b>R&&D"_s)->setShortcut(Qt::Key_F7);
        const QList<MenuEntry> commands = commandsOf(*window.main().menuBar());
        window.press(Qt::Key_F1);
        const QString sheet = window.dialog()->findChild<QTextBrowser*>()->toPlainText();
        VERIFY_CONTAINS(sheet, u"F7\n<b>R&D");
        VERIFY_CONTAINS(sheet, u"Wheel");
        for (const QAction* action : window.main().findChildren<QAction*>()) {
            const bool isOurs = !action->objectName().isEmpty() && !action->objectName().startsWith(u'_');
            if ((!isOurs && action->shortcuts().isEmpty()) || !action->isVisible())
                continue;
            const auto command = std::ranges::find_if(
                commands, [&](const MenuEntry& listed) { return listed.action.data() == action; });
            QVERIFY2(command != commands.end(), qPrintable(action->text()));
            QCOMPARE(command->keys.isEmpty(), action->shortcut().isEmpty());
            if (!command->keys.isEmpty())
                VERIFY_CONTAINS(sheet, command->keys.join(" / "_L1) + u'\n' + command->pathText(1));
        }
    }

    void noTwoActionsShareAKey_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : Language::available())
            QTest::newRow(qPrintable(language)) << language;
    }
    void noTwoActionsShareAKey()
    {
        QFETCH(const QString, language);
        const Language spoken{QLocale(language)};
        Window window;
        window.openSample(u"vlog"_s);
        QHash<QKeySequence, QString> owners;
        for (QAction* action : window.main().findChildren<QAction*>()) {
            QList<QKeySequence> keys = action->shortcuts();
            if (window.main().menuBar()->actions().contains(action))
                keys.append(QKeySequence::mnemonic(action->text()));
            keys.removeAll(QKeySequence());
            for (const QKeySequence& key : std::as_const(keys)) {
                QVERIFY2(!owners.contains(key), qPrintable(u"%1: %2 and %3"_s.arg(
                                                    key.toString(), owners.value(key), action->text())));
                owners.insert(key, action->text());
            }
        }
        QVERIFY(owners.size() > 60);
    }
};

HEXLENS_TEST(CommandsTest, commands)

} // namespace hexlens::test

#include "commands_test.moc"
