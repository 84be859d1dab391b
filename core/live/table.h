#pragma once

#include "core/live/channel.h"
#include "core/live/crossing.h"
#include "core/live/event.h"
#include "core/live/ledger.h"
#include "core/session/session.h"

#include <deque>

namespace hexlens::live {

/// Whoever holds the game that a table keeps in step: the window, or a script's seat.
class Sitter {
public:
    Sitter() = default;
    virtual ~Sitter() = default;
    Q_DISABLE_COPY_MOVE(Sitter)

    /// Asked for only once the table has a game.
    virtual const Session& session() const = 0;
    virtual Viewpoint viewpoint() const = 0;
    virtual Result<void> receive(const Step& step, const QString& author) = 0;
    /// From now on the session is a shared one of this game.
    virtual void begin(Game game) = 0;
    /// It must not call the table before it returns.
    virtual void tell(const Event& event) = 0;
};

/// One player's place in a live game. docs/live.md tells what it promises.
class Table {
public:
    using Clock = std::function<Time()>;

    Table(Module::Pointer module, QString name, std::unique_ptr<Channel> channel, Sitter& sitter,
          Clock clock);

    // What the link does.
    void linkUp();
    void linkDown(const QString& reason);
    /// False if the link is to end for good.
    bool hear(const QByteArray& line);
    /// Several times a second.
    void tick();
    /// Sends what still waits, and says goodbye.
    void leave();

    bool hasRooms() const { return m_channel->hasRooms(); }
    bool isOnline() const { return m_isOnline; }
    QList<Room> rooms() const { return m_isOnline ? m_channel->rooms() : QList<Room>(); }
    const QString& ownName() const { return m_me.name; }
    bool isMe(const Person& person) const { return m_ownIds.contains(person.id); }
    /// Empty in the lobby.
    const QString& roomName() const { return m_wantedRoom; }
    bool isSeated() const { return m_isSeated; }
    bool hasBeenSeated() const { return m_wasSeated; }
    bool hasGame() const { return m_hasGame; }
    bool ownsRoom() const;
    bool isAsking() const { return m_ask.has_value(); }
    /// Our own steps of which we do not know that they have arrived.
    qsizetype undeliveredSteps() const;
    /// Those in our room first. Fails unless exactly one has that name.
    Result<ConnectionId> findPerson(const QString& name) const;

    /// The same module, loaded anew. Only in the lobby.
    void useModule(Module::Pointer module) { m_module = std::move(module); }
    /// Takes that room's game. A peer's room needs no name.
    Result<void> join(const QString& room);
    /// Brings the sitter's game, whose session must be shared, to a new room.
    Result<void> open(const QString& room);
    /// Call it after each edit.
    void sendOwnSteps();

    /// Without a person, the room's owner or the next one is asked.
    Result<void> synchronize(const ConnectionId& person = {});
    Result<void> compare(const ConnectionId& person = {});
    const QList<Crossing>& crossings() const { return m_crossings; }
    Result<void> settle(int crossing, Choice choice);
    bool hasOffer() const { return m_offer.has_value(); }
    Result<void> answerOffer(Choice choice);

    Result<void> sayInLobby(const QString& text);
    Result<void> whisper(const ConnectionId& person, const QString& text);
    Result<void> invite(const ConnectionId& person);
    Result<void> kick(const ConnectionId& person);
    Result<void> setLocked(bool isLocked);

private:
    struct Outgoing {
        enum class Stage : std::uint8_t { Waiting, Sent, SentToNobody };

        SharedStep shared;
        Stage stage = Stage::Waiting;
        bool mayHaveArrived = false;
        Time sentAt{};
    };
    /// A question to another player, of which there is one at a time.
    struct Ask {
        enum class Purpose : std::uint8_t {
            FirstGame,
            CatchUp, ///< the steps that we lack, of a Hexlens that knows them by name
            Return,  ///< the whole game after a broken link, of anyone else
            Synchronize,
            Compare,
            Check, ///< a comparison that nobody has asked for, which tells only of differences
        };

