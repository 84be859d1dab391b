#include "ui/panels/inspector_panel.h"

#include "ui/models/inspection_rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/row_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QTabWidget>

#include <ranges>

namespace hexlens {

InspectorPanel::InspectorPanel(Document& document, Editor& editor)
    : DocumentPanel(document, Change::State | Change::Selection),
      m_editor(&editor),
      m_heading(new QWidget),
      m_picture(new FigureView(1.5)),
      m_name(plainLabel()),
      m_place(plainLabel()),
      m_chooser(new QComboBox),
      m_editsAll(new QCheckBox),
      m_traits(new RowView("traitList", {tr("Trait"), tr("Value")}, 18)),
      m_properties(new RowView("propertyList", {tr("Property"), tr("Given by"), tr("Value")}, 0)),
      m_showsRawText(new QCheckBox(tr("Raw text"))),
      m_keepsOrder(new QCheckBox(tr("In the chain's order")))
{
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setObjectName("inspectedName"_L1);
    for (QLabel* label : {m_name, m_place}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_picture->setFixedSize(60, 60);
    m_chooser->setAccessibleName(tr("Which of the selected pieces"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editsAll->setObjectName("editsAll"_L1);
    m_showsRawText->setObjectName("rawText"_L1);
    m_properties->setRootIsDecorated(false);
    m_properties->header()->setDefaultSectionSize(110);
    m_properties->header()->moveSection(2, 1);
    m_traits->setPlaceholder(tr("Click a piece to see why it looks as it does."));

    auto* heading = new QGridLayout(m_heading);
    heading->setContentsMargins(2, 2, 2, 0);
    heading->addWidget(m_picture, 0, 0, 2, 1);
    heading->addWidget(m_name, 0, 1, 1, 2, Qt::AlignBottom);
    heading->addWidget(m_chooser, 0, 1, 1, 2, Qt::AlignBottom); // in the name's stead
    heading->addWidget(m_place, 1, 1, Qt::AlignTop);
    heading->addWidget(m_editsAll, 1, 2, Qt::AlignTop);
    heading->setColumnStretch(1, 1);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_traits, tr("Traits"));
    tabs->addTab(m_properties, tr("Properties"));
    auto* switches = new QHBoxLayout;
    switches->addWidget(m_keepsOrder);
    switches->addWidget(m_showsRawText);
    m_keepsOrder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_heading);
    column->addWidget(tabs, 1);
    column->addLayout(switches);
    m_heading->hide();

    connect(m_keepsOrder, &QCheckBox::toggled, this, &InspectorPanel::refreshSoon);
    connect(m_showsRawText, &QCheckBox::toggled, this, &InspectorPanel::refreshSoon);
    connect(m_chooser, &QComboBox::activated, this, [this] {
        m_shown = PieceId(m_chooser->currentData().toString());
        refreshSoon();
    });
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        if (!what.testFlag(Change::Selection))
            return;
        m_catalog.reset();
        m_shown = {};
        m_editsAll->setChecked(false);
    });
}

void InspectorPanel::showCatalogPiece(std::shared_ptr<const Catalog> catalog, qsizetype piece)
{
    m_catalog = std::move(catalog);
    m_catalogPiece = piece;
    refreshSoon();
}

void InspectorPanel::clear()
{
    m_heading->hide();
    m_name->clear();
    m_traits->setRows({});
    m_properties->setRows({});
}

void InspectorPanel::refresh()
{
    if (!m_catalog) {
        showSelection();
        return;
    }
    m_name->show();
    m_chooser->hide();
    m_editsAll->hide();
    present({m_catalog, &m_catalog->view},
            m_catalog->view.entities()[m_catalog->pieces[m_catalogPiece].handle]);
}

