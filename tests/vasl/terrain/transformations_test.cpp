#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

class TransformationsTest : public QObject {
    Q_OBJECT

private slots:
    static void changesHex_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("hex");
        QTest::addColumn<QString>("ground");
        const auto row = [](const char* changes, const char* hex, const char* ground) {
            QTest::addRow("%s, %s", changes, hex)
                << QByteArray(changes) << QString::fromUtf8(hex) << QString::fromUtf8(ground);
        };
        row("SSR Winter", "K2", "Woods 1");
        row("SSR WoodsToGrain", "K2", "Grain 1");
        row("SSR WoodsToGrain NoGrain", "K2", "Open Ground 1");
        row("SSR NoGrain WoodsToGrain", "K2", "Grain 1");
        row("SSR Sink", "K2", "Woods -1");
        row("SSR GrainToHill", "E2", "Open Ground 2");
        row("SSR HillToMarsh", "K3", "Marsh 0");
        row("SSR HillToMarsh", "K2", "Woods 0");
        row("SSR DryMarsh", "M1", "Open Ground 0");
        row("SSR RoadsToPaths", "C5", "Woods 0");
        row("SSR PalmTrees", "G5", "Palm Trees 0");
        row("SSR PalmTrees", "K2", "Light Jungle 1");
        row("SSR DenseJungle", "K2", "Dense Jungle 1");
        row("SSR Bamboo", "M5", "Bamboo 0");
        row("SSR SwampToSwampPattern", "D2", "Swamp 0");
        row("SSR SwampToSwampPattern", "M1", "Marsh 0");
        row("SSR AllBuildingsLevel1", "F4", "Stone Building 0");
        row("SSR Copse", "I2", "Woods 0");
        row("SSR Copse Bamboo", "I2", "Light Jungle 0");
        row("OVR wd1 M3 M3", "M3", "Woods 0");
        row("OVR wd1 M3 M3 SSR DenseJungle", "M3", "Dense Jungle 0");
        row("OVR wd1 M3 M3 OVR hi1 M3 M3", "M3", "Open Ground 1");
        row("OVR og1 K2 K2", "K2", "Open Ground 0");
        row("OVR x1 M3 M3", "M3", "Stone Building, 2 Level 0");
        row("OVR x1 M3 M3 OVR og1 M3 M3", "M3", "Open Ground 0");
        row("OVR o1 M3 M3", "M3", "Orchard 0");
        row("OVR h1 M3 M3", "M3", "Hillock 0");
        row("OVR d1 M3 M3", "M3", "Dier 0");
        row("OVR sd1 M3 M3", "M3", "Sand Dune, Low 0");
    }

    void changesHex()
    {
        QFETCH(const QByteArray, changes);
        QFETCH(const QString, hex);
        for (const char* board : {"bd 0 0 v ", "bd 0 0 rv "})
            QTEST(groundOf(m_boards.field(board + changes), hex), "ground");
    }

    void locationsGoWithWhatIsRemoved()
    {
        const auto locations = [&](const QByteArray& changes, const QString& hex) {
            return hexOf(m_boards.field("bd 0 0 v " + changes), hex).stack.size();
        };
        QCOMPARE(locations("", u"F4"_s), 5);
        QCOMPARE(locations("OVR og1 F4 F4", u"F4"_s), 1);
        QCOMPARE(locations("SSR AllBuildingsLevel1", u"F4"_s), 2);
        QCOMPARE(locations("", u"O3"_s), 2);
        QCOMPARE(locations("SSR NoBridge", u"O3"_s), 1);
    }

    void notesComeFromTheBoardAndGoWithIt()
    {
        const Battlefield plain = m_boards.field("bd 0 0 v");
        QVERIFY(hexOf(plain, u"E4"_s).hasStairway && !hexOf(plain, u"F4"_s).hasStairway);
        QVERIFY(hexOf(plain, u"K3"_s).slopes.has(4) && hexOf(plain, u"I5"_s).embankments.has(1));
        QVERIFY(!hexOf(m_boards.field("bd 0 0 v SSR NoStairwells"), u"E4"_s).hasStairway);
        QVERIFY(hexOf(m_boards.field("bd 0 0 v OVR og1 K3 K3"), u"K3"_s).slopes.isEmpty());
        QCOMPARE(hexOf(m_boards.field("bd 0 0 v OVR d1 M3 M3"), u"M3"_s).deirLips.count(), 6);
        QCOMPARE(answer(plain, u"E4 F4"_s), blockedBy(Reason::PartyWall));
        QCOMPARE(answer(m_boards.field("bd 0 0 v SSR RowhouseBarsToOpenGround"), u"E4 F4"_s), clear);
    }

private:
    OwnBoards m_boards;
};

HEXLENS_TEST(TransformationsTest, transformations)

} // namespace hexlens::test

#include "transformations_test.moc"
