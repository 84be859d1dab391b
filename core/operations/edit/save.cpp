#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/session/writers.h"

namespace hexlens::operations {
namespace {

Result<Answer> runSave(Call& call)
{
    if (!call.has("output"))
        return call.wrongCall(Tr::tr("save needs -o FILE."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Session session(opened->game);
    const Audience audience = audienceOf(call);
    return answerByWriting(call, SafeWriter(opened->game),
                           call.has("step") ? bytesOfStep(session, opened->step, audience)
                                            : bytesAsOpened(session, audience));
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
