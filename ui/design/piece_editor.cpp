#include "ui/design/piece_editor.h"

#include "core/design/parts/trait_form.h"
#include "core/game/game_view.h"
#include "core/game/piece_in_play.h"
#include "core/queries/chat.h"
#include "ui/models/row_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace hexlens {

PieceEditor::PieceEditor(DesignDocument& document)
    : m_document(&document), m_picture(new FigureView(3)), m_name(plainLabel()), m_list(new QListWidget)
{
    m_picture->setObjectName("piecePicture"_L1);
    m_name->setObjectName("pieceName"_L1);
    m_name->setAlignment(Qt::AlignCenter);
    m_name->setWordWrap(true);
    m_list->setObjectName("traitList"_L1);
    m_list->setAccessibleName(tr("Traits"));
    m_list->setUniformItemSizes(true);
    QVBoxLayout* column = tightColumn(this, 6);
    column->setSpacing(6);
    column->addWidget(m_picture, 2);
    column->addWidget(m_name);
    column->addWidget(m_list, 3);
    column->addWidget(makeButtons());

    connect(&document, &DesignDocument::changed, this, [this] { showTraits(m_list->currentRow()); });
    connect(&document, &DesignDocument::selectionChanged, this, [this] { showTraits(m_list->currentRow()); });
    connect(&document, &DesignDocument::shownChanged, this, &PieceEditor::showPicture);
    connect(m_list, &QListWidget::currentRowChanged, this, &PieceEditor::traitChanged);
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        const Design& design = m_document->design();
        const DefinedTrait used = m_traits.value(index.row());
        if (const Element* prototype =
                used.prefix() == "prototype"_L1 ? design.module()->prototypes().find(used.name()) : nullptr)
            m_document->select({design.idOf(*prototype)});
    });
}

QWidget* PieceEditor::makeButtons()
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto add = [&](const char* name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(QLatin1StringView(name));
        row->addWidget(button);
        return button;
    };
    auto* kinds = new QMenu(this);
    QList<DefinedTrait> all = newTraits();
    std::ranges::sort(all, [](const DefinedTrait& one, const DefinedTrait& other) {
        return one.parsed()->title().localeAwareCompare(other.parsed()->title()) < 0;
    });
    for (const DefinedTrait& kind : std::as_const(all)) {
        kinds
            ->addAction(kind.parsed()->title(), this,
                        [this, prefix = kind.prefix()] {
                            changeTraits(tr("Add a Trait"),
                                         {{"do"_L1, "add-trait"_L1}, {"trait"_L1, prefix}, {"at"_L1, 0}}, 0);
                        })
            ->setObjectName(kind.prefix());
    }
    add("addTrait", tr("Add a Trait"))->setMenu(kinds);
    QPushButton* remove = add("deleteTrait", tr("Remove"));
    QPushButton* up = add("traitOutwards", tr("Outwards"));
    QPushButton* down = add("traitInwards", tr("Inwards"));
    row->addStretch();
    connect(remove, &QPushButton::clicked, this, [this] {
        changeTraits(tr("Remove a Trait"), {{"do"_L1, "delete-trait"_L1}, {"trait"_L1, m_list->currentRow()}},
                     m_list->currentRow());
    });
    connect(up, &QPushButton::clicked, this, [this] { moveTrait(-1); });
    connect(down, &QPushButton::clicked, this, [this] { moveTrait(1); });
    connect(this, &PieceEditor::traitChanged, this, [=, this] {
        const int index = m_list->currentRow();
        const int basic = m_list->count() - 1;
        remove->setEnabled(index < basic);
        up->setEnabled(index > 0 && index < basic);
        down->setEnabled(index < basic - 1);
    });
    return buttons;
}

void PieceEditor::changeTraits(const QString& title, QJsonObject order, int nextRow)
{
    order.insert("own"_L1, true);
    if (m_document->apply(title, {m_document->forSelected(order)}))
        m_list->setCurrentRow(nextRow);
}

void PieceEditor::moveTrait(int by)
{
    const int from = m_list->currentRow();
    changeTraits(tr("Move a Trait"), {{"do"_L1, "move-trait"_L1}, {"trait"_L1, from}, {"to"_L1, from + by}},
                 from + by);
}

std::optional<std::pair<int, DefinedTrait>> PieceEditor::trait() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < m_traits.size() ? std::optional(std::pair(row, m_traits[row])) : std::nullopt;
}

void PieceEditor::showTraits(int row)
{
    const Element* element = m_document->selected();
    const bool isPiece = element != nullptr && holdsPiece(*element);
    const QList<DefinedTrait> traits =
        isPiece ? Definition::parse(element->text).value_or(Definition()).traits : QList<DefinedTrait>();
    const bool isOther =
        std::exchange(m_shown, m_document->selection().component) != m_document->selection().component;
    if (traits == m_traits && !isOther)
        return;
    m_traits = traits;
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->count() > traits.size())
            delete m_list->takeItem(m_list->count() - 1);
        for (int i = 0; i < traits.size(); ++i) {
            QListWidgetItem* item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
            const bool isDummy = i == traits.size() - 1 && !isPieceSlot(*element);
            item->setText(isDummy ? tr("(the piece that uses this prototype)")
                                  : traits[i].label().simplified());
        }
        m_list->setCurrentRow(isOther ? m_list->count() - 1
                                      : std::clamp(row, 0, std::max(m_list->count() - 1, 0)));
    }
    emit traitChanged();
}

/// A prototype is shown on the first piece that has it.
void PieceEditor::showPicture()
{
    const Design& design = m_document->shown();
    const Element* element = design.element(m_document->selection().component);
    if (element == nullptr || !holdsPiece(*element))
        return;
    const QString prototype = isPieceSlot(*element) ? QString() : element->value("name");
    const QList<Use> users =
        prototype.isEmpty() ? QList<Use>() : design.names().where([&](const Mention& mention) {
            return mention.kind == NameKind::Prototype && mention.role == Mention::Role::Needs
                   && mention.name == prototype;
        });
    const auto user = std::ranges::find_if(
        users, [](const Use& use) { return isPieceSlot(*use.element) && !use.mention.where.contains(u'▸'); });
    TraitPool pool(design.module()->traits());
    Diagnostics amongTheProblems;
    Result<ExpandedPiece> expanded = design.module()->prototypes().expand(
        user == users.end() ? *element : *user->element, pool, amongTheProblems);
    if (!expanded || !expanded->piece.hasBasicPiece()) {
        m_picture->setFigure({}, m_document->images());
        m_name->setText(expanded ? QString() : expanded.error().message);
        return;
    }
    GameState state(design.module());
    const Handle handle = state.entities.add({.piece = std::move(expanded->piece)});
    const auto view = std::make_shared<const GameView>(state, Viewpoint{.isReferee = true});
    m_picture->setFigure(pieceFigure(view, handle)(*m_document->images()), m_document->images());
    Evaluation evaluation;
    const QString name =
        withoutMarkup(PieceInPlay(view->asSeen(evaluation), view->entities()[handle]).name());
    m_name->setText(user == users.end() ? name : tr("Shown on %1").arg(name));
}

} // namespace hexlens
