#include "core/operations/live/seat.h"

#include "core/base/json.h"
#include "core/queries/step_report.h"
#include "core/session/new_session.h"
#include "core/session/writers.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace hexlens::live {
namespace {

Told roomsOf(const Table& table)
{
    QJsonArray rooms;
    QStringList lines;
    for (const Room& room : table.rooms()) {
        QJsonArray players;
        QStringList names;
        for (const Person& person : room.people) {
            names.append(person.name);
            players.append(QJsonObject{{"name"_L1, person.name},
                                       {"client"_L1, person.client},
                                       {"module_version"_L1, person.moduleVersion},
                                       {"owner"_L1, person.id == room.owner && room.name != lobbyName},
                                       {"you"_L1, table.isMe(person)}});
        }
        rooms.append(
            QJsonObject{{"name"_L1, room.name}, {"locked"_L1, room.isLocked}, {"players"_L1, players}});
        lines.append(
            (room.isLocked ? Tr::tr("%1 (locked): %2") : u"%1: %2"_s).arg(room.name, names.join(", "_L1)));
    }
    return {{{"event"_L1, "rooms"_L1}, {"rooms"_L1, rooms}}, lines.join(u'\n')};
}

Told stepOf(const Game& game, qsizetype step, const Viewpoint& viewpoint)
{
    const GameView after(game.timeline[step].state, viewpoint);
    const StepReport report =
        StepReport::of(game, step, GameView(game.timeline[step - 1].state, viewpoint), after);
    Told told{report.toJson(game, after), u"%1. %2"_s.arg(QString::number(step), report.caption)};
    told.json.insert("event"_L1, "step"_L1);
    for (const ChatLine& line : report.chat) {
        if (const QString words = line.plainText(); !words.contains(report.caption))
            told.text += "\n    "_L1 + words;
    }
    return told;
}

} // namespace

QStringList eventNames()
{
    // In the order of `Event::Kind`, and then the one that no table tells.
    return {u"rooms"_s,  u"synchronized"_s, u"agreed"_s,  u"unanswered"_s, u"asked"_s,   u"offered"_s,
            u"talk"_s,   u"whisper"_s,      u"invited"_s, u"crossed"_s,    u"settled"_s, u"offline"_s,
            u"online"_s, u"notice"_s,       u"refused"_s, u"step"_s};
}

Seat::Seat(const Plan& plan, Context& context, Listener listener)
    : m_context(&context),
      m_listener(std::move(listener)),
      m_logPath(plan.logPath),
      m_viewpoint(context.viewpoint())
{
    m_flushing.setSingleShot(true);
    m_flushing.callOnTimeout([this] { flush(); });
}

Seat::~Seat()
{
    flush();
    m_link.reset();
}

Result<std::unique_ptr<Seat>> Seat::take(const Plan& plan, Game game, Context& context, Listener listener)
{
    auto seat = std::make_unique<Seat>(plan, context, std::move(listener));
    const bool joins =
        game.kind == Game::Kind::Module && plan.destination.kind != Destination::Kind::OwnServer;
    const QString seated =
        game.timeline[game.timeline.stepCount()].state.viewerFor(seat->m_viewpoint.password).name;
    const QString name = plan.name.trimmed().isEmpty() ? seated : plan.name.trimmed();
    Result<std::unique_ptr<Link>> link =
        Link::open(plan.destination, game.module, name.isEmpty() ? u"Hexlens"_s : name, *seat);
    TRY(link);
    seat->m_link = std::move(*link);
    seat->m_viewpoint.preferences = context.preferences(*game.module);
    if (joins && plan.room.isEmpty() && seat->table().hasRooms())
        return seat;
    if (joins) {
        TRY(seat->table().join(plan.room));
        return seat;
    }
    seat->m_writer.protect(game);
    TRY(seat->m_writer.checkNotDamaged(plan.logPath));
    const bool isNew = isFromModule(game.origin);
    Result<Session> session =
        isNew ? startNewGame(std::move(game), {.viewpoint = seat->m_viewpoint, .idOrder = randomIdOrder()})
              : Session(std::move(game));
    TRY(session);
    session->share();
    seat->m_sessions = {*session};
    seat->m_startUp = isNew ? StartUp::Rehearsed : StartUp::Played;
    TRY(seat->table().open(plan.room));
    seat->m_isLogDue = true;
    seat->flush();
    if (const std::optional<Error> failure = seat->failure())
        return fail(*failure);
    return seat;
}

