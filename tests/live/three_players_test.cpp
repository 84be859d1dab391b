#include "tests/live/club.h"
#include "tests/session/any_order.h"

namespace hexlens::test {
namespace {

class Evening {
public:
    void goOn()
    {
        Club::Member& member = *anyOf(m_members);
        switch (anyOf(QList{0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 6})) {
        case 0: act(member); break;
        case 1: m_club.deliverUp(member); break;
        case 2: m_club.deliverDown(member); break;
        case 3: m_club.pass(live::Time(anyOf(QList{10, 300, 1500}))); break;
        case 4: m_club.deliver(); break;
        case 5:
            member.caller ? m_club.cut(member, anyOf(QList{true, true, false})) : m_club.connect(member);
            break;
        default: settleOne(member);
        }
    }

    void end()
    {
        for (Club::Member* member : std::as_const(m_members)) {
            if (!member->caller)
                m_club.connect(*member);
        }
        m_club.rest();
    }

    bool isEveryStepInEveryLog() const
    {
        return std::ranges::all_of(m_members, [&](const Club::Member* member) {
            const Timeline& timeline = member->session().game().timeline;
            QList<QList<QByteArray>> logged;
            for (qsizetype step = 1; step <= timeline.stepCount(); ++step)
                logged.append(textsOf(timeline[step].step));
            return std::ranges::is_permutation(logged, m_made);
        });
    }

    bool areGamesEqual() const
    {
        return std::ranges::all_of(m_members, [&](const Club::Member* member) {
            return live::differences(member->session().endState(), m_members[0]->session().endState())
                .isEmpty();
        });
    }

    bool hasEachAnOpenCrossing() const
    {
        return std::ranges::none_of(
            m_members, [](const Club::Member* member) { return member->table->crossings().isEmpty(); });
    }

    /// One player keeps deciding for all.
    void settleAll()
    {
        for (int round = 0; round < 20 && !areGamesEqual(); ++round) {
            while (!m_members[0]->table->crossings().isEmpty())
                settleOne(*m_members[0]);
            m_club.rest();
        }
    }

private:
    void noteLastStep(const Club::Member& member)
    {
        m_made.append(textsOf(member.session().game().timeline[member.session().lastStep()].step));
    }

    void act(Club::Member& member)
    {
        const Session& session = member.session();
        m_time = m_time.addSecs(1);
        const Result<Session> next =
            session.edit(session.lastStep(), member.viewpoint(),
                         {anyOrder(GameView(session.endState(), member.viewpoint()))}, m_time);
        if (!next || next->isSameAs(session))
            return;
        member.goOn(*next);
        noteLastStep(member);
        member.table->sendOwnSteps();
    }

    void settleOne(Club::Member& member)
    {
        if (member.table->crossings().isEmpty())
            return;
        must(member.table->settle(member.table->crossings().first().number,
                                  anyOf(QList{live::Choice::Mine, live::Choice::Theirs})));
        noteLastStep(member);
    }

    Club m_club;
    QList<Club::Member*> m_members{&m_club.host(), &m_club.guest(u"Bob"_s, "blue-pw"),
                                   &m_club.guest(u"Zoë"_s, "green")};
    QList<QList<QByteArray>> m_made;
    QDateTime m_time = QDateTime::fromSecsSinceEpoch(1'000'000'000);
};

} // namespace

class ThreePlayersTest : public QObject {
    Q_OBJECT

private slots:
    static void delaysAndCutLinksLoseNothingAndHideNothing()
    {
        QVERIFY(rc::check([] {
            Evening evening;
            for (int left = anyOf(QList{20, 60, 200}); left > 0; --left)
                evening.goOn();
            evening.end();
            RC_ASSERT(evening.isEveryStepInEveryLog());
            RC_ASSERT(evening.areGamesEqual() || evening.hasEachAnOpenCrossing());
            RC_TAG(evening.areGamesEqual());
            evening.settleAll();
            RC_ASSERT(evening.areGamesEqual());
        }));
    }
};

HEXLENS_TEST(ThreePlayersTest, three_players)

} // namespace hexlens::test

#include "three_players_test.moc"
