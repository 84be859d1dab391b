#include "core/design/module_folder.h"
#include "core/operations/operation.h"
#include "core/session/unpacking.h"

namespace hexlens::operations {
namespace {

Result<Answer> runUnpack(Call& call)
{
    if (!call.has("output") || call.files().size() != 1)
        return call.wrongCall(Tr::tr("unpack needs one file, and -o FOLDER."));
    call.showTask(Tr::tr("Working"));
    const Result<VassalFile> file = VassalFile::open(call.files().first());
    if (file && (file->kind == VassalFile::Kind::Module || file->kind == VassalFile::Kind::Extension)) {
        TRY(call.whileWriting([&] { return unpackModule(file->path, call.text("output")); }));
        return Answer{.json = {{"folder"_L1, call.text("output")}}};
    }
    if (!call.viewpoint().isReferee)
        return call.wrongCall(Tr::tr("unpack shows every secret of the game, so it needs --referee."));
    TRY(file);
    Diagnostics diagnostics;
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
            .summary = Tr::tr("Turn a save, a log or a module into a folder of editable files"),
            .parameters = {outputParameter()},
            .run = runUnpack,
            .effect = Operation::Effect::Adds,
            .verb = VerbForm{.example = u"game.vsav --referee -o game-text"_s,
                             .files = u"FILE"_s,
                             .filesHelp = Tr::tr("A save, a log or a module.")}};
}

} // namespace hexlens::operations
