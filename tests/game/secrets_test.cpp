#include "tests/game/outputs.h"
#include "tests/support/sketch.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

Module::Pointer moduleWithHand()
{
    return makeModule(plainMap("Main")
                      + plainMap("Hand", "<GlobalProperty name='Plan'/>", "PlayerHand side='Red'")
                      + plainMap("Open", {}, "PrivateMap side='Red' visible='true'"));
}

Game seatedGame(const Commands& commands, const QList<Commands>& steps = {})
{
    return makeGame(
        moduleWithHand(),
        Commands{"PLAYER\tpw-red\tRosa\tRed", "PLAYER\tpw-ally\tAnna\tRed", "PLAYER\tpw-blue\tBruno\tBlue"}
            + commands,
        steps);
}

/// What the observer, Rosa, her ally, Bruno and the referee are told.
template <typename Ask>
QString toldToEach(const Game& game, Ask ask)
{
    QStringList answers;
    for (const Viewpoint& viewpoint :
         {Viewpoint{}, player("pw-red"), player("pw-ally"), player("pw-blue"), referee()})
        answers.append(ask(GameView(endOf(game), viewpoint)));
    return answers.join(u'|');
}

QString nameOfFirst(const GameView& view)
{
    const std::vector<const Entity*> pieces = view.pieces();
    return pieces.empty() ? u"absent"_s
                          : textOf(view, qPrintable(pieces.front()->id.text()), u"$PieceName$"_s);
}

QString namesOfUnit(const QByteArray& place, const QList<TraitText>& traits)
{
    return toldToEach(seatedGame({addPiece("1", "Tiger", place, traits)}),
                      [](const GameView& view) { return nameOfFirst(view); });
}

