#include "core/live/table.h"
#include "core/session/chain_forms.h"

// A table's steps, in both directions, and their crossings.
namespace hexlens::live {

qsizetype Table::undeliveredSteps() const
{
    return m_outbox.size() - std::ranges::count(m_outbox, Outgoing::Stage::SentToNobody, &Outgoing::stage);
}

void Table::sendOwnSteps()
{
    if (!m_hasGame)
        return;
    const Timeline& timeline = m_sitter->session().game().timeline;
    while (m_stepsNoted < timeline.stepCount())
        note({timeline[++m_stepsNoted].step, StepName(randomWord()), m_me.name}, true);
    post(true);
}

void Table::note(const SharedStep& shared, bool isOwn)
{
    m_ledger.note(shared);
    m_steppedAt = m_clock();
    m_ownCheck.reset();
    if (isOwn)
        m_outbox.append({shared});
    if (m_ask && !m_ask->holdsSteps())
        m_ask->since.append({shared, isOwn});
}

void Table::post(bool isPaced)
{
    using namespace std::chrono_literals;
    if (!m_isSeated || (isPaced && m_ask && m_ask->purpose == Ask::Purpose::Return))
        return;
    const Time now = m_clock();
    while (!m_postedAt.empty() && now - m_postedAt.front() >= 1s)
        m_postedAt.pop_front();
    const bool isAlone = mates().isEmpty();
    for (Outgoing& outgoing : m_outbox) {
        if (outgoing.stage != Outgoing::Stage::Waiting)
            continue;
        if (isAlone) {
            outgoing.stage = Outgoing::Stage::SentToNobody;
            continue;
        }
        if (isPaced && std::ssize(m_postedAt) >= mostStepsInASecond)
            return;
        m_postedAt.push_back(now);
        outgoing = {outgoing.shared, Outgoing::Stage::Sent, true, now};
        QByteArray message = outgoing.shared.message();
        // VASSAL 3.7 cannot read the chains of a game that 3.8 has saved.
        if (m_sitter->session().form() == ChainForm::Flat)
            message = CommandNode::parse(Slice(message)).map(withNestedChains).value_or(message);
        m_channel->sendToRoom(m_wantedRoom, message);
    }
}

Result<void> Table::readStep(const QList<Slice>& commands)
{
    using namespace std::chrono_literals;
    Result<SharedStep> shared = SharedStep::of(commands);
    TRY(shared);
    // A server returns our steps. A peer does not, but has had those that went out well before its own.
    m_outbox.removeIf([&](const Outgoing& own) {
        return own.stage == Outgoing::Stage::Sent
               && (hasRooms() ? own.shared.name == shared->name : m_clock() - own.sentAt > 2s);
    });
    if (const QList<Person> others = mates(); shared->author.isEmpty() && others.size() == 1)
        shared->author = others.first().name;
    if (m_ask && m_ask->holdsSteps()) {
        if (m_ask->since.size() == mostHeldSteps)
            return fail(Tr::tr("More than %1 steps are waiting for the game.").arg(mostHeldSteps));
        m_ask->since.append({*shared, false});
        return {};
    }
    return m_hasGame ? apply(*shared) : Result<void>();
}

Result<void> Table::addToGame(const Step& step, const QString& author)
{
    if (m_stepsNoted >= limits::steps)
        return fail(Tr::tr("A log cannot have more than %1 steps.").arg(limits::steps));
    ++m_stepsNoted; // first, or the sitter's news of the step would make it our own
    Result<void> added = m_sitter->receive(step, author);
    m_stepsNoted = m_sitter->session().lastStep();
    return added;
}

Result<void> Table::apply(const SharedStep& shared)
{
    if (m_ledger.has(shared.name))
        return {};
    const GameState before = m_sitter->session().endState();
    TRY(addToGame(shared.step, shared.author));
    note(shared, false);
    const GameState after = m_sitter->session().endState();
    std::optional<QList<GameState>> earlier;
    if (shared.name.isEmpty())
        earlier = statesBefore(m_sitter->session().game().timeline, m_stepsNoted, undeliveredSteps());
    if (shared.settles)
        close(settledBy(shared.step, *m_module), shared.author);
    else
        raise({0, shared.author, false, crossedBy(shared.step, before, after, earlier), before, after});
    if (!m_ask && !mates().isEmpty() && namesStrangePiece(shared.step, after))
        ask(Ask::Purpose::Check, mates().first());
    return {};
}

void Table::raise(Crossing crossing)
{
    if (crossing.subjects.isEmpty())
        return;
    // The latest word on a thing replaces the earlier ones.
    for (Crossing& earlier : m_crossings)
        earlier.subjects.remove(crossing.subjects);
    m_crossings.removeIf([](const Crossing& earlier) { return earlier.subjects.isEmpty(); });
    if (m_crossings.size() == mostOpenCrossings)
        m_crossings.removeFirst();
    crossing.number = ++m_crossingsRaised;
    m_crossings.append(crossing);
    m_sitter->tell({Event::Kind::Crossed, crossing.description(m_sitter->viewpoint()), crossing.player,
                    crossing.number});
}

void Table::close(const Subjects& settled, const QString& player)
{
    QList<int> closed;
    for (Crossing& crossing : m_crossings) {
        crossing.subjects.remove(settled);
        if (crossing.subjects.isEmpty())
            closed.append(crossing.number);
    }
    m_crossings.removeIf([&](const Crossing& crossing) { return closed.contains(crossing.number); });
    for (const int number : std::as_const(closed))
        m_sitter->tell({Event::Kind::Settled, {}, player, number});
}

Result<void> Table::settle(int crossing, Choice choice)
{
    const auto found = std::ranges::find(m_crossings, crossing, &Crossing::number);
    if (found == m_crossings.end() || !m_hasGame)
        return fail(Tr::tr("That crossing is not open. Another player may have settled it."));
    sendOwnSteps();
    const Subjects subjects = found->subjects;
    const Step step = settlingStep(*found, choice, m_sitter->session().endState(), m_sitter->viewpoint());
    TRY(addToGame(step, m_me.name));
    note({step, StepName(randomWord()), m_me.name, true}, true);
    close(subjects, m_me.name);
    post(true);
    return {};
}

/// Some actions cross without a trace in their commands, such as two cards that go onto one deck.
void Table::checkWithKin()
{
    if (!m_hasGame || !m_isSeated || m_ask || m_clock() - m_steppedAt < quietTime)
        return;
    QList<Person> kin = mates();
    kin.removeIf([&](const Person& person) { return !isKin(person); });
    if (kin.isEmpty())
        return;
    if (!m_ownCheck) {
        m_ownCheck = {m_ledger.digest(), fingerprintOf(m_sitter->session().endState())};
        for (const Person& person : std::as_const(kin))
            m_channel->sendTo(person.id, ownCommand({"check", m_me.id.text().toUtf8(),
                                                     QByteArray::number(m_ownCheck->steps),
                                                     QByteArray::number(m_ownCheck->fingerprint)}));
    }
    const Check own = m_ownCheck.value_or(Check{});
    for (const Person& person : std::as_const(kin)) {
        const auto theirs = m_checks.find(person.id);
        if (theirs == m_checks.end())
            continue;
        const bool hasSameSteps = theirs->steps == own.steps;
        if ((hasSameSteps && (theirs->fingerprint == own.fingerprint || !m_crossings.isEmpty()))
            || std::exchange(theirs->followedAt, own.steps) == own.steps)
            continue;
        ask(hasSameSteps ? Ask::Purpose::Check : Ask::Purpose::CatchUp, person);
        return;
    }
}

} // namespace hexlens::live
