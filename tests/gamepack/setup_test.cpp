#include "core/archive/text_file.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/setup/pack_init.h"
#include "core/gamepack/setup/sections.h"
#include "core/operations/pack/examples.h"
#include "tests/support/sample_folder.h"

#include <QDirIterator>

namespace hexlens::test {

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void initFillsWhatTheModuleKnows()
    {
        const SampleFolder sample(SampleFolder::Pack::None);
        const Game game = sample.game(u"vmod"_s);
        must(pack::initPack(sample.pack(), game.module));
        const QString text = must(readTextFile(sample.pack().factsFile()));
        const QJsonValue facts = must(pack::parseJsonObject(text));
        QCOMPARE(facts["turn_tracks"_L1][0]["levels"_L1][0]["levels"_L1][0]["values"_L1][4], "Rally"_L1);
        QCOMPARE(facts["dice"_L1][0]["faces"_L1], 6);
        QCOMPARE(facts["decks"_L1][0]["name"_L1], "Events"_L1);
        QCOMPARE(facts["groups"_L1][0]["name"_L1], "Blue / Artillery"_L1);
        QVERIFY(!QImage(sample.pack().file(facts["groups"_L1][0]["sheets"_L1][0].toString())).isNull());
        QVERIFY(!QImage(sample.pack().file(facts["charts"_L1][0]["file"_L1].toString())).isNull());
        VERIFY_CONTAINS(text, "red-infantry-reduced.svg"_L1);
        QVERIFY2(!text.contains("1109"_L1), "where the concealed Lancers start");
        const QString check = must(pack::checkPack(sample.pack(), game)).toText();
        for (const char* section :
             {"units", "maps", "movement", "stacking", "zones_of_control", "tables", "victory"})
            VERIFY_CONTAINS(check, u"missing: %1: still to fill"_s.arg(QLatin1StringView(section)));
        QVERIFY2(!check.contains("missing: sides:"_L1) && !check.contains("rules:"_L1), qPrintable(check));
    }

    void initAgainKeepsWhatWasWritten()
    {
        const SampleFolder sample(SampleFolder::Pack::None);
        const Module::Pointer module = sample.game().module;
        must(pack::initPack(sample.pack(), module));
        const QStringList written{u"pack.json"_s, u"SKILL.md"_s, u"rules/rules.txt"_s};
        for (const QString& name : written)
            writeFile(sample.pack().file(name), "half written {");
        writeFile(sample.pack().factsFile(), "stale");
        must(pack::initPack(sample.pack(), module));
        for (const QString& name : written)
            QCOMPARE(readFile(sample.pack().file(name)), "half written {"_ba);
        QVERIFY(pack::parseJsonObject(must(readTextFile(sample.pack().factsFile()))));
    }

    void anotherGamesPackIsLeftAlone()
    {
        const SampleFolder sample;
        VERIFY_CONTAINS(
            errorOf(pack::initPack(sample.pack(), openGame(fixturePath(u"traits/traits.vmod"_s)).module)),
            "is the pack of"_L1);
    }

    void theSkillFilesPackIsValid()
    {
        const QString shown = pack::skillText(u"G"_s).section("```json\n"_L1, 1).section("```"_L1, 0, 0);
        const QJsonObject json =
            pack::merged(pack::blankPack(u"G"_s), must(pack::parseJsonObject(shown))).toObject();
        QCOMPARE(must(pack::Pack::read(json))->sectionsToFill, QStringList());
    }

    void theSamplesPackIsComplete()
    {
        const SampleFolder sample;
        QCOMPARE(must(pack::checkPack(sample.pack(), sample.game(u"vmod"_s))).toText(),
                 "Nothing is missing or inconsistent.\nWorked examples passed: 5."_L1);
    }

