#include "core/archive/zip_writer.h"
#include "tests/support/games.h"
#include "tests/ui/window.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace hexlens::test {

class RefreshWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void anOlderGameIsOfferedItsUpdateAndKeepsItsFile()
    {
        Window window;
        const QByteArray slot = addPiece("null", "Scout", "null;0;0", {{"rotate;12", "0"}});
        writeFile(window.path(u"own/test.vmod"_s),
                  moduleBytes(plainMap("Main") + "<PieceWindow><PieceSlot gpid='7'>" + slot
                              + "</PieceSlot></PieceWindow>"));
        const QByteArray scout =
            addPiece("1", "Scout", "Main;50;50", {{"rotate;6", "1"}, {"PROP;Hits;false", "2"}})
                .replace("50;;0", "50;7;0");
        const QByteArray old = must(packZip(
            {{gameEntry, gameText({scout})}, {u"moduledata"_s, Metadata{u"Test"_s, u"0.9"_s}.toXml()}}));
        writeFile(window.path(u"own/old.vsav"_s), old);
        window.open({window.path(u"own/old.vsav"_s)});

        Window::clickButton(window.find<Banner>("olderGame"), u"Update It"_s);
        QDialog* dialog = window.dialog();
        QTRY_COMPARE(
            dialog->findChild<QPlainTextEdit*>()->toPlainText(),
            u"Scout\nThe state of these cannot be kept: Dynamic property Hits. These change: Rotation.");
        Window::clickButton(dialog, u"Save as a New File"_s);
        window.chooseFile(window.path(u"own/new.vsav"_s));
        QTRY_COMPARE(window.document().game()->save.path, window.path(u"own/new.vsav"_s));
        QCOMPARE(window.document().view()->pieces().front()->piece.states.first(), "2");
        QVERIFY(!window.find<Banner>("olderGame")->isVisible());
        QCOMPARE(readFile(window.path(u"own/old.vsav"_s)), old);
    }
};

HEXLENS_TEST(RefreshWindowTest, refresh)

} // namespace hexlens::test

#include "refresh_test.moc"
