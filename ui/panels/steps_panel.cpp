#include "ui/panels/steps_panel.h"

#include "ui/panels/chat_view.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTableView>

namespace hexlens {

StepsPanel::StepsPanel(Document& document, QWidget* parent)
    : DocumentPanel(document, Change::State | Change::Timeline, parent),
      m_search(searchField(tr("Search the steps and the chat"))),
      m_player(new QComboBox),
      m_kind(new QComboBox),
      m_onlySelected(new QCheckBox(tr("Selected piece"))),
      m_model(new StepModel(this)),
      m_list(new QTableView),
      m_chat(new ChatView),
      m_say(new QLineEdit)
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
    m_say->setObjectName("say"_L1);
    m_say->setPlaceholderText(tr("Write in the chat"));
    m_say->setAccessibleName(m_say->placeholderText());
    setUpList();

    auto* filters = new QHBoxLayout;
    for (QComboBox* box : {m_player, m_kind}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        filters->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &StepsPanel::filterAnew);
    }
    auto* search = new QHBoxLayout;
    search->addWidget(m_search, 1);
    search->addWidget(m_onlySelected);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_list);
    split->addWidget(m_chat);
    split->setSizes({2000, 1000});
    QVBoxLayout* column = tightColumn(this, 3);
    column->addLayout(search);
    column->addLayout(filters);
    column->addWidget(split, 1);
    column->addWidget(m_say);

    connect(m_search, &QLineEdit::textChanged, this, &StepsPanel::filterAnew);
    connect(m_onlySelected, &QCheckBox::toggled, &document, &Document::setShowsPath);
    connect(m_onlySelected, &QCheckBox::toggled, this, &StepsPanel::filterAnew);
    connect(m_chat, &ChatView::stepChosen, &document, &Document::goTo);
    connect(m_say, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = m_say->text().trimmed(); !text.isEmpty())
            emit said(text);
        m_say->clear();
    });
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Timeline)
            || (what.testFlag(Change::Selection) && m_onlySelected->isChecked()))
            filterAnew();
        // After a jump the whole list must be drawn anew, which can wait until the jumping ends.
        const qsizetype step = this->document().step();
        if (what.testFlag(Change::State) && std::abs(step - std::exchange(m_lastStep, step)) <= 1)
            markCurrentStep();
    });
}

void StepsPanel::setUpList()
{
    m_list->setObjectName("stepList"_L1);
    m_list->setAccessibleName(tr("Steps"));
    m_list->setModel(m_model);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setTabKeyNavigation(false);
    m_list->setMinimumHeight(60);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    QHeaderView* header = m_list->horizontalHeader();
    header->hide();
    header->setSectionResizeMode(1, QHeaderView::Stretch);
    header->resizeSection(0, fontMetrics().horizontalAdvance(u"00000"_s));
    m_list->setIconSize({4, fontMetrics().height()});
    // The view would put off its layout, and so could not yet scroll to a new row.
    connect(m_model, &StepModel::modelReset, m_list, &QTableView::doItemsLayout);
    connect(m_model, &StepModel::rowsInserted, m_list, &QTableView::doItemsLayout);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // Gaining the focus makes a row current, but selects none.
                if (!m_isMarking && current.isValid() && m_list->selectionModel()->isSelected(current))
                    document().goTo(m_model->stepAt(current.row()));
            });
    connect(m_list, &QTableView::pressed, this,
            [this](const QModelIndex& row) { document().goTo(m_model->stepAt(row.row())); });
}

void StepsPanel::setSkipsUndone(bool skips)
{
    m_skipsUndone = skips;
    filterAnew();
}

void StepsPanel::filterAnew()
{
    m_needsFiltering = true;
    refreshSoon();
}

void StepsPanel::clear()
{
    m_filtering.cancel();
    m_model->setSteps({}, {});
    m_player->clear();
    m_chat->startAnew(document().view()->module().assets());
}

void StepsPanel::listPlayers()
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

void StepsPanel::listSteps()
{
    StepFilter filter{.words = m_search->text().simplified(), .skipsUndone = m_skipsUndone};
    if (m_player->currentIndex() > 0)
        filter.player = m_player->currentText();
    if (m_kind->currentIndex() > 0)
        filter.kind = static_cast<StepKind>(m_kind->currentData().toInt());
    if (const QList<PieceId> selection = document().selection(); m_onlySelected->isChecked())
        filter.pieces.emplace(selection.begin(), selection.end());
    const QList<StepReport> reports = document().reports();
    m_filtering.start(
        [filter, reports](const Progress& progress) { return filter.stepsIn(reports, progress); },
        [this, reports](const QList<qsizetype>& steps) {
            m_model->setSteps(reports, steps);
            markCurrentStep();
        });
}

void StepsPanel::refresh()
{
    listPlayers();
    if (std::exchange(m_needsFiltering, false))
        listSteps();
    markCurrentStep();
    m_chat->showLatest(document());
}

void StepsPanel::markCurrentStep()
{
    const QScopedValueRollback marking(m_isMarking, true);
    m_model->setLastStep(document().lastKnownStep());
    const int row = m_model->rowAtOrBefore(document().step());
    const QModelIndex index = m_model->index(row, 1);
    m_list->setCurrentIndex(index);
    if (row < 0 || m_model->stepAt(row) != document().step())
        m_list->clearSelection();
    if (row < 0)
        m_list->scrollToTop();
    else
        m_list->scrollTo(index);
}

} // namespace hexlens
