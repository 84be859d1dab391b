#include "core/queries/step_report.h"
#include "core/render/module_pictures.h"
#include "core/session/writers.h"
#include "tests/operations/client.h"

namespace hexlens::test {
namespace {

/// Plays Miller's Ford by its rules, and knows only what its own server tells it. Its concealed units stay
/// at home, and it keeps its cards.
class ScriptedSide {
public:
    ScriptedSide(QString side, const QString& password)
        : m_side(std::move(side)), m_client(m_folder.path(), password)
    {
        QDir(m_folder.path()).mkdir(u"logs"_s);
    }

    const SampleFolder& folder() const { return m_folder; }
    QString transcript() { return m_client.transcript(); }
    QStringList warnings() const { return m_warnings; }
    QJsonValue report(const QString& file) { return m_client.ask("report", {{"file"_L1, file}}); }

    void playTurn(int turn, const QString& received, const QString& reply)
    {
        m_file = received;
        m_reply = reply;
        m_client.call("report", QJsonObject{{"file"_L1, m_file}});
        order("'do': 'note', 'kind': 'private', 'text': 'The secret plan of %1 for turn %2'",
              {m_side, QString::number(turn)});
        if (turn <= 2)
            order("'do': 'draw', 'deck': 'Events', 'map': '%1 hand'", {m_side});
        for (const QJsonValue unit : openUnits("own"))
            march(unit);
        order("'do': 'turn', 'to': 'next', 'play': true", {});
        QStringList spent;
        for (const QJsonValue enemy : openUnits("enemy"))
            attack(enemy["place"_L1].toString(), spent);
        order("'do': 'turn', 'to': 'next', 'play': true", {});
        if (m_side == "Blue"_L1)
            rallyAndScore(turn);
    }

private:
    QJsonValue ask(const char* tool, QJsonObject arguments)
    {
        arguments.insert("file"_L1, m_file);
        return m_client.ask(tool, arguments);
    }

    QJsonValue order(const char* form, const QStringList& values)
    {
        QString text = QString::fromLatin1(form);
        for (const QString& value : values)
            text = text.arg(value);
        const QJsonValue outcome = ask(
            "apply", {{"orders"_L1, QJsonArray{jsonOf("{" + text.toUtf8() + "}")}}, {"output"_L1, m_reply}});
        m_file = m_reply;
        for (const QJsonValue warning : outcome["pack_warnings"_L1].toArray())
            m_warnings.append(warning["text"_L1].toString());
        return outcome;
    }

    QJsonArray openUnits(const char* list, const QString& place = {})
    {
        QJsonArray units;
        for (const QJsonValue unit :
             ask("report", {{"near"_L1, "0806"_L1}, {"range"_L1, 20}})[QLatin1StringView(list)].toArray()) {
            if (!unit["name"_L1].toString().contains(" unit"_L1)
                && (place.isEmpty() || unit["place"_L1] == place))
                units.append(unit);
        }
        return units;
    }

    static double distanceBetween(const QString& one, const QString& other)
    {
        return std::hypot(one.left(2).toInt() - other.left(2).toInt(),
                          one.right(2).toInt() - other.right(2).toInt());
    }

    /// To the free hex that is nearest to an objective which the side does not hold.
    void march(const QJsonValue& unit)
    {
        const QJsonObject hexes = ask("reach", {{"piece"_L1, unit["tag"_L1]}})["hexes"_L1].toObject();
        std::tuple<double, QString, QString> best{100, {}, {}};
        for (const QJsonValue objective : objectives()) {
            for (const QString& hex :
                 objective["name"_L1].toString().contains(m_side) ? QStringList() : hexes.keys()) {
                if (!hexes[hex]["full"_L1].toBool())
                    best = std::min(best, {distanceBetween(hex, objective["place"_L1].toString()), hex,
                                           objective["tag"_L1].toString()});
            }
        }
        const auto& [distance, hex, objective] = best;
        if (!hex.isEmpty())
            order("'do': 'move', 'piece': '%1', 'to': '%2', 'play': true", {unit["tag"_L1].toString(), hex});
        if (distance == 0)
            order("'do': 'set', 'piece': '%1', 'trait': 'Control', 'value': '%2'", {objective, m_side});
    }

