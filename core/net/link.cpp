#include "core/net/link.h"

#include "core/live/server_channel.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>

namespace hexlens::live {
namespace {

constexpr Time tickPause{100};
constexpr Time firstPause{250};
constexpr Time longestPause{30'000};
/// Then the window has its turn.
constexpr Time readingTurn{20};

} // namespace

Result<std::unique_ptr<Link>> Link::open(const Destination& destination, const Module::Pointer& module,
                                         const QString& name, Sitter& sitter)
{
    if (module->isStandIn())
        return fail(Tr::tr("Live play needs the game's module, which was not found."));
    if (destination.networkPassword.isEmpty()
        || std::ranges::any_of(destination.networkPassword, [](QChar letter) { return letter.isSpace(); }))
        return fail(Tr::tr("A network password is one word without spaces."));
    std::unique_ptr<Server> server;
    if (destination.kind == Destination::Kind::OwnServer) {
        server = std::make_unique<Server>();
        TRY(server->listen(destination.address));
    }
    return std::unique_ptr<Link>(new Link(destination, std::move(server), module, name, sitter));
}

Link::Link(const Destination& destination, std::unique_ptr<Server> server, const Module::Pointer& module,
           const QString& name, Sitter& sitter)
    : m_server(std::move(server)),
      m_address(m_server ? m_server->ownAddress() : destination.address),
      m_sitter(&sitter),
      m_table(module, name.left(longestName), channelTo(destination, *module), sitter,
              [this] { return Time(m_age.elapsed()); })
{
    m_age.start();
    m_ticking.callOnTimeout([this] { tick(); });
    m_ticking.start(tickPause);
    m_reading.setSingleShot(true);
    m_reading.callOnTimeout([this] { read(); });
    m_retrying.setSingleShot(true);
    m_retrying.callOnTimeout([this] { call(); });
    m_retrying.start(0);
}

Link::~Link()
{
    if (!m_lines)
        return;
    QTcpSocket& socket = m_lines->socket();
    socket.disconnect();
    m_table.leave();
    // Closing with lines unread would make the other end throw away our last ones.
    socket.setReadBufferSize(0);
    const QDeadlineTimer deadline(Time(1000));
    while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(toInt(deadline.remainingTime()))) {
    }
    if (!m_server && socket.state() == QAbstractSocket::ConnectedState)
        socket.waitForDisconnected(toInt(firstPause.count()));
    m_server.reset();
}

std::unique_ptr<Channel> Link::channelTo(const Destination& destination, const Module& module)
{
    const Channel::Write write = [this](const QByteArray& line) {
        if (m_lines)
            m_lines->write(line);
    };
    if (destination.kind == Destination::Kind::Peer)
        return std::make_unique<PeerChannel>(destination.networkPassword, write);
    return std::make_unique<ServerChannel>(module.name(), write);
}

void Link::call()
{
    auto* socket = new QTcpSocket;
    m_lines = std::make_unique<LineSocket>(socket);
    m_sinceCalling.start();
    QObject::connect(socket, &QTcpSocket::connected, socket, [this] { m_table.linkUp(); });
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this] { read(); });
    QObject::connect(socket, &QTcpSocket::errorOccurred, socket, [this] { m_reading.start(0); });
    socket->setProxy(QNetworkProxy::NoProxy); // a proxy for the web would refuse this protocol
    socket->connectToHost(m_address.host, m_address.port);
}

void Link::read()
{
    const QDeadlineTimer turn(readingTurn);
    while (m_lines && m_lines->hasInput()) {
        if (turn.hasExpired()) {
            m_reading.start(0);
            return;
        }
        const Result<std::optional<QByteArray>> line = m_lines->nextLine();
        if (!line) {
            breakOff(line.error().message);
            return;
        }
        const std::optional<QByteArray>& text = *line;
        if (text && !m_table.hear(*text)) {
            m_table.leave();
            m_lines.reset();
        }
        m_hasStood = m_hasStood || !m_table.rooms().isEmpty();
    }
    if (m_lines && m_lines->socket().state() == QAbstractSocket::UnconnectedState)
        breakOff(m_lines->socket().errorString() + u'.');
}

void Link::breakOff(const QString& reason)
{
    m_lines.reset();
    if (!m_hasStood) {
        m_table.leave();
        m_sitter->tell(
            {Event::Kind::Refused, Tr::tr("%1 could not be reached. %2").arg(m_address.toString(), reason)});
        return;
    }
    // A link that breaks again at once does not count as mended.
    const bool hasHeld = m_table.isOnline() && m_sinceCalling.hasExpired(timeBetweenAnswers.count());
    m_pause = hasHeld ? firstPause : std::clamp(2 * m_pause, firstPause, longestPause);
    m_table.linkDown(reason);
    m_retrying.start(m_pause);
}

void Link::tick()
{
    m_table.tick();
    if (!m_lines)
        return;
    m_lines->keepAlive();
    if (m_lines->isStalled()
        || (m_table.rooms().isEmpty() && m_sinceCalling.hasExpired(timeToAnswer.count())))
        breakOff(Tr::tr("The other end does not answer."));
}

} // namespace hexlens::live
