#include "core/operations/operation.h"
#include "core/session/unpacking.h"

namespace hexlens::operations {
namespace {

Result<Answer> runUnpack(Call& call)
{
    if (!call.has("output") || call.files().size() != 1)
        return call.wrongCall(Tr::tr("unpack needs one file, and -o FOLDER."));
    if (!call.viewpoint().isReferee)
        return call.wrongCall(Tr::tr("unpack shows every secret of the game, so it needs --referee."));
    call.showTask(Tr::tr("Working"));
    Diagnostics diagnostics;
    const Result<VassalFile> file = VassalFile::open(call.files().first());
    TRY(file);
    const Result<SaveFile> save = SaveFile::read(*file, diagnostics);
    call.warn(diagnostics);
    TRY(save);
    TRY(call.whileWriting([&] { return unpack(*save, call.text("output")); }));
    call.warn(Tr::tr("%1 holds the players' true passwords. Do not share it.").arg(call.text("output")));
    return Answer{.json = {{"folder"_L1, call.text("output")}}};
}

} // namespace

Operation unpackOperation()
{
    return {.name = u"unpack"_s,
            .summary = Tr::tr("Turn a save or a log into a folder of editable text"),
            .parameters = {outputParameter()},
            .run = runUnpack,
            .effect = Operation::Effect::Adds,
            .verb = VerbForm{.example = u"game.vsav --referee -o game-text"_s,
                             .files = u"FILE"_s,
                             .filesHelp = Tr::tr("A save or a log.")}};
}

} // namespace hexlens::operations
