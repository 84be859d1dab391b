#include "ui/design/findings_panel.h"

#include "core/design/module_faults.h"
#include "core/design/names/renaming.h"

namespace hexlens {
namespace {

QList<Use> usesOfSelection(const Design& design, const DesignDocument::Selection& selection)
{
    const Element* element = design.element(selection.component);
    const std::optional<WantedName> name =
        element ? nameDefinedBy(design, *element) : WantedName(design, NameKind::Image, selection.image);
    QList<Use> uses = name ? usesOf(design, *name, false) : QList<Use>();
    if (element != nullptr && isPieceSlot(*element)) {
        uses += design.names().where([&](const Mention& mention) {
            return mention.kind == NameKind::SlotPath
                   && slotAt(design.tree().root(), mention.name) == element;
        });
    }
    uses.removeIf([](const Use& use) { return use.mention.role == Mention::Role::Defines; });
    return uses;
}

std::vector<Row> findingsOf(const Design& design, const DesignDocument::Selection& selection,
                            const EditReport& report, DesignDocument* document)
{
    const auto rowFor = [&](const QString& text, const Element* element) {
        return Row{.cells = {text},
                   .activate = [document, id = element ? design.idOf(*element) : ComponentId::None] {
                       document->select({id});
                   }};
    };
    std::vector<Row> groups;
    const auto addGroup = [&](const QString& key, const QString& title, std::vector<Row> rows) {
        if (!rows.empty())
            groups.push_back({{title.arg(rows.size())}, key, std::move(rows), Row::Emphasis::Strong, true});
    };
    std::vector<Row> rows;
    for (const EditReport::Line& line : report.unfollowed + report.skipped) {
        const QString address =
            line.component.endsWith(u')') ? line.component.section(" ("_L1, 0, -2) : line.component;
        rows.push_back(rowFor(u"%1: %2"_s.arg(line.component, line.reason),
                              design.tree().find(address).value_or(nullptr)));
    }
    addGroup(u"left"_s, FindingsPanel::tr("Left as they were by the last change (%1)"),
             std::exchange(rows, {}));
    for (const Use& use : usesOfSelection(design, selection))
        rows.push_back(rowFor(design.describe(use), use.element));
    addGroup(u"uses"_s, FindingsPanel::tr("Uses of what is selected (%1)"), std::exchange(rows, {}));
    for (const ModuleFault& fault : faultsOf(design, design.elementsWithCdata()))
        rows.push_back(rowFor(fault.message, fault.element));
    addGroup(u"faults"_s, FindingsPanel::tr("Problems in the module (%1)"), std::move(rows));
    return groups;
}

} // namespace

FindingsPanel::FindingsPanel(DesignDocument& document)
    : RowView("findings", {tr("Uses and problems")}, 0), m_document(&document)
{
    setPlaceholder(tr("Nothing refers to what is selected, and the module has no problem."));
    connect(&document, &DesignDocument::changed, this, &FindingsPanel::refresh);
    connect(&document, &DesignDocument::selectionChanged, this, &FindingsPanel::refresh);
    refresh();
}

void FindingsPanel::refresh()
{
    m_job.start(
        [design = m_document->design(), selection = m_document->selection(), report = m_document->report(),
         document = m_document](const Progress&) { return findingsOf(design, selection, report, document); },
        [this](std::vector<Row> rows) { setRows(std::move(rows)); });
}

} // namespace hexlens
