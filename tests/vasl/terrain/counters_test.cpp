#include "core/render/vasl/sight_setup.h"
#include "core/vasl/los/end_text.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

#include <QPainter>

namespace hexlens::test {

using namespace los;

namespace {

/// A piece's picture, with one rectangle of colour given from its centre.
QByteArray overlayArt(const QRect& area, QRgb colour, QSize size = {76, 76})
{
    QImage image = filledImage(size, 0);
    QPainter(&image).fillRect(area.translated(size.width() / 2, size.height() / 2), QColor::fromRgba(colour));
    return pngBytes(image);
}

QString shelledHexes(const Battlefield& field)
{
    QStringList names;
    for (const Hex& hex : field.map().hexes()) {
        const HexCounters* counters = field.countersIn(hex.id);
        if (counters != nullptr && !counters->barrages.isEmpty())
            names.append(hex.name);
    }
    return names.join(u' ');
}

constexpr const char* nightInfo = "INFO\tAxis\tAxis\t1\t?\t?\t?\t?\t?\t?\tClear\t0\tNone\tNone\tYes\t2";

} // namespace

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

    static void artilleryReachesTheHexesOfItsPattern_data()
    {
        QTest::addColumn<QString>("hexes");
        QTest::newRow("Line 1") << u"I1 I2 I3 I4 I5 I6"_s;
        QTest::newRow("Line 2") << u"G5 G6 H3 H4 I2 I3 J0 J1"_s;
        QTest::newRow("Line alt 2") << u"G6 H4 H5 I3 I4 J1 J2 K1"_s;
        QTest::newRow("Line 3") << u"E5 F4 G4 H3 I3 J2 K2 L1 M1"_s;
        QTest::newRow("Line 4") << u"E3 F2 G3 H2 I3 J2 K3 L2 M3"_s;
        QTest::newRow("Line alt 4") << u"E3 F3 G3 H3 I3 J3 K3 L3 M3"_s;
        QTest::newRow("Line 5") << u"E1 F1 G2 H2 I3 J3 K4 L4 M5"_s;
        QTest::newRow("Line 6") << u"G1 H1 H2 I3 I4 J4 J5 K6"_s;
        QTest::newRow("Naval 1") << u"H2 H3 H4 I2 I3 I4 J1 J2 J3"_s;
        QTest::newRow("Naval 2") << u"G4 H2 H3 I2 I3 I4 J2 J3 K2"_s;
        QTest::newRow("Naval 3") << u"G3 H2 H3 I2 I3 I4 J2 J3 K3"_s;
        QTest::newRow("Naval 6") << u"H2 H3 I1 I2 I3 I4 I5 J2 J3"_s;
        QTest::newRow("Har FFE") << QString();
    }

    void artilleryReachesTheHexesOfItsPattern()
    {
        QTEST(shelledHexes(fieldOf({addPiece("1", QTest::currentDataTag(), "Main;850;561")})), "hexes");
    }

    void bombardmentIsFireOrSmoke()
    {
        QCOMPARE(answer(with("Bombardment"), u"F1 F5"_s), u"+1"_s);
        QCOMPARE(answer(with("Small Bombardment Smoke"), u"F3 E4"_s), u"+3"_s);
        QCOMPARE(answer(with("Small Bombardment Dispersed Smoke"), u"F3 E4"_s), u"+2"_s);
        QCOMPARE(answer(with("Small Bombardment Smoke"), u"F1 F5"_s), clear);
    }

    void overlayThatFillsItsHexBringsItsLevel()
    {
        const Battlefield knoll = with("Knoll");
        QCOMPARE(answer(knoll, u"C1 C6"_s), blockedBy(Reason::GroundHigher));
        QCOMPARE(heightOf(knoll, must(parseEnd(knoll, u"C3"_s))), 1);
        const QByteArray rubble = addPiece("2", "Rubble", "Main;513;690");
        QCOMPARE(answer(fieldOf({rubble}), u"C3 C6"_s), blockedBy(Reason::HalfLevelTerrain));
        QCOMPARE(answer(fieldOf({rubble, addPiece("1", "Knoll", "Main;513;561")}), u"C3 C6"_s), clear);
        // Rubble on an overlaid hill is on that hill.
        const Battlefield both = fieldOf({addPiece("1", "Knoll", "Main;513;690"), rubble});
        QCOMPARE(answer(both, u"C4@1 C6@1"_s), blockedBy(Reason::HalfLevelTerrain));
    }

    void clearingTakesTheGrainAway()
    {
        QCOMPARE(answer(fieldOf({}, "v"), u"E1 E3"_s), u"+1"_s);
        QCOMPARE(answer(fieldOf({addPiece("1", "Clearing", "Main;625;497")}, "v"), u"E1 E3"_s), clear);
    }

