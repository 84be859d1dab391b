#include "ui/live/live_panel.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hexlens {
namespace {

constexpr int liveRoomRole = Qt::UserRole;
constexpr int livePersonRole = Qt::UserRole + 1;
constexpr int mostTalkLines = 500;
constexpr qsizetype longestTalkLine = 2000;

} // namespace

LivePanel::LivePanel(LiveGame& game)
    : m_game(&game),
      m_state(plainLabel()),
      m_rooms(new QTreeWidget),
      m_lock(new QCheckBox(tr("Lock the room"))),
      m_talk(new QPlainTextEdit),
      m_line(new QLineEdit)
{
    m_state->setObjectName("liveState"_L1);
    m_state->setWordWrap(true);
    m_rooms->setObjectName("liveRooms"_L1);
    m_rooms->setAccessibleName(tr("Rooms and players"));
    m_rooms->setHeaderHidden(true);
    m_rooms->setRootIsDecorated(false);
    m_rooms->setItemsExpandable(false);
    m_lock->setObjectName("liveLock"_L1);
    m_talk->setObjectName("liveTalk"_L1);
    m_talk->setAccessibleName(tr("Messages"));
    m_talk->setReadOnly(true);
    m_talk->setMaximumBlockCount(mostTalkLines);
    m_line->setObjectName("liveLine"_L1);
    m_line->setAccessibleName(tr("Your message"));

    QVBoxLayout* column = tightColumn(this, 6);
    column->setSpacing(4);
    column->addWidget(m_state);
    column->addWidget(m_rooms, 2);
    buildButtons();
    column->addWidget(m_lock);
    column->addWidget(m_talk, 1);
    column->addWidget(m_line);

    connect(&game, &LiveGame::changed, this, &LivePanel::refresh);
    connect(&game, &LiveGame::told, this, [this](const live::Event& event) { note(event.sentence()); });
    connect(m_rooms, &QTreeWidget::itemSelectionChanged, this, &LivePanel::showButtons);
    connect(m_rooms, &QTreeWidget::itemActivated, m_buttons["liveJoin"], &QPushButton::click);
    connect(m_line, &QLineEdit::returnPressed, this, &LivePanel::say);
    connect(m_lock, &QCheckBox::clicked, this, [this](bool isLocked) {
        if (const Result<void> done = m_game->table()->setLocked(isLocked); !done)
            note(done.error().message);
    });
    refresh();
}

QPushButton* LivePanel::addButton(const char* name, const QString& text,
                                  const std::function<Result<void>()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1StringView(name));
    connect(button, &QPushButton::clicked, this, [this, run] {
        if (const Result<void> done = run(); !done)
            note(done.error().message);
        refresh();
    });
    m_buttons.insert(name, button);
    return button;
}

void LivePanel::buildButtons()
{
    const auto always = [](const std::function<void()>& run) {
        return [run] {
            run();
            return Result<void>();
        };
    };
    const auto onPerson = [this](Result<void> (live::Table::*act)(const live::ConnectionId&)) {
        return [this, act] { return (m_game->table()->*act)(chosenPerson()); };
    };
    const QList<QPushButton*> buttons{
        addButton("liveJoin", tr("Join the Room"), [this] { return m_game->table()->join(chosenRoom()); }),
        addButton("liveOpen", tr("Open a Room…"), always([this] { askForRoomName(); })),
        addButton("liveCompare", tr("Compare Games"), onPerson(&live::Table::compare)),
        addButton("liveSynchronize", tr("Take Their Game"), onPerson(&live::Table::synchronize)),
        addButton("liveInvite", tr("Invite"), onPerson(&live::Table::invite)),
        addButton("liveKick", tr("Send Out"), onPerson(&live::Table::kick)),
        addButton("liveSettle", tr("Settle…"), always([this] { emit settlingWanted(); })),
        addButton("liveLeave", tr("Disconnect"), always([this] { m_game->hangUp(); })),
        addButton("liveConnect", tr("Connect…"), always([this] { emit connectWanted(); }))};
    m_buttons["liveOpen"]->setToolTip(tr("Brings the open game to a new room."));
    m_buttons["liveCompare"]->setToolTip(
        tr("Asks for their game and names what differs. Yours stays as it is."));
    m_buttons["liveSynchronize"]->setToolTip(
        tr("Makes your game the same as theirs, by one more step in your log."));
    auto* grid = new QGridLayout;
    for (int index = 0; index < buttons.size(); ++index)
        grid->addWidget(buttons[index], index / 2, index % 2);
    qobject_cast<QVBoxLayout*>(layout())->addLayout(grid);
}

QString LivePanel::chosenRoom() const
{
    const QTreeWidgetItem* item = m_rooms->selectedItems().value(0);
    return item != nullptr ? item->data(0, liveRoomRole).toString() : QString();
}

live::ConnectionId LivePanel::chosenPerson() const
{
    const QTreeWidgetItem* item = m_rooms->selectedItems().value(0);
    return live::ConnectionId(item != nullptr ? item->data(0, livePersonRole).toString() : QString());
}

