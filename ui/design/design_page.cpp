#include "ui/design/design_page.h"

#include "core/codec/sequence.h"
#include "core/design/names/holdings.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/trait_form.h"
#include "ui/design/board_editor.h"
#include "ui/design/component_list.h"
#include "ui/design/field_form.h"
#include "ui/design/findings_panel.h"
#include "ui/design/piece_editor.h"
#include "ui/design/piece_table.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace hexlens {
namespace {

QWidget* columnOf(const QList<QWidget*>& widgets, qsizetype stretched)
{
    auto* holder = new QWidget;
    QVBoxLayout* column = tightColumn(holder);
    for (qsizetype i = 0; i < widgets.size(); ++i)
        column->addWidget(widgets[i], i == stretched ? 1 : 0);
    return holder;
}

QSplitter* splitterOf(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& parts)
{
    auto* splitter = new QSplitter(orientation);
    QList<int> sizes;
    for (const auto& [part, share] : parts) {
        splitter->addWidget(part);
        sizes.append(share * 100);
    }
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    return splitter;
}

QString imageOfComponent(const Element& element)
{
    const Form form = formOf(element);
    const auto image = std::ranges::find(form, FieldType::Image, &FormField::type);
    return image == form.end() || image->value.startsWith(u'/') ? QString() : image->value;
}

} // namespace

DesignPage::DesignPage(const Design& design)
    : m_document(new DesignDocument(design, this)),
      m_toolBar(new QToolBar),
      m_search(searchField(tr("Name, kind, gpid or trait"))),
      m_components(new ComponentList(*m_document)),
      m_piece(new PieceEditor(*m_document)),
      m_board(new BoardEditor(*m_document)),
      m_table(new PieceTable(*m_document)),
      m_image(new FigureView(2)),
      m_stage(new QStackedWidget),
      m_hint(plainLabel()),
      m_title(plainLabel()),
      m_form(new FieldForm)
{
    setObjectName("designPage"_L1);
    m_search->setObjectName("componentSearch"_L1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_piece, m_board, m_image})
        m_stage->addWidget(part);
    for (QLabel* label : {m_hint, m_title}) {
        label->setMargin(6);
        label->setWordWrap(true);
    }
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    QSplitter* middle = splitterOf(
        Qt::Vertical, {{columnOf({m_hint, m_stage}, 1), 82}, {new FindingsPanel(*m_document), 18}});
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_toolBar);
    column->addWidget(splitterOf(Qt::Horizontal, {{columnOf({m_search, m_components}, 1), 24},
                                                  {middle, 48},
                                                  {columnOf({m_title, m_form}, 1), 28}}),
                      1);

    connect(m_search, &QLineEdit::textChanged, m_components, &ComponentList::search);
    connect(m_document, &DesignDocument::changed, this, &DesignPage::showStage);
    connect(m_document, &DesignDocument::selectionChanged, this, &DesignPage::showStage);
    connect(m_piece, &PieceEditor::traitChanged, this, &DesignPage::showForm);
    connect(m_form, &FieldForm::imageWanted, this, &DesignPage::takeImage);
    connect(m_form, &FieldForm::typingGivenUp, this, [this] { m_document->preview({}); });
    connect(m_form, &FieldForm::typed, this, [this](const QString& field, const QString& text) {
        // A component's name shows in no picture, and following it takes time.
        if (m_formTarget.contains("trait"_L1) || (m_stage->currentWidget() == m_board && field != "name"_L1))
            m_document->preview(orderToSet(field, text));
    });
    connect(m_form, &FieldForm::entered, this, [this](const QString& field, const QString& text) {
        m_document->apply(tr("Change %1").arg(field), {orderToSet(field, text)});
        showForm();
    });
    showStage();
}

DesignPage::~DesignPage()
{
    // A field that loses its focus on the way out must not reach the document.
    m_form->disconnect(this);
    m_document->disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // before the document, which they use
}

void DesignPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void DesignPage::commit()
{
    m_form->commit();
    if (m_table->isAncestorOf(focusWidget()))
        m_table->setFocus(); // which ends the editing of a cell
}

void DesignPage::showStage()
{
    const Element* element = m_document->selected();
    const QString image = element ? imageOfComponent(*element) : m_document->selection().image;
    const auto holdsPieces = [&] {
        return std::ranges::any_of(element->descendants(),
                                   [](const Element* one) { return isPieceSlot(*one); });
    };
    if (element != nullptr && holdsPiece(*element)) {
        m_stage->setCurrentWidget(m_piece);
    } else if (element != nullptr && BoardEditor::boardOf(m_document->design(), *element) != nullptr) {
        m_stage->setCurrentWidget(m_board);
    } else if (element != nullptr && holdsPieces()) {
        m_stage->setCurrentWidget(m_table);
    } else {
        m_image->setFigure(image.isEmpty() ? Figure() : Figure::of(m_document->images()->image(image)),
                           m_document->images());
        m_stage->setCurrentWidget(m_image);
    }
    m_hint->setText(m_board->hint());
    m_hint->setVisible(m_stage->currentWidget() == m_board);
    showForm();
}

