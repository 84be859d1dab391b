#include "core/queries/piece_list.h"
#include "tests/play/table.h"
#include "tests/render/drawing.h"
#include "tests/support/trial.h"

namespace hexlens::test {

/// A module may show on purpose what it works out from hidden pieces. Nothing else may.
class DrawnSecretsTest : public QObject {
    Q_OBJECT

    static QByteArray components()
    {
        return plainMap("Main", "<DrawPile name='Cards' x='750' y='550'/>")
               + plainMap("Hand", {}, "PlayerHand side='Blue'");
    }

    /// Blue holds three cards, and has a masked and an invisible unit. Two of the deck's three cards are
    /// trumps.
    static Commands table(const QList<TraitText>& sign)
    {
        const TraitText trump{"mark;Suit", "Trump"};
        return {addPiece("1", "Sign", "Main;50;50", sign, "red.png"),
                addCard("h1", "Held", "Hand;50;50"),
                addCard("h2", "Held", "Hand;150;50"),
                addCard("h3", "Held", "Hand;250;50"),
                addPiece("m", "Tiger", "Main;250;50",
                         {{"obs;;;;B;Back;player:", "blue-pw;"}, {"mark;Strength", "5"}}),
                addPiece("i", "Spy", "Main;350;50", {{"hide;", "blue-pw"}, {"mark;Strength", "2"}}),
                addPiece("a", "Ace", "Main;750;550", {trump}),
                addPiece("b", "King", "Main;750;550", {trump}),
                addPiece("c", "Two", "Main;750;550"),
                "+/d/deck;true;0,0,0;60;60;Always;Never;true;false;true;;;;Cards;;;;false;false;;;10;"_ba
                    + "Trumps:Suit=Trump;true/Main;750;550;true;a,b,c",
                "PLAYER\tred-pw\tAlice\tRed",
                "PLAYER\tblue-pw\tBob\tBlue"};
    }

    static TraitText label(const QByteArray& text, const QByteArray& colour = "0,0,0")
    {
        return {"label;76,130;Write;14;255,255,255;" + colour + ";c;0;c;0;c;c;$label$;Dialog;0;0;Shown",
                text};
    }

    static QString nameOfSign(const GameState& state)
    {
        return textOf({state, player("red-pw")}, "1", u"$PieceName$"_s);
    }

    static QByteArray handSize() { return "{Count(\"{true}\",\"Hand\")}"; }

private slots:
    static void aLabelHasVassalsNumber_data()
    {
        QTest::addColumn<QList<TraitText>>("sign");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a hand") << QList{label(handSize())} << u"3"_s;
        QTest::newRow("a deck's count") << QList{label("$Cards_Trumps$")} << u"2"_s;
        QTest::newRow("through a calculated property")
            << QList{label("$Held$"), TraitText{"calcProp;Held;" + handSize(), ""}} << u"3"_s;
        QTest::newRow("a label that is not drawn") << QList{label(handSize(), "")} << u"0"_s;
    }
    static void aLabelHasVassalsNumber()
    {
        QFETCH(const QList<TraitText>, sign);
        QTEST(nameOfSign(endOf(makeGame(makeModule(components()), table(sign)))), "expected");
    }

    static void aLayerHasVassalsLevel()
    {
        const TraitText layer{"emb2;" + QByteArray(15, ';') + "red.png,blue.png,green.png;;true;L;;;true;"
                                  + handSize() + ";1",
                              "1"};
        QCOMPARE(Drawing(table({layer}), player("red-pw"), components()).at(50, 50), QColor(Qt::green));
    }

    static void whatVassalNeverShowsSeesOnlyTheView()
    {
        const GameView view(
            endOf(makeGame(makeModule(components()), table({{"calcProp;Held;" + handSize(), ""}}))),
            player("red-pw"));
        QCOMPARE(textOf(view, "1", u"$Held$ $Cards_Trumps$"_s), u"0 0");
        QCOMPARE(textOf(view, "1", QString::fromUtf8(handSize())), u"0");
        Evaluation evaluation;
        const PieceInPlay sign(view.asSeen(evaluation), *view.entities().find(PieceId(u"1"_s)));
        QVERIFY(!must(PieceSearch::parse(u"{Held == 3}"_s)).finds(sign));
    }

    static void aFormulaThatTheViewerTypesSeesOnlyTheView_data()
    {
        QTest::addColumn<QString>("orders");
        const QString count = u"{Count(\\\"{true}\\\",\\\"Hand\\\")}"_s;
        const QString set = u"{'do':'set','piece':1,'trait':'%1','value':'%2'}"_s;
        QTest::newRow("into a label") << set.arg(u"label"_s, count);
        QTest::newRow("with spaces") << set.arg(u"label"_s, u"  "_s + count + u' ');
        QTest::newRow("as a format") << set.arg(u"label"_s, u"$Cards_Trumps$"_s);
        QTest::newRow("by the menu")
            << u"{'do':'command','piece':1,'text':'Write','answers':['$Cards_Trumps$']}"_s;
        QTest::newRow("into a property that a label shows") << set.arg(u"Memo"_s, count);
    }
    static void aFormulaThatTheViewerTypesSeesOnlyTheView()
    {
        QFETCH(const QString, orders);
        const Module::Pointer module = makeModule(components());
        const Session typed = must(ordered(
            Session(makeGame(module, table({label("$Memo$"), {"PROP;Memo;false,0,9,false", "blank"}}))),
            orders));
        for (const GameState& state :
             {lastState(typed), endOf(reopened(must(bytesAsOpened(typed)), module))}) {
            const QString name = nameOfSign(state);
            QVERIFY2(name != "blank"_L1 && !name.contains(u'2') && !name.contains(u'3'), qPrintable(name));
        }
    }
};

HEXLENS_TEST(DrawnSecretsTest, drawn_secrets)

} // namespace hexlens::test

#include "drawn_secrets_test.moc"
