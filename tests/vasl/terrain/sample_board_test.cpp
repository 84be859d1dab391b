#include "core/archive/gzip.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/los/pair_table.h"
#include "core/vasl/terrain/los_builder.h"
#include "tests/support/games.h"

#include <QXmlStreamReader>

namespace hexlens::test {

using namespace los;

namespace {

using AnswerRow = QMap<QString, QString>;

QString recordedAnswers(const QString& kind)
{
    const QByteArray packed = readFile(fixturePath(u"sample-board/bdMill.%1.tsv.gz"_s.arg(kind)));
    return QString::fromUtf8(must(gunzip(packed, 10'000'000)));
}

QList<AnswerRow> answerRowsOf(const QString& table)
{
    QStringList lines = table.split(u'\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split(u'\t');
    QList<AnswerRow> rows;
    for (const QString& line : std::as_const(lines)) {
        const QStringList cells = line.split(u'\t');
        AnswerRow& row = rows.emplace_back();
        for (qsizetype i = 0; i < header.size(); ++i)
            row.insert(header[i], cells.value(i));
    }
    return rows;
}

template <typename Text>
QString perSide(Text textOf)
{
    QStringList texts;
    for (int side = 0; side < sideCount; ++side)
        texts.append(textOf(side));
    return texts.join(u'|');
}

QString namesOfSides(SideSet sides)
{
    const QString all = perSide([&](int side) { return sides.has(side) ? sideName(side) : QString(); });
    return all.split(u'|', Qt::SkipEmptyParts).join(u'|');
}

QString digitOf(bool value)
{
    return value ? u"1"_s : u"0"_s;
}

AnswerRow factsOfHex(const LosMap& map, const Hex& hex)
{
    QStringList locations;
    for (const Location& location : hex.stack)
        locations.append(u"%1:%2:%3"_s.arg(QString::number(location.shownLevel()), kindKey(location.kind),
                                           map.terrain(location.terrain).name));
    const auto groundAt = [&](int side) {
        return hex.offMapSides.has(side) ? QString() : map.terrain(hex.sideGround[side]).name;
    };
    const auto vertexAt = [&](int side) {
        return u"%1,%2"_s.arg(hex.vertices.corners[side].x()).arg(hex.vertices.corners[side].y());
    };
    AnswerRow row{{u"hex"_s, hex.name},
                  {u"col"_s, QString::number(hex.column)},
                  {u"row"_s, QString::number(hex.row)},
                  {u"x"_s, QString::number(hex.centre.x())},
                  {u"y"_s, QString::number(hex.centre.y())},
                  {u"base_level"_s, QString::number(hex.baseLevel)},
                  {u"terrain"_s, map.centreTerrain(hex).name},
                  {u"depression"_s, hex.base.isDepression ? map.centreTerrain(hex).name : QString()},
                  {u"locations"_s, locations.join(u'|')},
                  {u"stairway"_s, digitOf(hex.hasStairway)},
                  {u"bridge"_s, digitOf(hex.bridgeLevel.has_value())},
                  {u"side_ground"_s, perSide(groundAt)},
                  {u"side_depression"_s, namesOfSides(hex.depressionSides)},
                  {u"cliffs"_s, namesOfSides(hex.cliffs)},
                  {u"slopes"_s, namesOfSides(hex.slopes)},
                  {u"embankments"_s, namesOfSides(hex.embankments)},
                  {u"partial_orchards"_s, namesOfSides(hex.partialOrchards)},
                  {u"vertices"_s, perSide(vertexAt)}};
    for (int side = 0; side < sideCount; ++side) {
        const std::optional<TerrainCode> code = hex.sideTerrain[side];
        row.insert("side_"_L1 + sideName(side), code ? map.terrain(*code).name : QString());
    }
    return row;
}

AnswerRow factsOfLine(const Battlefield& field, const Line& line)
{
    const Trace found = trace(field, line.from, line.to);
    const auto ifBlocked = [&](int value) { return found.isBlocked() ? QString::number(value) : QString(); };
    const QPoint from = aimOf(field.map(), line.from);
    const QPoint to = aimOf(field.map(), line.to);
    return {{u"from_x"_s, QString::number(from.x())},
            {u"from_y"_s, QString::number(from.y())},
            {u"to_x"_s, QString::number(to.x())},
            {u"to_y"_s, QString::number(to.y())},
            {u"range"_s, QString::number(found.range)},
            {u"blocked"_s, found.verdict() == Verdict::NoData ? QString() : digitOf(found.isBlocked())},
            {u"blocked_x"_s, ifBlocked(found.point.x())},
            {u"blocked_y"_s, ifBlocked(found.point.y())},
            {u"hindrances"_s, QString::number(found.hindrances.total())},
            {u"mirror"_s, digitOf(trace(field, line.to, line.from).isBlocked() == found.isBlocked())}};
}

QStringList departuresFrom(const AnswerRow& vasl, const AnswerRow& ours, const QString& place)
{
    QStringList found;
    for (auto cell = ours.begin(); cell != ours.end(); ++cell) {
        if (const QString theirs = vasl.value(cell.key(), u"?"_s); *cell != theirs)
            found.append(u"%1 %2: %3, in VASL %4"_s.arg(place, cell.key(), *cell, theirs));
    }
    return found;
}

} // namespace

/// Compares with answers that VASL itself gave, and needs no corpus.
class SampleBoardTest : public QObject {
    Q_OBJECT

private slots:
    static void hexesAreThoseOfVasl()
    {
        const LosMap::Pointer map = millMap();
        const QList<AnswerRow> rows = answerRowsOf(recordedAnswers(u"hexes"_s));
        QCOMPARE(rows.size(), 220);
        QCOMPARE(std::ssize(map->hexes()), rows.size());
        QStringList departures;
        for (const AnswerRow& row : rows) {
            const AnswerRow ours = factsOfHex(*map, map->hex(must(map->findHex(row[u"hex"_s]))));
            QCOMPARE(ours.keys(), row.keys());
            departures += departuresFrom(row, ours, row[u"hex"_s]);
        }
        // VASL reads this centre one pixel past the board's edge. The fixture's README tells why.
        QCOMPARE(departures, (QStringList{u"U6 locations: 0:base:Dirt Road, in VASL 0:base:Open Ground"_s,
                                          u"U6 terrain: Dirt Road, in VASL Open Ground"_s}));
    }

