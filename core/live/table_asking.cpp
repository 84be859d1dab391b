#include "core/live/table.h"
#include "core/session/chain_forms.h"
#include "core/session/log_bridge.h"
#include "core/session/save_patch.h"

// How a table asks for whole games, answers with its own, and takes those that come.
namespace hexlens::live {
namespace {

constexpr int mostCatchUpsInATick = 3;

GameState playedOn(GameState state, const Step& step)
{
    Interpreter(state.module).apply(state, step);
    return state;
}

/// An answer does not say which steps it holds. One that fits it is new to it, or else changes nothing.
bool fits(const Step& step, const GameState& state)
{
    return crossedBy(step, state, playedOn(state, step)).isEmpty();
}

Result<Game> gameOf(const QByteArray& text, const Module::Pointer& module)
{
    Result<SaveFile> save = SaveFile::fromText(text, Tr::tr("Live game"));
    TRY(save);
    if (!save->steps.isEmpty())
        return fail(Tr::tr("What another player sent is a log, and not a position."));
    Result<Timeline> timeline = Timeline::replay(module, *save);
    TRY(timeline);
    const Diagnostics problems =
        shownDiagnostics((*timeline)[0].outcome.diagnostics, (*timeline)[0].state, {});
    return Game{.kind = Game::Kind::Save,
                .module = module,
                .save = std::move(*save),
                .timeline = std::move(*timeline),
                .diagnostics = problems,
                .origin = Origin::Live};
}

} // namespace

void Table::ask(Ask::Purpose purpose, const Person& person)
{
    const auto held = m_ask && m_ask->holdsSteps() ? m_ask->since : decltype(Ask::since)();
    m_ask = {purpose, person, m_clock() + timeToAnswer, held};
    for (const Outgoing& own : std::as_const(m_outbox)) {
        if (own.stage == Outgoing::Stage::Waiting && !m_ask->holdsSteps())
            m_ask->since.append({own.shared, true});
    }
    if (purpose == Ask::Purpose::CatchUp)
        m_channel->sendTo(person.id, ownCommand({"lacking", m_me.id.text().toUtf8(), m_ledger.writeNames()}));
    else
        m_channel->sendTo(person.id, "SYNC" + m_channel->signature().toUtf8());
}

Result<void> Table::askFor(Ask::Purpose purpose, const ConnectionId& person)
{
    const QList<Person> others = mates();
    const Person* asked = findMate(person.isEmpty() && !others.isEmpty() ? others.first().id : person);
    if (asked == nullptr)
        return fail(person.isEmpty() ? Tr::tr("Nobody else is in your room.")
                                     : Tr::tr("That player is not in your room."));
    if (m_hasGame && m_ask)
        return fail(Tr::tr("%1 has been asked for the game already, and has not yet answered.")
                        .arg(m_ask->person.name));
    sendOwnSteps();
    ask(m_hasGame ? purpose : Ask::Purpose::FirstGame, *asked);
    return {};
}

Result<void> Table::synchronize(const ConnectionId& person)
{
    return askFor(Ask::Purpose::Synchronize, person);
}

Result<void> Table::compare(const ConnectionId& person)
{
    return askFor(Ask::Purpose::Compare, person);
}

void Table::askAfterArriving()
{
    QList<Person> others = mates();
    if (!m_hasGame)
        others.removeIf([&](const Person& person) { return m_silent.contains(person.id); });
    if (others.isEmpty())
        return;
    const auto kin = std::ranges::find_if(others, [&](const Person& person) { return isKin(person); });
    if (!m_hasGame)
        ask(Ask::Purpose::FirstGame, others.first());
    else if (!m_wasSeated && !ownsRoom())
        ask(Ask::Purpose::Check, others.first());
    else if (kin != others.end())
        ask(Ask::Purpose::CatchUp, *kin);
    else if (m_wasSeated)
        ask(Ask::Purpose::Return, others.first());
}

void Table::giveUpAsking()
{
    if (!m_ask)
        return;
    const Ask asked = *m_ask;
    const bool isUnasked = asked.purpose == Ask::Purpose::Check || asked.purpose == Ask::Purpose::CatchUp;
    if (asked.deadline && !isUnasked)
        m_sitter->tell(
            {Event::Kind::Unanswered,
             Tr::tr("%1 has not sent the game. They may have none open, or may have lost their connection.")
                 .arg(asked.person.name),
             asked.person.name});
    if (asked.purpose == Ask::Purpose::FirstGame) {
        m_ask->deadline.reset(); // a late answer is still welcome
        m_silent.insert(asked.person.id);
        askAfterArriving();
        return;
    }
    m_ask.reset();
    m_ownCheck.reset();
    if (asked.holdsSteps())
        applyThoseLacking(asked, true);
}

void Table::answerAskers()
{
    if (m_askers.isEmpty() || !m_hasGame || (m_ask && m_ask->holdsSteps()))
        return;
    // A step that is in the answer must not follow it.
    sendOwnSteps();
    if (std::ranges::count(m_outbox, Outgoing::Stage::Waiting, &Outgoing::stage) > 0)
        return;
    for (const ConnectionId& id : std::exchange(m_askers, {})) {
        const Person* asker = findMate(id);
        if (asker == nullptr)
            continue;
        if (m_answeredAt.contains(id) && m_clock() - m_answeredAt[id] < timeBetweenAnswers) {
            m_askers.append(id);
            continue;
        }
        m_answeredAt.insert(id, m_clock());
        const Session& session = m_sitter->session();
        QByteArray text = patchedSaveText(session.game(), session.lastStep(), session.form());
        text = CommandNode::parse(Slice(text)).map(withNestedChains).value_or(text);
        if (asker->usesHexlens())
            m_channel->sendTo(id,
                              ownCommand({"holding", m_ledger.gameMark().toUtf8(), m_ledger.writeNames()}));
        m_channel->sendTo(id, text);
        m_outbox.removeIf([](const Outgoing& own) { return own.stage == Outgoing::Stage::SentToNobody; });
        m_sitter->tell({Event::Kind::Asked, {}, asker->name});
    }
}

Result<void> Table::readOwnCommand(const QList<QByteArray>& fields)
{
    const QByteArray& word = fields.first();
    if (word == "missed")
        return readMissedSteps(fields.mid(1));
    if (word == "holding" && m_ask)
        m_ask->theirs.emplace(QString::fromUtf8(fields.value(1).left(longestName)),
                              Ledger::readNames(fields.value(2)));
    const Person* sender = findMate(ConnectionId(QString::fromUtf8(fields.value(1))));
    if (sender == nullptr || !m_hasGame)
        return {};
    if (word == "check")
        m_checks.insert(sender->id, {fields.value(2).toULongLong(), fields.value(3).toULongLong()});
    // A flood of these would fill our own connection with the answers.
    if (word == "lacking" && m_catchUps[sender->id]++ < mostCatchUpsInATick) {
        QList<QByteArray> answer{"missed"};
        // Encoded, since a separator inside would make a tree of the answer.
        for (const SharedStep& step : m_ledger.stepsBeyond(Ledger::readNames(fields.value(2))))
            answer.append(step.message().toBase64());
        m_channel->sendTo(sender->id, ownCommand(answer));
    }
    return {};
}

Result<void> Table::readMissedSteps(const QList<QByteArray>& messages)
{
    if (!m_ask || m_ask->purpose != Ask::Purpose::CatchUp)
        return {};
    Ask asked = *m_ask;
    asked.since.clear();
    for (const QByteArray& message : messages) {
        const Result<CommandNode> tree = CommandNode::parse(Slice(QByteArray::fromBase64(message)));
        TRY(tree);
        const Result<SharedStep> shared = SharedStep::of(tree->leaves());
        TRY(shared);
        asked.since.append({*shared, true});
    }
    // VASSAL's steps have no names, so one that was held may be among the missed ones too.
    for (const auto& [held, isLacking] : std::as_const(m_ask->since)) {
        const auto isTwin = [&held](const auto& missed) {
            return missed.second && missed.first.step.commands == held.step.commands;
        };
        if (const auto twin = std::ranges::find_if(asked.since, isTwin); twin != asked.since.end())
            twin->second = false;
        else
            asked.since.append({held, false});
    }
    m_ask.reset();
    applyThoseLacking(asked, true);
    return {};
}

/// Without `areAllLacking`, an unnamed step counts only if it fits the game.
void Table::applyThoseLacking(const Ask& asked, bool areAllLacking)
{
    for (const auto& [shared, isOwn] : asked.since) {
        const bool isKnownByName = asked.theirs && !shared.name.isEmpty();
        if (!areAllLacking && !isKnownByName && !fits(shared.step, m_sitter->session().endState()))
            continue;
        if (const Result<void> applied = apply(shared); !applied)
            complain(Tr::tr("A message was left out. %1").arg(applied.error().message));
    }
}

Result<void> Table::readGame(const QByteArray& text)
{
    Result<Game> game = gameOf(text, m_module);
    TRY(game);
    if (!m_ask || m_ask->purpose == Ask::Purpose::CatchUp) {
        const bool isNews = !std::exchange(m_offer, std::move(*game));
        if (isNews)
            m_sitter->tell({Event::Kind::Offered});
        return {};
    }
    const Ask asked = *m_ask;
    m_ask.reset();
    if (asked.purpose == Ask::Purpose::FirstGame)
        takeFirstGame(asked, std::move(*game));
    else if (asked.purpose == Ask::Purpose::Return)
        returnTo(asked, std::move(*game));
    else
        compareWith(asked, std::move(*game));
    return {};
}

void Table::takeFirstGame(const Ask& asked, Game game)
{
    m_sitter->begin(std::move(game));
    m_hasGame = true;
    startLedger(asked.theirs.value_or(Ledger()));
    applyThoseLacking(asked, false);
    m_sitter->tell({Event::Kind::Synchronized, {}, asked.person.name});
}

/// Their game has what they did meanwhile, and our own steps of that time go on top of it.
void Table::returnTo(const Ask& asked, Game game)
{
    const GameState mine = m_sitter->session().endState();
    const GameState theirs = game.timeline[0].state;
    GameState joined = theirs;
    Subjects crossed;
    QList<Outgoing> lacking;
    for (const Outgoing& own : std::as_const(m_outbox)) {
        const GameState next = playedOn(joined, own.shared.step);
        const Subjects subjects = own.shared.settles ? Subjects() : crossedBy(own.shared.step, joined, next);
        crossed.add(subjects);
        if (own.mayHaveArrived && !subjects.isEmpty())
            continue;
        joined = next;
        lacking.append(own);
    }
    m_outbox = lacking;
    adopt(std::move(game), joined,
          u"The connection is back, with what %1 has of the time between"_s.arg(asked.person.name));
    applyThoseLacking(asked, false);
    post(true);
    m_sitter->tell({Event::Kind::Synchronized, {}, asked.person.name});
    Subjects agreed = crossed;
    agreed.remove(differences(mine, theirs));
    crossed.remove(agreed);
    raise({0, asked.person.name, false, crossed, mine, theirs});
}

void Table::compareWith(const Ask& asked, Game game)
{
    GameState theirs = game.timeline[0].state;
    for (const auto& [shared, isOwn] : asked.since) {
        const bool isKnownByName = asked.theirs && !shared.name.isEmpty();
        if (isKnownByName ? !asked.theirs->has(shared.name) : isOwn || fits(shared.step, theirs))
            theirs = playedOn(theirs, shared.step);
    }
    const GameState mine = m_sitter->session().endState();
    const Subjects different = differences(mine, theirs);
    if (asked.purpose == Ask::Purpose::Synchronize) {
        adopt(std::move(game), theirs, u"Synchronized with %1"_s.arg(asked.person.name));
        m_sitter->tell({Event::Kind::Synchronized, {}, asked.person.name});
    } else if (!different.isEmpty()) {
        raise({0, asked.person.name, true, different, mine, theirs});
    } else if (asked.purpose == Ask::Purpose::Compare) {
        m_sitter->tell({Event::Kind::Agreed,
                        Tr::tr("Your game agrees with that of %1.").arg(asked.person.name),
                        asked.person.name});
    }
}

/// The log goes on with a step that leads to their game. Only one with other decks begins anew.
void Table::adopt(Game game, const GameState& state, const QString& remark)
{
    const Session& session = m_sitter->session();
    const GameState mine = session.endState();
    const Step bridge = bridgeBetween(mine, state, session.form(), remark);
    if (!differences(playedOn(mine, bridge), state).isEmpty() || !addToGame(bridge, {})) {
        const Step rest = bridgeBetween(game.timeline[0].state, state, ChainForm::Nested, remark);
        m_sitter->begin(std::move(game));
        m_stepsNoted = 0;
        std::ignore = addToGame(rest, {}); // it holds at least the remark, and a new log has room
    }
    m_ownCheck.reset();
    Subjects open;
    for (const Crossing& crossing : std::as_const(m_crossings))
        open.add(crossing.subjects);
    close(open, m_me.name);
}

Result<void> Table::answerOffer(Choice choice)
{
    std::optional<Game> offer = std::exchange(m_offer, std::nullopt);
    if (!offer)
        return fail(Tr::tr("No game has been offered."));
    if (choice == Choice::Mine)
        return {};
    if (!m_hasGame) {
        takeFirstGame({Ask::Purpose::FirstGame, {}, {}}, std::move(*offer));
        return {};
    }
    sendOwnSteps();
    const GameState state = offer->timeline[0].state;
    adopt(std::move(*offer), state, u"Took the game that was offered"_s);
    m_sitter->tell({Event::Kind::Synchronized});
    return {};
}

} // namespace hexlens::live
