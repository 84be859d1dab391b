#include "core/play/menus.h"
#include "core/queries/step_report.h"
#include "core/session/apply_orders.h"
#include "tests/play/table.h"

#include <QTranslator>

namespace hexlens::test {
namespace {

/// While it lives, no text for people is as in English, and many are alike.
class Gibberish final : public QTranslator {
public:
    Gibberish() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*n*/) const override
    {
        QString text = QString::fromUtf8(source);
        text.removeIf([](QChar character) { return character.isLetter() && character != u'n'; });
        return u'«' + text + u'»';
    }
};

Session cardTable()
{
    static const Module::Pointer module =
        makeModule(plainMap("Main")
                   + "<TurnTracker name='Turn'><CounterTurnLevel start='1'/></TurnTracker>"
                     "<DiceButton name='Die' text='Die' nDice='1'/>");
    return Session(makeGame(
        module,
        {"+/1/piece;K;D;;Scout/Main;50;50;;0", addPiece("2", "", "Main;150;50", {{"moved;moved", "false"}}),
         addPiece("3", "Ace", "Main;750;550"),
         "+/11/deck;true;0,0,0;80;80;Via right-click Menu;Via right-click "
         "Menu;true;true;true;;;;Cards;$commandName$;$commandName$;$commandName$/Main;750;550;true;3"}));
}

QList<QByteArray> loggedBy(const Session& start, const QString& orders, const Viewpoint& viewpoint)
{
    const Session session = must(applyOrders(
        start, 0, viewpoint, must(parseOrders(u'[' + QString(orders).replace(u'\'', u'"') + u']')),
        QDateTime::fromSecsSinceEpoch(1'000'000), seededChance(1)));
    return textsOf(session.game().timeline[session.lastStep()].step);
}

} // namespace

/// The language of whoever plays changes neither what an order means nor what goes into the log.
class LanguageTest : public QObject {
    Q_OBJECT

    static void compareLogs(const Session& start, const Viewpoint& viewpoint)
    {
        QFETCH(const QString, order);
        const QList<QByteArray> inEnglish = loggedBy(start, order, viewpoint);
        const Gibberish gibberish;
        QVERIFY(Tr::tr("Set the turn").startsWith(u'«'));
        QCOMPARE(loggedBy(start, order, viewpoint), inEnglish);
    }

    static void addOrders(std::initializer_list<const char*> orders)
    {
        QTest::addColumn<QString>("order");
        for (const char* order : orders)
            QTest::newRow(order) << QString::fromUtf8(order);
    }

private slots:
    void edits_data()
    {
        const char* const thereAndBack = "{'do':'set','piece':1,'trait':'Step','value':2},"
                                         "{'do':'set','piece':1,'trait':'Step','value':'Level 1'}";
        addOrders({"{'do':'move','piece':10,'to':'B2'}", "{'do':'move','deck':'Cards','to':'B2'}",
                   "{'do':'restack','piece':1,'to':'up'}",
                   "{'do':'set','piece':1,'trait':'Layer','value':'Off'}", thereAndBack,
                   "{'do':'set','piece':1,'trait':'markmoved','value':true}",
                   "{'do':'set','piece':4,'trait':0,'value':'nobody'}", "{'do':'add','slot':77,'to':'B2'}",
                   "{'do':'clone','piece':2}", "{'do':'delete','piece':2}",
                   "{'do':'global','name':'VP','value':3}", "{'do':'note','kind':'public','text':'Hi'}",
                   "{'do':'note','kind':'delayed','title':'Plan','text':'Hi','reveal':true}",
                   "{'do':'say','text':'Hi'}", "{'do':'free','side':'Red'}",
                   "{'do':'hand-over','player':'Blue','password':'new'}"});
    }
    void edits() { compareLogs(tableSession(), {PlayerId(u"guest"_s), true}); }

    void play_data()
    {
        addOrders({"{'do':'command','piece':1,'text':'Clone'}", "{'do':'command','piece':1,'text':'Delete'}",
                   "{'do':'command','piece':2,'text':'Moved'}",
                   "{'do':'command','deck':'Cards','text':'Shuffle'}",
                   "{'do':'command','deck':'Cards','text':'Reverse'}",
                   "{'do':'command','deck':'Cards','text':'Face up'}", "{'do':'press','button':'Next turn'}",
                   "{'do':'roll'}", "{'do':'move','piece':2,'to':'B2'}",
                   "{'do':'command','piece':2,'key':'Ctrl+M'},{'do':'press','button':'Clear moved marks'}",
                   "{'do':'join','side':'Red','name':'Ann'}",
                   "{'do':'join','side':'Red','name':'Ann'},{'do':'leave'}"});
    }
    void play() { compareLogs(cardTable(), player("red-pw")); }

    void aRevealedPieceGoesByItsNewName()
    {
        const Session session = must(ordered(
            tableSession(), u"{'do':'set','piece':3,'trait':1,'value':'nobody'}"_s, player("blue-pw")));
        const Gibberish gibberish;
        VERIFY_CONTAINS(must(reportSteps(session.game(), {})).first().caption, u"Assassin");
    }
};

HEXLENS_TEST(LanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
