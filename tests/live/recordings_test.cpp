#include "core/codec/sequence.h"
#include "core/live/peer_channel.h"
#include "core/live/server_channel.h"
#include "core/queries/piece_list.h"
#include "core/queries/summary.h"
#include "tests/live/club.h"
#include "tests/support/answers.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QVersionNumber>

namespace hexlens::test {
namespace {

/// A table that has asked for the game, and hears the messages of a recording.
class Eavesdropper {
public:
    explicit Eavesdropper(bool isPeer)
        : m_isPeer(isPeer), m_table(traits(), u"Ear"_s, channel(), listener, [] { return live::Time(); })
    {
        m_table.linkUp();
        must(m_table.join(u"Ford"_s));
        m_table.hear(isPeer ? "HELO 127.0.0.1:1/xyzzy id=other"_ba
                            : "LIST\tTraits/Ford/other=\tTraits/Ford/" + m_id + '=');
    }

    /// Empty for a line that carries none.
    QByteArray messageIn(const QJsonObject& row) const
    {
        const QByteArray line = row["line"_L1].toString().toUtf8();
        if (m_isPeer)
            return line.startsWith("CHAT ") ? line.mid(5) : QByteArray();
        if (row["direction"_L1] == "to-client"_L1)
            return live::isServerLine(line) ? QByteArray() : line;
        return line.startsWith("FWD\t") ? splitSequence(Slice(line), '\t')[2].view().toByteArray()
                                        : QByteArray();
    }

    void hear(const QByteArray& message) { m_table.hear(m_isPeer ? "CHAT " + message : message); }

    Listener listener;

private:
    static Module::Pointer traits()
    {
        static const Module::Pointer module = openGame(corpusPath(u"vassal/traits/traits.vmod"_s)).module;
        return module;
    }

    std::unique_ptr<live::Channel> channel()
    {
        const auto write = [this](const QByteArray& line) {
            m_id = line.startsWith("REG") ? line.split('\t')[1] : m_id;
        };
        if (m_isPeer)
            return std::make_unique<live::PeerChannel>(u"xyzzy"_s, write);
        return std::make_unique<live::ServerChannel>(u"Traits"_s, write);
    }

