#include "ui/panels/differences_panel.h"

#include "core/queries/captions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

namespace hexlens {
namespace {

/// The document is only kept for what the rows do when they are chosen.
std::vector<Row> differenceRows(const Changes& changes, const std::shared_ptr<const GameView>& view,
                                Document& document)
{
    std::vector<Row> rows;
    for (const PieceChange& change : changes.pieces) {
        if (!change.isNoticeable())
            continue;
        const auto show = [&document, id = change.id, place = change.latest().place] {
            document.select({id});
            document.reveal(place);
        };
        Row& row =
            rows.emplace_back(Row{.cells = {describe(change)}, .key = change.id.text(), .activate = show});
        if (const Entity* piece = view->entities().find(change.id))
            row.figure = pieceFigure(view, piece->handle);
        for (const FieldChange& field : change.fields)
            row.children.push_back(
                {{u"%1, %2: %3 → %4"_s.arg(field.traitTitle, field.field, field.before, field.after)}});
    }
    for (const OtherChange& change : changes.others)
        rows.push_back(
            {.cells = {describe(change)},
             .activate = [&document, place = change.place.value_or(Place{})] { document.reveal(place); }});
    return rows;
}

} // namespace

DifferencesPanel::DifferencesPanel(Document& document)
    : DocumentPanel(document, Change::State | Change::Comparison),
      m_title(plainLabel()),
      m_list(new RowView("differenceList", {tr("Differences")}, 24))
{
    m_title->setWordWrap(true);
    m_list->setPlaceholder(tr("Nothing in view differs."));
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_title);
    column->addWidget(m_list);
    connect(m_list, &QTreeView::clicked, m_list, &QTreeView::activated);
}

void DifferencesPanel::clear()
{
    m_job.cancel();
    m_list->setRows({});
}

void DifferencesPanel::list(const QString& title, const Changes& changes)
{
    m_job.start([changes, view = document().view(), shown = &document()](
                    const Progress& /*progress*/) { return differenceRows(changes, view, *shown); },
                [this, title](std::vector<Row> rows) {
                    m_title->setText(title);
                    m_list->setRows(std::move(rows), document().images());
                });
}

void DifferencesPanel::refresh()
{
    const std::optional<Comparison>& comparison = document().comparison();
    const std::optional<StepReport>& step = document().currentReport();
    if (comparison) {
        list(tr("Since %1:").arg(comparison->title), comparison->changes);
    } else if (step) {
        list(tr("In step %1:").arg(step->step), step->changes);
    } else {
        m_title->setText(tr("Choose what to compare with in the Tools menu."));
        clear();
    }
}

} // namespace hexlens
