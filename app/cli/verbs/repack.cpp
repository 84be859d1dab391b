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
    if (const Result<void> written = call.writeGame({}, save ? save->toBytes() : fail(save.error()));
        !written)
        return fail(written.error());
    if (call.wantsJson())
        call.print(QJsonObject{{"file"_L1, call.value("o")}});
    return Exit::Success;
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
