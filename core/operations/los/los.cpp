#include "core/operations/los/cell_table.h"
#include "core/operations/los/line_pairs.h"
#include "core/operations/los/opened_field.h"
#include "core/operations/operation.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/pair_table.h"
#include "core/vasl/los/survey.h"

#include <QJsonArray>

namespace hexlens::los {
namespace {

QJsonObject placeJson(const LosMap& map, HexId hex, QPoint point, const QString& terrain)
{
    const QPoint onMap = map.frame().toMap(point);
    return {{"hex"_L1, map.hex(hex).name}, {"x"_L1, onMap.x()}, {"y"_L1, onMap.y()}, {"terrain"_L1, terrain}};
}

QJsonObject endJson(const Battlefield& field, const End& end)
{
    const LosMap& map = field.map();
    QJsonObject json = placeJson(map, end.hex, aimOf(map, end), map.terrain(terrainOf(field, end)).name);
    json.insert("location"_L1, endText(map, end));
    json.insert("level"_L1, end.location.shownLevel());
    json.insert("height"_L1, heightOf(field, end));
    json.insert("point"_L1, pointKey(end));
    json.insert("kind"_L1, kindKey(end.location.kind));
    return json;
}

QJsonObject explanationJson(const Battlefield& field, const Explanation& explanation)
{
    const LosMap& map = field.map();
    const Trace& answer = explanation.trace;
    QJsonArray hindrances;
    for (const Hindrance& hindrance : answer.hindrances.all()) {
        QJsonObject entry = placeJson(map, hindrance.hex, hindrance.point, causeText(map, hindrance));
        entry.insert("value"_L1, hindrance.value());
        hindrances.append(entry);
    }
    return {{"from"_L1, endJson(field, explanation.from)},
            {"to"_L1, endJson(field, explanation.to)},
            {"range"_L1, answer.range},
            {"verdict"_L1, verdictKey(answer.verdict())},
            {"blocked"_L1, answer.verdict() == Verdict::NoData ? QJsonValue() : answer.isBlocked()},
            {"blocked_at"_L1, answer.isBlocked()
                                  ? placeJson(map, answer.hex, answer.point, map.terrain(answer.terrain).name)
                                  : QJsonValue()},
            {"hindrances"_L1, answer.hindrances.total()},
            {"hindered_by"_L1, hindrances},
            {"reason"_L1, plainWords(answer.reason)},
            {"reason_code"_L1, reasonCode(answer.reason)},
            {"explanation"_L1, plainWords(answer.reason)},
            {"rule"_L1, ruleNumber(answer.reason)},
            {"marginal"_L1, explanation.isMarginal},
            {"over_overlay"_L1, explanation.isOverOverlay}};
}

Result<Answer> answerOneLine(Call& call, const OpenedField& opened)
{
    const QStringList ends = call.files().last(2);
    const Result<Line> line = opened.findLine(ends[0], ends[1]);
    TRY(line);
    const LosMap& map = opened.field.map();
    const Explanation explanation = explain(opened.field, line->from, line->to);
    return Answer{explanationText(map, explanation),
                  withRules(explanationJson(opened.field, explanation), map, explanation)};
}

Result<Answer> listOneWayLines(Call& call, const Battlefield& field)
{
    const Result<std::vector<Line>> lines = oneWayLines(field, call.progress());
    TRY(lines);
    CellTable table(call, endColumns() + QStringList{u"range"_s, u"reason_back"_s, u"reason_code_back"_s});
    for (const auto& [from, to] : *lines) {
        const Trace back = trace(field, to, from);
        table.add(endCells(field.map(), from) + endCells(field.map(), to)
                  + QList<QJsonValue>{back.range, plainWords(back.reason), reasonCode(back.reason)});
    }
    return table.answer();
}

void noteUnmatched(const Call& call, const LosMap& map, const std::vector<End>& ends, const QString& message)
{
    QStringList names;
    for (const End& end : ends)
        names.append(endText(map, end));
    if (!names.isEmpty())
        call.remark(message.arg(names.join(u' ')));
}

Result<Answer> listChangedLines(Call& call, const Battlefield& field)
{
    const Result<OpenedField> other = openField(call, QStringList{call.text("compare")});
    TRY(other);
    const Result<MapChanges> changes = changesBetween(field, other->field, call.progress());
    TRY(changes);
    if (changes->lost.size() == allEnds(field).size())
        return fail(Tr::tr("The two maps have no location in common."));
    noteUnmatched(call, field.map(), changes->lost, Tr::tr("Only the first has these locations: %1"));
    noteUnmatched(call, other->field.map(), changes->gained,
                  Tr::tr("Only the second has these locations: %1"));
    CellTable table(call, endColumns() + u"verdict hindrances other_verdict other_hindrances"_s.split(u' '));
    for (const LineChange& change : changes->lines)
        table.add(endCells(field.map(), change.line.from) + endCells(field.map(), change.line.to)
                  + QList<QJsonValue>{verdictKey(change.before), change.hindrancesBefore,
                                      verdictKey(change.after), change.hindrancesAfter});
    return table.answer();
}

Result<Answer> runLos(Call& call)
{
    const int lists =
        (call.has("pairs") ? 1 : 0) + (call.has("one-way") ? 1 : 0) + (call.has("compare") ? 1 : 0);
    if (lists > 1)
        return call.wrongCall(Tr::tr("Give only one of --pairs, --one-way and --compare."));
    const Result<OpenedField> opened = openField(call, lists == 0 ? 2 : 0);
    TRY(opened);
    if (call.has("pairs"))
        return answerPairs(call, opened->field);
    if (call.has("one-way"))
        return listOneWayLines(call, opened->field);
    if (call.has("compare"))
        return listChangedLines(call, opened->field);
    return answerOneLine(call, *opened);
}

} // namespace

Operation losOperation()
{
    return {
        .name = u"los"_s,
        .summary = Tr::tr("Line of sight in a VASL game or on a board: one line explained, or many"),
        .parameters =
            {boardParameter(), nightParameter(), rulesParameter(),
             textParameter(
                 "pairs",
                 Tr::tr(
                     "Answer each row of this TSV file, which has the columns from_hex and to_hex, and "
                     "perhaps from_level, from_point, from_kind and the same for to; - is standard input."),
                 u"FILE"_s),
             flagParameter("marginal", Tr::tr("With --pairs: also say which answers hang on a pixel.")),
             flagParameter("one-way", Tr::tr("List the lines that are open, and blocked in reverse.")),
             textParameter("compare",
                           Tr::tr("List the lines that differ in this other board archive or game."),
                           u"FILE"_s)},
        .run = runLos,
        .verb = VerbForm{.example = u"game.vsav 04C3@1 03H5:ne"_s,
                         .files = u"FILE FROM TO"_s,
                         .filesHelp = Tr::tr("A VASL game or board, and two locations such as C3 or 04H5@1."),
                         .needsFile = false}};
}

} // namespace hexlens::los
