#include "core/vasl/los/pixel_walk.h"

#include "core/vasl/los/pixel_line.h"

namespace hexlens::los {
namespace {

constexpr int lastInBlock = SkipTable::lastInBlock;

class QuickWalk {
public:
    QuickWalk(const Battlefield& field, PixelJudge& judge)
        : m_skips(&field.skipTable()),
          m_judge(&judge),
          m_leeway(&judge.leeway()),
          m_core(field.map().lattice().core()),
          m_lastRow(field.map().pixels().size().height() - 1)
    {
    }

    void walk(PixelLine line)
    {
        for (int column = 0; column < line.columnCount();) {
            const int x = line.xOf(column);
            const int left = line.direction().x() > 0 ? lastInBlock - (x & lastInBlock) : x & lastInBlock;
            const int end = std::min(column + left + 1, line.columnCount());
            const SkipTable::Block* blocks = m_skips->blocksAt(x);
            const auto [top, bottom] = line.rowsOf(column, end);
            if (!mayPassAll(blocks, x, line.xOf(end - 1), top, bottom)
                && !walkColumns(line, column, end, blocks))
                return;
            column = end;
        }
    }

private:
    bool isWatched(SkipTable::Block block) const { return block.watch >= m_leeway->watched; }
    bool isInert(SkipTable::Block block) const
    {
        return block.inertLevel <= m_leeway->level && !isWatched(block);
    }

    /// Whether nothing can happen in a box within one block. Its corners may come in any order.
    bool mayPass(SkipTable::Block block, int x1, int x2, int y1, int y2) const
    {
        return (m_leeway->passesInert && isInert(block))
               || (!block.isMixed && m_leeway->repeats(block.filling()) && isInCore(x1, x2, y1, y2));
    }

    bool mayPassAll(const SkipTable::Block* blocks, int x1, int x2, int top, int bottom) const
    {
        for (int y = top; y <= bottom; y = (y | lastInBlock) + 1) {
            if (!mayPass(blocks[y >> SkipTable::blockShift], x1, x2, y, std::min(y | lastInBlock, bottom)))
                return false;
        }
        return true;
    }

    /// Whether a box lies in the core of the hex in which judgements repeat.
    bool isInCore(int x1, int x2, int y1, int y2) const
    {
        const QPoint centre = m_leeway->coreCentre;
        return m_core.holds(std::max(std::abs(x1 - centre.x()), std::abs(x2 - centre.x())),
                            std::max(std::abs(y1 - centre.y()), std::abs(y2 - centre.y())))
               && !isEdgeRow(y1) && !isEdgeRow(y2);
    }

    bool walkColumns(PixelLine& line, int column, int end, const SkipTable::Block* blocks)
    {
        const int step = line.direction().y();
        for (int y = line.rowOf(column); column < end; ++column) {
            const int x = line.xOf(column);
            const int last = line.rowOf(column + 1);
            for (;; y += step) {
                const SkipTable::Block block = blocks[y >> SkipTable::blockShift];
                const int stop =
                    step > 0 ? std::min(y | lastInBlock, last) : std::max(y & ~lastInBlock, last);
                if (!mayPass(block, x, x, y, stop) && !walkRun(block, x, y, stop, step))
                    return false;
                y = stop;
                if (y == last)
                    break;
            }
        }
        return true;
    }

    /// Up or down one column of one block.
    bool walkRun(SkipTable::Block block, int x, int first, int last, int step)
    {
        const Pixel* pixels = block.isMixed ? m_skips->pixelsAt(block, x) : nullptr;
        for (int y = first; y != last + step; y += step) {
            const Pixel pixel = block.isMixed ? pixels[y & lastInBlock] : block.filling();
            if (m_leeway->passesInert && !isWatched(block) && m_skips->inertLevel(pixel) <= m_leeway->level)
                continue;
            const bool isRepeat = m_leeway->repeats(pixel) && isInCore(x, x, y, y);
            if (!isRepeat && !m_judge->judgeAndLearn({x, y}, pixel))
                return false;
        }
        return true;
    }

    bool isEdgeRow(int y) const { return y == 0 || y == m_lastRow; }

    const SkipTable* m_skips;
    PixelJudge* m_judge;
    const Leeway* m_leeway;
    HexCore m_core;
    int m_lastRow;
};

} // namespace

void walkPlainly(const Battlefield& field, QPoint from, QPoint to, PixelJudge& judge)
{
    const PixelGrid& pixels = field.map().pixels();
    PixelLine(from, to).walk(
        [&](QPoint point) { return !pixels.contains(point) || judge.judge(point, pixels[point]); });
}

void walkQuickly(const Battlefield& field, QPoint from, QPoint to, PixelJudge& judge)
{
    if (field.map().pixels().contains(from) && field.map().pixels().contains(to))
        QuickWalk(field, judge).walk({from, to});
    else
        walkPlainly(field, from, to, judge);
}

} // namespace hexlens::los
