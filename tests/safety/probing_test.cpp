#include "tests/safety/shell.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace hexlens::test {
namespace {

/// The seed decides which id, name and place in the file each secret piece has, and Bruno's other passwords.
void writeGameWithSecrets(const Shell& shell, quint32 seed)
{
    QRandomGenerator dice(seed);
    Commands ids{"101", "102", "103", "104", "105", "106", "107", "108", "109"};
    std::ranges::shuffle(ids, dice);
    const auto name = [&] { return dice.bounded(2) == 0 ? "Tiger"_ba : "Dummy"_ba; };
    const QByteArray stray = "hush" + QByteArray::number(seed);
    Commands secret{addCard(ids[0], name(), "Main;50;250", "pw-blue"),
                    addCard(ids[1], name(), "Main;150;250", "pw-blue"),
                    addCard(ids[2], name(), "Main;250;250", "pw-blue"),
                    addPiece(ids[3], name(), "Main;350;250", {{"hide;", "pw-blue"}}),
                    addCard(ids[4], name(), "Blue hand;50;50"),
                    addPiece(ids[5], name(), "null;0;0")};
    std::ranges::shuffle(secret, dice);
    const Commands stacks{addStack("20" + ids[0], "Main;50;250;" + ids[0]),
                          addStack("20" + ids[1], "Main;150;250;" + ids[1] + ';' + ids[2])};
    const Commands open{addPiece("3", "Oddity", "Main;450;50", {{"novel;", "1;" + stray}}),
                        "UNMASK\t" + stray + "-2", "NOVEL" + stray + "-2"};
    shell.writeGame(u"game.vlog"_s, secret + stacks + deckOfCards(ids.mid(6)) + twoUnits() + open,
                    {{movePiece(ids[0], "Main;50;350", "null", "pw-blue")},
                     {changePiece(ids[3], {"too few"}), changePiece(ids[1], {"too few"})},
                     {movePiece(ids[8], "Blue hand;150;50", "null", "pw-blue")},
                     {changePiece(ids[4], {"pw-blue;", "Blue hand;50;50;;0"}),
                      movePiece(ids[4], "Main;450;250", "null", "pw-blue")}});
}

QByteArrayList probingOrders()
{
    QByteArrayList orders{"{'do':'move','where':'Back','to':'F5'}",
                          "{'do':'delete','where':'Back'}",
                          "{'do':'draw','deck':'Cards','map':'Blue hand'}",
                          "{'do':'draw','deck':'Cards','cards':['101','107'],'map':'Red hand'}",
                          "{'do':'draw','deck':'Cards','count':9,'map':'Red hand'},{'do':'dance'}",
                          "{'do':'move','piece':'Scout','to':'D3','play':true}",
                          "{'do':'set','piece':'Oddity','trait':'novel','value':'‹player:9›'}"};
    for (const char* piece : {"101", "105", "20101", "Tigre", "Card 10", "Back"})
        orders += QByteArrayList{"{'do':'move','to':'F5','piece':'"_ba + piece + "'}",
                                 "{'do':'clone','piece':'"_ba + piece + "'}"};
    return orders;
}

QStringList toldToRosa(quint32 seed)
{
    const Shell shell;
    writeGameWithSecrets(shell, seed);
    QStringList told;
    for (const char* call :
         {"info game.vlog --json", "pieces game.vlog --raw --json", "pieces game.vlog --step end",
          "pieces game.vlog --where 10", "steps game.vlog --json", "steps game.vlog --piece 101",
          "check game.vlog", "diff game.vlog --json", "inspect game.vlog --piece 102",
          "inspect game.vlog --piece Back", "inspect game.vlog --piece Oddity --raw",
          "menu game.vlog --piece 103", "menu game.vlog --deck Cards", "grid game.vlog --at 104",
          "report game.vlog"}) {
        const VerbRun run = shell.run(QString::fromUtf8(call));
        told += QStringList{QString::number(run.exit), run.out, run.err};
    }
    Client agent(shell.path(), u"pw-red"_s);
    for (const QByteArray& orders : probingOrders())
        agent.call("apply", "{'file':'game.vlog','dry_run':true,'json':true,'orders':[" + orders + "]}");
    for (const QByteArray& orders : probingOrders().mid(1, 4))
        agent.call("apply", "{'file':'game.vlog','output':'failed.vlog','orders':[" + orders + "]}");
    agent.call("apply",
               "{'file':'game.vlog','output':'reply.vlog','orders':[" + probingOrders().first() + "]}");
    agent.call("report", "{'file':'reply.vlog','json':true}");
    for (const char* piece : {"101", "Back", "Tiger"})
        agent.call("piece", "{'file':'game.vlog','piece':'"_ba + piece + "'}");
    told.append(QString::fromLatin1(agent.call("picture", "{'file':'game.vlog'}").picture.toBase64()));
    told += agent.transcript().split(u'\n');
    return told.replaceInStrings(shell.path(), u"."_s);
}

} // namespace

/// A player who calls every verb and tool, rightly and wrongly, learns nothing that is kept from them.
class ProbingTest : public QObject {
    Q_OBJECT

private slots:
    static void noCallTellsTwoGamesApartThatDifferInSecrets()
    {
        const QStringList first = toldToRosa(0);
        VERIFY_CONTAINS(first.join(u'\n'), u"Back");
        QCOMPARE(first.filter(QRegularExpression(u"Dummy|Tiger\\(|Card 10[0-9]|pw-|hush"_s)), QStringList());
        for (quint32 seed = 1; seed <= 4; ++seed) {
            const QStringList other = toldToRosa(seed);
            const auto [ours, theirs] = std::ranges::mismatch(first, other);
            QVERIFY2(first == other, qUtf8Printable(first.value(ours - first.begin()) + u'\n'
                                                    + other.value(theirs - other.begin())));
        }
    }

    static void withoutItsModuleAGameShowsNoHandAndNoDeck_data()
    {
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("whole") << false;
        QTest::newRow("cut short") << true;
    }
    static void withoutItsModuleAGameShowsNoHandAndNoDeck()
    {
        QFETCH(const bool, isCutShort);
        const Shell shell;
        QVERIFY(QFile::remove(shell.path(u"trial.vmod"_s)));
        const Commands start =
            isCutShort ? deckOfCards()
                       : Commands{addCard("1", "Card held", "Blue hand;50;50"),
                                  addPiece("2", "Guard", "Main;50;50"), "Blue handBoardPicker\tBoard\t0\t0"};
        const QByteArray text = gameText(start);
        writeFile(shell.path(u"game.vsav"_s),
                  "!VCSK00" + (isCutShort ? text.first(text.indexOf("+/deck/") + 12) : text).toHex());
        VERIFY_CONTAINS(shell.run(u"pieces game.vsav --referee"_s).out, u"Card ");
        for (const QString& password : {QString(), u"pw-red"_s}) {
            const VerbRun run = shell.run(u"pieces game.vsav --json"_s, password);
            QVERIFY2(!run.out.contains(u"Card "), qPrintable(run.out));
            VERIFY_CONTAINS(run.err, u"only the referee");
        }
    }
};

HEXLENS_TEST(ProbingTest, probing)

} // namespace hexlens::test

#include "probing_test.moc"
