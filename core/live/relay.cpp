#include "core/live/relay.h"

#include "core/codec/sequence.h"

namespace hexlens::live {
namespace {

/// VASSAL reads every player's info unguarded, so only a well-formed one is passed on.
std::optional<QString> soundInfo(const QString& text, const QString& id)
{
    if (text.size() > longestInfo)
        return std::nullopt;
    const Properties info = readProperties(text);
    return info.value("id"_L1) == id ? std::optional(writeProperties(info)) : std::nullopt;
}

bool isSoundName(const QString& name)
{
    return !name.isEmpty() && name.size() <= longestName;
}

bool pathTakesIn(const QString& part, const QString& name)
{
    return part == u'*' || (part.startsWith(u'~') ? part.sliced(1) != name : part == name);
}

/// Words for one player, which may come from outside their room.
bool isPersonal(QByteArrayView message)
{
    return message.startsWith("PRIV_CHAT/") || message.startsWith("INVITE\t") || message.startsWith("PLAY\t");
}

} // namespace

bool Relay::hear(Caller caller, const QByteArray& line)
{
    const qsizetype tab = line.indexOf('\t');
    const QByteArray word = tab < 0 ? line : line.first(tab);
    const QByteArray rest = tab < 0 ? QByteArray() : line.sliced(tab + 1);
    if (word == "FWD" && knows(caller)) {
        forward(caller, rest);
        return true;
    }
    if (word == "!BYE" || rest.size() > 4 * longestInfo)
        return false;
    const QString text = QString::fromUtf8(rest);
    if (!knows(caller))
        return word == "REG" && admit(caller, text);
    if (word == "JOIN")
        join(caller, text.split(u'\t'));
    else if (word == "ROOM_INFO")
        lockRoom(caller, readProperties(text));
    else if (word == "STATS")
        describe(caller, text);
    else if (word == "KICK")
        kick(caller, text);
    return true;
}

bool Relay::admit(Caller caller, const QString& fields)
{
    const QStringList parts = splitSequence(fields, '\t');
    const QString id = parts.value(0);
    const QString module = splitSequence(parts.value(1), '/').value(0);
    const std::optional<QString> info = soundInfo(parts.value(2), id);
    if (!info || !isSoundName(id) || !isSoundName(module) || m_halls.value(module).byId.contains(id))
        return false;
    m_guests.insert(caller, {module, {}, id, *info});
    m_halls[module].byId.insert(id, caller);
    move(caller, lobbyName);
    return true;
}

void Relay::join(Caller caller, const QStringList& fields)
{
    const Guest& guest = m_guests[caller];
    const QStringList path = splitSequence(fields.value(0), '/');
    if (path.size() != 2 || path[0] != guest.module || !isSoundName(path[1]) || path[1] == guest.room)
        return;
    const Meeting room = m_halls[guest.module].rooms.value(path[1]);
    if (!room.isLocked || fields.value(1) == m_guests[room.members.first()].id)
        move(caller, path[1]);
}

bool Relay::ownsRoom(Caller caller)
{
    const Guest& guest = m_guests[caller];
    return guest.room != lobbyName && m_halls[guest.module].rooms[guest.room].members.first() == caller;
}

void Relay::lockRoom(Caller caller, const Properties& infos)
{
    const Guest& guest = m_guests[caller];
    if (!ownsRoom(caller) || !infos.contains(guest.room))
        return;
    Hall& hall = m_halls[guest.module];
    hall.rooms[guest.room].isLocked = readProperties(infos[guest.room]).value("locked"_L1) == "true"_L1;
    hall.changedAt = ++m_changes;
}

void Relay::describe(Caller caller, const QString& info)
{
    Guest& guest = m_guests[caller];
    if (const std::optional<QString> sound = soundInfo(info, guest.id); sound && sound != guest.info) {
        guest.info = *sound;
        m_halls[guest.module].changedAt = ++m_changes;
    }
}

void Relay::kick(Caller caller, const QString& id)
{
    const Guest& guest = m_guests[caller];
    const Hall& hall = m_halls[guest.module];
    if (ownsRoom(caller) && hall.byId.contains(id) && m_guests[hall.byId[id]].room == guest.room)
        move(hall.byId[id], lobbyName);
}

QList<Relay::Caller> Relay::addressees(const Hall& hall, const QStringList& path) const
{
    const auto isPlain = [](const QString& part) { return part != u'*' && !part.startsWith(u'~'); };
    const QString room = path.value(1, u"*"_s);
    const QString id = path.value(2, u"*"_s);
    QList<Caller> callers;
    if (isPlain(room))
        callers = hall.rooms.value(room).members;
    else if (!isPlain(id))
        callers = hall.byId.values();
    else if (hall.byId.contains(id))
        callers = {hall.byId[id]};
    callers.removeIf([&](Caller caller) {
        const Guest& guest = *m_guests.constFind(caller);
        return !pathTakesIn(room, guest.room) || !pathTakesIn(id, guest.id);
    });
    return callers;
}

void Relay::forward(Caller caller, const QByteArray& fields)
{
    const Guest& sender = m_guests[caller];
    const QList<Slice> parts = splitSequence(Slice(fields), '\t');
    if (parts.size() != 2 || parts[0].view().size() > longestInfo || isServerLine(parts[1].view()))
        return;
    const QStringList path = splitSequence(parts[0].toString(), '/');
    if (path.value(0) != sender.module)
        return;
    const QByteArray message = parts[1].view().toByteArray();
    const Hall& hall = m_halls[sender.module];
    for (const Caller to : addressees(hall, path)) {
        const QString& room = m_guests[to].room;
        if (room == sender.room || !hall.rooms.constFind(room)->isLocked || isPersonal(message))
            m_send(to, message);
    }
}

void Relay::leaveRoom(Caller caller)
{
    const Guest& guest = m_guests[caller];
    Hall& hall = m_halls[guest.module];
    hall.changedAt = ++m_changes;
    if (const auto room = hall.rooms.find(guest.room); room != hall.rooms.end()) {
        room->members.removeOne(caller);
        if (room->members.isEmpty())
            hall.rooms.erase(room);
    }
}

void Relay::move(Caller caller, const QString& room)
{
    leaveRoom(caller);
    Guest& guest = m_guests[caller];
    guest.room = room;
    Meeting& meeting = m_halls[guest.module].rooms[room];
    if (meeting.members.isEmpty() && room != lobbyName)
        meeting.openedAt = m_changes;
    meeting.members.append(caller);
}

void Relay::forget(Caller caller)
{
    if (!knows(caller))
        return;
    leaveRoom(caller);
    const Guest guest = m_guests.take(caller);
    Hall& hall = m_halls[guest.module];
    hall.byId.remove(guest.id);
    if (hall.byId.isEmpty())
        m_halls.remove(guest.module);
}

QList<QByteArray> Relay::listsOf(const QString& module) const
{
    const Hall& hall = *m_halls.constFind(module);
    QStringList names = hall.rooms.keys();
    std::ranges::sort(names, {}, [&](const QString& name) { return hall.rooms.constFind(name)->openedAt; });
    QStringList entries;
    Properties infos;
    for (const QString& name : std::as_const(names)) {
        const Meeting& room = *hall.rooms.constFind(name);
        for (const Caller member : room.members) {
            const Guest& guest = *m_guests.constFind(member);
            entries.append(joinSequence(
                QStringList{joinSequence(QStringList{module, name, guest.id}, '/'), guest.info}, '='));
        }
        Properties info{{u"owner"_s, m_guests.constFind(room.members.first())->id}};
        if (room.isLocked)
            info.insert(u"locked"_s, u"true"_s);
        if (name != lobbyName)
            infos.insert(name, writeProperties(info));
    }
    // VASSAL shows every room as locked until the second line has come.
    return {"LIST\t" + joinSequence(entries, '\t').toUtf8(), "ROOM_INFO\t" + writeProperties(infos).toUtf8()};
}

void Relay::sendLists(const std::function<bool(Caller)>& isReady)
{
    QHash<QString, QList<QByteArray>> lists;
    for (const auto& [caller, guest] : m_guests.asKeyValueRange()) {
        const quint64 changedAt = m_halls.constFind(guest.module)->changedAt;
        if (guest.listSeen == changedAt || !isReady(caller))
            continue;
        guest.listSeen = changedAt;
        if (!lists.contains(guest.module))
            lists.insert(guest.module, listsOf(guest.module));
        for (const QByteArray& line : std::as_const(lists[guest.module]))
            m_send(caller, line);
    }
}

} // namespace hexlens::live
