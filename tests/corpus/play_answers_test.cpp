#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/decorations.h"
#include "core/play/menus.h"
#include "core/play/start_up.h"
#include "core/render/module_pictures.h"
#include "core/session/outcome.h"
#include "tests/support/answers.h"
#include "tests/support/games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace hexlens::test {
namespace {

/// VASSAL gave these answers in the session that wrote the log. When it replays that log, it answers as
/// Hexlens does. The test fails once one of them is matched.
struct LiveOnlyAnswer {
    const char* module;
    int step;
    const char* reason;
};
constexpr std::array<LiveOnlyAnswer, 2> liveOnlyAnswers{{
    {"bushido", 38, "A replay brings each moved stack to the front, and play does not."},
    {"cc-napoleonics", 116, "Earlier actions had changed the player's preferences, which are in no log."},
}};

QStringList sortedTexts(const QJsonValue& list)
{
    QStringList texts;
    for (const QJsonValue text : list.toArray())
        texts.append(text.toString().simplified());
    texts.sort();
    return texts;
}

QString placeText(const QJsonValue& piece)
{
    return u"%1 %2,%3"_s.arg(piece["map"_L1].toString())
        .arg(piece["x"_L1].toInt())
        .arg(piece["y"_L1].toInt());
}

QStringList newPieces(const QJsonValue& pieces)
{
    QStringList lines;
    for (const QJsonValue piece : pieces.toArray())
        lines.append(piece["name"_L1].toString() + u' ' + placeText(piece));
    lines.sort();
    return lines;
}

QString placeText(const GameState& state, const Entity& piece)
{
    const Place place = state.entities.placeOf(piece);
    return u"%1 %2,%3"_s.arg(place.map ? state.module->map(*place.map).statedName : QString())
        .arg(place.position.x())
        .arg(place.position.y());
}

/// One text for each trait, or null where it is not to be compared.
QJsonArray statesIn(const QJsonValue& answer, const Piece& piece)
{
    if (answer.isArray())
        return answer.toArray();
    QJsonArray states;
    for (const Slice& state : splitStateChain(Slice(answer.toString().toUtf8()), piece.traitCount())) {
        // VASSAL begins a trail when it first draws the piece.
        const bool isTrail = piece.trait(states.size()).is(field::trail);
        states.append(isTrail ? QJsonValue(state.toString().section(u';', 0, 0)) : state.toString());
    }
    states.removeLast();
    return states;
}

/// VASSAL pads old states with new fields.
bool hasSameFields(const QString& ours, const QString& theirs)
{
    const QStringList own = splitSequence(ours, ';');
    const QStringList other = splitSequence(theirs, ';');
    const qsizetype count = std::min(own.size(), other.size());
    return own.first(count) == other.first(count);
}

QStringList wrongPieces(const GameState& before, const GameState& after, const QJsonArray& changed)
{
    QHash<QString, QJsonValue> answers;
    for (const QJsonValue piece : changed)
        answers.insert(piece["id"_L1].toString(), piece);
    QStringList wrong;
    for (const Entity* old : before.entities.all()) {
        const Entity* piece = old->isPiece() ? after.entities.find(old->id) : nullptr;
        if (piece == nullptr)
            continue;
        const QJsonValue answer = answers.value(old->id.text());
        const QString place = answer.isObject() ? placeText(answer) : placeText(before, *old);
        if (placeText(after, *piece) != place)
            wrong.append(u"%1 is at %2, not %3"_s.arg(old->id.text(), placeText(after, *piece), place));
        const QJsonArray states = answer.isObject() ? statesIn(answer["state"_L1], old->piece) : QJsonArray();
        for (qsizetype i = 0; i < states.size(); ++i) {
            const QString ours = QString::fromUtf8(piece->piece.states.value(i));
            if (states[i].isString() && !hasSameFields(ours, states[i].toString()))
                wrong.append(u"%1, trait %2: %3, not %4"_s.arg(old->id.text(), QString::number(i), ours,
                                                               states[i].toString()));
        }
    }
    return wrong;
}

QJsonArray menuAsAnswer(const QList<MenuRow>& rows)
{
    QJsonArray menu;
    for (const MenuRow& row : rows)
        menu.append(QJsonObject{{"text"_L1, row.text},
                                {"enabled"_L1, row.isEnabled},
                                {"path"_L1, QJsonArray::fromStringList(row.path)}});
    return menu;
}

} // namespace

