#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/report/captions.h"

namespace hexlens {
namespace {

Result<Exit> runDiff(Invocation& call)
{
    const QStringList files = call.files();
    if (files.size() > 2)
        return call.wrongCall(Tr::tr("diff compares two files, or two steps of one log."));
    const QString defaultTo = files.size() == 1 ? u"end"_s : u"0"_s;
    const auto stepOption = [&](const char* option, const QString& fallback) {
        if (call.has(option))
            return call.value(option);
        return call.has("step") && (files.size() == 2 || fallback == defaultTo) ? call.value("step")
                                                                                : fallback;
    };
    const Result<OpenedGame> before = call.open(call.request({files.first()}), stepOption("from", u"0"_s));
    if (!before)
        return fail(before.error());
    OpenRequest second = call.request({files.last()});
    second.module = before->game.module;
    const Result<OpenedGame> after = call.open(second, stepOption("to", defaultTo));
    if (!after)
        return fail(after.error());

    const Changes changes = Changes::between(before->view, after->view);
    if (call.wantsJson()) {
        call.print(changes.toJson());
    } else {
        QList<QStringList> rows;
        for (const PieceChange& change : changes.pieces) {
            if (change.isNoticeable())
                rows.append({change.id.text(), describe(change)});
        }
        for (const OtherChange& change : changes.others)
            rows.append({{}, describe(change)});
        call.print(rows.isEmpty() ? Tr::tr("Nothing in view differs.") + u'\n' : alignedTable(rows));
    }
    return changes.isNoticeable() ? Exit::Failure : Exit::Success;
}

} // namespace

Verb diffVerb()
{
    return {u"diff"_s,
            Tr::tr("What differs between two saves, or between two steps"),
            u"turn1.vlog turn2.vlog --from end"_s,
            {{u"from"_s, Tr::tr("The step of the first file. The default is 0."), u"N"_s},
             {u"to"_s,
              Tr::tr("The step of the second file. The default is 0, or the end if there is only one file."),
              u"N"_s}},
            runDiff,
            u"A [B]"_s};
}

} // namespace hexlens
