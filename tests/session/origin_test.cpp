#include "tests/play/table.h"

namespace hexlens::test {

class OriginTest : public QObject {
    Q_OBJECT

private slots:
    void aGameKnowsWhereItComesFrom()
    {
        const QString module = samplePath(u"millers-ford.vmod"_s);
        const Game fresh = openGame(module);
        QCOMPARE(fresh.origin, Origin::NewGame);
        QVERIFY(!isSample(*fresh.module)); // a copy on disk is a module like any other
        QCOMPARE(openGame(samplePath(u"millers-ford.vlog"_s)).origin, Origin::File);

        const auto setups = fresh.module->setups();
        const auto saved =
            std::ranges::find_if(setups, [](const PredefinedSetup& each) { return !each.entry.isEmpty(); });
        QVERIFY(saved != setups.end());
        QCOMPARE(must(Game::open({.path = module, .setup = saved->name, .module = fresh.module}, {})).origin,
                 Origin::Setup);
    }

    void aLogThatFollowsANewGameIsAFile()
    {
        const Game game =
            must(Game::open({samplePath(u"millers-ford.vmod"_s), {samplePath(u"millers-ford.vlog"_s)}}, {}));
        QCOMPARE(game.originOf(*game.sourceAt(0).save), Origin::NewGame);
        QCOMPARE(game.originOf(*game.sourceAt(game.timeline.stepCount()).save), Origin::File);
    }
};

HEXLENS_TEST(OriginTest, origin)

} // namespace hexlens::test

#include "origin_test.moc"
