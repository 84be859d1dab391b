#include "core/game/state_writer.h"
#include "core/session/journal.h"
#include "tests/play/table.h"
#include "tests/session/any_order.h"

#include <QCborArray>
#include <QCborMap>

namespace hexlens::test {
namespace {

/// One player's program: a session, and the edits that can be undone and redone.
struct Seat {
    struct Made {
        Session before;
        Session after;
    };

    Viewpoint viewpoint;
    Session session;
    QList<Made> made{};
    QList<Made> takenBack{};
};

/// Two players whose steps reach each other at once.
class Match {
public:
    explicit Match(const Session& start = tableSession())
        : red{player("red-pw"), start}, blue{player("blue-pw"), start}
    {
        red.session.share();
        blue.session.share();
    }

    void make(Seat& seat, const Session& next)
    {
        if (next.isSameAs(seat.session))
            return;
        seat.made.append({seat.session, next});
        seat.takenBack.clear();
        take(seat, next);
    }
    void give(Seat& seat, const QString& orders)
    {
        make(seat, must(ordered(seat.session, orders, seat.viewpoint)));
    }
    void move(Seat& seat, int piece, const QString& to)
    {
        give(seat, u"{'do':'move','piece':%1,'to':'%2'}"_s.arg(piece).arg(to));
    }

    Result<void> undo(Seat& seat)
    {
        const Seat::Made last = seat.made.takeLast();
        const Result<Session> next = seat.session.undone(last.before, last.after);
        TRY(next);
        seat.takenBack.append(last);
        take(seat, *next);
        return {};
    }

    Result<void> redo(Seat& seat)
    {
        const Seat::Made last = seat.takenBack.takeLast();
        const Result<Session> next = seat.session.redone(last.before, last.after);
        TRY(next);
        seat.made.append(last);
        take(seat, *next);
        return {};
    }

    QString where(const char* id) const { return whereIs(red.session.endState(), id); }
    bool isInStep() const { return described(red.session.endState()) == described(blue.session.endState()); }

    Seat red;
    Seat blue;

private:
    void take(Seat& seat, const Session& next)
    {
        Session& other = (&seat == &red ? blue : red).session;
        for (qsizetype step = seat.session.lastStep() + 1; step <= next.lastStep(); ++step)
            other = must(other.receive(next.game().timeline[step].step, next.batches().last().author));
        seat.session = next;
    }
};

/// Each piece with its place, each deck, and the other things that the random orders set.
QMap<QString, QByteArray> factsOf(const GameState& state)
{
    QMap<QString, QByteArray> facts;
    for (const Entity* entity : state.entities.all()) {
        if (entity->isRegistered && entity->kind != Entity::Kind::Stack)
            facts.insert(entity->id.text(), command::write(addOf(state, *entity)));
    }
    for (const Note& note : state.notes)
        facts.insert(u"note %1 %2 %3"_s.arg(qToUnderlying(note.kind)).arg(note.owner.text(), note.title),
                     note.text.toUtf8());
    facts.insert(u"turn"_s, state.turnStates.join(u' ').toUtf8());
    facts.insert(u"motto"_s, state.property(*state.module->properties().ofModule(u"Motto"_s)).toUtf8());
    return facts;
}

/// Going from `was` to `is` must change just what differs between `from` and `to`, and only from there.
void assertSameChange(const Session& from, const Session& to, const Session& was, const Session& is)
{
    const auto old = factsOf(from.endState());
    const auto wanted = factsOf(to.endState());
    const auto before = factsOf(was.endState());
    const auto after = factsOf(is.endState());
    for (const QString& key : old.keys() + wanted.keys() + before.keys() + after.keys()) {
        const bool isItsOwn = old.value(key) != wanted.value(key);
        RC_ASSERT(after.value(key).toStdString() == (isItsOwn ? wanted : before).value(key).toStdString());
        RC_ASSERT(!isItsOwn || before.value(key) == old.value(key));
    }
}

void doAnything(Match& match, Seat& seat)
{
    const Session was = seat.session;
    const int choice = anyOf(QList{0, 0, 0, 1, 1, 2});
    if (choice == 1 && !seat.made.isEmpty()) {
        const Seat::Made last = seat.made.last();
        const bool isUndone = match.undo(seat).has_value();
        RC_ASSERT(isUndone
                  || std::ranges::any_of(was.batches().mid(last.after.batches().size()),
                                         &Session::Batch::isReceived));
        if (isUndone)
            assertSameChange(last.after, last.before, was, seat.session);
    } else if (choice == 2 && !seat.takenBack.isEmpty()) {
        const Seat::Made last = seat.takenBack.last();
        if (match.redo(seat))
            assertSameChange(last.before, last.after, was, seat.session);
    } else if (const GameView view(was.endState(), seat.viewpoint); !view.pieces().empty()) {
        match.make(seat, was.edit(was.lastStep(), seat.viewpoint, {anyOrder(view)}).value_or(was));
    }
}

} // namespace

class SharedGameTest : public QObject {
    Q_OBJECT

private slots:
    void bothMoveAndOneUndoes()
    {
        Match match;
        match.move(match.red, 2, u"B2"_s);
        match.move(match.blue, 3, u"D4"_s);
        must(match.undo(match.red));
        QCOMPARE(match.where("2"), u"Main;50;50 1 2");
        QCOMPARE(match.where("3"), u"Main;350;350 3");
        QVERIFY(match.isInStep());
        QStringList authors;
        for (const Session::Batch& batch : match.blue.session.batches())
            authors.append(batch.author + (batch.isReceived ? u" there"_s : u" here"_s));
        QCOMPARE(authors, (QStringList{u"Alice there"_s, u"Bob here"_s, u"Alice there"_s}));
        QVERIFY(!match.red.session.game().timeline[2].undoPartner);

        must(match.redo(match.red));
        QCOMPARE(match.where("2"), u"Main;150;150 2");
        QCOMPARE(match.where("3"), u"Main;350;350 3");
        QVERIFY(match.isInStep());
    }

