#include "ui/panels/warnings_panel.h"

#include "core/queries/health.h"
#include "core/render/vasl/sight_setup.h"
#include "ui/mapview/map_panes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

#include <QCheckBox>

namespace hexlens {

WarningsPanel::WarningsPanel(MapPanes& panes)
    : m_panes(&panes), m_document(&panes.document()), m_list(new RowView("warningList", {tr("Warnings")}, 0))
{
    using namespace std::chrono_literals;
    auto* wholeModule = new QCheckBox(tr("Check the whole module too"));
    m_list->setPlaceholder(tr("Nothing is missing or damaged."));
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_list);
    column->addWidget(wholeModule);

    m_settling.setSingleShot(true);
    m_settling.setInterval(400ms);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (std::exchange(m_isCheckDue, false) || isVisible())
            check();
        else
            checkDamage();
    });
    connect(wholeModule, &QCheckBox::toggled, this, [this](bool isOn) {
        m_includesModule = isOn;
        check();
    });
    panes.forEveryPane([this](const MapPane& pane) {
        connect(&pane.view(), &MapView::paintedCompletely, this, &WarningsPanel::checkDamage);
    });
    connect(m_document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testAnyFlags(Change::Game | Change::Viewpoint)) {
            m_job.cancel();
            present(m_document->game()->diagnostics);
        }
        if (what.testFlags(Change::State | Change::Timeline))
            m_isCheckDue = true;
        if (what.testFlag(Change::State))
            m_settling.start();
    });
}

void WarningsPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_checkedStep != m_document->step())
        m_settling.start();
}

void WarningsPanel::checkDamage()
{
    if (m_settling.isActive() || m_job.isRunning())
        return;
    Diagnostics found = m_found;
    for (const MapPane* pane : m_panes->all())
        found.append(problemsOf(pane->scene(), *m_document->images()));
    if (found.all().size() > m_found.all().size())
        present(found);
}

void WarningsPanel::check()
{
    m_checkedStep = m_document->step();
    m_job.start(
        [game = m_document->game(), view = m_document->view(), images = m_document->images(),
         includesModule = m_includesModule, known = m_boards](const Progress& progress) {
            const auto isWanted = [&] { return progress.report({}, 0).has_value(); };
            Diagnostics found = checkGame(*game, *view);
            if (includesModule && isWanted())
                found.append(checkModule(Catalog::of(game->module)));
            if (isWanted())
                found.append(drawingProblems(*view, *images));
            const MapDefinition* map = view->module().vaslMap();
            BoardFindings boards{map ? view->state().layouts.value(map->index) : nullptr, known.found};
            if (boards.layout != known.layout && isWanted())
                boards.found = losProblems(*view);
            found.append(boards.found);
            return std::pair(found, boards);
        },
        [this](const std::pair<Diagnostics, BoardFindings>& checked) {
            m_boards = checked.second;
            present(checked.first);
        });
}

void WarningsPanel::present(const Diagnostics& found)
{
    m_found = found;
    QMap<Problem, Row> groups;
    for (const Diagnostic& diagnostic : found.all())
        groups[diagnostic.problem].children.push_back({{diagnostic.message}});
    std::vector<Row> rows;
    int count = 0;
    for (const auto& [problem, group] : groups.asKeyValueRange()) {
        // These hold for every game of the module, and the player can do nothing about them.
        const bool matters = problem != Problem::PassedOver && problem != Problem::CustomCode
                             && problem != Problem::VersionMismatch;
        count += matters ? toInt(group.children.size()) : 0;
        rows.push_back({{u"%1  (%2)"_s.arg(problemTitle(problem)).arg(group.children.size())},
                        problemKey(problem),
                        std::move(group.children),
                        matters ? Row::Emphasis::Strong : Row::Emphasis::Faint,
                        matters});
    }
    m_list->setRows(std::move(rows));
    emit countChanged(count);
}

} // namespace hexlens
