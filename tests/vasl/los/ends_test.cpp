#include "core/vasl/los/end_text.h"
#include "core/vasl/los/pair_table.h"
#include "core/vasl/los/profile.h"
#include "tests/vasl/los/tiny_map.h"

namespace hexlens::test {

using namespace los;

namespace {

Battlefield townField()
{
    return TinyMap().fill(u"C3"_s, u"Stone Building, 2 Level"_s).field();
}

} // namespace

class EndsTest : public QObject {
    Q_OBJECT

private slots:
    static void endsAreReadAsPlayersTypeThem()
    {
        const Battlefield field = townField();
        const QList<std::pair<QString, QString>> cases{
            {u"c3"_s, u"C3"_s},           {u" 07C3 "_s, u"C3"_s},        {u"7c3@1"_s, u"C3@1"_s},
            {u"C3@ROOF"_s, u"C3@roof"_s}, {u"C3 @ 2.5"_s, u"C3@roof"_s}, {u"C3@-1"_s, u"C3@cellar"_s},
            {u"C3@0"_s, u"C3"_s},         {u"C3@5"_s, u"C3@5"_s},        {u"C3:ne"_s, u"C3:NE.ne"_s},
            {u"c3:n.NE"_s, u"C3:N.ne"_s}, {u"C3-D2-D3"_s, u"C3:NE.e"_s}, {u"C3/D3/D2"_s, u"C3:SE.e"_s},
            {u"A3:nw"_s, u"A3:N.nw"_s},   {u"115,170@1"_s, u"C3@1"_s}};
        for (const auto& [typed, meant] : cases)
            QCOMPARE(endText(field.map(), must(parseEnd(field, typed))), meant);
    }

    static void aVertexIsShownByItsThreeHexesAndReadBack()
    {
        const Battlefield field = TinyMap().spot(u"C3"_s, u"Woods"_s).field();
        const End corner = must(parseEnd(field, u"C3:NE.e"_s));
        QCOMPARE(shownEndText(field.map(), corner), u"C3/D2/D3");
        for (const QString& side : {u"N.nw"_s, u"N.ne"_s, u"NE.ne"_s, u"SE.e"_s, u"S.se"_s, u"SW.w"_s}) {
            const QString shown = shownEndText(field.map(), must(parseEnd(field, "C3:"_L1 + side)));
            QCOMPARE(endText(field.map(), must(parseEnd(field, shown))), "C3:"_L1 + side);
        }
    }

    static void aBlockIsToldFromTheFirersSide()
    {
        const Battlefield field = TinyMap().spot(u"C4"_s, u"Woods"_s).field();
        const auto told = [&](const QString& from, const QString& to) {
            return blockText(field.map(),
                             explain(field, must(parseEnd(field, from)), must(parseEnd(field, to))));
        };
        QCOMPARE(told(u"C1"_s, u"C6"_s),
                 u"Blocked by Woods in C4: it is higher than both the firer and the target. (A6.2)");
        QCOMPARE(told(u"C1"_s, u"C3"_s), QString());
        VERIFY_CONTAINS(told(u"C1@2"_s, u"C5"_s), u"the target is in a blind hex");
        VERIFY_CONTAINS(told(u"C5"_s, u"C1@2"_s), u"the firer is in a blind hex");
    }

    static void wrongEndNamesTheCause()
    {
        const Battlefield field = townField();
        const QList<std::pair<QString, QString>> cases{
            {u"C33"_s, u"no hex \"C33\""_s},  {u"E3@roof"_s, u"E3 has no location \"roof\". It has E3."_s},
            {u"C3@11"_s, u"no location"_s},   {u"C3@nan"_s, u"no location"_s},
            {u"C3@"_s, u"not complete"_s},    {u"C3:n"_s, u"no vertex"_s},
            {u"C3:S.ne"_s, u"no vertex"_s},   {u"C3:e@1"_s, u"ground level"_s},
            {u"A3:SW.w"_s, u"off the map"_s}, {u"C3-D2-C4"_s, u"do not meet"_s},
            {u"9000,1"_s, u"no point"_s}};
        for (const auto& [typed, cause] : cases)
            VERIFY_CONTAINS(errorOf(parseEnd(field, typed)), cause);
    }

    static void levelKeysClimbTheStackAndGoOn()
    {
        const Battlefield field = townField();
        End end = must(parseEnd(field, u"C3@-3"_s));
        QVERIFY(endBelow(field, end) == end);
        QStringList climbed;
        for (; endAbove(field, end) != end; end = endAbove(field, end)) {
            climbed.append(endText(field.map(), end).mid(2));
            QVERIFY(must(parseEnd(field, endText(field.map(), end))) == end);
        }
        QCOMPARE(climbed.join(u' '), u"@-3 @-2 @cellar  @1 @2 @roof @4 @5 @6 @7 @8 @9"_s);
        QCOMPARE(endText(field.map(), topFloorEnd(field.map(), end.hex)), u"C3@2"_s);
    }

    static void pointerFindsTheNearestEnd()
    {
        const Battlefield field = townField();
        QCOMPARE(endText(field.map(), nearestEnd(field.map(), {118, 155})), u"C3"_s);
        QCOMPARE(endText(field.map(), nearestEnd(field.map(), {122, 132})), u"C3:N.ne"_s);
        QCOMPARE(field.map().hex(nearestEnd(field.map(), {-500, -500}).hex).name, u"A1"_s);
    }