    void theLatestStepIsUndoneAsInVassal()
    {
        Match match;
        match.move(match.red, 2, u"B2"_s);
        must(match.undo(match.red));
        QCOMPARE(match.blue.session.game().timeline[1].undoPartner, 2);
    }

    void anyMatchEndsInStep()
    {
        const Session start = tableSession();
        QVERIFY(rc::check([&] {
            Match match(start);
            match.red.session.startRecording(0);
            for (int left = anyOf(QList{3, 6, 12}); left > 0; --left) {
                doAnything(match, anyOf(QList{true, false}) ? match.red : match.blue);
                RC_ASSERT(match.isInStep());
            }
            RC_PRE(match.red.session.isEdited());
            const Session log(reopened(must(bytesOfRecording(match.red.session)), tableModule()));
            RC_ASSERT(described(log.endState()) == described(match.blue.session.endState()));
            for (qsizetype step = 1; step <= log.lastStep(); ++step) {
                const Moment& moment = log.game().timeline[step];
                RC_ASSERT(moment.outcome.diagnostics.isEmpty());
                if (moment.undoPartner)
                    RC_ASSERT(match.red.session.batches()[step - 1].isReceived
                              == match.red.session.batches()[*moment.undoPartner - 1].isReceived);
            }
        }));
    }

    void anUndoIsRefusedIfItsThingsHaveChanged_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        const QString move = u"{'do':'move','piece':2,'to':'B2'}"_s;
        const QString draw = u"{'do':'move','deck':'Cards','map':'Side','to':'%1'}"_s;
        QTest::newRow("moved on") << move << u"{'do':'move','piece':2,'to':'C3'}"_s;
        QTest::newRow("changed") << move << u"{'do':'set','piece':2,'trait':0,'value':'hit'}"_s;
        QTest::newRow("deleted") << move << u"{'do':'delete','piece':2}"_s;
        QTest::newRow("stacked on") << move << u"{'do':'move','piece':3,'to':'B2'}"_s;
        QTest::newRow("its old stack left") << move << u"{'do':'move','piece':1,'to':'C3'}"_s;
        QTest::newRow("deck") << draw.arg("A1"_L1) << draw.arg("B2"_L1);
        QTest::newRow("property") << u"{'do':'global','name':'VP','value':2}"_s
                                  << u"{'do':'global','name':'VP','value':3}"_s;
        QTest::newRow("turn") << u"{'do':'turn','to':'next'}"_s << u"{'do':'turn','to':'next'}"_s;
        QTest::newRow("note") << u"{'do':'note','kind':'public','text':'a'}"_s
                              << u"{'do':'note','kind':'public','text':'b'}"_s;
        QTest::newRow("side") << u"{'do':'leave'}"_s << u"{'do':'join','side':'Red'}"_s;
    }
    void anUndoIsRefusedIfItsThingsHaveChanged()
    {
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        Match match;
        match.give(match.red, ours);
        match.give(match.blue, theirs);
        const QString refusal = errorOf(match.undo(match.red));
        VERIFY_CONTAINS(refusal, u"another player has changed");
    }

