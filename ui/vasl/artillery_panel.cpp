#include "ui/vasl/artillery_panel.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace hexlens {
namespace {

using ArtilleryDeed = order::Artillery::Deed;

/// With its word, for those who cannot tell the colours apart.
QToolButton* chitButton(bool isRed)
{
    auto* chit = new QToolButton;
    QPixmap face(QSize(3, 4) * 5);
    face.fill(isRed ? QColor(205, 30, 30) : QColor(Qt::black));
    QIcon icon(face);
    icon.addPixmap(face, QIcon::Disabled);
    chit->setObjectName("chit"_L1);
    chit->setIcon(icon);
    chit->setText(isRed ? Tr::tr("red", "chit") : Tr::tr("black", "chit"));
    chit->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    return chit;
}

} // namespace

ArtilleryPanel::ArtilleryPanel(const Desk& desk)
    : DocumentPanel(*desk.document, Change::State), m_desk(desk), m_piles(new QScrollArea)
{
    setObjectName("artillery"_L1);
    m_piles->setWidgetResizable(true);
    m_piles->setFrameShape(QFrame::NoFrame);
    m_piles->setAccessibleName(tr("Artillery piles"));
    auto* add = new QPushButton(tr("Add a Pile…"));
    connect(add, &QPushButton::clicked, this, [this] {
        askForPile({ArtilleryDeed::Add}, {{}, {}, ArtilleryPile::Chits{.red = 3, .black = 8}, {}});
    });
    QVBoxLayout* column = tightColumn(this, 4);
    column->addWidget(m_piles, 1);
    column->addWidget(add);
}

void ArtilleryPanel::clear()
{
    m_shown.reset();
    if (QWidget* old = m_piles->takeWidget())
        old->deleteLater();
}

void ArtilleryPanel::refresh()
{
    const QList<ArtilleryPile> piles = document().view()->state().vasl.artillery;
    if (m_shown == piles)
        return;
    clear();
    m_shown = piles;
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page, 2);
    for (int number = 1; const ArtilleryPile& pile : piles)
        column->addWidget(makePile(number++, pile));
    if (piles.isEmpty())
        column->addWidget(plainLabel(tr("This game has no artillery pile yet.")), 0, Qt::AlignCenter);
    column->addStretch();
    m_piles->setWidget(page);
}

QWidget* ArtilleryPanel::makePile(int number, const ArtilleryPile& pile)
{
    auto* box =
        new QGroupBox(withoutMnemonics(pile.label.isEmpty() ? tr("Pile %1").arg(number) : pile.label));
    QVBoxLayout* column = tightColumn(box, 4);
    auto* drawn = new QHBoxLayout;
    for (int place = 1; const QChar letter : pile.drawn) {
        QToolButton* chit = chitButton(letter == u'r');
        chit->setEnabled(pile.chits.has_value());
        chit->setToolTip(tr("Put this chit back"));
        connect(chit, &QToolButton::clicked, this, [this, number, at = place++] {
            m_desk.editor->edit({order::Artillery{ArtilleryDeed::PutBack, number, at}});
        });
        drawn->addWidget(chit);
    }
    drawn->addStretch();
    column->addWidget(plainLabel(
        pile.chits ? tr("%1 black and %2 red are left.").arg(pile.chits->black).arg(pile.chits->red)
                   : tr("This is another player's pile.")));
    column->addLayout(drawn);
    if (!pile.chits)
        return box;
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
    };
    addButton(tr("Draw"),
              [this, number] { m_desk.editor->edit({order::Artillery{ArtilleryDeed::Draw, number}}); });
    addButton(tr("Change…"), [this, number, pile] { askForPile({ArtilleryDeed::Set, number}, pile); });
    addButton(tr("Remove"),
              [this, number] { m_desk.editor->edit({order::Artillery{ArtilleryDeed::Remove, number}}); });
    column->insertLayout(0, buttons); // above the chits, so that Draw stays under the pointer
    return box;
}

void ArtilleryPanel::askForPile(order::Artillery order, const ArtilleryPile& pile) const
{
    auto* dialog = new FormDialog(tr("Artillery pile"), tr("OK"), m_desk.window);
    const auto addNumber = [&](const char* name, const QString& label, int least, int value) {
        auto* field = dialog->add(name, label, new QSpinBox);
        field->setMinimum(least);
        field->setValue(value);
        return field;
    };
    const ArtilleryPile::Chits chits = pile.chits.value_or(ArtilleryPile::Chits{0, 0});
    const QLineEdit* label = dialog->add("label", tr("&Battery:"), new QLineEdit(pile.label));
    const QSpinBox* black = addNumber("black", tr("Bl&ack chits:"), 0, chits.black);
    const QSpinBox* red = addNumber("red", tr("&Red chits:"), 0, chits.red);
    const QLineEdit* hex =
        dialog->add("observer", tr("Off-board observer's &hex:"), new QLineEdit(pile.observer.value(0)));
    const QSpinBox* level = addNumber("observerLevel", tr("His &level:"), -9, pile.observer.value(1).toInt());
    if (!pile.drawn.isEmpty())
        dialog->explain(tr("If you change the number of chits, the drawn ones are cleared."));
    dialog->ask([=, editor = m_desk.editor]() mutable -> Result<void> {
        order.label = label->text();
        order.black = black->value();
        order.red = red->value();
        order.observerHex = hex->text();
        order.observerLevel = level->value();
        TRY(editor->check({order}));
        editor->edit({order});
        return {};
    });
}

} // namespace hexlens
