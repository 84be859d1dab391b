#include "ui/vasl/board_dialog.h"

#include "core/queries/vasl_report.h"
#include "ui/vasl/board_pages.h"
#include "ui/vasl/board_preview.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMouseEvent>
#include <QPushButton>
#include <QTabWidget>

namespace hexlens {

BoardDialog::BoardDialog(Document& document, Editor& editor, QWidget* parent)
    : QDialog(parent),
      m_document(&document),
      m_editor(&editor),
      m_plan(new BoardPlan(*document.view(), this)),
      m_boards(new QListWidget),
      m_name(new QComboBox),
      m_piecesFollow(new QCheckBox(tr("Pieces &stay in their hexes"))),
      m_problems(plainLabel())
{
    setObjectName("boardDialog"_L1);
    setWindowTitle(tr("Boards"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* preview = new BoardPreview(*m_plan, document.images());
    auto* tabs = new QTabWidget;
    tabs->addTab(placePage(*m_plan), tr("Place and &Crop"));
    tabs->addTab(terrainPage(*m_plan), tr("T&errain"));
    tabs->addTab(overlaysPage(*m_plan, *preview), tr("Over&lays"));
    m_pages = tabs;
    m_problems->setObjectName("problem"_L1);
    m_problems->setWordWrap(true);
    m_piecesFollow->setObjectName("piecesFollow"_L1);
    m_piecesFollow->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->addLayout(makeBoardList(), 2);
    row->addWidget(tabs, 3);
    controls->setFixedHeight(fontMetrics().lineSpacing() * 15);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_piecesFollow, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(preview, 1);
    column->addWidget(controls);
    column->addWidget(m_problems);
    column->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &BoardDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_plan, &BoardPlan::changed, this, &BoardDialog::showPlan);
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::State))
            reject();
    });
    showPlan();
    resize((parent->size() * 0.9).boundedTo({1100, 900}));
    m_name->setFocus();
}

QLayout* BoardDialog::makeBoardList()
{
    m_boards->setObjectName("boards"_L1);
    m_boards->setAccessibleName(tr("Boards of the game"));
    m_boards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_name->setObjectName("boardName"_L1);
    m_name->setAccessibleName(tr("Board to add"));
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->addItems(m_plan->shelf().boardNames());
    m_name->clearEditText();
    // Completing in place would turn "3" into "36", and a list that pops up would swallow the click on Add.
    m_name->setCompleter(nullptr);
    m_name->lineEdit()->setPlaceholderText(tr("Board to add"));
    auto* add = new QPushButton(tr("&Add"));
    auto* remove = new QPushButton(tr("&Remove"));
    add->setObjectName("addBoard"_L1);
    remove->setObjectName("removeBoard"_L1);
    add->setAutoDefault(false);
    remove->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, &BoardDialog::addBoard);
    connect(remove, &QPushButton::clicked, m_plan, &BoardPlan::removeCurrent);
    connect(m_boards, &QListWidget::currentRowChanged, m_plan, &BoardPlan::select);

    auto* line = new QHBoxLayout;
    line->addWidget(m_name, 1);
    line->addWidget(add);
    line->addWidget(remove);
    auto* column = new QVBoxLayout;
    column->addLayout(line);
    column->addWidget(m_boards);
    return column;
}

void BoardDialog::addBoard()
{
    const Result<void> added = m_plan->add(m_name->currentText());
    if (added)
        m_name->clearEditText();
    else
        m_problems->setText(added.error().message);
}

void BoardDialog::showPlan()
{
    const QList<PlacedBoard>& boards = m_plan->layout()->boards();
    const QSignalBlocker quiet(m_boards);
    while (m_boards->count() > boards.size())
        delete m_boards->takeItem(m_boards->count() - 1);
    for (int i = 0; i < boards.size(); ++i)
        (i < m_boards->count() ? m_boards->item(i) : new QListWidgetItem(m_boards))
            ->setText(describeBoard(boards[i]));
    m_boards->setCurrentRow(toInt(m_plan->currentIndex()));
    m_pages->setEnabled(!boards.isEmpty());
    m_problems->setText(m_plan->problems().mid(0, 3).join(u'\n'));
}

void BoardDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a text field finishes that field, not the dialog.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isInField = qobject_cast<QLineEdit*>(focusWidget()) != nullptr;
    if (isEnter && focusWidget() == m_name && !m_name->currentText().isEmpty())
        addBoard();
    else if (!isEnter || !isInField)
        QDialog::keyPressEvent(event);
}

void BoardDialog::accept()
{
    if (!m_name->currentText().trimmed().isEmpty())
        addBoard();
    if (!m_name->currentText().trimmed().isEmpty()) // there is no such board, as the dialog now says
        return;
    const QList<Order> orders = m_plan->orders(m_piecesFollow->isChecked());
    if (const Result<void> allowed = orders.isEmpty() ? Result<void>() : m_editor->check(orders); !allowed) {
        m_problems->setText(allowed.error().message);
        return;
    }
    m_document->disconnect(this);
    QDialog::accept();
    if (!orders.isEmpty())
        m_editor->edit(orders);
}

} // namespace hexlens
