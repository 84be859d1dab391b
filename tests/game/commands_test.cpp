#include "core/game/new_game.h"
#include "tests/support/sketch.h"

namespace hexlens::test {
namespace {

Game afterStep(const Commands& step)
{
    const Module::Pointer module = makeModule(
        plainMap("Main", "<LayeredPieceCollection property='Layer' layerOrder='Low'/><LOS_Thread/><Flare/>"
                         "<GlobalProperty name='Score' initialValue='0'/>")
        + plainMap("Other")
        + "<GlobalProperty name='Score' initialValue='0'/>"
          "<TurnTracker name='Clock'><CounterTurnLevel property='Turn' start='1'/></TurnTracker>");
    return makeGame(module,
                    {addPiece("a", "", "null;0;0", {{"PROP;Layer", ""}, {"mark;M", "1"}}),
                     addPiece("b", "", "null;0;0"), addStack("s", "Main;50;50;a;b;@@-1"),
                     addPiece("c", "", "Main;150;50"), addDeck("d", "Main;350;50;false")},
                    {step});
}

QStringList namesAndPlaces(const GameState& state)
{
    const GameView view(state, referee());
    Evaluation evaluation;
    QStringList rows;
    for (const Entity* entity : view.pieces())
        rows.append(
            must(Format(u"$PieceId$ $BasicName$ $CurrentMap$ $CurrentX$ $CurrentY$ $DeckName$ $StackSize$"_s)
                     .evaluate(PieceInPlay(view.asSeen(evaluation), *entity))));
    rows.sort();
    return rows;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void movesPiecesAsVassalDoes_data()
    {
        QTest::addColumn<Commands>("step");
        QTest::addColumn<QString>("map");
        const auto row = [](const char* rule, const char* map, const Commands& step) {
            QTest::newRow(rule) << step << map;
        };
        row("add never merges", "A1 [a b], B1 c, D1 [], A1 e", {addPiece("e", "", "Main;50;50")});
        row("add takes an id over", "A1 [a b], B1 c, D1 [], C1 c", {addPiece("c", "", "Main;250;50")});
        row("a stack pulls its members", "A1 [b], D1 [], C1 [c a]",
            {addStack("t", "Main;250;50;c;unknown;a")});
        row("remove raises the stack", "B1 c, D1 [], A1 [b]", {"-/a"});
        row("remove a stack", "B1 c, D1 [], C1 a", {"-/s", movePiece("a", "Main;250;50")});
        row("change raises nothing", "A1 [a b], C1 c, D1 []", {changePiece("c", {"Main;250;50"})});
        row("a member ignores its position", "A1 [a b], B1 c, D1 []", {changePiece("b", {"Main;250;50"})});
        row("another map takes it out", "A1 [a], B1 c, D1 []", {changePiece("b", {"Other;50;50"})});
        row("an unchanged basic part", "A1 [a b], B1 c, D1 []",
            {changePiece("c", {"Other;1;1"}, {"Other;1;1"})});
        row("a stack's change", "C1 [b a], B1 c, D1 []",
            {changePiece("s", {"Main;250;50;b;a"}, {"Main;50;50;a;b"})});
        row("a stale change", "A1 [c a b], D1 []", {changePiece("s", {"Main;50;50;c;a"}, {"Main;50;50;a"})});
        row("a deck's change", "A1 [b], D1 [c a]", {changePiece("d", {"Main;350;50;false;c,a"})});
        row("a new layer", "A1 [a], A1 [b], B1 c, D1 []",
            {changePiece("a", {"Low", "1", ""}, {"", "1", ""})});
        row("move to no map", "A1 [a b], D1 []", {"M/c/null/0/0/null/Main/150/50/null"});
        row("a member to no map", "B1 c, D1 [], A1 [a b]", {"M/a/null/0/0/null/Main/50/50/null"});
        row("move above", "D1 [], A1 [a c b]", {movePiece("c", "Main;50;50", "a")});
        row("above a bare piece", "A1 [b], D1 [], B1 [c a]", {movePiece("a", "Main;150;50", "c")});
        row("a stale under-piece", "D1 [], A1 [a b c]", {movePiece("c", "Main;50;50", "unknown")});
        row("to the bottom", "D1 [], A1 [c a b]", {movePiece("c", "Main;50;50")});
        row("into a deck", "A1 [a b], D1 [c]", {movePiece("c", "Main;350;50")});
        row("a bare piece gets a stack", "A1 [a b], D1 [], C1 [c]", {movePiece("c", "Main;250;50")});
        row("a member stays bare", "A1 [b], B1 c, D1 [], C1 a", {movePiece("a", "Main;250;50")});
        row("a whole stack", "D1 [], B1 [c a b]", {movePiece("s", "Main;150;50", "c")});
        row("no stacking", "A1 [a b], B1 c, D1 [], A1 e",
            {addPiece("e", "", "null;0;0", {{"immob;", ""}}), movePiece("e", "Main;50;50")});
        row("a hidden target", "A1 [a b], D1 [], C1 e, C1 [c]",
            {addPiece("e", "", "Main;250;50", {{"hide;", "blue"}}), movePiece("c", "Main;250;50")});
    }

    void movesPiecesAsVassalDoes()
    {
        QFETCH(const Commands, step);
        QTEST(sketch({endOf(afterStep(step)), referee()}), "map");
    }

    void changesOnlyTheTraitsThatDiffer()
    {
        const Game game =
            afterStep({changePiece("a", {"stale", "2", "Other;0;0"}, {"stale", "1", "Other;0;0"}),
                       changePiece("c", {"Main;150;50;;1;Text;with\ttab"})});
        QCOMPARE(textOf({endOf(game), {}}, "a", u"$Layer$,$M$,$CurrentMap$"_s), u",2,Main");
        QCOMPARE(textOf({endOf(game), {}}, "c", u"$Text$"_s), u"with\ttab");
    }

    void notesAndPassesOverBadCommands()
    {
        const Commands bad{"-/unknown",
                           movePiece("unknown", "Main;1;1"),
                           "M/c/Main/1",
                           "D/c",
                           "+/e/piece;",
                           "+/e/novel/x",
                           "+/e/mark;A\tpiece;/Main;1;1",
                           "+/e/piece;/x\tMain;1;1",
                           "PLAYER\tred",
                           "NOVEL\tx",
                           "D/s/Main",
                           "MainBoardPicker\tBoard\t0\t0\tAbsent\t1\t0",
                           "MutableProperty\tAbsent\t0\t1",
                           changePiece("a", {"x", "Other;1;1"}),
                           changePiece("a", {"x", "y", "z", "Other;1;1"}),
                           changePiece("c", {"3;1;2;3", "Other;1;1"}),
                           changePiece("c", {"null;", "Other;1;1;;0"})};
        for (const QByteArray& command : bad) {
            const Game game = afterStep({command, "CHATgoes on"});
            const Moment& moment = game.timeline[1];
            QVERIFY2(moment.outcome.diagnostics.all().size() == 1, command.constData());
            QCOMPARE(moment.step.commands.first().view().toByteArray(), command);
            QCOMPARE(moment.outcome.chat, QStringList{u"goes on"_s});
            QCOMPARE(sketch({moment.state, referee()}), u"A1 [a b], B1 c, D1 []");
        }
    }

    void runsTheComponentsCommands()
    {
        const Game game =
            afterStep({"PLAYER\tred\tRosa\t<observer>", "PLAYER\tblue\tBruno\tBlue", "PLAYER\tred\tRosa\tRed",
                       "PYREMOVE\tblue", "MutableProperty\tScore\t0\t5\tMain",
                       "GlobalProperty\t;Score;6;Module", "TURNTurnTracker0\t0|4;0;false;-1", "NOTES\told",
                       "NOTES\ttwo|lines", "LOS\tLOS_Thread0\t1\t2\t3\t4\ttrue\tfalse\tfalse",
                       "FLARE\tFlare0\t7\t8", "SHOW_RESULTS\tDice\t2\t0", movePiece("c", "Other;50;50"),
                       "OtherBoardPicker\tBoard\t0\t0\tBoard\t1\t0"});
        const auto& [state, outcome] = std::tie(game.timeline[1].state, game.timeline[1].outcome);
        QVERIFY(outcome.diagnostics.isEmpty());
        QVERIFY(state.players == (QList<Player>{{PlayerId(u"red"_s), u"Rosa"_s, u"Red"_s}}));
        QCOMPARE(outcome.mover, u"Rosa");
        QCOMPARE(textOf({state, {}}, "a", u"$Score$ $Turn$ $Clock_value$"_s), u"5 4 4");
        QCOMPARE(textOf({state, {}}, "c", u"$Score$"_s), u"6");
        QVERIFY(state.notes == (QList<Note>{{Note::Kind::Scenario, u"two\nlines"_s}}));
        QCOMPARE(state.threads.first().line, QLine(1, 2, 3, 4));
        QCOMPARE(outcome.flares.value(0).position, QPoint(7, 8));
        QCOMPARE(state.symbolicDice.first(), (QList{2, 0}));
        QCOMPARE(state.layout(MapIndex{1}).size(), QSize(1600, 600));
    }

    void setsUpANewGameAsVassalDoes()
    {
        const Game saved = openGame(fixturePath(u"traits/start.vsav"_s));
        Diagnostics ignored;
        QCOMPARE(namesAndPlaces(startingPosition(saved.module, ignored)), namesAndPlaces(endOf(saved)));
    }
};

HEXLENS_TEST(CommandsTest, commands)

} // namespace hexlens::test

#include "commands_test.moc"