    QJsonArray objectives()
    {
        const QStringList places{u"0803"_s, u"0806"_s, u"0807"_s, u"1104"_s};
        QJsonArray found;
        for (const QJsonValue piece : openUnits("other")) {
            if (places.contains(piece["place"_L1].toString()))
                found.append(piece);
        }
        return found;
    }

    int rollDice()
    {
        static const QRegularExpression dice(u"= (\\d),(\\d)"_s);
        const QRegularExpressionMatch roll = dice.match(order("'do': 'roll'", {})["chat"_L1][0].toString());
        return roll.captured(1).toInt() + roll.captured(2).toInt();
    }

    void attack(const QString& place, QStringList& spent)
    {
        const QJsonArray defenders = openUnits("enemy", place);
        if (defenders.isEmpty() || spent.contains(place))
            return;
        QJsonArray attackers;
        QJsonArray tags;
        for (const QJsonValue unit :
             ask("threats", {{"piece"_L1, defenders[0]["tag"_L1]}})["places"_L1][0]["enemies"_L1].toArray()) {
            if (unit["threat"_L1] == "adjacent"_L1 && unit["can_attack_now"_L1].toBool()
                && !spent.contains(unit["tag"_L1].toString())
                && !unit["name"_L1].toString().contains(" unit"_L1)) {
                attackers.append(unit);
                tags.append(unit["tag"_L1]);
                spent.append(unit["tag"_L1].toString());
            }
        }
        spent.append(place);
        if (attackers.isEmpty())
            return;
        const QJsonValue odds =
            ask("odds", {{"attackers"_L1, tags}, {"defenders"_L1, QJsonArray{defenders[0]["tag"_L1]}}});
        const int roll = rollDice();
        for (const QString& result : odds["results"_L1].toObject().keys()) {
            if (odds["results"_L1][result]["rolls"_L1].toArray().contains(roll) && result != u'-')
                suffer(result.startsWith(u'A') ? attackers.first() : defenders.first(), result.back());
        }
    }

    void suffer(const QJsonValue& unit, QChar result)
    {
        const QString tag = unit["tag"_L1].toString();
        const QString name = unit["name"_L1].toString();
        if (result == u'E' || (result == u'R' && name.contains("(reduced)"_L1))) {
            order("'do': 'command', 'piece': '%1', 'text': 'Eliminate'", {tag});
            score(unit["side"_L1] == "Red"_L1 ? u"Blue"_s : u"Red"_s);
            return;
        }
        if (result == u'R')
            order("'do': 'command', 'piece': '%1', 'text': 'Flip'", {tag});
        if (!name.contains("(disrupted)"_L1))
            order("'do': 'command', 'piece': '%1', 'text': 'Disrupt or rally'", {tag});
    }

    void score(const QString& side) { order("'do': 'press', 'button': '%1 +1'", {side}); }

    void rallyAndScore(int turn)
    {
        for (const char* list : {"own", "enemy"}) {
            for (const QJsonValue unit : openUnits(list)) {
                if (unit["name"_L1].toString().contains("(disrupted)"_L1) && rollDice() >= 7)
                    order("'do': 'command', 'piece': '%1', 'text': 'Disrupt or rally'",
                          {unit["tag"_L1].toString()});
            }
        }
        for (const QJsonValue objective : objectives()) {
            for (const QString& side : {u"Red"_s, u"Blue"_s}) {
                if (objective["name"_L1].toString().contains(side))
                    score(side);
            }
        }
        order(turn == 8 ? "'do': 'delete', 'piece': 'Turn marker'"
                        : "'do': 'turn', 'to': 'next', 'play': true",
              {});
    }

