#include "app/cli/pack/pack_options.h"

#include "app/cli/table.h"
#include "core/pack/calculators/move_audit.h"

#include <QDir>

namespace hexlens {

QCommandLineOption packOption()
{
    return {u"pack"_s, Tr::tr("The game pack. The default is NAME_pack beside the module NAME.vmod."),
            u"DIR"_s};
}

pack::PackFolder packFolderOf(const Invocation& call, const Module& module)
{
    return call.has("pack") ? pack::PackFolder(call.value("pack")) : pack::PackFolder::beside(module.path());
}

Result<pack::PackFolder> nearestPack(Invocation& call)
{
    if (call.has("pack") || call.has("module"))
        return call.has("pack") ? pack::PackFolder(call.value("pack"))
                                : pack::PackFolder::beside(call.value("module"));
    if (pack::PackFolder here(u"."_s); here.exists())
        return here;
    const QStringList packs = QDir().entryList({u"*_pack"_s}, QDir::Dirs);
    if (packs.size() != 1)
        return call.wrongCall(Tr::tr("Name the game pack with --pack, or its module with --module."));
    return pack::PackFolder(packs.first());
}

Result<pack::Pack::Pointer> loadPack(const Invocation& call, const Module& module)
{
    const pack::PackFolder folder = packFolderOf(call, module);
    return call.has("pack") || (!module.isStandIn() && folder.exists()) ? folder.load() : pack::Pack::empty();
}

QJsonArray warnOfMoves(const Invocation& call, const Game& game, qsizetype from, qsizetype to)
{
    QJsonArray rows;
    const Result<pack::Pack::Pointer> rules = loadPack(call, *game.module);
    if (!rules) {
        call.warn(Tr::tr("The moves were not checked. %1").arg(rules.error().message));
        return rows;
    }
    for (const pack::MoveWarning& warning :
         pack::MoveAudit::of(game.timeline, from, to, call.viewpoint(), *rules).warnings) {
        call.warn(warning.toText());
        rows.append(warning.toJson());
    }
    return rows;
}

void printLines(Invocation& call, const QString& text)
{
    for (const QString& line : text.split(u'\n'))
        call.print((line.startsWith("  "_L1) ? u"  "_s : QString()) + printable(line.trimmed()) + u'\n');
}

} // namespace hexlens
