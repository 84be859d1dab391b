#include "core/game/shared_table.h"
#include "core/game/state_writer.h"
#include "tests/support/sketch.h"

#include <ranges>

namespace hexlens::test {
namespace {

QByteArray moveToColumn(int column)
{
    return movePiece("a", "Main;" + QByteArray::number(column * 100 + 50) + ";50");
}

/// Joins a reply to a log in which the piece goes from column 0 to 1 and 2, with a last word.
std::pair<Chapter, Timeline> joinReply(int column, const QList<Commands>& steps,
                                       const QList<TraitText>& traits = {{"obs;", "null"}})
{
    const Module::Pointer module = makeModule();
    Timeline timeline = makeGame(module, {addPiece("a", "", "Main;50;50", {{"obs;", "null"}})},
                                 {{moveToColumn(1)}, {moveToColumn(2)}, {"CHATyours"}})
                            .timeline;
    const Game reply = makeGame(
        module, {addPiece("a", "", "Main;" + QByteArray::number(column * 100 + 50) + ";50", traits)}, steps);
    GameState start = reply.timeline[0].state;
    const Chapter chapter = continueWith(timeline, 0, reply.timeline, {}, followOnFrom(timeline, 0, start));
    return {chapter, timeline};
}

QString describeJoin(const std::pair<Chapter, Timeline>& join)
{
    const auto& [chapter, timeline] = join;
    return u"from %1, %2 repeated, %3 new%4"_s.arg(chapter.startsFrom.value_or(-1))
        .arg(chapter.repeatedSteps)
        .arg(timeline.stepCount() - chapter.firstStep)
        .arg(chapter.isBreak ? ", break"_L1 : ""_L1);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void whatDragsLeaveBehindStaysOutOfTheView()
    {
        const Game game = makeGame(
            makeModule(),
            {addPiece("1", "A", "Main;50;50"), addPiece("2", "B", "Main;50;50"), "+/s/stack/Main;50;50;1"},
            {{movePiece("1", "Main;150;50"), "+/t/stack/Main;150;50;1", "-/2"}, {"D/s/Main;50;50;1"}});
        QCOMPARE(game.timeline[1].state.entities.all().size(), 4U);
        QCOMPARE(GameView(game.timeline[1].state, referee()).entities().all().size(), 2U);
        const GameView undone(game.timeline[2].state, referee());
        QCOMPARE(undone.entities().containerOf(*undone.entities().find(PieceId(u"1"_s)))->id.text(), u"s");
    }

    void sharesATableAsIfItWereCopied()
    {
        QVERIFY(rc::check([] {
            using Table = SharedTable<int, 2>;
            std::vector<std::pair<Table, std::map<std::size_t, int>>> versions(1);
            for (int value = 1; value < 30; ++value) {
                auto [table, plain] = *rc::gen::elementOf(std::vector{versions.front(), versions.back()});
                const auto index = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, Table::capacity));
                table.edit(index) = plain[index] = value;
                versions.emplace_back(table, plain);
            }
            for (const auto& [table, plain] : versions) {
                std::vector<int> stored;
                auto collect = [&](int ours, int /*none*/) { stored.push_back(ours); };
                table.forEachDifference({}, collect);
                RC_ASSERT(std::ranges::equal(stored, plain | std::views::values));
                for (const auto& [index, value] : plain)
                    RC_ASSERT(*table.find(index) == value);
            }
        }));
    }

    void pairsUndosTheSameAfterACut()
    {
        enum class Kind : std::uint8_t { Plain, Undo, NewLog };
        const GameState state(makeModule());
        QVERIFY(rc::check([&] {
            const std::vector<Kind> kinds = *rc::gen::container<std::vector<Kind>>(
                rc::gen::element(Kind::Plain, Kind::Plain, Kind::Undo, Kind::Undo, Kind::NewLog));
            const auto grow = [&](Timeline timeline) {
                for (const Kind kind : kinds | std::views::drop(timeline.stepCount()))
                    timeline.append({state,
                                     {.isUndo = kind == Kind::Undo},
                                     kind == Kind::NewLog ? Step{} : Step{{Slice("CHAT"_ba)}}});
                return timeline;
            };
            const auto check = [&](const Timeline& timeline, qsizetype count) {
                QList<qsizetype> partners(count + 1, 0);
                QList<qsizetype> undoable;
                for (qsizetype step = 1; step <= count; ++step) {
                    if (kinds[step - 1] == Kind::NewLog)
                        undoable.clear();
                    else if (kinds[step - 1] == Kind::Plain)
                        undoable.append(step);
                    else if (!undoable.isEmpty())
                        partners[partners[step] = undoable.takeLast()] = step;
                }
                RC_ASSERT(timeline.stepCount() == count);
                for (qsizetype step = 0; step <= count; ++step)
                    RC_ASSERT(timeline[step].undoPartner.value_or(0) == partners[step]);
            };
            const Timeline whole = grow(Timeline({state, {}, {}}));
            const auto cut = *rc::gen::inRange<qsizetype>(0, std::ssize(kinds) + 1);
            check(whole.upTo(cut), cut);
            check(grow(whole.upTo(cut)), std::ssize(kinds));
            check(whole, std::ssize(kinds));
        }));
    }

