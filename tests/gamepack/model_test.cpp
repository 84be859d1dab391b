#include "core/game/piece_tag.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/setup/sections.h"
#include "tests/support/sample_folder.h"

namespace hexlens::test {

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultNamesItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("sections");
        QTest::addColumn<QString>("message");
        const auto table = [](const QByteArray& rest) {
            return "'tables': [{'name': 'T', 'dice': '1d6', " + rest + "}]";
        };
        QTest::newRow("section") << "'terain': []"_ba
                                 << u"terain: There is no field \"terain\". Did you mean \"terrain\""_s;
        QTest::newRow("field") << "'terrain': [{'name': 'a', 'costs': 1}]"_ba
                               << u"terrain[0].costs: There is no field"_s;
        QTest::newRow("not a list") << "'units': {'where': 'true'}"_ba
                                    << u"units: \"units\" must be a list"_s;
        QTest::newRow("no name") << "'terrain': [{'cost': 1}]"_ba << u"\"name\" is missing"_s;
        QTest::newRow("twice") << "'terrain': [{'name': 'a'}, {'name': ' A'}]"_ba << u"is there twice"_s;
        QTest::newRow("cost") << "'terrain': [{'name': 'a', 'cost': -1}]"_ba << u"is not a cost"_s;
        QTest::newRow("flag") << "'terrain': [{'name': 'a', 'stops': 'no'}]"_ba << u"true or false"_s;
        QTest::newRow("unknown terrain")
            << "'terrain': [{'name': 'woods'}], 'maps': [{'name': 'M', 'hexes': {'wods': []}}]"_ba
            << u"Did you mean \"woods\""_s;
        QTest::newRow("assignment") << "'sides': [{'name': 'R', 'where': 'Side = Red'}]"_ba
                                    << u"Compare with =="_s;
        QTest::newRow("expression") << "'sides': [{'name': 'R', 'where': 'Side =='}]"_ba
                                    << u"sides[0].where"_s;
        QTest::newRow("no braces") << "'movement': {'allowance': 'movement'}"_ba << u"{movement}"_s;
        QTest::newRow("rating's name")
            << "'units': [{'where': 'true', 'ratings': {'Move Points': 1}}]"_ba << u"small letters"_s;
        QTest::newRow("cite as a number") << "'stacking': [{'limit': 2, 'cite': 7.10}]"_ba << u"7.10"_s;
        QTest::newRow("gap") << table("'columns': ['1:1'], 'rows': [['1-2', 'a'], ['4', 'b']]")
                             << u"no row has the roll 3"_s;
        QTest::newRow("overlap") << table("'columns': ['1:1'], 'rows': [['1-2', 'a'], ['2+', 'b']]")
                                 << u"two rows have the roll 2"_s;
        QTest::newRow("short row") << table("'columns': ['1:1', '2:1'], 'rows': [['1', 'a']]")
                                   << u"Results: 1. Columns: 2."_s;
        QTest::newRow("order") << table("'columns': ['2:1', '1:1'], 'rows': [['1', 'a', 'b']]")
                               << u"must rise"_s;
    }

    void aFaultNamesItsPlaceAndCause()
    {
        QFETCH(const QByteArray, sections);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf(pack::Pack::read(packJson(sections))), message);
    }

    void onlyKnownVersionsAreRead()
    {
        VERIFY_CONTAINS(errorOf(pack::Pack::read(jsonOf("{'format': 'hexlens-pack', 'version': 3}"))),
                        "Update Hexlens"_L1);
        VERIFY_CONTAINS(errorOf(pack::Pack::read(jsonOf("{'units': []}"))), "\"format\""_L1);
    }

    void aSectionIsToFillUntilItIsWrittenOrFalse()
    {
        const QStringList left =
            must(pack::Pack::read(packJson("'units': {'todo': 'x'}, 'stacking': false, 'tables': []")))
                ->sectionsToFill;
        QVERIFY(left.contains("units"_L1) && left.contains("victory"_L1));
        QVERIFY(!left.contains("stacking"_L1) && !left.contains("tables"_L1));
    }

    void aRepeatedKeyIsNotLostSilently()
    {
        VERIFY_CONTAINS(errorOf(pack::parseJsonObject(u"{\"a\": {\"w\": 1, \"x\": \"\\\":\",\n\"w\": 2}}"_s)),
                        "line 2: \"w\""_L1);
        QVERIFY(pack::parseJsonObject(u"{\"w\": {\"w\": 1}, \"b\": [{\"w\": 1}, {\"w\": 2}]}"_s));
    }

    void writtenJsonReadsBackTheSame()
    {
        const QJsonObject sample = must(SampleFolder().pack().readJson());
        QCOMPARE(must(pack::parseJsonObject(pack::readableJson(sample))), sample);
    }

    void mergingGoesByNameAndKeepsTheRest()
    {
        const QJsonObject old =
            jsonOf("{'m': [{'name': 'A', 'hexes': {'w': ['1']}, 'rows': [1], 'x': 1}, {'name': 'B'}]}");
        const QJsonObject more = jsonOf(
            "{'m': [{'name': 'A', 'hexes': {'w': ['1', '2']}, 'rows': [2], 'x': null}, {'name': 'C'}]}");
        QCOMPARE(pack::merged(old, more).toObject(),
                 jsonOf("{'m': [{'name': 'A', 'hexes': {'w': ['1', '2']}, 'rows': [2]}, {'name': 'B'}, "
                        "{'name': 'C'}]}"));
    }

    void numbersAndRollsAreReadAsRulebooksWriteThem()
    {
        QCOMPARE(parseNumber(u"1½"_s), 1.5);
        QCOMPARE(parseNumber(u"−1/4"_s), -0.25);
        QVERIFY(!parseNumber(u"1/0"_s) && !parseNumber(u"nan"_s) && !parseNumber({}));
        const auto ends = [](const QString& text) {
            const pack::Span span = pack::Span::parse(text).value_or(pack::Span{1, 0});
            return u"%1 %2"_s.arg(span.least).arg(span.most);
        };
        QCOMPARE(ends(u"2–3"_s), "2 3"_L1);
        QCOMPARE(ends(u"-3 to -1"_s), "-3 -1"_L1);
        QCOMPARE(ends(u"12+"_s), "12 inf"_L1);
        QCOMPARE(ends(u"≤ 0"_s), "-inf 0"_L1);
        QCOMPARE(ends(u"<2"_s), "-inf 1"_L1);
        QCOMPARE(pack::parseRatio(u"3-2"_s), 1.5);
    }

    void piecesOfOneSetUpNeverShareATag()
    {
        QSet<QString> tags;
        for (qint64 id = 1'780'315'195'000; id < 1'780'315'215'000; ++id)
            tags.insert(pieceTag(PieceId(QString::number(id))));
        QCOMPARE(tags.size(), 20'000);
        // Agents keep tags in their notes, so they must be the same in every release.
        QCOMPARE(pieceTag(PieceId(u"1"_s)), "fssh"_L1);
    }
};

HEXLENS_TEST(ModelTest, model)

} // namespace hexlens::test

#include "model_test.moc"
