#include "core/queries/step_report.h"
#include "tests/stored/stored_folder.h"

namespace hexlens::test {

/// A save and a log that the release wrote.
class StoredGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveOpensWhole()
    {
        const StoredFolder folder;
        const Game game = openGame(folder.path(u"edited.vsav"_s));
        QCOMPARE(game.kind, Game::Kind::Save);
        QVERIFY(game.diagnostics.isEmpty());
        const GameState& state = game.timeline[0].state;
        mustBeTheEditedGame(state);
        QCOMPARE(state.viewerFor(PlayerId(u"red"_s)).side, u"Red");
        QCOMPARE(state.viewerFor(PlayerId(u"blue"_s)).name, u"Blue player");
        QVERIFY(std::ranges::any_of(state.notes, [](const Note& note) {
            return note.text.startsWith(u"Noon.") && note.text.endsWith(u"after turn 8, wins.");
        }));
    }

    void aLogReplaysToThatSave()
    {
        const StoredFolder folder;
        const Game game = openGame(folder.path(u"reply.vlog"_s));
        QVERIFY(game.diagnostics.isEmpty());
        QStringList captions;
        for (const StepReport& report : must(reportSteps(game, {}))) {
            QVERIFY(game.timeline[report.step].outcome.diagnostics.isEmpty());
            captions.append(report.caption);
        }
        QCOMPARE(
            captions,
            (QStringList{u"3rd Foot flips to reduced"_s, u"3rd Foot (reduced) is marked as moved"_s,
                         u"RedVP: 0 → 1"_s, u"Red player rolls 2d6: 10 (5, 5)"_s,
                         u"The turn is now Turn 1, Red Combat"_s, u"<Red player> - Your turn. Grüße!"_s}));
        mustBeTheEditedGame(game.timeline[6].state);
    }
};

HEXLENS_TEST(StoredGamesTest, games)

} // namespace hexlens::test

#include "games_test.moc"