    void listsOnlyTheDecksAndMatsInView()
    {
        const Game game =
            makeGame(makeModule(plainMap("Main") + plainMap("Hand", {}, "PlayerHand side='Red'")),
                     {addDeck("d", "Main;50;50;true"), addDeck("e", "Hand;50;50;true"),
                      addPiece("m", "", "Hand;50;50", {{"mat;Raft", "0"}}), addPiece("p", "", "Main;50;50")});
        QCOMPARE(endOf(game).entities.decks().size(), 2U);
        QCOMPARE(endOf(game).entities.linkHolders().size(), 1U);
        const GameView view(endOf(game), {});
        QCOMPARE(view.entities().decks().size(), 1U);
        QVERIFY(view.entities().linkHolders().empty());
    }

    void seeksToTheStateThatAReplayReaches()
    {
        const Game game = openGame(fixturePath(u"traits/long.vlog"_s));
        Interpreter interpreter(game.module);
        GameState state(game.module);
        interpreter.apply(state, game.save.start);
        QMap<qsizetype, QByteArray> replayed;
        for (qsizetype step = 1; step <= game.save.steps.size(); ++step) {
            interpreter.apply(state, game.save.steps[step - 1]);
            if (step % 62 == 0)
                replayed.insert(step, saveText(state, ChainForm::Flat));
        }
        QVERIFY(rc::check([&] {
            for (int seek = 0; seek < 2; ++seek) {
                const qsizetype step = replayed.keys().at(
                    *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, replayed.size())));
                RC_ASSERT(saveText(game.timeline[step].state, ChainForm::Flat) == replayed.value(step));
            }
        }));
    }

    void joinsAReplyBegunAtTheEnd()
    {
        QCOMPARE(describeJoin(joinReply(2, {{"CHATmine"}, {moveToColumn(3)}})), u"from 3, 0 repeated, 2 new");
        QCOMPARE(describeJoin(joinReply(2, {{"CHATyours"}, {moveToColumn(3)}})),
                 u"from 2, 1 repeated, 1 new");
        // The same chat is not the same step.
        QCOMPARE(describeJoin(joinReply(2, {{"CHATyours", "NOTES\tnew"}})), u"from 3, 0 repeated, 1 new");
        // VASSAL pads old states when it saves them again.
        QCOMPARE(describeJoin(joinReply(2, {}, {{"obs;;;Mask", "null;|0"}})), u"from 3, 0 repeated, 0 new");
    }

    void joinsAReplyBegunInMidLog()
    {
        QCOMPARE(describeJoin(joinReply(1, {{moveToColumn(2)}, {"CHATyours"}, {moveToColumn(3)}})),
                 u"from 1, 2 repeated, 1 new");
        const auto join = joinReply(1, {{"CHATa remark"}, {moveToColumn(2)}, {"CHATyours"}});
        QCOMPARE(describeJoin(join), u"from 1, 2 repeated, 1 new");
        QCOMPARE(join.second[5].outcome.chat, QStringList{u"a remark"_s});
    }

    void losesNoStepAtABreak()
    {
        QCOMPARE(describeJoin(joinReply(5, {{moveToColumn(3)}})), u"from -1, 0 repeated, 1 new, break");
        QCOMPARE(describeJoin(joinReply(1, {{moveToColumn(3)}})), u"from 1, 0 repeated, 1 new, break");
        const QByteArray backToTheEnd = movePiece("a", "Main;250;50", "null", "blue");
        QCOMPARE(describeJoin(joinReply(5, {{moveToColumn(4)}, {backToTheEnd}})),
                 u"from -1, 0 repeated, 2 new, break");
    }

    void namesTheFirstOfSeveralLogsThatCannotBeRead()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"test.vmod"_s), moduleBytes(plainMap("Main")));
        QStringList logs;
        for (int i = 0; i < 8; ++i) {
            logs.append(folder.filePath(u"%1.vlog"_s.arg(i)));
            const QByteArray text =
                gameText({addPiece("a", "", "Main;" + QByteArray::number(i * 100 + 50) + ";50")},
                         {{moveToColumn(i + 1)}});
            writeFile(logs.last(), must(must(SaveFile::fromText(text, {})).toBytes()));
        }
        const OpenRequest request{logs.first(), logs.mid(1), folder.filePath(u"test.vmod"_s)};
        const Game game = must(Game::open(request, {}));
        QCOMPARE(game.timeline.stepCount(), 15);
        QVERIFY(std::ranges::none_of(game.chapters, &Chapter::isBreak));

        writeFile(logs[3], "no log");
        writeFile(logs[5], "no log");
        VERIFY_CONTAINS(errorOf(Game::open(request, {})), logs[3]);
    }

    void findsTheBreaksOfARealGame()
    {
        REQUIRE_CORPUS();
        const Game game = must(Game::open({corpusPath(u"vassal/longest-day"_s)}, {}));
        QString joins;
        for (const Chapter& chapter : game.chapters)
            joins += (chapter.isBreak ? u"x%1 "_s : u"%1 "_s).arg(chapter.repeatedSteps);
        // The players moved pieces between logs four times.
        QCOMPARE(joins, u"x0 0 x0 0 x0 x0 0 0 ");
    }
};

HEXLENS_TEST(HistoryTest, history)

} // namespace hexlens::test

#include "history_test.moc"
