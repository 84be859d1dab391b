#include "tests/live/club.h"

#include "core/codec/sequence.h"
#include "core/live/server_channel.h"

namespace hexlens::test {
namespace {

using namespace std::chrono_literals;

/// Empty if nothing is left.
QByteArray asVassalHasIt(const QByteArray& packed)
{
    if (live::isServerLine(packed))
        return packed;
    const QByteArray message = must(live::unpackedMessage(packed));
    QList<QByteArray> kept;
    for (const Slice& command : must(CommandNode::parse(Slice(message))).leaves()) {
        if (live::fieldsOfOwnCommand(command).isEmpty())
            kept.append(command.view().toByteArray());
    }
    return kept.isEmpty() ? QByteArray() : live::packedMessage(joinSequence(kept, commandSeparator));
}

QByteArray asVassalSendsIt(QByteArray line, const QString& ownId)
{
    if (!line.startsWith("FWD\t"))
        return line.replace("-Hexlens", "").replace("hexlensGame", "profile");
    const QList<Slice> fields = splitSequence(Slice(line.mid(4)), '\t');
    const QByteArray path = fields[0].view().toByteArray();
    const QByteArray others = path.count('/') == 1 ? path + "/~" + ownId.toUtf8() : path;
    return "FWD\t" + joinSequence(QList{others, asVassalHasIt(fields[1].view().toByteArray())}, '\t');
}

} // namespace

Result<void> Listener::receive(const Step& step, const QString& author)
{
    const Result<Session> next = m_session.receive(step, author);
    TRY(next);
    goOn(*next);
    return {};
}

void Listener::goOn(const Session& next)
{
    m_session = next;
    m_session.share();
}

QString Listener::lastText(live::Event::Kind kind) const
{
    QString text;
    for (const live::Event& event : events)
        text = event.kind == kind ? event.sentence() : text;
    return text;
}

QStringList Listener::chat() const
{
    QStringList lines;
    for (qsizetype step = 1; step <= m_session.lastStep(); ++step)
        lines += m_session.game().timeline[step].outcome.chat;
    return lines;
}

Club::Club()
    : m_relay([this](live::Relay::Caller to, const QByteArray& line) {
          for (Member& member : m_members) {
              if (member.caller == to)
                  member.down.append(member.program == Program::LikeVassal ? asVassalHasIt(line) : line);
          }
      })
{
}

Club::Member& Club::enter(const QString& name, const char* password, Program program)
{
    Member& member = m_members.emplace_back(player(password));
    member.program = program;
    const auto write = [&member, id = QString()](const QByteArray& line) mutable {
        if (line.startsWith("REG\t"))
            id = QString::fromUtf8(line).section(u'\t', 1, 1);
        member.sent.append(line);
        if (member.caller)
            member.up.append(member.program == Program::LikeVassal ? asVassalSendsIt(line, id) : line);
    };
    member.table = std::make_unique<live::Table>(
        tableModule(), name, std::make_unique<live::ServerChannel>(tableModule()->name(), write), member,
        [this] { return m_now; });
    connect(member);
    deliver();
    return member;
}

Club::Member& Club::host(Program program)
{
    Member& alice = enter(u"Alice"_s, "red-pw", program);
    alice.goOn(tableSession());
    must(alice.table->open(u"Ford"_s));
    deliver();
    return alice;
}

Club::Member& Club::guest(const QString& name, const char* password, Program program)
{
    Member& member = enter(name, password, program);
    must(member.table->join(u"Ford"_s));
    deliver();
    return member;
}

void Club::connect(Member& member)
{
    member.caller = live::Relay::Caller{++m_callers};
    member.table->linkUp();
}

void Club::cut(Member& member, bool isNoticed)
{
    if (const std::optional<live::Relay::Caller> caller = std::exchange(member.caller, std::nullopt);
        caller && isNoticed)
        m_relay.forget(*caller);
    member.up.clear();
    member.down.clear();
    member.table->linkDown({});
}

bool Club::deliverUp(Member& member)
{
    const std::optional<live::Relay::Caller> caller = member.caller;
    if (member.up.isEmpty() || !caller)
        return false;
    if (!m_relay.hear(*caller, member.up.takeFirst()))
        m_relay.forget(*caller);
    m_relay.sendLists([](live::Relay::Caller /*caller*/) { return true; });
    return true;
}

bool Club::deliverDown(Member& member)
{
    if (member.down.isEmpty())
        return false;
    if (const QByteArray line = member.down.takeFirst(); !line.isEmpty())
        member.table->hear(line);
    return true;
}

void Club::pass(live::Time time)
{
    m_now += time;
    m_relay.sendLists([](live::Relay::Caller /*caller*/) { return true; });
    for (Member& member : m_members)
        member.table->tick();
}

bool Club::deliverOnce()
{
    bool hasDelivered = false;
    for (Member& member : m_members) {
        while (deliverUp(member))
            hasDelivered = true;
    }
    for (Member& member : m_members) {
        while (deliverDown(member))
            hasDelivered = true;
    }
    return hasDelivered;
}

void Club::deliver()
{
    pass(200ms);
    for (int rounds = 0; deliverOnce(); ++rounds) {
        if (rounds == 1000)
            failTest(u"the players answer each other without end"_s);
    }
}

void Club::rest()
{
    for (int quietSeconds = 0, seconds = 0; quietSeconds < 12; ++seconds) {
        if (seconds == 1000)
            failTest(u"the players never come to rest"_s);
        pass(1s);
        quietSeconds = deliverOnce() ? 0 : quietSeconds + 1;
        deliver();
    }
}

} // namespace hexlens::test
