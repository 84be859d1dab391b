#include "core/session/journal.h"

#include "core/archive/files.h"
#include "core/session/new_session.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace hexlens {
namespace {

/// A journal may lack "author", "isReceived", "hasOpponent", "isShared", "idOrder", "recordingStart" and
/// "repliedUpTo", which then read as none and false.
constexpr int journalFormat = 1;

/// Held for as long as its program runs, however long that is.
std::unique_ptr<QLockFile> lockOf(const QString& journal)
{
    auto lock = std::make_unique<QLockFile>(journal + ".lock"_L1);
    lock->setStaleLockTime(0);
    return lock;
}

QString absolutePathOf(const QString& path)
{
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

/// A game from inside a module has no file of its own.
QByteArray identityOf(const SaveFile& save)
{
    return save.digest.isEmpty() ? digestOf(save.commands.text.view().toByteArray()) : save.digest;
}

/// Those that the player chose for a new game, which opening the module again would not give.
QCborMap chosenBoardsOf(const Game& game)
{
    QCborMap boards;
    for (const MapDefinition* map : game.kind == Game::Kind::Module ? mapsWithChoiceOfBoard(*game.module)
                                                                    : QList<const MapDefinition*>()) {
        for (const PlacedBoard& placed : game.timeline[0].state.layout(map->index).boards())
            boards.insert(map->name, placed.board->name());
    }
    return boards;
}

QCborArray encodeBatches(const QList<Session::Batch>& batches)
{
    QCborArray encoded;
    for (const Session::Batch& batch : batches) {
        QCborArray steps;
        for (const Step& step : batch.steps) {
            QCborArray commands;
            for (const Slice& command : step.commands)
                commands.append(command.view().toByteArray());
            steps.append(commands);
        }
        encoded.append(QCborMap{{"title"_L1, batch.title},
                                {"steps"_L1, steps},
                                {"isSealed"_L1, batch.triesChance()},
                                {"author"_L1, batch.author},
                                {"isReceived"_L1, batch.isReceived},
                                {"hasOpponent"_L1, batch.hasOpponent}});
    }
    return encoded;
}

QList<Session::Batch> decodeBatches(const QCborValue& encoded)
{
    QList<Session::Batch> batches;
    for (const QCborValue batch : encoded.toArray()) {
        batches.append({.title = batch["title"_L1].toString(),
                        .steps = {},
                        .usesChance = batch["isSealed"_L1].toBool(),
                        .author = batch["author"_L1].toString(),
                        .isReceived = batch["isReceived"_L1].toBool(),
                        .hasOpponent = batch["hasOpponent"_L1].toBool()});
        for (const QCborValue commands : batch["steps"_L1].toArray()) {
            Step& step = batches.last().steps.emplaceBack();
            for (const QCborValue command : commands.toArray())
                step.commands.append(Slice(command.toByteArray()));
        }
    }
    return batches;
}

Result<QCborValue> readJournal(const QString& file)
{
    const Result<QByteArray> bytes = readWholeFile(file);
    TRY(bytes);
    QCborParserError error;
    QCborValue journal = QCborValue::fromCbor(*bytes, &error);
    if (error.error != QCborError::NoError
        || std::as_const(journal)["format"_L1].toInteger() != journalFormat)
        return fail(Tr::tr("%1 is damaged, or was written by another version of this program.").arg(file));
    return journal;
}

/// The game as it was before its file was saved over.
Result<Game> originalGame(const QByteArray& bytes, const Game& reopened, const SaveFile& onDisk)
{
    Diagnostics diagnostics;
    const Result<VassalFile> file = VassalFile::fromBytes(bytes, onDisk.path);
    TRY(file);
    Result<SaveFile> save = SaveFile::read(*file, diagnostics);
    TRY(save);
    const Result<Timeline> timeline = Timeline::replay(reopened.module, *save);
    TRY(timeline);
    save->digest = onDisk.digest;
    return Game{.kind = save->steps.isEmpty() ? Game::Kind::Save : Game::Kind::Log,
                .module = reopened.module,
                .save = *save,
                .timeline = *timeline,
                .diagnostics = reopened.diagnostics,
                .origin = reopened.originOf(onDisk)};
}

} // namespace

Journal::Journal(const QString& folder, OpenRequest request)
    : m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal"_L1)),
      m_request(std::move(request)),
      m_lock(lockOf(m_file))
{
}

Journal::~Journal() = default;

Result<void> Journal::store(const Session& session, const SafeWriter& writer)
{
    const Game& game = session.game();
    const auto [source, offset] = game.sourceAt(session.keptSteps());
    const QByteArray onDisk = writer.knownDigest(source->path);
    // Undo can go back behind a save, and a restored game already differs from its file.
    const bool needsOriginal = !source->digest.isEmpty()
                               && (session.isRecovered() || (!onDisk.isEmpty() && onDisk != source->digest));
    if (!session.isEdited() && !needsOriginal) {
        discard();
        return {};
    }
    if (needsOriginal && m_originalPath != source->path) {
        const Result<QByteArray> bytes = source->toBytes();
        TRY(bytes);
        m_original = *bytes;
        m_originalPath = source->path;
    }
    const QString folder = QFileInfo(m_file).path();
    if (!QDir().mkpath(folder) || (!m_lock->isLocked() && !m_lock->tryLock()))
        return fail(Tr::tr("%1: cannot keep unsaved edits in this folder.").arg(folder));

    if (const QByteArrayView text = source->commands.text.view();
        m_identity.isEmpty() || text.data() != m_identified.view().data()) {
        m_identified = source->commands.text;
        m_identity = identityOf(*source);
    }

    QCborArray laterLogs;
    for (const QString& log : std::as_const(m_request.laterLogs))
        laterLogs.append(absolutePathOf(log));
    // A step's number depends on the logs before it, which may not all be opened again.
    const auto afterKept = [&](std::optional<qsizetype> step) {
        return step ? QCborValue(*step - session.keptSteps()) : QCborValue();
    };
    const QCborMap journal{{"format"_L1, journalFormat},
                           {"time"_L1, QDateTime::currentMSecsSinceEpoch()},
                           {"path"_L1, absolutePathOf(m_request.path)},
                           {"laterLogs"_L1, laterLogs},
                           {"module"_L1, absolutePathOf(game.module->path())},
                           {"setup"_L1, m_request.setup},
                           {"boards"_L1, chosenBoardsOf(game)},
                           {"allowsOtherModule"_L1, m_request.allowsOtherModule},
                           {"digest"_L1, needsOriginal && !onDisk.isEmpty() ? onDisk : m_identity},
                           {"original"_L1, needsOriginal ? m_original : QByteArray()},
                           {"keptSteps"_L1, session.keptSteps() - offset},
                           {"idOrder"_L1, game.idOrder ? QCborValue(qint64{*game.idOrder}) : QCborValue()},
                           {"recordingStart"_L1, afterKept(session.recordingStart())},
                           {"repliedUpTo"_L1, afterKept(session.repliedUpTo())},
                           {"isShared"_L1, session.isShared()},
                           {"edits"_L1, encodeBatches(session.batches())}};
    return writeAtomically(m_file, journal.toCborValue().toCbor(), QFile::ReadOwner | QFile::WriteOwner);
}

void Journal::discard()
{
    QFile::remove(m_file);
    m_lock->unlock();
}

QList<Recoverable> Journal::list(const QString& folder)
{
    QList<Recoverable> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.journal"_s}, QDir::Files, QDir::Time)) {
        const QCborValue journal = readJournal(file.filePath()).value_or(QCborValue());
        if (!journal.isMap() || !lockOf(file.filePath())->tryLock())
            continue;
        Recoverable& entry = found.emplaceBack();
        entry.file = file.filePath();
        entry.request = {journal["path"_L1].toString(), journal["laterLogs"_L1].toVariant().toStringList(),
                         journal["module"_L1].toString(), journal["setup"_L1].toString(),
                         journal["allowsOtherModule"_L1].toBool()};
        entry.time = QDateTime::fromMSecsSinceEpoch(journal["time"_L1].toInteger());
        for (const Session::Batch& batch : decodeBatches(journal["edits"_L1]))
            entry.titles.append(batch.title);
    }
    return found;
}

