#include "tests/play/table.h"

namespace hexlens::test {
namespace {

/// Squares of 100 in the zones West and East, which part at x = 400.
QByteArray mapWithTwoZones(const QByteArray& name)
{
    return "<Map mapName='" + name
           + "'><BoardPicker><Board name='Board' width='800' height='600'><ZonedGrid>"
             "<SquareGrid x0='50' y0='50' dx='100' dy='100'>"
             "<SquareGridNumbering hType='A' hOff='0' vLeading='0'/></SquareGrid>"
             "<Zone name='West' path='0,0;400,0;400,600;0,600' useParentGrid='true' "
             "locationFormat='$gridLocation$'/>"
             "<Zone name='East' path='400,0;800,0;800,600;400,600' useParentGrid='true' "
             "locationFormat='$gridLocation$'/>"
             "</ZonedGrid></Board></BoardPicker></Map>";
}

/// Each piece's id is its name, and it answers the key "Hit" with that name in the chat.
QByteArray answeringPiece(const QByteArray& name, const QByteArray& place, QList<TraitText> traits = {})
{
    traits.append(TraitText{"report;0\\,0\\,Hit;" + name, "-1"});
    return addPiece(name, name, place, traits);
}

/// The piece "sender" has one command, which sends "Hit" to the target.
Session sessionWithTarget(const QByteArray& target)
{
    static const Module::Pointer module = makeModule(mapWithTwoZones("Main") + mapWithTwoZones("Other"));
    const auto size = [](const char* value) { return TraitText{"mark;Size", value}; };
    return Session(makeGame(
        module,
        {answeringPiece("sender", "Main;50;50",
                        {{"globalkey;Send;71,130;0,0,Hit;;false;1;false;true;;;-1;" + target, ""},
                         {"matPiece;", "raft"},
                         {"attach;Friends", "2;east;twin"},
                         {"attach;Foes", "1;far"},
                         size("9")}),
         answeringPiece("mate", "Main;50;50", {size("10")}), "+/stack/stack/Main;50;50;sender;mate",
         answeringPiece("loose", "Main;60;70", {size("9.0")}),
         answeringPiece("raft", "Main;150;150", {{"mat;Raft", "2;sender;crate"}}),
         answeringPiece("crate", "Main;250;150", {{"matPiece;", "raft"}, size("-2")}),
         answeringPiece("east", "Main;550;50", {size("big")}), answeringPiece("twin", "Other;50;50"),
         answeringPiece("far", "Other;550;50"), answeringPiece("ace", "Main;750;550"),
         answeringPiece("king", "Main;750;550"),
         "+/deck/deck;true;0,0,0;80;80;Always;Never;true;true;true;;;;Cards/Main;750;550;false;ace,king"}));
}

} // namespace

/// Which pieces a global key command reaches. A target's fields are: source, by location, kind, map, board,
/// zone, location, x, y, deck, by property, property, value, comparison, attachment, attached piece.
class TargetsTest : public QObject {
    Q_OBJECT

private slots:
    void reaches_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray& target, const char* expected) {
            QTest::newRow(target.constData()) << "COUNTER|" + target << QString::fromUtf8(expected);
        };
        const char* const all = "ace crate east far king loose mate raft sender twin";
        row("false|CURSTACK", all);
        row("true|MAP", all);
        row("true|MAP|Other", "far twin");
        row("true|MAP|Nowhere", "");
        row("true|ZONE|||East", "ace east far king");
        row("true|ZONE|Other||East", "far");
        row("true|ZONE|||$CurrentZone$", "crate loose mate raft sender twin");
        row("true|LOCATION||||A1", "loose mate sender twin");
        row("true|LOCATION|Main|||F1", "east");
        row("true|XY|||||50|50", "mate sender twin");
        row("true|XY|Main||||{CurrentX+10}|70", "loose");
        row("true|XY|||||60|50", "");
        row("true|DECK|||||||Cards", "ace king");
        row("true|DECK|||||||Dice", "");
        row("true|CURSTACK", "mate sender");
        row("true|CURMAP|Other", "ace crate east king loose mate raft sender");
        row("true|CURZONE", "crate loose mate raft sender");
        row("true|CURLOC", "loose mate sender");
        row("true|CURMAT", "crate raft sender");
        row("true|CURATTACH", "east far twin");
        row("true|CURATTACH||||||||false||||Friends", "east twin");
        row("true|CURATTACH||||||||false||||Friends|2", "twin");
        row("true|CURATTACH||||||||false|||||east", "east");

        // Two numbers compare as numbers, and anything else as text. Equality is always that of the text.
        const QByteArray bySize = "false|MAP||||||||true|Size|";
        row(bySize + "9|EQUALS", "sender");
        row(bySize + "9|NOT_EQUALS", "ace crate east far king loose mate raft twin");
        row(bySize + "9|GREATER", "east mate");
        row(bySize + "9|GREATER_EQUALS", "east loose mate sender");
        row(bySize + "9|LESS", "crate");
        row(bySize + "9|LESS_EQUALS", "crate loose sender");
        row(bySize + "5x|GREATER", "east loose sender");
        row(bySize + "big|GREATER_EQUALS", "east");
        row(bySize + "big|LESS", "crate loose mate sender");
        row(bySize + "[0-9]+|MATCH", "mate sender");
        row(bySize + "[0-9]+|NOT_MATCH", "crate east loose");
        row(bySize + "{Size+1}|EQUALS", "mate");
        row("true|CURSTACK||||||||true|Size|9|GREATER", "mate");
        row("true|CURSTACK||||||||false|Size|9|GREATER", "mate sender");
    }

    void reaches()
    {
        QFETCH(const QByteArray, target);
        QFETCH(const QString, expected);
        const Session played =
            must(ordered(sessionWithTarget(target), u"{'do':'command','piece':'sender','entry':0}"_s));
        QStringList names = played.game().timeline[played.lastStep()].outcome.chat;
        names.replaceInStrings(u"* "_s, QString());
        names.sort();
        QCOMPARE(names.join(u' '), expected);
    }
};

HEXLENS_TEST(TargetsTest, targets)

} // namespace hexlens::test

#include "targets_test.moc"
