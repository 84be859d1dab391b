#include "tests/support/sketch.h"

namespace hexlens::test {
namespace {

/// a and b in A1, c in C1 and a mat in F1, all on Main; e on Other; and an invisible piece in A1.
GameView functionsView()
{
    const QByteArray zoned =
        "<Map mapName='Other'><GlobalProperty name='P' initialValue='map'/><BoardPicker><Board name='B'>"
        "<ZonedGrid><Zone name='Z' path='0,0;99,0;99,99;0,99'><ZoneProperty name='P' "
        "initialValue='zone'/></Zone>"
        "</ZonedGrid></Board></BoardPicker></Map>";
    const Game game = makeGame(
        makeModule(plainMap("Main") + zoned),
        {addPiece("a", "A", "null;0;0", {{"mark;V", "1"}, {"attach;T", "3;h;c;e"}, {"matPiece;", "m"}}),
         addPiece("b", "B", "null;0;0", {{"mark;V", "2"}}),
         addPiece("h", "H", "null;0;0", {{"hide;", "red"}, {"mark;V", "100"}}),
         addStack("s", "Main;50;50;a;h;b"), addPiece("c", "C", "Main;250;50", {{"mark;V", "4"}}),
         addPiece("m", "M", "Main;550;50", {{"mat;", "2;a;h"}}),
         addPiece("e", "E", "Other;50;50", {{"mark;V", "8"}})});
    return {endOf(game), {}};
}

} // namespace

class FunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("answer");
        // Backquotes stand for double quotes.
        const QList<std::pair<const char*, const char*>> rows{
            {"Sum(`V`, ``)", "15"},
            {"Sum(`V`, `{V > $V$}`, `Main`)", "6"},
            {"Sum(``, ``)", "0"},
            {"Count(`V = 4`)", "1"},
            {"Count(``, `Absent`)", "0"},
            {"SumStack(`V`)", "3"},
            {"SumStack(`V`, `V = 2`)", "2"},
            {"CountStack()", "2"},
            {"CountStack(`{V > 1}`)", "1"},
            {"SumMat(`V`)", "1"},
            {"CountMat()", "2"},
            {"CountMat(`V`)", "1"},
            {"SumLocation(`V`)", "3"},
            {"SumLocation(`V`, `C1`, `Main`)", "4"},
            {"CountLocation(`A1`, `Main`, `V`, `{V > 1}`)", "1"},
            {"SumZone(`V`, `Z`, `Other`)", "8"},
            {"CountZone(`Z`, `Other`)", "1"},
            {"SumMap(`V`)", "7"},
            {"SumMap(`V`, ``, `{V > 1}`)", "6"},
            {"CountMap()", "4"},
            {"CountMap(`V`)", "3"},
            {"CountMap(`Other`)", "1"},
            {"CountMap(`V`, `Other`)", "0"},
            {"SumRange(1, 2, `V`)", "4"},
            {"CountRange(0, 2)", "3"},
            {"SumRangePx(0, 199, `V`)", "3"},
            {"CountRangePx(1, 500)", "2"},
            {"Range(350, 50)", "3"},
            {"RangePx(0, 0, 30, 40, `Other`)", "50"},
            {"Range(`T`)", "2"},
            {"SumAttach(`T`, `V`)", "12"},
            {"CountAttach(`T`)", "2"},
            {"MinAttach(`T`, `V`)", "4"},
            {"MaxAttach(`T`, `V`)", "8"},
            {"GetAttachProperty(`T`, `V`)", "4"},
            {"GetAttachProperty(`T`, `V`, 2)", "8"},
            {"GetAttachProperty(`T`, `V`, `E`)", "8"},
            {"GetAttachProperty(`T`, `BasicName`, `{V > 4}`)", "E"},
            {"GetMapProperty(`P`, `Other`)", "map"},
            {"GetZoneProperty(`P`, `Z`, `Other`)", "zone"},
            {"Random(6)", "error"},
            {"IsRandom()", "error"},
            {"MaxStack(`V`)", "error"},
            {"SumOfAttach(`T`)", "error"},
            {"Count(`{V >}`)", "error"},
        };
        for (const auto& [call, answer] : rows)
            QTest::newRow(call) << answer;
    }

    void answers()
    {
        const QString call = QString::fromUtf8(QTest::currentDataTag()).replace(u'`', u'"');
        QTEST(textOf(functionsView(), "a", u"{%1}"_s.arg(call)), "answer");
    }
};

HEXLENS_TEST(FunctionsTest, functions)

} // namespace hexlens::test

#include "functions_test.moc"
