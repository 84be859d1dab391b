#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/session/new_session.h"
#include "core/session/writers.h"

namespace hexlens::operations {
namespace {

/// Opening may add the module's at-start pieces to a save, but a plain copy holds only what the file holds.
Result<void> takeCommandsFromDisk(Game& game)
{
    if (game.origin != Origin::File || game.kind == Game::Kind::Log || !game.save.damage.isEmpty())
        return {};
    const Result<VassalFile> file = VassalFile::open(game.save.path);
    TRY(file);
    Diagnostics givenAlready;
    Result<SaveFile> save = SaveFile::read(*file, givenAlready);
    TRY(save);
    game.save.commands = std::move(save->commands);
    game.save.start = std::move(save->start);
    return {};
}

Result<Answer> runSave(Call& call)
{
    if (!call.has("output"))
        return call.wrongCall(Tr::tr("save needs -o FILE."));
    GameOutput output(call, call.text("output"));
    Result<OpenedGame> opened = call.open();
    TRY(opened);
    TRY(setUpAnew(opened->game, {}, randomIdOrder()));
    if (!call.has("step"))
        TRY(takeCommandsFromDisk(opened->game));
    output.writer().protect(opened->game);
    const Session session(opened->game);
    TRY(output.writer().checkNotAnotherTurn(output.path(), session));
    const Audience audience = audienceOf(call);
    const bool endsALog =
        output.isSave() && !opened->game.save.path.endsWith(".vsav"_L1, Qt::CaseInsensitive);
    if (call.has("step") || endsALog)
        return output.answerWith(
            bytesOfStep(session, call.has("step") ? opened->step : session.lastStep(), audience));
    return output.answerWith(bytesAsOpened(session, audience, {output.path()}));
}

} // namespace

Operation saveOperation()
{
    return {.name = u"save"_s,
            .summary = Tr::tr("Write the file again, or with --step a save of that state"),
            .parameters = {vassal37Parameter(), outputParameter()},
            .run = runSave,
            .effect = Operation::Effect::Replaces,
            .verb = VerbForm{.example = u"game.vlog --step 12 -o position.vsav"_s}};
}

} // namespace hexlens::operations
