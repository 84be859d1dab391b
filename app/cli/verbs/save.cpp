#include "app/cli/verbs/verbs.h"
#include "core/play/writers.h"

namespace hexlens {
namespace {

Result<Exit> runSave(Invocation& call)
{
    if (!call.has("o"))
        return call.wrongCall(Tr::tr("save needs -o FILE."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Session session(opened->game);
    const Audience audience = call.has("for-3.7") ? Audience::Vassal37 : Audience::AsRead;
    return call.endByWritingGame(SafeWriter(opened->game), call.has("step")
                                                               ? bytesOfStep(session, opened->step, audience)
                                                               : bytesAsOpened(session, audience));
}

} // namespace

Verb saveVerb()
{
    return {u"save"_s,
            Tr::tr("Write the file again, or with --step a save of that state"),
            u"game.vlog --step 12 -o position.vsav"_s,
            {vassal37Option()},
            runSave};
}

} // namespace hexlens