    QString m_side;
    SampleFolder m_folder;
    Client m_client;
    QString m_file;
    QString m_reply;
    QStringList m_warnings;
};

/// The names of what a side holds in its hand or under a mask, its note and its password.
QStringList secretsOf(const GameState& state, const QString& side, const QString& password)
{
    const GameView view(state, referee());
    Evaluation evaluation;
    QStringList secrets{password, "The secret plan of "_L1 + side};
    for (const Entity* entity : view.pieces()) {
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        const QString name = piece.text(u"BasicName"_s);
        if (piece.text(u"CurrentMap"_s) == side + " hand"_L1)
            secrets.append(name == "Rally"_L1 ? name + u'(' : name); // the phase has that name too
        else if (piece.text(u"Side"_s) == side && piece.isTrue(u"ObscuredToOthers"_s))
            secrets.append(name);
    }
    return secrets;
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private slots:
    void twoSidesPlayToTheEndByExchangingLogs()
    {
        const QStringList passwords{u"hunter2-of-red"_s, u"swordfish-of-blue"_s};
        ScriptedSide red(u"Red"_s, passwords[0]);
        ScriptedSide blue(u"Blue"_s, passwords[1]);
        const Game start =
            afterOrders(red.folder().game(),
                        "{'do': 'hand-over', 'player': 'Red', 'password': 'hunter2-of-red'}, {'do': "
                        "'hand-over', 'player': 'Blue', 'password': 'swordfish-of-blue'}",
                        referee());
        writeFile(red.folder().path(u"start.vsav"_s),
                  must(bytesOfStep(Session(start), start.timeline.stepCount())));

        QString latest = u"start.vsav"_s;
        int logs = 0;
        for (; red.report(latest)["victory"_L1].isNull(); ++logs) {
            QVERIFY(logs < 16);
            ScriptedSide& mover = logs % 2 == 0 ? red : blue;
            const QString reply = u"logs/%1.vlog"_s.arg(logs + 1);
            mover.playTurn(logs / 2 + 1, latest, reply);
            writeFile((logs % 2 == 0 ? blue : red).folder().path(reply),
                      readFile(mover.folder().path(reply)));
            latest = reply;
        }
        QCOMPARE(logs, 16);
        QCOMPARE(red.warnings() + blue.warnings(), QStringList());

        const QJsonValue end = blue.report(u"logs"_s);
        const int lead = end["globals"_L1]["RedVP"_L1].toString().toInt()
                         - end["globals"_L1]["BlueVP"_L1].toString().toInt();
        const QStringList winners{u"Blue"_s, QString(), u"Red"_s};
        QVERIFY(end["victory"_L1].isObject());
        QCOMPARE(end["victory"_L1]["winner"_L1].toString(), winners[std::clamp(lead, -1, 1) + 1]);

        const Game whole = must(Game::open({.path = red.folder().path(u"logs"_s)}, {measureImage}));
        QCOMPARE(whole.chapters.size(), 15);
        for (const Chapter& chapter : whole.chapters) {
            QVERIFY2(!chapter.isBreak && chapter.repeatedSteps == 0, qPrintable(chapter.path));
            QVERIFY(!Changes::between(GameView(whole.timeline[chapter.firstStep - 1].state, referee()),
                                      GameView(whole.timeline[chapter.firstStep].state, referee()))
                         .isNoticeable());
        }
        const QList<StepReport> steps = must(reportSteps(whole, {}));
        QVERIFY(std::ranges::count_if(steps, [](const StepReport& step) { return !step.rolls.isEmpty(); })
                >= 3);

        const GameState& last = whole.timeline[whole.timeline.stepCount()].state;
        const QStringList transcripts{red.transcript(), blue.transcript()};
        for (const int side : {0, 1}) {
            const QStringList secrets = secretsOf(last, winners[2 - 2 * side], passwords[side]);
            QCOMPARE(secrets.size(), 6);
            for (const QString& secret : secrets) {
                QVERIFY2(!transcripts[1 - side].contains(secret), qPrintable(secret));
                QVERIFY2(transcripts[side].contains(secret) == (secret != passwords[side]),
                         qPrintable(secret));
            }
        }
    }
};

HEXLENS_TEST(WholeGameTest, whole_game)

} // namespace hexlens::test

#include "whole_game_test.moc"