    void initAndCheckCanBeCancelled()
    {
        const SampleFolder sample;
        const Game game = sample.game(u"vmod"_s);
        const Progress halfway([](const QString&, double share) { return share < 0.5; });
        QCOMPARE(errorOf(pack::checkPack(sample.pack(), game, halfway)), u"Cancelled."_s);
        const pack::PackFolder fresh(sample.path(u"fresh"_s));
        QCOMPARE(errorOf(pack::initPack(fresh, game.module, halfway)), u"Cancelled."_s);
        QVERIFY(!fresh.exists());
    }

    void checkFindsWhatDoesNotFitTheModule_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("finding");
        QTest::newRow("property") << "'units': [{'where': 'Strenght > 1', 'ratings': {'a': 1}}]"_ba
                                  << u"Did you mean \"Strength\""_s;
        QTest::newRow("value") << "'units': [{'where': {'Type': 'Tank'}, 'ratings': {'a': 1}}]"_ba
                               << u"has the Type \"Tank\""_s;
        QTest::newRow("no rating")
            << "'units': [{'where': {'name': 'Hussars'}, 'ratings': {'movement': ''}}]"_ba
            << u"{movement} gives no number for Hussars"_s;
        QTest::newRow("hex") << "'maps': [{'name': 'Battlefield', 'hexes': {'hill': ['1699']}}]"_ba
                             << u"no place \"1699\""_s;
        QTest::newRow("hexside")
            << "'maps': [{'name': 'Battlefield', 'hexsides': {'road': ['0101|0303']}}]"_ba
            << u"0303 is not next to 0101"_s;
        QTest::newRow("no default") << "'maps': [{'name': 'Battlefield', 'default': null}]"_ba
                                    << u"no terrain for 0101"_s;
        QTest::newRow("map") << "'maps': [{'name': 'Batlefield'}]"_ba << u"Batlefield"_s;
        QTest::newRow("phase") << "'phases': [{'name': 'Supply'}]"_ba << u"no \"Supply\""_s;
        QTest::newRow("dice") << "'tables': [{'name': 'Combat', 'dice': '3d6'}]"_ba
                              << u"no row for the roll 18"_s;
        QTest::newRow("citation") << "'movement': {'cite': '3.1; 9.9'}"_ba << u"cites \"9.9\""_s;
        QTest::newRow("example") << "'hexsides': [{'name': 'road', 'road_cost': 1}]"_ba
                                 << u"hexes.0803.cost should be 0.5, but is 1"_s;
        QTest::newRow("no secrets in examples")
            << "'examples': [{'name': 'x', 'setup': 'The Action at Miller\\u0027s Ford', 'ask': 'reach', 'with': {'piece': 'Lancers'}, 'expect': {'points': 7}}]"_ba
            << u"no piece \"Lancers\""_s;
    }

    void checkFindsWhatDoesNotFitTheModule()
    {
        QFETCH(const QByteArray, change);
        QFETCH(const QString, finding);
        const SampleFolder sample;
        must(sample.pack().store(
            pack::merged(must(sample.pack().readJson()), jsonOf("{" + change + "}")).toObject()));
        VERIFY_CONTAINS(must(pack::checkPack(sample.pack(), sample.game(u"vmod"_s))).toText(), finding);
    }

    void initRunsOnEveryModuleOfTheCorpus()
    {
        REQUIRE_CORPUS();
        for (QDirIterator module(corpusPath({}), {u"*.vmod"_s}, QDir::Files, QDirIterator::Subdirectories);
             module.hasNext();) {
            const QTemporaryDir temporary;
            const pack::PackFolder folder(temporary.path());
            const Game game = openGame(module.next());
            must(pack::initPack(folder, game.module));
            const QString check = must(pack::checkPack(folder, game)).toText();
            QVERIFY2(check.contains("missing: units"_L1) && !check.contains("inconsistent"_L1),
                     qPrintable(module.filePath() + check));
        }
    }
};

HEXLENS_TEST(SetupTest, setup)

} // namespace hexlens::test

#include "setup_test.moc"
