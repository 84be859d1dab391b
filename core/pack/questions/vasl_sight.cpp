#include "core/pack/questions/vasl_sight.h"

#include "core/los/end_text.h"
#include "core/los/explanation.h"
#include "core/render/painters/painters.h"
#include "core/vasl/counters.h"
#include "core/vasl/los_builder.h"

namespace hexlens::pack {
namespace {

Result<los::End> endNamed(const los::Battlefield& field, const Situation& situation, const QString& text)
{
    const Result<los::End> end = los::parseEnd(field, text);
    const Unit* unit = end ? nullptr : situation.findUnit(text).value_or(nullptr);
    const std::optional<HexIndex> hex = unit ? unit->hex : std::nullopt;
    return hex ? los::parseEnd(field, situation.ground()[*hex].name) : end;
}

QJsonObject vaslSightJson(const los::LosMap& map, const los::Explanation& line)
{
    const los::Trace& trace = line.trace;
    const bool isBlocked = trace.isBlocked();
    return {{"from"_L1, los::endText(map, line.from)},
            {"to"_L1, los::endText(map, line.to)},
            {"range"_L1, trace.range},
            {"blocked"_L1, trace.verdict() == los::Verdict::NoData ? QJsonValue() : isBlocked},
            {"blocked_at"_L1, textOrNull(isBlocked ? map.hex(trace.hex).name : QString())},
            {"blocked_by"_L1, textOrNull(isBlocked ? map.terrain(trace.terrain).name : QString())},
            {"cite"_L1, textOrNull(los::ruleNumber(trace.reason))},
            {"verdict"_L1, los::verdictKey(trace.verdict())},
            {"hindrances"_L1, trace.hindrances.total()},
            {"marginal"_L1, line.isMarginal}};
}

} // namespace

bool hasVaslSight(const Situation& situation)
{
    return los::hasVaslBoards(situation.ground().layout());
}

Result<Answer> vaslSight(const Situation& situation, const Arguments& arguments, const Progress& progress)
{
    Diagnostics diagnostics;
    const Result<los::LosMap::Pointer> map =
        los::buildLosMap(situation.ground().layout(), diagnostics, {.progress = progress});
    TRY(map);
    ImageStore images(situation.view().module().assets());
    const auto boundsOf = [&](const Entity& entity) {
        const PieceInPlay piece(situation.reading(), entity);
        return figureOf(piece, images).shapeBounds().translated(piece.place().position);
    };
    const std::optional<int> night =
        arguments.has("night") ? std::optional(std::max(arguments.wholeNumber("night"), 0)) : std::nullopt;
    const los::Battlefield field =
        los::battlefieldOf(*map, situation.view(), situation.ground().map(), {night, boundsOf});
    const Result<los::End> from = endNamed(field, situation, arguments.text("from"));
    const Result<los::End> to = from ? endNamed(field, situation, arguments.text("to")) : from;
    TRY(to);
    const los::Explanation line = los::explain(field, *from, *to);
    QString text = los::explanationText(**map, line).trimmed();
    for (const Diagnostic& diagnostic : diagnostics.all())
        text += u'\n' + Tr::tr("Warning: %1").arg(diagnostic.message);
    return Answer{text, vaslSightJson(**map, line)};
}

} // namespace hexlens::pack
