#include "core/queries/changes.h"
#include "tests/ui/window.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace hexlens::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static QString propertyAt(Window& window, const QString& name, const QString& property)
    {
        const GameView& view = *window.document().view();
        Evaluation evaluation;
        for (const Entity* entity : view.pieces()) {
            if (const PieceInPlay piece(view.asSeen(evaluation), *entity); piece.name() == name)
                return piece.text(property);
        }
        return {};
    }

private slots:
    void aReplyIsPlayedAndItsLogReplaysToTheSameState()
    {
        Window window;
        window.openSample(u"vlog"_s);
        window.find<Editor>()->setChance([](int bound) { return bound - 1; });
        const qsizetype received = window.document().stepCount();
        window.pressButton(u"Your Turn"_s);
        window.answer(u"wrong"_s);
        VERIFY_CONTAINS(window.dialog()->findChild<QLabel*>(u"problem"_s)->text(), u"Nobody");
        window.answer(u"red"_s);
        QCOMPARE(window.document().step(), received);

        const QString from = propertyAt(window, u"A Battery"_s, u"LocationName"_s);
        window.drag(window.pointOf(from), window.pointOf(u"0202"_s));
        QCOMPARE(propertyAt(window, u"A Battery"_s, u"Moved"_s), u"true");
        window.chooseAt(window.pointOf(u"0202"_s), u"Flip"_s);
        window.map().setFocus();
        window.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(window.namesAt(u"0202"_s), QStringList{u"A Battery (reduced) (disrupted)"_s});
        window.pressButton(u"2d6"_s);
        VERIFY_CONTAINS(window.document().currentReport()->chat.at(0).plainText(), u"6,6");
        window.press(QKeySequence::Undo);
        VERIFY_CONTAINS(window.document().currentReport()->chat.at(0).plainText(), u"UNDO");
        window.drag(window.pointOf(u"Events"_s), window.pointOf(u"Discards"_s));
        window.pressButton(u"Red +1"_s);
        window.pressButton(u"Next turn"_s);
        QCOMPARE(window.document().stepCount(), received + 8);

        window.finishTurn(window.path(u"reply.vlog"_s));
        QTRY_VERIFY(!window.main().isWindowModified());
        const Game& played = *window.document().game();
        const Game log =
            must(Game::open({.path = window.path(u"reply.vlog"_s), .module = played.module}, {}));
        QCOMPARE(log.timeline.stepCount(), 8);
        const Changes left = Changes::between({played.timeline[received + 8].state, referee()},
                                              {log.timeline[8].state, referee()});
        QVERIFY2(!left.isNoticeable(),
                 QJsonDocument(left.toJson()).toJson(QJsonDocument::Compact).constData());
    }

    void editingByHandSetsNothingOff()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        QTRY_VERIFY(!window.find<QLabel>("handHint")->isVisible());
        window.pressButton(u"Edit"_s);
        QTRY_VERIFY(window.find<QLabel>("handHint")->isVisible());
        window.drag(window.pointOf(u"0704"_s), window.pointOf(u"0504"_s));
        QCOMPARE(propertyAt(window, u"3rd Foot"_s, u"Moved"_s), u"false");
    }

    void aDecksMenuDrawsAChosenCard()
    {
        Window window;
        window.openSample();
        window.lookAs(u"red"_s);
        window.chooseAt(window.pointOf(u"Discards"_s), u"Draw specific"_s);
        auto* cards = window.dialog()->findChild<QListWidget*>();
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {},
                          cards->visualItemRect(cards->item(0)).center());
        Window::clickButton(window.dialog(), u"Draw"_s);
        QCOMPARE(propertyAt(window, u"Cannonade"_s, u"CurrentMap"_s), u"Red hand");
    }

    void aNewGameIsJoinedAndLeft()
    {
        Window window;
        window.openSample();
        window.press(QKeySequence::New);
        QTest::keyClicks(window.dialog()->findChild<QLineEdit*>(u"name"_s), u"Bea"_s);
        QTest::keyClick(window.dialog()->findChild<QComboBox*>(u"side"_s), Qt::Key_Down);
        window.answer(u"pw"_s);
        QTRY_COMPARE(window.document().view()->viewer().side, u"Blue");
        QCOMPARE(window.document().view()->state().players.size(), 1);
        window.choose("leave");
        QVERIFY(window.document().view()->viewer().side.isEmpty());
    }

    void theModuleAsksAndItsOwnCodeIsNamed()
    {
        Window window;
        writeFile(window.path(u"ask.vmod"_s),
                  moduleBytes(plainMap("Main")
                              + "<com.example.Oracle/><DiceButton text='Roll' prompt='true' lockSides='true' "
                                "lockPlus='true' lockAdd='true' reportFormat='$nDice$ dice'/>"));
        window.open({window.path(u"ask.vmod"_s)});
        window.pressButton(u"Play"_s);
        QTest::keyClicks(window.dialog()->findChild<QLineEdit*>(u"name"_s), u"Bea"_s);
        window.answer(u"pw"_s);
        VERIFY_CONTAINS(window.find<Banner>("customCode")->text(), u"com.example.Oracle");
        Window::clickButton(window.find<Banner>("customCode"), u"Understood"_s);
        window.pressButton(u"Roll"_s);
        window.answer(u"7"_s);
        QTRY_COMPARE(window.document().stepCount(), 2);
        VERIFY_CONTAINS(window.document().currentReport()->chat.at(0).plainText(), u"7 dice");
        VERIFY_CONTAINS(window.main().windowTitle(), u"New game");

        Window later(Window::Settings::Kept);
        later.open({window.path(u"ask.vmod"_s)});
        later.pressButton(u"Play"_s);
        later.answer(u"pw"_s);
        QCOMPARE(later.workspace(), Workspace::Play);
        QVERIFY(!later.find<Banner>("customCode")->isVisible());
    }
};

HEXLENS_TEST(PlayingTest, playing)

} // namespace hexlens::test

#include "playing_test.moc"
