#pragma once

#include "core/base/progress.h"
#include "core/game/timeline.h"
#include "core/gamepack/calculators/objection.h"

namespace hexlens::pack {

struct MoveWarning {
    qsizetype step;
    PieceId piece;
    Objection objection;

    QString toText() const { return objection.text + cited(objection.cite); }
    QJsonObject toJson() const;
};

/// Holds the moves of a log against the pack, as one viewer sees them. Each move is taken to go the
/// cheapest way, and a unit's moves within one phase add up.
struct MoveAudit {
    QList<MoveWarning> warnings;
    QHash<PieceId, Spent> spent; ///< in the phase of the last step

    /// Warns of the steps after `from`, up to `to`, which the viewer has just made.
    static MoveAudit of(const Timeline& timeline, qsizetype from, qsizetype to, const Viewpoint& viewpoint,
                        const Pack::Pointer& pack);
    /// The same for a long log, whoever made it. Fails only if it is cancelled.
    static Result<MoveAudit> of(const Timeline& timeline, qsizetype from, qsizetype to,
                                const Viewpoint& viewpoint, const Pack::Pointer& pack,
                                const Progress& progress);
    /// One piece's entry of `spent` at a step, without the work for all the others.
    static Spent spentBy(const PieceId& piece, const Timeline& timeline, qsizetype step,
                         const Viewpoint& viewpoint, const Pack::Pointer& pack);
};

} // namespace hexlens::pack
