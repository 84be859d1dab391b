#include "core/live/table.h"

#include "core/base/near_matches.h"
#include "core/base/typed_text.h"
#include "core/codec/sequence.h"
#include "core/queries/chat.h"

namespace hexlens::live {
namespace {

/// Without the speaker's name before them.
QString wordsOf(const ChatLine& line)
{
    return line.speaker.isEmpty() ? line.plainText() : line.plainText().section("> - "_L1, 1);
}

} // namespace

Table::Table(Module::Pointer module, QString name, std::unique_ptr<Channel> channel, Sitter& sitter,
             Clock clock)
    : m_module(std::move(module)),
      m_channel(std::move(channel)),
      m_sitter(&sitter),
      m_clock(std::move(clock)),
      m_me{{}, std::move(name)}
{
}

void Table::linkUp()
{
    m_me = Person::ourselves(m_me.name, m_module->version());
    m_me.gameMark = m_hasGame ? m_ledger.gameMark() : QString();
    m_ownIds.insert(m_me.id);
    m_isOnline = true;
    m_channel->greet(m_me);
}

void Table::linkDown(const QString& reason)
{
    m_isOnline = m_isSeated = false;
    m_keyTried.reset();
    m_roomsTold.clear();
    m_askers.clear();
    m_ask.reset(); // what it holds will come again with the next answer
    for (Outgoing& outgoing : m_outbox)
        outgoing.stage = Outgoing::Stage::Waiting;
    if (!std::exchange(m_wasOffline, true))
        m_sitter->tell({Event::Kind::Offline, reason});
}

void Table::leave()
{
    sendOwnSteps();
    post(false);
    if (std::exchange(m_isOnline, false))
        m_channel->sayGoodbye();
    m_isSeated = false;
}

bool Table::hear(const QByteArray& line)
{
    sendOwnSteps();
    const Channel::Heard heard = m_channel->hear(line);
    if (std::holds_alternative<Channel::NewRooms>(heard)) {
        followRooms();
    } else if (const auto* message = std::get_if<Channel::Message>(&heard)) {
        if (const Result<void> done = read(message->text); !done)
            complain(Tr::tr("A message was left out. %1").arg(done.error().message));
    } else if (const auto* trouble = std::get_if<Channel::Trouble>(&heard)) {
        if (trouble->endsLink)
            refuse(trouble->text);
        else
            complain(trouble->text);
        return !trouble->endsLink;
    }
    return true;
}

void Table::tick()
{
    m_catchUps.clear();
    if (m_ask && m_ask->deadline && m_clock() > *m_ask->deadline)
        giveUpAsking();
    sendOwnSteps();
    answerAskers();
    checkWithKin();
}

/// A flood of bad messages gives a line now and then.
void Table::complain(const QString& text)
{
    if (m_complainedAt && m_clock() - *m_complainedAt < timeBetweenAnswers)
        return;
    m_complainedAt = m_clock();
    m_sitter->tell({Event::Kind::Notice, text});
}

const Room* Table::findRoom(const QString& name) const
{
    const QList<Room>& rooms = m_channel->rooms();
    const auto found = std::ranges::find(rooms, name, &Room::name);
    return m_isOnline && found != rooms.end() ? &*found : nullptr;
}

/// The others in our room, its owner first.
QList<Person> Table::mates() const
{
    const Room* room = m_isSeated ? findRoom(m_wantedRoom) : nullptr;
    if (room == nullptr)
        return {};
    QList<Person> people = room->people;
    people.removeIf([&](const Person& person) { return isMe(person); });
    std::ranges::stable_partition(people, [&](const Person& person) { return person.id == room->owner; });
    return people;
}

const Person* Table::findMate(const ConnectionId& id) const
{
    const Room* room = m_isSeated ? findRoom(m_wantedRoom) : nullptr;
    return room != nullptr && !m_ownIds.contains(id) ? room->find(id) : nullptr;
}

bool Table::ownsRoom() const
{
    const Room* room = findRoom(m_wantedRoom);
    return m_isSeated && room != nullptr && room->owner == m_me.id;
}

Result<ConnectionId> Table::findPerson(const QString& name) const
{
    QList<Person> everyone;
    for (const Room& room : rooms())
        everyone += room.people;
    everyone.removeIf([&](const Person& person) { return isMe(person); });
    for (QList<Person> people : {mates(), everyone}) {
        people.removeIf([&](const Person& person) { return folded(person.name) != folded(name); });
        if (people.size() > 1)
            return fail(Tr::tr("Several players are called \"%1\".").arg(name));
        if (!people.isEmpty())
            return people.first().id;
    }
    QStringList names;
    for (const Person& person : std::as_const(everyone))
        names.append(person.name);
    return fail(Tr::tr("No other player is called \"%1\".").arg(name) + didYouMean(name, names));
}

Result<void> Table::join(const QString& room)
{
    return wishFor(room, false);
}

Result<void> Table::open(const QString& room)
{
    return wishFor(room, true);
}

Result<void> Table::wishFor(const QString& room, bool bringsGame)
{
    if (hasRooms())
        TRY(checkRoomName(room));
    if (m_isSeated && (room == m_wantedRoom || !hasRooms()))
        return fail(Tr::tr("You are in that room already."));
    post(false);
    m_wantedRoom = hasRooms() ? room : QString(lobbyName);
    m_isSeated = m_wasSeated = m_wantsLock = false;
    m_keyTried.reset();
    m_ask.reset();
    m_offer.reset();
    m_silent.clear();
    m_outbox.clear();
    m_crossings.clear();
    m_hasGame = bringsGame;
    if (bringsGame)
        startLedger(Ledger());
    if (!rooms().isEmpty())
        followRooms();
    return {};
}

void Table::startLedger(Ledger ledger)
{
    m_ledger = std::move(ledger);
    m_stepsNoted = m_sitter->session().lastStep();
    m_checks.clear();
    m_ownCheck.reset();
    if (std::exchange(m_me.gameMark, m_ledger.gameMark()) != m_ledger.gameMark() && m_isOnline)
        m_channel->describe(m_me);
}

void Table::refuse(const QString& reason)
{
    m_wantedRoom.clear();
    m_isSeated = m_hasGame = false;
    m_ask.reset();
    m_sitter->tell({Event::Kind::Refused, reason});
}

void Table::followRooms()
{
    const Room* room = findRoom(m_wantedRoom);
    const bool isInside = room != nullptr && room->find(m_me.id) != nullptr;
    if (std::exchange(m_wasOffline, false))
        m_sitter->tell({Event::Kind::Online});
    if (std::exchange(m_roomsTold, rooms()) != rooms()) {
        m_ownCheck.reset();
        m_sitter->tell({Event::Kind::Rooms});
    }
    if (m_isSeated && !isInside)
        refuse(Tr::tr("The room's owner has sent you back to the lobby. You keep the game as it was."));
    else if (!m_isSeated && isInside)
        arrive();
    else if (!m_isSeated && !m_wantedRoom.isEmpty())
        knock();
    if (!m_isSeated)
        return;
    m_answeredAt.removeIf([&](const auto& answer) { return findMate(answer.key()) == nullptr; });
    m_checks.removeIf([&](const auto& check) { return findMate(check.key()) == nullptr; });
    const bool hasLostPartner = m_ask && findMate(m_ask->person.id) == nullptr;
    if (hasLostPartner)
        giveUpAsking();
    else if (!m_hasGame && (!m_ask || !m_ask->deadline))
        askAfterArriving();
}

void Table::knock()
{
    QList<Room> alike = rooms();
    alike.removeIf([&](const Room& room) {
        return folded(room.name) != folded(m_wantedRoom) || room.name == lobbyName;
    });
    if (alike.size() == 1 && !m_hasGame)
        m_wantedRoom = alike.first().name;
    const Room* room = findRoom(m_wantedRoom);
    if (room == nullptr && !m_hasGame)
        return; // its host may be on the way
    if (room != nullptr && m_hasGame && !m_wasSeated && !m_keyTried) {
        refuse(Tr::tr("There is a room called \"%1\" already. Join it, or choose another name.")
                   .arg(m_wantedRoom));
        return;
    }
    const bool isLocked = room != nullptr && room->isLocked;
    if (isLocked && !m_wasSeated && !m_invitations.contains(m_wantedRoom)) {
        if (m_keyTried != m_me.id)
            m_sitter->tell(
                {Event::Kind::Notice,
                 Tr::tr("The room \"%1\" is locked. You will enter once its owner invites you or unlocks it.")
                     .arg(m_wantedRoom)});
        m_keyTried = m_me.id;
        return;
    }
    if (const ConnectionId key = isLocked ? room->owner : ConnectionId();
        std::exchange(m_keyTried, key) != key)
        m_channel->join(m_wantedRoom, key);
}

void Table::arrive()
{
    m_isSeated = true;
    m_invitations.remove(m_wantedRoom);
    if (ownsRoom())
        m_channel->setLocked(m_wantedRoom, m_wantsLock);
    const QList<Person> others = mates();
    if (!m_wasSeated && !others.isEmpty() && others.first().moduleVersion != m_module->version())
        m_sitter->tell({Event::Kind::Notice,
                        Tr::tr("%1 has version %2 of the module, and you have version %3.")
                            .arg(others.first().name, others.first().moduleVersion, m_module->version())});
    askAfterArriving();
    m_wasSeated = true;
}

Result<void> Table::read(const QByteArray& message)
{
    const Result<CommandNode> tree = CommandNode::parse(Slice(message));
    TRY(tree);
    const QList<Slice> commands = tree->leaves();
    if (commands.isEmpty() || readPersonal(commands.first()))
        return {};
    if (const QList<QByteArray> fields = fieldsOfOwnCommand(commands.first()); !fields.isEmpty())
        return m_isSeated ? readOwnCommand(fields) : Result<void>();
    if (m_isSeated)
        return commands.first().view().startsWith(startOfSave) ? readGame(message) : readStep(commands);
    for (const Slice& text : commands) {
        const command::Command parsed = command::parseOrPassOver(text);
        const auto* chat = std::get_if<command::Chat>(&parsed);
        if (const ChatLine line = ChatLine::parse(chat != nullptr ? chat->text : QString(), *m_module);
            chat != nullptr && line.kind == ChatLine::Kind::Talk)
            m_sitter->tell({Event::Kind::Talk, wordsOf(line), line.speaker});
    }
    return {};
}

bool Table::readPersonal(const Slice& command)
{
    constexpr QByteArrayView request = "SYNC";
    const QByteArrayView text = command.view();
    if (text.startsWith(request)) {
        const ConnectionId asker = m_channel->signerOf(command.after(request.size()).toString());
        if (findMate(asker) != nullptr && !m_askers.contains(asker))
            m_askers.append(asker);
        answerAskers();
    } else if (text.startsWith("PRIV_CHAT/")) {
        const QStringList fields = splitSequence(command.toString(), '/');
        m_sitter->tell({Event::Kind::Whisper, wordsOf(ChatLine::parse(fields.value(2), *m_module)),
                        Person::of(readProperties(fields.value(1))).name});
    } else if (text.startsWith("INVITE\t")) {
        const QStringList fields = command.toString().split(u'\t');
        const Room* room = findRoom(fields.value(3));
        if (room == nullptr || room->owner.text() != fields.value(2))
            return true;
        m_invitations.insert(room->name);
        m_sitter->tell({Event::Kind::Invited, room->name, fields[1].left(longestName)});
        followRooms();
    } else if (text.startsWith("PLAY\t")) {
        const Person caller = Person::of(readProperties(splitSequence(command.toString(), '\t').value(2)));
        complain(Tr::tr("%1 asks for your attention.").arg(caller.name));
    } else {
        return false;
    }
    return true;
}

QString Table::spoken(const QString& text) const
{
    return u"&lt;%1&gt; - %2"_s.arg(m_me.name, text).replace(QLatin1Char(commandSeparator), u' ');
}

Result<void> Table::checkIsThere(const ConnectionId& person) const
{
    if (!hasRooms())
        return fail(Tr::tr("That needs a server. Peers cannot do it."));
    if (std::ranges::none_of(rooms(), [&](const Room& room) { return room.find(person) != nullptr; }))
        return fail(m_isOnline ? Tr::tr("That player has left.")
                               : Tr::tr("There is no connection just now."));
    return {};
}

Result<void> Table::checkOwnsRoom() const
{
    TRY(checkIsThere(m_me.id));
    if (!ownsRoom())
        return fail(Tr::tr("Only the room's owner can do that."));
    return {};
}

Result<void> Table::sayInLobby(const QString& text)
{
    TRY(checkIsThere(m_me.id));
    m_channel->sendToRoom(lobbyName, command::write(command::Chat{spoken(text)}));
    return {};
}

Result<void> Table::whisper(const ConnectionId& person, const QString& text)
{
    TRY(checkIsThere(person));
    m_channel->sendTo(
        person,
        joinSequence(QStringList{u"PRIV_CHAT"_s, m_channel->signature(), spoken(text)}, '/').toUtf8());
    return {};
}

Result<void> Table::invite(const ConnectionId& person)
{
    TRY(checkOwnsRoom());
    TRY(checkIsThere(person));
    m_channel->sendTo(
        person,
        QStringList{u"INVITE"_s, m_me.name.simplified(), m_me.id.text(), m_wantedRoom}.join(u'\t').toUtf8());
    return {};
}

Result<void> Table::kick(const ConnectionId& person)
{
    TRY(checkOwnsRoom());
    if (findMate(person) == nullptr)
        return fail(Tr::tr("That player is not in your room."));
    m_channel->kick(person);
    return {};
}

Result<void> Table::setLocked(bool isLocked)
{
    TRY(checkOwnsRoom());
    m_wantsLock = isLocked;
    m_channel->setLocked(m_wantedRoom, isLocked);
    return {};
}

} // namespace hexlens::live
