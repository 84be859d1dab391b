#include "ui/panels/module_panel.h"

#include "core/queries/inspection.h"
#include "ui/dialogs/page_viewer.h"
#include "ui/mapview/map_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/row_view.h"

#include <QJsonArray>
#include <QMimeData>
#include <QSplitter>

namespace hexlens {
namespace {

const CatalogEntry* entryOf(const Row& row)
{
    return static_cast<const CatalogEntry*>(row.source);
}

std::vector<Row> factRows(const QJsonObject& facts, bool hasOwnNames)
{
    std::vector<Row> rows;
    for (const QString& key : facts.keys()) {
        const QJsonValue value = facts[key];
        Row row{{hasOwnNames ? key : factTitle(key)}};
        if (value.isObject()) {
            row.children = factRows(value.toObject(), true);
            row.startsExpanded = true;
        } else if (value.isArray()) {
            for (const QJsonValueConstRef item : value.toArray())
                row.children.push_back({{QString::number(row.children.size() + 1), item.toString()}});
            row.cells.append(value.toVariant().toStringList().join(", "_L1));
        } else {
            row.cells.append(value.toVariant().toString());
        }
        if (!row.children.empty() || !row.cells.value(1).isEmpty())
            rows.push_back(std::move(row));
    }
    return rows;
}

struct CatalogRows {
    std::shared_ptr<const Catalog> catalog;
    std::function<void(const CatalogEntry&)> activate;

    std::vector<Row> of(const std::vector<CatalogEntry>& entries, const QString& search) const
    {
        std::vector<Row> rows;
        for (const CatalogEntry& entry : entries) {
            const QString name = catalog->view.module().glossary().any(entry.name);
            const bool isFound = name.contains(search, Qt::CaseInsensitive)
                                 || entry.name.contains(search, Qt::CaseInsensitive);
            std::vector<Row> children = of(entry.children, isFound ? QString() : search);
            if (!isFound && children.empty())
                continue;
            Row& row = rows.emplace_back(Row{.cells = {name},
                                             .key = QString::number(&entry - entries.data()),
                                             .children = std::move(children),
                                             .startsExpanded = !isFound,
                                             .activate = [run = activate, &entry] { run(entry); },
                                             .source = &entry});
            if (entry.piece)
                row.figure = pieceFigure({catalog, &catalog->view}, catalog->pieces[*entry.piece].handle);
            else if (!entry.image.isEmpty())
                row.figure = imageFigure(entry.image);
        }
        return rows;
    }

    std::vector<Row> sections(const QString& search) const
    {
        std::vector<Row> rows;
        for (const CatalogSection& section : catalog->sections) {
            const bool startsOpen = !search.isEmpty() || section.key == "scenarios"_L1;
            if (std::vector<Row> children = of(section.entries, search); !children.empty())
                rows.push_back({{section.title}, {}, std::move(children), Row::Emphasis::Strong, startsOpen});
        }
        return rows;
    }
};

} // namespace

ModulePanel::ModulePanel(Document& document, ModuleCatalog& catalog)
    : DocumentPanel(document, {}),
      m_source(&catalog),
      m_search(searchField(tr("Search the module"))),
      m_tree(new RowView("moduleTree", {tr("Module")}, 24)),
      m_preview(new FigureView(1)),
      m_facts(new RowView("moduleFacts", {tr("Detail"), tr("Value")}, 0))
{
    m_search->setObjectName("moduleSearch"_L1);
    m_preview->hide();
    m_facts->setPlaceholder(tr("The details of what you click show here."));
    // Their room is fixed, so that no row moves from under the pointer between two clicks.
    auto* details = new QWidget;
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    details->setMinimumHeight(3 * fontMetrics().height());
    QVBoxLayout* stacked = tightColumn(details);
    stacked->setSizeConstraint(QLayout::SetNoConstraint);
    stacked->addWidget(m_preview, 1);
    stacked->addWidget(m_facts, 1);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_tree);
    split->addWidget(details);
    split->setSizes({3000, 1000});
    connect(&catalog, &ModuleCatalog::ready, this, &ModulePanel::refreshSoon);
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_search);
    column->addWidget(split);

    m_tree->setDragData([this](const Row& row) -> QMimeData* {
        const QString gpid = slotOf(entryOf(row));
        if (gpid.isEmpty())
            return nullptr;
        auto* dragged = new QMimeData;
        dragged->setData(MapView::slotMimeType, gpid.toUtf8());
        return dragged;
    });
    connect(m_search, &QLineEdit::textChanged, this, &ModulePanel::refreshSoon);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) { present(entryOf(m_tree->rows().rowAt(index))); });
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const CatalogEntry* entry = entryOf(m_tree->rows().rowAt(index));
            entry && !entry->setup.isEmpty())
            emit setupChosen(entry->setup);
    });
}

void ModulePanel::clear()
{
    if (m_catalog && m_catalog->view.state().module == document().game()->module)
        return;
    m_job.cancel();
    m_tree->setRows({});
    m_tree->forgetExpansion();
    present(nullptr);
    m_catalog.reset();
}

void ModulePanel::refresh()
{
    const Module::Pointer module = document().game()->module;
    m_tree->setPlaceholder(module->isStandIn() ? tr("The module was not found.") : tr("Reading the module…"));
    m_catalog = module->isStandIn() ? nullptr : m_source->get();
    if (!m_catalog)
        return;
    const CatalogRows rows{m_catalog, [this](const CatalogEntry& entry) { activate(entry); }};
    m_job.start([rows, search = m_search->text().simplified()](
                    const Progress& /*progress*/) { return rows.sections(search); },
                [this](std::vector<Row> found) {
                    m_tree->setPlaceholder(tr("Nothing in the module has that name."));
                    m_tree->setRows(std::move(found), document().images());
                });
}

QString ModulePanel::slotOf(const CatalogEntry* entry) const
{
    return entry && entry->piece ? m_catalog->pieces[*entry->piece].slot->value("gpid") : QString();
}

void ModulePanel::activate(const CatalogEntry& entry)
{
    if (!entry.setup.isEmpty())
        emit setupChosen(entry.setup);
    else if (!entry.page.isEmpty())
        showModulePage(entry.name, m_catalog->view.module().shownAssets(), entry.page, window());
    else if (!entry.image.isEmpty())
        showModuleImage(entry.name, document().images(), entry.image, window());
    else if (const QString gpid = slotOf(&entry); !gpid.isEmpty())
        emit slotActivated(gpid);
}

void ModulePanel::present(const CatalogEntry* entry)
{
    const bool hasImage = entry != nullptr && !entry->image.isEmpty();
    m_preview->setFigure(hasImage ? Figure::of(document().images()->image(entry->image)) : Figure{},
                         document().images());
    m_preview->setVisible(hasImage);
    std::vector<Row> facts = entry ? factRows(entry->facts, false) : std::vector<Row>();
    m_facts->setRows(std::move(facts));
    if (entry && entry->piece)
        emit pieceChosen(m_catalog, *entry->piece);
}

} // namespace hexlens