void InspectorPanel::showSelection()
{
    constexpr qsizetype mostListed = 200;
    const QList<PieceId> selection = document().selection();
    if (selection.isEmpty()) {
        clear();
        return;
    }
    if (!selection.contains(m_shown))
        m_shown = selection.last();
    const GameView& view = *document().view();
    Evaluation evaluation;
    m_chooser->clear();
    for (const PieceId& id : selection | std::views::reverse | std::views::take(mostListed))
        m_chooser->addItem(
            PieceInPlay(view.asSeen(evaluation), *view.entities().find(id)).shownName().simplified(),
            id.text());
    m_chooser->setCurrentIndex(m_chooser->findData(m_shown.text()));
    m_name->setVisible(selection.size() == 1);
    m_chooser->setVisible(selection.size() > 1);
    m_editsAll->setText(tr("Edit all %1").arg(selection.size()));
    m_editsAll->setVisible(selection.size() > 1);
    present(document().view(), *view.entities().find(m_shown));
}

void InspectorPanel::present(const std::shared_ptr<const GameView>& view, const Entity& entity)
{
    Evaluation evaluation;
    const PieceInPlay piece(view->asSeen(evaluation), entity);
    Inspection inspection = inspect(piece);
    inspection.name = piece.shownName();
    InspectionRows rows{&inspection, &piece, {}, document().images(), {}, {}};
    QStringList place{inspection.location == "offboard"_L1 ? QString()
                                                           : shownLocation(piece.asSeen(), piece.place()),
                      piece.glossary().map(inspection.map)};
    if (m_catalog) {
        const CatalogPiece& source = m_catalog->pieces[m_catalogPiece];
        for (qsizetype i = 0; i < inspection.traits.size(); ++i)
            inspection.traits[i].prototype = source.origins.value(i);
        inspection.name = source.isPrototype() ? source.slot->componentName() : inspection.name;
        place = {source.isPrototype() ? tr("A prototype")
                                      : tr("In the module: %1").arg(source.path.join(" / "_L1))};
    } else if (entity.isPiece()) {
        rows.editable = editableFields(*view, entity);
        rows.conditions = conditionsOf(*view, piece);
        rows.setField = [this](const EditableField& field, const QString& value) { setField(field, value); };
        rows.setStored = [this](const QString& name, const QString& value) {
            m_editor->edit({order::SetStored{editedPieces(), name, value}});
        };
    }
    place.removeAll(QString());

    m_heading->show();
    m_picture->setFigure(pieceFigure(view, entity.handle)(*document().images()), document().images());
    m_name->setText(inspection.name.simplified());
    m_place->setText(
        place.join(u" · "_s)
        + (entity.piece.isMasked ? u'\n' + tr("Masked: what is inside is not shown.") : QString()));
    const bool isRaw = m_showsRawText->isChecked();
    m_traits->setRows(m_keepsOrder->isChecked() ? rows.traitRows(isRaw) : rows.playersTraitRows(isRaw),
                      document().images());
    m_properties->setRows(rows.propertyRows());
}

QList<PieceId> InspectorPanel::editedPieces() const
{
    return m_editsAll->isChecked() ? document().selection() : QList{m_shown};
}

void InspectorPanel::setField(const EditableField& field, const QString& value)
{
    const GameView& view = *document().view();
    const Entity* shown = view.entities().find(m_shown);
    if (!shown || field.trait >= shown->piece.traitCount())
        return;
    // In the other pieces, the same trait may stand elsewhere in the chain, or be missing.
    QMap<qsizetype, QList<PieceId>> piecesByTrait{{field.trait, {m_shown}}};
    for (const PieceId& id : editedPieces()) {
        const Entity& other = *view.entities().find(id);
        const QList<EditableField> fields =
            id != m_shown && other.isPiece() ? editableFields(view, other) : QList<EditableField>();
        const auto same = std::ranges::find_if(fields, [&](const EditableField& candidate) {
            return candidate.name == field.name && candidate.field == field.field
                   && other.piece.trait(candidate.trait).prefix() == shown->piece.trait(field.trait).prefix();
        });
        if (same != fields.end())
            piecesByTrait[same->trait].append(id);
    }
    QList<Order> orders;
    for (const auto& [trait, pieces] : piecesByTrait.asKeyValueRange())
        orders.append(order::SetField{pieces, trait, field.field, value});
    m_editor->edit(orders);
}

} // namespace hexlens