Result<Session> Journal::restore(const Recoverable& recoverable, Game reopened)
{
    const Result<QCborValue> read = readJournal(recoverable.file);
    TRY(read);
    const QCborValue& journal = *read;
    QMap<QString, QString> boards;
    for (const auto& [map, board] : journal["boards"_L1].toMap())
        boards.insert(map.toString(), board.toString());
    const QCborValue idOrder = journal["idOrder"_L1];
    TRY(setUpAnew(reopened, boards,
                  idOrder.isInteger() ? std::optional(static_cast<quint32>(idOrder.toInteger()))
                                      : std::nullopt));
    qsizetype first = 0;
    const auto isSource = [&](qsizetype step) {
        return identityOf(*reopened.sourceAt(step).save) == journal["digest"_L1].toByteArray();
    };
    for (const Chapter& chapter : std::as_const(reopened.chapters))
        first = isSource(chapter.firstStep) ? chapter.firstStep : first;
    if (!isSource(first))
        return fail(Tr::tr("%1 has changed since it was edited, so the unsaved edits no longer fit it.")
                        .arg(recoverable.request.path));
    const Game::Source source = reopened.sourceAt(first);
    qsizetype step = journal["keptSteps"_L1].toInteger(-1);
    if (const QByteArray bytes = journal["original"_L1].toByteArray(); !bytes.isEmpty()) {
        Result<Game> original = originalGame(bytes, reopened, *source.save);
        if (!original)
            return fail(original.error().in(recoverable.file));
        reopened = std::move(*original);
    } else {
        step += source.offset;
    }
    if (step < 0 || step > reopened.timeline.stepCount())
        return fail(Tr::tr("%1 is damaged, or was written by another version of this program.")
                        .arg(recoverable.file));
    Session session(std::move(reopened), !journal["original"_L1].toByteArray().isEmpty());
    for (const Session::Batch& batch : decodeBatches(journal["edits"_L1])) {
        session = session.with(step, batch);
        step = session.lastStep();
    }
    if (const QCborValue start = journal["recordingStart"_L1]; start.isInteger())
        session.startRecording(session.keptSteps() + static_cast<qint32>(start.toInteger()));
    if (const QCborValue replied = journal["repliedUpTo"_L1]; replied.isInteger())
        session.setRepliedUpTo(session.keptSteps() + static_cast<qint32>(replied.toInteger()));
    if (journal["isShared"_L1].toBool())
        session.share();
    return session;
}

void Journal::discard(const Recoverable& recoverable)
{
    QFile::remove(recoverable.file);
}

} // namespace hexlens