void Seat::begin(Game game)
{
    flush();
    if (!m_sessions.isEmpty())
        m_backup = SafeWriter::Backup::Always;
    m_sessions = {Session(std::move(game))};
    m_sessions.last().share();
    m_undoable.clear();
    m_isLogDue = true;
}

Result<void> Seat::receive(const Step& step, const QString& author)
{
    Result<Session> next = session().receive(step, author);
    TRY(next);
    goOn(std::move(*next));
    m_news.insert(u"step"_s);
    return {};
}

void Seat::goOn(Session session)
{
    const qsizetype known = this->session().lastStep();
    m_sessions = {std::move(session)};
    m_isLogDue = true;
    for (qsizetype step = known + 1; step <= this->session().lastStep(); ++step)
        queue(stepOf(this->session().game(), step, m_viewpoint));
}

Told Seat::toldOf(const Event& event) const
{
    if (event.kind == Event::Kind::Rooms)
        return roomsOf(table());
    Told told{{{"event"_L1, eventNames().value(qToUnderlying(event.kind))},
               {"player"_L1, textOrNull(event.player)},
               {"text"_L1, textOrNull(event.text)}},
              event.sentence()};
    if (event.crossing != 0)
        told.json.insert("crossing"_L1, event.crossing);
    if (event.kind == Event::Kind::Synchronized)
        told.json.insert("step"_L1, session().lastStep());
    return told;
}

void Seat::tell(const Event& event)
{
    if (event.kind == Event::Kind::Refused)
        m_failure = Error{event.text};
    if (event.kind == Event::Kind::Unanswered)
        m_lastUnanswered = event.text;
    Told told = toldOf(event);
    // Players also change what they say of themselves in ways that we do not show.
    if (event.kind == Event::Kind::Rooms && std::exchange(m_roomsTold, told.json) == told.json)
        return;
    m_news.insert(eventNames().value(qToUnderlying(event.kind)));
    queue(std::move(told));
}

void Seat::queue(Told told)
{
    m_queue.append(std::move(told));
    m_flushing.start(0);
}

void Seat::flush()
{
    if (std::exchange(m_isLogDue, false) && !m_logPath.isEmpty()) {
        const Result<QByteArray> bytes = bytesOfWholeGame(session());
        Result<SafeWriter::Outcome> written = fail(bytes ? Error() : bytes.error());
        if (bytes)
            m_context->uninterrupted([&] {
                written = m_writer.write(m_logPath, *bytes, SafeWriter::IfChanged::Overwrite, m_backup);
            });
        m_backup = SafeWriter::Backup::Skip;
        if (!written)
            m_failure = written.error();
        else if (!written->backup.isEmpty())
            m_context->tell({Notice::Kind::Remark,
                             Tr::tr("What %1 held before is kept as %2.").arg(m_logPath, written->backup)});
    }
    std::ranges::for_each(std::exchange(m_queue, {}), m_listener);
}

bool Seat::waitUntil(const std::function<bool()>& isDone, std::optional<Time> longest)
{
    const QDeadlineTimer deadline =
        longest ? QDeadlineTimer(*longest) : QDeadlineTimer(QDeadlineTimer::Forever);
    QCoreApplication::processEvents();
    // The link's own timer ends each wait for events.
    while (!isDone() && !m_failure && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    flush();
    return isDone() && !m_failure;
}

Result<void> Seat::waitForGame()
{
    if (table().roomName().isEmpty() && !m_failure)
        return fail(Tr::tr("This order needs a game. Name a room with --room."));
    // Once we have been in the room, orders go on while the link is down.
    if (waitUntil([&] { return table().hasGame() && table().hasBeenSeated(); },
                  timeToAnswer + timeBetweenAnswers))
        return {};
    if (m_failure)
        return fail(*m_failure);
    if (table().isSeated())
        return fail(Tr::tr("Nobody in the room has sent a game."));
    return fail(Tr::tr("The room \"%1\" is not there, or is locked.").arg(table().roomName()));
}

Result<void> Seat::waitForDelivery()
{
    const auto isDelivered = [&] {
        return table().undeliveredSteps() == 0 || (!table().hasRooms() && table().isSeated());
    };
    const Time pace = Time(1000) * table().undeliveredSteps() / mostStepsInASecond;
    if (waitUntil(isDelivered, timeToAnswer + pace))
        return {};
    return fail(m_failure.value_or(Error{Tr::tr("%n step(s) may not have reached the other players.", nullptr,
                                                toInt(table().undeliveredSteps()))}));
}

} // namespace hexlens::live