    void anUndoLeavesWhatHappenedToItsNeighbours()
    {
        Match match;
        match.move(match.red, 2, u"B2"_s);
        match.give(match.blue, u"{'do':'set','piece':1,'trait':0,'value':'hit'}"_s);
        must(match.undo(match.red));
        QCOMPARE(match.where("2"), u"Main;50;50 1 2");
        QCOMPARE(stateOf(match.red.session.endState(), "1", 0), "hit");
    }

    void aStackGoesBackBeneathANewcomer()
    {
        Match match;
        match.move(match.red, 10, u"B2"_s);
        match.move(match.blue, 3, u"A1"_s);
        must(match.undo(match.red));
        QCOMPARE(match.where("3"), u"Main;50;50 1 2 3");
        QVERIFY(match.isInStep());
    }

    void undoingARecordedDrawLeavesALaterStep()
    {
        Session start = tableSession();
        start.startRecording(0);
        const Session drawn = must(ordered(start, u"{'do':'draw','deck':'Cards','map':'Hand','to':'A1'}"_s));
        QVERIFY(drawn.batches().last().drawsCard);
        const Session joined = must(drawn.receive({{Slice(movePiece("3", "Main;350;350"))}}, u"Bob"_s));
        const Session undone = must(joined.undone(start, drawn));
        QCOMPARE(undone.lastStep(), 3);
        QCOMPARE(whereIs(undone.endState(), "5"), whereIs(start.endState(), "5"));
        QVERIFY(whereIs(undone.endState(), "3").startsWith("Main;350;350"_L1));
    }

    void aReceivedStepIsNeverDropped()
    {
        const Session start = tableSession();
        const Session joined = must(start.receive({{Slice("CHAT* hello"_ba)}}, u"Bob"_s));
        VERIFY_CONTAINS(errorOf(joined.edit(0, {}, {order::Say{u"a"_s}})), u"at its end");
        VERIFY_CONTAINS(errorOf(joined.undone(start, joined)), u"cannot be undone");
    }

    void whatIsNoStepIsRefused()
    {
        const Session start = tableSession();
        VERIFY_CONTAINS(errorOf(start.receive({}, {})), u"not a step");
        for (const char* text : {"", "begin_save", "end_save", "LOG\t-/1", "CHATa\x1b-/1"})
            VERIFY_CONTAINS(errorOf(start.receive({{Slice(QByteArray(text))}}, {})), u"not a step");
    }

    void receivedStepsAreWritten()
    {
        for (const Session& start : {tableSession(), tableSession({{"CHAT* one"}})}) {
            const Step step{{Slice(movePiece("3", "Main;350;350")), Slice("OTHER\tkeep me too"_ba)}};
            const Session written(
                reopened(must(bytesAsOpened(must(start.receive(step, u"Bob"_s)))), tableModule()));
            QVERIFY(whereIs(written.endState(), "3").startsWith("Main;350;350"_L1));
            QVERIFY(textOf(written.game().save).contains("OTHER\tkeep me too"));
        }
    }

    void aJournalKeepsReceivedStepsAndReadsOneWithoutAuthors()
    {
        const QTemporaryDir folder;
        const OpenRequest request{.path = folder.filePath(u"game.vsav"_s), .module = tableModule()};
        writeFile(request.path, must(bytesAsOpened(tableSession())));
        const Game game = must(Game::open(request, {}));
        Match match{Session(game)};
        match.move(match.red, 2, u"B2"_s);
        match.move(match.blue, 3, u"D4"_s);
        must(Journal(folder.path(), request).store(match.red.session, {}));
        const Recoverable found = Journal::list(folder.path()).value(0);
        const Session restored = must(Journal::restore(found, game));
        QCOMPARE(described(restored.endState()), described(match.blue.session.endState()));
        QVERIFY(restored.isShared());
        QCOMPARE(restored.batches().last().author, u"Bob");
        QVERIFY(restored.batches().last().isReceived && !restored.batches().first().isReceived);

        QCborMap journal = QCborValue::fromCbor(readFile(found.file)).toMap();
        QCborArray edits;
        for (const QCborValue edit : journal.take("edits"_L1).toArray())
            edits.append(QCborMap{
                {"title"_L1, edit["title"_L1]}, {"steps"_L1, edit["steps"_L1]}, {"isSealed"_L1, false}});
        journal.insert("edits"_L1, edits);
        journal.remove("isShared"_L1);
        QCOMPARE(journal.value("format"_L1).toInteger(), 1);
        writeFile(found.file, journal.toCborValue().toCbor());
        const Session plain = must(Journal::restore(found, game));
        QCOMPARE(described(plain.endState()), described(restored.endState()));
        QVERIFY(!plain.isShared());
    }
};

HEXLENS_TEST(SharedGameTest, shared_game)

} // namespace hexlens::test

#include "shared_game_test.moc"
