#include "tests/support/sketch.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

QByteArray contentOf(const Piece& piece)
{
    return piece.type ? piece.typeText(ChainForm::Flat) + piece.states.join('|')
                            + QByteArray::number(int{piece.isMasked})
                      : QByteArray();
}

QStringList contentOf(const GameView& view)
{
    const auto numbers = [](const QList<Handle>& handles) {
        QString text;
        for (const Handle handle : handles)
            text += u" %1"_s.arg(qToUnderlying(handle));
        return text;
    };
    QStringList lines{view.viewer().id.value_or(PlayerId()).text(), flagText(view.entities().isSound())};
    for (const Entity* entity : view.entities().all()) {
        QString line;
        QDebug(&line) << qToUnderlying(entity->handle) << entity->id.text() << contentOf(entity->piece)
                      << contentOf(entity->face.value_or(Piece{}))
                      << qToUnderlying(entity->place.map.value_or(MapIndex{-1})) << entity->place.position
                      << qToUnderlying(entity->container.value_or(Handle{-1})) << entity->height
                      << numbers(entity->members) << numbers(entity->drawnCards) << entity->isRegistered
                      << entity->isFaceDown << entity->isOrderHidden << entity->isOnlyCounted
                      << entity->settledLayer.value_or(-1) << entity->presence.standIn.text();
        lines.append(line);
    }
    return lines;
}

QString differenceFromFreshView(GameState state, const Viewpoint& viewpoint)
{
    const QStringList remembering = contentOf(GameView(state, viewpoint));
    state.filterMemory.reset();
    const QStringList fresh = contentOf(GameView(state, viewpoint));
    const auto first = std::ranges::mismatch(remembering, fresh).in1 - remembering.begin();
    return remembering == fresh ? QString()
                                : remembering.value(first) + "\nand not\n"_L1 + fresh.value(first);
}

/// A game in which every kind of secret comes and goes.
class Shuffler {
public:
    explicit Shuffler(quint32 seed) : m_dice(seed) {}

    Game game()
    {
        Commands start{"PLAYER\tpw-red\tRosa\tRed", addDeck("deck", "Main;750;550;true;")};
        for (int i = 0; i < pieceCount; ++i)
            start.append(add(i));
        QList<Commands> steps;
        for (int i = 0; i < 150; ++i)
            steps.append(m_dice.bounded(4) == 0 ? Commands{command(), command()} : Commands{command()});
        return makeGame(
            makeModule(
                plainMap("Main") + plainMap("Hand", {}, "PlayerHand side='Red'")
                + "<GlobalProperties><GlobalProperty name='Weather' initialValue='1'/></GlobalProperties>"),
            start, steps);
    }

private:
    static constexpr int pieceCount = 24;

    QByteArray pick(const Commands& choices) { return choices[m_dice.bounded(choices.size())]; }
    QByteArray anyId() { return QByteArray::number(m_dice.bounded(pieceCount)); }
    QByteArray owner() { return pick({"null", "null", "pw-red", "stranger", "other", "third"}); }
    QByteArray place()
    {
        return pick({"Main;50;50", "Main;150;50", "Main;250;50", "Main;350;50", "Main;450;50", "Main;550;50",
                     "Main;750;550", "Hand;50;50", "null;0;0"});
    }

    QList<TraitText> traits(int piece)
    {
        const auto following = [](const QByteArray& formula) {
            return TraitText{"emb2;;2;;;2;;;2;;;;1;false;0;0;a.png,b.png,c.png;,,;true;Look;;;true;" + formula
                                 + ";1",
                             "1"};
        };
        const TraitText mask{"obs;;back.png", owner() + ';'};
        switch (piece % 8) {
        case 0: return {following("Weather"), mask};
        case 1:
            return {following(piece % 16 == 1 ? R"({1 + Count("{CurrentX==50}") % 3})" : "{StackSize}"),
                    mask};
        case 2: return {{"hide;", owner()}};
        case 3: return {{"attach;T", "1;" + anyId()}};
        case 4: return {{"novel;" + pick({"other", "word"}), pick({"one", "two", "third"})}};
        case 5: return {{"concealment;other", ""}};
        default: return {mask};
        }
    }