    static void pairsAreReadHoweverTheyWereSaved()
    {
        const Battlefield field = townField();
        for (const QString& text :
             {u"from_hex\tto_hex\nC3@1\tE5\n"_s, u"from_hex,to_hex\nC3@1,E5"_s,
              u"Lines, all\nfrom_hex;to_hex\nC3@1;E5"_s, u"My lines\n\nfrom_hex\tto_hex\nC3@1\tE5\n"_s,
              u"\r\nTo_Hex\tnote\t From Hex \tfrom_level\r\n\t\r\n\"e5\"\t\tc3\t1.0\r\n"_s,
              u"from_hex\tfrom_kind\tto_hex\tto_point\rC3\tUPPER\tE5\tCenter"_s}) {
            const std::vector<PairRow> rows = must(PairReader(field).read(text, true));
            QCOMPARE(rows.size(), 1U);
            QCOMPARE(endText(field.map(), must(rows[0].line).from), u"C3@1"_s);
            QCOMPARE(endText(field.map(), must(rows[0].line).to), u"E5"_s);
        }
        VERIFY_CONTAINS(errorOf(PairReader(field).read(u"from_hex to_hex\nC3 E5"_s, true)),
                        u"no column from_hex"_s);
        VERIFY_CONTAINS(errorOf(PairReader(field).read(u"from_hex\tto_hex\n\nC3\tZ9"_s, true)),
                        u"line 3: There is no hex"_s);
        VERIFY_CONTAINS(
            errorOf(must(PairReader(field).read(u"from_hex\tto_hex\nC3\tE5@roof"_s, true)).at(0).line),
            u"no location"_s);
    }

    static void pairsAreTheSameWhereverTheTextIsCut()
    {
        const Battlefield field = townField();
        const QString text = u"Title\r\n\r\nfrom_hex\tto_hex\r\nC3@1\tE5\r\rA1\tC3\nE5\tA1"_s;
        for (qsizetype cut = 0; cut <= text.size(); ++cut) {
            PairReader reader(field);
            QString found;
            for (const auto& [part, isLast] :
                 {std::pair(text.first(cut), false), {text.sliced(cut), false}, {{}, true}}) {
                for (const PairRow& row : must(reader.read(part, isLast)))
                    found += QString::number(row.number) + endText(field.map(), must(row.line).to) + u' ';
            }
            QCOMPARE(found, u"4E5 6C3 7A1 "_s);
        }
    }

    static void explanationSaysWhatAndWhy()
    {
        const Battlefield field = TinyMap().spot(u"C2"_s, u"Grain"_s).spot(u"C4"_s, u"Woods"_s).field();
        const Explanation found =
            explain(field, must(parseEnd(field, u"C1"_s)), must(parseEnd(field, u"C6"_s)));
        QCOMPARE(explanationText(field.map(), found),
                 u"C1 to C6, range 5: Blocked\nFrom C1: Open Ground; level 0\nTo C6: Open Ground; level 0\n"
                 u"Hindrance: +1 Grain in C2\nDecided at 112,213: Woods on level 0 in C4\n"
                 u"Blocked by Woods in C4: it is higher than both the firer and the target. (A6.2)\n"_s);
    }

    static void lineThatGrazesIsMarginal()
    {
        const auto isMarginalWith = [](int left) {
            const Battlefield field = TinyMap().paint({left, 150, 10, 10}, u"Woods"_s).field();
            return explain(field, must(parseEnd(field, u"C1"_s)), must(parseEnd(field, u"C6"_s))).isMarginal;
        };
        QVERIFY(isMarginalWith(112) && isMarginalWith(113));
        QVERIFY(!isMarginalWith(108) && !isMarginalWith(115));
    }

    static void lineOverADraggableOverlaySaysSo()
    {
        Battlefield field = TinyMap().field();
        field.addOverlay({100, 150, 30, 30});
        const End from = must(parseEnd(field, u"C1"_s));
        VERIFY_CONTAINS(explanationText(field.map(), explain(field, from, must(parseEnd(field, u"C6"_s)))),
                        u"overlay"_s);
        QVERIFY(!explain(field, from, must(parseEnd(field, u"G1"_s))).isOverOverlay);
    }

    static void profileFollowsGroundAndObstacles()
    {
        const Battlefield field = TinyMap().raise(u"C2"_s, 1).spot(u"C2"_s, u"Woods"_s).field();
        const Profile profile =
            profileOf(field, must(parseEnd(field, u"C1@2"_s)), must(parseEnd(field, u"C3"_s)));
        QCOMPARE(profile.fromHeight, 2.0);
        const Profile::Point& middle = profile.points[profile.points.size() / 2];
        QCOMPARE(middle.ground, 1);
        QCOMPARE(middle.top, 2.0);
        QCOMPARE(profile.points.back().along, 1.0);
        QCOMPARE(profile.points.back().top, 0.0);
    }
};

HEXLENS_TEST(EndsTest, ends)

} // namespace hexlens::test

#include "ends_test.moc"