    void overlayIsReadFromItsPicture()
    {
        const Battlefield copse = drawn("Copse", overlayArt({-10, -10, 20, 20}, colour::woods));
        QCOMPARE(answers(copse, u"C1 C6"_s), u"terrain-higher terrain-higher terrain-higher"_s);
        QCOMPARE(answers(copse, u"C2:sw C4:sw"_s), u"clear clear clear"_s);
        QVERIFY(copse.overlays().isEmpty());
        // Its entry speaks of one hex.
        const Battlefield wide = drawn("Copse", overlayArt({-100, -10, 200, 20}, colour::woods, {200, 76}));
        QCOMPARE(answer(wide, u"D1 D4"_s), blockedBy(Reason::NoData));
    }

    void wallOverlayIsAWallOnTheSidesThatItShows()
    {
        const Battlefield wall = drawn("Wall Overlay: 4", overlayArt({-19, 28, 38, 8}, colour::stone));
        QCOMPARE(answers(wall, u"C1 C6"_s), u"hexside-terrain hexside-terrain hexside-terrain"_s);
        QCOMPARE(answers(wall, u"C1 C4"_s), u"clear clear clear"_s);
        QCOMPARE(answers(wall, u"C1@1 C6"_s), u"clear clear clear"_s);
        QCOMPARE(answers(wall, u"A2 E4"_s), u"clear clear clear"_s);
    }

    void wallInStrangeColoursIsNothingToVaslAndSaysSo()
    {
        Battlefield wall = drawn("Wall Overlay: 4", overlayArt({-19, 28, 38, 8}, 0xff123456));
        QCOMPARE(answers(wall, u"C1 C6"_s), u"clear clear hexside-terrain"_s);
        QCOMPARE(wall.overlays().size(), 1);
        wall.setRules(RuleSet::Exact);
        QVERIFY(wall.overlays().isEmpty());
    }

    void hexsideCounterLiesOnTheSideOfItsEntry()
    {
        QCOMPARE(answers(with("Drift 4"), u"A2 E4"_s), u"clear clear clear"_s);
        QCOMPARE(answers(with("Drift 4"), u"C6 C1"_s).section(u' ', 2), blockedBy(Reason::HexsideTerrain));
        QCOMPARE(answers(with("Drift 4"), u"B0 D5"_s).section(u' ', 2), u"hexside-terrain"_s);
    }

    void breachGoesByItsHexsideAndIsDrawnInBlack()
    {
        const Battlefield breach = drawn("Wood Breach: side 4", overlayArt({-19, 28, 38, 8}, 0xff000000));
        QCOMPARE(answers(breach, u"C3 C4"_s), u"party-wall clear clear"_s);
        QCOMPARE(answers(breach, u"C2 C4"_s), u"party-wall party-wall party-wall"_s);
    }

    void anyBridgeButAFootbridgeIsALocation()
    {
        QVERIFY(parseEnd(with("Stone Paved Bridge"), u"C3@bridge"_s));
        QVERIFY(!parseEnd(with("Foot Bridge"), u"C3@bridge"_s));
    }

    void overlayOfUnknownTerrainHasNoLosData()
    {
        for (const QByteArray& name : {"Stream"_ba, "Lava"_ba}) {
            const Battlefield field = drawn(name, overlayArt({-100, -10, 200, 20}, 0xff2040ff, {200, 76}));
            QCOMPARE(field.overlays(), (QList<QRect>{{13, 123, 200, 76}}));
            QCOMPARE(answers(field, u"D1 D4"_s), u"no-data no-data no-data"_s);
            QCOMPARE(answers(field, u"C1 C3"_s), u"no-data no-data no-data"_s);
            QCOMPARE(answers(field, u"C1 C2"_s), u"clear clear clear"_s);
        }
        QCOMPARE(answer(with("Stream", {{"mark;Overlay", "true"}}), u"C1 C6"_s), blockedBy(Reason::NoData));
    }

    void overlayThatChangesNothingOnlySaysThatItIsThere()
    {
        for (const QRgb colour : {colour::open, 0x60ff0000U}) {
            const Battlefield field = drawn("Track", overlayArt({-30, -5, 60, 10}, colour));
            QCOMPARE(answer(field, u"C1 C6"_s), clear);
            QCOMPARE(field.overlays().size(), 1);
        }
        QCOMPARE(answer(drawn("Track", overlayArt({-30, -5, 60, 10}, colour::hill)), u"C1 C6"_s),
                 blockedBy(Reason::NoData));
        QVERIFY(with("7-hex shade", {{"mark;Overlay", "true"}}).overlays().isEmpty());
    }

