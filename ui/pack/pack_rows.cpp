#include "ui/pack/pack_rows.h"

#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/calculators/stacking.h"

namespace hexlens {
namespace {

Row packGroup(const QString& title, const QString& key, std::vector<Row> rows, bool isExpanded)
{
    return {{title}, key, std::move(rows), Row::Emphasis::Strong, isExpanded};
}

Row citingRow(const QString& title, const QString& value, const QString& cite, const PackLinks& links)
{
    Row row{{title, (value + pack::cited(cite)).trimmed()}};
    if (!cite.isEmpty())
        row.activate = [show = links.showRule, cite] { show(cite.section(u';', 0, 0)); };
    return row;
}

QString effectsOf(const pack::TerrainKind& kind, bool isHexside)
{
    QStringList effects;
    if (kind.cost.isSet())
        effects.append((isHexside ? Tr::tr("road %1") : Tr::tr("cost %1")).arg(kind.cost.source()));
    if (kind.extraCost.isSet())
        effects.append(Tr::tr("extra %1").arg(kind.extraCost.source()));
    if (kind.elevation != 0)
        effects.append(Tr::tr("level %1").arg(kind.elevation));
    if (!kind.cancels.isEmpty())
        effects.append(Tr::tr("cancels %1").arg(kind.cancels.join(", "_L1)));
    for (const auto& [applies, text] :
         {std::pair(kind.stops, Tr::tr("stops")), std::pair(kind.blocksSight, Tr::tr("blocks sight")),
          std::pair(kind.blocksZones, Tr::tr("blocks zones")),
          std::pair(kind.blocksAttack, Tr::tr("blocks attacks"))}) {
        if (applies)
            effects.append(text);
    }
    return effects.join(", "_L1);
}

Row terrainGroup(const pack::Pack& rules, const PackLinks& links)
{
    std::vector<Row> rows;
    for (const pack::TerrainKind& kind : rules.terrain)
        rows.push_back(citingRow(kind.name, effectsOf(kind, false), kind.cite, links));
    for (const pack::TerrainKind& kind : rules.hexsides)
        rows.push_back(citingRow(kind.name, effectsOf(kind, true), kind.cite, links));
    return packGroup(Tr::tr("Terrain"), u"terrain"_s, std::move(rows), false);
}

void addSideGroups(std::vector<Row>& groups, const pack::Situation& situation, const PackLinks& links)
{
    QMap<QString, std::vector<Row>> bySide;
    for (const pack::Unit& unit : situation.units()) {
        if (unit.side.isEmpty())
            continue;
        const PieceId id = unit.entity->id;
        Row& row = bySide[unit.side].emplace_back(
            Row{{unit.name,
                 unit.isConcealed && unit.ratings.isEmpty() ? Tr::tr("concealed") : unit.ratingsText()},
                id.text()});
        row.activate = [show = links.showPiece, id] { show(id); };
    }
    for (const auto& [side, rows] : bySide.asKeyValueRange()) {
        const QString title = u"%1  (%2)"_s.arg(side, QString::number(rows.size()));
        groups.push_back(packGroup(title, "side "_L1 + side, std::move(rows), false));
    }
}

/// Returns what to say of it.
QString findReach(PackSurvey& survey, const PackSurvey::Subject& subject, const pack::Situation& situation,
                  const pack::Unit& unit)
{
    const pack::Spent spent = pack::MoveAudit::spentBy(unit.entity->id, subject.game->timeline, subject.step,
                                                       subject.viewpoint, subject.rules);
    const Result<pack::Reach> reach = pack::Reach::of(situation, unit, {spent});
    if (!reach)
        return reach.error().message;
    for (const auto& [hex, arrival] : reach->arrivals.asKeyValueRange())
        survey.reached.append({hex, arrival.cost, arrival.stoppedBy != nullptr,
                               pack::brokenLimit(situation, hex, unit).value_or(nullptr) != nullptr});
    return Tr::tr("%1 places, points left: %2")
        .arg(survey.reached.size())
        .arg(pack::numberText(reach->allowance));
}

Row selectionGroup(PackSurvey& survey, const PackSurvey::Subject& subject, const pack::Situation& situation,
                   const pack::Unit& unit, const PackLinks& links)
{
    std::vector<Row> rows{{{Tr::tr("Tag"), unit.tag}},
                          {{Tr::tr("Side"), unit.side.isEmpty() ? Tr::tr("none") : unit.side}}};
    for (const auto& [name, value] : unit.ratings.asKeyValueRange())
        rows.push_back({{name, value}});
    for (const QString& cite : unit.cites)
        rows.push_back(citingRow(Tr::tr("Rule"), {}, cite, links));
    for (const QString& problem : unit.problems)
        rows.push_back({{Tr::tr("Fault"), problem}});
    if (unit.hex)
        rows.push_back({{situation.ground()[*unit.hex].name,
                         pack::terrainNames(situation.terrainAt(*unit.hex)).join(", "_L1)}});
    if (!unit.side.isEmpty())
        rows.push_back({{Tr::tr("Reach"), findReach(survey, subject, situation, unit)}});
    return packGroup(unit.name, u"selection"_s, std::move(rows), true);
}

} // namespace

PackSurvey PackSurvey::of(const Subject& subject, const PackLinks& links)
{
    const GameView view(subject.game->timeline[subject.step].state, subject.viewpoint);
    PackSurvey survey{subject.ground ? subject.ground
                                     : std::make_shared<const pack::Ground>(
                                           view, view.module().map(subject.map), subject.rules)};
    const pack::Situation situation(view, survey.ground);
    if (const pack::Unit* unit =
            subject.selection.isEmpty() ? nullptr : situation.unit(subject.selection.last())) {
        Row group = selectionGroup(survey, subject, situation, *unit, links);
        survey.rows.push_back(std::move(group));
    }
    addSideGroups(survey.rows, situation, links);
    if (!subject.rules->terrain.isEmpty())
        survey.rows.push_back(terrainGroup(*subject.rules, links));
    return survey;
}

Row checkRow(const Result<pack::PackCheck>& check)
{
    std::vector<Row> rows;
    for (const pack::Finding& finding : check ? check->findings : QList<pack::Finding>())
        rows.push_back({{finding.section, finding.message}});
    if (!check)
        rows.push_back({{u"pack.json"_s, check.error().message}});
    const QString title =
        rows.empty() ? Tr::tr("Check: all is well") : Tr::tr("Check: to mend  (%1)").arg(rows.size());
    if (check)
        rows.push_back({{Tr::tr("Examples"), Tr::tr("%1 passed").arg(check->examplesPassed)}});
    return packGroup(title, u"check"_s, std::move(rows), true);
}

} // namespace hexlens