    QByteArray add(int piece) { return addPiece(QByteArray::number(piece), "Unit", place(), traits(piece)); }

    QByteArray command()
    {
        const int piece = m_dice.bounded(pieceCount);
        const QByteArray id = QByteArray::number(piece);
        switch (m_dice.bounded(16)) {
        case 0: return "-/" + id;
        case 1:
        case 2: return add(piece);
        case 3: return "MutableProperty\tWeather\t1\t" + pick({"1", "2", "3"}) + "\tModule";
        case 4: return addStack("s" + anyId(), place() + ';' + id + ';' + anyId());
        case 5:
            return changePiece("deck",
                               {"Main;750;550;" + pick({"true", "false"}) + ';' + id + ',' + anyId()});
        case 6:
            return m_dice.bounded(4) == 0 ? addPiece("off#1", "Impostor", "Main;650;50")
                                          : QByteArray("CHATHello");
        case 7: return "-/off#1";
        case 8:
        case 9:
        case 10: {
            Commands states;
            for (const TraitText& trait : traits(piece))
                states.append(trait.second);
            return changePiece(id, states << place() + ";;0");
        }
        default: return movePiece(id, place(), m_dice.bounded(3) == 0 ? anyId() : "null", "pw-red");
        }
    }

    QRandomGenerator m_dice;
};

} // namespace

/// The viewpoint filter goes over only what has changed since it last ran. Nothing that it gives may tell.
class FilterMemoryTest : public QObject {
    Q_OBJECT

private slots:
    static void aViewIsTheSameWhateverWasViewedBefore_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 26; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    static void aViewIsTheSameWhateverWasViewedBefore()
    {
        QFETCH(const int, seed);
        const Game game = Shuffler(seed).game();
        QRandomGenerator dice(seed);
        for (const Viewpoint& viewpoint : {Viewpoint{}, player("pw-red"), player("other"), referee()}) {
            for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step) {
                const qsizetype shown = dice.bounded(10) == 0 ? dice.bounded(step + 1) : step;
                QCOMPARE(differenceFromFreshView(game.timeline[shown].state, viewpoint), QString());
            }
        }
    }

    static void aStepLeavesTheOtherMaskedPiecesShared()
    {
        Commands start;
        for (int i = 0; i < 50; ++i)
            start.append(addPiece(QByteArray::number(i), "Unit", "Main;50;" + QByteArray::number(i),
                                  {{"obs;;back.png", "stranger;"}}));
        const Game game = makeGame(makeModule(), start, {{movePiece("30", "Main;450;450")}});
        const GameView before(game.timeline[0].state, {});
        const GameView after(game.timeline[1].state, {});
        QCOMPARE_LE(after.entities().handlesThatDiffer(before.entities()).size(), 3U);
    }

    static void theViewsOfRealGamesAreTheSameToo_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("traits") << fixturePath(u"traits/long.vlog"_s);
        QTest::newRow("Paths of Glory") << corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s);
        QTest::newRow("The Longest Day") << corpusPath(u"vassal/longest-day/0606-2.vlog"_s);
    }

    static void theViewsOfRealGamesAreTheSameToo()
    {
        QFETCH(const QString, path);
        if (!path.startsWith(fixturePath({}))) {
            REQUIRE_CORPUS();
        }
        const Game game = openGame(path);
        for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step) {
            const GameView passing(game.timeline[step].state, {});
            if (step % 25 == 0)
                QCOMPARE(differenceFromFreshView(game.timeline[step].state, {}), QString());
        }
    }
};

HEXLENS_TEST(FilterMemoryTest, filter_memory)

} // namespace hexlens::test

#include "filter_memory_test.moc"
