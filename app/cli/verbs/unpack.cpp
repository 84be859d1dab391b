#include "app/cli/verbs/verbs.h"
#include "core/play/unpacking.h"

namespace hexlens {
namespace {

Result<Exit> runUnpack(Invocation& call)
{
    if (!call.has("o") || call.files().size() != 1)
        return call.wrongCall(Tr::tr("unpack needs one file, and -o FOLDER."));
    if (!call.viewpoint().isReferee)
        return call.wrongCall(Tr::tr("unpack shows every secret of the game, so it needs --referee."));
    call.keepOutputForVerb();
    call.showTask(Tr::tr("Working"));
    Diagnostics diagnostics;
    const Result<VassalFile> file = VassalFile::open(call.files().first());
    const Result<SaveFile> save = file ? SaveFile::read(*file, diagnostics) : fail(file.error());
    call.warn(diagnostics);
    TRY(save);
    if (const Result<void> unpacked = call.whileWriting([&] { return unpack(*save, call.value("o")); });
        !unpacked)
        return fail(unpacked.error());
    call.warn(Tr::tr("%1 holds the players' true passwords. Do not share it.").arg(call.value("o")));
    if (call.wantsJson())
        call.print(QJsonObject{{"folder"_L1, call.value("o")}});
    return Exit::Success;
}

} // namespace

Verb unpackVerb()
{
    return {u"unpack"_s,
            Tr::tr("Turn a save or a log into a folder of editable text"),
            u"game.vsav --referee -o game-text"_s,
            {},
            runUnpack,
            u"FILE"_s,
            Tr::tr("A save or a log.")};
}

} // namespace hexlens
