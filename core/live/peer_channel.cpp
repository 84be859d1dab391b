#include "core/live/peer_channel.h"

namespace hexlens::live {

QByteArray PeerChannel::info() const
{
    Properties properties = m_me.info();
    properties.insert(u"room"_s, m_theirRoom);
    return writeProperties(properties).toUtf8();
}

void PeerChannel::greet(const Person& me)
{
    m_me = me;
    m_rooms.clear();
    // We listen for nobody, and so give an address that cannot be called.
    m_write("HELO 127.0.0.1:0/" + m_password.toUtf8() + ' ' + info());
}

void PeerChannel::describe(const Person& me)
{
    m_me = me;
    m_write("NAME " + info());
}

Channel::Heard PeerChannel::meet(const QString& info)
{
    const Properties theirs = readProperties(info.left(longestInfo));
    if (const QString room = theirs.value("room"_L1, lobbyName); std::exchange(m_theirRoom, room) != room)
        describe(m_me);
    m_rooms = {{lobbyName, {Person::of(theirs), m_me}}};
    return NewRooms{};
}

Channel::Heard PeerChannel::hear(const QByteArray& line)
{
    constexpr qsizetype wordLength = 5;
    const QByteArray rest = line.mid(wordLength);
    if ((line.startsWith("CHAT ") || line.startsWith("PMSG ")) && !m_rooms.isEmpty())
        return Message{rest};
    const QString text = QString::fromUtf8(rest.left(2 * longestInfo));
    const bool isHello = line.startsWith("HELO ");
    if (line.startsWith("DONE") || (isHello && text.section(u' ', 0, 0).section(u'/', 1) != m_password))
        return Trouble{Tr::tr("The other player has another network password."), true};
    if (isHello)
        return meet(text.section(u' ', 1));
    if (line.startsWith("NAME ") && !m_rooms.isEmpty())
        return meet(text);
    if (line.startsWith("PEER "))
        return Trouble{
            Tr::tr("The other player has a further peer, whose moves will not reach you. For three or "
                   "more players, one of you should host a server.")};
    return Nothing{};
}

void PeerChannel::sendToRoom(const QString& /*room*/, const QByteArray& message)
{
    // Peers know no packing, so a line break would cut the message in two.
    m_write("CHAT " + QByteArray(message).replace('\n', ' ').replace('\r', ' '));
}

} // namespace hexlens::live
