#include "app/cli/verbs/verbs.h"
#include "core/play/unpacking.h"

namespace hexlens {
namespace {

Result<Exit> runRepack(Invocation& call)
{
    if (!call.has("o") || call.files().size() != 1)
        return call.wrongCall(Tr::tr("repack needs one folder, and -o FILE."));
    call.showTask(Tr::tr("Working"));
    const Result<SaveFile> save = repack(call.files().first());
    return call.endByWritingGame({}, save ? save->toBytes() : fail(save.error()));
}

} // namespace

Verb repackVerb()
{
    return {.name = u"repack"_s,
            .summary = Tr::tr("Turn a folder that unpack made into a save or a log again"),
            .example = u"game-text -o repaired.vsav"_s,
            .options = {},
            .run = runRepack,
            .files = u"FOLDER"_s,
            .filesHelp = Tr::tr("The folder that unpack made."),
            .takesSample = false};
}

} // namespace hexlens
