#include "ui/los/board_surveys.h"

#include "core/render/module_pictures.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/terrain/counters.h"
#include "core/vasl/terrain/los_builder.h"

#include <QFileInfo>

#include <ranges>

namespace hexlens {
namespace {

constexpr std::size_t mostListedLines = 2000;

struct SurveyReport {
    QString title;
    QList<SightPanel::Finding> findings{};
};

QString lineTitle(const los::LosMap& map, const los::Line& line)
{
    return u"%1 → %2"_s.arg(los::shownEndText(map, line.from), los::shownEndText(map, line.to));
}

QString withListLimit(const QString& title, std::size_t count)
{
    return count > mostListedLines ? title + u' ' + Tr::tr("The first %1 are listed.").arg(mostListedLines)
                                   : title;
}

QString verdictTitle(los::Verdict verdict, int hindrances)
{
    switch (verdict) {
    case los::Verdict::Clear: return Tr::tr("clear");
    case los::Verdict::Hindered: return u"+%1"_s.arg(hindrances);
    case los::Verdict::Blocked: return Tr::tr("blocked");
    case los::Verdict::NoData: break;
    }
    return Tr::tr("no LOS data");
}

Result<los::LosMap::Pointer> mapWithOtherVersion(const BoardLayout& layout, const QString& path,
                                                 const los::BuildOptions& options)
{
    const Result<Archive::Pointer> zip = Archive::open(path);
    TRY(zip);
    const QString name = QFileInfo(path).fileName().mid(BoardArchive::filePrefix.size());
    const Result<BoardArchive::Pointer> other = BoardArchive::read(*zip, name, measureImage);
    TRY(other);
    if (!(*other)->hasLosData())
        return fail(Tr::tr("%1 has no LOS data.").arg(path));
    QList<PlacedBoard> boards = layout.boards();
    bool isUsed = false;
    for (PlacedBoard& placed : boards) {
        VaslBoard board = *placed.board->vasl();
        if (boards.size() > 1 && board.archive->hexPrefix != (*other)->hexPrefix)
            continue;
        board.archive = *other;
        placed.board =
            std::make_shared<const Board>(std::make_shared<const VaslBoard>(board), boards.size() > 1);
        isUsed = true;
    }
    if (!isUsed)
        return fail(Tr::tr("%1 is a version of board %2, which this game does not have.")
                        .arg(path, (*other)->hexPrefix));
    Diagnostics diagnostics;
    return los::buildLosMap({boards, layout.padding(), {}}, diagnostics, options);
}

template <typename Work>
void runSurvey(const Desk& desk, const TerrainModel& terrain, SightPanel& panel, const Work& work)
{
    const los::LosMap::Pointer& map = terrain.map();
    const los::RuleSet rules = los::ruleSetOf(desk.document->view()->module());
    desk.task->start(
        [map, rules, work](const Progress& progress) { return work(los::Battlefield(map, rules), progress); },
        [desk, map, &terrain, &panel](const Result<SurveyReport>& report) {
            if (!report)
                desk.notice->say(report.error().message);
            else if (report->findings.isEmpty())
                desk.notice->say(report->title);
            else if (terrain.map() == map && terrain.isShownIn(desk.activePane()))
                panel.showFindings(report->title, report->findings);
        });
}

} // namespace

void listOneWayLines(const Desk& desk, const TerrainModel& terrain, SightPanel& panel)
{
    runSurvey(desk, terrain, panel,
              [](const los::Battlefield& field, const Progress& progress) -> Result<SurveyReport> {
                  const Result<std::vector<los::Line>> lines = los::oneWayLines(field, progress);
                  TRY(lines);
                  SurveyReport report{withListLimit(
                      Tr::tr("Lines that are open, and blocked the other way: %1.").arg(lines->size()),
                      lines->size())};
                  for (const los::Line& line : *lines | std::views::take(mostListedLines))
                      report.findings.append({line, lineTitle(field.map(), line)});
                  return report;
              });
}

void listChangedLines(const Desk& desk, const TerrainModel& terrain, SightPanel& panel,
                      const QString& otherVersion)
{
    const BoardLayout layout = desk.document->view()->state().layout(desk.activePane().map()->index);
    const bool keepsLevels = los::overlaysKeepLevels(*desk.document->view());
    runSurvey(desk, terrain, panel,
              [=](const los::Battlefield& field, const Progress& progress) -> Result<SurveyReport> {
                  const Result<los::LosMap::Pointer> other = mapWithOtherVersion(
                      layout, otherVersion, {.progress = progress, .keepsLevels = keepsLevels});
                  TRY(other);
                  const Result<los::MapChanges> changes =
                      los::changesBetween(field, los::Battlefield(*other, field.rules()), progress);
                  TRY(changes);
                  SurveyReport report{withListLimit(
                      Tr::tr("Lines that differ in the other version: %1. Locations lost: %2; gained: %3.")
                          .arg(changes->lines.size())
                          .arg(changes->lost.size())
                          .arg(changes->gained.size()),
                      changes->lines.size())};
                  for (const los::LineChange& change : changes->lines | std::views::take(mostListedLines))
                      report.findings.append(
                          {change.line, Tr::tr("%1: %2 here, %3 there")
                                            .arg(lineTitle(field.map(), change.line),
                                                 verdictTitle(change.before, change.hindrancesBefore),
                                                 verdictTitle(change.after, change.hindrancesAfter))});
                  return report;
              });
}

} // namespace hexlens
