#include "core/report/catalog.h"

#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/render/contact_sheet.h"
#include "core/render/export.h"

namespace hexlens {
namespace {

QString outlineOf(const std::vector<CatalogEntry>& entries, const QString& indent)
{
    QString text;
    for (const CatalogEntry& entry : entries)
        text += indent + printable(entry.name) + u'\n' + outlineOf(entry.children, indent + "  "_L1);
    return text;
}

Result<void> keepOnlySection(Catalog& catalog, const QString& wanted)
{
    QStringList keys;
    for (const CatalogSection& section : catalog.sections)
        keys.append(section.key);
    std::erase_if(catalog.sections, [&](const CatalogSection& section) {
        return section.key.compare(wanted, Qt::CaseInsensitive) != 0;
    });
    if (catalog.sections.empty())
        return fail(
            Tr::tr("There is no section \"%1\". The sections are: %2.").arg(wanted, keys.join(", "_L1)));
    return {};
}

Result<Exit> runCatalog(Invocation& call)
{
    if (call.has("sheet") && !call.has("o"))
        return call.wrongCall(Tr::tr("--sheet needs -o, with the name of the PNG file to write."));
    const Result<Game> game = call.openQuietly(call.request(call.files()));
    TRY(game);
    call.warn(game->diagnostics);
    if (const Result<qsizetype> step = call.has("step") ? parseStep(call.value("step"), game->timeline) : 0;
        !step)
        return call.wrongCall(step.error().message);
    if (game->module->isStandIn())
        return fail(Tr::tr("The catalogue is of the module. Name it with --module."));
    Catalog catalog = Catalog::of(game->module);
    call.warn(catalog.diagnostics);
    if (const Result<void> kept =
            call.has("section") ? keepOnlySection(catalog, call.value("section")) : Result<void>();
        !kept)
        return call.wrongCall(kept.error().message);

    if (call.has("sheet")) {
        call.showTask(Tr::tr("Drawing the pieces"));
        ImageStore images(game->module->assets());
        const Result<QImage> sheet = renderContactSheet(catalog.view, catalog.slotPieces(), images);
        const Result<QByteArray> png = sheet ? encodePng(*sheet) : fail(sheet.error());
        TRY(png);
        call.print(*png);
    } else if (call.has("csv")) {
        call.print(catalog.piecesCsv());
    } else if (call.wantsJson()) {
        call.print(catalog.toJson());
    } else {
        for (const CatalogSection& section : catalog.sections)
            call.print(section.entries.empty() ? QString()
                                               : section.title + u'\n' + outlineOf(section.entries, u"  "_s));
    }
    return Exit::Success;
}

} // namespace

Verb catalogVerb()
{
    return {u"catalog"_s,
            Tr::tr("All that a module holds: pieces, prototypes, maps, dice, charts and more"),
            u"game.vmod --sheet -o pieces.png"_s,
            {{u"section"_s, Tr::tr("Only this section, such as palettes, prototypes or maps."), u"NAME"_s},
             {u"csv"_s, Tr::tr("The pieces as a table, with a column for each marker.")},
             {u"sheet"_s, Tr::tr("The pieces as a labelled contact sheet, in PNG.")}},
            runCatalog,
            u"MODULE"_s};
}

} // namespace hexlens
