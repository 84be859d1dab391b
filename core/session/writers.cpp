#include "core/session/writers.h"

#include "core/game/own_entry.h"
#include "core/session/chain_forms.h"
#include "core/session/log_bridge.h"
#include "core/session/save_patch.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QVersionNumber>

namespace hexlens {
namespace {

constexpr auto presentVassal = "3.7.26"_L1;
constexpr auto firstVassalWithXz = "3.8.0"_L1;

QByteArray& entryOf(SaveFile& file, const QString& name)
{
    const auto found = std::ranges::find(file.otherEntries, name, &ZipEntry::name);
    return found == file.otherEntries.end() ? file.otherEntries.emplaceBack(ZipEntry{name, {}}).content
                                            : found->content;
}

/// Changes one element of the metadata, and leaves those that we do not know.
void setElement(QByteArray& xml, const QString& element, const QString& value)
{
    const QRegularExpression pattern(u"<%1>[^<]*</%1>|<%1\\s*/>"_s.arg(element));
    xml = QString::fromUtf8(xml).replace(pattern, u"<%1>%2</%1>"_s.arg(element, value)).toUtf8();
}

/// VASSAL warns of a save from another minor version, and asks about one from another module.
void renewMetadata(SaveFile& file, const Module& module, Origin origin, Audience audience)
{
    if (!module.isStandIn() && (!file.moduleData || origin == Origin::Setup)) {
        const Metadata described{module.name(), module.version(), module.vassalVersion()};
        entryOf(file, u"moduledata"_s) = module.assets().read(u"moduledata"_s).value_or(described.toXml());
    }
    QString version = file.saveData.value_or(Metadata{}).vassalVersion;
    const QVersionNumber number = QVersionNumber::fromString(version);
    if (number < QVersionNumber(3, 7) || (audience == Audience::Vassal37 && number >= QVersionNumber(3, 8)))
        version = file.envelope.kind == Envelope::Kind::Xz ? firstVassalWithXz : presentVassal;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (file.saveData) {
        setElement(entryOf(file, u"savedata"_s), u"VassalVersion"_s, version);
        setElement(entryOf(file, u"savedata"_s), u"dateSaved"_s, QString::number(now.toMSecsSinceEpoch()));
    } else if (!module.isStandIn() || file.moduleData) {
        entryOf(file, u"savedata"_s) = Metadata{{}, module.version(), version, {}, now}.toXml();
    }
}

Result<QByteArray> packGame(const Game& game, const SaveFile& source, QByteArray text, const OwnEntry& own,
                            Audience audience)
{
    const Origin origin = game.originOf(source);
    if (audience == Audience::AsRead && !isFromModule(origin) && origin != Origin::Live
        && source.damage.isEmpty() && QByteArrayView(text) == source.commands.text.view())
        return source.toBytes();
    // No VASSAL since 3.2 opens a bare file, so anything that we have changed is zipped.
    SaveFile file{.path = source.path,
                  .envelope = source.envelope,
                  .otherEntries = source.otherEntries,
                  .saveData = source.saveData,
                  .moduleData = source.moduleData};
    if (audience == Audience::Vassal37 && file.envelope.kind != Envelope::Kind::Hex)
        file.envelope = {};
    if (audience == Audience::Vassal37 || origin == Origin::NewGame) {
        const Result<CommandNode> commands = CommandNode::parse(Slice(text));
        TRY(commands);
        text = withNestedChains(*commands);
    }
    renewMetadata(file, *game.module, origin, audience);
    own.putInto(file);
    return file.toBytes(text);
}

QList<Step> stepsAfter(const Session& session, qsizetype step)
{
    const Game& game = session.game();
    QList<Step> steps;
    for (qsizetype i = step + 1; i <= game.timeline.stepCount(); ++i) {
        const auto chapter = std::ranges::find(game.chapters, i, &Chapter::firstStep);
        const Step next = chapter == game.chapters.end() ? game.timeline[i].step
                                                         : bridgeTo(*chapter, game.timeline, session.form());
        if (!next.commands.isEmpty())
            steps.append(next);
    }
    return steps;
}

OwnEntry entryFor(const GameState& start)
{
    return {StandIns::of(start)};
}

} // namespace

Result<QByteArray> bytesAsOpened(const Session& session, Audience audience, const LogFacts& facts)
{
    const Game& game = session.game();
    if (game.kind != Game::Kind::Log)
        return bytesOfStep(session, session.lastStep(), audience);
    Game::Source source = game.sourceAt(session.keptSteps());
    qsizetype kept = session.keptSteps();
    if (source.save != &game.save
        && (facts.path.isEmpty() || QFileInfo(facts.path) != QFileInfo(source.save->path))) {
        source = {&game.save, 0};
        kept = game.save.steps.size();
    }
    OwnEntry own{OwnEntry::of(*source.save).standIns};
    if (facts.unsentBy) {
        own.author = OwnEntry::markOf(facts.unsentBy->password);
        own.unsentSteps = session.lastStep() - session.replyStart(facts.unsentBy->password);
    }
    return packGame(game, *source.save,
                    source.save->textWithSteps(kept - source.offset, stepsAfter(session, kept)), own,
                    audience);
}

Result<QByteArray> bytesOfStep(const Session& session, qsizetype step, Audience audience)
{
    if (step < 0 || step > session.lastStep())
        return fail(Tr::tr("There is no step %1. The last is %2.").arg(step).arg(session.lastStep()));
    const Game& game = session.game();
    return packGame(game, *game.sourceAt(step).save, patchedSaveText(game, step, session.form()),
                    entryFor(game.timeline[step].state), audience);
}

Result<QByteArray> bytesOfWholeGame(Session session)
{
    session.startRecording(0);
    return session.lastStep() == 0 ? bytesOfStep(session, 0) : bytesOfRecording(session);
}

Result<QByteArray> bytesOfRecording(const Session& session, Audience audience)
{
    const Game& game = session.game();
    const std::optional<qsizetype> start = session.recordingStart();
    if (!start)
        return fail(Tr::tr("No log is being recorded."));
    const QList<Step> steps = stepsAfter(session, *start);
    if (steps.isEmpty())
        return fail(Tr::tr("The log would have no steps, since nothing has changed."));
    const QByteArray state = patchedSaveText(game, *start, session.form());
    return packGame(game, *game.sourceAt(*start).save, state + logText(steps),
                    entryFor(game.timeline[*start].state), audience);
}

} // namespace hexlens
