#pragma once

#include "core/vasl/los/battlefield.h"

/// The walk along the pixels of a thread. It knows no rule: a `PixelJudge` says where the line ends, and what
/// need not be looked at.
namespace hexlens::los {

/// What a judge lets the quick walk leave out. At first that is nothing.
struct Leeway {
    /// Pixels that are inert at `level`, outside the blocks that are watched for such a line.
    bool passesInert = false;
    int level = 0;
    SkipTable::Watch watched = SkipTable::Watch::AllLines;

    /// Kinds of pixel that would fare as before, in the core of the hex with this centre. The map's first and
    /// last rows belong to no core.
    std::array<std::optional<Pixel>, 2> repeated{};
    QPoint coreCentre = nowhere;

    static constexpr QPoint nowhere{-1000, -1000};

    bool repeats(Pixel pixel) const { return repeated[0] == pixel || repeated[1] == pixel; }
};

/// A rule set, as one line's walk sees it.
class PixelJudge {
public:
    PixelJudge() = default;
    Q_DISABLE_COPY_MOVE(PixelJudge)
    virtual ~PixelJudge() = default;

    /// False if the line ends at this pixel.
    virtual bool judge(QPoint point, Pixel pixel) = 0;
    /// Gives what `judge` would, and may draw on earlier pixels and change the leeway.
    virtual bool judgeAndLearn(QPoint point, Pixel pixel) { return judge(point, pixel); }

    const Leeway& leeway() const { return m_leeway; }

protected:
    Leeway m_leeway;
};

/// Has each pixel of the `PixelLine` judged that is on the map, until one ends the line.
void walkPlainly(const Battlefield& field, QPoint from, QPoint to, PixelJudge& judge);
/// Comes to the same end as the plain walk, and leaves out what the judge's leeway allows.
void walkQuickly(const Battlefield& field, QPoint from, QPoint to, PixelJudge& judge);

} // namespace hexlens::los
