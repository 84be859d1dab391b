#include "core/queries/chat.h"
#include "core/queries/step_report.h"
#include "core/queries/summary.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

const char* const strengthLayer = "emb2;;0;;;0;;;0;;;;1;false;0;0;,;,+ Reduced;true;Step;;;false;;1;1;true";

Game gameWithStep(const QList<QByteArray>& step)
{
    return makeGame(makeModule(plainMap("Main") + plainMap("Box")
                               + "<DiceButton name='2d6'/><GlobalProperties><GlobalProperty name='VP' "
                                 "initialValue='0'/></GlobalProperties>"),
                    {"PLAYER\tred\tRosa\tRed", addPiece("1", "Hussars", "Main;50;50", {{strengthLayer, "1"}}),
                     addPiece("2", "Guns", "Main;50;50"),
                     addPiece("3", "Spy", "Main;50;50", {{"hide;;Hide;;player:", "red"}}),
                     addPiece("4", "Guard", "Main;50;50", {{"obs;;;Mask;I;Unit;player:", "red;"}})},
                    {step});
}

} // namespace

class CaptionsTest : public QObject {
    Q_OBJECT

private slots:
    static void markupLeavesItsWordsApart()
    {
        QCOMPARE(withoutMarkup(
                     u"<html><p><b>End Turn</b></p><p>Options &nbsp &nbsp;&#x2303 F&#49;&#0;&amp;lt; R&D"_s),
                 u"End Turn Options ⌃ F1 &lt; R&D");
    }

    void tellsAStep_data()
    {
        QTest::addColumn<QList<QByteArray>>("step");
        QTest::addColumn<QString>("caption");
        const auto row = [](const char* name, const QList<QByteArray>& step, const char* caption) {
            QTest::newRow(name) << step << QString::fromUtf8(caption);
        };
        const QByteArray move = movePiece("1", "Main;150;50");
        const QByteArray score = "MutableProperty\tVP\t0\t2\tModule";
        row("move", {move}, "Hussars moves A1 → B1");
        row("together", {move, movePiece("2", "Main;150;50")}, "Hussars moves A1 → B1, with Guns");
        row("other map", {movePiece("1", "Box;50;50")}, "Hussars moves A1 (Main) → A1 (Box)");
        row("off the board", {movePiece("1", "Main;950;50")}, "Hussars moves A1 → off-grid");
        row("flip", {"D/1/2\tMain;50;50;;0"}, "Hussars flips to Reduced");
        row("removal", {"-/2"}, "Guns is gone from A1");
        row("no name", {addPiece("5", "", "Main;50;150", {}, "smoke.png")}, "smoke appears at A2");
        row("only a suffix", {addPiece("5", "", "Main;50;150", {{strengthLayer, "2"}}, "fort.png")},
            "fort Reduced appears at A2");
        row("no place name", {addPiece("5", "Flag", "Main;950;150")}, "Flag appears on Main");
        row("property", {score}, "VP: 0 → 2");
        row("bookkeeping", {move, score}, "Hussars moves A1 → B1");
        row("dice", {"CHAT*** 2d6 = 6,5 *** <Rosa>"}, "Rosa rolls 2d6: 11 (6, 5)");
        row("talk", {"CHAT<Rosa> - a <b>bold</b> plan"}, "<Rosa> - a <b>bold</b> plan");
        row("undo", {"UNDO\ttrue", move, "UNDO\tfalse"}, "Undo: Hussars moves A1 → B1");
        row("invisible", {movePiece("3", "Main;150;50")}, "Nothing in view changes");
        row("masked", {movePiece("4", "Main;150;50")}, "Unit moves A1 → B1");
    }

    void tellsAStep()
    {
        QFETCH(const QList<QByteArray>, step);
        QTEST(must(reportSteps(gameWithStep(step), {})).first().caption, "caption");
    }

    void knowsWhoDidWhat()
    {
        const auto whoAndWhat = [](const QByteArray& command) {
            const StepReport report = must(reportSteps(gameWithStep({command}), {})).first();
            return std::pair(report.player, report.kinds);
        };
        QCOMPARE(whoAndWhat(movePiece("1", "Main;150;50")), std::pair(u"Rosa"_s, StepKinds(StepKind::Move)));
        QCOMPARE(whoAndWhat("CHAT*** 2d6 = 1,1 *** <Bo>"), std::pair(u"Bo"_s, StepKinds(StepKind::Dice)));
        QCOMPARE(whoAndWhat("CHAT<Al> - *** 2d6 = 1,1 *** <Bo>"),
                 std::pair(u"Al"_s, StepKinds(StepKind::Talk)));
    }

    void listsTheFieldsThatDiffer()
    {
        const Game game = gameWithStep({"D/1/2\tMain;50;50;;0"});
        const GameView before(game.timeline[0].state, {});
        const Changes changes = Changes::between(before, GameView(game.timeline[1].state, {}));
        QCOMPARE(changes.pieces.size(), 1);
        const FieldChange field = changes.pieces.first().fields.first();
        QCOMPARE(std::pair(field.before, field.after), std::pair(u"1"_s, u"2"_s));
        QVERIFY(!Changes::between(before, before).isNoticeable());
    }

    void tellsTheTurnWithoutMarkup()
    {
        const Game game =
            makeGame(makeModule("<TurnTracker name='T' turnFormat='&lt;html&gt;Turn&lt;br&gt;$level1$'>"
                                "<CounterTurnLevel start='3' incr='1' turnFormat='$value$'/></TurnTracker>"),
                     {});
        QCOMPARE(turnText(GameView(game.timeline[0].state, {})), u"Turn 3");
    }

    void takesChatApart()
    {
        const Module::Pointer module = makeModule();
        const ChatLine coloured = ChatLine::parse(u"* !<b>Hit</b>"_s, *module);
        QCOMPARE(coloured.colour, 2);
        QCOMPARE(coloured.plainText(), u"* Hit");
        QCOMPARE(ChatLine::parse(u"* <b>Hit"_s, *module).html, u"* &lt;b&gt;Hit");
        QCOMPARE(ChatLine::parse(u"* 1 &rarr; 2 &lt;N&gt;"_s, *module).plainText(), u"* 1 → 2 <N>");
        QCOMPARE(withoutMarkup(u"<html><!-- a > b --><style>p {color: red}</style>Card"_s), u"Card");
        QCOMPARE(ChatLine::parse(u"- Saved"_s, *module).kind, ChatLine::Kind::System);
        const ChatLine talk = ChatLine::parse(u"&lt;Al&gt; - <img src=x>"_s, *module);
        QCOMPARE(talk.speaker, u"Al");
        QVERIFY(!talk.html.contains(u'<'));
    }
};

HEXLENS_TEST(CaptionsTest, captions)

} // namespace hexlens::test

#include "captions_test.moc"
