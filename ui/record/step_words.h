#pragma once

#include "core/queries/step_report.h"

namespace hexlens {

/// A step as the record tells it: its dice, then the module's own reports, or else our caption, and the talk.
struct StepWords {
    struct Die {
        int value;
        bool hasPips;
        bool isColoured; ///< VASL's first die
    };

    QStringList lines; ///< of HTML, each to be set by itself, so that a tag left open ends with it
    QList<Die> dice{}; ///< the pictures that the lines name as `dieName` of their index

    /// With `watched` pieces, what happens to them comes first. `reports` are those of all steps.
    static StepWords of(const Game& game, const StepReport& report, const QList<StepReport>& reports,
                        const QString& viewerName, const QSet<PieceId>& watched);
    static QString dieName(qsizetype index);
    QString plainText() const;
};

} // namespace hexlens
