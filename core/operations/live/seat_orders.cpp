#include "core/base/json_fields.h"
#include "core/base/typed_text.h"
#include "core/operations/edit/agent_rules.h"
#include "core/operations/game_in_memory.h"
#include "core/operations/live/seat.h"
#include "core/session/outcome.h"

// The orders that a seat takes.
namespace hexlens::live {

Result<QJsonObject> Seat::obey(const QJsonObject& order)
{
    Result<QJsonObject> done = carryOut(folded(order["do"_L1].toString()), order);
    flush();
    m_news.clear();
    if (m_failure)
        return fail(*m_failure);
    if (done && !m_sessions.isEmpty())
        done->insert("step"_L1, session().lastStep());
    return done;
}

Result<QJsonObject> Seat::carryOut(const QString& verb, const QJsonObject& fields)
{
    QJsonObject rest = fields;
    rest.remove("do"_L1);
    if (verb == "wait"_L1)
        return wait(rest);
    if (verb == "whisper"_L1)
        return address(verb, rest);
    if (verb != "resolve"_L1 || !table().hasOffer())
        TRY(waitForGame());
    if (verb == "pieces"_L1 || verb == "info"_L1)
        return look(verb, rest);
    if (verb == "synchronize"_L1 || verb == "compare"_L1)
        return askForGame(verb, rest);
    if (verb == "resolve"_L1)
        return resolve(rest);
    if (verb == "undo"_L1)
        return undo(rest);
    if (verb == "invite"_L1 || verb == "kick"_L1 || verb == "lock"_L1)
        return address(verb, rest);
    return play(fields);
}

Result<QJsonObject> Seat::play(const QJsonObject& order)
{
    if (const AgentLimits* agent = m_context->agent(); agent != nullptr && !m_viewpoint.isReferee)
        TRY(operations::refuseOtherSeats({order}, *agent));
    const Session before = session();
    const Result<OrdersRun> run = playOrders(before, before.lastStep(), m_viewpoint, {order}, {}, m_startUp);
    TRY(run);
    // Taking a seat comes before the start-up commands.
    if (run->firstStep > before.lastStep())
        m_startUp = StartUp::Rehearsed;
    m_viewpoint.preferences.insert(run->preferences);
    if (!run->session.isSameAs(before))
        m_undoable.append({before, run->session});
    goOn(run->session);
    table().sendOwnSteps();
    if (run->failure)
        return fail(*run->failure);
    return outcomeJson(session(), std::min(run->firstStep, session().lastStep()), m_viewpoint);
}

Result<QJsonObject> Seat::undo(const QJsonObject& fields)
{
    TRY(JsonFields(fields).check());
    if (m_undoable.isEmpty())
        return fail(Tr::tr("You have done nothing here that could be undone."));
    const auto [before, after] = m_undoable.last();
    const qsizetype last = session().lastStep();
    const Result<Session> undone = session().undone(before, after);
    TRY(undone);
    m_undoable.removeLast();
    goOn(*undone);
    table().sendOwnSteps();
    return outcomeJson(session(), last, m_viewpoint);
}

Result<QJsonObject> Seat::wait(const QJsonObject& fields)
{
    constexpr double usualSeconds = 60;
    constexpr double mostSeconds = 86'400;
    JsonFields given(fields);
    const double seconds = std::clamp(given.number("seconds", usualSeconds), 0.0, mostSeconds);
    const QString kind = given.has("for") ? eventNames().value(given.choice("for", eventNames())) : u"step"_s;
    const int step = given.wholeNumber("after", -1);
    TRY(given.check());
    const auto hasCome = [&] {
        return step < 0 ? m_news.contains(kind) : !m_sessions.isEmpty() && session().lastStep() > step;
    };
    return QJsonObject{{"timed_out"_L1, !waitUntil(hasCome, Time(qRound64(seconds * 1000)))}};
}

Result<QJsonObject> Seat::look(const QString& verb, QJsonObject fields) const
{
    Operation question = verb == "info"_L1 ? operations::infoOperation() : operations::piecesOperation();
    question.defaultStep = DefaultStep::End;
    question.parameters.append(jsonParameter());
    fields.insert("json"_L1, true);
    const Result<Answer> answer = GameInMemory(session().game(), {}, m_viewpoint).ask(question, fields);
    TRY(answer);
    QJsonArray rows;
    std::ranges::copy(answer->rows, std::back_inserter(rows));
    return QJsonObject{{verb, verb == "info"_L1 ? QJsonValue(answer->json) : rows}};
}

Result<QJsonObject> Seat::askForGame(const QString& verb, const QJsonObject& fields)
{
    JsonFields given(fields);
    const QString name = given.text("player");
    TRY(given.check());
    const auto isFree = [&] { return !table().isAsking(); };
    waitUntil(isFree, 2 * timeToAnswer);
    const Result<ConnectionId> person = name.isEmpty() ? ConnectionId() : table().findPerson(name);
    TRY(person);
    m_news.clear();
    TRY(verb == "compare"_L1 ? table().compare(*person) : table().synchronize(*person));
    waitUntil(isFree, 2 * timeToAnswer);
    if (m_news.contains(u"unanswered"_s))
        return fail(m_lastUnanswered);
    if (m_news.contains(u"offline"_s))
        return fail(Tr::tr("The connection broke before the answer came."));
    if (verb != "compare"_L1)
        return QJsonObject();
    const bool agrees = m_news.contains(u"agreed"_s) || table().crossings().isEmpty();
    return QJsonObject{{"crossing"_L1, agrees ? QJsonValue() : table().crossings().last().number}};
}

Result<QJsonObject> Seat::resolve(const QJsonObject& fields)
{
    JsonFields given(fields);
    given.require({"keep"});
    const auto choice = static_cast<Choice>(given.choice("keep", {u"mine"_s, u"theirs"_s}));
    const QList<Crossing>& open = table().crossings();
    const bool isOffer = given.flag("offer", open.isEmpty() && !given.has("crossing") && table().hasOffer());
    const int crossing = given.wholeNumber("crossing", open.isEmpty() ? 0 : open.first().number);
    TRY(given.check());
    TRY(isOffer ? table().answerOffer(choice) : table().settle(crossing, choice));
    return QJsonObject();
}

Result<QJsonObject> Seat::address(const QString& verb, const QJsonObject& fields)
{
    JsonFields given(fields);
    if (verb == "lock"_L1) {
        const bool isLocked = given.flag("locked", true);
        TRY(given.check());
        TRY(table().setLocked(isLocked));
        return QJsonObject();
    }
    const QString name = given.neededText("player");
    const QString text = verb == "whisper"_L1 ? given.neededText("text") : QString();
    TRY(given.check());
    waitUntil([&] { return !table().rooms().isEmpty(); }, timeToAnswer);
    const Result<ConnectionId> person = table().findPerson(name);
    TRY(person);
    if (verb == "whisper"_L1)
        TRY(table().whisper(*person, text));
    else
        TRY(verb == "kick"_L1 ? table().kick(*person) : table().invite(*person));
    return QJsonObject();
}

} // namespace hexlens::live
