#pragma once

#include "core/operations/operation.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/survey.h"

namespace hexlens::los {

/// VASL's boards with the counters that a viewer sees on them.
struct OpenedField {
    LosMap::Pointer losMap;
    Battlefield field;
    GameView view;
    const MapDefinition* map;

    /// A location such as `04C3@1`, or anything that `findPlace` takes.
    Result<End> findEnd(const QString& text) const;
    Result<Line> findLine(const QString& from, const QString& to) const;
};

Parameter boardParameter();
Parameter nightParameter();
Parameter rulesParameter();
/// Adds to a line's answer by which rules it was decided, and what the exact thread says.
QJsonObject withRules(QJsonObject json, const LosMap& map, const Explanation& explanation);

/// With the game's own night and its module's rules, unless the call has the arguments `night` and `rules`.
Result<OpenedField> fieldOf(Call& call, const GameView& view, const MapDefinition& map, ImageStore& images,
                            bool isBoardAlone = false);
/// Opens the call's game, or its `--board`. The last `endCount` operands are ends, and no files.
Result<OpenedField> openField(Call& call, qsizetype endCount);
/// Another game or board archive, with the call's module, step and viewpoint.
Result<OpenedField> openField(Call& call, const QStringList& paths);

} // namespace hexlens::los
