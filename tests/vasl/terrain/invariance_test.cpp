#include "core/vasl/los/end_text.h"
#include "core/vasl/los/exact_walk.h"
#include "core/vasl/terrain/map_plan.h"
#include "tests/vasl/terrain/corpus.h"
#include "tests/vasl/terrain/own_board.h"

#include <QRandomGenerator>

namespace hexlens::test {

using namespace los;

namespace {

/// A layout, and the way from the hexes of its boards to its own.
class Laid {
public:
    Laid(const Module::Pointer& module, const QList<BoardChoice>& choices)
        : m_game(makeGame(module, {boardsCommandFor(choices).toUtf8()})),
          m_plan(must(MapPlan::of(VaslCorpus::layoutOf(m_game)))),
          m_field(must(buildLosMap(VaslCorpus::layoutOf(m_game), m_ignored)), RuleSet::Exact)
    {
    }

    const Battlefield& field() const { return m_field; }

    /// An end of the whole, upright board, on the layout's nth board. None if it is cropped off, or on a
    /// seam, where the other board has a say in what the hex is.
    std::optional<End> find(const Laid& alone, const End& end, int board = 0) const
    {
        const Placement& placement = m_plan.placements[board];
        const Hex& own = alone.field().map().hex(end.hex);
        const QPointF centre =
            placement.toMap(alone.field().map().lattice().exactCentre(own.column, own.row));
        const LosMap& map = m_field.map();
        const HexId hex = map.lattice().nearestTo(centre);
        if (map.hex(hex).label != own.label || map.exact().groundOf(map.exact().hex(hex)).shares.size() != 1)
            return std::nullopt;
        const int turn = placement.isReversed ? 3 : 0;
        return end.isBypass() ? bypassEnd(map, hex, turnedSide(end.side, turn), turnedSide(end.vertex, turn))
                              : End{hex, end.location};
    }

private:
    Diagnostics m_ignored;
    Game m_game;
    MapPlan m_plan;
    Battlefield m_field;
};

QString lineText(const Battlefield& field, const Line& line)
{
    return endText(field.map(), line.from) + u' ' + endText(field.map(), line.to);
}

bool isSameAnswer(const Trace& one, const Trace& other)
{
    return one.verdict() == other.verdict() && one.hindrances.total() == other.hindrances.total()
           && one.range == other.range;
}

std::vector<Line> allPairsOfCentres(const Battlefield& field)
{
    std::vector<Line> lines;
    for (const Hex& from : field.map().hexes()) {
        for (HexId to = from.id + 1; to < std::ssize(field.map().hexes()); ++to)
            lines.push_back({baseEnd(field.map(), from.id), baseEnd(field.map(), to)});
    }
    return lines;
}

/// Mostly short ones, since a long line is soon blocked. They end on floors and vertices too.
std::vector<Line> someLines(const Battlefield& field, int count)
{
    QRandomGenerator random(1981);
    const auto anyEnd = [&](HexId hex) {
        const QList<Location> stack = field.stackOf(hex);
        const int side = random.bounded(sideCount);
        const End vertex = bypassEnd(field.map(), hex, side, turnedSide(side, random.bounded(2)));
        const bool isOnBoard =
            field.map().pixels().rect().adjusted(2, 2, -2, -2).contains(aimOf(field.map(), vertex));
        return random.bounded(6) == 0 && isOnBoard ? vertex
                                                   : End{hex, stack[random.bounded(toInt(stack.size()))]};
    };
    std::vector<Line> lines;
    while (std::ssize(lines) < count) {
        const HexId from = random.bounded(toInt(field.map().hexes().size()));
        const QList<HexId> around = field.hexesAround(from, 2 + random.bounded(12));
        lines.push_back({anyEnd(from), anyEnd(around[random.bounded(toInt(around.size()))])});
    }
    return lines;
}

/// The board flipped, cropped in each way, and placed beside and below a neighbour.
QList<QList<BoardChoice>> layoutsOf(const BoardArchive& board, const QString& neighbour)
{
    const auto [first, last] = board.cornerHexes();
    const QString& name = board.name;
    const auto crop = [&](int left, int top, bool hasFullHexes) {
        return CropLimits{first.column + left, last.column - 2, first.row + top, last.row - top, hasFullHexes}
            .rectangle(board);
    };
    QList<QList<BoardChoice>> layouts{{{.name = name, .isReversed = true}},
                                      {{.name = name, .crop = crop(3, 1, false)}},
                                      {{.name = name, .isReversed = true, .crop = crop(2, 1, false)}},
                                      {{.name = name, .crop = crop(1, 0, true), .hasFullHexes = true}}};
    if (!neighbour.isEmpty()) {
        layouts.append({{name, {1, 1}}, {neighbour, {0, 0}}, {neighbour, {1, 0}}, {neighbour, {0, 1}}});
        layouts.append({{name, {0, 1}, true}, {neighbour, {0, 0}}});
    }
    return layouts;
}

/// Whether a line meets a hex that its board shares, and that the other board may make something else of.
bool meetsSeam(const Battlefield& field, const Line& line)
{
    const ExactMap& map = field.map().exact();
    const auto nodeAt = [&](const End& end) {
        return map.groundOf(map.hex(end.hex)).node + (end.isBypass() ? toCorner[end.vertex] : Node());
    };
    const auto isShared = [&](const Hex* hex) {
        return hex != nullptr && map.groundOf(*hex).shares.size() > 1;
    };
    HexWalk walk(map, nodeAt(line.from), nodeAt(line.to));
    while (const std::optional<Stretch> stretch = walk.next()) {
        if (isShared(stretch->hex) || isShared(stretch->partner))
            return true;
    }
    return false;
}

/// The lines that change, for people.
QStringList changedLines(const Module::Pointer& module, const QString& name, const QString& neighbour,
                         int sampleSize)
{
    const Laid alone(module, {{.name = name}});
    const std::vector<Line> lines =
        sampleSize == 0 ? allPairsOfCentres(alone.field()) : someLines(alone.field(), sampleSize);
    QStringList changed;
    std::vector<Trace> wanted;
    for (const Line& line : lines) {
        wanted.push_back(trace(alone.field(), line.from, line.to));
        if (!isSameAnswer(wanted.back(), trace(alone.field(), line.to, line.from)))
            changed.append(lineText(alone.field(), line) + " reversed"_L1);
        if (wanted.size() % 4 == 0
            && wanted.back() != trace(alone.field(), line.from, line.to, {.isPlain = true}))
            changed.append(lineText(alone.field(), line) + " judged in full"_L1);
    }
    for (const QList<BoardChoice>& choices : layoutsOf(*must(module->shelf().board(name)), neighbour)) {
        const Laid laid(module, choices);
        std::size_t compared = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const std::optional<End> from = laid.find(alone, lines[i].from);
            const std::optional<End> to = laid.find(alone, lines[i].to);
            compared += static_cast<std::size_t>(from && to);
            if (from && to && !isSameAnswer(wanted[i], trace(laid.field(), *from, *to)))
                changed.append(lineText(alone.field(), lines[i]) + u' '
                               + boardsCommandFor(choices).replace(u'\t', u' '));
        }
        if (compared < lines.size() / 10)
            changed.append("too few lines are on "_L1 + boardsCommandFor(choices));
    }
    return changed;
}

} // namespace

