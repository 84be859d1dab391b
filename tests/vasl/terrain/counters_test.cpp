#include "core/vasl/los/end_text.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

class CountersTest : public QObject {
    Q_OBJECT

private slots:
    void countersAreKnownByName()
    {
        QCOMPARE(answer(with("Smoke (turn 3)"), u"C1 C6"_s), u"+3"_s);
        QCOMPARE(answer(with("Wreck"), u"C1 C6"_s), u"+1"_s);
        QCOMPARE(answer(with("FFE"), u"D0 D6"_s), u"+1"_s);
        QCOMPARE(answer(with("FFE WP +1"), u"C1 C6"_s), u"+3"_s);
        QCOMPARE(answer(with("FFE Barrage"), u"A6 E6"_s), u"+1"_s);
        QCOMPARE(answer(with("FFE Barrage"), u"D0 D6"_s), clear);
        QCOMPARE(answer(with("Rubble"), u"C1 C6"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(with("Foxhole"), u"C3@foxhole C6"_s), clear);
        QCOMPARE(answer(with("Squad"), u"C1 C6"_s), clear);
    }

    void vehicleHindersUntilItHasMoved()
    {
        const TraitText marker{"mark;Hindrance", "true"};
        QCOMPARE(answer(with("Tank", {{"moved;moved", "false"}, marker}), u"C1 C6"_s), u"+1"_s);
        QCOMPARE(answer(with("Tank", {{"moved;moved", "true"}, marker}), u"C1 C6"_s), clear);
        QCOMPARE(answer(with("Roadblock 2", {marker}), u"C1 C6"_s), clear);
    }

    void secretPiecesCountOnlyForThoseWhoSeeThem()
    {
        for (const TraitText& secret :
             {TraitText{"hide;H;HIP;;player:", "red"}, TraitText{"conceal;C;mask;ge;;", "red;"}}) {
            const QList<TraitText> traits{secret, {"mark;Hindrance", "true"}};
            QCOMPARE(answer(with("Tank", traits), u"C1 C6"_s), clear);
            QCOMPARE(answer(with("Tank", traits, player("blue")), u"C1 C6"_s), clear);
            QCOMPARE(answer(with("Tank", traits, player("red")), u"C1 C6"_s), u"+1"_s);
        }
    }

    void starshellLightsThreeHexes()
    {
        const Battlefield field = with("Red Starshell", {}, {}, {.nightRange = 2});
        QCOMPARE(answer(field, u"K3 F3"_s), clear);
        QCOMPARE(answer(field, u"K3 G3"_s), blockedBy(Reason::BeyondNightRange));
    }

    void draggableOverlayIsAsLargeAsItIsDrawn()
    {
        const QList<TraitText> traits{{"mark;Overlay", "true"}};
        const CounterOptions wide{.boundsOf = [](const Entity&) { return QRect(410, 540, 200, 40); }};
        QCOMPARE(with("Stream", traits, {}, wide).overlays(), (QList<QRect>{{10, 140, 200, 40}}));
        QVERIFY(with("Stream", traits).overlays().value(0).contains(112, 161));
        QVERIFY(with("7-hex shade", traits).overlays().isEmpty());
    }

private:
    /// One piece in C3.
    Battlefield with(const QByteArray& name, const QList<TraitText>& traits = {},
                     const Viewpoint& viewpoint = {}, const CounterOptions& options = {}) const
    {
        const Game game = m_boards.game("bd 0 0 plain", {addPiece("1", name, "Main;513;561", traits)});
        return battlefieldOf(m_map, GameView(game.timeline[0].state, viewpoint), *game.module->vaslMap(),
                             options);
    }

    OwnBoards m_boards;
    LosMap::Pointer m_map = m_boards.field("bd 0 0 plain").sharedMap();
};

HEXLENS_TEST(CountersTest, counters)

} // namespace hexlens::test

#include "counters_test.moc"
