#pragma once

#include "core/net/link.h"
#include "core/operations/context.h"
#include "core/session/apply_orders.h"
#include "core/session/safe_writer.h"

namespace hexlens::live {

/// What has happened at a table, for a script and for a person.
struct Told {
    QJsonObject json;
    QString text;
};

/// A script's or an agent's place at a live table: orders in, events out. docs/live.md lists both.
class Seat final : public Sitter {
public:
    struct Plan {
        Destination destination;
        QString room{}; ///< empty to stay in a server's lobby
        QString name{};
        QString logPath{}; ///< empty for no log
    };
    using Listener = std::function<void(const Told&)>;

    /// A module joins a game, and anything else is brought to the table. The log holds each step before the
    /// listener hears of it.
    static Result<std::unique_ptr<Seat>> take(const Plan& plan, Game game, Context& context,
                                              Listener listener);
    Seat(const Plan& plan, Context& context, Listener listener);
    ~Seat() override;
    Q_DISABLE_COPY_MOVE(Seat)

    const Link& link() const { return *m_link; }
    Table& table() { return m_link->table(); }
    const Table& table() const { return m_link->table(); }
    /// Why the seat is lost, or its log cannot be written.
    const std::optional<Error>& failure() const { return m_failure; }

    /// Gives the fields of its `done`.
    Result<QJsonObject> obey(const QJsonObject& order);
    /// Serves the link meanwhile. False if the time has run out, or the seat is lost.
    bool waitUntil(const std::function<bool()>& isDone, std::optional<Time> longest);
    Result<void> waitForGame();
    /// Fails if some of our steps may not have reached the others.
    Result<void> waitForDelivery();

    const Session& session() const override { return m_sessions.last(); }
    Viewpoint viewpoint() const override { return m_viewpoint; }
    Result<void> receive(const Step& step, const QString& author) override;
    void begin(Game game) override;
    void tell(const Event& event) override;

private:
    // seat.cpp
    void goOn(Session session);
    void queue(Told told);
    void flush();
    Told toldOf(const Event& event) const;

    // seat_orders.cpp
    Result<QJsonObject> carryOut(const QString& verb, const QJsonObject& fields);
    Result<QJsonObject> play(const QJsonObject& order);
    Result<QJsonObject> undo(const QJsonObject& fields);
    Result<QJsonObject> wait(const QJsonObject& fields);
    Result<QJsonObject> look(const QString& verb, QJsonObject fields) const;
    Result<QJsonObject> askForGame(const QString& verb, const QJsonObject& fields);
    Result<QJsonObject> resolve(const QJsonObject& fields);
    Result<QJsonObject> address(const QString& verb, const QJsonObject& fields);

    Context* m_context;
    Listener m_listener;
    QString m_logPath;
    Viewpoint m_viewpoint;
    QList<Session> m_sessions; ///< none before the first game, and then the present one
    /// Before and after each of our own orders.
    QList<std::pair<Session, Session>> m_undoable;
    StartUp m_startUp = StartUp::Played;
    SafeWriter m_writer;
    SafeWriter::Backup m_backup = SafeWriter::Backup::Keep;
    bool m_isLogDue = false;
    QList<Told> m_queue;
    /// The kinds of event since the last order was answered, our own steps left out.
    QSet<QString> m_news;
    QJsonObject m_roomsTold;
    QString m_lastUnanswered;
    std::optional<Error> m_failure;
    QTimer m_flushing;
    std::unique_ptr<Link> m_link;
};

/// The words of `event` in a seat's output.
QStringList eventNames();

} // namespace hexlens::live
