#include "app/cli/los/line_pairs.h"
#include "app/cli/los/opened_field.h"
#include "app/cli/los/row_printer.h"
#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/los/end_text.h"
#include "core/los/explanation.h"
#include "core/los/pair_table.h"
#include "core/los/survey.h"

#include <QJsonArray>

namespace hexlens::los {
namespace {

QJsonObject placeJson(const LosMap& map, HexId hex, QPoint point, const QString& terrain)
{
    const QPoint onMap = map.frame().toMap(point);
    return {{"hex"_L1, map.hex(hex).name}, {"x"_L1, onMap.x()}, {"y"_L1, onMap.y()}, {"terrain"_L1, terrain}};
}

QJsonObject endJson(const LosMap& map, const End& end)
{
    QJsonObject json = placeJson(map, end.hex, aimOf(map, end), map.terrain(end.location.terrain).name);
    json.insert("location"_L1, endText(map, end));
    json.insert("level"_L1, end.location.shownLevel());
    json.insert("height"_L1, heightOf(map, end));
    json.insert("point"_L1, pointKey(end));
    json.insert("kind"_L1, kindKey(end.location.kind));
    return json;
}

QJsonObject explanationJson(const LosMap& map, const Explanation& explanation)
{
    const Trace& answer = explanation.trace;
    QJsonArray hindrances;
    for (const Hindrance& hindrance : answer.hindrances.all()) {
        QJsonObject entry = placeJson(map, hindrance.hex, hindrance.point, causeText(map, hindrance));
        entry.insert("value"_L1, hindrance.value());
        hindrances.append(entry);
    }
    return {{"from"_L1, endJson(map, explanation.from)},
            {"to"_L1, endJson(map, explanation.to)},
            {"range"_L1, answer.range},
            {"verdict"_L1, verdictKey(answer.verdict())},
            {"blocked"_L1, answer.verdict() == Verdict::NoData ? QJsonValue() : answer.isBlocked()},
            {"blocked_at"_L1, answer.isBlocked()
                                  ? placeJson(map, answer.hex, answer.point, map.terrain(answer.terrain).name)
                                  : QJsonValue()},
            {"hindrances"_L1, answer.hindrances.total()},
            {"hindered_by"_L1, hindrances},
            {"reason"_L1, vaslMessage(answer.reason)},
            {"explanation"_L1, plainWords(answer.reason)},
            {"rule"_L1, ruleNumber(answer.reason)},
            {"marginal"_L1, explanation.isMarginal},
            {"over_overlay"_L1, explanation.isOverOverlay}};
}

Result<void> answerOneLine(Invocation& call, const Battlefield& field)
{
    const QStringList ends = call.files().last(2);
    const Result<End> from = parseEnd(field, ends[0]);
    const Result<End> to = from ? parseEnd(field, ends[1]) : from;
    TRY(to);
    const Explanation explanation = explain(field, *from, *to);
    if (call.wantsJson()) {
        call.print(explanationJson(field.map(), explanation));
        return {};
    }
    for (const QString& line : explanationText(field.map(), explanation).split(u'\n', Qt::SkipEmptyParts))
        call.print(printable(line) + u'\n');
    return {};
}

Result<void> listOneWayLines(Invocation& call, const Battlefield& field)
{
    const Result<std::vector<Line>> lines = oneWayLines(field, call.progress());
    TRY(lines);
    const RowPrinter printer(call, endColumns() + QStringList{u"range"_s, u"reason_back"_s});
    for (const auto& [from, to] : *lines) {
        const Trace back = trace(field, to, from);
        printer.print(endCells(field.map(), from) + endCells(field.map(), to)
                      + QList<QJsonValue>{back.range, vaslMessage(back.reason)});
    }
    return {};
}

void noteUnmatched(const Invocation& call, const LosMap& map, const std::vector<End>& ends,
                   const QString& message)
{
    QStringList names;
    for (const End& end : ends)
        names.append(endText(map, end));
    if (!names.isEmpty())
        call.complain(message.arg(names.join(u' ')));
}

Result<void> listChangedLines(Invocation& call, const Battlefield& field)
{
    const Result<Battlefield> other = openOtherField(call, call.value("compare"));
    const Result<MapChanges> changes =
        other ? changesBetween(field, *other, call.progress()) : fail(other.error());
    TRY(changes);
    if (changes->lost.size() == allEnds(field).size())
        return fail(Tr::tr("The two maps have no location in common."));
    noteUnmatched(call, field.map(), changes->lost, Tr::tr("Only the first has these locations: %1"));
    noteUnmatched(call, other->map(), changes->gained, Tr::tr("Only the second has these locations: %1"));
    const RowPrinter printer(call, endColumns()
                                       + u"verdict hindrances other_verdict other_hindrances"_s.split(u' '));
    for (const LineChange& change : changes->lines)
        printer.print(endCells(field.map(), change.line.from) + endCells(field.map(), change.line.to)
                      + QList<QJsonValue>{verdictKey(change.before), change.hindrancesBefore,
                                          verdictKey(change.after), change.hindrancesAfter});
    return {};
}

Result<Exit> runLos(Invocation& call)
{
    using Answer = Result<void> (*)(Invocation&, const Battlefield&);
    static constexpr std::array<std::pair<const char*, Answer>, 3> lists{
        {{"pairs", answerPairs}, {"one-way", listOneWayLines}, {"compare", listChangedLines}}};
    Answer answer = nullptr;
    for (const auto& [option, each] : lists) {
        if (call.has(option) && std::exchange(answer, each) != nullptr)
            return call.wrongCall(Tr::tr("Give only one of --pairs, --one-way and --compare."));
    }
    const Result<Battlefield> field = openField(call, answer == nullptr ? 2 : 0);
    TRY(field);
    const Result<void> answered = answer == nullptr ? answerOneLine(call, *field) : answer(call, *field);
    TRY(answered);
    return Exit::Success;
}

} // namespace

Verb losVerb()
{
    return {
        .name = u"los"_s,
        .summary = Tr::tr("Line of sight in a VASL game or on a board: one line explained, or many"),
        .example = u"game.vsav 04C3@1 03H5:ne"_s,
        .options =
            {boardOption(),
             nightOption(),
             {u"pairs"_s,
              Tr::tr("Answer each row of this TSV file, which has the columns from_hex and to_hex, and "
                     "perhaps from_level, from_point, from_kind and the same for to; - is standard input."),
              u"FILE"_s},
             {u"marginal"_s, Tr::tr("With --pairs: also say which answers hang on a pixel.")},
             {u"one-way"_s, Tr::tr("List the lines that are open, and blocked in reverse.")},
             {u"compare"_s, Tr::tr("List the lines that differ in this other board archive or game."),
              u"FILE"_s}},
        .run = runLos,
        .files = u"FILE FROM TO"_s,
        .filesHelp = Tr::tr("A VASL game or board, and two locations such as C3 or 04H5@1."),
        .needsFile = false};
}

} // namespace hexlens::los