    static void linesAreThoseOfVasl()
    {
        const Battlefield field(millMap());
        const QString table = recordedAnswers(u"los"_s);
        const QList<AnswerRow> rows = answerRowsOf(table);
        const std::vector<PairRow> pairs = must(PairReader(field).read(table, true));
        QCOMPARE(rows.size(), 4000);
        QCOMPARE(std::ssize(pairs), rows.size());
        QStringList departures;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const Line line = must(pairs[i].line);
            departures +=
                departuresFrom(rows[i], factsOfLine(field, line),
                               endText(field.map(), line.from) + u' ' + endText(field.map(), line.to));
        }
        QVERIFY2(departures.isEmpty(),
                 qPrintable(u"%1 differ, first %2"_s.arg(departures.size()).arg(departures.value(0))));
    }

    static void metadataHasWhatVaslNeeds()
    {
        const Game game = openGame(samplePath(u"millers-ford.vsav"_s));
        const QByteArray board = must(game.module->assets().read(u"boards/bdMill"_s));
        QXmlStreamReader xml(
            must(must(Archive::fromBytes(board, u"bdMill"_s))->read(u"BoardMetadata.xml"_s)));
        QVERIFY(xml.readNextStartElement());
        for (const QString& name :
             u"name version versionDate author boardImageFileName hasHills width height"_s.split(u' '))
            QVERIFY2(!xml.attributes().value(name).isEmpty(), qPrintable(name));
        QStringList lists;
        for (; xml.readNextStartElement(); xml.skipCurrentElement())
            lists.append(xml.name().toString());
        QVERIFY(!xml.hasError());
        QCOMPARE(lists.join(u' '),
                 u"buildingTypes slopes rrembankments partialorchards colors colorSSRules overlaySSRules"_s);
    }

private:
    static LosMap::Pointer millMap()
    {
        const Game game = openGame(samplePath(u"millers-ford.vsav"_s));
        Diagnostics ignored;
        return must(buildLosMap(game.timeline[0].state.layout(game.module->vaslMap()->index), ignored,
                                {.isWithoutMargin = true}));
    }
};

HEXLENS_TEST(SampleBoardTest, sample_board)

} // namespace hexlens::test

#include "sample_board_test.moc"
