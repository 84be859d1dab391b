#include "core/vasl/los/end_text.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { REQUIRE_CORPUS(); }

    static void agreesWithVasl_data()
    {
        QTest::addColumn<QString>("name");
        for (
            const QString& name :
            u"bd01 bd09 bd13 bd25 bd51 bdd bdBFPB bdBFPD bdBFPDW2b bdLFT9 bdSG bdDinant counters concealment ab-boards ssr-bocage flipped-slopes"_s
                .split(u' '))
            QTest::newRow(qPrintable(name)) << name;
    }

    void agreesWithVasl()
    {
        QFETCH(const QString, name);
        const Battlefield field = m_corpus.field(name);
        const std::vector<Line> lines = VaslCorpus::lines(field, name);
        const QStringList rows = VaslCorpus::answers(name).split(u'\n', Qt::SkipEmptyParts);
        const QStringList header = rows.first().split(u'\t');
        const qsizetype flag = header.indexOf(u"flag"_s);
        const qsizetype reason = header.indexOf(u"reason"_s);
        const qsizetype hindrances = header.indexOf(u"hindrances"_s);
        QCOMPARE(std::ssize(lines), rows.size() - 1);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const QString& row = rows[toInt(i) + 1];
            const QStringList cells = row.split(u'\t');
            const Trace found = trace(field, lines[i].from, lines[i].to);
            QVERIFY2(i % 4 != 0 || found == trace(field, lines[i].from, lines[i].to, {.isPlain = true}),
                     qPrintable(row));
            QVERIFY2(!cells[flag].isEmpty()
                         || (reasonMeantBy(cells[reason]) == found.reason
                             && found.hindrances.total() == cells[hindrances].toInt()),
                     qPrintable(row));
        }
    }

    // VASL's own answers are wrong from here on. These were model-reasoned from the pictures.

    void overlaysAreWhatThePictureShows()
    {
        for (const QString& name : {u"overlays"_s, u"overlays-flipped"_s}) {
            const Battlefield field = m_corpus.field(name);
            QCOMPARE(groundOf(field, u"H4"_s), u"Woods 0"_s);
            QCOMPARE(groundOf(field, u"T3"_s), u"Orchard 0"_s);
            QCOMPARE(groundOf(field, u"K3"_s), u"Open Ground 1"_s);
            QCOMPARE(groundOf(field, u"J4"_s), u"Open Ground 1"_s);
            QCOMPARE(hexOf(field, u"P6"_s).stack.size(), 1); // its building is under open ground
            QVERIFY(hexOf(field, u"N8"_s).stack.size() > 1);
            QCOMPARE(answer(field, u"J2 J5"_s), blockedBy(Reason::GroundHigher));
            QCOMPARE(answer(field, u"K4 M5"_s), clear);
            QCOMPARE(answer(field, u"P5 P7"_s), clear);
            QCOMPARE(answer(field, u"U2 U4"_s), u"+1"_s);
            QCOMPARE(answer(field, u"AA4 AA6"_s), u"+1"_s);
            QCOMPARE(answer(field, u"N7 N9"_s), blockedBy(Reason::TerrainHigher));
        }
    }

    void desertOverlaysAreWhatThePictureShows()
    {
        const Battlefield desert = m_corpus.field(u"overlays-desert"_s);
        QCOMPARE(groundOf(desert, u"H5"_s), u"Hillock 0"_s);
        QCOMPARE(groundOf(desert, u"P6"_s), u"Dier 0"_s);
        QCOMPARE(answer(desert, u"H1 H9"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(desert, u"H5 H9"_s), clear);
        const Battlefield dune = m_corpus.field(u"overlays-dune"_s);
        QCOMPARE(groundOf(dune, u"L4"_s), u"Sand Dune, Low 0"_s);
        QCOMPARE(answer(dune, u"L1 L7"_s), blockedBy(Reason::HexsideTerrain));
        QCOMPARE(answer(dune, u"A1 A10"_s), clear);
    }

    void pacificRulesLeaveNoWoodsBrushOrBridge()
    {
        for (const QString& name : {u"ssr-pto-light"_s, u"ssr-pto-dense"_s}) {
            const Battlefield field = m_corpus.field(name);
            std::array<bool, TerrainTable::codeCount> isUsed{};
            for (const Pixel pixel : field.map().pixels().all())
                isUsed[pixel.terrain] = true;
            for (const QString& gone : {u"Woods"_s, u"Brush"_s, u"Orchard"_s, u"Single Hex Stone Bridge"_s})
                QVERIFY2(!isUsed[field.map().table().find(gone).value_or(0)], qPrintable(gone));
        }
        const Battlefield light = m_corpus.field(u"ssr-pto-light"_s);
        QCOMPARE(groundOf(light, u"Y5"_s), u"Bamboo 0"_s);
        QCOMPARE(groundOf(light, u"X5"_s), u"Palm Trees 0"_s);
        QCOMPARE(groundOf(light, u"R4"_s), u"Shallow Stream -1"_s);
        QCOMPARE(groundOf(light, u"G10"_s), u"Swamp 0"_s);
        QCOMPARE(answer(light, u"C8@2 C10@2"_s), clear);
        QCOMPARE(answer(light, u"C8@1 C10@1"_s),
                 blockedBy(Reason::TerrainHigher)); // jungle is two levels high
        const Battlefield dense = m_corpus.field(u"ssr-pto-dense"_s);
        QCOMPARE(groundOf(dense, u"E4"_s), u"Dense Jungle 0"_s);
        QCOMPARE(groundOf(dense, u"Y8"_s), u"Gully -1"_s);
    }

    void legacyBoardLeavesTheOtherWorking()
    {
        const Battlefield field = m_corpus.field(u"legacy-board"_s);
        QCOMPARE(answer(field, u"04G8 04G10"_s), u"+1"_s);
        QCOMPARE(traceOf(field, u"04G1 TR1G8"_s).verdict(), Verdict::NoData);
    }

private:
    VaslCorpus m_corpus;
};

HEXLENS_TEST(AnswersTest, answers)

} // namespace hexlens::test

#include "answers_test.moc"
