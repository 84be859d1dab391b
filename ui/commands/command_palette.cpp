#include "ui/commands/command_palette.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace hexlens {

CommandPalette::CommandPalette(QMainWindow& window)
    : QFrame(&window, Qt::Popup),
      m_commands(commandsOf(*window.menuBar())),
      m_search(searchField(tr("Type a few letters of a command"))),
      m_list(new RowView("commandList", {tr("Commands"), tr("Keys")}, 0)),
      m_note(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::Box);
    m_note->setObjectName("commandNote"_L1);
    m_note->setWordWrap(true);
    m_list->setPlaceholder(tr("No command has these words."));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QVBoxLayout* column = tightColumn(this, 6);
    column->addWidget(m_search);
    column->addWidget(m_list);
    column->addWidget(m_note);

    const int line = fontMetrics().height();
    resize(QSize(40 * line, 24 * line).boundedTo(window.size() - QSize(2 * line, 3 * line)));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 2 * line)));

    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { run(m_list->currentIndex()); });
    connect(m_list, &QTreeView::clicked, this, &CommandPalette::run);
    listMatches();
    m_search->setFocus();
}

void CommandPalette::listMatches()
{
    m_matches = findCommands(m_commands, m_search->text());
    std::vector<Row> rows;
    for (const MenuEntry& command : std::as_const(m_matches)) {
        const bool isOn = command.action != nullptr && command.action->isChecked();
        rows.push_back({.cells = {command.pathText() + (isOn ? u" ✓"_s : QString()), command.keys.value(0)},
                        .emphasis = command.isEnabled ? Row::Emphasis::Normal : Row::Emphasis::Faint});
    }
    m_list->setRows(std::move(rows));
    m_list->setCurrentIndex(m_list->rows().index(0, 0, {}));
    m_list->scrollToTop();
    m_note->hide();
}

void CommandPalette::run(const QModelIndex& row)
{
    if (!row.isValid())
        return;
    const MenuEntry command = m_matches[row.row()];
    if (!command.isEnabled || command.action == nullptr || !command.action->isEnabled()) {
        m_note->setText(tr("\"%1\" cannot be used just now.").arg(command.path.last()));
        m_note->show();
        return;
    }
    close();
    // Once the window has the keyboard again, since some commands give it to a panel.
    QMetaObject::invokeMethod(command.action.data(), &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int page = m_list->viewport()->height() / std::max(m_list->sizeHintForRow(0), 1);
    const QHash<int, int> strides{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}};
    if (!strides.contains(event->key()) || m_matches.isEmpty()) {
        QFrame::keyPressEvent(event);
        return;
    }
    const int row =
        std::clamp(m_list->currentIndex().row() + strides[event->key()], 0, toInt(m_matches.size()) - 1);
    m_list->setCurrentIndex(m_list->rows().index(row, 0, {}));
    m_note->hide();
}

} // namespace hexlens
