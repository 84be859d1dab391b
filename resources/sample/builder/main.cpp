#include "core/archive/files.h"
#include "core/codec/save_file.h"
#include "core/game/component_commands.h"
#include "core/game/new_game.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/layer.h"
#include "core/render/module_pictures.h"
#include "core/session/apply_orders.h"
#include "core/session/writers.h"
#include "resources/sample/builder/board_source.h"
#include "resources/sample/builder/module_source.h"

#include <QDir>
#include <QGuiApplication>
#include <QJsonObject>
#include <QLocale>
#include <QTextStream>

// Builds the sample game's files: hexlens-build-sample SOURCE-FOLDER OUTPUT-FOLDER
namespace hexlens {
namespace {

[[noreturn]] void stop(const QString& message)
{
    QTextStream(stderr) << message << Qt::endl;
    std::exit(EXIT_FAILURE);
}

template <typename T>
T orStop(Result<T> result)
{
    if (!result)
        stop(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

QList<ZipEntry> entriesFrom(const QDir& folder, const QString& prefix)
{
    QList<ZipEntry> entries;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name))
        entries.append({prefix + file.fileName(), orStop(readWholeFile(file.filePath()))});
    return entries;
}

Element readXml(const QString& path)
{
    return orStop(Element::parse(orStop(readWholeFile(path))));
}

/// The board in VASL's format with its tables, and its picture again for VASSAL.
QList<ZipEntry> skirmishEntries(const QDir& folder)
{
    const QList<ZipEntry> entries{
        {SharedTables::entry, orStop(readWholeFile(folder.filePath(u"tables.xml"_s)))},
        {SharedTables::folder + "SSRControls"_L1, orStop(readWholeFile(folder.filePath(u"controls.xml"_s)))}};
    Assets assets;
    assets.add(orStop(Archive::fromBytes(orStop(packZip(entries)), folder.path())));
    const QList<ZipEntry> board =
        paintBoard(readXml(folder.filePath(u"board.xml"_s)), SharedTables::read(assets));
    return entries
           + QList<ZipEntry>{{u"boards/bdMill"_s, orStop(packZip(board))},
                             {"images/"_L1 + board[1].name, board[1].content}};
}

void strike(GameState& state, const Pose& pose)
{
    for (const Entity* entity : state.entities.all()) {
        const Piece& piece = entity->piece;
        if (!entity->isPiece()
            || piece.stateFields(piece.traitCount() - 1).text(field::basicState.slot) != pose.slot)
            continue;
        for (qsizetype i = 0; i < piece.traitCount(); ++i) {
            const auto* layer = piece.trait(i).as<Layer>();
            if (piece.trait(i).prefix() == pose.prefix
                && (pose.layerName.isEmpty() || (layer != nullptr && layer->name == pose.layerName))) {
                state.entities.edit(entity->handle,
                                    [&](Entity& posed) { posed.piece.states[i] = pose.state.toUtf8(); });
                return;
            }
        }
    }
    stop(u"The slot %1 has no trait %2 %3."_s.arg(pose.slot, pose.prefix, pose.layerName));
}

/// Once the faces are used up, it picks a deck's top card.
Chance givingFaces(const QJsonArray& faces)
{
    return [left = std::make_shared<QJsonArray>(faces)](int bound) {
        return (left->isEmpty() ? bound : left->takeAt(0).toInt()) - 1;
    };
}

/// Plays the script: a list of turns, each with a player's `password` and their `orders`. A roll has its
/// `faces`.
QByteArray playedLog(const QString& scriptPath, const OpenRequest& start)
{
    const QDateTime noon(QDate(2026, 6, 1), QTime(12, 0), Qt::UTC); // so that every build has the same ids
    Session session(orStop(Game::open(start, {measureImage})));
    session.startRecording(0);
    for (const QJsonValue turn : orStop(parseOrders(QString::fromUtf8(orStop(readWholeFile(scriptPath)))))) {
        const Viewpoint player{PlayerId(turn["password"_L1].toString())};
        for (const QJsonValue scripted : turn["orders"_L1].toArray()) {
            QJsonObject order = scripted.toObject();
            const Chance chance = givingFaces(order.take("faces"_L1).toArray());
            const Result<Session> played =
                applyOrders(session, session.lastStep(), player, {order}, noon, chance);
            if (!played)
                stop(played.error().in(turn["comment"_L1].toString()).in(scriptPath).message);
            session = *played;
        }
    }
    return orStop(bytesOfRecording(session));
}

void build(const QDir& source, const QDir& output)
{
    Element root = readXml(source.filePath(u"module.xml"_s));
    root.children.push_back(readXml(source.filePath(u"skirmish/map.xml"_s)));
    const Metadata moduleData{root.value("name"), root.value("version"), root.value("VassalVersion"),
                              root.value("description")};
    QList<Pose> poses;
    QList<ZipEntry> entries{{u"buildFile.xml"_s, foldBuildFile(root, poses)},
                            {u"moduledata"_s, moduleData.toXml()}};
    entries +=
        entriesFrom(source.filePath(u"images"_s), u"images/"_s) + entriesFrom(source.filePath(u"help"_s), {});
    for (const QString& language : translationsOf(root)) {
        const QString name = u"Module_%1.properties"_s.arg(language);
        entries.append({name, orStop(readWholeFile(source.filePath(name)))});
    }
    entries += skirmishEntries(source.filePath(u"skirmish"_s));

    Diagnostics diagnostics;
    const VassalFile moduleFile = orStop(VassalFile::fromBytes(orStop(packZip(entries)), u"module.xml"_s));
    GameState state =
        startingPosition(orStop(Module::load(moduleFile, measureImage, diagnostics)), diagnostics);
    if (!diagnostics.isEmpty())
        stop(diagnostics.all().first().message);
    for (const Pose& pose : std::as_const(poses))
        strike(state, pose);
    seatPlayer(state, {PlayerId(u"red"_s), u"Red player"_s, u"Red"_s});
    seatPlayer(state, {PlayerId(u"blue"_s), u"Blue player"_s, u"Blue"_s});
    setNote(state, {Note::Kind::Scenario,
                    QString::fromUtf8(orStop(readWholeFile(source.filePath(u"notes.txt"_s)))).trimmed()});

    SaveFile save = orStop(SaveFile::fromText(saveText(state), {}));
    save.otherEntries = {{u"savedata"_s, Metadata{{}, moduleData.version, moduleData.vassalVersion}.toXml()},
                         {u"moduledata"_s, moduleData.toXml()}};
    entries.append({u"millers-ford.vsav"_s, orStop(save.toBytes())});
    if (!output.mkpath(u"."_s))
        stop(u"Cannot make the folder "_s + output.path());
    orStop(writeAtomically(output.filePath(entries.last().name), entries.last().content));
    orStop(writeAtomically(output.filePath(u"millers-ford.vmod"_s), orStop(packZip(entries))));
    const OpenRequest start{.path = output.filePath(u"millers-ford.vsav"_s),
                            .modulePath = output.filePath(u"millers-ford.vmod"_s)};
    orStop(writeAtomically(output.filePath(u"millers-ford.vlog"_s),
                           playedLog(source.filePath(u"log.json"_s), start)));
}

} // namespace
} // namespace hexlens

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen"); // for the hex names on the board
    const QGuiApplication application(argc, argv);
    QLocale::setDefault(QLocale::c()); // or the module would load in the builder's own language
    const QStringList arguments = QCoreApplication::arguments();
    hexlens::build(arguments.value(1), arguments.value(2));
}
