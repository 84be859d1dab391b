#include "ui/panels/differences_panel.h"

#include "core/report/captions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

namespace hexlens {
namespace {

std::vector<Row> differenceRows(const Changes& changes, Document& document)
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
        if (const Entity* piece = document.view()->entities().find(change.id))
            row.figure = pieceFigure(document.view(), piece->handle);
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

DifferencesPanel::DifferencesPanel(Document& document, QWidget* parent)
    : DocumentPanel(document, Change::State | Change::Comparison, parent),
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
    m_list->setRows({});
}

void DifferencesPanel::refresh()
{
    const std::optional<Comparison>& comparison = document().comparison();
    const std::optional<StepReport>& step = document().currentReport();
    if (comparison) {
        m_title->setText(tr("Since %1:").arg(comparison->title));
        m_list->setRows(differenceRows(comparison->changes, document()), document().images());
    } else if (step) {
        m_title->setText(tr("In step %1:").arg(step->step));
        m_list->setRows(differenceRows(step->changes, document()), document().images());
    } else {
        m_title->setText(tr("Choose what to compare with in the Tools menu."));
        clear();
    }
}

} // namespace hexlens