    void nightIsTheGamesOwnUnlessAnotherIsGiven()
    {
        QCOMPARE(answer(fieldOf({nightInfo}), u"C1 C4"_s), blockedBy(Reason::BeyondNightRange));
        QCOMPARE(answer(fieldOf({nightInfo}), u"C1 C3"_s), clear);
        QCOMPARE(answer(fieldOf({nightInfo}, "plain", {.nightRange = 3}), u"C1 C4"_s), clear);
        QCOMPARE(answer(fieldOf({nightInfo}, "plain", {.isDay = true}), u"C1 C6"_s), clear);
        QCOMPARE(answer(fieldOf({QByteArray(nightInfo).replace("Yes", "No")}), u"C1 C6"_s), clear);
    }

    void gunflashShowsOnlyForThoseWhoSeeIt()
    {
        const QByteArray fire = addPiece("1", "Prep Fire", "Main;513;561");
        QCOMPARE(answer(fieldOf({nightInfo, fire}), u"K3 C3"_s), clear);
        QCOMPARE(answer(fieldOf({nightInfo, fire}), u"C3 C4"_s), clear);
        const Game game = m_boards.game(
            "bd 0 0 plain",
            {nightInfo, addPiece("1", "Prep Fire", "Main;513;561", {{"hide;H;HIP;;player:", "red"}})});
        for (const char* viewer : {"red", "blue"}) {
            const Battlefield field = battlefieldOf(m_map, GameView(game.timeline[0].state, player(viewer)),
                                                    *game.module->vaslMap());
            QCOMPARE(traceOf(field, u"K3 C3"_s).isBlocked(), viewer == "blue"_ba);
        }
    }

    static void lightComesFromTheModulesTable()
    {
        const OwnBoards boards;
        const Module::Pointer module =
            boards.moduleWith({{u"IlluminationCounterMetaData.xml"_s,
                                "<table><starshell name='Lantern' range='1'/><gunflash name='Spark' "
                                "range='0'/><blaze name='Pyre' range='4'/></table>"}});
        const auto lit = [&](const QByteArray& name, const QString& ends) {
            const Game game =
                makeGame(module, {"bd\t0\t0\tplain\t", nightInfo, addPiece("1", name, "Main;513;561")});
            return answer(battlefieldOf(boards.field("bd 0 0 plain").sharedMap(),
                                        GameView(game.timeline[0].state, {}), *module->vaslMap()),
                          ends);
        };
        QCOMPARE(lit("Lantern", u"K3 D3"_s), clear);
        QCOMPARE(lit("Lantern", u"K3 E3"_s), blockedBy(Reason::BeyondNightRange));
        QCOMPARE(lit("Lantern", u"D3 E3"_s), blockedBy(Reason::Dazzled));
        QCOMPARE(lit("Spark", u"K3 C3"_s), clear);
        QCOMPARE(lit("Spark", u"C3 C4"_s), clear);
        QCOMPARE(lit("Pyre", u"K3 G3"_s), clear);
        QCOMPARE(lit("Pyre", u"G3 H3"_s), clear);
        QCOMPARE(lit("Red Starshell", u"K3 C3"_s), blockedBy(Reason::BeyondNightRange));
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

    Battlefield fieldOf(const QList<QByteArray>& commands, const QByteArray& board = "plain",
                        const CounterOptions& options = {}) const
    {
        const Game game = m_boards.game("bd 0 0 " + board, commands);
        const LosMap::Pointer map = board == "plain" ? m_map : m_boards.field("bd 0 0 " + board).sharedMap();
        return battlefieldOf(map, GameView(game.timeline[0].state, {}), *game.module->vaslMap(), options);
    }

    /// A draggable overlay in C3, as the program draws it.
    Battlefield drawn(const QByteArray& name, const QByteArray& art) const
    {
        const Module::Pointer module = m_artBoards.moduleWith({{u"images/art.png"_s, art}});
        const Game game =
            makeGame(module, {"bd\t0\t0\tplain\t",
                              addPiece("1", name, "Main;513;561", {{"mark;Overlay", "true"}}, "art.png")});
        ImageStore images(module->assets());
        return drawnBattlefield(m_map, GameView(game.timeline[0].state, {}), images);
    }

    OwnBoards m_artBoards;
    OwnBoards m_boards;
    LosMap::Pointer m_map = m_boards.field("bd 0 0 plain").sharedMap();
};

HEXLENS_TEST(CountersTest, counters)

} // namespace hexlens::test

#include "counters_test.moc"
