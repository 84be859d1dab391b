#pragma once

#include "core/live/relay.h"
#include "core/live/table.h"
#include "tests/play/table.h"

namespace hexlens::test {

/// Holds a game, and notes what its table tells.
class Listener : public live::Sitter {
public:
    explicit Listener(Viewpoint viewpoint = {}) : m_viewpoint(std::move(viewpoint)) {}

    const Session& session() const override { return m_session; }
    Viewpoint viewpoint() const override { return m_viewpoint; }
    Result<void> receive(const Step& step, const QString& author) override;
    void begin(Game game) override { goOn(Session(std::move(game))); }
    void tell(const live::Event& event) override { events.append(event); }

    void goOn(const Session& next);
    /// Orders as `ordered` takes them.
    void act(const QString& orders) { goOn(must(ordered(m_session, orders, m_viewpoint))); }
    qsizetype count(live::Event::Kind kind) const
    {
        return std::ranges::count(events, kind, &live::Event::kind);
    }
    QString lastText(live::Event::Kind kind) const;
    /// `map;x;y`
    QString where(const char* id) const { return whereIs(m_session.endState(), id).section(u' ', 0, 0); }
    /// Every chat line of the log.
    QStringList chat() const;

    QList<live::Event> events;

private:
    Viewpoint m_viewpoint;
    Session m_session = tableSession();
};

/// Our server and its players with no socket between them. A test decides when each line arrives, and what
/// time it is.
class Club {
public:
    enum class Program : std::uint8_t {
        Hexlens,
        /// Nothing of what Hexlens adds to the protocol goes out or comes in.
        LikeVassal,
    };

    struct Member : Listener {
        using Listener::Listener;

        Program program = Program::Hexlens;
        std::unique_ptr<live::Table> table;
        std::optional<live::Relay::Caller> caller;
        QList<QByteArray> up;   ///< on the way to the server
        QList<QByteArray> down; ///< on the way from it
        QList<QByteArray> sent; ///< all that it has ever written
    };

    Club();

    Member& enter(const QString& name, const char* password, Program program = Program::Hexlens);
    /// Alice opens the room "Ford" with the game of `tableSession`.
    Member& host(Program program = Program::Hexlens);
    Member& guest(const QString& name, const char* password, Program program = Program::Hexlens);

    void connect(Member& member);
    /// What is on its way is lost. Without `isNoticed` the server goes on listing the old connection.
    void cut(Member& member, bool isNoticed = true);
    bool deliverUp(Member& member);
    bool deliverDown(Member& member);
    void pass(live::Time time);
    /// Delivers everything, and lets a fifth of a second pass.
    void deliver();
    /// The same until nobody has had anything to say for a long while.
    void rest();

private:
    bool deliverOnce();

    live::Relay m_relay;
    std::list<Member> m_members;
    quint64 m_callers = 0;
    live::Time m_now{};
};

} // namespace hexlens::test
