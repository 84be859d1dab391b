#include "core/live/server_channel.h"

#include "core/codec/sequence.h"

#include <QHash>

namespace hexlens::live {

QString ServerChannel::pathTo(const QStringList& parts) const
{
    return joinSequence(QStringList{m_module} + parts, '/');
}

void ServerChannel::greet(const Person& me)
{
    m_me = me;
    m_rooms.clear();
    m_roomInfos.clear();
    m_write("REG\t"
            + joinSequence(QStringList{me.id.text(), pathTo({lobbyName}), signature()}, '\t').toUtf8());
}

void ServerChannel::describe(const Person& me)
{
    m_me = me;
    m_write("STATS\t" + signature().toUtf8());
}

ConnectionId ServerChannel::signerOf(const QString& signature) const
{
    return Person::of(readProperties(signature.left(longestInfo))).id;
}

void ServerChannel::readList(const QString& entries)
{
    m_rooms.clear();
    QHash<QString, qsizetype> places;
    for (const QString& entry : splitSequence(entries, '\t')) {
        const QStringList halves = splitSequence(entry, '=');
        const QStringList path = splitSequence(halves.value(0), '/');
        if (path.size() != 3 || halves.value(1).size() > longestInfo)
            continue;
        if (!places.contains(path[1])) {
            places.insert(path[1], m_rooms.size());
            m_rooms.append({path[1]});
        }
        m_rooms[places[path[1]]].people.emplaceBack(Person::of(readProperties(halves.value(1)))).id =
            ConnectionId(path[2]);
    }
}

void ServerChannel::applyRoomInfos()
{
    for (Room& room : m_rooms) {
        const Properties info = readProperties(m_roomInfos.value(room.name));
        const ConnectionId owner(info.value("owner"_L1));
        room.owner = room.find(owner) != nullptr ? owner : room.people.first().id;
        room.isLocked = info.value("locked"_L1) == "true"_L1;
    }
}

Channel::Heard ServerChannel::hear(const QByteArray& line)
{
    if (!isServerLine(line)) {
        const Result<QByteArray> message = unpackedMessage(line);
        return message ? Heard(Message{*message}) : Trouble{message.error().message};
    }
    const QString rest = QString::fromUtf8(line).section(u'\t', 1);
    if (line.startsWith("LIST"))
        readList(rest);
    else if (line.startsWith("ROOM_INFO"))
        m_roomInfos = readProperties(rest);
    else
        return Nothing{};
    applyRoomInfos();
    return NewRooms{};
}

void ServerChannel::forward(const QStringList& path, const QByteArray& message)
{
    m_write("FWD\t" + joinSequence(QList{pathTo(path).toUtf8(), packedMessage(message)}, '\t'));
}

void ServerChannel::sendToRoom(const QString& room, const QByteArray& message)
{
    forward({room}, message);
}

void ServerChannel::sendTo(const ConnectionId& person, const QByteArray& message)
{
    forward({u"*"_s, person.text()}, message);
}

void ServerChannel::join(const QString& room, const ConnectionId& key)
{
    m_write(u"JOIN\t%1\t%2"_s.arg(pathTo({room}), key.isEmpty() ? u"null"_s : key.text()).toUtf8());
}

void ServerChannel::setLocked(const QString& room, bool isLocked)
{
    Properties info{{u"owner"_s, m_me.id.text()}};
    if (isLocked)
        info.insert(u"locked"_s, u"true"_s);
    m_write("ROOM_INFO\t" + writeProperties({{room, writeProperties(info)}}).toUtf8());
}

void ServerChannel::kick(const ConnectionId& person)
{
    m_write("KICK\t" + person.text().toUtf8());
}

} // namespace hexlens::live
