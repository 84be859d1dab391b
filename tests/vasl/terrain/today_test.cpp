#include "core/render/vasl/sight_setup.h"
#include "core/vasl/los/end_text.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

/// Real boards and VASL's own counters, with the corpus's module of VASL 6.7.
class TodayTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { REQUIRE_CORPUS(); }

    static void answersAsThePictureShows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("ends");
        QTest::addColumn<QString>("answers");
        const auto row = [](const char* file, const char* ends, const char* wanted) {
            QTest::addRow("%s, %s", file, ends)
                << QString::fromLatin1(file) << QString::fromLatin1(ends) << QString::fromLatin1(wanted);
        };
        row("red-barricades-gutted", "K17 M17", "+2 +2 +2");
        row("no-building", "DD2 DD4", "clear clear clear");
        row("light-woods", "W1 X2", "+2 +2 +2");
        row("terrain-overlays", "V8 T5", "ground-higher ground-higher ground-higher");
        row("terrain-overlays", "X6 V3", "hexside-terrain hexside-terrain hexside-terrain");
        row("terrain-overlays", "L2 Z8", "bocage bocage bocage");
        row("terrain-overlays", "C9 I3", "clear clear hexside-terrain");
        row("fire-zone", "F3 H2", "clear clear clear");
        row("fire-overlays", "K4 K3", "+1 +1 +1");
        row("fire-overlays", "M6 N6", "+3 +3 +3");
        row("fire-overlays", "V6 V7", "clear clear clear");
        row("info-night", "A7 D3", "beyond-night-range beyond-night-range beyond-night-range");
        row("bd13", "J6 L5", "+1 clear clear");
        row("orchard-road", "V8 Q7", "+2 +2 +1");
        row("orchard-road-flipped", "V8 Q7", "+1 +1 +1");
        row("bdBFPM", "F5 K7", "clear clear no-height-advantage");
        row("bdBFPM", "F6 I6", "clear clear no-height-advantage");
        row("rule-rubble", "Y9 W9", "half-level-terrain half-level-terrain half-level-terrain");
        row("overlay-on-seam", "L10 N11", "terrain-higher terrain-higher terrain-higher");
    }

    void answersAsThePictureShows()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, ends);
        QTEST(answers(open(file), ends), "answers");
    }

    void hexesAreWhatThePictureShows()
    {
        QCOMPARE(groundOf(open(u"red-barricades-gutted"_s), u"J16"_s),
                 u"Gutted Stone Factory, 2.5 Level 1"_s);
        const Battlefield woods = open(u"light-woods"_s);
        for (const QString& hex : u"N6 N8 R8 X4"_s.split(u' '))
            VERIFY_CONTAINS(groundOf(woods, hex), u"Light Woods"_s);
    }

    void countThatHangsOnAPixelIsMarginal()
    {
        for (const QString& file : {u"orchard-road"_s, u"orchard-road-flipped"_s}) {
            const Battlefield field = open(file);
            QVERIFY(
                explain(field, must(parseEnd(field, u"V8"_s)), must(parseEnd(field, u"Q7"_s))).isMarginal);
        }
    }

    void modulesVersionChoosesTheRules()
    {
        QCOMPARE(open(u"bd13"_s).rules(), RuleSet::Vasl67);
        QCOMPARE(VaslCorpus().field(u"bd13"_s).rules(), RuleSet::Vasl2025);
    }

    /// The recorded answers are those of the trace of 2025.
    void artilleryAndGuttedFactoriesAgreeWithVasl()
    {
        for (const QString& name : {u"fire-overlays"_s, u"red-barricades-gutted"_s, u"light-woods"_s}) {
            Battlefield field = open(name);
            field.setRules(RuleSet::Vasl2025);
            const QString table = QString::fromUtf8(must(
                gunzip(readFile(corpusPath(u"vasl/today/expected/%1.los.tsv.gz"_s.arg(name))), 10'000'000)));
            const QStringList rows = table.split(u'\n', Qt::SkipEmptyParts);
            const QStringList header = rows.first().split(u'\t');
            for (const PairRow& row : must(PairReader(field).read(table, true))) {
                const QStringList cells = rows[row.number - 1].split(u'\t');
                const auto cell = [&](const QString& column) { return cells[header.indexOf(column)]; };
                const Line line = must(row.line);
                const Trace found = trace(field, line.from, line.to);
                QVERIFY2(!cell(u"flag"_s).isEmpty()
                             || (found.isBlocked()
                                     ? cell(u"blocked"_s) == "1"_L1
                                     : cell(u"blocked"_s) == "0"_L1
                                           && cell(u"hindrances"_s).toInt() == found.hindrances.total()),
                         qPrintable(rows[row.number - 1]));
            }
        }
    }

private:
    Battlefield open(const QString& name)
    {
        const QString path = name.startsWith("bd"_L1) ? u"vasl/boards/%1"_s : u"vasl/today/saves/%1.vsav"_s;
        const Game game = must(Game::open({.path = corpusPath(path.arg(name)),
                                           .modulePath = corpusPath(u"vasl/VASL-rebuilt.vmod"_s),
                                           .module = m_module},
                                          {measureImage}));
        m_module = game.module;
        Diagnostics ignored;
        ImageStore images(m_module->assets());
        return drawnBattlefield(must(buildLosMap(VaslCorpus::layoutOf(game), ignored)),
                                GameView(game.timeline[0].state, {}), images);
    }

    Module::Pointer m_module;
};

HEXLENS_TEST(TodayTest, today)

} // namespace hexlens::test

#include "today_test.moc"