/// One game as Blue knows it. The seed decides all that Blue does not know.
Game gameWithSecrets(quint32 seed)
{
    QRandomGenerator dice(seed);
    const auto pick = [&](const Commands& choices) { return choices[dice.bounded(choices.size())]; };
    const QByteArray red = pick({"aaa", "zzz", "with;delimiter", "zz"});
    const QByteArray guest = pick({"bbb", "yyy"});
    const QByteArray stranger = pick({"ccc", "xxx"});
    const auto name = [&] { return pick({"Tiger", "Dummy"}); };
    const auto innards = [&] {
        QList<TraitText> traits{{"mark;Strength", pick({"1", "9"})},
                                {"label;", pick({"a long text", "{1/0}"})},
                                {"restrict;Red;true", pick({"somebody", ""})},
                                {"novel;", red}};
        traits.resize(dice.bounded(5));
        return traits;
    };
    const QByteArray image = "some.png";
    const TraitText mask{"obs;;back.png", joinSequence(Commands{red, "|1|" + guest}, ';')};
    const TraitText hidden{"hide;", red};
    const TraitText census{"calcProp;Census;{Sum(\"Strength\", \"\")}", ""};
    const QByteArray survey = "Count(\"\") + SumStack(\"Strength\") + GetMapProperty(\"Plan\", \"Hand\")";

    Commands start{"PLAYER\t" + red + "\tRosa\tRed",
                   "PLAYER\tpw-blue\tBruno\tBlue",
                   "PNOTE\t" + red + "\t" + name(),
                   "SNOTE\t" + name() + "\t" + red + "\ttrue\t" + name(),
                   "MutableProperty\tPlan\t\t" + name() + "\tHand",
                   "UNMASK\t" + red};
    // The cards come first, so that their owners would take the first aliases.
    Commands cards{"c1", "c2", "c3", "c4"};
    std::ranges::shuffle(cards, dice);
    for (const QByteArray& card : std::as_const(cards))
        start.append(addPiece(
            card, card, "null;0;0",
            QList<TraitText>{{"restrict;;true", pick({"holder", ""})}, {"obs;;back.png", "null"}} + innards(),
            card));
    start += {addStack("hand", "Hand;50;50;" + cards[0]),
              addDeck("deck", "Main;900;50;true;" + cards.mid(1).join(',')),
              addPiece("lost", name(), "null;0;0", innards()),
              addPiece("gone", name(), "Hand;150;50", innards()),
              addPiece("open", "Scout", "null;0;0",
                       {{"novel;", stranger + "," + guest + "," + joinSequence(Commands{red}, ';')},
                        {"label;", "{/*typed*/" + survey + '}'},
                        {"attach;T", pick({"0", "1;ghost", "1;masked", "1;c1"})},
                        {"concealment;" + stranger, ""}},
                       image),
              addPiece("masked", name(), "null;0;0",
                       QList<TraitText>{{"label;", "$Strength$"}, mask} + innards(), name()),
              addPiece("counter", "Spy", "Main;450;50", {census, mask}),
              addPiece("bare", "Truck", "Main;250;50", {{"calcProp;Survey;{" + survey + '}', ""}}, image)};
    const bool hasGhost = dice.bounded(2) == 0;
    if (hasGhost)
        start.append(addPiece("ghost", name(), "null;0;0", QList{hidden} + innards(), image));
    start.append(addStack(
        "stack",
        "Main;50;50;" + (hasGhost ? pick({"ghost;open;masked", "open;ghost;masked"}) : "open;masked")));
    start.append(
        addPiece("sniper", name(), pick({"Main;-500;50", "Main;650;950"}), QList{hidden} + innards()));
    start.append(addPiece("top", "Flag", "Main;550;550", {}, image));

    std::ranges::shuffle(cards.begin() + 1, cards.end(), dice);
    return makeGame(moduleWithHand(), start,
                    {{changePiece("deck", {"Main;900;50;true;" + cards.mid(1).join(',')})},
                     {changePiece("deck", {"Main;900;50;true;" + cards.mid(1, 2).join(',')}),
                      movePiece(cards[3], "Hand;50;50", "null", red)},
                     {"-/gone"},
                     {movePiece("sniper", pick({"Main;550;550", "Main;150;450"}), "null", red)},
                     {movePiece("masked", "Main;350;350", "null", red)}});
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void masksAndHidesInEachAccessMode()
    {
        const QByteArray here = "Main;50;50";
        QCOMPARE(namesOfUnit(here, {{"obs;;;;;?;player:", "pw-red"}}), u"?|Tiger(?)|?|?|Tiger(?)");
        QCOMPARE(namesOfUnit(here, {{"obs;;;;;?;side:", "Red"}}), u"?|Tiger(?)|Tiger(?)|?|Tiger(?)");
        QCOMPARE(namesOfUnit(here, {{"obs;;;;;?;sides:Red:Blue", "Red"}}),
                 u"?|Tiger(?)|Tiger(?)|Tiger(?)|Tiger(?)");
        QCOMPARE(namesOfUnit(here, {{"obs;;;;;?;sides:Blue", "Red"}}), u"?|?|?|?|Tiger(?)");
        QCOMPARE(namesOfUnit(here, {{"conceal;C;qmark;ge", "pw-red;"}}), u"?|Tiger(?)|?|?|Tiger(?)");
        QCOMPARE(namesOfUnit(here, {{"hide;;H", "pw-red"}}), u"absent|Tiger(H)|absent|absent|Tiger(H)");
        QCOMPARE(namesOfUnit(here, {{"hide;;H;;side:", "Blue"}}), u"absent|absent|absent|Tiger(H)|Tiger(H)");
    }

    void closesHandsAndPrivateMaps()
    {
        QCOMPARE(namesOfUnit("Hand;50;50", {}), u"absent|Tiger|Tiger|absent|Tiger");
        QCOMPARE(namesOfUnit("Open;50;50", {}), u"Tiger|Tiger|Tiger|Tiger|Tiger");
        QCOMPARE(namesOfUnit("null;0;0", {}), u"?|?|?|?|Tiger");
    }

    void hidesTheOrderOfDecks()
    {
        const auto withDeck = [](const QByteArray& state, const QList<Commands>& steps = {}) {
            return seatedGame({addPiece("a", "Ace", "null;0;0"), addPiece("b", "", "null;0;0"),
                               addDeck("d", "Main;50;50;" + state)},
                              steps);
        };
        QCOMPARE(sketch({endOf(withDeck("false;b,a")), player("pw-red")}), u"A1 [a b]");
        QCOMPARE(sketch({endOf(withDeck("true;b,a")), player("pw-red")}), u"A1 [d#1 d#2]");
        QCOMPARE(sketch({endOf(withDeck("true;b,a")), referee()}), u"A1 [b a]");
        const Game dropped = withDeck("true;b,a", {{changePiece("d", {"Main;50;50;true;b"})}});
        QCOMPARE(textOf({endOf(dropped), {}}, "off#1", u"$PieceName$"_s), u"?");
    }

    void keepsNotesToTheirOwners()
    {
        const Game game = seatedGame(
            {"PNOTES\tP", "PNOTE\tpw-red\tR", "SNOTE\ta\tpw-blue\ttrue\tB", "SNOTE\tb\tpw-blue\tfalse\tD"});
        const auto notes = [](const GameView& view) {
            QString texts;
            for (const Note& note : view.state().notes)
                texts += note.text;
            return texts;
        };
        QCOMPARE(toldToEach(game, notes), u"PD|PRD|PD|PBD|PRBD");
    }

    void leavesNoTraceOfWhatItTakesOut()
    {
        const Game game = seatedGame({addPiece("1", "", "null;0;0", {{"hide;", "pw-red"}}),
                                      addStack("s", "Main;50;50;1"), addPiece("2", "", "Hand;50;50")},
                                     {{"-/2"}});
        QVERIFY(GameView(endOf(game), {}).entities().all().empty());
    }

    void showsNoPasswordToAnyone()
    {
        const Game game = seatedGame(
            {addPiece("1", "", "Main;50;50",
                      {{"novel;pw-red", "x;pw-blue,pw-a\\;b"},
                       {"concealment;pw-vasl;ge", ""},
                       {"restrict;;true", "pw-a;b"},
                       {"label;", "$hiddenBy$"},
                       {"obs;;;;;?;side:", "pw-old;true|1|pw-kind"},
                       {"hide;", "null"}}),
             addPiece("2", "", "Main;50;50", {{"label;", "$hiddenBy$"}, {"hide;", "pw-red"}}),
             "+/3/mark;A\tnovel/\tMain;1;1;pw-red", "PNOTE\tpw-note\ttext", "SNOTE\ta\tpw-late\tfalse\ttext",
             "UNMASK\tpw-free", "LOCKSPOTAB\ttab\tuser\tpw-lock\tdate", "NOVEL\tpw-red"},
            {{movePiece("2", "Main;150;50", "null", "pw-mover")},
             {"PYREMOVE\tpw-ally"},
             {"PLAYER\tpw-short"}});
        for (const Viewpoint& viewpoint : {Viewpoint{}, player("pw-red"), player("pw-unseated"), referee()}) {
            const QStringList shown = everythingShown(game, viewpoint);
            QCOMPARE(shown.filter(u"pw-"_s), QStringList());
            QVERIFY(!shown.filter(u"‹player:Rosa›"_s).isEmpty());
        }
    }

    void givesNamesakesDistinctAliases()
    {
        const GameView view(
            endOf(seatedGame({"PLAYER\ta\tRosa\tBlue", "PLAYER\tb\tRosa #2\tBlue", "PLAYER\tc\t1\tBlue"})),
            {});
        QSet<PlayerId> aliases;
        for (const Player& seated : view.state().players)
            aliases.insert(seated.id);
        QCOMPARE(aliases.size(), 6);
    }

    void changingASecretChangesNoOutput()
    {
        const Game first = gameWithSecrets(0);
        QVERIFY(first.diagnostics.isEmpty());
        for (const Viewpoint& viewpoint : {Viewpoint{}, player("pw-blue")}) {
            const QStringList shown = everythingShown(first, viewpoint);
            const QList<QImage> pictures = picturesShown(first, viewpoint);
            for (quint32 seed = 1; seed <= 60; ++seed) {
                const Game other = gameWithSecrets(seed);
                const QStringList otherShown = everythingShown(other, viewpoint);
                const auto [ours, theirs] = std::ranges::mismatch(shown, otherShown);
                QVERIFY2(shown == otherShown,
                         qUtf8Printable(shown.value(ours - shown.begin()) + u'\n'
                                        + otherShown.value(theirs - otherShown.begin())));
                QCOMPARE(picturesShown(other, viewpoint), pictures);
            }
        }
        QVERIFY(everythingShown(first, referee()) != everythingShown(gameWithSecrets(1), referee()));
    }
};

HEXLENS_TEST(SecretsTest, secrets)

} // namespace hexlens::test

#include "secrets_test.moc"