        Purpose purpose;
        Person person;
        std::optional<Time> deadline;
        /// Steps that the answer may lack, and whether it surely does.
        QList<std::pair<SharedStep, bool>> since{};
        std::optional<Ledger> theirs{};

        /// Others' steps wait for the answer, since they may build on what we lack.
        bool holdsSteps() const { return purpose <= Purpose::Return; }
    };
    /// What another Hexlens has said of its game.
    struct Check {
        quint64 steps = 0;
        quint64 fingerprint = 0;
        std::optional<quint64> followedAt{}; ///< the digest of our own steps when we last asked about it
    };

    // table.cpp: the link, the rooms and the people
    const Room* findRoom(const QString& name) const;
    QList<Person> mates() const;
    const Person* findMate(const ConnectionId& id) const;
    bool isKin(const Person& person) const { return person.gameMark == m_ledger.gameMark(); }
    Result<void> wishFor(const QString& room, bool bringsGame);
    void followRooms();
    void knock();
    void arrive();
    void refuse(const QString& reason);
    void complain(const QString& text);
    Result<void> read(const QByteArray& message);
    bool readPersonal(const Slice& command);
    Result<void> checkOwnsRoom() const;
    Result<void> checkIsThere(const ConnectionId& person) const;
    QString spoken(const QString& text) const;
    void startLedger(Ledger ledger);

    // table_steps.cpp: steps, in both directions, and their crossings
    Result<void> readStep(const QList<Slice>& commands);
    Result<void> apply(const SharedStep& shared);
    Result<void> addToGame(const Step& step, const QString& author);
    void note(const SharedStep& shared, bool isOwn);
    void post(bool isPaced);
    void raise(Crossing crossing);
    void close(const Subjects& settled, const QString& player);
    void checkWithKin();

    // table_asking.cpp: whole games
    void ask(Ask::Purpose purpose, const Person& person);
    Result<void> askFor(Ask::Purpose purpose, const ConnectionId& person);
    void askAfterArriving();
    void giveUpAsking();
    void answerAskers();
    Result<void> readOwnCommand(const QList<QByteArray>& fields);
    Result<void> readMissedSteps(const QList<QByteArray>& messages);
    Result<void> readGame(const QByteArray& text);
    void takeFirstGame(const Ask& asked, Game game);
    void returnTo(const Ask& asked, Game game);
    void compareWith(const Ask& asked, Game game);
    void adopt(Game game, const GameState& state, const QString& remark);
    void applyThoseLacking(const Ask& asked, bool areAllLacking);

    Module::Pointer m_module;
    std::unique_ptr<Channel> m_channel;
    Sitter* m_sitter;
    Clock m_clock;

    Person m_me;
    QSet<ConnectionId> m_ownIds; ///< a server may list a former one for a long time
    bool m_isOnline = false;
    bool m_wasOffline = false;
    QList<Room> m_roomsTold;
    QString m_wantedRoom;
    std::optional<ConnectionId> m_keyTried;
    QSet<QString> m_invitations;
    bool m_isSeated = false;
    bool m_wasSeated = false;
    bool m_wantsLock = false;
    std::optional<Time> m_complainedAt;

    bool m_hasGame = false;
    Ledger m_ledger;
    qsizetype m_stepsNoted = 0;
    QList<Outgoing> m_outbox;
    std::deque<Time> m_postedAt;
    QList<Crossing> m_crossings;
    int m_crossingsRaised = 0;
    Time m_steppedAt{};
    std::optional<Check> m_ownCheck; ///< none while one is due
    QHash<ConnectionId, Check> m_checks;
    QHash<ConnectionId, int> m_catchUps; ///< asked of us since the last tick

    std::optional<Ask> m_ask;
    QSet<ConnectionId> m_silent; ///< those who have not answered for the first game
    QList<ConnectionId> m_askers;
    QHash<ConnectionId, Time> m_answeredAt;
    std::optional<Game> m_offer;
};

} // namespace hexlens::live
