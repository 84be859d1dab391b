#include "ui/record/piece_card.h"

#include "core/queries/chat.h"
#include "ui/models/row_model.h"
#include "ui/models/value_editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QMenu>
#include <QToolButton>

#include <ranges>

namespace hexlens {

PieceCard::PieceCard(const Desk& desk)
    : DocumentPanel(*desk.document, Change::State | Change::Selection),
      m_desk(desk),
      m_picture(new FigureView(1.5)),
      m_name(plainLabel()),
      m_place(plainLabel()),
      m_links(new QLabel)
{
    const int line = fontMetrics().height();
    setObjectName("pieceCard"_L1);
    setFixedHeight(5 * line + 8); // so that the record under it stays still
    QFont bold = font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setObjectName("cardName"_L1);
    m_place->setObjectName("cardPlace"_L1);
    m_links->setObjectName("cardConditions"_L1);
    m_links->setAccessibleName(tr("What can change about the piece"));
    m_links->setTextFormat(Qt::RichText);
    m_links->setWordWrap(true);
    m_links->setAlignment(Qt::AlignTop);
    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_links->setFocusPolicy(Qt::TabFocus);
    m_links->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QLabel* label : {m_name, m_place})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_picture->setFixedWidth(4 * line);
    auto* traits = new QToolButton;
    traits->setText(tr("Traits"));
    traits->setToolTip(tr("Open the piece's whole chain of traits"));
    traits->setAutoRaise(true);
    traits->setFixedHeight(line + 4);
    m_traits = traits;

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 0, 0, 0);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_picture, 0, 0, 3, 1);
    grid->addWidget(m_name, 0, 1, 1, 2);
    grid->addWidget(m_place, 1, 1);
    grid->addWidget(traits, 1, 2);
    grid->addWidget(m_links, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);

    connect(traits, &QToolButton::clicked, this, &PieceCard::traitsWanted);
    connect(m_links, &QLabel::linkActivated, this, [this](const QString& link) {
        if (const int index = link.toInt(); index < m_conditions.size())
            change(m_conditions[index]);
    });
}

void PieceCard::clear()
{
    m_conditions.clear();
    m_picture->hide();
    m_traits->hide();
    m_name->clear();
    m_name->setToolTip({});
    m_place->clear();
    m_links->setText(u"<p align='center' style='color: %1'>%2</p>"_s.arg(
        palette().placeholderText().color().name(QColor::HexArgb),
        tr("Click a piece to see it here.").toHtmlEscaped()));
}

void PieceCard::changeEvent(QEvent* event)
{
    DocumentPanel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refreshSoon(); // its text names its colours
}

void PieceCard::refresh()
{
    const QList<PieceId> selection = document().selection();
    if (selection.isEmpty()) {
        clear();
        return;
    }
    m_piece = selection.last();
    const std::shared_ptr<const GameView>& view = document().view();
    const Entity& entity = *view->entities().find(m_piece);
    Evaluation evaluation;
    const PieceInPlay piece(view->asSeen(evaluation), entity);
    m_conditions = conditionsOf(*view, piece);

    QStringList place{entity.isDeck() ? tr("%n card(s)", nullptr, toInt(entity.members.size()))
                                      : shownLocation(piece.asSeen(), piece.place())};
    if (piece.place().map && (place.first().isEmpty() || place.first() == "offboard"_L1))
        place = {piece.glossary().map(view->module().map(*piece.place().map).name)};
    if (selection.size() > 1)
        place.append(tr("1 of %1").arg(selection.size()));
    const QString name = withoutMarkup(piece.shownName());
    m_picture->setFigure(pieceFigure(view, entity.handle)(*document().images()), document().images());
    m_picture->show();
    m_traits->show();
    layout()->activate();
    m_name->setText(m_name->fontMetrics().elidedText(name.isEmpty() ? tr("A piece without a name") : name,
                                                     Qt::ElideRight, m_name->width()));
    m_name->setToolTip(plainToolTip(name));
    m_place->setText(
        fontMetrics().elidedText(withoutMarkup(place.join(u" · "_s)), Qt::ElideRight, m_place->width()));
    m_links->setText(conditionsHtml());
}

QString PieceCard::conditionsHtml() const
{
    constexpr qsizetype mostShown = 8;
    QStringList links;
    for (const PieceCondition& condition : m_conditions | std::views::take(mostShown)) {
        const QColor ink =
            condition.isInForce ? palette().link().color() : palette().placeholderText().color();
        links.append(u"<a href='%1' style='color: %2; text-decoration: none; font-weight: %3'>%4</a>"_s.arg(
            QString::number(links.size()), ink.name(QColor::HexArgb),
            condition.isInForce ? u"bold"_s : u"normal"_s,
            QString((condition.isInForce ? u"☑ "_s : u"☐ "_s) + condition.text)
                .toHtmlEscaped()
                .replace(u' ', "&nbsp;"_L1)));
    }
    return links.join(u" &nbsp;"_s);
}

void PieceCard::change(const PieceCondition& condition)
{
    // In play, only the module's own commands change a piece.
    if (m_desk.editor->workspace() != Workspace::Edit) {
        emit m_desk.activePane().view().menuRequested(mapToGlobal(rect().center()));
        return;
    }
    const EditableField& field = condition.field;
    const auto set = [editor = m_desk.editor, piece = m_piece, field](const QString& value) {
        editor->edit({order::SetField{{piece}, field.trait, field.field, value}});
    };
    constexpr qsizetype mostChoices = 24;
    if (field.rule.editor == ValueRule::Editor::Flag) {
        set(flagText(field.value != "true"_L1));
    } else if (field.rule.choices.isEmpty() || field.rule.choices.size() > mostChoices) {
        emit traitsWanted();
    } else {
        auto* menu = new QMenu(this);
        connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        for (const ValueRule::Choice& choice : field.rule.choices) {
            QAction* action = menu->addAction(withoutMnemonics(distinctText(field.rule, choice)),
                                              m_desk.editor, [set, choice] { set(choice.value); });
            action->setCheckable(true);
            action->setChecked(choice.value == field.value);
        }
        menu->popup(m_links->mapToGlobal(QPoint(0, fontMetrics().height())));
    }
}

} // namespace hexlens
