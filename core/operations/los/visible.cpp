#include "core/operations/los/opened_field.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/los/survey.h"

namespace hexlens::los {
namespace {

Result<Answer> runVisible(Call& call)
{
    const Result<OpenedField> opened = openField(call, 1);
    TRY(opened);
    const Battlefield& field = opened->field;
    const Result<End> from = opened->findEnd(call.files().last());
    TRY(from);
    const LosMap& map = field.map();
    if (!map.knows(map.hex(from->hex)))
        return fail(Tr::tr("There is no LOS data for %1.").arg(map.hex(from->hex).name));

    std::vector<VisibleEnd> sightings = visibilityFrom(field, *from);
    std::ranges::stable_sort(sightings, {}, &VisibleEnd::range);
    Answer answer;
    QList<QStringList> table{
        {Tr::tr("LOCATION"), Tr::tr("RANGE"), Tr::tr("VERDICT"), Tr::tr("HINDRANCES"), Tr::tr("TERRAIN")}};
    for (const auto& [end, verdict, range, hindrances] : sightings) {
        if (end == *from || (verdict == Verdict::Blocked && !call.has("all")))
            continue;
        const bool isOverlaid = isOverOverlay(field, *from, end);
        const QString& terrain = map.terrain(terrainOf(field, end)).name;
        if (call.wantsJson())
            answer.rows.append({{"location"_L1, endText(map, end)},
                                {"hex"_L1, map.hex(end.hex).name},
                                {"level"_L1, end.location.shownLevel()},
                                {"kind"_L1, kindKey(end.location.kind)},
                                {"terrain"_L1, terrain},
                                {"range"_L1, range},
                                {"verdict"_L1, verdictKey(verdict)},
                                {"hindrances"_L1, hindrances},
                                {"over_overlay"_L1, isOverlaid}});
        else
            table.append(
                {endText(map, end), QString::number(range),
                 isOverlaid ? Tr::tr("%1, over an overlay").arg(verdictKey(verdict)) : verdictKey(verdict),
                 QString::number(hindrances), terrain});
    }
    if (!call.wantsJson())
        answer.text = alignedTable(table);
    return answer;
}

} // namespace

Operation visibleOperation()
{
    return {.name = u"visible"_s,
            .summary = Tr::tr("Every location of a VASL game or board that is seen from one, nearest first"),
            .parameters = {boardParameter(), nightParameter(), rulesParameter(),
                           flagParameter("all", Tr::tr("Also list the locations that are not seen."))},
            .run = runVisible,
            .verb =
                VerbForm{.example = u"game.vsav 04C3@1"_s,
                         .files = u"FILE FROM"_s,
                         .filesHelp = Tr::tr("A VASL game or board, and a location such as C3 or 04H5@1."),
                         .needsFile = false}};
}

} // namespace hexlens::los