/// Gives a fixed sample of the orders and menu commands that VASSAL was given, and compares what happens.
class PlayAnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { prepareImageReading(); }

    static void sample_data()
    {
        REQUIRE_CORPUS();
        QTest::addColumn<QJsonObject>("entry");
        QTest::addColumn<QJsonObject>("row");
        QRandomGenerator dice(17);
        for (const QJsonObject& entry :
             parseJsonLines(readFile(corpusPath(u"vassal/manifest-play.jsonl"_s)))) {
            const QString kind = entry["kind"_L1].toString();
            if (kind != "keys"_L1 && kind != "orders"_L1)
                continue;
            const QString module = entry["module"_L1].toString().section(u'/', 0, 0);
            const QList<QJsonObject> rows =
                readAnswers(corpusPath("vassal/"_L1 + entry["expected"_L1].toString()));
            const int wanted = kind == "keys"_L1 ? 4 : 12;
            for (qsizetype i = 0; i < rows.size(); ++i) {
                if (dice.bounded(toInt(rows.size())) < wanted || reasonFor(entry, rows[i]) != nullptr)
                    QTest::addRow("%s %s %lld", qPrintable(module), qPrintable(kind),
                                  static_cast<long long>(i))
                        << entry << rows[i];
            }
        }
    }

    void sample()
    {
        QFETCH(const QJsonObject, entry);
        QFETCH(const QJsonObject, row);
        const Session& session = sessionFor(entry);
        const qsizetype step = row["step"_L1].toInt();
        const GameState& before = session.game().timeline[step].state;
        // The start-up commands had run before the file was written, but their preferences are not in it.
        const Viewpoint viewpoint =
            StartedUp::of(session.game().timeline[0].state, {PlayerId(entry["password"_L1].toString()), true})
                .viewpoint;
        const QJsonObject command{
            {"do"_L1, "command"_L1}, {"piece"_L1, row["piece"_L1]}, {"entry"_L1, row["entry"_L1]}};
        if (row.contains("menu"_L1))
            QCOMPARE(menuAsAnswer(must(menuOf(before, viewpoint, PieceId(row["piece"_L1].toString())))),
                     row["menu"_L1].toArray());

        const Preview preview =
            must(previewOrders(session, step, viewpoint, {row["order"_L1].toObject(command)}));
        const QJsonObject& outcome = preview.outcome;
        if (outcome.contains("withheld"_L1))
            QSKIP("It rolls, so a dry run does not show it.");
        const Session& played = preview.run.session;
        const GameState& after =
            played.isSameAs(session) ? before : played.game().timeline[played.lastStep()].state;
        QStringList wrong = wrongPieces(before, after, row["changed"_L1].toArray());
        const auto compare = [&](const QStringList& ours, const QStringList& theirs) {
            if (ours != theirs)
                wrong.append(ours.join(u'|') + ", not "_L1 + theirs.join(u'|'));
        };
        compare(newPieces(outcome["added"_L1]), newPieces(row["added"_L1]));
        compare(sortedTexts(outcome["removed"_L1]), sortedTexts(row["removed"_L1]));
        compare(sortedTexts(outcome["chat"_L1]), sortedTexts(row["chat"_L1]));
        for (const QString& name : row["globals"_L1].toObject().keys())
            compare({name, outcome["globals"_L1][name].toString()},
                    {name, row["globals"_L1][name].toString()});
        if (const char* reason = reasonFor(entry, row))
            QEXPECT_FAIL("", reason, Continue);
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join(u'\n')));
    }

private:
    static const char* reasonFor(const QJsonObject& entry, const QJsonObject& row)
    {
        for (const LiveOnlyAnswer& answer : liveOnlyAnswers) {
            if (entry["module"_L1].toString().startsWith(QLatin1StringView(answer.module))
                && row["step"_L1] == answer.step)
                return answer.reason;
        }
        return nullptr;
    }

    /// The rows of one file follow each other, so only the last is kept.
    const Session& sessionFor(const QJsonObject& entry)
    {
        const QString input = corpusPath("vassal/"_L1 + entry["input"_L1].toString());
        if (!m_session || m_input != input) {
            m_session.emplace(must(Game::open(
                {.path = input, .modulePath = corpusPath("vassal/"_L1 + entry["module"_L1].toString())},
                {measureImage})));
            m_input = input;
        }
        return *m_session;
    }

    QString m_input;
    std::optional<Session> m_session;
};

HEXLENS_TEST(PlayAnswersTest, play_answers)

} // namespace hexlens::test

#include "play_answers_test.moc"
