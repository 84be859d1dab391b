#include "core/queries/piece_list.h"
#include "core/queries/step_report.h"
#include "core/render/module_pictures.h"
#include "core/render/painters/painters.h"
#include "tests/support/answers.h"
#include "tests/support/games.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hexlens::test {
namespace {

QJsonArray picked(const QJsonObject& row, const QString& keys)
{
    QJsonArray values;
    for (const QString& key : keys.split(u' '))
        values.append(row.value(key));
    return values;
}

/// VASSAL's player had preferences of her own, which are in no file. Her pieces' properties tell them.
ModulePreferences preferencesIn(const QList<QJsonObject>& rows, const Module& module)
{
    ModulePreferences preferences;
    for (const QJsonObject& row : rows) {
        const QJsonObject properties = row["properties"_L1].toObject();
        for (auto property = properties.begin(); property != properties.end(); ++property) {
            for (const PropertyIndex index : module.properties().named(property.key())) {
                if (module.properties()[index].origin == GlobalProperty::Origin::Preference)
                    preferences.insert(property.key(), property.value().toString());
            }
        }
    }
    return preferences;
}

/// Collects every difference, so that a failure shows the pattern.
struct Differences {
    QStringList all;

    void compare(const QString& what, const QJsonValue& ours, const QJsonValue& theirs)
    {
        if (ours != theirs)
            all.append(
                what + " ours, VASSAL's: "_L1
                + QString::fromUtf8(QJsonDocument(QJsonArray{ours, theirs}).toJson(QJsonDocument::Compact)));
    }

