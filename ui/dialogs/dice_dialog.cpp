#include "ui/dialogs/dice_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dice_chart.h"
#include "ui/widgets/row_view.h"

#include <QDialogButtonBox>
#include <QHeaderView>

namespace hexlens {

DiceDialog::DiceDialog(const Document& document, QWidget* parent)
    : QDialog(parent),
      m_list(new RowView("diceList", {tr("Dice"), tr("Player"), tr("Rolls"), tr("Mean")}, 0)),
      m_chart(new DiceChart),
      m_verdict(plainLabel())
{
    const qsizetype last = document.lastKnownStep();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(last < document.stepCount() ? tr("Dice up to step %1").arg(last) : tr("Dice"));
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_verdict->setObjectName("diceVerdict"_L1);
    m_verdict->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addWidget(m_chart, 0, 1);
    grid->addWidget(m_verdict, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(0, 1);
    resize(900, 460);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { present(index.row()); });
    m_job.start([game = document.game(),
                 last](const Progress& /*progress*/) { return tallyRolls(rollsOf(*game, last)); },
                [this](const QList<DiceTally>& tallies) { list(tallies); });
}

void DiceDialog::list(const QList<DiceTally>& tallies)
{
    m_tallies = tallies;
    std::vector<Row> rows;
    for (const DiceTally& tally : tallies)
        rows.push_back(
            {{tally.type, tally.who(), QString::number(tally.count), locale().toString(tally.mean, 'f', 2)}});
    m_list->setPlaceholder(tr("Nobody has rolled dice in this log."));
    m_list->setRows(std::move(rows));
    m_list->setCurrentIndex(m_list->rows().index(0, 0, {}));
}

void DiceDialog::present(int index)
{
    if (index < 0)
        return;
    m_chart->setTally(m_tallies[index]);
    m_verdict->setText(m_tallies[index].verdictText());
}

} // namespace hexlens