/// No exact line changes when it is reversed, or its board is flipped, cropped or placed elsewhere.
class InvarianceTest : public QObject {
    Q_OBJECT

private slots:
    static void allPairsOfTheSamplesBoard()
    {
        const Module::Pointer module = openGame(samplePath(u"millers-ford.vsav"_s)).module;
        const QString name = module->shelf().boardNames().first();
        QCOMPARE(changedLines(module, name, name, 0).mid(0, 9).join(u'\n'), QString());
    }

    static void floorsAndVerticesOfOurOwnBoard()
    {
        const OwnBoards boards;
        QCOMPARE(changedLines(boards.module(), u"v"_s, u"plain"_s, 6000).mid(0, 9).join(u'\n'), QString());
    }

    void aSampleOfEachCorpusBoard()
    {
        REQUIRE_CORPUS();
        const Module::Pointer module = m_corpus.open(u"bd04"_s).module;
        QStringList changed;
        for (const QString& name : module->shelf().boardNames()) {
            const BoardArchive& board = *must(module->shelf().board(name));
            if (!board.hasLosData() || board.isSpacer())
                continue;
            const QStringList lines =
                changedLines(module, name, board.size == QSize(1800, 645) ? u"00"_s : QString(), 3000);
            if (!lines.isEmpty())
                changed.append(
                    u"%1 (%2): %3"_s.arg(name).arg(lines.size()).arg(lines.mid(0, 3).join("; "_L1)));
        }
        QVERIFY2(changed.isEmpty(), qPrintable(changed.join(u'\n')));
    }

    /// Lines that cross seams, and end on them, on a whole map that is turned about.
    void linesOverSeveralBoards()
    {
        REQUIRE_CORPUS();
        const Module::Pointer module = m_corpus.open(u"bd04"_s).module;
        const Laid one(module,
                       {{u"03"_s, {0, 0}}, {u"12"_s, {1, 0}, true}, {u"04"_s, {0, 1}}, {u"14"_s, {1, 1}}});
        const Laid turned(
            module,
            {{u"14"_s, {0, 0}, true}, {u"04"_s, {1, 0}, true}, {u"12"_s, {0, 1}}, {u"03"_s, {1, 1}, true}});
        const LosMap& map = turned.field().map();
        const auto opposite = [&](const End& end) {
            const HexId hex = toInt(map.hexes().size()) - 1 - end.hex;
            return end.isBypass() ? bypassEnd(map, hex, oppositeSide(end.side), oppositeSide(end.vertex))
                                  : End{hex, end.location};
        };
        int overSeams = 0;
        for (const Line& line : someLines(one.field(), 20'000)) {
            const Trace found = trace(one.field(), line.from, line.to);
            overSeams += static_cast<int>(meetsSeam(one.field(), line));
            QVERIFY2(isSameAnswer(found, trace(turned.field(), opposite(line.to), opposite(line.from))),
                     qPrintable(lineText(one.field(), line)));
        }
        QVERIFY(overSeams > 2000);
    }

private:
    VaslCorpus m_corpus;
};

HEXLENS_TEST(InvarianceTest, invariance)

} // namespace hexlens::test

#include "invariance_test.moc"