    QString summary() const { return u"%1 differ:\n%2"_s.arg(all.size()).arg(all.mid(0, 5).join(u'\n')); }
};

/// Its name and properties depend on the viewer, and a referee sees others than VASSAL gave.
bool hasSecret(const QJsonObject& row)
{
    const QJsonArray flags =
        picked(row["properties"_L1].toObject(), u"Invisible InvisibleToOthers Obscured ObscuredToOthers"_s);
    return flags.contains("true"_L1) || row["name"_L1].toString().contains(u"(?)");
}

void comparePiece(const PieceInPlay& piece, const QJsonObject& row, ImageStore& images,
                  Differences& differences)
{
    const QJsonObject ours = pieceJson(piece);
    const QString keys = u"map x y location index deck traits"_s;
    const QString id = piece.id().text();
    differences.compare(id, picked(ours, keys), picked(row, keys));
    if (hasSecret(row))
        return;
    differences.compare(id, ours["name"_L1], row["name"_L1]);
    const QJsonObject properties = row["properties"_L1].toObject();
    for (auto property = properties.begin(); property != properties.end(); ++property)
        differences.compare(id + u' ' + property.key(), ours["properties"_L1][property.key()],
                            property.value());
    if (const QJsonArray traits = row["traits"_L1].toArray();
        traits.contains("label"_L1) || traits.contains("footprint"_L1))
        return; // these depend on fonts
    const QRect box = figureOf(piece, images).bounds;
    const QJsonArray bounds{box.x(), box.y(), box.width(), box.height()};
    for (qsizetype i = 0; i < bounds.size(); ++i) {
        if (std::abs(bounds[i].toInt() - row["bounds"_L1][i].toInt()) > 1)
            differences.compare(id + " bounds"_L1, bounds, row["bounds"_L1]);
    }
}

void comparePieces(const GameView& view, const QList<QJsonObject>& rows, Differences& differences)
{
    ImageStore images(view.module().assets());
    Evaluation evaluation;
    differences.compare(u"count"_s, toInt(view.pieces().size()), rows.size());
    for (const QJsonObject& row : rows) {
        if (const Entity* entity = view.entities().find(PieceId(row["id"_L1].toString())))
            comparePiece(PieceInPlay(view.asSeen(evaluation), *entity), row, images, differences);
        else
            differences.compare(u"piece"_s, {}, row["id"_L1]);
    }
}

/// VASSAL's rows come from its engine, so they tell more than it shows. Of a piece that it hides from the
/// viewer, only what shows is compared, and the rest must be missing from ours.
void compareMasked(const PieceInPlay& piece, const QJsonObject& row, Differences& differences)
{
    const QJsonObject ours = pieceJson(piece);
    const QString id = piece.id().text();
    const QString keys = u"name map x y location index deck"_s;
    differences.compare(id, picked(ours, keys), picked(row, keys));
    const QJsonObject theirs = row["properties"_L1].toObject();
    const QJsonObject properties = ours["properties"_L1].toObject();
    const QString shown = u"PieceName Obscured ObscuredToOthers LocationName CurrentMap"_s;
    differences.compare(id, picked(properties, shown), picked(theirs, shown));
    for (const QLatin1StringView secret : {"BasicName"_L1, "PieceId"_L1})
        differences.compare(id + " tells "_L1 + secret, properties[secret] == theirs[secret], false);
}

/// `closedMaps` are those that the viewer may not look at.
void comparePiecesAsPlayer(const GameState& truth, const Viewpoint& viewpoint, const QList<QJsonObject>& rows,
                           const QStringList& closedMaps, Differences& differences)
{
    const GameView view(truth, viewpoint);
    ImageStore images(view.module().assets());
    Evaluation evaluation;
    int count = 0;
    for (const QJsonObject& row : rows) {
        const QString id = row["id"_L1].toString();
        const Entity* named = truth.entities.find(PieceId(id));
        const Entity* entity = named ? view.entities().find(named->handle) : nullptr;
        const QJsonValue properties = row["properties"_L1];
        const bool isAbsent = (properties["Invisible"_L1] == "true"_L1 && row["name"_L1] == ""_L1)
                              || closedMaps.contains(row["map"_L1].toString());
        count += isAbsent ? 0 : 1;
        if (row["deck"_L1].isString())
            continue; // a deck keeps its order to itself, and if it is face down, its cards' ids too
        differences.compare(id + " is absent"_L1, entity == nullptr, isAbsent);
        if (entity == nullptr)
            continue;
        const PieceInPlay piece(view.asSeen(evaluation), *entity);
        differences.compare(id + " has a stand-in"_L1, entity->id.text() != id,
                            properties["Obscured"_L1] == "true"_L1);
        if (properties["Obscured"_L1] == "true"_L1)
            compareMasked(piece, row, differences);
        else
            comparePiece(piece, row, images, differences);
    }
    differences.compare(u"count"_s, toInt(view.pieces().size()), count);
}

void compareGrid(const GameView& view, const QList<QJsonObject>& rows, Differences& differences)
{
    Evaluation evaluation;
    for (const QJsonObject& row : rows) {
        const MapIndex map = must(view.findMap(row["map"_L1].toString()))->index;
        const QPoint point(row["x"_L1].toInt(), row["y"_L1].toInt());
        const QPoint snapped = view.state().layout(map).snap(point);
        differences.compare(u"%1 %2,%3"_s.arg(row["map"_L1].toString()).arg(point.x()).arg(point.y()),
                            QJsonArray{QJsonArray{snapped.x(), snapped.y()},
                                       locationName(view.asSeen(evaluation), {map, point})},
                            picked(row, u"snap location"_s));
    }
}

void compareSteps(const Game& game, const Viewpoint& viewpoint, const QList<QJsonObject>& rows,
                  Differences& differences)
{
    differences.compare(u"count"_s, game.timeline.stepCount(), rows.size());
    const RollReader dice(game.module);
    const QString keys = u"map x y index"_s;
    GameView before(game.timeline[0].state, viewpoint);
    for (qsizetype step = 1; step <= std::min(rows.size(), game.timeline.stepCount()); ++step) {
        GameView after(game.timeline[step].state, viewpoint);
        const QJsonObject ours = StepReport::of(game, step, before, after, dice).toJson(game, after);
        const QJsonObject& row = rows[step - 1];
        const QString what = u"step %1"_s.arg(step);
        differences.compare(what, picked(ours, u"chat globals"_s), picked(row, u"chat globals"_s));
        Evaluation evaluation;
        for (const QJsonValueConstRef changed : row["changed"_L1].toArray()) {
            const Entity* entity = after.entities().find(PieceId(changed["id"_L1].toString()));
            differences.compare(what,
                                entity
                                    ? picked(placeJson(PieceInPlay(after.asSeen(evaluation), *entity)), keys)
                                    : QJsonArray(),
                                picked(changed.toObject(), keys));
        }
        for (const QJsonValueConstRef id : row["removed"_L1].toArray())
            differences.compare(what + " removal"_L1,
                                after.entities().find(PieceId(id.toString())) == nullptr, true);
        before = std::move(after);
    }
}

} // namespace