std::optional<int> DesignPage::traitInForm() const
{
    const Element* element = m_document->selected();
    const std::optional<std::pair<int, DefinedTrait>> trait = m_piece->trait();
    // A prototype's basic piece is a dummy, so its own fields take that place.
    if (element == nullptr || !holdsPiece(*element) || !trait
        || (!isPieceSlot(*element) && trait->second.prefix() == "piece"_L1))
        return std::nullopt;
    return trait->first;
}

void DesignPage::showForm()
{
    const Design& design = m_document->design();
    const Element* element = m_document->selected();
    const std::optional<int> index = traitInForm();
    const DefinedTrait trait = m_piece->trait().value_or(std::pair<int, DefinedTrait>()).second;
    const QString subject = u"%1 %2 %3"_s.arg(qToUnderlying(m_document->selection().component))
                                .arg(index.value_or(-1))
                                .arg(index ? trait.prefix() : QString());
    Form form;
    if (element != nullptr)
        form = index ? formOf(trait) : formOf(*element);
    for (FormField& field : form) {
        if (const Element* slot =
                field.name == "marker"_L1 ? slotAt(design.tree().root(), field.value) : nullptr)
            field.value = design.tree().addressOf(*slot);
    }
    if (element == nullptr)
        m_title->setText(m_document->selection().image);
    else
        m_title->setText(index ? trait.parsed()->title() : kindTitleOf(*element));
    m_formTarget = m_document->forSelected({{"do"_L1, "set"_L1}});
    if (index) {
        m_formTarget.insert("trait"_L1, *index);
        m_formTarget.insert("own"_L1, true);
    }
    m_form->setForm(subject, form, [this](const FormField& field) { return offersFor(field); });
}

QJsonObject DesignPage::orderToSet(const QString& field, const QString& text) const
{
    QJsonObject order = m_formTarget;
    order.insert("fields"_L1, QJsonObject{{field, text}});
    return order;
}

QStringList DesignPage::offersFor(const FormField& field) const
{
    const Design& design = m_document->design();
    const DefinedTrait trait = m_piece->trait().value_or(std::pair<int, DefinedTrait>()).second;
    const Holding holding = traitInForm()
                                ? holdingOf(*trait.parsed(), {field.name, field.type, field.value}, false)
                                : holdingOf(*m_document->selected(), field.name);
    QStringList offers;
    if (holding.shape == Holding::Shape::Marker) {
        for (const Element* element : design.tree().all()) {
            if (isPieceSlot(*element))
                offers.append(design.tree().addressOf(*element));
        }
    } else if (holding.kind == NameKind::File) {
        offers = design.draft().files();
        offers.removeIf([](const QString& entry) { return entry.startsWith("images/"_L1); });
    } else if (holding.kind == NameKind::Image) {
        offers = design.module()
                     ->assets()
                     .entries()
                     .filter(QRegularExpression(u"^images/"_s))
                     .replaceInStrings(QRegularExpression(u"^images/"_s), {});
    } else if (holding.role != Mention::Role::Defines) {
        offers = design.names().definedNames(holding.kind);
    }
    return offers;
}

void DesignPage::takeImage(const QString& field)
{
    askForFiles(
        this, tr("Choose a picture"), tr("Pictures (*.png *.jpg *.jpeg *.gif *.svg)"),
        [this, field](const QStringList& paths) {
            const DefinedTrait trait = m_piece->trait().value_or(std::pair<int, DefinedTrait>()).second;
            const FormField known =
                findField(traitInForm() ? formOf(trait) : formOf(*m_document->selected()), field)
                    .value_or(FormField{});
            QStringList names = known.type == FieldType::ImageList ? splitList(known.value) : QStringList();
            for (const QString& path : paths)
                names.append(QFileInfo(path).fileName());
            m_document->apply(tr("Change %1").arg(field),
                              {{{"do"_L1, "image"_L1}, {"file"_L1, QJsonArray::fromStringList(paths)}},
                               orderToSet(field, known.type == FieldType::ImageList ? joinSequence(names, ',')
                                                                                    : names.last())});
        });
}

} // namespace hexlens
