#include "ui/pack/rules_panel.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace hexlens {
namespace {

QList<pack::Ruling> matchesIn(const pack::Rulebooks& books, const QString& words)
{
    if (words.trimmed().isEmpty())
        return books.all();
    const bool isReference = std::ranges::any_of(words, [](QChar character) { return character.isDigit(); });
    const Result<QList<pack::Ruling>> named = isReference ? books.find(words) : fail(QString());
    return named ? *named : books.search(words, 50);
}

} // namespace

RulesPanel::RulesPanel(PackStore& store)
    : m_store(&store),
      m_search(searchField(tr("Words or a rule's number"))),
      m_list(new RowView("ruleList", {tr("Rules")}, 0)),
      m_text(new QPlainTextEdit)
{
    m_search->setObjectName("ruleSearch"_L1);
    m_text->setObjectName("ruleText"_L1);
    m_text->setAccessibleName(tr("The rule's text"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_list->setRootIsDecorated(false);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_list);
    parts->addWidget(m_text);
    parts->setSizes({1000, 1000});
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addButton("addRulebook", tr("Add Rulebook…"), false));
    buttons->addWidget(addButton("addErrata", tr("Add Errata…"), true));
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_search);
    column->addWidget(parts, 1);
    column->addLayout(buttons);
    setFocusProxy(m_search);

    connect(&store, &PackStore::changed, this, &RulesPanel::search);
    connect(m_search, &QLineEdit::textChanged, this, &RulesPanel::search);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &RulesPanel::showRule);
}

QPushButton* RulesPanel::addButton(const char* name, const QString& text, bool isErrata)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1StringView(name));
    button->setEnabled(false);
    connect(m_store, &PackStore::changed, button,
            [this, button] { button->setEnabled(m_store->pack() != nullptr && !m_store->isBuiltIn()); });
    connect(button, &QPushButton::clicked, this, [this, isErrata] {
        askForFile(this, isErrata ? tr("Add Errata") : tr("Add a Rulebook"),
                   tr("Rulebooks (*.pdf *.html *.htm *.txt *.md)"),
                   [this, isErrata](const QString& path) { m_store->addRulebook(path, isErrata); });
    });
    return button;
}

void RulesPanel::lookUp(const QString& words)
{
    m_search->setText(words);
}

void RulesPanel::search()
{
    m_searching.start([books = m_store->rulebooks(), words = m_search->text()](
                          const Progress& /*progress*/) { return matchesIn(*books, words); },
                      [this](const QList<pack::Ruling>& matches) { showMatches(matches); });
}

void RulesPanel::showMatches(const QList<pack::Ruling>& matches)
{
    if (!m_store->rulebookError().isEmpty())
        m_list->setPlaceholder(m_store->rulebookError());
    else if (!m_store->rulebooks()->all().isEmpty())
        m_list->setPlaceholder(tr("No rule has any of these words."));
    else
        m_list->setPlaceholder(m_store->pack()
                                   ? tr("There is no rulebook yet.")
                                   : tr("Rulebooks are kept in the game pack. Make one in the Pack panel."));
    const bool isSame =
        std::ranges::equal(matches, m_matches, {}, &pack::Ruling::toText, &pack::Ruling::toText);
    if (isSame)
        return; // the reader keeps their place while the pack is being written
    m_matches = matches;
    std::vector<Row> rows;
    for (const pack::Ruling& ruling : matches) {
        const pack::Rule& rule = ruling.rule;
        const QString title = ruling.overridden.isEmpty() ? rule.title() : ruling.overridden.last().title();
        rows.push_back(
            {{(rule.isErratum ? tr("%1  %2 (erratum)") : u"%1  %2"_s).arg(rule.number, title).trimmed()},
             QString::number(rows.size())});
    }
    m_list->setRows(std::move(rows));
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
    showRule(m_list->currentIndex());
}

void RulesPanel::showRule(const QModelIndex& index)
{
    m_text->setPlainText(index.isValid() && index.row() < m_matches.size() ? m_matches[index.row()].toText()
                                                                           : QString());
}

} // namespace hexlens