/// Holds our answers against those that VASSAL itself gave.
class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareImageReading(); }

    void traits_data()
    {
        addColumns();
        const auto row = [](const QString& input, const QString& answers, const QString& password) {
            QTest::newRow(qPrintable(answers))
                << fixturePath("traits/"_L1 + input)
                << fixturePath(u"traits/expected/%1.jsonl.gz"_s.arg(answers)) << password;
        };
        row(u"start.vsav"_s, u"start.pieces"_s, u"red"_s);
        row(u"start.vsav"_s, u"start.grid"_s, u"red"_s);
        row(u"posed.vsav"_s, u"posed.pieces"_s, u"red"_s);
        row(u"long.vlog"_s, u"long.steps"_s, u"red"_s);
        row(u"long.vlog"_s, u"long.end.pieces"_s, u"red"_s);
    }

    void traits() { checkRow(); }

    /// All masked and invisible pieces of this save are Red's.
    void posedAsBlue()
    {
        Differences differences;
        comparePiecesAsPlayer(open(fixturePath(u"traits/posed.vsav"_s)).timeline[0].state, player("blue"),
                              readAnswers(fixturePath(u"traits/expected/posed.as-blue.pieces.jsonl.gz"_s)),
                              {u"Red hand"_s}, differences);
        QVERIFY2(differences.all.isEmpty(), qUtf8Printable(differences.summary()));
    }

    void corpus_data()
    {
        REQUIRE_CORPUS();
        addColumns();
        for (const QJsonObject& entry :
             parseJsonLines(readFile(corpusPath(u"vassal/manifest.jsonl"_s)))
                 + parseJsonLines(readFile(corpusPath(u"vassal/manifest-play.jsonl"_s)))) {
            const QString answers = entry["expected"_L1].toString();
            if (entry["kind"_L1] != "keys"_L1 && entry["kind"_L1] != "orders"_L1
                && !answers.startsWith(u"traits/"))
                QTest::newRow(qPrintable(answers))
                    << corpusPath("vassal/"_L1 + entry["input"_L1].toString())
                    << corpusPath("vassal/"_L1 + answers) << entry["password"_L1].toString();
        }
    }

    void corpus() { checkRow(); }

private:
    static void addColumns()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("password");
    }

    /// Each folder has one module, which is loaded once.
    Game open(const QString& input)
    {
        const QDir folder = QFileInfo(input).dir();
        Module::Pointer& module = m_modules[folder.path()];
        const Game game = must(Game::open(
            {.path = input, .modulePath = folder.filePath(folder.dirName() + ".vmod"_L1), .module = module},
            {measureImage}));
        module = game.module;
        return game;
    }

    void checkRow()
    {
        QFETCH(const QString, input);
        QFETCH(const QString, answers);
        QFETCH(const QString, password);
        QVERIFY(QFile::exists(answers));
        const QList<QJsonObject> rows = readAnswers(answers);
        const Game game = open(input);
        Viewpoint viewpoint{PlayerId(password), true};
        viewpoint.preferences = preferencesIn(rows, *game.module);
        const GameView view(game.timeline[answers.contains(u".end.") ? game.timeline.stepCount() : 0].state,
                            viewpoint);
        Differences differences;
        if (answers.endsWith(u".steps.jsonl.gz"))
            compareSteps(game, viewpoint, rows, differences);
        else if (answers.endsWith(u".grid.jsonl.gz"))
            compareGrid(view, rows, differences);
        else
            comparePieces(view, rows, differences);
        QVERIFY2(differences.all.isEmpty(), qUtf8Printable(differences.summary()));
    }

    QHash<QString, Module::Pointer> m_modules;
};

HEXLENS_TEST(AnswersTest, answers)

} // namespace hexlens::test

#include "answers_test.moc"
