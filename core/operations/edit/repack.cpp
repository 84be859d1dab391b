#include "core/design/module_folder.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/session/unpacking.h"

namespace hexlens::operations {
namespace {

Result<Answer> runRepack(Call& call)
{
    if (!call.has("output") || call.files().size() != 1)
        return call.wrongCall(Tr::tr("repack needs one folder, and -o FILE."));
    if (holdsModule(call.files().first()))
        return GameOutput::forModule(call, call.text("output"))
            .answerWith(repackModule(call.files().first()));
    GameOutput output(call, call.text("output"));
    call.showTask(Tr::tr("Working"));
    const Result<SaveFile> save = repack(call.files().first());
    TRY(save);
    return output.answerWith(save->toBytes());
}

} // namespace

Operation repackOperation()
{
    return {.name = u"repack"_s,
            .summary = Tr::tr("Turn a folder that unpack made into a save, a log or a module again"),
            .parameters = {outputParameter()},
            .run = runRepack,
            .effect = Operation::Effect::Replaces,
            .verb = VerbForm{.example = u"game-text -o repaired.vsav"_s,
                             .files = u"FOLDER"_s,
                             .filesHelp = Tr::tr("The folder that unpack made."),
                             .takesSample = false}};
}

} // namespace hexlens::operations
