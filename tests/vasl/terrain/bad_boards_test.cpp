#include "core/archive/gzip.h"
#include "core/vasl/terrain/los_builder.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

using namespace los;

class BadBoardsTest : public QObject {
    Q_OBJECT

private slots:
    static void losDataGoesThereAndBack()
    {
        const LosData data = OwnBoards::dataOf(village());
        QVERIFY(must(LosData::read(data.toBytes())) == data);
    }

    static void readsAShortLastBlock()
    {
        const QByteArray payload = QByteArray::fromHex("00000001 00000001 00000001 00000002 ff3c 0200 01");
        const LosData data = must(LosData::read(gzip(QByteArray::fromHex("aced0005 7715") + payload)));
        QVERIFY((data.pixels[{0, 0}] == Pixel{-1, 60}) && (data.pixels[{0, 1}] == Pixel{2, 0})
                && data.stairways[0]);
    }

    static void badBoardDisablesOnlyItsOwnLines_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QString>("cause");
        LosData data = OwnBoards::dataOf(TinyMap());
        const QByteArray good = data.toBytes();
        const QByteArray stream = must(gunzip(good, INT_MAX));
        const auto row = [](const char* cause, const QByteArray& bytes, const QByteArray& attributes = {}) {
            QTest::newRow(cause) << bytes << attributes << QString::fromUtf8(cause);
        };
        row("not in the gzip format", "This is not LOS data at all.");
        row("cut short or damaged", good.chopped(40));
        row("no Java object stream", gzip("plain text"));
        row("the data is cut short", gzip(stream.chopped(3)));
        row("no data block", gzip(stream + 'x'));
        row("too short", gzip(stream.first(4 + 1029 * 5)));
        row("too long", gzip(stream + "\x77\x01!"));
        row("cannot be.", gzip(QByteArray(stream).replace(17, 1, "\x7f")));
        row("hexes of 20", good, "hexWidth='20'");
        row("not the size", good, "hexWidth='112.5' hexHeight='129'");
        row("do not line up", good, "A1CenterY='0'");
        data.pixels = PixelGrid({450, 387}, {0, 0});
        row("the picture has 900", data.toBytes());
    }

    void badBoardDisablesOnlyItsOwnLines()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QByteArray, attributes);
        QFETCH(const QString, cause);
        const QString name = u"bad%1"_s.arg(++m_count);
        m_boards.add(name, bytes, {}, attributes);
        Diagnostics diagnostics;
        const Battlefield field = m_boards.field("bd 0 0 plain bd 1 0 " + name.toUtf8(), diagnostics);
        VERIFY_CONTAINS(diagnostics.all().value(0).message, u"board %1 "_s.arg(name));
        VERIFY_CONTAINS(diagnostics.all().value(0).message, cause);
        QCOMPARE(answer(field, u"plainA1 plainP5"_s), clear);
        QCOMPARE(traceOf(field, u"plainA1 1700,600"_s).verdict(), Verdict::NoData);
    }

    void lineAcrossALegacyOrMissingBoardIsNotClear()
    {
        for (const char* middle : {"old", "absent"}) {
            const Battlefield field = m_boards.field("bd 0 0 plain bd 0 1 "_ba + middle + " bd 0 2 v");
            QCOMPARE(traceOf(field, u"plainA1 vA1"_s).verdict(), Verdict::NoData);
            QCOMPARE(answer(field, u"vC1 vC4"_s), blockedBy(Reason::TerrainHigher));
            QCOMPARE(answer(field, u"plainC1 plainC6"_s), clear);
            QCOMPARE(groundOf(field, QString::fromUtf8(middle) + u"C3"_s), u"No LOS data 0"_s);
        }
    }

    void unknownTerrainCodeIsNamedAndNeverClear()
    {
        LosData data = OwnBoards::dataOf(TinyMap());
        data.pixels.fill({100, 140, 30, 5}, {0, 203});
        m_boards.add(u"newer"_s, data.toBytes());
        Diagnostics diagnostics;
        const Battlefield field = m_boards.field("bd 0 0 newer SSR Novel", diagnostics);
        VERIFY_CONTAINS(diagnostics.all().value(0).message, u"Board newer uses the terrain code 203"_s);
        VERIFY_CONTAINS(diagnostics.all().value(1).message, u"Board newer: the transformation Novel"_s);
        QCOMPARE(traceOf(field, u"C1 C6"_s).verdict(), Verdict::NoData);
        QCOMPARE(answer(field, u"E1 E6"_s), clear);
    }

    void buildingCanBeCancelledAndNeedsABoard()
    {
        Diagnostics ignored;
        const Progress cancelled([](const QString&, double) { return false; });
        VERIFY_CONTAINS(errorOf(buildLosMap(VaslCorpus::layoutOf(m_boards.game("bd 0 0 v")), ignored,
                                            {.progress = cancelled})),
                        u"Cancelled"_s);
        VERIFY_CONTAINS(errorOf(buildLosMap({}, ignored)), u"no VASL board"_s);
    }

private:
    OwnBoards m_boards;
    int m_count = 0;
};

HEXLENS_TEST(BadBoardsTest, bad_boards)

} // namespace hexlens::test

#include "bad_boards_test.moc"