QString LivePanel::stateInWords() const
{
    const live::Table* table = m_game->table();
    if (table == nullptr)
        return tr("You are not connected.");
    if (!table->isOnline() && table->hasBeenSeated())
        return tr("The connection is broken, and is being tried again. %n step(s) wait to be sent.", nullptr,
                  toInt(table->undeliveredSteps()));
    const QString address = m_game->address().toString();
    if (table->rooms().isEmpty())
        return tr("Calling %1…").arg(address);
    if (!table->isSeated())
        return table->roomName().isEmpty()
                   ? tr("You are in the lobby of %1. Join a room, or open one with your game.").arg(address)
                   : tr("Waiting to enter the room \"%1\"…").arg(table->roomName());
    if (!table->hasGame())
        return tr("Waiting for the game…");
    return m_game->isHosting() ? tr("You are hosting on port %1.").arg(m_game->address().port)
                               : tr("You are playing live at %1.").arg(address);
}

void LivePanel::listRooms()
{
    const live::Table* table = m_game->table();
    const QList<live::Room> rooms = table != nullptr ? table->rooms() : QList<live::Room>();
    if (std::exchange(m_listed, rooms) == rooms)
        return;
    const auto chosen = std::pair(chosenRoom(), chosenPerson());
    m_rooms->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const live::Room& room : rooms) {
        const bool isLobby = room.name == live::lobbyName;
        const QString lobby = table->hasRooms() ? tr("Lobby") : tr("Peers");
        const QString title = isLobby ? lobby : room.name;
        auto* head = new QTreeWidgetItem(m_rooms, {room.isLocked ? tr("%1 (locked)").arg(title) : title});
        head->setFont(0, bold);
        head->setData(0, liveRoomRole, room.name);
        head->setSelected(chosen == std::pair(room.name, live::ConnectionId()));
        for (const live::Person& person : room.people) {
            QString text = table->isMe(person) ? tr("%1 (you)").arg(person.name) : person.name;
            if (person.id == room.owner && !isLobby)
                text = tr("%1, owner").arg(text);
            auto* item = new QTreeWidgetItem(head, {text});
            item->setToolTip(
                0,
                plainToolTip(tr("Program %1, module version %2").arg(person.client, person.moduleVersion)));
            item->setData(0, liveRoomRole, room.name);
            item->setData(0, livePersonRole, table->isMe(person) ? QString() : person.id.text());
            item->setSelected(chosen.second == person.id);
        }
    }
    m_rooms->expandAll();
}

void LivePanel::showButtons()
{
    const live::Table* table = m_game->table();
    for (QPushButton* button : std::as_const(m_buttons))
        button->setVisible((table == nullptr) == (button == m_buttons["liveConnect"]));
    m_lock->setVisible(table != nullptr && table->ownsRoom());
    m_line->setVisible(table != nullptr && table->hasRooms() && table->isOnline());
    if (table == nullptr)
        return;
    for (const char* name : {"liveCompare", "liveSynchronize", "liveInvite", "liveKick"})
        m_buttons[name]->setVisible(table->isSeated()); // in the lobby the list needs their room
    const QString room = chosenRoom();
    const bool isPerson = !chosenPerson().isEmpty();
    const bool isOurRoom = table->isSeated() && room == table->roomName();
    const bool hasRooms = table->hasRooms() && !m_listed.isEmpty();
    m_buttons["liveJoin"]->setEnabled(hasRooms && !room.isEmpty() && room != live::lobbyName && !isOurRoom);
    m_buttons["liveOpen"]->setEnabled(hasRooms);
    for (const char* name : {"liveCompare", "liveSynchronize"})
        m_buttons[name]->setEnabled(table->isSeated() && (!isPerson || isOurRoom));
    m_buttons["liveInvite"]->setEnabled(table->ownsRoom() && isPerson && !isOurRoom);
    m_buttons["liveKick"]->setEnabled(table->ownsRoom() && isPerson && isOurRoom);
    m_buttons["liveSettle"]->setEnabled(!table->crossings().isEmpty() || table->hasOffer());
    m_lock->setChecked(std::ranges::any_of(
        m_listed, [&](const live::Room& each) { return each.name == table->roomName() && each.isLocked; }));
    m_line->setEnabled(isPerson || !table->isSeated());
    const QString toAll =
        table->isSeated() ? tr("Choose a player to write to them alone") : tr("Say something in the lobby");
    m_line->setPlaceholderText(isPerson ? tr("Write to this player alone") : toAll);
}

void LivePanel::refresh()
{
    m_state->setText(stateInWords());
    m_state->setToolTip(
        m_game->logPath().isEmpty()
            ? QString()
            : plainToolTip(tr("The game's log is %1.").arg(QDir::toNativeSeparators(m_game->logPath()))));
    listRooms();
    showButtons();
}

void LivePanel::askForRoomName()
{
    auto* dialog = new FormDialog(tr("Open a room with this game"), tr("Open"), this);
    auto* name = dialog->add("room", tr("&Room:"), new QLineEdit);
    dialog->ask([this, name]() -> Result<void> {
        if (m_game->table() == nullptr)
            return fail(tr("You are not connected."));
        return m_game->openRoom(name->text().trimmed());
    });
}

void LivePanel::say()
{
    live::Table* table = m_game->table();
    const QString text = m_line->text().trimmed();
    if (table == nullptr || text.isEmpty())
        return;
    const live::ConnectionId person = chosenPerson();
    const Result<void> sent = person.isEmpty() ? table->sayInLobby(text) : table->whisper(person, text);
    if (!sent) {
        note(sent.error().message);
        return;
    }
    m_line->clear();
    if (!person.isEmpty())
        note(tr("You, to %1: %2").arg(m_rooms->selectedItems().first()->text(0), text));
}

void LivePanel::note(const QString& line)
{
    if (!line.isEmpty())
        m_talk->appendPlainText(line.left(longestTalkLine));
}

} // namespace hexlens
