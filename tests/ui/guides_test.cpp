#include "tests/ui/window.h"
#include "ui/los/terrain_model.h"
#include "ui/start/game_list.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexlens::test {

/// Follows each guide of docs/guides on the sample. With HEXLENS_PICTURES naming a folder, the
/// guides' pictures are written there.
class GuidesTest : public QObject {
    Q_OBJECT

    class Laptop : public Window {
    public:
        explicit Laptop(Settings settings = Settings::Fresh) : Window(settings) { main().resize(1366, 768); }

        void picture(const QString& name, QWidget* only = nullptr)
        {
            const QString folder = qEnvironmentVariable("HEXLENS_PICTURES");
            if (folder.isEmpty())
                return;
            QTest::qWait(1000); // animations end
            if (document().isOpen())
                waitForBoard();
            QVERIFY((only ? only : &main())->grab().save(folder + u'/' + name + ".png"_L1, nullptr, 0));
        }
    };

private slots:
    static void aFirstTurnByMail()
    {
        const QTemporaryDir home;
        const QDir mail(home.filePath(u"Games"_s));
        const QString received = mail.filePath(u"turn3.vlog"_s);
        writeFile(mail.filePath(u"millers-ford.vmod"_s), readFile(samplePath(u"millers-ford.vmod"_s)));
        writeFile(received, readFile(samplePath(u"millers-ford.vlog"_s)));
        {
            Laptop window;
            window.open({received});
            window.press(Qt::Key_PageDown);
            QCOMPARE(window.document().step(), 1);

            window.pressButton(u"Your Turn"_s);
            QTest::keyClicks(window.dialog()->findChild<QLineEdit*>("password"_L1), u"red"_s);
            window.picture(u"seat"_s, window.dialog());
            Window::clickButton(window.dialog(), u"Start My Turn"_s);
            window.waitForBoard();
            QCOMPARE(window.workspace(), Workspace::Play);

            window.drag(window.pointOf(u"0605"_s), window.pointOf(u"0707"_s));
            window.pressButton(u"2d6"_s);
            window.click(u"0707"_s);
            window.picture(u"play"_s);

            window.pressButton(u"Finish Turn"_s);
            auto* file = window.dialog()->findChild<QLineEdit*>("file"_L1);
            QCOMPARE(file->text(), mail.filePath(u"turn4.vlog"_s));
            file->setText(u"turn4.vlog"_s);
            window.picture(u"finish"_s, window.dialog());
            Window::clickButton(window.dialog(), u"Write the Log"_s);
            QTRY_VERIFY(window.find<Banner>("notice")->text().contains(u"turn4.vlog"));
            QTRY_VERIFY(!KnownGame::all().first().thumbnail().isNull());
        }
        QVERIFY(QFile::copy(mail.filePath(u"turn4.vlog"_s), mail.filePath(u"turn5.vlog"_s)));
        Laptop window(Window::Settings::Kept);
        VERIFY_CONTAINS(window.find<GameList>()->item(0)->text(), u"turn5.vlog");
        window.picture(u"start"_s);
    }

    static void reviewingAGame()
    {
        Laptop window;
        Window::clickButton(&window.main(), u"Replay a Log"_s);
        window.waitForBoard();
        window.press(Qt::SHIFT | Qt::Key_PageDown);
        QVERIFY(window.document().step() > 1);
        window.click(u"0605"_s);
        QVERIFY(!window.selectedNames().isEmpty());
        window.picture(u"review"_s);
    }

    static void repairingASave()
    {
        Laptop window;
        Window::clickButton(&window.main(), u"Edit the Pieces"_s);
        window.waitForBoard();
        window.click(u"0704"_s);
        window.picture(u"edit"_s);
        window.pickNext(u"Strength"_s);
        QTRY_COMPARE(window.namesAt(u"0704"_s), QStringList{u"3rd Foot (reduced)"_s});
    }

    static void settlingALineOfSight()
    {
        Laptop window;
        Window::clickButton(&window.main(), u"Draw a Line of Sight"_s);
        window.waitForBoard();
        Window::waitFor("the LOS map", [&] { return window.find<TerrainModel>()->map() != nullptr; });
        window.drag(window.pointOf(u"M2"_s), window.pointOf(u"Q2"_s));
        VERIFY_CONTAINS(window.find<QLabel>("sightVerdict")->text(), u"Blocked");
        const QList<QPushButton*> buttons =
            window.find<QDockWidget>("sightDock")->findChildren<QPushButton*>();
        for (const QPushButton* button : buttons)
            QTRY_VERIFY(!button->isVisible() || button->visibleRegion() == button->rect());
        window.picture(u"sight"_s);
    }
};

HEXLENS_TEST(GuidesTest, guides)

} // namespace hexlens::test

#include "guides_test.moc"