    bool m_isPeer;
    QByteArray m_id;
    live::Table m_table;
};

QStringList differencesFrom(const QList<QJsonObject>& rows, const GameState& state, const PlayerId& player,
                            bool isExact)
{
    static const QRegularExpression unsent(u"^(Old.*|CloneID|ParentID|UniqueID)$"_s);
    const GameView view(state, {player, true});
    Evaluation evaluation;
    QStringList faults;
    if (std::ssize(view.pieces()) != rows.size())
        faults.append(u"count"_s);
    for (const QJsonObject& row : rows) {
        const QString id = row["id"_L1].toString();
        const Entity* piece = view.entities().find(PieceId(id));
        const QJsonObject ours =
            piece != nullptr ? pieceJson(PieceInPlay(view.asSeen(evaluation), *piece)) : QJsonObject();
        for (const QString& key : {u"map"_s, u"x"_s, u"y"_s, u"location"_s, u"index"_s, u"deck"_s}) {
            if (ours[key] != row[key])
                faults.append(id + u' ' + key);
        }
        const QJsonObject theirs = row["properties"_L1].toObject();
        // A referee sees these otherwise than VASSAL's player did.
        if (theirs["Obscured"_L1] == "true"_L1 || theirs["Invisible"_L1] == "true"_L1)
            continue;
        for (const QString& key : theirs.keys()) {
            if (ours["properties"_L1][key] != theirs[key] && (isExact || !key.contains(unsent)))
                faults.append(id + u' ' + key);
        }
    }
    return faults;
}

/// There an undo logged only a part of what it did, so a replay does differ from the game.
bool isOfVassal2(const SaveFile& save)
{
    const QString version = save.saveData.value_or(Metadata{}).vassalVersion;
    return QVersionNumber::fromString(version).majorVersion() < 3;
}

} // namespace

/// Sessions of the real VASSAL.
class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_CORPUS(); }

    void everyRecordedStateIsReached()
    {
        const QList<QJsonObject> states = parseJsonLines(readFile(corpusPath(u"live/manifest.jsonl"_s)));
        QCOMPARE(states.size(), 19);
        QStringList faults;
        for (const QJsonObject& state : states) {
            const QString transcript = state["transcript"_L1].toString();
            Eavesdropper ear(transcript.contains(u"peer"));
            QList<QByteArray> messages;
            for (const QJsonObject& row :
                 readAnswers(corpusPath("live/"_L1 + transcript)).mid(0, state["row"_L1].toInt() - 1)) {
                const QByteArray message = ear.messageIn(row);
                if (message.isEmpty() || !state["connections"_L1].toArray().contains(row["connection"_L1]))
                    continue;
                if (must(live::unpackedMessage(message)).startsWith("begin_save"))
                    messages.clear();
                messages.append(message);
            }
            for (const QByteArray& message : std::as_const(messages))
                ear.hear(message);
            const GameState& reached = ear.listener.session().endState();
            const QString expected = state["expected"_L1].toString();
            QStringList found =
                differencesFrom(readAnswers(corpusPath("live/"_L1 + expected)), reached,
                                PlayerId(state["password"_L1].toString()), state["exact"_L1].toBool());
            for (const PropertyRow& property : globalProperties(GameView(reached, referee()))) {
                if (state["globals"_L1][property.key] != property.value)
                    found.append(property.key);
            }
            if (!found.isEmpty())
                faults.append(expected + ": "_L1 + found.join(", "_L1));
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void ofFourPairsOfActionsThreeCross()
    {
        for (const QLatin1StringView connection : {"Rosa#1"_L1, "Bruno#1"_L1}) {
            Eavesdropper ear(false);
            QList<qsizetype> counts;
            for (const QJsonObject& row : readAnswers(corpusPath(u"live/server-crossing.jsonl.gz"_s))) {
                if (row["event"_L1] == "note"_L1)
                    counts.append(ear.listener.count(live::Event::Kind::Crossed));
                if (const QByteArray message = ear.messageIn(row);
                    !message.isEmpty() && row["connection"_L1] == connection)
                    ear.hear(message);
            }
            QCOMPARE(counts, (QList<qsizetype>{0, 0, 1, 2, 3}));
        }
    }

    void noStepOfARealLogRaisesAnAlarm()
    {
        QStringList alarms;
        qsizetype steps = 0;
        for (QDirIterator logs(corpusPath(u"vassal"_s), {u"*.vlog"_s}, QDir::Files,
                               QDirIterator::Subdirectories);
             logs.hasNext();) {
            const QString path = logs.next();
            const Result<Game> game = Game::open({path}, {});
            if (!game || isOfVassal2(game->save))
                continue;
            for (qsizetype step = 1; step <= game->timeline.stepCount(); ++step, ++steps) {
                const Moment& moment = game->timeline[step];
                const GameState& before = game->timeline[step - 1].state;
                if (const live::Subjects crossed = live::crossedBy(
                        moment.step, before, moment.state, live::statesBefore(game->timeline, step, 0));
                    !crossed.isEmpty())
                    alarms.append(u"%1 %2: %3"_s.arg(path.section(u'/', -2), QString::number(step),
                                                     crossed.names(before, referee()).join(u' ')));
            }
        }
        QVERIFY(steps > 1000);
        QVERIFY2(alarms.isEmpty(),
                 qUtf8Printable(u"%1 of %2\n"_s.arg(alarms.size()).arg(steps) + alarms.join(u'\n')));
    }
};

HEXLENS_TEST(RecordingsTest, recordings)

} // namespace hexlens::test

#include "recordings_test.moc"
