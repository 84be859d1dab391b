#include "ui/record/record_panel.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <ranges>

namespace hexlens {

RecordPanel::RecordPanel(Document& document, QWidget* card)
    : DocumentPanel(document, Change::State | Change::Timeline),
      m_card(card),
      m_search(searchField(tr("Search the record"))),
      m_player(new QComboBox),
      m_kind(new QComboBox),
      m_onlySelected(new QCheckBox(tr("Selected piece"))),
      m_model(new StepModel(this)),
      m_list(new RecordView(*m_model)),
      m_say(new QLineEdit)
{
    m_say->setObjectName("say"_L1);
    m_say->setPlaceholderText(tr("Write in the chat"));
    m_say->setAccessibleName(m_say->placeholderText());

    QVBoxLayout* column = tightColumn(this, 3);
    column->setSizeConstraint(QLayout::SetNoConstraint); // the card gives way in a low panel
    setMinimumSize(14 * fontMetrics().height(), 9 * fontMetrics().height());
    column->addWidget(card);
    column->addLayout(makeFilters());
    column->addWidget(m_list, 1);
    column->addWidget(m_say);

    connect(m_say, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = m_say->text().trimmed(); !text.isEmpty())
            emit said(text);
        m_say->clear();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // Gaining the focus makes a row current, but selects none.
                if (!m_isMarking && current.isValid() && m_list->selectionModel()->isSelected(current))
                    this->document().goTo(m_model->stepAt(current.row()));
            });
    connect(m_list, &QTableView::pressed, this,
            [this](const QModelIndex& row) { this->document().goTo(m_model->stepAt(row.row())); });
    connect(&document, &Document::changed, this, &RecordPanel::follow);
}

QLayout* RecordPanel::makeFilters()
{
    m_search->setObjectName("stepSearch"_L1);
    m_player->setObjectName("stepPlayer"_L1);
    m_player->setAccessibleName(tr("Player"));
    m_kind->setObjectName("stepKind"_L1);
    m_kind->setAccessibleName(tr("Kind of step"));
    m_kind->addItem(tr("All steps"));
    for (const auto& [text, kind] : {std::pair(tr("Moves"), StepKind::Move),
                                     {tr("Changes"), StepKind::Change},
                                     {tr("Dice"), StepKind::Dice},
                                     {tr("Talk"), StepKind::Talk},
                                     {tr("Turns"), StepKind::Turn},
                                     {tr("Decks"), StepKind::Deck},
                                     {tr("New logs"), StepKind::NewLog}})
        m_kind->addItem(text, qToUnderlying(kind));
    m_onlySelected->setObjectName("onlySelected"_L1);
    m_onlySelected->setToolTip(tr("List the selected piece's history, and draw its path on the map"));

    auto* grid = new QGridLayout;
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_onlySelected, 0, 1);
    grid->addWidget(m_player, 1, 0);
    grid->addWidget(m_kind, 1, 1);
    grid->setColumnStretch(0, 1);
    for (QComboBox* box : {m_player, m_kind}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &RecordPanel::filterAnew);
    }
    connect(m_search, &QLineEdit::textChanged, this, &RecordPanel::filterAnew);
    connect(m_onlySelected, &QCheckBox::toggled, &document(), &Document::setShowsPath);
    connect(m_onlySelected, &QCheckBox::toggled, this, &RecordPanel::filterAnew);
    return grid;
}

void RecordPanel::follow(ChangeSet what)
{
    if (what.testFlag(Change::Timeline) || (what.testFlag(Change::Selection) && m_onlySelected->isChecked()))
        filterAnew();
    if (!what.testFlag(Change::State))
        return;
    const qsizetype stride = std::abs(document().step() - std::exchange(m_lastStep, document().step()));
    m_hasTurned = m_hasTurned || stride > 0;
    // After a jump the whole list must be drawn anew, which can wait until the jumping ends.
    if (stride <= 1 && isVisible())
        markCurrentStep();
}

void RecordPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_card->setVisible(height() >= 24 * fontMetrics().height());
}

void RecordPanel::setSkipsUndone(bool skips)
{
    m_skipsUndone = skips;
    filterAnew();
}

void RecordPanel::filterAnew()
{
    m_needsFiltering = true;
    refreshSoon();
}

void RecordPanel::clear()
{
    m_filtering.cancel();
    m_model->setSteps({}, {});
    m_player->clear();
    m_hasTurned = true;
    m_list->setPlaceholder(document().stepCount() > 0 ? tr("Reading the steps…") : QString());
}

void RecordPanel::listPlayers()
{
    QStringList players;
    for (const StepReport& report : document().reports() | std::views::take(document().lastKnownStep())) {
        if (!report.player.isEmpty() && !players.contains(report.player))
            players.append(report.player);
    }
    const int chosen = m_player->currentIndex() > 0 ? toInt(players.indexOf(m_player->currentText())) + 1 : 0;
    m_player->clear();
    m_player->addItems(QStringList{tr("Everyone")} + players);
    m_player->setCurrentIndex(chosen);
}

void RecordPanel::listSteps()
{
    StepFilter filter{.words = m_search->text().simplified(), .skipsUndone = m_skipsUndone};
    if (m_player->currentIndex() > 0)
        filter.player = m_player->currentText();
    if (m_kind->currentIndex() > 0)
        filter.kind = static_cast<StepKind>(m_kind->currentData().toInt());
    if (const QList<PieceId> selection = document().selection(); m_onlySelected->isChecked())
        filter.pieces.emplace(selection.begin(), selection.end());

    const bool isNarrowed =
        !filter.words.isEmpty() || !filter.player.isEmpty() || filter.kind || filter.pieces;
    const StepModel::Source source{document().game(), document().reports(), document().view()->viewer().name,
                                   filter.pieces.value_or(QSet<PieceId>())};
    m_filtering.start([filter, reports = source.reports](
                          const Progress& progress) { return filter.stepsIn(reports, progress); },
                      [=, this](QList<qsizetype> steps) {
                          if (!isNarrowed && !source.game->timeline[0].outcome.chat.isEmpty())
                              steps.prepend(0);
                          if (source.reports.size() == source.game->timeline.stepCount())
                              m_list->setPlaceholder(isNarrowed
                                                         ? tr("No step is like that.")
                                                         : tr("Moves, dice and chat will be listed here."));
                          m_model->setSteps(source, steps);
                          markCurrentStep();
                      });
}

void RecordPanel::refresh()
{
    listPlayers();
    if (std::exchange(m_needsFiltering, false))
        listSteps();
    markCurrentStep();
}

void RecordPanel::markCurrentStep()
{
    const QScopedValueRollback marking(m_isMarking, true);
    m_model->setLastStep(document().lastKnownStep());
    m_list->setStep(document().step(), std::exchange(m_hasTurned, false));
}

} // namespace hexlens
